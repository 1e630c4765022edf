import type { ExperimentName } from '../../../lab/experiments/experiments.ts';
import { experimentWorld, firstSeeds, type Grid, type GridWorld } from '../../../lab/experiments/grid.ts';
import type { RunResult } from '../../../lab/experiments/trials.ts';
import { RULES_VERSION } from '../../../sim/rules.ts';
import { DEFAULT_SETTINGS } from '../../../sim/settings.ts';
import type { RuleSetName } from '../../../sim/types.ts';
import type { ModelChoice } from '../../model/index.ts';
import { useTown } from '../../store/index.ts';
import { loadWorld } from '../../store/worlds.ts';
import { OPEN_TOWN } from '../open-town.ts';
import { gridMindOf, playGrid } from '../play-grid.ts';
import { LabTask } from '../task.ts';

export interface Design {
  experiment: ExperimentName;
  worlds: string[];
  seeds: number;
  rules: RuleSetName;
  /** Null for the built-in mind. */
  model: ModelChoice | null;
}

export const EXPERIMENT_TASKS: Record<ExperimentName, LabTask<RunResult>> = {
  needs: new LabTask('needs', 'The experiment on needs'),
  emotions: new LabTask('emotions', 'The experiment on emotions'),
  closeness: new LabTask('closeness', 'The experiment on closeness'),
};

async function worldOf(experiment: ExperimentName, id: string): Promise<GridWorld> {
  const open = id === OPEN_TOWN ? useTown.getState().history?.latest.scenario : undefined;
  return experimentWorld(experiment, id, open ?? (await loadWorld(id)).scenario);
}

export async function gridOf({ experiment, worlds, seeds, rules, model }: Design): Promise<Grid> {
  return {
    worlds: await Promise.all(worlds.map((id) => worldOf(experiment, id))),
    minds: [gridMindOf(model)],
    rules: [rules],
    seeds: firstSeeds(seeds),
    settings: { days: 1, startDate: DEFAULT_SETTINGS.startDate, language: null },
  };
}

export function runExperiment(design: Design): Promise<void> {
  const { model } = design;
  return EXPERIMENT_TASKS[design.experiment].start({
    model,
    // A run's key holds all the rest, so adding seeds or worlds keeps the runs already made.
    settings: RULES_VERSION,
    run: async (context) => playGrid(await gridOf(design), { experiment: design.experiment }, model, context),
  });
}
