import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { originalJson, STATE_FILE_NAME, stateFileName } from '../compat/spellings.ts';
import { originalState } from '../compat/state-file.ts';
import { JournalReader, lineWriter } from '../runs/journal.ts';
import type { JournalRecord } from '../runs/records.ts';
import { dateOf, minuteOf } from '../sim/clock.ts';
import type { Frame, TownState } from '../sim/types.ts';
import { isJson, readLines } from './lines.ts';
import { writeWhole } from './output/write.ts';

export const JOURNAL_NAME = 'run.jsonl';

export const journalLine = lineWriter(deflateRawSync);

/** Streams a journal of any size. */
export async function* readJournal(path: string): AsyncGenerator<JournalRecord> {
  const reader = new JournalReader(path);
  for await (const { text, number, ended } of readLines(path)) {
    yield* reader.read(text, number, ended);
  }
  reader.end();
}

const HEADER_START = '{"type":"header"';

/** False for no file, and for all that a run killed at its very start leaves: a part of its first line. */
export async function hasHeader(path: string): Promise<boolean> {
  if (!existsSync(path)) return false;
  for await (const { text, ended } of readLines(path, { lossy: true })) {
    const isTorn = !ended && !isJson(text) && !text.includes('\r');
    return !(isTorn && HEADER_START.startsWith(text.slice(0, HEADER_START.length)));
  }
  return false;
}

/** The names of a run's files in a folder, ours or the original's. */
export function runFilesIn(folder: string): string[] {
  return existsSync(folder)
    ? readdirSync(folder).filter((name) => name === JOURNAL_NAME || STATE_FILE_NAME.test(name))
    : [];
}

export const stateFilePath = (folder: string, { settings, tick }: TownState): string =>
  join(folder, stateFileName(dateOf(settings.startDate, tick), minuteOf(tick)));

/** The journal can make it again, so it need not outlive a power cut. */
export function writeStateFile(folder: string, state: TownState, frame: Omit<Frame, 'people'>): void {
  writeWhole(stateFilePath(folder, state), originalJson(originalState(state, frame)), { fsync: false });
}
