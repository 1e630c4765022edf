import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { readCsv } from '../../src/base/csv.ts';
import { startCli, tempFolder } from './cli.ts';
import { command } from './in-process.ts';
import { smallTown } from './small-town.ts';

/** A sweep of a town of one, whose day takes a model few requests. `fields` go in its file. */
export function smallSweep(fields) {
  const folder = tempFolder();
  const { map, personas, needs } = smallTown({ Ann: {} }).files;
  for (const { name, content } of [map, needs, ...personas]) writeFileSync(join(folder, name), content);
  const worlds = [{ name: 'house', map: map.name, agents: personas.map(({ name }) => name), needs: needs.name }];
  writeFileSync(join(folder, 'grid.yaml'), JSON.stringify({ worlds, ...fields }));
  const read = (path) => (existsSync(join(folder, path)) ? readFileSync(join(folder, path), 'utf8') : '');
  return {
    folder,
    read,
    start: (out, flags = [], env = {}) => startCli(['sweep', 'grid.yaml', '-o', out, ...flags], { cwd: folder, env }),
    runHere: (out, flags = [], env = {}) => command(['sweep', 'grid.yaml', '-o', out, ...flags], { cwd: folder, env }),
    rows: (out) => readCsv({ name: out, content: read(`${out}/results.csv`) }).rows.map((row) => row.cells),
    outcomes: (out) =>
      read(`${out}/outcomes.jsonl`)
        .split('\n')
        .slice(0, -1)
        .map((line) => JSON.parse(line)),
  };
}

/** When the command fails, the test shows what it said. */
export async function succeeds(done) {
  const { status, stderr } = await done;
  expect(status, stderr).toBe(0);
}
