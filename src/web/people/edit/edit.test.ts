import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { file, refusal } from '../../../../tests/support/scenario-files.ts';
import { world } from '../../../../tests/support/worlds.ts';
import { placeNode, withMapChanged, withoutPlace, withPlace } from '../../../scenario/edit/map-file.ts';
import { loadScenario } from '../../../scenario/load.ts';
import { notesOn } from '../../../scenario/notes.ts';
import { understoodAs } from '../../../scenario/understood-as.ts';
import { householdTown } from './household.ts';
import { nameOf, readField, withField } from './persona-file.ts';
import { copyPerson, renamePerson } from './rename.ts';
import { addPerson, nameFault, removePerson, rosterOf, withPersonaFile } from './roster.ts';

const persona = (name, fields = {}) =>
  file(`${name}.json`, JSON.stringify({ name, age: 40, description: [], ...fields }, null, 2));

const MAP = `# Our street
World:
- Lee house: # the blue one
  - Kitchen
  - Rose and Tom's bedroom
- Rose and Crown Pub
Agents:
# She is up first
- Rose Lee: Rose and Tom's bedroom
- Tom Lee: Kitchen
Credits: drawn from memory
`;

const town = {
  map: file('map.yaml', MAP),
  personas: [
    persona('Rose Lee', { description: ['Rose works at the Rose and Crown Pub and grows Rosemary'] }),
    persona('Tom Lee', { description: ['Tom is married to Rose Lee'], relationships: { 'rose lee': 'wife' } }),
  ],
};
const newcomer = (name, home = null) => ({ fields: { name, age: 9, description: [] }, home });

describe('a field that the form sets', () => {
  const typed = file('a.json', '{\n  // Mum\n  "Name": "Ann",\n  "Age": "41",\n  "pets": ["Crumb"],\n}\n');

  test('leaves comments, unknown fields and the spelling of keys as they were', () => {
    expect(withField(typed, 'age', 42).content).toBe(typed.content.replace('"41"', '42'));
  });

  test('keeps unknown fields of a file with curly quotes', () => {
    const changed = withField(file('a.json', '{“name”: “Ann”, “pets”: [“Crumb”]}'), 'age', 3);
    expect(JSON.parse(changed.content)).toEqual({ name: 'Ann', pets: ['Crumb'], age: 3 });
  });

  test('is read even while another is at fault', () => {
    const faulty = withField(typed, 'emotion', 'hapy');
    expect(readField(faulty, 'age').value).toBe(41);
    expect(readField(faulty, 'emotion').fix).toContain('Did you mean "happy"');
  });

  test('a file that is cut short still shows whose it is', () => {
    expect(nameOf(file('a.json', '{"name": "Ann", "age'))).toBe('Ann');
  });
});

describe('renaming', () => {
  const renamed = renamePerson(town, 0, ' Maya  Okafor ');
  const { people, places } = loadScenario(renamed);

  test('is followed by the map, the bedroom, relationships and mentions', () => {
    expect(people[0]).toMatchObject({ name: 'Maya Okafor', bed: "Lee house › Maya and Tom's bedroom" });
    expect(Object.entries(people[1].ties)).toMatchObject([['Maya Okafor', { relationship: 'wife', closeness: 5 }]]);
    expect(people[1].description).toEqual(['Tom is married to Maya Okafor']);
    expect(renamed.personas[0].name).toBe('Rose Lee.json');
  });

  test('leaves alone a pub and a herb that only share the name', () => {
    expect(places.at(-1).name).toBe('Rose and Crown Pub');
    expect(people[0].description).toEqual(['Maya works at the Rose and Crown Pub and grows Rosemary']);
  });

  test('keeps the comments and the sections of the map that are the user’s own', () => {
    expect(renamed.map.content).toBe(MAP.replaceAll('Rose and Tom', 'Maya and Tom').replace('Rose Lee', 'Maya Okafor'));
  });

  test.each(['tom  LEE', '', 'constructor'])('to "%s" is refused', (name) => {
    expect(refusal(() => renamePerson(town, 0, name))).toContain('cannot be their name');
  });

  test('follows a name that was typed in the JSON', () => {
    const typed = { ...town, personas: town.personas.with(0, withField(town.personas[0], 'name', 'Maya Okafor')) };
    expect(renamePerson(typed, 0, 'Maya Okafor', 'Rose Lee')).toEqual(renamed);
  });
});

test('a newcomer gets a bedroom in the chosen home', () => {
  const { people } = loadScenario(addPerson(town, newcomer('Ivy Lee', { path: ['Lee house'] })));
  expect(people[2]).toMatchObject({ home: 'Lee house', bed: "Lee house › Ivy's bedroom" });
});

test('a new house with a second kitchen does not confuse whoever starts in the first', () => {
  const { people } = loadScenario(addPerson(town, newcomer('Ivy')));
  expect(people.map(({ start }) => start).slice(1)).toEqual(['Lee house › Kitchen', "Ivy's house › Ivy's bedroom"]);
});

