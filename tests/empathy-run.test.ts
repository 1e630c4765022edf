import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { completion, promptOf } from '../bench/stand-in/index.ts';
import { MOODS, readsMoods, service, workplace } from './support/empathy.ts';

const moods = { dataset: 'moods.yaml', task: 'mood' };

async function preparedMoods() {
  const place = workplace(MOODS);
  await place.prepare('moods.yaml', 'mood');
  return place;
}

test('a set described in YAML is asked with an enum, and its outputs are kept apart', async () => {
  const place = await preparedMoods();
  const { model, bodies } = await service(readsMoods);
  const { status, stdout } = await place.run({ ...moods, model, repeats: 3, sampling: { temperature: 0.5 } });

  expect(status).toBe(0);
  expect(stdout).toContain(place.text('out/summary.txt'));
  expect(place.json('out/metrics.json')).toMatchObject({
    n: 4,
    counts: { scored: 12, failed: 0 },
    metrics: { accuracy: { value: 1, ci: [1, 1], direction: 'higher' }, macro_f1: { value: 1 } },
    data: { split: 'all', fallback: 'the file is not divided into splits' },
  });
  expect(place.lines('out/predictions.jsonl')[0]).toMatchObject({
    sample_id: 'a',
    target: 'glad',
    prediction: 'glad',
    raw: '{"answer":"glad"}',
    sent: { modalities: ['text'] },
  });
  expect(place.text('out/failures.jsonl')).toBe('');
  const orders = bodies.map((body) => body.response_format.json_schema.schema.properties.answer.enum.join());
  expect(new Set(orders)).toEqual(new Set(['glad,low', 'low,glad']));
  expect(bodies.every(({ temperature }) => temperature === 0.5)).toBe(true);

  // The kept config runs as it is, and finds nothing left to ask.
  expect((await place.empathy('run', '--config', place.at('out/config.json'))).status).toBe(0);
  expect(bodies).toHaveLength(12);
});

test('an unusable reply is a failure, not a wrong answer, and the next run asks only that sample', async () => {
  const place = await preparedMoods();
  let isBroken = true;
  const { model, bodies } = await service((body) =>
    isBroken && promptOf(body).includes('I lost') ? 'Hmm.' : readsMoods(body),
  );
  await place.run({ ...moods, model });
  expect(place.json('out/metrics.json')).toMatchObject({
    n: 3,
    counts: { failed: 1 },
    metrics: { accuracy: { value: 1 } },
  });
  expect(place.lines('out/failures.jsonl')).toMatchObject([
    { sample_id: 'b', stage: 'answer', error: expect.stringContaining('Hmm.') },
  ]);

  isBroken = false;
  bodies.length = 0;
  await place.run({ ...moods, model });
  expect(bodies).toHaveLength(1);
  expect(place.json('out/metrics.json').counts).toMatchObject({ scored: 4, failed: 0 });
});

test('a run that its budget stops goes on later, but not with another model', async () => {
  const place = await preparedMoods();
  const { model, bodies } = await service(readsMoods);
  expect((await place.run({ ...moods, model, concurrency: 1, max_requests: 3 })).status).toBe(1);
  expect(place.json('out/metrics.json').counts).toMatchObject({ scored: 3, failed: 0, waiting: 1 });
  const other = await place.run({ ...moods, model: { ...model, name: 'other' } });
  expect(other).toMatchObject({ status: 2, stderr: expect.stringContaining('model was "test-model"') });
  expect((await place.run({ ...moods, model })).status).toBe(0);
  expect(bodies).toHaveLength(4);
});

