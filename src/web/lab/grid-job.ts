// An experiment or a study in its worker: it plays the grid's runs, and makes the report.
import { type BatchSummary, inProcess, runBatch } from '../../lab/batch/index.ts';
import { experimentResults } from '../../lab/experiments/experiment-results.ts';
import type { ExperimentName } from '../../lab/experiments/experiments.ts';
import { type Grid, inRunningOrder, jobsOf, studyOf } from '../../lab/experiments/grid.ts';
import { simulate } from '../../lab/experiments/simulate.ts';
import { gridResults } from '../../lab/experiments/study-results.ts';
import type { Cell, RunResult } from '../../lab/experiments/trials.ts';
import type { ModelFacts } from '../threads/far-mind.ts';
import type { ReportFiles } from './kept.ts';
import { mindInWorker } from './mind-in-worker.ts';
import type { Workplace } from './protocol.ts';

/** Runs on a model mostly wait, so several go at once. The model's own limit on requests holds over them all. */
const MODEL_RUNS_AT_ONCE = 4;

/** One of the paper's experiments, or a study by its title. */
export type Subject = { experiment: ExperimentName } | { title: string };

export async function gridJob(
  { grid, subject, model }: { grid: Grid; subject: Subject; model: ModelFacts | null },
  { page, ...batch }: Workplace<RunResult>,
): Promise<{ summary: BatchSummary; files: ReportFiles }> {
  const mind = mindInWorker(model, page);
  const executor = inProcess<Cell, RunResult>(
    (cell, context) => simulate(grid, cell, mind, context),
    model ? MODEL_RUNS_AT_ONCE : 1,
  );
  const summary = await runBatch({ ...batch, jobs: inRunningOrder(jobsOf(grid)), executor });
  const study = { ...(await studyOf(grid, batch.store)), spent: await page.call('spent') };
  const { files } =
    'experiment' in subject ? experimentResults(subject.experiment, study) : gridResults(subject.title, grid, study);
  return { summary, files };
}
