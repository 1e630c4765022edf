// Plays a grid of runs in the page, for an experiment or a study.
import type { BatchSummary } from '../../lab/batch/index.ts';
import { estimateRuns } from '../../lab/experiments/estimate.ts';
import { type Grid, type GridMind, inRunningOrder, jobsOf, studyOf } from '../../lab/experiments/grid.ts';
import { gridModel } from '../../lab/experiments/simulation-job.ts';
import { type Study, spendText } from '../../lab/experiments/study.ts';
import type { RunResult } from '../../lab/experiments/trials.ts';
import { BUILTIN_INFO } from '../../minds/builtin/info.ts';
import type { Mind } from '../../sim/mind.ts';
import { embeddingServiceOf } from '../model/choice.ts';
import { type ModelChoice, mindFor, serviceOf } from '../model/index.ts';
import { factsOf } from '../threads/far-mind.ts';
import { counted } from '../ui/index.ts';
import { runInWorker } from './in-worker.ts';
import type { WorkEstimate } from './RunPanel.tsx';
import type { TaskContext } from './task.ts';

/** Stands among the worlds' ids for the town that is open, with any edits. */
export const OPEN_TOWN = 'open-town';
/** Runs on a model mostly wait, so several go at once. The model's own limit on requests holds over them all. */
const MODEL_RUNS_AT_ONCE = 4;

/** Without `mind` it connects to nothing, which is enough for an estimate. */
export function gridMindOf(model: ModelChoice | null, mind?: Mind | null): GridMind {
  const embedding =
    model && model.ranking !== 'words' ? { settings: embeddingServiceOf(model), apart: false } : undefined;
  const info = mind?.info ?? (model ? gridModel(serviceOf(model), embedding).info : BUILTIN_INFO);
  return { label: info.name, info, embedding };
}

export function gridEstimate(grid: Grid, model: ModelChoice | null): WorkEstimate {
  const cells = jobsOf(grid).map(({ input }) => input);
  const { days } = grid.settings;
  const runs = `${counted(cells.length, 'run')} of ${days === 1 ? 'one day' : `${days} days`}`;
  if (!model) return { text: `${runs}, free and in this page` };
  const spend = estimateRuns(grid, cells);
  return { text: `${runs}: about ${spendText(spend)}`, paid: { ...spend, model } };
}

export async function playGrid(
  planned: Grid,
  model: ModelChoice | null,
  { connection, ...batch }: TaskContext<RunResult>,
): Promise<{ summary: BatchSummary; grid: Grid; study: Study }> {
  const mind = model && (await mindFor(model, connection));
  const grid = { ...planned, minds: [gridMindOf(model, mind)] };
  const jobs = inRunningOrder(jobsOf(grid));
  const width = model ? MODEL_RUNS_AT_ONCE : 1;
  const given = { setup: grid, jobs, model: mind && factsOf(mind), width };
  const summary = await runInWorker('grid', given, { ...batch, ask: mind?.ask.bind(mind) });
  return { summary, grid, study: { ...(await studyOf(grid, batch.store)), spent: connection.meter.read().total } };
}