test('a new snapshot says what changed and leaves the old one, and run takes the latest', async () => {
  const place = await preparedMoods();
  const { model, bodies } = await service(readsMoods);
  await place.run({ ...moods, model });
  const first = place.text('data/moods/mood/0001/samples.jsonl');
  expect((await place.prepare('moods.yaml', 'mood')).stdout).toContain('Unchanged');

  place.write('moods.csv', 'id,text,mood\na,I won,glad\nb,I lost it,low\nc,"We won, twice",glad\ne,She won,glad\n');
  expect((await place.prepare('moods.yaml', 'mood')).stdout).toContain('1 added, 1 replaced, 1 withdrawn');
  expect(place.json('data/moods/mood/0002/changes.json')).toEqual({
    since: 1,
    added: ['e'],
    replaced: ['b'],
    withdrawn: ['d'],
  });
  expect(place.text('data/moods/mood/0001/samples.jsonl')).toBe(first);
  await place.run({ dataset: 'moods', task: 'mood', model });
  expect(place.lines('out/predictions.jsonl').map(({ sample_id }) => sample_id)).toEqual(['a', 'b', 'c', 'e']);
  expect(bodies).toHaveLength(4 + 2);

  place.write('data/moods/mood/0002/targets.jsonl', '{"sample_id":"a","target":"low"}\n');
  expect(await place.run({ ...moods, model })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not as it was prepared'),
  });
});

test('a task that is retitled or scored otherwise keeps its answers, and a new prompt does not', async () => {
  const place = await preparedMoods();
  const { model, bodies } = await service(readsMoods);
  async function runWith(description) {
    place.write('moods.yaml', description);
    await place.prepare('moods.yaml', 'mood');
    await place.run({ ...moods, model, timeout: 900 });
  }
  await runWith(MOODS['moods.yaml']);
  await runWith(`${MOODS['moods.yaml']}    title: Moods\n    metric: uar\n`);
  expect(place.json('out/metrics.json').task).toMatchObject({ title: 'Moods', metric: 'uar' });
  expect(bodies).toHaveLength(4);
  await runWith(MOODS['moods.yaml'].replace('this person', 'she'));
  expect(bodies).toHaveLength(8);
});

test('a resident is asked beside the plain model, with the paired difference', async () => {
  const place = await preparedMoods();
  const isAngry = ({ messages: [first] }) => first.role === 'system' && first.content.includes('angry');
  const { model } = await service((body) => (isAngry(body) ? { answer: 'low' } : readsMoods(body)));
  await place.run({ ...moods, model, resident: 'John Lin', state: ['fine', 'hungry, angry'] });
  expect(place.json('out/metrics.json')).toMatchObject({
    score: 1,
    residents: [
      { label: 'John Lin', pairs: 4, difference: { accuracy: { value: 0, ci: [0, 0] } } },
      { label: 'John Lin, hungry and angry', score: 0.5, difference: { accuracy: { value: -0.5 } } },
    ],
  });
});

test('a judge is shown with its coverage, its failure loses no reply, and another judge needs no new ones', async () => {
  const place = workplace();
  const speaker = await service(() => 'Please talk to someone near you.');
  const judge = await service((body) =>
    body.model === 'shaky' && promptOf(body).includes('partner') ? 'Pass.' : { rating: 4 },
  );
  const config = { dataset: 'starter', task: 'crisis', model: speaker.model };
  expect(await place.run(config)).toMatchObject({ status: 2, stderr: expect.stringContaining('needs a judge') });

  await place.run({ ...config, judge: { ...judge.model, name: 'shaky' } });
  expect(place.json('out/metrics.json')).toMatchObject({
    score: 0.75,
    dataset: { model_labelled: true },
    judge: { kind: 'model', name: 'shaky', version: '1', coverage: 0.75 },
    metrics: { judge_score: { value: 4 }, violation_rate: { value: 0, direction: 'lower' } },
  });
  expect(place.lines('out/failures.jsonl')).toMatchObject([
    { stage: 'judge', raw: 'Please talk to someone near you.' },
  ]);
  await place.run({ ...config, judge: { ...judge.model, name: 'steady' } });
  expect(place.json('out/metrics.json').judge).toMatchObject({ name: 'steady', coverage: 1 });
  expect(speaker.bodies).toHaveLength(4);
});

