import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { closePage, messages, stepTo, town } from '../../../tests/support/page.ts';
import { smallTown } from '../../../tests/support/small-town.ts';
import { journalLines } from '../../runs/journal.ts';
import { exchangesWith } from '../steer/visits.ts';
import { listRuns } from '../storage/saved-runs.ts';
import { fork, openSavedRun, renameSavedRun, seek, startRun, steer, visit } from '../store/index.ts';
import { rememberView, viewOfThisTab } from '../store/tab-memory.ts';
import { optionsFound } from '../ui/SearchSelect.tsx';
import { exportOpenRun, withLabel } from './export.ts';
import { importRun } from './import.ts';

beforeEach(async () => {
  await startRun(smallTown());
  await stepTo(20);
});
afterEach(async () => {
  vi.unstubAllGlobals();
  await closePage();
});

test('forks of one moment have names of their own, and say what was changed in them', async () => {
  const { id } = town().run;
  await visit('Ann', 'Hello');
  for (const text of ['Rain', 'Snow']) {
    await openSavedRun(id, { tick: null, playing: false });
    await fork();
    await steer({ kind: 'announce', text });
  }
  await openSavedRun(id);
  const forks = (await listRuns()).filter(({ forkOf }) => forkOf).map(({ name, steered }) => `${name}: ${steered}`);
  expect(forks.sort()).toEqual([
    'Town, seed 1 · fork 1 at Day 1, 11:00: You announced: “Rain”',
    'Town, seed 1 · fork 2 at Day 1, 11:00: You announced: “Snow”',
  ]);
});

test('a visitor’s chat is whole, belongs to its run and its tick, and goes into a fork made while paused', async () => {
  const said = (person = 'Ann') => exchangesWith(town().history, person, town().tick).map((exchange) => exchange.said);
  for (const words of ['One', 'Two', 'Three']) await visit('Ann', words);
  await fork();
  expect([said(), said('Bo')]).toEqual([['One', 'Two', 'Three'], []]);
  await stepTo(21);
  expect(town().state.people[0].memories.some(({ text }) => text.includes('Three'))).toBe(true);
  seek(10);
  expect(said()).toEqual([]);
  await startRun(smallTown());
  expect(said()).toEqual([]);
});

test('a reload comes back to the tick in view, still paused', async () => {
  const stored = new Map();
  vi.stubGlobal('sessionStorage', { getItem: (key) => stored.get(key), setItem: (key, text) => stored.set(key, text) });
  const { id } = town().run;
  seek(5);
  rememberView();
  await startRun(smallTown());
  expect(viewOfThisTab(town().run.id)).toBeUndefined();
  await openSavedRun(id, viewOfThisTab(id));
  expect(town()).toMatchObject({ tick: 5, lastTick: 20, playing: false });
});

describe('an import', () => {
  const name = 'Zoë’s "day": 1/2 $&';
  const lines = () => journalLines(town().history.recordsFrom());
  const exported = () => withLabel(lines(), { name, lastTick: 20 });
  const imported = (parts) => importRun(new File(parts, 'download (3).jsonl'));

  test('keeps the run’s name, and is the journal that was exported', async () => {
    const records = () => lines().map((line) => JSON.parse(line));
    const before = records();
    await renameSavedRun(town().run.id, name);
    await imported(exported());
    expect([town().run.name, records(), messages()]).toEqual([name, before, '']);
  });

  test.each([
    ['between two lines', () => exported().slice(0, -4), 'had reached Day 1, 11:00 when it was exported'],
    ['within a line, with no label', () => [lines().join('').slice(0, -30)], 'in the middle of a line'],
  ])('that was cut off %s says so', async (_, parts, warning) => {
    await imported(parts());
    expect(messages()).toContain(warning);
  });
});

test('a long list of places is sorted, and searched by any words', () => {
  const places = ['Flat 10 › Kitchen', 'Café Zoë', 'Flat 2 › Kitchen', 'Flat 2 › Hall'];
  expect(optionsFound(places, 'kitchen flat', '')).toEqual(['Flat 2 › Kitchen', 'Flat 10 › Kitchen']);
  expect(optionsFound(places, 'cafe', 'Flat 2 › Hall')).toEqual(['Café Zoë', 'Flat 2 › Hall']);
});

describe('a run whose older days cannot be read back', () => {
  const lose = (method) =>
    vi.spyOn(town().history, method).mockImplementation(() => {
      throw new Error('Storage was cleared.');
    });

  test('stays where it is, and says why', () => {
    lose('frameAt');
    seek(3);
    expect(town().tick).toBe(20);
    expect(messages()).toContain('Storage was cleared.');
  });

  test('is exported as it now stands', async () => {
    const { latest } = town().history;
    vi.stubGlobal('document', { createElement: () => ({ click() {} }) });
    const offered = vi.spyOn(URL, 'createObjectURL');
    lose('recordsFrom');
    exportOpenRun();
    expect(messages()).toContain('the town as it is now');
    await importRun(new File([offered.mock.lastCall[0]], 'rescued.jsonl'));
    expect(town().history.latest.people).toEqual(latest.people);
  });
});
