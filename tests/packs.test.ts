import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadScenario } from '../src/scenario/load.ts';
import { readPack } from '../src/scenario/packs/read.ts';
import { gather } from '../src/web/people/files/gather.ts';
import { fragmentOf, readFragment } from '../src/web/people/files/link.ts';
import { recognise } from '../src/web/people/files/recognise.ts';
import { zipOf } from '../src/web/people/files/zip.ts';
import { cli, tempFolder } from './support/cli.ts';
import { command } from './support/in-process.ts';
import { world } from './support/worlds.ts';

const ahoy = { name: 'ahoy.yaml', content: 'replaces: true\nlines:\n  greet: |\n    Ahoy, {name}.\n' };

test('the command line takes a folder of packs, and refuses a bad one with its file, line and fix', async () => {
  const folder = tempFolder();
  const run = (out) =>
    command(['run', '--world', 'friends', '--packs', folder, '--no-state-files', '-o', join(folder, out)]);
  writeFileSync(join(folder, ahoy.name), ahoy.content);
  expect((await run('good')).status).toBe(0);
  expect(readFileSync(join(folder, 'good/run.jsonl'), 'utf8')).toMatch(/Ahoy, (?:Joey|Monica|Rachel)\./);
  writeFileSync(join(folder, ahoy.name), ahoy.content.replace('{name}', '{nmae}'));
  expect(await run('bad')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/ahoy\.yaml:4: .*Did you mean "name"/),
  });
}, 60_000);

test('"lines" prints wordings as a pack', async () => {
  const { stdout } = await cli(['lines', 'invite']);
  expect([...readPack({ name: 'printed.yaml', content: stdout }).lines.keys()]).toContain('invite.accept');
}, 60_000);

test("in the page a pack joins the open town, and goes into the town's zip and link", async () => {
  expect(recognise([ahoy])).toMatchObject({ kind: 'parts', parts: { packs: [ahoy], maps: [] } });
  const files = { ...world('lin-family').files, packs: [ahoy] };
  const settings = { seed: 1, startDate: '2024-02-29', rules: 'lifelike' };
  const [unzipped] = recognise(await gather([new File([zipOf(files, settings)], 'town.zip')])).towns;
  expect(loadScenario(unzipped.files).files.packs).toEqual([ahoy]);
  expect(readFragment(fragmentOf({ files, settings })).files.packs).toEqual([ahoy]);
});
