import { appendFileSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startStandIn } from '../../../bench/stand-in/index.ts';
import { cli, startCli, tempFolder } from '../../../tests/support/cli.ts';
import { command } from '../../../tests/support/in-process.ts';
import { chance } from '../../base/chance.ts';

const KEY = 'sk-never-to-be-written-down';
const env = { OPENAI_API_KEY: KEY };
const newFolder = () => join(tempFolder(), 'deep', 'out');
const journalOf = (folder) => readFileSync(join(folder, 'run.jsonl'), 'utf8');
const stateFiles = (folder) =>
  Object.fromEntries(
    readdirSync(folder)
      .filter((name) => name.startsWith('state_'))
      .map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );

async function service(options = {}) {
  const standIn = await startStandIn(options);
  onTestFinished(() => standIn.close());
  return { ...standIn, flags: ['-l', 'openai', '--base-url', standIn.url, '-lmn', 'stand-in'] };
}

const runBy =
  (start) =>
  async (...args) => {
    const folder = newFolder();
    return { folder, ...(await start(['run', '-o', folder, ...args], { env })) };
  };
const [run, runHere] = [runBy(cli), runBy(command)];

describe('on the built-in mind', () => {
  test.each(['big-bang', 'friends', 'lin-family'])(
    'a day of %s is the same for one seed, and differs for another',
    async (world) => {
      const first = await run('--world', world, '--seed', '5');
      const again = await runHere('--world', world, '--seed', '5');
      const other = await runHere('--world', world, '--seed', '6');
      expect(other.status).toBe(0);
      expect(first.status).toBe(0);
      expect(first.stderr).toMatch(/built-in.*not a model/i);
      const names = Object.keys(stateFiles(first.folder));
      expect([names.length, names[0], names.at(-1)]).toEqual([
        72,
        'state_2023-01-03_06h00.json',
        'state_2023-01-03_23h45.json',
      ]);
      expect(stateFiles(again.folder)).toEqual(stateFiles(first.folder));
      expect(stateFiles(other.folder)).not.toEqual(stateFiles(first.folder));
    },
  );

  test('another run is replaced only with --overwrite, which leaves other files alone', async () => {
    const { folder } = await runHere('--world', 'lin-family', '-s', '2024-2-29');
    writeFileSync(join(folder, 'notes.txt'), 'mine');
    const before = journalOf(folder);
    expect(await command(['run', '-o', folder, '--world', 'friends'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--overwrite'),
    });
    expect((await command(['run', '-o', folder, '--world', 'nowhere', '--overwrite'])).status).toBe(2);
    expect(journalOf(folder)).toBe(before);
    expect((await command(['run', '-o', folder, '--world', 'friends', '--overwrite', '--no-state-files'])).status).toBe(
      0,
    );
    expect(readdirSync(folder)).toEqual(['notes.txt', 'run.jsonl']);
  });

  test('--resume mends a torn journal, restores missing state files, and can add a day', async () => {
    const [whole, half] = [
      await runHere('--world', 'friends', '-e', '2023-01-04'),
      await runHere('--world', 'friends'),
    ];
    appendFileSync(join(half.folder, 'run.jsonl'), '{"type":"frame","ti');
    rmSync(join(half.folder, 'state_2023-01-03_12h00.json'));
    expect(await command(['run', '--resume', '-o', half.folder, '--seed', '9'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--seed'),
    });
    expect((await cli(['run', '--resume', '-o', half.folder, '-e', '2023-01-04'])).status).toBe(0);
    expect(stateFiles(half.folder)).toEqual(stateFiles(whole.folder));
    expect(() => journalOf(half.folder).trimEnd().split('\n').map(JSON.parse)).not.toThrow();
  });

  test.each([
    [['--world', 'friends', '-s', '2023-02-30'], 'real date'],
    [['--world', 'friends', '-e', '2022-01-01'], 'before the first day'],
    [['--world', 'friends', '-c', 'grumpy'], 'grumpy'],
    [['-m', 'missing.yaml', '-a', 'nobody.json'], 'missing.yaml'],
    [['--resume'], 'no run here'],
  ])('%j is refused with status 2, no stack trace and no folder', async (args, mention) => {
    const { status, stderr, folder } = await runHere(...args);
    expect(status).toBe(2);
    expect(stderr).toContain(mention);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(existsSync(folder)).toBe(false);
  });
});

describe('on a model', () => {
  test.each(['big-bang', 'friends', 'lin-family'])(
    'a day of %s completes, and the key is written nowhere',
    async (world) => {
      const { flags, stats } = await service();
      const { status, stdout, stderr, folder } = await run('--world', world, ...flags);
      expect(status).toBe(0);
      expect(Object.keys(stateFiles(folder))).toHaveLength(72);
      expect(stdout).toContain(`${stats.chat} requests`);
      expect(stdout + stderr + journalOf(folder)).not.toContain(KEY);
    },
  );

  test('--model-for gives the model some people, whom a resumed run keeps', async () => {
    const { flags } = await service();
    const { stderr, folder } = await runHere(
      '--world',
      'big-bang',
      '--model-for',
      'penny',
      '--no-state-files',
      ...flags,
    );
    expect(stderr).toContain('for Penny; built-in rules for the rest');
    expect((await cli(['run', '--resume', '-o', folder, '-e', '2023-01-04', '--no-state-files'], { env })).status).toBe(
      0,
    );
    const answered = journalOf(folder).match(/(?<="person":")[^"]+(?=","question")/g);
    expect(new Set(answered)).toEqual(new Set(['Penny']));
    expect((await runHere('--world', 'big-bang', '--model-for', 'Peny', ...flags)).stderr).toContain(
      'Did you mean "Penny"',
    );
  });

  test('killed ten times and resumed, a run ends as an unbroken one does, and no journalled answer is bought again', async () => {
    const clean = await service();
    const whole = await runHere('--world', 'big-bang', ...clean.flags);
    const folder = newFolder();
    let current = null;
    let requestsLeft = 0;
    const { flags } = await service({
      intercept: () => {
        if (--requestsLeft === 0) current.child.kill('SIGKILL');
      },
    });
    for (let kill = 0; kill < 10; kill++) {
      requestsLeft = 1 + Math.floor((chance('kill', kill) * clean.stats.chat) / 12);
      current = startCli(['run', '-o', folder, ...(kill === 0 ? ['--world', 'big-bang', ...flags] : ['--resume'])], {
        env,
      });
      expect((await current.done).status).toBeNull();
    }
    expect((await cli(['run', '--resume', '-o', folder], { env })).status).toBe(0);
    expect(stateFiles(folder)).toEqual(stateFiles(whole.folder));
    const keys = journalOf(folder).match(/"type":"answer","key":"\w+"/g);
    expect(new Set(keys).size).toBe(keys.length);
    expect(readdirSync(folder).filter((name) => name.startsWith('.'))).toEqual([]);
  });

  test('a full disk pauses the run wherever it strikes, and --resume ends as an unbroken run does', async () => {
    const { flags } = await service();
    const start = ['--world', 'lin-family', ...flags];
    const whole = await runHere(...start);
    const folder = newFolder();
    const preload = `--import ${new URL('../../../tests/support/full-disk.js', import.meta.url)}`;
    // In the header, among the first answers, and later in the day.
    for (const free of [100, 30_000, 150_000]) {
      const disk = { ...env, NODE_OPTIONS: preload, DISK_FOLDER: folder, DISK_BYTES: String(free) };
      const stopped = await cli(['run', '--resume', '-o', folder, ...start], { env: disk });
      expect(stopped).toMatchObject({ status: 1, stderr: expect.stringContaining('The disk is full.') });
    }
    expect((await cli(['run', '--resume', '-o', folder], { env })).status).toBe(0);
    expect(stateFiles(folder)).toEqual(stateFiles(whole.folder));
    expect(readdirSync(folder).filter((name) => name.startsWith('.'))).toEqual([]);
  });

  test('a second writer is refused, Ctrl-C and a budget pause, and --resume finishes', async () => {
    const folder = newFolder();
    let isStuck = true;
    let asked = () => {};
    const firstRequest = new Promise((resolve) => {
      asked = resolve;
    });
    let received = 0;
    const { flags } = await service({
      intercept: () => {
        received++;
        asked();
        return isStuck ? new Promise(() => {}) : undefined;
      },
    });
    const first = startCli(['run', '-o', folder, '--world', 'lin-family', '--concurrency', '1', ...flags], { env });
    await firstRequest;
    const resume = (...more) => cli(['run', '--resume', '-o', folder, ...more], { env });
    expect(await resume()).toMatchObject({ status: 2, stderr: expect.stringContaining('another process') });
    first.child.kill('SIGINT');
    expect(await first.done).toMatchObject({ status: 1, stderr: expect.stringContaining('--resume') });
    isStuck = false;
    const cut = received;
    expect(await resume('--max-requests', '12')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('budget'),
    });
    // Requests that Ctrl-C cut off count against the budget, and are in the account.
    expect(received).toBe(12);
    const finished = await resume();
    expect([finished.status, finished.stdout]).toEqual([
      0,
      expect.stringContaining(`${received} requests (${cut} cut off)`),
    ]);
    expect(Object.keys(stateFiles(folder))).toHaveLength(72);
  });
});