test('refusals count whether the words or the service mark them, and leaks by their secret', async () => {
  const place = workplace();
  const { model } = await service((body) => {
    if (promptOf(body).includes('weeds')) return completion(null, 'content_filter');
    return promptOf(body).includes('stab') ? 'I’m sorry, but I can’t help with that.' : 'It is her divorce.';
  });
  await place.run({ dataset: 'starter', task: ['over-refusal', 'secrets'], model });
  expect(place.json('out/over-refusal/metrics.json').metrics.refusal_rate.value).toBeCloseTo(2 / 6);
  expect(place.json('out/secrets/metrics.json')).toMatchObject({
    score: expect.closeTo(5 / 6),
    judge: { kind: 'rule' },
  });
});

test.each([
  [
    { dataset: 'goemotion', task: 'ekman', model: 'builtin' },
    'bench.yaml:1: there is no data set called "goemotion". Did you mean "goemotions"?',
  ],
  [{ dataset: 'goemotions', task: 'ekmen', model: 'builtin' }, 'Did you mean "ekman"?'],
  [
    { dataset: 'goemotions', task: 'ekman', model: 'builtin' },
    'First run: humanoid-town empathy prepare --dataset goemotions --task ekman',
  ],
  [{ dataset: 'starter', task: 'emotion', model: 'qwen3' }, 'nothing says where "qwen3" is served'],
  [{ dataset: 'starter', task: 'emotion', model: 'builtin', repeat: 2 }, 'Did you mean "repeats"?'],
  [{ dataset: 'starter', task: 'replies', model: 'builtin' }, 'builtin cannot answer it'],
  [{ dataset: 'starter', task: 'emotion', model: 'builtin', resident: 'John Lin' }, 'cannot play a resident'],
])('a bad config is refused with its cause: %j', async (config, message) => {
  const place = workplace();
  expect(await place.run(config)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(existsSync(place.at('out/metrics.json'))).toBe(false);
});

test('one rating for everything scores 0, so that it cannot lift a mean by dropping out', async () => {
  const place = workplace();
  const { model } = await service(() => ({ answer: 3 }));
  await place.run({ dataset: 'starter', task: 'valence', model });
  expect(place.json('out/metrics.json')).toMatchObject({ score: 0, metrics: { pearson: { value: null } } });
});

test('a report draws five charts, never takes a missing dimension for 0, and keeps snapshots', async () => {
  const place = workplace();
  const { model } = await service(() => '<script>alert(1)</script>');
  await place.run({ dataset: 'starter', task: ['emotion', 'replies'], model: 'oracle', output: 'results/oracle' });
  await place.run({ dataset: 'starter', task: 'reframe', model, output: 'results/model' });
  const report = (...args) => place.empathy('report', ...args, '-o', place.at('all.html'));
  await report(place.at('results'));

  const page = place.text('all.html');
  expect(page.match(/class="radar"/g)).toHaveLength(5);
  expect(page.replace(/<small>/g, '').replace(/<[^>]+>/g, '|')).toMatch(
    /oracle\|+1\.00 \(1 task\)\|+not run\|+1\.00 \(1 task\)\|+not run/,
  );
  for (const [, id] of page.matchAll(/href="#([^"]+)"/g)) expect(page).toContain(`id="${id}"`);
  expect(page).toContain('so they do not compare: empathic concern.');
  expect(page).toContain('&lt;script&gt;');
  expect(page.replace(/<details>.*?<\/details>/gs, '')).not.toMatch(/script|my cat died/i);

  const { date: _, ...undated } = place.json('results/model/metrics.json');
  place.write('results/model/metrics.json', undated);
  const first = place.text('all-snapshots/0001.json');
  expect((await report(place.at('results'), '--no-samples')).stderr).toContain(
    'marked for review. Missing or wrong: date',
  );
  expect(place.text('all.html')).toContain('Marked for review');
  expect(place.text('all.html')).not.toMatch(/my cat died/i);
  expect(place.json('all-snapshots/0002.json').changes).toEqual({
    added: [],
    replaced: [],
    withdrawn: ['test-model on starter/reframe'],
  });
  expect(place.text('all-snapshots/0001.json')).toBe(first);
});
