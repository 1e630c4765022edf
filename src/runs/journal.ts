import type { ZodType } from 'zod';
import { decodeLines, type SourceFile } from '../base/decode.ts';
import { InputError } from '../base/problems.ts';
import { Coherence } from './coherence.ts';
import { type Deflate, deflated, inflated } from './deflating.ts';
import { format1Schema } from './format-1/schemas.ts';
import { Upgrader } from './format-1/upgrade.ts';
import { pack, unpack } from './packing.ts';
import { JOURNAL_FORMAT, type JournalRecord, recordSchema } from './records.ts';

/** Checks a journal's lines one by one, so that a file of any size can be streamed through it. */
export class JournalReader {
  readonly #coherence = new Coherence();
  #hasHeader = false;
  #linesRead = 0;
  /** While the lines are of format 1. */
  #upgrader: Upgrader | undefined;

  constructor(readonly file: string) {}

  /** A line's records, in today's format. None for a last line that a crash tore: one that neither `ended` nor parses. */
  read(text: string, line: number, ended: boolean): JournalRecord[] {
    let value: unknown;
    try {
      value = JSON.parse(text);
    } catch {
      if (!ended) return [];
      throw this.#damaged(line, 'the line is not JSON');
    }
    try {
      value = inflated(value);
    } catch {
      throw this.#damaged(line, 'the line is deflated, and damaged');
    }
    const { type, format } = Object(value) as { type?: unknown; format?: unknown };
    if (typeof format === 'number' && format > JOURNAL_FORMAT) {
      const problem = `this journal has format ${format}, and this release reads up to ${JOURNAL_FORMAT}`;
      throw new InputError({ file: this.file, line, problem, fix: 'Update Humanoid Town' });
    }
    if ((type === 'header') === this.#hasHeader) throw this.#damaged(line, 'a second header is here');
    if (type === 'header' && format === 1) this.#upgrader = new Upgrader();
    if (type === 'rules') this.#upgrader = undefined;
    // The page adds to an account, when a price is changed, without playing under new rules.
    const upgrader = type === 'spent' ? undefined : this.#upgrader;
    const records = upgrader
      ? upgrader.upgrade(this.#checked(format1Schema, value, line), (fault) => this.#damaged(line, fault))
      : [this.#checked(recordSchema, unpack(value), line)];
    for (const record of records) {
      const fault = this.#coherence.faultIn(record);
      if (fault) throw this.#damaged(line, fault);
    }
    this.#hasHeader = true;
    return records;
  }

  /** The records in the journal's next whole lines, or in all of it. */
  *recordsIn(content: SourceFile['content']): Generator<JournalRecord> {
    const before = this.#linesRead;
    for (const { text, number, ended } of decodeLines({ name: this.file, content })) {
      this.#linesRead = before + number;
      yield* this.read(text, this.#linesRead, ended);
    }
  }

  /** Call it after the last line. */
  end(): void {
    if (!this.#hasHeader) throw this.#damaged(1, 'it has no header');
  }

  /** The line itself is kept and not zod's copy, so that fields which a later release adds survive. */
  #checked<Shape>(schema: ZodType<Shape>, value: unknown, line: number): Shape {
    const [issue] = schema.safeParse(value).error?.issues ?? [];
    if (issue) throw this.#damaged(line, `"${issue.path.join('.')}" is wrong (${issue.message})`);
    return value as Shape;
  }

  #damaged(line: number, problem: string): InputError {
    if (!this.#hasHeader || line === 1) {
      const detail = problem.startsWith('"') ? `: ${problem}` : '';
      return new InputError({
        file: this.file,
        line,
        problem: `this is not a run's journal${detail}`,
        fix: 'Choose a run.jsonl',
      });
    }
    return new InputError({
      file: this.file,
      line,
      problem,
      fix: 'Use an unedited copy, or cut the file off before this line',
    });
  }
}

/** One at a time, so that a `History` can shelve a long run's days as they are read. */
export function* journalRecords(file: SourceFile): Generator<JournalRecord> {
  const reader = new JournalReader(file.name);
  yield* reader.recordsIn(file.content);
  reader.end();
}

export const parseJournal = (file: SourceFile): JournalRecord[] => [...journalRecords(file)];

export const lineWriter =
  (deflate?: Deflate) =>
  (record: JournalRecord): string => {
    const growsWithTown = record.type === 'header' || record.type === 'frame';
    return `${growsWithTown ? deflated(pack(record), deflate) : JSON.stringify(record)}\n`;
  };

export const journalLine = lineWriter();

/** One string a record, each with its line end: a long journal does not fit in one string. */
export const journalLines = (records: Iterable<JournalRecord>): string[] => Array.from(records, journalLine);

/** The journal as it stood just after a tick. Going on from it gives another run. */
export function* forkAt(records: Iterable<JournalRecord>, tick: number): Generator<JournalRecord> {
  let sinceFrame: JournalRecord[] = [];
  for (const record of records) {
    if (record.type === 'frame' && record.tick > tick) return;
    sinceFrame.push(record);
    if (record.type !== 'frame' && record.type !== 'header') continue;
    yield* sinceFrame;
    sinceFrame = [];
  }
}
