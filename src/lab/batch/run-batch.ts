import { messageOf } from '../../base/problems.ts';
import { jobSignals } from './job-signals.ts';
import { KeyTable } from './key-table.ts';
import { BatchPaused, pausesBatch } from './pause.ts';
import type { BatchProgress, BatchSummary, Executor, Job, Outcome, ResultStore, Work } from './types.ts';

export interface Batch<Input, Result> {
  /** Read only as fast as they are run, so they may be streamed from a file of any size. */
  jobs: Iterable<Job<Input>> | AsyncIterable<Job<Input>>;
  /** For progress, where `jobs` is not a list. */
  total?: number;
  executor: Executor<Input, Result>;
  store: ResultStore<Result>;
  signal?: AbortSignal;
  onProgress?(progress: BatchProgress): void;
}

/** So many new failures with no success between them mean that the service is at fault, not the jobs. */
const MAX_FAILURES_IN_A_ROW = 200;

const SUCCEEDED = 1;
const FAILED = 2;
const TAKEN = 3;

export function inProcess<Input, Result>(work: Work<Input, Result>, concurrency = 1): Executor<Input, Result> {
  return { width: concurrency, run: work };
}

/** Runs every job that has no result in the store yet: those never tried, and those that failed before. */
export async function runBatch<Input, Result>(batch: Batch<Input, Result>): Promise<BatchSummary> {
  const { executor, store } = batch;
  const signal = batch.signal ?? new AbortController().signal;
  const withSignal = jobSignals(signal);
  const total = batch.total ?? (Array.isArray(batch.jobs) ? batch.jobs.length : null);
  const progress: BatchProgress = { done: 0, reused: 0, failed: 0, repeated: 0, total };
  const marks = new KeyTable();
  for await (const { key, ok } of store.log())
    if (marks.get(key) !== SUCCEEDED) marks.set(key, ok ? SUCCEEDED : FAILED);

  let stopped: BatchSummary['stopped'] = null;
  let broken = false;
  let failuresInARow = 0;

  function pause(reason: Error): void {
    if (stopped) return;
    stopped = { by: 'pause', reason: reason.message };
    executor.pause?.(reason);
  }

  function cancel(): void {
    stopped ??= { by: 'cancel', reason: 'Stopped on request.' };
  }

  async function* unfinished(): AsyncGenerator<Job<Input> & { failedBefore: boolean }> {
    for await (const job of batch.jobs) {
      if (stopped || broken) return;
      const mark = marks.get(job.key);
      marks.set(job.key, TAKEN);
      if (mark === TAKEN) progress.repeated++;
      else if (mark === SUCCEEDED) {
        progress.done++;
        progress.reused++;
        batch.onProgress?.({ ...progress });
      } else if (signal.aborted) cancel();
      else yield { ...job, failedBefore: mark === FAILED };
    }
  }

  /** Null for a job that was interrupted, which is neither done nor failed. */
  async function attempt({ key, input }: Job<Input>): Promise<Outcome<Result> | null> {
    try {
      const result = await withSignal((own) => executor.run(input, { key, signal: own, notes: store.notes(key) }));
      return { key, ok: true, result };
    } catch (error) {
      if (signal.aborted) cancel();
      else if (pausesBatch(error)) pause(error);
      else return { key, ok: false, error: messageOf(error) };
      return null;
    }
  }

  const queue = unfinished();
  async function lane(): Promise<void> {
    for (let next = await queue.next(); !next.done; next = await queue.next()) {
      const outcome = await attempt(next.value);
      if (!outcome) continue;
      await store.append(outcome);
      progress[outcome.ok ? 'done' : 'failed']++;
      batch.onProgress?.({ ...progress });
      if (outcome.ok) failuresInARow = 0;
      else if (!next.value.failedBefore && ++failuresInARow >= MAX_FAILURES_IN_A_ROW) {
        pause(new BatchPaused(`${failuresInARow} jobs failed in a row. The last said: ${outcome.error}`));
      }
    }
  }

  // Jobs under way are paid for, so they finish and are stored even when the source of jobs throws.
  const errors: unknown[] = [];
  const lanes = Array.from({ length: Math.max(1, executor.width) }, () =>
    lane().catch((error: unknown) => {
      broken = true;
      errors.push(error);
    }),
  );
  await Promise.all(lanes);
  if (errors.length > 0) throw errors[0];
  return { ...progress, stopped };
}

/** Each job once: its result, or else its latest failure. Results stream in the order written; failures follow. */
export async function* finalOutcomes<Result>(store: Pick<ResultStore<Result>, 'log'>): AsyncGenerator<Outcome<Result>> {
  const succeeded = new KeyTable();
  const failures = new Map<string, Outcome<Result>>();
  for await (const outcome of store.log()) {
    if (succeeded.get(outcome.key)) continue;
    if (outcome.ok) {
      succeeded.set(outcome.key, SUCCEEDED);
      failures.delete(outcome.key);
      yield outcome;
    } else failures.set(outcome.key, outcome);
  }
  yield* failures.values();
}
