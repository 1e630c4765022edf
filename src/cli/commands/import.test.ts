import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { completion } from '../../../bench/stand-in/index.ts';
import { cardOf, pngOf, WREN } from '../../../tests/support/cards.ts';
import { tempFolder } from '../../../tests/support/cli.ts';
import { command } from '../../../tests/support/in-process.ts';
import { scriptedModel } from '../../../tests/support/service.ts';
import { hasShared, sharedPath } from '../../../tests/support/shared.ts';

/** Gives a function from a name in the folder to its path. */
function folderOf(files) {
  const folder = tempFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return (name = '') => join(folder, name);
}

const CARD = pngOf({ chara: cardOf(WREN) });
const ROSTER = 'Name,Age\nAda,40\n';

test('folders, zips and CHARX files are searched, and what is written passes check', async () => {
  const at = folderOf({
    'in/deep/wren.png': CARD,
    'in/holiday.png': pngOf(),
    'in/bo.charx': zipSync({
      'card.json': strToU8(JSON.stringify(cardOf({ name: 'Bo' }, 3))),
      'assets/icon.png': CARD,
    }),
    'more.zip': zipSync({ 'roster.csv': strToU8(ROSTER) }),
  });
  const args = ['import', at('in'), at('more.zip'), '-o', at('in/town')];
  expect(await command(args)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('Nobody was found in holiday.png'),
  });
  // The second time, its own output lies among the input.
  expect((await command(args)).status).toBe(0);
  expect(readdirSync(at('in/town/agents'))).toEqual(['ada.json', 'bo.json', 'wren_halloway.json']);
  expect((await command(['check', '-m', at('in/town/map.yaml'), '-a', at('in/town/agents')])).stdout).toContain(
    'ready to run: 3 people',
  );
});

describe('the output folder', () => {
  test("keeps a file that is another's, or that was edited, until --overwrite", async () => {
    const at = folderOf({ 'wren.png': CARD, 'town/map.yaml': 'mine' });
    const args = ['import', at('wren.png'), '-o', at('town')];
    expect(await command(args)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('map.yaml: this command did not write'),
    });
    expect(readdirSync(at('town'))).toEqual(['map.yaml']);
    expect((await command([...args, '--overwrite'])).status).toBe(0);
    writeFileSync(at('town/agents/wren_halloway.json'), 'edited');
    expect((await command(args)).status).toBe(2);
    expect(readFileSync(at('town/agents/wren_halloway.json'), 'utf8')).toBe('edited');
  });

  test("loses an earlier import's people only with --overwrite", async () => {
    const at = folderOf({ 'wren.png': CARD, 'roster.csv': ROSTER });
    await command(['import', at('wren.png'), '-o', at('town')]);
    const args = ['import', at('roster.csv'), '-o', at('town')];
    expect((await command(args)).stderr).toContain('not in this import: agents/wren_halloway.json');
    await command([...args, '--overwrite']);
    expect(readdirSync(at('town/agents'))).toEqual(['ada.json']);
  });

  test('is never what is read, whatever the flags', async () => {
    const at = folderOf({ 'wren.png': CARD });
    await command(['import', at('wren.png'), '-o', at('town')]);
    expect((await command(['import', at('town'), '-o', at('town'), '--overwrite'])).stderr).toContain(
      'also uses that file',
    );
  });
});

test('a named file that gives nobody stops the import before anything is written', async () => {
  const at = folderOf({ 'wren.png': CARD, 'class.xlsx': 'PK' });
  const { status, stderr } = await command(['import', at('wren.png'), at('class.xlsx'), '-o', at('town')]);
  expect([status, existsSync(at('town'))]).toEqual([2, false]);
  expect(stderr).toContain('class.xlsx: this is a workbook. Save the sheet as CSV');
});

test.each([
  [['check', 'wren.png'], 'wren.png: this is a Character Card'],
  [['check', '-a', 'cards'], 'cards: this holds a Character Card'],
  [['run', '-m', 'map.yaml', '-a', 'roster.csv', '-o', 'out'], 'roster.csv: this is a roster'],
  [['check', '-m', 'map.yaml', '-a', 'mixed'], 'wren.png: this is a Character Card'],
])('%j names the format and points to import', async ([name, ...args], named) => {
  const map = 'World:\n- Park\nAgents:\n- Ann: Park\n';
  const ann = '{"name": "Ann", "age": 3, "description": []}';
  const at = folderOf({
    'wren.png': CARD,
    'cards/a/b.png': CARD,
    'roster.csv': ROSTER,
    'map.yaml': map,
    'mixed/ann.json': ann,
    'mixed/wren.png': CARD,
  });
  const { stderr } = await command([name, ...args.map((arg) => (arg.startsWith('-') ? arg : at(arg)))]);
  expect(stderr.split('\n')[0]).toContain(`${named}. Make a town of it first: humanoid-town import '`);
  expect(stderr).not.toMatch(/missing|UTF-8|JSON/);
});

