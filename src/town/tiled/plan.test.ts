import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadScenario } from '../../scenario/load.ts';
import { finderAmong } from '../../scenario/tiled/art.ts';
import { fromTiled } from '../../scenario/tiled/from-tiled.ts';
import { readTiled } from '../../scenario/tiled/read.ts';
import { planOfTiled } from './plan.ts';

const fixture = (name) => ({
  name,
  content: readFileSync(new URL(`../../scenario/tiled/fixtures/${name}`, import.meta.url)),
});
const personas = [{ name: 'ann.json', content: '{"name": "Ann", "age": 30, "description": ["Ann keeps sheep"]}' }];

/** The rows of cells on which people stand in the park, when the top rows of its five are under a roof. */
function parkRows(roofed) {
  const gids = Array.from({ length: 40 }, (_, index) => Number(index < 8 * roofed));
  const roof = `<layer id="9" name="Roof" width="8" height="5"><data encoding="csv">${gids}</data></layer>`;
  const source = { name: 'hut.tmx', content: String(fixture('hut.tmx').content).replace('</map>', `${roof}</map>`) };
  const find = finderAmong([fixture('sets/plain.xml'), fixture('sets/plain.png')], source);
  const { map, art } = fromTiled(source, find, personas);
  const { plan } = planOfTiled(readTiled(source, find).map, loadScenario({ map, art, personas }));
  return [...new Set(plan.rooms.get('Park').clear.map(({ y }) => y))];
}

test('people stand where no roof hides them, unless the whole place is under one', () => {
  expect(parkRows(4)).toEqual([8, 9]);
  expect(parkRows(5)).toHaveLength(10);
});
