// The worker's half of a Lab job. Its store and its model stay on the page.
import { throttle } from 'es-toolkit';
import { type BatchProgress, memoryStore, type ResultStore } from '../../lab/batch/index.ts';
import { Link } from '../threads/link.ts';
import { surveyJob } from './ask/job.ts';
import { benchJob } from './empathy/job.ts';
import { sizesOf } from './empathy/sizes.ts';
import { auditJob, surveySpec } from './fairness/job.ts';
import { gridJob } from './grid-job.ts';
import type { PageSide } from './protocol.ts';
import { checkStudy } from './studies/check.ts';

const PROGRESS_MS = 50;

const KINDS = {
  grid: gridJob,
  study: checkStudy,
  survey: surveyJob,
  sizes: sizesOf,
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
