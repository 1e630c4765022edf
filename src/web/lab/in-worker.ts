import { memoryStore, type Outcome } from '../../lab/batch/index.ts';
import { Thread } from '../threads/thread.ts';
import type { JobKinds, WorkerSide } from './host.ts';
import type { Asking, PageSide } from './protocol.ts';
import type { TaskContext } from './task.ts';

interface Served extends Partial<Omit<TaskContext<unknown>, 'connection'> & Asking> {
  /** For a caller who may end it. */
  thread?: Thread<WorkerSide>;
}

export type Given<Kind extends keyof JobKinds> = Parameters<JobKinds[Kind]>[0];
export type Made<Kind extends keyof JobKinds> = Awaited<ReturnType<JobKinds[Kind]>>;

/** Runs a job in a worker of its own, so that neither the page nor the town waits for it. */
export async function runInWorker<Kind extends keyof JobKinds>(
  kind: Kind,
  given: Given<Kind>,
  { store = memoryStore(), signal, onProgress, thread = new Thread('lab'), ...asking }: Served = {},
): Promise<Made<Kind>> {
  const keeping: Omit<PageSide, keyof Asking> = {
    async log() {
      const outcomes: Outcome<unknown>[] = [];
      for await (const outcome of store.log()) outcomes.push(outcome);
      return outcomes;
    },
    append: (outcome) => store.append(outcome),
    readNotes: (key) => store.notes(key).read(),
    addNote: (key, note) => store.notes(key).add(note),
    progress: (progress) => onProgress?.(progress),
  };
  const link = thread.link({ ...keeping, ...asking });
  const stop = (): void => link.tell('stop');
  if (signal?.aborted) stop();
  signal?.addEventListener('abort', stop);
  try {
    return (await link.call('run', kind, given)) as Made<Kind>;
  } finally {
    thread.end();
  }
}
