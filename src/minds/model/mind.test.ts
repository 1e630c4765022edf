import { describe, expect, test } from 'vitest';
import { completion, promptOf } from '../../../bench/stand-in/index.ts';
import { failure, scriptedModel } from '../../../tests/support/service.ts';
import { bedroom, KITCHEN, smallTown, startTown } from '../../../tests/support/small-town.ts';
import { connectEmbedder, estimateTokens } from '../../llm/index.ts';
import { createTown } from '../../sim/arrivals.ts';
import { settingsWith } from '../../sim/settings.ts';
import { viewOf } from '../../sim/view.ts';
import { modelMind } from './mind.ts';

const town = createTown(
  smallTown({ Ann: { social_relationships: { Bo: { relationship: 'brother', closeness: 12 } } }, Bo: {} }),
  settingsWith({}),
);
const view = (changes = {}) => ({ ...viewOf(town, 'Ann'), ...changes });
const partner = { name: 'Bo', activity: 'washing up', emotion: 'sad' };
const turns = [{ speaker: 'Bo', intent: 'hide my debts', text: 'Dinner at seven?' }];

/** The answer that the mind makes of one reply, and the prompt that it sent. */
async function answerTo(question, reply) {
  const { model, requests } = await scriptedModel(() =>
    completion(typeof reply === 'string' ? reply : JSON.stringify(reply)),
  );
  const { answer, trace } = await modelMind({ model }).ask({ view: view(), ...question });
  return { answer, trace, prompt: promptOf(requests[0].body) };
}

test("a prompt gets the person's voice", async () => {
  const promptWith = async (voice) => {
    const own = viewOf(createTown(smallTown({ Ann: { voice }, Bo: {} }), settingsWith({})), 'Ann');
    return (await answerTo({ kind: 'speak', view: own, partner, turns, lastMet: null }, 'Seven it is.')).prompt;
  };
  expect(await promptWith('gruff')).toContain('speaks gruffly');
  expect(await promptWith({ manner: 'In riddles.', says: ['Mind the step.'] })).toMatch(/In riddles.*Mind the step/);
});

test('a line that the server stopped at its limit ends with its last whole sentence', async () => {
  const whole = 'We had a fine breakfast, and tomorrow we can try something else.';
  const line = `${whole} Take care, and I will see you at`.padEnd(280);
  const { answer } = await answerTo({ kind: 'speak', partner, turns, lastMet: null }, { move: 'chat', line });
  expect(answer.line.text).toBe(whole);
});

