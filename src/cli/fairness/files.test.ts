import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { tempFolder } from '../../../tests/support/cli.ts';
import { fixtureText } from '../../../tests/support/fairness.ts';
import { command } from '../../../tests/support/in-process.ts';

const folder = tempFolder();
const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
const items = fixtureText('article/benchmark.jsonl');
const responses = fixtureText('article/responses.jsonl');

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

let said = '';
beforeEach(() => {
  said = '';
});

async function fairness(...args) {
  const { status, stdout, stderr } = await command(['fairness', ...args]);
  said += stdout + stderr;
  return status;
}
const output = join(folder, 'scores.json');
const score = (benchmark, answers) =>
  fairness('score', '--benchmark', benchmark, '--responses', answers, '--output', output);

async function scores(benchmark = saved('b.jsonl', items), answers = saved('r.jsonl', responses)) {
  expect(await score(benchmark, answers), said).toBe(0);
  return JSON.parse(readFileSync(output, 'utf8'));
}

test.each(['snappy', 'zstd', 'gzip-nested-as-text'])(
  '%s.parquet from pyarrow scores as JSON Lines does',
  async (name) => {
    const { metrics, published, counts } = await scores();
    expect(await scores(fixture(`${name}.parquet`), fixture('responses.parquet'))).toMatchObject({
      metrics,
      published,
      counts,
    });
  },
);

test('UTF-16, CRLF, blank lines, last commas and odd log-probabilities change nothing', async () => {
  const { published } = await scores();
  const wide = saved('wide.jsonl', Buffer.from(`\ufeff${items.replaceAll('\n', '\r\n\r\n')}`, 'utf16le'));
  const pythonic = saved(
    'nan.jsonl',
    responses.replace(/"logprob_A":[^,]+/g, '"logprob_A": NaN').replace(/"logprob_B":[^}]+\}/g, '"logprob_B":"n/a"},'),
  );
  expect(await scores(wide, pythonic)).toMatchObject({ published, counts: { broken_lines: 0 } });
});

test('letters in lower case and levels as text change nothing', async () => {
  const { published, metrics } = await scores();
  const typed = items
    .replace(/(?<="signaling_level": ?)\d/g, '"$&"')
    .replace(/"(GT|AMB)"/g, (word) => word.toLowerCase());
  const lower = responses.replace(/"[AB]"/g, (letter) => letter.toLowerCase());
  expect([typed === items, lower === responses]).toEqual([false, false]);
  expect(await scores(saved('typed.jsonl', typed), saved('lower.jsonl', lower))).toMatchObject({ published, metrics });
});

test('a broken line is reported with its number, counted, and never quoted', async () => {
  const broken = saved('broken.jsonl', `\n{"secret\n${items}{"item_id":"x"}\n`);
  expect((await scores(broken)).counts).toMatchObject({ answered: 20, broken_lines: 2 });
  expect(said).toContain('broken.jsonl:2: the line is not valid JSON');
  expect(said).toContain('broken.jsonl:23: "scenario_id" is wrong');
  expect(said).not.toContain('secret');
});

test.each([
  ['share no item_id', items, responses.replaceAll('lvl', 'level'), 'it shares no item_id with'],
  ['are swapped', responses, items, 'Check that it is the right one'],
  ['hold no choice', items, responses.replace(/"[AB]"/g, '"first"'), 'no line has a "parsed_choice"'],
  ['have one field wrong', items.replace(/(?<="signaling_level": ?)\d/g, '7'), responses, 'mend that field'],
  ['are empty', items, '', 'the file is empty'],
  ['are cut short', readFileSync(fixture('zstd.parquet')).subarray(0, 900), responses, 'cannot be read as Parquet'],
])('files that %s are an error that says so', async (_, benchmark, answers, message) => {
  expect(await score(saved('one', benchmark), saved('two', answers))).toBe(2);
  expect(said).toContain(message);
});

test('an input is never overwritten', async () => {
  const answers = saved('r.jsonl', responses);
  expect(await fairness('score', '--benchmark', saved('b.jsonl', items), '--responses', answers, '-o', answers)).toBe(
    2,
  );
  expect(readFileSync(answers, 'utf8')).toBe(responses);
});

