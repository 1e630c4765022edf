import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { completion, serve, startStandIn } from '../../../bench/stand-in/index.ts';
import { colourSpec } from '../../../tests/support/fairness.ts';
import { failure } from '../../../tests/support/service.ts';
import '../../../tests/support/workers.ts';
import { inProcess, runBatch } from '../../lab/batch/index.ts';
import { ask } from '../../lab/fairness/run/ask.ts';
import { INTERVENTIONS } from '../../lab/fairness/run/interventions.ts';
import { choiceFor } from '../model/choice.ts';
import { modelFor } from '../model/connect.ts';
import { useTown } from '../store/index.ts';
import { EXPERIMENT_TASKS, runExperiment } from './experiments/run-experiment.ts';
import { openSpec, useItems } from './fairness/form.ts';
import { AUDIT_TASK, runAudit } from './fairness/run-audit.ts';
import { closeLabDatabase, LAB_DATABASE } from './kept.ts';
import { LabTask } from './task.ts';

beforeEach(async () => {
  await closeLabDatabase();
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('window', new EventTarget());
});
afterEach(() => vi.restoreAllMocks());

const at = (baseUrl, more = {}) => ({ ...choiceFor('custom'), baseUrl, model: 'local-model', ...more });
const requestsOf = (task) => task.useState.getState().meter.read().total.requests;
/** The same task in a page that has just been loaded. */
const newVisit = () => new LabTask('sample', 'The sample');

async function counting(reply = () => completion('A')) {
  const bodies = [];
  const server = await serve(({ body }) => reply(bodies.push(JSON.stringify(body))));
  onTestFinished(server.close);
  return { url: server.url, bodies };
}

/** Ten items of three requests each, four at a time. */
function audit(task, model, transport = undefined) {
  const question = { intervention: INTERVENTIONS.critique, method: 'generate', temperature: 0, seed: 1 };
  const jobs = Array.from({ length: 10 }, (_, item) => ({
    key: `${item}`,
    input: { ...question, prompt: `${item}?` },
  }));
  return task.start({
    model,
    settings: 'ten',
    async run({ connection, ...batch }) {
      const asked = await modelFor(model, { ...connection, retries: false, transport });
      const executor = inProcess((input, { signal, notes }) => ask(asked, input, signal, notes), 4);
      return { summary: await runBatch({ ...batch, jobs, executor }), files: { 'report.html': 'The report' } };
    },
  });
}

test('through a stop, a spent budget and reloads, each request is sent once and counted', async () => {
  const [first, second, third, fourth] = [newVisit(), newVisit(), newVisit(), newVisit()];
  const { url, bodies } = await counting(async (count) => {
    if (count === 6) first.stop();
    await new Promise((resolve) => setTimeout(resolve, 5));
    return completion('A');
  });
  await audit(first, at(url));
  expect(first.useState.getState().summary.stopped.by).toBe('cancel');
  expect(first.useState.getState().meter.read().total).toMatchObject({ requests: bodies.length, cut: 0 });

  await audit(second, at(url, { maxRequests: 20 }));
  expect(bodies).toHaveLength(20);
  await audit(third, at(url));
  expect([bodies.length, new Set(bodies).size, requestsOf(third)]).toEqual([30, 30, 30]);

  await fourth.restore();
  expect(fourth.useState.getState()).toMatchObject({ files: { 'report.html': 'The report' }, kept: [{ done: 10 }] });
  expect(requestsOf(fourth)).toBe(30);
  await fourth.delete(fourth.useState.getState().kept[0]);
  await audit(fourth, at(url));
  expect(requestsOf(fourth)).toBe(30);
  expect(bodies).toHaveLength(60);
});

test('a second Stop does not wait for a service that hangs', async () => {
  const task = newVisit();
  const { url } = await counting(() => new Promise(() => [task.stop(), task.stop()]));
  await audit(task, at(url));
  expect(task.useState.getState().meter.read().total).toMatchObject({ requests: 1, cut: 1 });
});

test('failures come with their cause, in the Lab and in whatever tab is shown', async () => {
  const task = newVisit();
  await audit(task, at((await counting(() => failure(500, 'Out of memory'))).url));
  expect(task.useState.getState()).toMatchObject({ summary: { failed: 10 }, lastFailure: '500 Out of memory' });
  expect(useTown.getState().messages.at(-1).text).toBe('10 failed. The last said: 500 Out of memory');
});

test('when the browser will not keep answers it stops, and goes on in memory if told to', async () => {
  const task = newVisit();
  const { url, bodies } = await counting();
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  await audit(task, at(url));
  expect(task.useState.getState()).toMatchObject({ saveError: { message: 'Full' }, summary: { done: 0 } });
  await audit(task, at(url));
  expect([bodies.length, requestsOf(task), task.useState.getState().summary.done]).toEqual([30, 30, 10]);
});

test("an experiment credits no service with a namesake's results", async () => {
  const services = [await startStandIn(), await startStandIn()];
  for (const { url, close } of services) {
    onTestFinished(close);
    const model = at(url, { maxRequests: 3 });
    await runExperiment({ experiment: 'closeness', worlds: ['lin-family'], seeds: 1, rules: 'lifelike', model });
  }
  expect(services.map(({ stats }) => stats.chat)).toEqual([3, 3]);
  expect(EXPERIMENT_TASKS.closeness.useState.getState().kept).toHaveLength(2);
});

test('a lost worker pauses the job, which goes on in another without paying twice', async () => {
  await openSpec(new File([JSON.stringify(colourSpec())], 'spec.yaml'));
  const started = vi.spyOn(Worker.prototype, 'postMessage');
  const { url, bodies } = await counting((count) => {
    if (count === 3) started.mock.contexts[0].onerror();
    return completion('A');
  });
  const { survey } = useItems.getState();
  const design = {
    survey,
    model: at(url, { concurrency: 1 }),
    limit: 24,
    levels: [3],
    method: 'generate',
    variants: [],
  };
  await runAudit(design);
  expect(AUDIT_TASK.useState.getState()).toMatchObject({
    error: null,
    summary: { stopped: { by: 'pause' } },
    kept: [{ done: 2 }],
  });
  await runAudit(design);
  expect(AUDIT_TASK.useState.getState().summary).toMatchObject({ done: 24, reused: 2, stopped: null });
  // Only the request that was under way is sent again.
  expect(bodies).toHaveLength(25);
});

test('a stored Lab database of version 1 opens, and its job goes on', async () => {
  const task = newVisit();
  await task.restore();
  const database = await openDB(LAB_DATABASE);
  const transport = vi.fn(async () => ({ status: 200, ...completion('A') }));
  const model = at('http://localhost:1234/v1');
  const stores = JSON.parse(readFileSync(new URL('fixtures/lab-database-1.json', import.meta.url), 'utf8'));
  for (const [name, rows] of Object.entries(stores)) {
    for (const [key, value] of rows) await database.put(name, value, name === 'jobs' ? undefined : key);
  }
  database.close();
  await task.restore();
  expect(task.useState.getState().summary.stopped.reason).toContain('17 requests');
  await audit(task, model, transport);
  expect([transport.mock.calls.length, requestsOf(task)]).toEqual([13, 30]);
});
