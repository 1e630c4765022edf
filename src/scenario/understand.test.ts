import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { summaryOf, writtenTown } from '../../tests/support/written-town.ts';
import { generateTown } from './generate.ts';
import { fieldsOf } from './life-fields.ts';
import { loadScenario } from './load.ts';
import { notesOn, notesOnLanguages } from './notes.ts';
import { scenarioSchema } from './types.ts';
import { understand } from './understand.ts';
import { isUnderstood, withDates } from './understood.ts';
import { understoodAs } from './understood-as.ts';

const HOUR = 60;
const lifeOf = (persona, options?) => writtenTown(persona, options).people[0].life;

describe('a persona that the first release misread', () => {
  const folder = new URL('../../tests/fixtures/misread-personas/', import.meta.url);
  const byDay = { work: { from: expect.toSatisfy((from) => from >= 6 * HOUR && from <= 10 * HOUR) } };
  const hobbies = { likes: [{ doing: { text: 'play chess' } }, { doing: { topic: 'garden' } }] };
  const RIGHT = {
    'card-labels': { ...hobbies, work: { as: 'nurse' }, avoids: [{ topics: ['run'] }] },
    'char-placeholder': { work: { place: 'Clinic' }, likes: [{ subject: 'chess' }], goals: [], doubts: { length: 2 } },
    'fields-ignored': { ...hobbies, work: { as: 'Nurse', place: 'Clinic' }, doubts: [] },
    'garbled-pastime': { likes: [{ doing: { topic: 'music' } }] },
    'hours-chinese': { work: { place: '松风茶馆', from: 14 * HOUR, to: 21 * HOUR, days: { length: 7 } } },
    'hours-english': { work: { place: 'Anchor Pub', from: 11 * HOUR, to: 19 * HOUR, days: { length: 7 } } },
    'job-from-noun-work': { work: null },
    'language-japanese': { language: 'ja', work: null, doubts: [{ note: expect.stringContaining('Japanese') }] },
    'language-spanish': { language: 'es', work: null, doubts: [{ note: expect.stringContaining('Spanish') }] },
    'negation-hates-running': { work: null, avoids: [{ topics: ['run'] }, { topics: ['gym'], places: ['Gym'] }] },
    'negation-job': { work: { ...byDay.work, as: 'librarian', place: 'Town Library' } },
    'negation-never-nights': byDay,
    'negation-wheelchair': { avoids: [{ topics: expect.arrayContaining(['walk', 'run']) }] },
    'second-person': hobbies,
    'shift-of-someone-else': byDay,
    'workplace-grocery': { work: { place: 'Grocery Store', from: 7 * HOUR, to: 18 * HOUR } },
  };
  const load = (name) => {
    const file = (each) => ({ name: each, content: readFileSync(new URL(`${name}/${each}`, folder)) });
    return loadScenario({ map: file('map.yaml'), personas: [file('person.json')] });
  };

  test.each(readdirSync(folder))('%s', (name) => {
    expect(load(name).people[0].life).toMatchObject(RIGHT[name]);
  });

  test('a language that the rules cannot read is named', () => {
    expect(notesOnLanguages(load('language-spanish'))).toEqual([
      expect.stringMatching(/^Nora Vale is written in Spanish/),
    ]);
  });
});

