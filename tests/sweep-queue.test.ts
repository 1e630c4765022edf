import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { startStandIn } from '../bench/stand-in/index.ts';
import { cli, startCli, tempFolder } from './support/cli.ts';
import { hasRedis, type RedisServer, startRedis } from './support/redis.ts';
import { smallSweep, succeeds } from './support/sweep.ts';

if (!hasRedis) console.warn('The queue tests are skipped: install redis-server to run them.');

const until = (condition) => vi.waitUntil(condition, { timeout: 100_000, interval: 20 });

describe.skipIf(!hasRedis)('with a real Redis and real workers', { timeout: 300_000 }, () => {
  let redis: RedisServer;
  let cleanUps = [];
  beforeEach(async () => {
    redis = await startRedis();
    cleanUps = [redis.stop];
  });
  afterEach(() => Promise.all(cleanUps.map((cleanUp) => cleanUp())));

  function watched(process) {
    cleanUps.push(() => process.child.kill('SIGKILL'));
    return process;
  }

  /** Each in an empty folder of its own. */
  async function startWorkers(count, flags = [], env = {}) {
    const start = () => watched(startCli(['worker', '--redis', redis.url, ...flags], { cwd: tempFolder(), env }));
    const workers = Array.from({ length: count }, start);
    await until(() => workers.every(({ output }) => output.stderr.includes('is ready')));
    return workers;
  }

  /** While `hold` is a promise, no request is answered. */
  async function standIn() {
    const service = { requests: [], hold: undefined };
    const { url, close } = await startStandIn({
      async intercept({ body, headers }) {
        service.requests.push({ text: JSON.stringify(body), key: headers.authorization, at: performance.now() });
        await service.hold;
      },
    });
    cleanUps.push(close);
    return Object.assign(service, { url });
  }

  test('60 jobs give the same results.csv here and on three workers, with one killed and Redis wiped midway', async () => {
    const service = await standIn();
    const sweep = smallSweep({
      models: { name: 'small', base_url: service.url },
      conditions: ['control', 'closeness_5'],
      seeds: 30,
    });
    const [local, workers] = await Promise.all([sweep.runHere('local'), startWorkers(3)]);
    expect(local.status).toBe(0);
    const needed = service.requests.splice(0).length;

    const queued = watched(sweep.start('queued', ['--redis', redis.url]));
    /** Answers are held back while it happens, so the workers are in the middle of their jobs. */
    async function midJob(done, act) {
      await until(() => sweep.outcomes('queued').length >= done);
      let release = () => {};
      service.hold = new Promise((resolve) => {
        release = resolve;
      });
      const before = service.requests.length;
      await until(() => service.requests.length > before);
      await act();
      release();
    }
    await midJob(10, redis.restart);
    await midJob(30, () => workers[0].child.kill('SIGKILL'));

    await succeeds(queued.done);
    expect(sweep.read('queued/results.csv')).toBe(sweep.read('local/results.csv'));
    expect(sweep.rows('queued').filter((row) => row.status === 'done')).toHaveLength(60);
    const keys = sweep.outcomes('queued').map(({ key }) => key);
    expect([keys.length, new Set(keys).size]).toEqual([60, 60]);
    // At worst, the jobs that were under way at the two mishaps are paid for again.
    expect(service.requests.length).toBeLessThan(needed * 1.25);
  });

  test('workers share one budget and one rate limit, keep their keys, and a paused sweep goes on anywhere', async () => {
    const [trusted, stranger] = await Promise.all([standIn(), standIn()]);
    const models = [
      { name: 'ours', provider: 'openai', base_url: trusted.url, price: { input: 1, output: 1 } },
      { name: 'theirs', provider: 'openai', base_url: stranger.url, price: { input: 1, output: 1 } },
    ];
    const sweep = smallSweep({ models, seeds: 2, conditions: 'social' });
    await startWorkers(2, ['--jobs', '2', '--trust', trusted.url], { OPENAI_API_KEY: 'sk-of-the-workers' });

    const began = performance.now();
    const paused = await watched(sweep.start('out', ['--redis', redis.url, '--max-requests', '16', '--rpm', '300']))
      .done;
    expect(paused).toMatchObject({ status: 1, stderr: expect.stringContaining('budget of 16 requests is spent') });
    expect(trusted.requests.length + stranger.requests.length).toBe(16);
    const { requests, account } = JSON.parse(sweep.read('out/spent.json'));
    expect([requests, new Set(account.map(({ baseUrl }) => baseUrl))]).toEqual([
      16,
      new Set([trusted.url, stranger.url]),
    ]);
    expect(new Set(trusted.requests.map(({ key }) => key))).toEqual(new Set(['Bearer sk-of-the-workers']));
    expect(JSON.stringify(stranger.requests)).not.toContain('sk-of-the-workers');
    // A slow machine can only make requests later, so this cannot fail by chance.
    for (const { requests } of [trusted, stranger]) {
      for (const [index, { at }] of requests.entries()) expect(at - began).toBeGreaterThan(index * 200);
    }

    const maxCost = (JSON.parse(sweep.read('out/spent.json')).cost + 0.002).toFixed(3);
    const dear = await watched(sweep.start('out', ['--redis', redis.url, '--max-cost', maxCost])).done;
    expect(dear.stderr).toContain(`budget of $${Number(maxCost)} is spent`);

    await succeeds(sweep.runHere('out'));
    const texts = [...trusted.requests, ...stranger.requests].map(({ text }) => text);
    expect(new Set(texts).size).toBe(texts.length);
  });

  test('a Redis that is not there is named, without its password', async () => {
    await redis.stop();
    const { status, stderr } = await cli(['worker', '--redis', redis.url.replace('//', '//:hunter2@')]);
    expect([status, stderr.includes('cannot be used (ECONNREFUSED)'), stderr.includes('hunter2')]).toEqual([
      2,
      true,
      false,
    ]);
  });
});
