import { readRun } from '../../src/web/storage/saved-runs.ts';

/** A saved run's journal, as the page's database holds it. */
export async function storedJournal(id) {
  let journal = '';
  for await (const part of (await readRun(id)).parts) journal += part;
  return journal;
}