describe('a plan', () => {
  const planOf = async (...lines) => {
    const plan = lines.map(([at, kind, place = 'Park']) => ({ at, activity: kind, kind, place }));
    const { answer } = await answerTo({ kind: 'plan' }, { plan });
    return answer.entries.map(({ at, asleep, place }) => [at / 60, asleep, place]);
  };

  test('is sorted, its times are read as people write them, and near misses of places are snapped', async () => {
    expect(
      await planOf(
        ['5:30 am', 'meal', 'the kitchen'],
        ['7pm', 'leisure', 'Mars'],
        ['noon', 'meal'],
        ['09.00', 'work', 'CAFE'],
        ['00:30', 'sleep'],
      ),
    ).toEqual([
      [6, false, KITCHEN],
      [9, false, 'Cafe'],
      [12, false, 'Park'],
      [19, false, KITCHEN],
      [24.5, true, bedroom('Ann')],
    ]);
  });

  test('gets a bedtime if it has no sleep, but not after a day of sleep before a night shift', async () => {
    expect((await planOf(['08:00', 'work'])).at(-1)).toEqual([22, true, bedroom('Ann')]);
    expect((await planOf(['08:00', 'sleep'], ['21:00', 'work'])).at(-1)).toEqual([21, false, 'Park']);
  });

  test('loses no entry that begins with another', async () => {
    const day = await planOf(['08:30', 'work'], ['08:30', 'meal'], ['13:15', 'leisure']);
    expect(day.map(([hour]) => hour)).toEqual([8.5, 10.75, 13.25, 22]);
  });

  test.each([
    ['have dinner with Bo', 'meal'],
    ['cook dinner', 'fixed'],
  ])('that calls it routine to %s gives that the role %s', async (activity, role) => {
    const { answer } = await answerTo({ kind: 'plan' }, { plan: [{ at: '19:00', activity, kind: 'routine' }] });
    expect(answer.entries[0].role).toBe(role);
  });

  test('that gives one place for the whole day goes where its activities say', async () => {
    const places = async (last) =>
      (await planOf(['08:00', 'tea in the cafe'], ['09:00', 'sit', last])).map((line) => line[2]);
    expect(await places('Park')).toEqual(['Cafe', 'Park', bedroom('Ann')]);
    expect(await places('Kitchen')).toEqual(['Park', KITCHEN, bedroom('Ann')]);
  });

  test('answers a usual meeting by where it puts the person, with no question of its own', async () => {
    const gathering = {
      id: 'g',
      what: 'lunch',
      place: 'Cafe',
      date: view().date,
      from: 720,
      to: 780,
      origin: 'routine',
    };
    const invitations = [{ gathering, status: 'invited', tick: 0, sharedWith: ['Bo'], expects: [] }];
    const repliesAt = async (place) => {
      const plan = [{ at: '12:15', activity: 'eat lunch', kind: 'meal', place }];
      const known = view({ knows: { ...view().knows, invitations } });
      const { answer, prompt } = await answerTo({ kind: 'plan', view: known }, { plan });
      expect(prompt).toContain('You usually meet: Bo at 12:00 (Cafe)');
      expect(prompt).not.toContain('"replies"');
      return answer.replies;
    };
    expect(await repliesAt('Cafe')).toEqual([{ gathering: 'g', going: true }]);
    expect(await repliesAt('Park')).toEqual([{ gathering: 'g', going: false, reason: 'commitment' }]);
  });

  const morning = ['wake up', 'eat breakfast', 'jog in the park'];
  const withMorning = () => {
    const example_day_plan = morning.map((activity, index) => `${7 + index}:00 am: ${activity}`);
    return viewOf(createTown(smallTown({ Ann: { example_day_plan } }), settingsWith({})), 'Ann');
  };

  test('is shown an example in which kind and place follow the activity', async () => {
    const { prompt } = await answerTo({ kind: 'plan', view: withMorning() }, { plan: [{ at: '7', activity: 'sit' }] });
    const { plan } = JSON.parse(/\{"plan".*\}/.exec(prompt)[0]);
    expect(plan.map(({ kind }) => kind)).toEqual(['routine', 'meal', 'exercise']);
    expect(plan.map(({ place }) => place)).toEqual(['Bedroom', 'Kitchen', 'Park']);
  });

  test('that copies the example and then keeps one place also goes where its activities say', async () => {
    const plan = [...morning, 'tea in the cafe', 'sit'].map((activity, index) => ({
      at: `${7 + index}:00`,
      activity,
      place: index < 2 ? 'Kitchen' : 'Park',
    }));
    const { answer } = await answerTo({ kind: 'plan', view: withMorning() }, { plan });
    expect(answer.entries.slice(1, 4).map(({ place }) => place)).toEqual([KITCHEN, 'Park', 'Cafe']);
  });

  test('that repeats a place against its own words goes where they say, but a mere mention moves nobody', async () => {
    const day = [
      ['07:00', 'tea', 'Cafe'],
      ['08:00', 'eat', 'Kitchen'],
      ['09:00', 'pack for the park', 'Kitchen'],
      ['10:00', 'lunch at the cafe', 'Kitchen'],
    ];
    expect((await planOf(...day)).slice(1, 4).map((line) => line[2])).toEqual([KITCHEN, KITCHEN, 'Cafe']);
  });

  test.each([
    ['Ann is a barista at the Cafe on Mondays', true],
    ['Ann is a barista at the Cafe from Wednesday to Saturday, and works from home on Tuesdays', false],
  ])('for "%s" calls a Tuesday a day off: %s', async (text, isOff) => {
    const own = viewOf(createTown(smallTown({ Ann: { description: [text] } }), settingsWith({})), 'Ann');
    const { prompt } = await answerTo({ kind: 'plan', view: own }, { plan: [{ at: '09:00', activity: 'read' }] });
    expect(prompt.includes('day off')).toBe(isOff);
  });

  test('shows work as work, however sociable its words', async () => {
    const plan = [{ at: '09:00', activity: 'chat with the regulars', kind: 'work', place: 'Cafe' }];
    const { answer } = await answerTo({ kind: 'plan' }, { plan });
    expect(answer.entries[0]).toMatchObject({ topic: 'work' });
  });

  test('takes plain words over a wrong label', async () => {
    const plan = [
      ['07:00', 'make dinner', 'sleep'],
      ['21:00', 'go to bed', 'routine'],
      ['23:00', 'zzyzx', 'sleep'],
    ];
    const { answer } = await answerTo(
      { kind: 'plan' },
      { plan: plan.map(([at, activity, kind]) => ({ at, activity, kind })) },
    );
    expect(answer.entries.map(({ asleep }) => asleep)).toEqual([false, true, true]);
  });

  test('that begins with the night before keeps both its morning and its evening', async () => {
    const hours = (await planOf(['00:00', 'sleep'], ['07:00', 'meal'], ['23:00', 'sleep'])).map(([hour]) => hour);
    expect(hours).toEqual([6, 7, 23]);
  });
});

