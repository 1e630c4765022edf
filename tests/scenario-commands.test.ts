import { cpSync, mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scenarioFrom } from '../src/cli/options/scenario.ts';
import { cli, root, tempFolder } from './support/cli.ts';
import { command } from './support/in-process.ts';
import { refusal } from './support/scenario-files.ts';
import { hasShared, sharedPath } from './support/shared.ts';
import { WORLD_IDS, world } from './support/worlds.ts';

const clean = join(root, 'tests/fixtures/inputs/clean');
const map_filename = join(clean, 'map.yaml');

test.each([...WORLD_IDS, 'town-25'])('in %s everyone has a bedroom, a day, and ties within the town', (id) => {
  const { people, places } = world(id);
  const names = people.map(({ name }) => name);
  expect(places.filter(({ kind }) => kind === 'other')).toEqual([]);
  for (const person of people) {
    expect(places.find((place) => place.id === person.bed)).toMatchObject({ kind: 'bedroom', building: person.home });
    expect(person.exampleDay.length).toBeGreaterThan(8);
    expect(names).toEqual(expect.arrayContaining(Object.keys(person.ties)));
  }
});

test('check reports the faults of every file at once, with status 2 and no stack', async () => {
  const cwd = tempFolder();
  cpSync(clean, cwd, { recursive: true });
  writeFileSync(join(cwd, 'map.yaml'), readFileSync(map_filename, 'utf8').replace(': Loft', ': Lofft'));
  writeFileSync(join(cwd, 'osric.agent.json'), '{\n"name": "Osric Fennimoor",\n"description": [],\n"age": "old"}');
  writeFileSync(join(cwd, 'events.yaml'), 'Someday: Rain');
  const flags = [
    '-m',
    'map.yaml',
    '-a',
    'maren.agent.json',
    'osric.agent.json',
    '-daf',
    'events.yaml',
    '-da',
    'no.json',
  ];
  const { status, stdout, stderr } = await cli(['check', ...flags], { cwd });
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr.trim().split('\n')).toEqual([
    expect.stringMatching(/^no.json: there is no such file/),
    expect.stringMatching(/^events.yaml:1: "Someday" is not a date/),
    expect.stringMatching(/^osric.agent.json:4: "age" is "old"/),
    expect.stringMatching(/^map.yaml:10: .*Did you mean "Loft"\?/),
  ]);
});

test("check takes a folder of personas, and the working directory's needs file", async () => {
  const cwd = tempFolder();
  cpSync(join(clean, '../needs-custom/needs.json'), join(cwd, 'default_agent_config.json'));
  const { status, stdout, stderr } = await command(['check', '-m', map_filename, '-a', clean], { cwd });
  expect(status).toBe(0);
  expect(stdout).toContain('Maren Tolliby, 34: starts and sleeps at Heron Cottage › Loft');
  expect(stdout).toContain('quiet: starts at 6');
  expect(stderr).toContain('not personas: expect.json');
  expect(stderr).toContain('Osric Fennimoor has no bedroom');
});

test('generate writes the town that --world offers, and replaces a town only when told to', async () => {
  const folder = join(tempFolder(), 'new', 'town');
  const agents = join(folder, 'agents');
  expect((await command(['generate', '--agents', '40', '--seed', '5', '-o', folder])).status).toBe(0);
  writeFileSync(join(agents, 'notes.txt'), 'mine');
  const again = await command(['generate', '-o', folder]);
  expect(again).toMatchObject({ status: 2, stderr: expect.stringContaining('--overwrite') });
  expect(readdirSync(agents)).toHaveLength(41);

  expect((await cli(['generate', '--agents', '25', '--seed', '1', '-o', folder, '--overwrite'])).status).toBe(0);
  expect(readFileSync(join(agents, 'notes.txt'), 'utf8')).toBe('mine');
  const written = scenarioFrom({ map_filename: join(folder, 'map.yaml'), agent_filenames: [agents] });
  expect(written).toEqual(world('town-25'));
});

test('a wrong flag or path is named, with its fix', () => {
  const folder = tempFolder();
  mkdirSync(join(folder, 'empty'));
  writeFileSync(join(folder, 'huge.yaml'), '');
  truncateSync(join(folder, 'huge.yaml'), 2 ** 30);
  const agent_filenames = [join(clean, 'maren.agent.json')];
  const refused = (options) => refusal(() => scenarioFrom(options));
  expect(refused({})).toContain('Give either --world');
  expect(refused({ world: 'frends' })).toContain('Did you mean "friends"?');
  expect(refused({ world: 'friends', map_filename })).toContain('its own map');
  expect(refused({ map_filename })).toContain('personas are missing');
  expect(refused({ map_filename: clean, agent_filenames })).toContain('is a folder');
  expect(refused({ map_filename: join(clean, 'map.yml'), agent_filenames })).toContain(
    `Did you mean "${map_filename}"?`,
  );
  expect(refused({ map_filename: join(folder, 'huge.yaml'), agent_filenames })).toContain('limit is 8 MB');
  expect(refused({ map_filename, agent_filenames: [join(folder, 'empty')] })).toContain('holds no personas');
});

describe.skipIf(!hasShared)("the original's own files", () => {
  function original(map, ...people) {
    const { places, ...scenario } = scenarioFrom({
      map_filename: sharedPath(`original/locations/${map}_map.yaml`),
      agent_filenames: people.map((name) => sharedPath(`original/specific_agents/${name}.json`)),
      default_agent_config_filename: sharedPath('original/default_agent_config.json'),
      daily_events_filename: sharedPath('original/daily_events/example.yaml'),
    });
    return { ...scenario, places, place: (name) => places.find((place) => place.name === name) };
  }

  test('the Lins sleep in their own bedrooms, wherever they start', () => {
    const { people, place, events, needs } = original('lin_family', 'eddy_lin', 'john_lin');
    const [eddy, john] = people;
    expect(john).toMatchObject({ start: place('Common room').id, bed: place("Mei and John Lin's bedroom").id });
    expect(eddy).toMatchObject({ start: place('Desk').id, bed: place('Desk').id, home: "Lin family's house" });
    expect(eddy.exampleDay[2].at).toBe(12 * 60);
    expect(place("Moore family's house")).toMatchObject({ kind: 'home', owners: [] });
    expect(place('Garden')).toMatchObject({ level: 'room', kind: 'garden', building: "Lin family's house" });
    expect(Object.keys(events)).toEqual(['2023-01-03', '2023-01-04']);
    expect(needs[0].decline).toEqual({ lifelike: 0.05, paper: 0.05 });
  });

  test('Caltech is one building, whose offices have their holders', () => {
    const { place, places } = original('big_bang', 'sheldon_cooper', 'leonard_hofstadter', 'penny');
    expect(place('Caltech').level).toBe('building');
    expect(place("Sheldon's Office")).toMatchObject({ level: 'room', kind: 'office', owners: ['Sheldon Cooper'] });
    expect(places.filter(({ kind }) => kind === 'other')).toEqual([]);
  });

  test('a home may bear the name of someone who is not in the town', () => {
    const { place } = original('friends', 'joey_tribbiani', 'monica_gellor', 'rachel_greene');
    expect(place("Chandler and Joey's Apartment").owners).toEqual(['Joey Tribbiani']);
  });
});
