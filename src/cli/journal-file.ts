import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { JournalRecord, JournalSink } from '../runs/records.ts';
import { appendJsonLines, type JsonLinesWriter } from './lines.ts';
import { JOURNAL_NAME, journalLine, runFilesIn } from './run-files.ts';

/** Where the journal of a run that is to replace another waits for its first tick. */
export const WAITING_NAME = 'run.new.jsonl';

/** A folder's journal. One that `replaces` a run is kept beside it, and takes its place with its first frame. */
export class JournalFile implements JournalSink {
  #writer: JsonLinesWriter | undefined;
  #isWaiting: boolean;
  #holdsAnswers: boolean;

  constructor(
    readonly folder: string,
    { replaces }: { replaces: boolean },
  ) {
    this.#isWaiting = replaces;
    this.#holdsAnswers = existsSync(this.path);
  }

  /** True while the folder's earlier run is still whole. */
  get isWaiting(): boolean {
    return this.#isWaiting;
  }

  get path(): string {
    return join(this.folder, this.#isWaiting ? WAITING_NAME : JOURNAL_NAME);
  }

  append(record: JournalRecord): void {
    if (this.#isWaiting && record.type === 'frame') this.#takeOver();
    this.#writer ??= appendJsonLines(this.path);
    this.#writer.appendLine(journalLine(record));
    this.#holdsAnswers ||= record.type === 'answer';
  }

  /** A waiting journal is left behind only for the sake of answers that were paid for. */
  close(): void {
    this.#closeWriter();
    if (this.#isWaiting && !this.#holdsAnswers) rmSync(this.path, { force: true });
  }

  #closeWriter(): void {
    this.#writer?.close();
    this.#writer = undefined;
  }

  /** State files go first: a journal can make them again, and must never stand beside another run's. */
  #takeOver(): void {
    this.#closeWriter();
    for (const name of runFilesIn(this.folder)) if (name !== JOURNAL_NAME) rmSync(join(this.folder, name));
    renameSync(this.path, join(this.folder, JOURNAL_NAME));
    this.#isWaiting = false;
  }
}