describe('fields', () => {
  const description = 'Nora works at the library from 9 to 5. She gets up at 8 and goes to bed at 11.';
  const example_day_plan = [
    '07:00 wake up',
    '08:00 work at the library',
    '12:00 have lunch',
    '13:00 shelve books',
    '16:00 go for a swim',
    '22:00 go to bed',
  ];

  test('outrank the example day, which outranks the description', () => {
    expect(summaryOf({ description, example_day_plan })).toMatchObject({
      work: 'Public Library MTWTF-- 08:00-16:00',
      sleep: '22:00-07:00',
    });
    const life = lifeOf({
      description,
      example_day_plan,
      work: { at: 'Post Office', from: '10:00', to: '15:00' },
      sleep: { to: '06:00' },
    });
    expect(life.sleep).toMatchObject({ from: 22 * HOUR, to: 6 * HOUR });
    const shifts = life.day
      .filter(({ role }) => role === 'work')
      .map(({ at, minutes, ways }) => [at / HOUR, minutes / HOUR, ...ways[0].places]);
    expect(shifts).toEqual([
      [10, 2, 'Post Office'],
      [13, 2, 'Post Office'],
    ]);
    expect(life.day.map(({ ways }) => ways[0].doing.text)).toContain('go for a swim');
  });

  test('"work": false leaves no job, whatever else is said', () => {
    const life = lifeOf({ description, example_day_plan, work: false });
    expect([life.work, life.day.filter(({ role }) => role === 'work')]).toEqual([null, []]);
  });

  test('in another shape still load, with a note, and stay in `extra`', () => {
    const fields = { sleep: 8, habits: [[1]], work: { salary: 3, from: 'soon' }, hobies: ['chess'], mood_board: {} };
    const scenario = writtenTown(fields);
    expect(scenario.people[0].extra).toEqual(fields);
    expect(notesOn(scenario)).toEqual(
      expect.arrayContaining(
        [
          /"sleep" is kept, but not used/,
          /"habits" is kept/,
          /"salary" in "work" is not used/,
          /"soon" was not understood/,
          /"hobies" is kept/,
          /"mood_board" is kept/,
        ].map((note) => expect.stringMatching(note)),
      ),
    );
  });

  test('mark a crush or a feud', () => {
    const social_relationships = { 'Ben Okafor': { relationship: 'friend', crush: true }, 'Cleo Ruiz': { feud: true } };
    expect(summaryOf({ social_relationships }).feels).toEqual(['Ben crush', 'Cleo feud']);
  });

  test('`misread` takes away an item of the description', () => {
    expect(summaryOf({ description: 'Nora likes jazz and chess', misread: { likes: ['Jazz'] } }).likes).toEqual([
      'chess',
    ]);
  });

  test('written from a life give that life again', () => {
    const persona = [
      'Nora works at Greenway Grocers 9 to 5 on weekdays and 9 to 1 on Saturdays. She is up at 7 and in bed by 11.',
      'She swims at the Lido with Ben on Tuesdays from 6 to 7pm, knits every evening, loves chess and cannot stand Cleo.',
      'She hopes to pass her exam by Friday. She hosts a quiz night at the Red Lantern every Thursday from 8 till 10.',
      'She is throwing a party at the Village Hall on March 18th at 7pm.',
    ];
    const fields = fieldsOf(lifeOf(persona));
    expect(Object.values(fields).flat()).toHaveLength(10);
    expect(fieldsOf(lifeOf(fields))).toEqual(fields);
  });
});

test('company in an example day is a gathering, on the days that the line applies', () => {
  const example_day_plan = [
    '07:00 wake up',
    '08:00 work at the library',
    '12:00 lunch with Ben at the library',
    '13:00 work',
    '19:00 dinner with Tom',
    '22:00 bed',
  ];
  expect(lifeOf({ example_day_plan }).occasions).toMatchObject([
    { origin: 'routine', what: 'lunch', guests: ['Ben Okafor'], place: 'Public Library', days: { length: 5 } },
    { origin: 'routine', what: 'dinner', guests: ['Tom Vale'], from: 19 * HOUR, days: { length: 7 } },
  ]);
});

test('the same sentence about two people is told of each by their own name', () => {
  const names = ['Ann', 'Bo'];
  const { people } = loadScenario({
    map: { name: 'map.yaml', content: 'World: [House]\nAgents: [{Ann: House}, {Bo: House}]' },
    personas: names.map((name) => ({
      name: `${name}.json`,
      content: JSON.stringify({ name, age: 30, description: [`${name} grew up by the sea`, `${name} owes a fortune`] }),
    })),
  });
  expect(people.map(({ life }) => life.facts.at(-1))).toMatchObject(
    names.map((name) => ({ text: `${name} owes a fortune.`, said: 'I owe a fortune.', about: [name] })),
  );
});

test('a sentence that shapes nothing is listed, even in a paragraph that was otherwise read', () => {
  const [persona] = writtenTown(['Nora is a **nurse**. Her ship came in twice. Ben is her friend.']).people;
  expect(understoodAs(persona).remembered).toEqual(['Her ship came in twice']);
});

