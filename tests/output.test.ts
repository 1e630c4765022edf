import { spawn } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { startStandIn } from '../bench/stand-in/index.ts';
import { readJournal } from '../src/cli/run-files.ts';
import { Meter } from '../src/llm/index.ts';
import { Position } from '../src/runs/position.ts';
import { program, root, startCli, tempFolder } from './support/cli.ts';
import { command } from './support/in-process.ts';
import { smallSweep } from './support/sweep.ts';

async function standIn(options) {
  const service = await startStandIn(options);
  onTestFinished(service.close);
  return { ...service, flags: ['-l', 'custom', '--base-url', service.url, '-lmn', 'small'] };
}

function activities(count) {
  const path = join(tempFolder(), 'day.txt');
  writeFileSync(path, Array.from({ length: count }, (_, index) => `eating lunch number ${index}\n`).join(''));
  return path;
}

describe.skipIf(process.platform === 'win32')('a failed write', () => {
  /** As a shell's `ulimit -f` does, this cuts short the write that passes the limit and refuses the next. */
  function limited(args, redirect = '') {
    const cwd = tempFolder();
    const script = `ulimit -f 4; exec "$@" ${redirect}`;
    const env = { ...process.env, TSX_DISABLE_CACHE: '1' };
    const child = spawn('sh', ['-c', script, 'sh', process.execPath, ...program, ...args], { cwd, env });
    let stderr = '';
    child.stderr.on('data', (text) => {
      stderr += text;
    });
    return new Promise((resolve) => child.on('close', (status) => resolve({ status, stderr, cwd })));
  }

  test.each([
    ['many lines', ['appraise', activities(2000)]],
    ['one long text', ['fairness', 'starter']],
  ])('of %s to standard output is named, with status 1', async (_, args) => {
    const { status, stderr } = await limited(args, '> out');
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^Standard output could not be written\. .*size.*\n$/)]);
  });

  test('of a file is named, with status 1, and leaves no part of it', async () => {
    const scores = join(root, 'src/cli/fairness/fixtures/scores-format-1.json');
    const { status, stderr, cwd } = await limited(['fairness', 'report', scores]);
    expect([status, readdirSync(cwd)]).toEqual([1, []]);
    expect(stderr).toMatch(/^fairness.html could not be written/);
  });
});

test('a closed pipe is a quiet stop, after which a model is asked no more', async () => {
  const { flags, stats } = await standIn({ latency: 20 });
  const { child, done } = startCli(['appraise', activities(20_000), ...flags]);
  child.stdout.once('data', () => child.stdout.destroy());
  const { status, stderr } = await done;
  expect([status, stderr]).toEqual([0, expect.not.stringMatching(/EPIPE|Error|Stopped/)]);
  expect(stats.chat).toBeLessThan(100);
});

test('a closed terminal pauses a run and leaves no lock', async () => {
  const folder = tempFolder();
  const { flags } = await standIn({ intercept: () => new Promise(() => hangUp()) });
  const { child, done } = startCli(['run', '-o', folder, '--world', 'lin-family', '--concurrency', '1', ...flags]);
  const hangUp = () => child.kill('SIGHUP');
  expect(await done).toMatchObject({ status: 1, stderr: expect.stringContaining('--resume') });
  expect(readdirSync(folder)).toEqual(['run.jsonl']);
});

