// The worker's half of a Lab job. Its store and its model stay on the page.
import { throttle } from 'es-toolkit';
import { surveyWork } from '../../lab/ask/batch.ts';
import {
  type BatchProgress,
  type BatchSummary,
  inProcess,
  type Job,
  type JobContext,
  memoryStore,
  type ResultStore,
  runBatch,
  type Work,
} from '../../lab/batch/index.ts';
import type { Grid } from '../../lab/experiments/grid.ts';
import { simulate } from '../../lab/experiments/simulate.ts';
import type { Cell } from '../../lab/experiments/trials.ts';
import { builtinMind } from '../../minds/builtin/mind.ts';
import type { Mind } from '../../sim/mind.ts';
import { farMind, type ModelFacts } from '../threads/far-mind.ts';
import { Link } from '../threads/link.ts';
import { benchJob } from './empathy/job.ts';
import { auditJob, surveySpec } from './fairness/job.ts';
import type { PageSide, Workplace } from './protocol.ts';

const PROGRESS_MS = 50;

interface MindBatch<Setup, Input> {
  /** What all the jobs share. */
  setup: Setup;
  jobs: Job<Input>[];
  /** Null for the built-in mind. */
  model: ModelFacts | null;
  /** How many jobs go at once. */
  width?: number;
}

function withMind<Setup, Input, Result>(workOf: (setup: Setup, mind: Mind) => Work<Input, Result>) {
  return (given: MindBatch<Setup, Input>, { page, ...batch }: Workplace<Result>): Promise<BatchSummary> => {
    const { setup, jobs, model, width } = given;
    const mind = model ? farMind(model, (question, signal) => page.call('ask', question, signal)) : builtinMind();
    return runBatch({ ...batch, jobs, executor: inProcess(workOf(setup, mind), width) });
  };
}

const KINDS = {
  grid: withMind((grid: Grid, mind) => (cell: Cell, context: JobContext) => simulate(grid, cell, mind, context)),
  survey: withMind(surveyWork),
  bench: benchJob,
  spec: surveySpec,
  audit: auditJob,
};

export type JobKinds = typeof KINDS;

export interface WorkerSide {
  run(kind: keyof JobKinds, given: unknown): Promise<unknown>;
  /** It may come before `run`. */
  stop(): void;
}

/** Scoring reads the results several times, so they are copied once. */
async function storeOn(page: Link<PageSide>): Promise<ResultStore<unknown>> {
  const copy = memoryStore();
  for (const outcome of await page.call('log')) copy.append(outcome);
  return {
    log: copy.log,
    append(outcome) {
      copy.append(outcome);
      return page.call('append', outcome);
    },
    notes: (key) => ({ read: () => page.call('readNotes', key), add: (note) => page.call('addNote', key, note) }),
  };
}

export function hostJob(port: MessagePort): void {
  const stopping = new AbortController();
  const ours: WorkerSide = {
    async run(kind, given) {
      const onProgress = throttle((progress: BatchProgress) => page.tell('progress', progress), PROGRESS_MS);
      const workplace = { page, store: await storeOn(page), signal: stopping.signal, onProgress };
      return KINDS[kind](given as never, workplace as never);
    },
    stop: () => stopping.abort(),
  };
  const page = new Link<PageSide>(port, ours);
}