test('each row of "Understood as" has its sentence, and says what is assumed', () => {
  const [persona] = writtenTown('Nora is a baker. Her husband Tom gets up at 5. She hates running.').people;
  expect(understoodAs(persona).rows).toMatchObject([
    { label: 'Home', text: 'Vale Cottage' },
    {
      field: 'work',
      text: 'baker at Golden Crust Bakery, Monday to Friday, 06:00 to 14:00',
      isAssumed: true,
      sources: [{ text: 'Nora is a baker' }],
    },
    { field: 'sleep', isAssumed: true, sources: [] },
    { field: 'avoids', text: 'running', isAssumed: false, key: 'running' },
    { label: 'Family', text: 'Tom Vale (husband)', sources: [{ text: 'Her husband Tom gets up at 5' }] },
  ]);
});

describe('opening hours', () => {
  const hoursOf = (scenario, id) => scenario.places.find((place) => place.id === id).hours;

  test('are the usual ones, stretched to cover those who say that they are there', () => {
    expect(
      hoursOf(writtenTown('Nora works at the Bluebell Cafe from 5am to 9pm on Saturdays'), 'Bluebell Cafe'),
    ).toMatchObject([
      { from: 7 * HOUR, to: 19 * HOUR, days: { length: 6 }, stated: false },
      { from: 5 * HOUR, to: 21 * HOUR, days: ['Saturday'] },
    ]);
  });

  test.each([
    ['7-4', [[7, 16, 7]]],
    ['10:00-18:00, closed Mondays', [[10, 18, 6]]],
    ['9am to 5pm, Sunday closed', [[9, 17, 6]]],
    [
      'Mon-Fri 9-17, Sat 10-14',
      [
        [9, 17, 5],
        [10, 14, 1],
      ],
    ],
    [
      ['12-2 Tue-Sun', '6pm-1am Fri'],
      [
        [12, 14, 6],
        [18, 25, 1],
      ],
    ],
    [{ weekdays: '8:00-12:00' }, [[8, 12, 5]]],
    ['周二至周日 9:00-17:00', [[9, 17, 6]]],
    ['closed', [[0, 0, 0]]],
  ])('may be stated as %j', (written, hours) => {
    const stated = hoursOf(writtenTown([], { hours: { 'Mercy Hospital': written } }), 'Mercy Hospital › Ward');
    expect(stated.map(({ from, to, days }) => [from / HOUR, to / HOUR, days.length])).toEqual(hours);
  });

  test('that are stated are kept by staff who give none', () => {
    const { work } = lifeOf('Nora is a librarian', { hours: { 'Public Library': 'Tue-Sat 10-16' } });
    expect(work).toMatchObject({ from: 10 * HOUR, to: 16 * HOUR, days: expect.not.arrayContaining(['Monday']) });
  });

  test('that cannot be used are noted, and the town still loads', () => {
    expect(notesOn(writtenTown([], { hours: { 'Public Libary': '9-5', 'Post Office': 'when it suits' } }))).toEqual([
      expect.stringMatching(/^map.yaml:1: the map has no place called "Public Libary". Did you mean/),
      expect.stringMatching(/"when it suits" was not understood as opening hours/),
    ]);
  });
});

test("a place's figures in a map are no places", () => {
  const map = { name: 'map.yaml', content: 'World:\n- Inn: {x: 3, y: 4}\n- Hotel: [101, 102]\nAgents:\n- Ann: Inn' };
  const scenario = loadScenario({
    map,
    personas: [{ name: 'a.json', content: '{"name": "Ann", "age": 30, "description": []}' }],
  });
  expect(scenario.places.map(({ name }) => name)).toEqual(['Inn', 'Hotel', '101', '102']);
  expect(notesOn(scenario)[0]).toMatch(/^map.yaml:2: "x: 3" is not a place/);
});