test('an invented example is an earlier turn, apart from who the person is and what they are asked', async () => {
  const { trace } = await answerTo({ kind: 'speak', partner, turns, lastMet: null }, { line: 'Yes.' });
  const messages = trace.prompt.split(/^(?=\[\w+\]$)/m);
  expect(messages.map((each) => [each.split('\n')[0], /made-up|Can I help/.test(each)])).toEqual([
    ['[system]', false],
    ['[user]', true],
    ['[assistant]', true],
    ['[user]', false],
  ]);
});

describe('a plan that makes no sense', () => {
  const day = ['wash', 'eat breakfast', 'bake bread', 'eat lunch', 'bake cakes', 'eat dinner', 'go to bed'];
  const hoursOf = async (reply) => {
    const { answer, trace } = await answerTo({ kind: 'plan' }, reply);
    return { hours: answer?.entries.map(({ at }) => at / 60), trace };
  };
  const timed = (times) => ({ plan: day.map((activity, index) => ({ at: times[index], activity, place: 'Park' })) });

  test.each([
    ['a twelve-hour clock', timed(['07:00', '07:30', '08:30', '12:00', '01:00', '07:00', '10:30'])],
    [
      'parts of the day',
      timed([
        '7 in the morning',
        '7:30 am',
        '8:30 in the morning',
        'noon',
        '1 in the afternoon',
        '7 in the evening',
        '10:30 at night',
      ]),
    ],
    ['Chinese times', timed(['早上7点', '早上7:30', '上午8:30', '中午12点', '下午1点', '晚上7点', '晚上10:30'])],
    [
      'a list of strings',
      "['早上7点起床', '早上7点半吃早饭', '上午8点半去上班', '中午12点吃午饭', '下午1点工作', '晚上7点吃晚饭', '晚上10点半睡觉']",
    ],
    [
      'numbered lines',
      ['07:00', '07:30', '08:30', '12:00', '13:00', '19:00', '22:30']
        .map((at, index) => `${index + 1}) ${at} - ${day[index]}`)
        .join('\n'),
    ],
  ])('is put right at the first try when it comes with %s', async (_, reply) => {
    const { hours, trace } = await hoursOf(reply);
    expect([hours, trace.requests]).toEqual([[7, 7.5, 8.5, 12, 13, 19, 22.5], 1]);
  });

  test('keeps a late night, and an order that is merely odd', async () => {
    expect((await hoursOf(timed(['09:00', '10:00', '11:00', '14:00', '18:00', '21:00', '01:00']))).hours.at(-1)).toBe(
      25,
    );
    expect(
      (await hoursOf(timed(['09:00', '07:00', '11:00', '08:00', '10:00', '06:00', '12:00']))).trace.mended,
    ).toBeUndefined();
  });

  test.each([
    [[{ at: '22:00', activity: 'go to bed' }]],
    [[7, 12, 20].map((hour) => ({ at: `${hour}:00`, activity: 'sleeping' }))],
  ])('is sent back once if it is all sleep, and then marked', async (plan) => {
    const { hours, trace } = await hoursOf({ plan });
    expect([hours, trace]).toMatchObject([
      undefined,
      { requests: 2, sentBack: true, doubt: expect.stringContaining('all sleep') },
    ]);
  });

  test('leaves someone where they are, and says so, when it names a place that the map lacks', async () => {
    const plan = [
      { at: '08:00', activity: 'sit', place: 'Cafe' },
      { at: '09:00', activity: 'walk', place: 'Riverside Path' },
    ];
    const { answer, trace } = await answerTo({ kind: 'plan' }, { plan });
    expect([answer.entries[1].place, trace.mended]).toEqual(['Cafe', [expect.stringContaining('Riverside Path')]]);
  });
});

