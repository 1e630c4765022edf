import { ModelPause } from '../../llm/pause.ts';

/** A fault that the next job would meet too. It stops the batch, and is not held against the job. */
export class BatchPaused extends Error {
  override readonly name = 'BatchPaused';
}

/** A `ModelPause` is a wrong key, a spent budget or quota, or a service that is down. */
export function pausesBatch(error: unknown): error is Error {
  return error instanceof BatchPaused || error instanceof ModelPause;
}
