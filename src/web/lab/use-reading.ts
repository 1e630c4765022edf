import { useEffect, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { shallow } from 'zustand/shallow';
import { Thread, WorkerLost } from '../threads/thread.ts';
import { messageOf } from '../ui/index.ts';
import type { JobKinds, WorkerSide } from './host.ts';
import { type Given, type Made, runInWorker } from './in-worker.ts';

interface Read<Value> {
  given: unknown;
  value?: Value;
  fault?: string;
  isLost?: boolean;
}

export interface Reading<Value> extends Pick<Read<Value>, 'value' | 'fault'> {
  /** The rest is of what was given earlier, or there is nothing yet. */
  isStale: boolean;
  /** Offered when the fault is the worker's, and not that of what was given. */
  retry?(): void;
}

/** The latest of each kind, so that a form which is shown again is whole at once. */
const latest = new Map<keyof JobKinds, Read<unknown>>();

/** What a worker makes of a form's files. When a field of `fields` changes, the work is dropped and begun anew. */
export function useReading<Kind extends keyof JobKinds>(
  kind: Kind,
  fields: Given<Kind>,
  pauseMs = 0,
): Reading<Made<Kind>> {
  const given = useShallow(() => fields)(null);
  const [read, setRead] = useState(latest.get(kind) as Read<Made<Kind>> | undefined);
  const isStale = !read || !shallow(read.given, given);
  useEffect(() => {
    if (!isStale) return;
    const thread = new Thread<WorkerSide>('lab');
    let isWanted = true;
    const timer = setTimeout(async () => {
      const made = await runInWorker(kind, given, { thread }).then(
        (value) => ({ given, value }),
        (error) => ({ given, fault: messageOf(error), isLost: error instanceof WorkerLost }),
      );
      if (!isWanted) return;
      latest.set(kind, made);
      setRead(made);
    }, pauseMs);
    return () => {
      isWanted = false;
      clearTimeout(timer);
      thread.end();
    };
  }, [kind, given, isStale, pauseMs]);
  return {
    value: read?.value,
    fault: read?.fault,
    isStale,
    retry: read?.isLost ? () => setRead(undefined) : undefined,
  };
}