describe('a run', () => {
  const events = '2023-03-13: It rains, and the cafe is closed. A band plays in the park.';
  const scenario = writtenTown('Nora is throwing a party on Friday at 7pm', { events });
  const withNora = (change) => ({
    ...scenario,
    people: [{ ...scenario.people[0], ...change }, ...scenario.people.slice(1)],
  });
  const partyIn = ({ people }) => people[0].life.occasions[0].date;

  test('reads again only what a program has changed', () => {
    expect(isUnderstood(scenarioSchema.parse(JSON.parse(JSON.stringify(scenario))))).toBe(true);
    expect(understand(scenario)).toEqual(scenario);
    const changed = [
      withNora({ life: undefined }),
      withNora({ description: ['Nora is a baker'] }),
      withNora({ extra: { likes: ['chess'] } }),
      { ...scenario, events: { '2023-03-13': 'No: it rains, and the cafe is closed. A band plays in the park.' } },
    ];
    expect(changed.map(isUnderstood)).toEqual([false, false, false, false]);
    expect(changed.map((each) => isUnderstood(understand(each)))).toEqual([true, true, true, true]);
  });

  test('counts "on Friday" from its first day, and keeps that date through a later edit', () => {
    const started = withDates(scenario, '2023-03-13');
    expect([partyIn(scenario), partyIn(started)]).toEqual([undefined, '2023-03-17']);
    expect(partyIn(withDates(scenario, '2023-03-20', started))).toBe('2023-03-17');
    expect(partyIn(withDates(started, '2023-03-20'))).toBe('2023-03-24');
  });
});

test('any jumble of words gives a life that a journal can hold', () => {
  const words =
    `Nora she her I you and , . : ( ) — who works never is was at in the from until to with on 7 11pm half past 25:99 Mondays next Friday
    Tom husband bakery Lido likes hosts party bed up used hopes that 她 在 到 点 十 不 是 的 茶馆 周一 丈夫 {{user}} ** [ " constructor __proto__`.split(
      /\s+/,
    );
  const text = fc.array(fc.constantFrom(...words), { maxLength: 25 }).map((each) => each.join(' '));
  const scenario = writtenTown([]);
  fc.assert(
    fc.property(text, text, (first, second) => {
      const [nora, ...others] = scenario.people;
      const people = [
        { ...nora, description: [first], extra: { work: second, habits: [{ does: first, from: second }] } },
        ...others,
      ];
      const read = understand({ ...scenario, people, events: { '2023-03-13': `A ${first}` } });
      scenarioSchema.parse(read);
      expect(isUnderstood(read)).toBe(true);
    }),
    { seed: 1, numRuns: 120 },
  );
});

test('a friend or an ex whom a description names is shown with its sentence', () => {
  const { people } = writtenTown('Nora used to date Ben. Nora once met Cleo.');
  const { rows, remembered } = understoodAs(people[0]);
  expect(people.find(({ name }) => name === 'Ben Okafor').impliedTies['Nora Vale'].relationship).toBe('ex');
  expect(rows.filter(({ label }) => label === 'Knows')).toMatchObject([
    { text: 'Ben Okafor (ex)', sources: [{ text: 'Nora used to date Ben' }] },
  ]);
  expect(remembered).toEqual(['Nora once met Cleo.']);
});

test('a word that every JavaScript object has as a field is a word like any other', () => {
  const lifeWith = (word) => {
    const map = `World:\n  Town:\n    ${word} Cafe: [counter]\n    Home: [bed]\nAgents:\n  - Bob Ray: Home`;
    const description = [`Bob works as a barista at the ${word} Cafe`, `Bob goes to ${word} Hall on Mondays`];
    const persona = JSON.stringify({ name: 'Bob Ray', age: 40, description });
    const files = { map: { name: 'map.yaml', content: map }, personas: [{ name: 'bob.json', content: persona }] };
    return loadScenario(files).people[0].life;
  };
  const { work, doubts } = lifeWith('Constructor');
  expect(work.place).toContain('Constructor Cafe');
  expect(doubts).toHaveLength(lifeWith('Contractor').doubts.length);
});

test('a generated town is read without a doubt, and has goals and hosts', () => {
  const lives = loadScenario(generateTown({ agents: 60, seed: 1 })).people.map(({ life }) => life);
  expect(lives.flatMap(({ doubts }) => doubts).filter(({ note }) => !note.includes('midnight'))).toEqual([]);
  expect(lives.every(({ goals, likes }) => goals.length > 0 && likes.length > 0)).toBe(true);
  expect(lives.filter(({ occasions }) => occasions.some(({ origin }) => origin === 'host')).length).toBeGreaterThan(1);
});
