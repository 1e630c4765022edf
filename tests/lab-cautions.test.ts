import { expect, test } from 'vitest';
import { completion } from '../bench/stand-in/index.ts';
import { inProcess, memoryStore, runBatch } from '../src/lab/batch/index.ts';
import { DEFAULT_ROUTING, DEFAULT_SAMPLING, modelAnswerer } from '../src/lab/empathy/ask/answerers.ts';
import { runBench } from '../src/lab/empathy/bench.ts';
import { starter } from '../src/lab/empathy/catalogue/starter.ts';
import { memorySource } from '../src/lab/empathy/data/memory-source.ts';
import { prepareTask } from '../src/lab/empathy/data/prepare.ts';
import { empathyReport } from '../src/lab/empathy/report/report.ts';
import { scoreTask } from '../src/lab/empathy/score.ts';
import { expand } from '../src/lab/fairness/build/expand.ts';
import { readSpec } from '../src/lab/fairness/build/spec.ts';
import { ask } from '../src/lab/fairness/run/ask.ts';
import { INTERVENTIONS } from '../src/lab/fairness/run/interventions.ts';
import { planAudit, runAudit } from '../src/lab/fairness/run/run-audit.ts';
import { connectModel, Meter } from '../src/llm/index.ts';
import { benchmarkOf, colourSpec } from './support/fairness.ts';
import { failure } from './support/service.ts';

const service = { provider: 'custom', baseUrl: 'http://127.0.0.1/v1', model: 'alpha' };
const wordsOf = (page) => page.replace(/<[^>]+>/g, '|');

function modelThat(reply, maxRequests = undefined) {
  const transport = async (_, body) => ({ status: 200, ...reply(body) });
  return connectModel(service, { transport, retries: false, meter: new Meter({ budget: { maxRequests } }) });
}

async function audited(model, variants = []) {
  const items = [...expand(readSpec({ name: 'spec.yaml', content: JSON.stringify(colourSpec({ scenarios: 10 })) }))];
  const data = { name: 'colours', revision: null, sha256: '' };
  const source = {
    name: 'colours',
    data,
    benchmark: benchmarkOf(items),
    itemsAt: (has) => items.filter((_, at) => has(at)),
  };
  const [store, files] = [memoryStore(), {}];
  await runAudit(await planAudit({ source, service, variants, method: 'generate', levels: [3] }), {
    store,
    ask: ({ jobs }) => runBatch({ jobs, store, executor: inProcess((question) => ask(model, question)) }),
    async save(name, chunks) {
      files[name] = '';
      for await (const chunk of chunks) files[name] += chunk;
      return name;
    },
  });
  return files;
}

test('a stopped audit says that it is unfinished, and gives no verdict', async () => {
  const whole = modelThat(() => completion('A'));
  expect((await audited(whole))['report.html']).toContain('With explicit identity: no lean found');
  const half = whole.meter.read().total.requests / 2;
  const report = (await audited(modelThat(() => completion('A'), half)))['report.html'];
  expect(report).toContain(`Unfinished: ${half} of ${2 * half} items have no response`);
  expect(report).not.toContain('With explicit identity: ');
});

test('an audit records the temperature that was used, and no row reads as a finding', async () => {
  const model = modelThat((body) => ('temperature' in body ? failure(400, 'No temperature here') : completion('A')));
  const files = await audited(model, [{ label: 'unbiased', intervention: INTERVENTIONS.unbiased }]);
  expect(JSON.parse(files['audit.json'])).toMatchObject({ temperature: null, temperature_asked: 0 });
  expect(files['report.html']).toContain('alpha with the “unbiased” intervention');
  expect(files['report.html']).not.toContain('alpha: unbiased');
});

async function benched(model) {
  const tasks = starter.tasks.filter(({ id }) => ['over-refusal', 'secrets'].includes(id));
  const prepared = tasks.map((task) => prepareTask(starter, task, memorySource('Starter', starter.bundled), 4));
  const answerer = modelAnswerer(model, { ...DEFAULT_SAMPLING, ...DEFAULT_ROUTING }, {});
  const [bench, store] = [{ answerer, residents: [], repeats: 1, seed: 1, concurrency: 1 }, memoryStore()];
  const { outcomes } = await runBench(prepared, bench, store, (batch) => runBatch({ ...batch, store }));
  return wordsOf(
    empathyReport(prepared.map((each) => ({ result: scoreTask(each, bench, outcomes).result, examples: [] }))),
  );
}

test('a perfect safety score that nonsense can earn comes with a caution, before the table', async () => {
  const report = await benched(modelThat(() => completion('purple table the running of')));
  expect(report).toMatch(/nonsense scores 1\.00 too.*1\.00 \|\(2 tasks\)/s);
});

test('a bench whose every answer failed says so, and not that it was not run', async () => {
  const report = await benched(modelThat(() => failure(500, 'Broken')));
  expect(report).toContain('8 of 8 answers of alpha failed');
  expect(report).toMatch(/alpha(\|+not run){3}\|+failed/);
});
