import { estimateRuns } from '../../lab/experiments/estimate.ts';
import { countRuns, type Grid, type GridMind, jobsOf } from '../../lab/experiments/grid.ts';
import { gridModel } from '../../lab/experiments/simulation-job.ts';
import { spendText } from '../../lab/experiments/study.ts';
import type { RunResult } from '../../lab/experiments/trials.ts';
import { BUILTIN_INFO } from '../../minds/builtin/info.ts';
import type { Mind } from '../../sim/mind.ts';
import { embeddingServiceOf } from '../model/choice.ts';
import { type ModelChoice, mindFor, serviceOf } from '../model/index.ts';
import { factsOf } from '../threads/far-mind.ts';
import { counted } from '../ui/index.ts';
import type { Subject } from './grid-job.ts';
import { type Made, runInWorker } from './in-worker.ts';
import type { WorkEstimate } from './RunPanel.tsx';
import type { TaskContext } from './task.ts';

/** Without `mind` it connects to nothing, which is enough for an estimate. */
export function gridMindOf(model: ModelChoice | null, mind?: Mind | null): GridMind {
  const embedding =
    model && model.ranking !== 'words' ? { settings: embeddingServiceOf(model), apart: false } : undefined;
  const info = mind?.info ?? (model ? gridModel(serviceOf(model), embedding).info : BUILTIN_INFO);
  return { label: info.name, info, embedding };
}

export function gridEstimate(grid: Grid, model: ModelChoice | null): WorkEstimate {
  const { days } = grid.settings;
  const runs = `${counted(countRuns(grid), 'run')} of ${days === 1 ? 'one day' : `${days} days`}`;
  if (!model) return { text: `${runs}, free and in this page` };
  const spend = estimateRuns(
    grid,
    jobsOf(grid).map(({ input }) => input),
  );
  return { text: `${runs}: about ${spendText(spend)}`, paid: { ...spend, model } };
}

export async function playGrid(
  planned: Grid,
  subject: Subject,
  model: ModelChoice | null,
  { connection, ...batch }: TaskContext<RunResult>,
): Promise<Made<'grid'>> {
  const mind = model && (await mindFor(model, connection));
  const grid = { ...planned, minds: [gridMindOf(model, mind)] };
  const asking = { ask: mind?.ask.bind(mind), spent: () => connection.meter.read().total };
  return runInWorker('grid', { grid, subject, model: mind && factsOf(mind) }, { ...batch, ...asking });
}