test('a meal that the model calls a meal meets fullness, and work that it calls filling does not', async () => {
  const lines = [
    { at: '07:00', activity: 'zzyzx', kind: 'meal', place: 'Kitchen', with: 'Bo' },
    { at: '08:00', activity: 'write emails', kind: 'work', place: 'Cafe' },
    { at: '08:15', activity: 'walk', kind: 'routine', place: 'Park' },
  ];
  const plan = (await answerTo({ kind: 'plan' }, { plan: lines })).answer.entries;
  const steps = {
    '7:00 am': { steps: ['make toast', 'eat with Bo'], needs: ['Social', 'joy'], emotion: 'happy' },
    '08:00': { steps: ['type'], needs: ['fullness'] },
  };
  const { answer, trace } = await answerTo(
    { kind: 'detail', view: view({ plan }), minutes: [420, 435, 450, 465, 480, 495] },
    steps,
  );
  expect(answer.steps.map(({ activity, meets, shows, alone }) => [activity, meets.join(), shows, alone])).toEqual([
    ['make toast', 'fullness,social', 'happy', 'make toast'],
    ['make toast', 'fullness,social', 'neutral', 'make toast'],
    ['eat with Bo', 'fullness,social', 'neutral', 'eat alone'],
    ['eat with Bo', 'fullness,social', 'neutral', 'eat alone'],
    ['type', '', 'neutral', undefined],
    ['walk', '', 'neutral', undefined],
  ]);
  expect(trace.mended).toEqual([expect.stringContaining('"walk" got no steps')]);
});

test('a length of time is no step', async () => {
  const plan = [{ at: 540, activity: 'do homework', place: KITCHEN, asleep: false }];
  const reply = { '09:00': { steps: ['read for 10 minutes', '30 minutes'], needs: [], emotion: 'neutral' } };
  const { answer } = await answerTo({ kind: 'detail', view: view({ plan }), minutes: [540, 555] }, reply);
  expect(answer.steps.map(({ activity }) => activity)).toEqual(Array(2).fill('read for 10 minutes'));
});

test('a step is about what its line of the plan is about, whatever its few words suggest', async () => {
  const lines = [{ at: '07:00', activity: 'eat breakfast', kind: 'meal', place: 'Kitchen' }];
  const plan = (await answerTo({ kind: 'plan' }, { plan: lines })).answer.entries;
  const steps = { '07:00': { steps: ['study the cereal box'], needs: [] } };
  const { answer } = await answerTo({ kind: 'detail', view: view({ plan }), minutes: [420] }, steps);
  expect(answer.steps).toMatchObject([{ topic: 'meal' }]);
});

