import { type ReactNode, useEffect, useRef, useState } from 'react';
import { messageOf, Spinner, Upshot } from '../ui/index.ts';

type Outcome = { ok: boolean; message: string };

interface Trial {
  /** Does `work` unless the form has a `fault` that would spoil it. */
  tryOut(fault: string | undefined, work: (signal: AbortSignal) => Promise<Outcome>): Promise<void>;
  report: ReactNode;
}

/** Tries a model out. The report is true only of the `values` that were tried, so it goes when they change. */
export function useTrial(values: unknown[]): Trial {
  const [outcome, setOutcome] = useState<Outcome | 'waiting' | null>(null);
  const attempt = useRef<AbortController>(null);

  useEffect(() => {
    setOutcome(null);
    return () => attempt.current?.abort();
  }, values);

  const tryOut: Trial['tryOut'] = async (fault, work) => {
    attempt.current?.abort();
    if (fault) return setOutcome({ ok: false, message: fault });
    attempt.current = new AbortController();
    const { signal } = attempt.current;
    setOutcome('waiting');
    const result = await work(signal).catch((error) => ({ ok: false, message: messageOf(error) }));
    if (!signal.aborted) setOutcome(result);
  };

  if (outcome === 'waiting') {
    const report = (
      <p role="status" className="row muted">
        <Spinner /> Waiting for an answer…
      </p>
    );
    return { tryOut, report };
  }
  return { tryOut, report: outcome && <Upshot tone={outcome.ok ? 'success' : 'error'} text={outcome.message} /> };
}
