import type { JournalRecord } from '../../runs/records.ts';
import type { Run } from '../../runs/run.ts';
import type { Question, Reply } from '../../sim/mind.ts';
import type { Talk } from '../../sim/types.ts';
import type { ModelFacts } from '../threads/far-mind.ts';
import type { Players } from './casting.ts';

export interface Cast {
  model: (ModelFacts & { index: number }) | null;
  modelFor: Players;
}

export interface Playing extends Pick<Run, 'lookAhead' | 'asksAhead'> {
  /** It plays at least one tick, and more only while they come quickly. */
  most: number;
  showsLines: boolean;
}

/** What the page asks of the worker. The records that a call writes reach the page before its result does. */
export interface WorkerSide extends Pick<Run, 'command' | 'changeSettings' | 'visit' | 'talkOf' | 'say' | 'stop'> {
  resume(snapshot: JournalRecord[], cast: Cast): Promise<void>;
  /** Needs no run. */
  linesOf(records: JournalRecord[]): string[];
  setMind(cast: Cast): Promise<void>;
  play(playing: Playing, signal?: AbortSignal): Promise<void>;
}

/** What the worker asks of the page. */
export interface PageSide {
  /** `line` is the record as a journal stores it, which for a crowd is slow to make. */
  append(record: JournalRecord, line: string): Promise<void> | void;
  hearLine(talk: Pick<Talk, 'room' | 'turns'>, tick: number): void;
  ask(model: number, question: Question, signal?: AbortSignal): Promise<Reply>;
}