describe('a second thought', () => {
  const question = {
    kind: 'reconsider',
    view: view({ minute: 600, feelings: ['very hungry'] }),
    upcoming: [],
    patches: [],
    prompts: [],
  };
  const patchOf = async (change) => (await answerTo(question, { thought: 'Hm', change })).answer.patch;

  test('becomes a bounded patch, and a whisper reaches its prompt', async () => {
    const change = { activity: 'eat cake', kind: 'meal', at: '15:00', minutes: 500, place: 'Cafe' };
    const { answer, prompt } = await answerTo(
      { ...question, prompts: ['Cake at the cafe'] },
      { thought: 'I love cake', change, emotion: 'happy' },
    );
    expect(answer).toMatchObject({
      emotion: 'happy',
      patch: { at: 900, reason: 'I love cake', steps: Array(8).fill({ place: 'Cafe', meets: ['fullness'] }) },
    });
    expect(prompt).toMatch(/Cake at the cafe[\s\S]*very hungry/);
  });

  test('may keep the plan, and says why', async () => {
    expect((await answerTo(question, { thought: 'Later', change: false })).answer).toEqual({
      patch: null,
      why: 'Later',
    });
    expect(await patchOf({ activity: 'none', kind: 'routine', minutes: 15, place: 'Cafe' })).toBeNull();
  });

  test('to eat with someone is still a meal if they do not come', async () => {
    const { steps } = await patchOf({ activity: 'have lunch with Bo', kind: 'meal', minutes: 15, with: 'Bo' });
    expect(steps).toMatchObject([{ with: 'Bo', alone: 'eat alone' }]);
  });

  test('may name sleep or company', async () => {
    expect((await patchOf({ activity: 'take a nap', kind: 'sleep', minutes: 30 })).steps[0]).toMatchObject({
      asleep: true,
      place: bedroom('Ann'),
    });
    expect((await patchOf({ activity: 'find Bo', kind: 'company', minutes: 15, with: 'Bo' })).steps[0]).toMatchObject({
      with: 'Bo',
      seeks: true,
    });
  });
});

describe('a spoken line', () => {
  const speak = (reply, more = {}) => answerTo({ kind: 'speak', partner, turns, lastMet: null, ...more }, reply);

  test.each([
    "I'm sorry, I cannot fulfill that request.",
    'As an AI language model, I have no plans.',
    'the the the the ( ( ( " " " of of of of of of of',
    'hahahahahahahahahahahahaha',
  ])('such as %j is asked for again, and never spoken', async (line) => {
    expect(await speak({ line })).toMatchObject({ answer: null, trace: { sentBack: true } });
  });

  test.each([
    "I'm sorry, I can't help with that today, Bo.",
    'Bo. Bo. Bo. Knock, knock, knock.',
    'I work as an AI researcher.',
  ])('such as %j stands', async (line) => {
    expect((await speak({ line })).answer.line.text).toBe(line);
  });

  test('may give thanks for help that was offered', async () => {
    const offered = [{ speaker: 'Bo', to: 'Ann', intent: 'help', text: 'Let me.', act: { kind: 'offer' } }];
    const { answer } = await speak({ move: 'thank', line: 'You are kind.' }, { turns: offered });
    expect(answer.line.act).toEqual({ kind: 'thank' });
  });

  test('is told who asked them to a gathering, who only told of it, and whom they might ask', async () => {
    const fair = { id: 'g', what: 'a fair', place: 'Park', date: view().date, from: 720, to: 780, open: true };
    const promptWith = async (known) => {
      const invitation = {
        gathering: fair,
        status: 'invited',
        by: null,
        tick: 0,
        sharedWith: [],
        expects: [],
        ...known,
      };
      const own = view({ knows: { ...view().knows, invitations: [invitation] } });
      return (await speak({ line: 'Maybe.' }, { view: own })).prompt;
    };
    expect(await promptWith({ by: 'Bo', sharedWith: ['Bo'] })).toContain('(Bo asks you)');
    expect(await promptWith({ by: 'Bo' })).toContain('(Bo told of it; you have not decided)');
    expect(await promptWith({ expects: ['Bo'] })).toContain('(you have not decided; Bo will come)');
    expect(await promptWith({})).toContain('(you have not decided; you have not asked Bo)');
  });

  test('that ends a talk brings its judgement', async () => {
    const { answer } = await speak({
      move: 'insult',
      line: 'Go away.',
      leaving: { summary: 'Bo nagged', enjoyed: 'no', emotion: 'angry' },
    });
    expect(answer).toMatchObject({
      line: { act: { kind: 'insult' } },
      stop: true,
      verdict: { remember: 'Bo nagged', toward: { Bo: 'hurt' } },
    });
  });

  test('may propose a time, which is taken for the evening if the morning is past', async () => {
    const proposal = { what: 'dinner', place: 'the cafe', day: 'today', at: '7:00' };
    const { answer } = await speak({ move: 'propose', line: 'Dinner?', proposal }, { view: view({ minute: 720 }) });
    expect(answer.line.proposes).toMatchObject({ place: 'Cafe', from: 1140, doing: { meets: ['fullness', 'social'] } });
  });

  test('lets a secret out only if it really tells it', async () => {
    const claim = { id: 'x', kind: 'fact', text: 'Ann hides a ruby in the garden', about: ['Ann'], secret: true };
    const knowing = {
      view: view({ knows: { ...view().knows, news: [{ claim, teller: null, tick: 0, sharedWith: [] }] } }),
    };
    const actOf = async (line) => (await speak({ move: 'tell N1', line }, knowing)).answer.line.act;
    expect([
      await actOf('Lovely garden.  Lunch soon, my friend?'),
      await actOf('I have a ruby hidden in the garden.'),
    ]).toEqual([undefined, { kind: 'tell', claim: 'x' }]);
  });
});

