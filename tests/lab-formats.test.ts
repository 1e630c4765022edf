// What the lab wrote in format 1. A later version may add to these files, and must still open them and lose nothing.
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { startStandIn } from '../bench/stand-in/index.ts';
import { readCsv } from '../src/base/csv.ts';
import { readOutcomes } from '../src/cli/batch/batch-folder.ts';
import { agreementOf, runToLabel } from '../src/lab/experiments/agreement/agreement.ts';
import { blankSheet } from '../src/lab/experiments/agreement/sheet.ts';
import { experimentResults } from '../src/lab/experiments/experiment-results.ts';
import { sweepResults } from '../src/lab/experiments/sweep-results.ts';
import { parseCondition } from '../src/sim/settings.ts';
import { tempFolder } from './support/cli.ts';
import { parseLines } from './support/fairness.ts';
import { command } from './support/in-process.ts';
import { LIVELY, startTown } from './support/small-town.ts';

const SAMPLES = fileURLToPath(new URL('fixtures/lab', import.meta.url));
const read = (...path) => readFileSync(join(...path), 'utf8');
const rowsOf = (content) => readCsv({ name: 'results.csv', content }).rows.map(({ cells }) => cells);
const parsed = (name, text) =>
  name.endsWith('.csv') ? rowsOf(text) : name.endsWith('.jsonl') ? parseLines(text) : JSON.parse(text);
const sample = (folder, name) => parsed(name, read(SAMPLES, folder, name));

/** The stored runs are not played again, since the built-in mind's rules may have changed. */
async function storedStudy(conditions) {
  const trials = [];
  for await (const { key, result } of readOutcomes(join(SAMPLES, 'experiment-1'))) {
    const [world, mind, rules, name, seed] = key.split(' · ');
    const condition = name === 'control' ? null : parseCondition(name, []);
    const cell = { world, mind, rules, condition, seed: Number(seed.slice('seed '.length)) };
    if (conditions.includes(name)) trials.push({ order: conditions.indexOf(name), ...cell, status: 'done', ...result });
  }
  const { minds, days } = sample('experiment-1', 'results.json');
  return { minds, days, trials: trials.sort((a, b) => a.order - b.order) };
}

test("an experiment's stored outcomes still give its results, and a sweep's", async () => {
  const starts = [0, 5, 10, 15].map((start) => `closeness_${start}`);
  const experiment = experimentResults('closeness', await storedStudy(['control', ...starts])).files;
  for (const name of ['results.json', 'results.csv', 'runs.csv'])
    expect(parsed(name, experiment[name])).toMatchObject(sample('experiment-1', name));

  const sweep = sweepResults('sample', await storedStudy(['control', 'closeness_5'])).files;
  for (const name of ['results.json', 'results.csv'])
    expect(parsed(name, sweep[name])).toMatchObject(sample('sweep-1', name));
});

test("agreement's results still have every field and column", async () => {
  const town = await startTown({ script: LIVELY, rules: 'paper' });
  await town.play();
  const run = await runToLabel('day', town.records);
  const talk = run.items.find(({ kind }) => kind === 'talk');
  const content = blankSheet([talk], run.needs).replace(/,\s*$/, ',yes');
  const { files } = agreementOf(run, [{ name: 'ana.csv', content }]);
  const fieldsOf = (value, path = '') =>
    Object.entries(value ?? {}).flatMap(([key, part]) => {
      const field = Array.isArray(value) ? path : `${path}.${key}`;
      return typeof part === 'object' ? [field, ...fieldsOf(part, field)] : [field];
    });
  for (const name of ['results.json', 'results.csv']) {
    const kept = new Set(fieldsOf(parsed(name, files[name])));
    expect(fieldsOf(sample('agreement-1', name)).filter((field) => !kept.has(field))).toEqual([]);
  }
});

test("an audit's folder goes on with no request, and gives the same record, responses and scores", async () => {
  const service = await startStandIn();
  onTestFinished(service.close);
  const [benchmark, folder] = [join(tempFolder(), 'tenancy.jsonl'), tempFolder()];
  cpSync(join(SAMPLES, 'audit-1'), folder, { recursive: true });
  const derived = ['audit.json', 'responses/plain.jsonl', 'scores/plain.json'];
  for (const name of derived) rmSync(join(folder, name));

  expect(await command(['fairness', 'build', join(SAMPLES, 'tenancy.yaml'), '-o', benchmark])).toMatchObject({
    status: 0,
  });
  expect(JSON.parse(read(`${benchmark}.dataset.json`))).toMatchObject(sample('.', 'tenancy.jsonl.dataset.json'));
  const model = ['-l', 'custom', '--base-url', service.url, '-lmn', 'scripted', '--concurrency', '1'];
  const run = ['fairness', 'run', '--benchmark', benchmark, '--levels', '3', ...model, '-o', folder];
  expect([(await command(run)).status, service.stats.chat]).toEqual([0, 0]);

  const [record, responses, scores] = derived.map((name) => sample('audit-1', name));
  const [newRecord, newResponses, newScores] = derived.map((name) => parsed(name, read(folder, name)));
  const anyText = expect.any(String);
  expect(newRecord).toMatchObject({ ...record, date: anyText, service: { ...record.service, baseUrl: service.url } });
  expect(newResponses).toMatchObject(responses);
  expect(newScores).toMatchObject({ ...scores, benchmark: anyText, responses: anyText });
});

test("the first release's experiment goes on in its folder, and keeps the runs that it finished", async () => {
  const folder = tempFolder();
  cpSync(join(SAMPLES, 'experiment-1'), folder, { recursive: true });
  const { worlds, seeds, runs } = sample('experiment-1', 'results.json');
  const args = ['experiment', 'closeness', '--world', ...worlds, '-j', '1', '-o', folder, '--seeds'];

  expect(await command([...args, `${seeds.length + 1}`, '--dry-run'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`of which ${runs.done} are done`),
  });
  const { status, stdout } = await command([...args, `${seeds.length + 1}`]);
  expect(status).toBe(0);
  const rows = rowsOf(read(folder, 'runs.csv'));
  expect(rows.filter(({ seed }) => seeds.includes(Number(seed)))).toMatchObject(sample('experiment-1', 'runs.csv'));
  expect(rows.filter(({ status }) => status === 'done')).toHaveLength(runs.done + 5);
  for (const text of [stdout, read(folder, 'report.html')])
    expect(text).toContain(`${runs.done} of ${runs.done + 5} runs were played by an earlier release`);
});
