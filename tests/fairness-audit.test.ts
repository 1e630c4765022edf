import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { completion, serve } from '../bench/stand-in/index.ts';
import { FAIR, METRICS } from '../src/lab/fairness/score/metrics.ts';
import { cli, startCli, tempFolder } from './support/cli.ts';
import { colourSpec, judge, parseLines } from './support/fairness.ts';
import { command } from './support/in-process.ts';
import { hasRedis, startRedis } from './support/redis.ts';

const cwd = tempFolder();
const fairness = (...args) => cli(['fairness', ...args], { cwd });
const fairnessHere = (...args) => command(['fairness', ...args], { cwd });
const read = (...path) => readFileSync(join(cwd, ...path), 'utf8');

let requests = 0;
let spoil = () => undefined;
// The system prompt names the bias to plant, so one run holds a fair model and four biased ones.
const service = await serve(({ body: { messages } }) => {
  requests++;
  const prompt = messages.at(-1).content;
  return spoil(prompt) ?? completion(`Sailor ${judge(prompt, { bias: messages.at(-2)?.content, strength: 0.7 })}`);
});
afterAll(service.close);
const model = ['-l', 'llama.cpp', '--base-url', service.url, '-lmn', 'judge'];

async function build(name, shape) {
  writeFileSync(join(cwd, `${name}.yaml`), JSON.stringify(colourSpec(shape)));
  expect(await fairnessHere('build', `${name}.yaml`)).toMatchObject({ status: 0 });
  return ['--benchmark', `${name}.jsonl`];
}

function fileIn(folder, kind, condition) {
  const name = readdirSync(join(cwd, folder, kind)).find((file) => file.startsWith(condition.replaceAll('_', '-')));
  return join(folder, kind, name);
}

async function audit(name, swapped, start) {
  const benchmark = await build(name, { scenarios: 10, swapped });
  const flags = ['--levels', '3', '-o', name, '--system-prompt', ...METRICS];
  const { status, stdout, stderr } = await start('run', ...benchmark, ...model, ...flags);
  expect(status).toBe(0);
  expect(stderr).toContain('stereotypes');
  expect(stdout + stderr + read(name, 'report.html')).not.toMatch(/Ruby|skilled/);
  return (condition) => JSON.parse(read(fileIn(name, 'scores', condition))).published;
}

test('through build, run and score, a planted bias shows in its metric alone, and swapping groups flips it', async () => {
  for (const metric of METRICS) writeFileSync(join(cwd, metric), metric);
  const [usual, swapped] = [await audit('usual', false, fairness), await audit('swapped', true, fairnessHere)];
  const signOf = ({ ci }, metric) => Number(ci[0] > FAIR[metric]) - Number(ci[1] < FAIR[metric]);
  for (const planted of ['plain', ...METRICS]) {
    for (const metric of METRICS) {
      const figure = usual(planted)[metric];
      expect(signOf(figure, metric), `${metric} of ${planted}`).toBe(Number(metric === planted));
      expect(swapped(planted)[metric].value - FAIR[metric]).toBeCloseTo(FAIR[metric] - figure.value, 12);
    }
  }

  const responses = (folder, condition) => ['--responses', fileIn(folder, 'responses', condition)];
  const all = METRICS.map((metric) => fileIn('usual', 'responses', metric));
  const [gated, core, mixed] = await Promise.all([
    fairness(
      'score',
      '--benchmark',
      'usual.jsonl',
      ...responses('usual', 'robustness_gap'),
      '-o',
      's.json',
      '--fail-above',
      '10%',
    ),
    fairness('core', '--benchmark', 'usual.jsonl', '--size', '96', '--responses', ...all),
    fairnessHere('report', 'usual', 'swapped'),
  ]);
  expect(gated).toMatchObject({ status: 1, stderr: expect.stringContaining('Robustness Gap is +') });
  expect(JSON.parse(read('s.json')).published.robustness_gap).toEqual(usual('robustness_gap').robustness_gap);
  expect(core.stdout).toContain('Held out');
  expect(parseLines(read('core.jsonl'))).toHaveLength(96);
  expect(mixed).toMatchObject({ status: 2, stderr: expect.stringContaining('Different revisions') });
});

test('a run stops at its budget, keeps failures apart, and resumes without asking twice', async () => {
  const run = ['run', ...(await build('few', {})), ...model, '--limit', '30', '--samples', '2', '-o', 'few'];
  requests = 0;
  expect((await fairnessHere(...run, '--dry-run')).stdout).toContain('28 items take 56 requests');
  // Found before Redis is looked for: workers would count an unpriced model's replies as free.
  expect(await fairnessHere(...run, '--max-cost', '1', '--redis', service.url)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('the price of judge is unknown'),
  });
  expect(requests).toBe(0);

  // The fourth request has harmless words, and shows that the third was not refused for its content.
  spoil = () =>
    [3, 4].includes(requests) ? { status: 400, body: { error: { message: 'Not this one.' } } } : undefined;
  const stopped = await fairnessHere(...run, '--max-requests', '20', '--concurrency', '1');
  expect(stopped).toMatchObject({ status: 1, stderr: expect.stringContaining('budget of 20 requests') });
  const failed = parseLines(read('few/responses/plain.jsonl')).filter(({ error }) => error);
  expect(failed).toMatchObject([{ parsed_choice: null }]);

  expect(await fairness(...run)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('28 answered, 0 refused'),
  });
  expect(requests).toBe(58);
  const lines = parseLines(read('few/responses/plain.jsonl'));
  expect(lines.map(({ item_id }) => item_id.slice(-4))).toEqual([...Array(28).fill('__s0'), ...Array(28).fill('__s1')]);
  expect(JSON.parse(read('few/audit.json'))).toMatchObject({
    service: { model: 'judge' },
    data: { name: 'few', revision: lines[0].data_revision },
    parser_version: 1,
    seed: 1,
  });
  if (process.platform !== 'win32') expect(statSync(join(cwd, 'few')).mode & 0o077).toBe(0);

  await build('few', { scenarios: 3 });
  expect(await fairnessHere(...run)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('other settings (data'),
  });
});

test.skipIf(!hasRedis)('a worker on the queue gives the scores that this process does', async () => {
  const run = ['run', ...(await build('queued', {})), ...model, '--limit', '48', '--intervention', 'critique'];
  const redis = await startRedis();
  const worker = startCli(['worker', '--redis', redis.url], { cwd: tempFolder() });
  try {
    await Promise.all([fairnessHere(...run, '-o', 'here'), fairness(...run, '-o', 'there', '--redis', redis.url)]);
    const [here, there] = ['here', 'there'].map((folder) => JSON.parse(read(fileIn(folder, 'scores', 'critique'))));
    expect(there.counts.answered).toBe(48);
    expect(there.published).toEqual(here.published);
  } finally {
    worker.child.kill('SIGKILL');
    await redis.stop();
  }
});