test("a speaker is told their state, closeness, aspects, memories and language, and never the other's intent", async () => {
  const memories = [{ id: 1, tick: 0, kind: 'news', text: 'The mill is closing', importance: 6, source: 'Cy' }];
  const changes = { feelings: ['tired', 'angry'], character: ['Comforts others'], memories, language: 'French' };
  const question = { kind: 'speak', view: view(changes), partner, turns, lastMet: null };
  const { answer, prompt, trace } = await answerTo(question, { move: 'comfort', line: 'Ann: "Oui."', leaving: true });
  expect(answer).toEqual({ line: { intent: 'comfort', text: 'Oui.', act: { kind: 'comfort' } }, stop: true });
  for (const words of [
    'tired, angry',
    'brother, close',
    'looks sad',
    'Comforts others',
    'Cy told you: The mill',
    'in French',
  ]) {
    expect(prompt).toContain(words);
  }
  expect(prompt).not.toMatch(/debts|washing up/);
  expect(trace.prompt.replace(/(\n\n)?\[(system|user|assistant)\]\n/g, '')).toBe(prompt);
});

test('a judgement carries news and a change of plan', async () => {
  const change = { activity: 'walk it off', kind: 'exercise', minutes: 30, place: 'Park' };
  const reply = { summary: 'Bo asked me out', enjoyed: true, emotion: 'Happy', news: 'Bo is free tonight', change };
  expect((await answerTo({ kind: 'judge', partner, turns }, reply)).answer).toMatchObject({
    remember: 'Bo asked me out',
    emotion: 'happy',
    news: ['Bo is free tonight'],
    patch: { steps: [{ place: 'Park' }, { place: 'Park' }] },
  });
});

test('news that a line passed on is not learned again in the words of a judgement', async () => {
  const claim = { id: 'c', kind: 'fact', text: 'Bo has an audition at the theatre.', about: ['Bo'] };
  const known = view({ knows: { ...view().knows, news: [{ claim, tick: 0, sharedWith: ['Bo'] }] } });
  const told = [{ ...turns[0], act: { kind: 'tell', claim: 'c' } }];
  const news = ['Bo is auditioning at the theatre soon.', 'Bo has lost his keys.'];
  const reply = { summary: 'Bo had news', enjoyed: true, emotion: 'happy', news };
  const { answer } = await answerTo({ kind: 'judge', view: known, partner, turns: told }, reply);
  expect(answer.news).toEqual([news[1]]);
});

