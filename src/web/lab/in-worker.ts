import { memoryStore, type Outcome } from '../../lab/batch/index.ts';
import { Thread } from '../threads/thread.ts';
import type { JobKinds, WorkerSide } from './host.ts';
import type { Asking, PageSide } from './protocol.ts';
import type { TaskContext } from './task.ts';

type Served = Partial<Omit<TaskContext<unknown>, 'connection'> & Asking>;

/** Runs a job in a worker of its own, so that neither the page nor the town waits for it. */
export async function runInWorker<Kind extends keyof JobKinds>(
  kind: Kind,
  given: Parameters<JobKinds[Kind]>[0],
  { store = memoryStore(), signal, onProgress, ...asking }: Served = {},
): Promise<Awaited<ReturnType<JobKinds[Kind]>>> {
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
  const thread = new Thread<WorkerSide>('lab');
  const link = thread.link({ ...keeping, ...asking });
  const stop = (): void => link.tell('stop');
  if (signal?.aborted) stop();
  signal?.addEventListener('abort', stop);
  try {
    return (await link.call('run', kind, given)) as Awaited<ReturnType<JobKinds[Kind]>>;
  } finally {
    thread.end();
  }
}
