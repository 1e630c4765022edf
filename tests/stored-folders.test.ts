// What studies, ask, import and export store. A later version may add to these, and must still open them and lose nothing.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { readCsv } from '../src/base/csv.ts';
import { EXPORT_FILES } from '../src/chronicle/export/files.ts';
import { openBatchFolder } from '../src/cli/batch/batch-folder.ts';
import { answersTo, surveyCsv } from '../src/lab/ask/batch.ts';
import { withAnswer } from '../src/minds/model/reading/written.ts';
import { imported } from './support/casts.ts';
import { tempFolder } from './support/cli.ts';
import { parseLines } from './support/fairness.ts';
import { command } from './support/in-process.ts';

const SAMPLES = fileURLToPath(new URL('fixtures/stored', import.meta.url));
const read = (...path) => readFileSync(join(...path), 'utf8');
const rowsOf = (content) => readCsv({ name: 'table.csv', content }).rows.map(({ cells }) => cells);

function copyOf(sample) {
  const folder = tempFolder();
  cpSync(join(SAMPLES, sample), folder, { recursive: true });
  return folder;
}

/** Requests and keys follow the prompts of their day, so a batch is opened on its own settings and keys. */
function reopened(folder) {
  const store = openBatchFolder(folder, JSON.parse(read(folder, 'batch.json')).settings);
  store.close();
  return { store, outcomes: parseLines(read(folder, 'outcomes.jsonl')) };
}

test("a study's stored outcomes still give its tables", async () => {
  const folder = join(copyOf('study-1'), 'out');
  const tables = readdirSync(folder).filter((name) => name.endsWith('.csv'));
  expect(tables).toHaveLength(5);
  for (const name of tables) rmSync(join(folder, name));
  // As a later release sees them, so that they are not played again whenever a persona is read otherwise.
  const outcomes = read(folder, 'outcomes.jsonl').replaceAll('"rulesVersion":2', '"rulesVersion":1');
  writeFileSync(join(folder, 'outcomes.jsonl'), outcomes);

  expect(await command(['sweep', join(folder, '../study.yaml'), '-j', '1', '-o', folder])).toMatchObject({ status: 0 });
  expect(read(folder, 'outcomes.jsonl')).toBe(outcomes);
  for (const name of tables)
    expect(rowsOf(read(folder, name)), name).toMatchObject(rowsOf(read(SAMPLES, 'study-1/out', name)));
});

test("ask's kept answers still give its table, and its account", async () => {
  const { store, outcomes } = reopened(copyOf('answers-1'));
  const jobs = outcomes.map(({ key, result }) => ({ key, input: { item: { id: result.question } } }));
  const { answers } = await answersTo(jobs, store);
  expect(rowsOf(surveyCsv(answers))).toMatchObject(rowsOf(read(SAMPLES, 'answers-1.csv')));
  expect(store.meter.read().total.requests).toBe(2);
});

test('import still knows the town that it wrote for its own', async () => {
  const folder = copyOf('import-1');
  const args = ['import', join(folder, 'roster.csv'), '-o', join(folder, 'town')];
  expect(await command(args)).toMatchObject({ status: 0 });

  cpSync(join(SAMPLES, 'import-1'), folder, { recursive: true });
  rmSync(join(folder, 'town/.import/written.json'));
  expect(await command(args)).toMatchObject({ status: 2 });
});

test("a model's kept reading of a persona can still be written into it", () => {
  const { store, outcomes } = reopened(join(copyOf('import-1'), 'town/.import/model'));
  const { files, scenario } = imported([{ name: 'roster.csv', content: read(SAMPLES, 'import-1/roster.csv') }]);
  const written = outcomes.reduce(
    (file, { result }) => withAnswer(file, scenario.people[0], result).file,
    files.personas[0],
  );
  const { work, voice } = JSON.parse(read(SAMPLES, 'import-1/town/agents/ada.json'));
  expect(JSON.parse(written.content)).toMatchObject({ work: { ...work, as: 'baker' }, voice });
  expect(store.meter.read().total.requests).toBe(2);
});

test('an export still has every file, and every table its columns in order', () => {
  const heads = Object.fromEntries(EXPORT_FILES.map(({ name, head = '' }) => [name, head]));
  const stored = Object.entries(JSON.parse(read(SAMPLES, 'export-1.json')));
  expect(stored.filter(([name, columns]) => !heads[name]?.startsWith(columns))).toEqual([]);
});