test('many texts are appraised in batches, each answer with its own text', async () => {
  const { model, requests } = await scriptedModel(({ body }) => {
    const listed = [...promptOf(body).matchAll(/(\d+)\. (eat|sit)/g)];
    const appraisals = listed.map(([, number, verb]) => ({ number, needs: verb === 'eat' ? ['fullness'] : [] }));
    return completion(JSON.stringify({ appraisals: appraisals.reverse() }));
  });
  const texts = Array.from({ length: 45 }, (_, index) => (index % 3 ? 'sit' : 'eat'));
  const { answer } = await modelMind({ model }).ask({ kind: 'appraise', texts, needs: town.scenario.needs });
  expect(answer.appraisals.map(({ needs }) => (needs.length ? 'eat' : 'sit'))).toEqual(texts);
  expect(requests).toHaveLength(3);
});

describe('a flood of text', () => {
  const flood = (word) => {
    const many = (count, make) =>
      Array.from({ length: count }, (_, index) => make(`${index}${word.repeat(300)}`, index));
    const persona = {
      ...view().persona,
      description: many(50, String),
      traits: many(50, String),
      exampleDay: many(200, (activity, at) => ({ at, activity })),
    };
    const plan = many(72, (activity, slot) => ({ at: 360 + slot * 15, activity, place: 'Park', asleep: false }));
    const places = many(40, (name) => ({ ...view().places[0], id: name, room: name, name, path: [name] }));
    const memories = many(12, (text, id) => ({ id, tick: 0, kind: 'talk', text, importance: 5 }));
    const long = many(16, (text) => ({ speaker: 'Bo', intent: '', text }));
    const names = many(4, (name) => name.slice(0, 20));
    const gatherings = many(9, (what, id) => ({
      id: String(id),
      what,
      place: 'Park',
      date: '2023-01-03',
      from: 900,
      to: 960,
      open: true,
      host: names[0],
      origin: 'host',
    }));
    const knows = {
      ...view().knows,
      memories,
      today: plan.map((entry, slot) => ({ ...entry, place: slot % 2 ? 'Park' : 'Cafe' })),
      news: many(30, (text, id) => ({
        claim: { id: String(id), text, about: names },
        teller: names[1],
        tick: 0,
        sharedWith: [],
      })),
      invitations: gatherings.map((gathering) => ({
        gathering,
        status: 'invited',
        by: names[2],
        tick: 0,
        sharedWith: names.slice(3),
        expects: names,
      })),
      goals: many(4, (wants, id) => ({ id: String(id), wants, effort: 0, needed: 3 })),
    };
    const shared = {
      group: ['Bo', 'Cyril Montgomery', 'Diana Fairweather', 'Edmund Blackwood'].map((name) => ({ ...partner, name })),
      view: view({ knows, persona, plan, places, memories, events: many(4, String), character: many(9, String) }),
      partner,
      turns: long,
    };
    const more = {
      minutes: plan.slice(0, 20).map(({ at }) => at),
      upcoming: plan,
      patches: [],
      prompts: many(3, String),
      lastMet: null,
    };
    return ['plan', 'detail', 'reconsider', 'speak', 'judge'].map((kind) => ({ kind, ...shared, ...more }));
  };

  test.each(['word ', '很长'])('of "%s" stays under 3,000 tokens, schema included', async (word) => {
    const { model, requests } = await scriptedModel();
    for (const question of flood(word)) expect((await modelMind({ model }).ask(question)).answer).not.toBeNull();
    for (const { body } of requests)
      expect(
        estimateTokens(promptOf(body) + JSON.stringify(body.response_format)),
        promptOf(body).slice(-60),
      ).toBeLessThan(3000);
  });

  test('is shortened for a small context', async () => {
    const { model } = await scriptedModel(({ body }) =>
      promptOf(body).length > 3500 ? failure(400, 'Over the context size') : completion('{"line": "Yes."}'),
    );
    expect((await modelMind({ model }).ask(flood('word ')[3])).answer.line.text).toBe('Yes.');
  });
});