describe('with a model', () => {
  const READING = {
    work: {
      quote: 'Boulangère au Fournil',
      as: 'baker',
      at: null,
      elsewhere: 'Le Fournil',
      days: [],
      from: '05:00',
      to: '13:00',
    },
    likes: [],
  };
  const VOICE = { manner: 'Brisk.', says: ['Flour first.'], knows: [] };
  const CAST = { 'roster.csv': 'Name,Age,About\nAda,40,Boulangère au Fournil de 5h à 13h\nBo,50,Boulanger aussi\n' };

  async function serviceOf(reply = ({ body }) => (/Write how/.test(body.messages[0].content) ? VOICE : READING)) {
    const { server, requests } = await scriptedModel((request) => completion(JSON.stringify(reply(request))));
    return {
      requests,
      flags: ['-l', 'custom', '--base-url', server.url, '-lmn', 'm', '--price', '1,2', '--concurrency', '1'],
    };
  }

  test('a dry run costs nothing, a budget pauses it, and it goes on without paying twice', async () => {
    const at = folderOf(CAST);
    const { requests, flags } = await serviceOf();
    const args = ['import', at('roster.csv'), '-o', at('town'), '--voices', ...flags];
    expect((await command([...args, '--dry-run'])).stdout).toMatch(/Estimate: 4 requests, [\d,]+ tokens, \$0\.0/);
    expect([requests.length, existsSync(at('town'))]).toEqual([0, false]);
    expect(await command([...args, '--max-requests', '3'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('budget of 3 requests'),
    });
    expect(existsSync(at('town/map.yaml'))).toBe(false);

    expect(await command(args)).toMatchObject({ status: 0, stderr: expect.stringContaining('Estimate: 1 request') });
    expect(requests).toHaveLength(4);
    expect(JSON.parse(readFileSync(at('town/.import/model/spent.json'), 'utf8')).requests).toBe(4);
    expect(JSON.parse(readFileSync(at('town/agents/ada.json'), 'utf8'))).toMatchObject({
      description: ['Boulangère au Fournil de 5h à 13h'],
      work: { as: 'baker', at: 'Le Fournil', from: '05:00', to: '13:00' },
      voice: { says: ['Flour first.'] },
    });
    expect(readFileSync(at('town/map.yaml'), 'utf8')).toContain('- Le Fournil:\n  - Bakery');
  });

  test('a person with no usable answer is written as they were, and named', async () => {
    const at = folderOf(CAST);
    const { flags } = await serviceOf(({ body }) =>
      /Name: Bo/.test(JSON.stringify(body)) ? { sorry: true } : READING,
    );
    const { status, stderr } = await command(['import', at('roster.csv'), '-o', at('town'), ...flags]);
    expect([status, stderr]).toEqual([1, expect.stringContaining('no usable reading for Bo')]);
    const works = ['ada', 'bo'].map(
      (name) => 'work' in JSON.parse(readFileSync(at(`town/agents/${name}.json`), 'utf8')),
    );
    expect(works).toEqual([true, false]);
  });
});

test.skipIf(!hasShared).each([
  ['character-cards', 2],
  ['tinytroupe', 3],
  ['generative-agents-cn', 4],
  ['humanoid-fork', 7],
  ['smallville/base_the_ville_n25', 25],
])('the sample cast %s imports and runs a day', async (cast, people) => {
  const at = folderOf({});
  expect((await command(['import', sharedPath(`formats/${cast}`), '-o', at()])).status).toBe(0);
  expect((await command(['run', '-m', at('map.yaml'), '-a', at('agents'), '-o', at('out')])).status).toBe(0);
  const states = readdirSync(at('out')).filter((name) => name.startsWith('state_'));
  expect(states).toHaveLength(72);
  expect(JSON.parse(readFileSync(at(`out/${states.at(-1)}`), 'utf8')).agents).toHaveLength(people);
});