test('a removed person leaves the map and the others’ relationships', () => {
  const left = removePerson(town, 0);
  expect(left.map.content).not.toContain('Rose Lee');
  expect(loadScenario(left).people).toMatchObject([{ name: 'Tom Lee' }]);
  expect(loadScenario(left).people[0].ties).toEqual({});
});

test('renaming a copy touches nothing of the original', () => {
  const { people } = loadScenario(renamePerson(copyPerson(town, 0), 2, 'Ivy'));
  // They now have a housemate, so only what is read between the lines may differ.
  const written = ({ impliedTies: _ties, life: _life, ...persona }) => persona;
  expect(people.slice(0, 2).map(written)).toEqual(loadScenario(town).people.map(written));
  expect(people[2].description).toEqual(['Ivy works at the Rose and Crown Pub and grows Rosemary']);
});

test('a dropped persona replaces its namesake, or moves in', () => {
  const files = [persona('tom lee', { age: 7 }), persona('Ivy')].reduce(withPersonaFile, town);
  expect(loadScenario(files).people.map(({ name, age }) => `${name} ${age}`)).toEqual([
    'Rose Lee 40',
    'tom lee 7',
    'Ivy 40',
  ]);
});

test('whoever started in a removed place starts nearby', () => {
  const map = withoutPlace(town.map, ['Lee house', 'Kitchen']);
  expect(loadScenario({ ...town, map }).people[1].start).toBe("Lee house › Rose and Tom's bedroom");
});

test.each(['Flat #4', 'Cafe: "The Nook"', 'null', 'Bar # None'])('a place called %s keeps its name', (name) => {
  const once = withMapChanged(town.map, (tree) => withPlace(tree, [], placeNode(name)));
  const twice = withMapChanged(once, (tree) => tree);
  expect(loadScenario({ ...town, map: twice }).places.at(-1).name).toBe(name);
  expect(twice).toEqual(once);
});

test('a household shares a home, knows one another and has a bedroom each', () => {
  const members = [
    { name: 'Maya Okafor', age: 41, about: 'a nurse; loves running. Her knee hurts' },
    { name: '小明', age: 9, about: '' },
  ];
  const scenario = loadScenario(householdTown('Elm Row', members, 'family'));
  expect(scenario.title).toBe('Elm Row');
  expect(scenario.people[0].description).toEqual(['Maya is a nurse', 'Maya loves running', 'Her knee hurts']);
  expect(scenario.people.map(({ bed }) => bed)).toEqual(["Home › Maya's bedroom", 'Home › 小明的卧室']);
  expect(scenario.people[1].ties['Maya Okafor'].relationship).toBe('family');
  expect(notesOn(scenario)).toEqual([]);
});

test('after any additions, copies, renamings and removals the town still loads, with that roster', () => {
  const names = fc.constantFrom(
    'Ann',
    'Ann Lee',
    "Zoë O'Hara",
    'Dr. No',
    'A: B',
    '#1 Fan',
    '李雷',
    '007',
    'Park',
    'a > b',
  );
  const steps = fc.array(fc.tuple(fc.constantFrom('add', 'copy', 'rename', 'remove'), fc.nat(), names), {
    maxLength: 6,
  });
  const { files: start } = world('lin-family');
  const applied = (files, [action, anyIndex, name]) => {
    const index = anyIndex % files.personas.length;
    if (action === 'copy') return copyPerson(files, index);
    if (action === 'remove') return files.personas.length > 1 ? removePerson(files, index) : files;
    if (nameFault(name, rosterOf(files))) return files;
    return action === 'add' ? addPerson(files, newcomer(name)) : renamePerson(files, index, name);
  };
  const holds = (all) => {
    const files = all.reduce(applied, start);
    expect(loadScenario(files).people).toMatchObject(rosterOf(files));
  };
  fc.assert(fc.property(steps, holds), { seed: 5, numRuns: 80 });
});

test('an error that shows a line of JSON does not double its quotes', () => {
  const broken = { ...town, personas: [file('a.json', '{\n"name": "Ann",\n"age" "41"\n}')] };
  expect(refusal(() => loadScenario(broken))).toContain('`"41"`');
});

test('housemates who were once a couple are exes on both sides', () => {
  const members = [
    { name: 'Orla', age: 30, about: 'Orla used to date Sam.' },
    { name: 'Sam', age: 30, about: '' },
    { name: 'Kit', age: 30, about: 'Kit once met Sam.' },
  ];
  const [orla, sam, kit] = loadScenario(householdTown('Flat', members, 'housemate')).people;
  const ties = [orla.ties.Sam, sam.ties.Orla, kit.ties.Sam, sam.ties.Kit];
  expect(ties.map(({ relationship }) => relationship)).toEqual(['ex', 'ex', 'housemate', 'housemate']);
  expect(understoodAs(orla).remembered).toEqual([]);
});