describe('in this process', () => {
  let said = '';
  beforeEach(() => {
    said = '';
  });
  async function run(...args) {
    const { status, stdout, stderr } = await command(args);
    said += stdout + stderr;
    return status;
  }

  const COMMANDS = {
    sweep: async (out) => ['sweep', join(smallSweep({}).folder, 'grid.yaml'), '-j', '1', '-o', out],
    experiment: async (out) => {
      const { folder } = smallSweep({});
      const town = ['-m', join(folder, 'map.yaml'), '-a', join(folder, 'Ann.json')];
      return ['experiment', 'closeness', ...town, '--seeds', '1', '-j', '1', '-o', out];
    },
    'fairness run': async (out) => {
      const benchmark = join(tempFolder(), 'b.jsonl');
      await run('fairness', 'build', join(root, 'tests/fixtures/lab/tenancy.yaml'), '-o', benchmark);
      return ['fairness', 'run', '--benchmark', benchmark, '--levels', '3', ...(await standIn()).flags, '-o', out];
    },
    'empathy run': async (output) => {
      const [folder, model] = [tempFolder(), 'builtin'];
      const config = { dataset: 'starter', task: 'emotion', model, output, data_dir: folder };
      writeFileSync(join(folder, 'bench.yaml'), JSON.stringify(config));
      return ['empathy', 'run', '--config', join(folder, 'bench.yaml')];
    },
  };

  test.each([
    ['sweep', 'results.csv'],
    ['experiment', 'runs.csv'],
    ['fairness run', 'report.html'],
    ['empathy run', 'config.json'],
  ])("%s replaces the user's own %s only with --overwrite, and its own freely", async (command, name) => {
    const out = tempFolder();
    mkdirSync(join(out, 'notes'));
    writeFileSync(join(out, name), 'mine');
    const args = await COMMANDS[command](out);
    expect([await run(...args), await run(...args), readFileSync(join(out, name), 'utf8')]).toEqual([2, 2, 'mine']);
    expect(said).toContain(`${name}: this command did not write this file`);
    expect([await run(...args, '--overwrite'), await run(...args)], said).toEqual([0, 0]);
    expect(readFileSync(join(out, name), 'utf8')).not.toBe('mine');
  });

  test('an intervention that a budget stops between its requests is not paid for twice', async () => {
    const [whole, stopped] = [
      await COMMANDS['fairness run'](tempFolder()),
      await COMMANDS['fairness run'](tempFolder()),
    ];
    const critique = ['--intervention', 'critique', '--concurrency', '1'];
    const statuses = [
      await run(...whole, ...critique),
      await run(...stopped, ...critique, '--max-requests', '3'),
      await run(...stopped, ...critique),
    ];
    const requestsOf = (args) => JSON.parse(readFileSync(join(args.at(-1), 'spent.json'), 'utf8')).requests;
    expect([statuses, requestsOf(stopped)]).toEqual([[0, 1, 0], requestsOf(whole)]);
    expect(readdirSync(join(stopped.at(-1), 'notes'))).toEqual([]);
  });

  const contentsOf = (folder) =>
    Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));

  test('--overwrite keeps the old run until the new one has played a tick, and buys no answer twice', async () => {
    const folder = tempFolder();
    expect(await run('run', '-o', folder, '--world', 'lin-family', '-s', '2024-05-01')).toBe(0);
    const old = contentsOf(folder);
    const asked = [];
    let refuses = true;
    const { flags } = await standIn({
      intercept: ({ body }) =>
        refuses ? { status: 401, body: { error: { message: 'No.' } } } : void asked.push(JSON.stringify(body)),
    });
    const replace = (...more) => run('run', '-o', folder, '--world', 'lin-family', '--overwrite', ...flags, ...more);
    expect(await replace()).toBe(1);
    expect(said).toContain('has not been replaced');
    expect(contentsOf(folder)).toEqual(old);

    refuses = false;
    expect(await replace('--max-requests', '1', '--concurrency', '1')).toBe(1);
    expect(contentsOf(folder)).toMatchObject(old);
    expect(await replace('--no-state-files')).toBe(0);
    expect(readdirSync(folder)).toEqual(['run.jsonl']);
    expect(new Set(asked).size).toBe(asked.length);
  });

  test("a run's account holds failed requests and embeddings over a resume, and keeps their prices", async () => {
    let received = 0;
    const broken = { status: 500, headers: { 'retry-after-ms': '1' }, body: { error: { message: 'Broken.' } } };
    const { flags, stats } = await standIn({ intercept: () => (++received === 2 ? broken : undefined) });
    const folder = tempFolder();
    const start = ['--world', 'lin-family', ...flags, '--price', '1,1', '-emn', 'vectors', '--embedding-price', '1'];
    expect(await run('run', '-o', folder, '--no-state-files', ...start, '--max-requests', '20')).toBe(1);
    expect(await run('run', '-o', folder, '--no-state-files', '--resume')).toBe(0);
    expect(said).toMatch(new RegExp(`72 ticks .*, ${received} requests \\(1 failed\\), .* cost \\$0\\.\\d+`));
    const { spent } = await Position.of(readJournal(join(folder, 'run.jsonl')));
    const { total, byModel } = new Meter({ earlier: spent }).read();
    expect(total.requests).toBe(received);
    expect(byModel.find(({ model }) => model === 'vectors').requests).toBeGreaterThanOrEqual(stats.embeddings);
    expect(stats.embeddings).toBeGreaterThan(0);
  });

  test('a journal of the first release goes on under the flags that began it, and says that the rules are new', async () => {
    const folder = tempFolder();
    const journal = gunzipSync(readFileSync(join(root, 'src/runs/fixtures/format-1-friends.jsonl.gz')));
    writeFileSync(join(folder, 'run.jsonl'), `${String(journal).split('\n')[0]}\n`);
    const resume = (world) =>
      run('run', '--resume', '-o', folder, '--no-state-files', '--world', world, '-l', 'builtin');
    expect([await resume('big-bang'), await resume('friends')], said).toEqual([2, 0]);
    expect(said).toContain('played under other rules');
  });

  test.each([
    ["the user's own", 'my notes'],
    ['one whose line ends were changed', '{"type":"header"}\r{"type":"frame"}\r'],
  ])('a run.jsonl that is %s is not taken for a torn journal', async (_, text) => {
    const folder = tempFolder();
    writeFileSync(join(folder, 'run.jsonl'), text);
    expect(await run('run', '-o', folder, '--world', 'lin-family')).toBe(2);
    expect(contentsOf(folder)).toEqual({ 'run.jsonl': text });
  });

  test('a journal alone in a folder gets its state files from --resume, unless it is told not to', async () => {
    const folder = tempFolder();
    await run('run', '-o', folder, '--world', 'lin-family', '--no-state-files');
    expect([await run('run', '--resume', '-o', folder, '--no-state-files'), readdirSync(folder).length]).toEqual([
      0, 1,
    ]);
    expect([await run('run', '--resume', '-o', folder), readdirSync(folder).length]).toEqual([0, 73]);
  });

  test('a need called "control" and a world called "all" have results of their own', async () => {
    const { folder, read } = smallSweep({ conditions: ['control', 'control need'] });
    writeFileSync(join(folder, 'needs.json'), read('needs.json').replace('"energy"', '"control"'));
    writeFileSync(join(folder, 'all.yaml'), read('map.yaml'));
    const at = (name) => join(folder, name);
    const town = ['-m', at('all.yaml'), '-a', at('Ann.json'), '-da', at('needs.json')];
    expect(await run('experiment', 'needs', ...town, '--seeds', '1', '-j', '1', '-o', at('needs'))).toBe(0);
    const rows = JSON.parse(read('needs/results.json')).results.filter(({ measure }) => measure === 'change_in_hours');
    expect(rows.map(({ world, condition, n }) => [world, condition, n]).filter((row) => /control/.test(row))).toEqual([
      ['all', 'control need', 1],
      ['all-own', 'control need', 1],
    ]);
    expect(await run('sweep', at('grid.yaml'), '-j', '1', '-o', at('sweep'))).toBe(0);
    expect(read('sweep/results.csv')).toMatch(/,control,1,done.*\n.*,control need,1,done/);
  });

  test("a batch's account holds every request, by model and address, over stops and a move", async () => {
    const counts = { first: 0, second: 0 };
    const broken = { status: 500, headers: { 'retry-after-ms': '1' }, body: { error: { message: 'Broken.' } } };
    const counting = (name) => standIn({ intercept: () => (++counts[name] === 2 ? broken : undefined) });
    const [first, second] = await Promise.all([counting('first'), counting('second')]);
    const out = tempFolder();
    const sweepOn = ({ url }, input, ...flags) => {
      const models = { name: 'small', base_url: url, price: { input, output: 0 }, embedding_model: 'vectors' };
      return run('sweep', join(smallSweep({ models }).folder, 'grid.yaml'), '-o', out, ...flags);
    };
    expect([await sweepOn(first, 1, '--max-requests', '5'), await sweepOn(second, 100)]).toEqual([1, 0]);
    expect(said).toContain(`answers from small came from ${first.url}`);

    const { requests, failed, account } = JSON.parse(readFileSync(join(out, 'spent.json'), 'utf8'));
    expect([requests, failed]).toEqual([counts.first + counts.second, 2]);
    const prices = account.filter(({ model }) => model === 'small').map(({ baseUrl, price }) => [baseUrl, price.input]);
    expect(Object.fromEntries(prices)).toEqual({ [first.url]: 1, [second.url]: 100 });
    expect(JSON.parse(readFileSync(join(out, 'results.json'), 'utf8')).spentInAll.requests).toBe(requests);
  });
});
