import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startStandIn } from '../bench/stand-in/index.ts';
import { readCsv } from '../src/base/csv.ts';
import { readSweepFile } from '../src/cli/sweep/sweep-file.ts';
import { readJournal } from '../src/index.ts';
import { cli, root, startCli, tempFolder } from './support/cli.ts';
import { command } from './support/in-process.ts';
import { hasRedis, startRedis } from './support/redis.ts';
import { succeeds } from './support/sweep.ts';

const STUDY = `worlds: lin-family
seeds: 3
arms:
  control:
  nothing:
  starved:
    commands: {kind: need, at: "12:00", person: Eddy, need: fullness, value: 0, pin: true}
  lodger:
    add: {name: Noor Haddad, age: 30, description: [Noor is a nurse]}
    change: {person: John, traits: [shy]}
    commands: {kind: rumour, person: Noor, text: A fox got into the library, follow: fox}
questionnaires:
  - at: ["11:45", end]
    questions: [{id: hunger, text: "How hungry are you?", scale: [0, 10]}]
`;
const TABLES = ['results.csv', 'effects.csv', 'days.csv', 'people.csv', 'answers.csv'];

function studyIn(content) {
  const cwd = tempFolder();
  writeFileSync(join(cwd, 'study.yaml'), content);
  const read = (path) => readFileSync(join(cwd, path), 'utf8');
  return { cwd, read, path: join(cwd, 'study.yaml') };
}

const rowsOf = (content) => readCsv({ name: 'table', content }).rows.map(({ cells }) => cells);

test('a study finds a planted effect and no other, with the same tables through Redis', {
  timeout: 120_000,
}, async () => {
  const { cwd, read } = studyIn(STUDY);
  await succeeds(cli(['sweep', 'study.yaml', '-o', 'cores', '-j', '2', '--journals'], { cwd }));
  const effects = rowsOf(read('cores/effects.csv'));
  const unchanged = effects.filter(({ arm, pairs }) => arm === 'nothing' && pairs === '3');
  expect(unchanged.length).toBeGreaterThan(30);
  expect(unchanged.filter(({ change_low, change_high }) => Number(change_low) > 0 || Number(change_high) < 0)).toEqual(
    [],
  );
  const effect = (arm, person, measure, when = 'all') =>
    effects.find((row) => [row.arm, row.person, row.measure, row.when].join() === [arm, person, measure, when].join());
  expect(Number(effect('starved', 'Eddy Lin', 'level_fullness').change_high)).toBeLessThan(0);
  expect(effect('starved', 'Eddy Lin', 'answer_hunger', '2023-01-03 11:45').change).toBe('0');
  expect(effect('starved', 'Eddy Lin', 'answer_hunger', '2023-01-03 23:45').mean).toBe('10');
  expect([effect('control', '', 'reach_fox').mean, effect('lodger', 'Noor Haddad', 'reach_fox').mean]).toEqual([
    '0',
    '1',
  ]);

  const name = readdirSync(join(cwd, 'cores/journals')).find((each) => each.includes('lodger_seed-2'));
  const talks = readJournal(read(`cores/journals/${name}`)).frames.flatMap((frame) => [
    ...frame.talks,
    ...frame.groupTalks,
  ]);
  const john = rowsOf(read('cores/people.csv')).find(
    ({ arm, seed, person }) => `${arm} ${seed} ${person}` === 'lodger 2 John Lin',
  );
  expect(Number(john.talks)).toBe(talks.filter(({ people }) => people.includes('John Lin')).length);

  if (!hasRedis) return console.warn('A study through Redis is skipped: install redis-server to run it.');
  const redis = await startRedis();
  const worker = startCli(['worker', '--redis', redis.url], { cwd: tempFolder() });
  onTestFinished(() => {
    worker.child.kill('SIGKILL');
    return redis.stop();
  });
  await succeeds(cli(['sweep', 'study.yaml', '-o', 'queued', '--redis', redis.url], { cwd }));
  for (const table of TABLES) expect(read(`queued/${table}`), table).toBe(read(`cores/${table}`));
});

