import { History } from '../../runs/history.ts';
import { JournalReader } from '../../runs/journal.ts';
import { headerOf } from '../../runs/position.ts';
import type { JournalRecord } from '../../runs/records.ts';
import type { SavedRun } from './database.ts';
import { readRun } from './saved-runs.ts';
import { shelfInBrowser } from './shelf-in-browser.ts';

/** A history whose older days go to the browser's storage. */
export const historyOf = (records: Iterable<JournalRecord>): History =>
  History.of(records, { shelf: shelfInBrowser() });

/** A part at a time, so that no more of a long journal is in memory than its history holds. */
export async function loadSavedRun(id: string): Promise<{ saved: SavedRun; history: History }> {
  const { saved, parts } = await readRun(id);
  const reader = new JournalReader(saved.name);
  let history: History | undefined;
  for await (const part of parts) {
    for (const record of reader.recordsIn(part)) {
      history ??= historyOf([headerOf(record)]);
      history.add(record);
    }
  }
  reader.end();
  return { saved, history: history as History };
}