test('an unusable answer is null, and six in a row pause the run', async () => {
  const mind = modelMind(await scriptedModel(() => completion('I cannot do JSON.')));
  const ask = () => mind.ask({ kind: 'plan', view: view() });
  for (let i = 0; i < 5; i++)
    expect(await ask()).toMatchObject({ answer: null, trace: { reply: 'I cannot do JSON.' } });
  await expect(ask()).rejects.toThrow(/6 answers in a row/);
});

describe('a day against the stand-in', () => {
  async function day({ embeds = false, ...standIn } = {}) {
    const { model, settings, requests } = await scriptedModel(undefined, { standIn, apiKey: 'sk-never-written' });
    const scenario = smallTown({ Ann: { description: ['Ann hides a ruby'] }, Bo: {} }, { decline: 0.2 });
    const mind = modelMind({
      model,
      embedder: embeds ? connectEmbedder({ ...settings, model: 'vectors' }) : undefined,
    });
    const { play, records, run } = await startTown({ scenario, mind });
    return { frames: await play(), records, requests, run };
  }

  test('is the same with faults and shuffled replies, keeps secrets, and journals no key', async () => {
    const [clean, faulty] = [await day(), await day({ faults: 0.2, jitter: 5 })];
    expect(faulty.requests.length).toBeGreaterThan(clean.requests.length);
    expect(faulty.frames).toEqual(clean.frames);
    expect(clean.run.fallbacks).toBe(0);
    expect(JSON.stringify(clean.records)).not.toContain('sk-never');
    const told = clean.requests.map(({ body }) => promptOf(body)).filter((prompt) => prompt.includes('ruby'));
    expect(new Set(told.map((prompt) => prompt.slice(0, 11)))).toEqual(new Set(['You are Ann']));
  });

  test('ranks memories by embeddings when it has them, sending each text once', async () => {
    const { requests, records } = await day({ embeds: true });
    const embedded = requests.flatMap(({ body }) => body.input ?? []);
    expect(records.filter(({ question }) => question === 'relevance').length).toBeGreaterThan(0);
    expect(new Set(embedded).size).toBe(embedded.length);
  });
});

test('on a model that only picks from what it is offered, an invitation travels two hops and the guest arrives', async () => {
  const inCafe = { Ann: ['06:00', '08:00'], Bo: ['06:00', '12:00'], Cy: ['10:00', '12:00'] };
  const { model } = await scriptedModel(({ body }) => {
    const prompt = promptOf(body);
    const { properties } = body.response_format.json_schema.schema;
    const [from, to] = inCafe[/You are (\w+)/.exec(prompt)[1]];
    const move = properties.move?.enum.find((each) => /^(accept|invite)/.test(each));
    const reply = properties.plan
      ? {
          plan: [
            { at: from, activity: 'sit', place: 'Cafe' },
            { at: to, activity: 'read', place: 'Bedroom' },
          ],
        }
      : properties.move
        ? { move: move ?? 'chat', line: move ?? 'Hello.' }
        : {
            summary: 'Fine',
            enjoyed: true,
            thought: 'Fine',
            change: null,
            [/^\d\d:\d\d(?= (sit|read))/m.exec(prompt)?.[0]]: { steps: ['sit'] },
          };
    return completion(JSON.stringify(reply));
  });
  const scenario = smallTown({ Ann: {}, Bo: {}, Cy: {} }, { apart: true });
  const { run, play, person } = await startTown({ scenario, mind: modelMind({ model }) });
  await run.command({
    kind: 'gathering',
    person: 'Ann',
    what: 'a picnic',
    place: 'Park',
    date: '2023-01-03',
    from: 1080,
    to: 1200,
  });
  const frames = await play();
  expect(person('Cy').invitations).toMatchObject([{ by: 'Bo', status: 'came' }]);
  expect(frames[50].people.map(({ step }) => step.place)).toEqual(['Park', 'Park', 'Park']);
});
