import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, expect, test, vi } from 'vitest';
import { LIVELY, scriptedMind, smallTown } from '../../../tests/support/small-town.ts';
import { storedJournal } from '../../../tests/support/stored.ts';
import { History } from '../../runs/history.ts';
import { journalLines } from '../../runs/journal.ts';
import { Run } from '../../runs/run.ts';
import { closeDatabase, database, loadValue } from './database.ts';
import { loadSavedRun } from './histories.ts';
import { deleteRun, keepRun, listRuns, readRun } from './saved-runs.ts';
import { newEntry, Saver } from './saver.ts';

afterEach(async () => {
  vi.restoreAllMocks();
  await closeDatabase();
  globalThis.indexedDB = new IDBFactory();
});

/** What a tab holds: a history, an engine that adds to it, and a saver. */
async function tabWith(history, entry) {
  const journal = { append: (record) => history.add(record) };
  const run = await Run.resume({ records: history.recordsFrom(), mind: scriptedMind(LIVELY), journal });
  const events = { onError: vi.fn(), onCopied: vi.fn() };
  const saver = new Saver(entry, history, events);
  const play = async (ticks) => {
    for (let tick = 0; tick < ticks; tick++) await run.next();
    await saver.save();
  };
  const isStoredWhole = async () =>
    (await storedJournal(saver.entry.id)) === journalLines(history.recordsFrom()).join('');
  return { history, run, saver, play, isStoredWhole, ...events };
}

async function newTab() {
  const { header } = await Run.start({ scenario: smallTown(), settings: { days: null }, mind: scriptedMind() });
  const history = new History(header);
  return tabWith(history, newEntry({ name: 'Ours', world: null, forkOf: null, unique: false }, history));
}

async function reopened(id) {
  const { saved, history } = await loadSavedRun(id);
  return tabWith(history, saved);
}

/** A run of three pieces whose entry claims so many characters that each piece is read by itself. */
async function longRun() {
  const tab = await newTab();
  for (let piece = 0; piece < 3; piece++) await tab.play(2);
  await (await database()).put('runs', { ...tab.saver.entry, characters: 1e9 });
  return { ...tab, id: tab.saver.entry.id };
}

test('a long run is read in parts, and a fault is named by its line in the whole journal', async () => {
  const { id, history } = await longRun();
  expect([...(await loadSavedRun(id)).history.recordsFrom()]).toEqual([...history.recordsFrom()]);

  const open = await database();
  await open.put('pieces', `${await open.get('pieces', [id, 2])}{\n`, [id, 2]);
  await expect(loadSavedRun(id)).rejects.toMatchObject({ problems: [{ line: history.recordCount + 1 }] });
});

test('a run that is deleted while it is read does not come back cut short', async () => {
  const { id } = await longRun();
  const { parts } = await readRun(id);
  await parts.next();
  await deleteRun(id);
  await expect(parts.next()).rejects.toThrow('no longer saved');
});

test('what is stored is the journal, and a reopened run adds to it', async () => {
  const first = await newTab();
  await first.play(80);
  await first.saver.release();

  const second = await reopened(first.saver.entry.id);
  await second.play(3);
  expect(await second.isStoredWhole()).toBe(true);
  expect(await listRuns()).toMatchObject([{ name: 'Ours', lastTick: 82, people: 2 }]);
});

test('two tabs that go on with one run end with two whole runs', async () => {
  const first = await newTab();
  await first.play(2);
  const second = await reopened(first.saver.entry.id);
  await second.run.command({ kind: 'announce', text: 'Rain' });
  await Promise.all([first.play(3), second.play(3)]);

  expect([await first.isStoredWhole(), await second.isStoredWhole()]).toEqual([true, true]);
  expect((await listRuns()).map(({ name }) => name).sort()).toEqual(['Ours', 'Ours (copy)']);
});

test('a rename in another tab stands, and a deletion there does not take the run from this one', async () => {
  const tab = await newTab();
  await tab.play(1);
  await keepRun(tab.saver.entry.id, { name: 'Renamed' });
  await tab.play(1);
  expect(await listRuns()).toMatchObject([{ name: 'Renamed', unique: true, lastTick: 1 }]);

  await deleteRun(tab.saver.entry.id);
  await tab.play(1);
  expect(await tab.isStoredWhole()).toBe(true);
});

test.each(['add', 'put'])(
  'a write that fails at its %s leaves a run that opens, and is made up later',
  async (call) => {
    const tab = await newTab();
    await tab.play(2);
    const full = new DOMException('', 'QuotaExceededError');
    const failing = vi.spyOn(IDBObjectStore.prototype, call).mockImplementation(() => {
      throw full;
    });
    await tab.play(2);
    expect(tab.onError).toHaveBeenLastCalledWith(full);
    expect((await reopened(tab.saver.entry.id)).history.lastTick).toBe(1);

    failing.mockRestore();
    await tab.saver.save();
    expect(tab.onError).toHaveBeenLastCalledWith(null);
    expect(await tab.isStoredWhole()).toBe(true);
  },
);

test('a database of version 1 still opens, and its run goes on', async () => {
  const sample = JSON.parse(readFileSync(new URL('fixtures/database-1.json', import.meta.url), 'utf8'));
  const old = await openDB('humanoid-town', 1, {
    upgrade(created) {
      const runs = created.createObjectStore('runs', { keyPath: 'id' });
      for (const run of sample.runs) runs.add(run);
      for (const name of ['pieces', 'values']) {
        const store = created.createObjectStore(name);
        for (const [key, value] of sample[name]) store.add(value, key);
      }
    },
  });
  old.close();

  const [{ id, lastTick }] = await listRuns();
  const tab = await reopened(id);
  expect(tab.history.lastTick).toBe(lastTick);
  await tab.play(1);
  expect(await listRuns()).toMatchObject([{ id, lastTick: lastTick + 1 }]);
  expect(await loadValue('sample')).toEqual({ kept: true });
});