test.each([
  ['person: Eddy,', 'person: Edy,', /study.yaml:7: nobody is called "Edy".*Did you mean/],
  ['need: fullness', 'need: fulness', /study.yaml:7: .*Did you mean "fullness"/],
  ['at: "12:00"', 'at: day 2 12:00', /study.yaml:7: .*outside the run.*change "days"/],
  ['traits: [shy]', 'trates: [shy]', /study.yaml:10: .*Did you mean "traits"/],
  ['kind: rumour', 'kind: gossip', /study.yaml:11: .*rumour/],
  ['scale: [0, 10]', 'scale: [3, 3]', /study.yaml:14: .*two different whole numbers/],
  ['seeds: 3', 'measures: [frends]', /study.yaml:2: .*Did you mean "friends"/],
])('a study with %s written as %s is refused with its line and a fix', (right, wrong, message) => {
  expect(() => readSweepFile(studyIn(STUDY.replace(right, wrong)).path)).toThrow(message);
});

test.each(readdirSync(join(root, 'studies')))('%s fits the town that it is written for', (name) => {
  const { grid, cautions } = readSweepFile(join(root, 'studies', name));
  expect([grid.worlds[0].design.arms.map((arm) => arm.name), cautions]).toEqual([['outgoing', 'shy'], []]);
});

test('ask on a model keeps to its budget, pays for no answer twice, and leaves the run alone', {
  timeout: 120_000,
}, async () => {
  let requests = 0;
  const { url, close } = await startStandIn({ intercept: () => void requests++ });
  onTestFinished(close);
  const { cwd, read } = studyIn(
    '- {id: a, text: "How hungry are you?", scale: [1, 5]}\n- {id: b, text: "Tea?", yes_no: true}',
  );
  await succeeds(command(['run', '--world', 'lin-family', '--no-state-files', '-o', 'out'], { cwd }));
  const journal = read('out/run.jsonl');
  const ask = ['ask', '--folder', 'out', '--questions', 'study.yaml', '--at', '2023-01-03 11:45'];
  const model = ['--json', '-l', 'custom', '--base-url', url, '-lmn', 'small', '--concurrency', '1'];

  const free = await command([...ask, '--person', 'eddy'], { cwd });
  const paused = await command([...ask, ...model, '--max-requests', '3'], { cwd });
  expect(free.stdout).toMatch(/^person,question,answer,reason\nEddy Lin,a,[1-5],.+\nEddy Lin,b,,.+\n$/);
  expect([paused.status, requests, paused.stderr]).toEqual([1, 3, expect.stringContaining('Estimate: 4 requests')]);
  const { status, stdout, stderr } = await cli([...ask, ...model], { cwd });
  expect(stderr).toContain('Asked at 2023-01-03 11:45.');
  const answers = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect([status, requests, answers.length]).toEqual([0, 4, 4]);
  expect(Object.keys(answers[0])).toEqual(['person', 'question', 'answer', 'reason']);
  expect([readdirSync(join(cwd, 'out')), read('out/run.jsonl')]).toEqual([['run.jsonl'], journal]);
});

test('a study on a model that its budget stops goes on, and buys no answer twice', { timeout: 120_000 }, async () => {
  let requests = 0;
  const { url, close } = await startStandIn({ intercept: () => void requests++ });
  onTestFinished(close);
  const { cwd, read } = studyIn(`worlds: lin-family
models: {name: small, base_url: "${url}"}
questionnaires: {at: "06:00", people: Eddy, questions: [{id: tea, text: "Tea?", yes_no: true}]}
people: Eddy`);
  const sweep = ['sweep', 'study.yaml', '-o', 'out'];
  expect([(await command([...sweep, '--max-requests', '20'], { cwd })).status, requests]).toEqual([1, 20]);
  await succeeds(cli(sweep, { cwd }));
  expect(JSON.parse(read('out/results.json')).spend.requests).toBe(requests);
  const ofTea = rowsOf(read('out/effects.csv')).filter(({ measure }) => measure === 'answer_tea');
  expect(ofTea.map(({ person, when }) => [person, when])).toEqual([['Eddy Lin', '2023-01-03 06:00']]);
});
