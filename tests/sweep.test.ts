import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startStandIn } from '../bench/stand-in/index.ts';
import { readCsv, writeCsv } from '../src/base/csv.ts';
import { cli, tempFolder } from './support/cli.ts';
import { command } from './support/in-process.ts';
import { smallSweep, succeeds } from './support/sweep.ts';

async function standIn(options) {
  const service = await startStandIn(options);
  onTestFinished(service.close);
  return service;
}

test('an experiment gives the same files on two cores as in one process, and keeps its folder to itself', async () => {
  const folder = tempFolder();
  const args = (name, out) => ['experiment', name, '--world', 'lin-family', '--seeds', '2', '-o', join(folder, out)];
  const [cores, alone] = await Promise.all([
    cli([...args('closeness', 'cores'), '-j', '2']),
    command([...args('closeness', 'alone'), '-j', '1']),
  ]);
  expect([cores.status, alone.status]).toEqual([0, 0]);
  expect(cores.stdout).toContain('not a finding about language models');
  const read = (out, file) => readFileSync(join(folder, out, file), 'utf8');
  for (const file of ['results.csv', 'results.json', 'report.html'])
    expect(read('cores', file)).toBe(read('alone', file));
  expect(JSON.parse(read('cores', 'results.json'))).toMatchObject({
    rules: ['paper'],
    seeds: [1, 2],
    runs: { done: 10 },
  });

  expect(await command(args('needs', 'cores'))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('study was "closeness"'),
  });
});

test('a budget holds over stops, nothing is paid for twice, and the runs can be labelled afterwards', async () => {
  const asked = [];
  const service = await standIn({ intercept: ({ body }) => void asked.push(JSON.stringify(body)) });
  const sweep = smallSweep({
    models: { name: 'small', base_url: service.url, price: { input: 1, output: 2 } },
    seeds: 3,
  });

  const dry = await sweep.runHere('out', ['--dry-run']);
  expect(dry.stdout).toMatch(/^3 jobs\.[\s\S]*Estimated cost: .* \$0\.\d+/);
  expect(readdirSync(sweep.folder)).not.toContain('out');

  for (const budget of [7, 12]) {
    const stopped = await sweep.runHere('out', ['--max-requests', String(budget)]);
    expect(stopped).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`budget of ${budget} requests is spent`),
    });
    expect(asked).toHaveLength(budget);
  }
  await succeeds(sweep.start('out').done);
  expect(new Set(asked).size).toBe(asked.length);
  expect(JSON.parse(sweep.read('out/results.json')).spend.requests).toBe(asked.length);

  const [journal, ...others] = readdirSync(join(sweep.folder, 'out/journals'));
  expect(others).toHaveLength(2);
  const agreement = (...sheets) =>
    command(['experiment', 'agreement', `out/journals/${journal}`, ...sheets, '-o', 'labels'], { cwd: sweep.folder });
  expect((await agreement()).stdout).toContain('72 activities and 0 talks');
  const { rows } = readCsv({ name: 'sheet.csv', content: sweep.read('labels/sheet.csv') });
  const columns = Object.keys(rows[0].cells);
  const labelled = rows.map(({ cells }) =>
    columns.map((column) => cells[column] || (column === 'emotion' ? 'neutral' : 'no')),
  );
  for (const name of ['ana.csv', 'ben.csv']) writeFileSync(join(sweep.folder, name), writeCsv(columns, labelled));
  await succeeds(agreement('ana.csv', 'ben.csv'));
  expect(sweep.read('labels/results.csv')).toContain('agreement,small,lifelike,fullness,labelled_rate,0,0,0,72,');
});

test("one model's wrong key fails its own runs alone, and they are tried again", async () => {
  let accepts = false;
  const refusal = { status: 401, body: { error: { message: 'Incorrect API key provided.', code: 'invalid_api_key' } } };
  const service = await standIn({ intercept: () => (accepts ? undefined : refusal) });
  const sweep = smallSweep({ models: [{ name: 'small', base_url: service.url }, 'builtin'], seeds: 2 });

  expect(await sweep.start('out').done).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('2 of 4 runs failed'),
  });
  expect(sweep.rows('out').map((row) => row.status)).toEqual(['failed', 'failed', 'done', 'done']);
  expect(sweep.rows('out')[0].hours_energy).toBe('');
  accepts = true;
  expect(await sweep.runHere('out', ['-j', '1'])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('2 kept from before'),
  });
});

test('an embedding model at an address of its own gets its own key, and its price counts', async () => {
  const keys = { chat: new Set(), embedding: new Set() };
  const noting = (name) => standIn({ intercept: ({ headers }) => void keys[name].add(headers.authorization) });
  const [chat, embedding] = await Promise.all([noting('chat'), noting('embedding')]);
  const model = { name: 'small', base_url: chat.url, price: { input: 0, output: 0 }, timeout: 1800 };
  const sweep = smallSweep({
    models: { ...model, embedding_model: 'vectors', embedding_base_url: embedding.url, embedding_price: 1000 },
    max_cost: 1000,
  });
  await succeeds(sweep.runHere('out', [], { LLM_API_KEY: 'for-chat', EMBEDDING_API_KEY: 'for-vectors' }));
  expect(keys).toEqual({ chat: new Set(['Bearer for-chat']), embedding: new Set(['Bearer for-vectors']) });
  expect(JSON.parse(sweep.read('out/spent.json')).cost).toBeGreaterThan(0);
});
