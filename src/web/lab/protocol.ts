import type { Batch, BatchProgress, Outcome } from '../../lab/batch/index.ts';
import type { Answerer } from '../../lab/empathy/ask/answerers.ts';
import type { Judge } from '../../lab/empathy/ask/judge.ts';
import type { Reply as Decision, Question as Item } from '../../lab/fairness/run/ask.ts';
import type { Tally } from '../../llm/meter.ts';
import type { Question, Reply } from '../../sim/mind.ts';
import type { Link } from '../threads/link.ts';

/** A model's key, account and connection stay on the page, so a job puts its questions through one of these. */
export interface Asking {
  ask(question: Question, signal?: AbortSignal): Promise<Reply>;
  answer: Answerer['answer'];
  verdict: Judge['verdict'];
  decide(key: string, item: Item, signal: AbortSignal): Promise<Decision>;
  spent(): Tally;
}

/** What the worker asks of the page, which also keeps the job's results. */
export interface PageSide extends Asking {
  log(): Promise<Outcome<unknown>[]>;
  append(outcome: Outcome<unknown>): Promise<void> | void;
  readNotes(key: string): Promise<unknown[]>;
  addNote(key: string, note: unknown): Promise<void>;
  progress(progress: BatchProgress): void;
}

/** What a job has in its worker. All but `page` go straight to `runBatch`. */
export interface Workplace<Result> extends Pick<Batch<never, Result>, 'store' | 'signal' | 'onProgress'> {
  page: Link<PageSide>;
}