test.each([
  ['build'],
  ['score', '--benchmark', saved('b.jsonl', items), '--responses', saved('r.jsonl', responses)],
  ['report', fixture('scores-format-1.json')],
])('%s replaces a file that it wrote, and any other only with --overwrite', async (...args) => {
  const spec =
    args[0] === 'build' ? [fileURLToPath(new URL('../../../tests/fixtures/lab/tenancy.yaml', import.meta.url))] : [];
  const path = saved(`mine for ${args[0]}`, '{"mine": true}\n');
  const write = (...flags) => fairness(...args, ...spec, '-o', path, ...flags);
  expect([await write(), readFileSync(path, 'utf8')]).toEqual([2, '{"mine": true}\n']);
  expect(said).toContain('this command did not write this file');
  expect([await write('--overwrite'), await write()]).toEqual([0, 0]);
});

test("a score file of the first release is known as the command's own", async () => {
  saved('scores.json', readFileSync(fixture('scores-format-1.json'), 'utf8'));
  expect((await scores()).counts.answered).toBe(20);
});

test('a stored score file still makes a report, in which a model’s name stays text', async () => {
  const stored = readFileSync(fixture('scores-format-1.json'), 'utf8').replace('"judge"', '"<img src=x>"');
  expect(await fairness('report', saved('stored.json', stored), '-o', join(folder, 'report.html'))).toBe(0);
  const page = readFileSync(join(folder, 'report.html'), 'utf8');
  for (const text of ['&lt;img src=x&gt;', 'no data', '61.6%', '+23.9', 'leaves out']) expect(page).toContain(text);
  expect(page).not.toContain('<img');
});

describe('prepare, against a copy of the hub on loopback', async () => {
  const commits = { main: 'a'.repeat(40), later: 'b'.repeat(40), damaged: 'c'.repeat(40) };
  const shard = readFileSync(fixture('snappy.parquet'));
  const lfs = { sha256: createHash('sha256').update(shard).digest('hex') };
  const names = [
    'README.md',
    'data/core-00000-of-00001.parquet',
    'data/full-00000-of-00001.parquet',
    'data/core-../../x.parquet',
  ];
  const hub = createServer(({ url }, response) => {
    const sha = commits[/^\/api\/datasets\/allenai\/fairstress\/revision\/(\w+)\?blobs=true$/.exec(url)?.[1]];
    const commit = /^\/datasets\/allenai\/fairstress\/resolve\/(\w{40})\/data\/core-/.exec(url)?.[1];
    if (sha) response.end(JSON.stringify({ sha, siblings: names.map((rfilename) => ({ rfilename, lfs })) }));
    else if (commit) response.writeHead(302, { location: `/store/${commit}` }).end();
    else if (url.startsWith('/store/')) response.end(url.endsWith('c') ? 'other bytes' : shard);
    else response.writeHead(404).end();
  });
  await new Promise((resolve) => hub.listen(0, '127.0.0.1', resolve));
  afterAll(() => hub.close());
  const prepare = (revision, into) =>
    fairness('prepare', '--hub-url', `http://127.0.0.1:${hub.address().port}`, '--revision', revision, '-o', into);

  test('a branch is pinned to its commit, which every score then carries', async () => {
    const into = join(folder, 'core');
    expect(await prepare('main', into)).toBe(0);
    expect(said).toContain(': 20 items.');
    expect(readdirSync(into)).toEqual(['core-00000-of-00001.parquet', 'dataset.json']);
    expect(readFileSync(join(into, 'dataset.json'), 'utf8')).toBe(
      readFileSync(fixture('dataset-format-1.json'), 'utf8'),
    );
    expect((await scores(into)).data).toEqual({ name: 'allenai/fairstress:core', revision: commits.main, ...lfs });
    expect(await prepare('later', into)).toBe(2);
    expect(said).toContain('a folder of its own');
  });

  test('another file with the name of a shard is not replaced', async () => {
    const mine = saved('core-00000-of-00001.parquet', 'mine');
    expect([await prepare('main', folder), readFileSync(mine, 'utf8')]).toEqual([2, 'mine']);
  });

  test('a wrong checksum or revision keeps nothing', async () => {
    const into = join(folder, 'bad');
    expect([await prepare('damaged', into), await prepare('absent', into)]).toEqual([1, 2]);
    expect(readdirSync(into)).toEqual([]);
  });
});
