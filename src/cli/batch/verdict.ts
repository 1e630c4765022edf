import { messageOf } from '../../base/problems.ts';
import { BatchPaused, pausesBatch } from '../../lab/batch/pause.ts';

/** How a job ended, in the form in which it travels between processes. */
export type Verdict<Result = unknown> = { end: 'done'; result: Result } | { end: 'failed' | 'paused'; reason: string };

export async function verdictOf<Result>(work: () => Promise<Result>): Promise<Verdict<Result>> {
  try {
    return { end: 'done', result: await work() };
  } catch (error) {
    return { end: pausesBatch(error) ? 'paused' : 'failed', reason: messageOf(error) };
  }
}

/** Returns or throws as the work itself did. */
export function resultOf<Result>(verdict: Verdict<Result>): Result {
  if (verdict.end === 'done') return verdict.result;
  throw verdict.end === 'paused' ? new BatchPaused(verdict.reason) : new Error(verdict.reason);
}
