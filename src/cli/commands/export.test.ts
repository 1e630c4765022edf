import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fileOf, historyOf } from '../../../tests/support/chronicle.ts';
import { cli, tempFolder } from '../../../tests/support/cli.ts';
import { command } from '../../../tests/support/in-process.ts';
import { LIVELY, smallTown } from '../../../tests/support/small-town.ts';
import { world } from '../../../tests/support/worlds.ts';
import { daysIn } from '../../chronicle/days.ts';
import { EXPORT_FILES } from '../../chronicle/export/files.ts';
import { journalLines } from '../../runs/journal.ts';
import { scenarioFrom } from '../options/scenario.ts';

test('an export is read back as the same town, in the same order, and is not written over', async () => {
  const folder = tempFolder();
  const args = ['export', '--world', 'big-bang', '--tiled', '-o', folder];
  expect((await cli(args)).status).toBe(0);
  expect(readdirSync(folder)).toEqual(expect.arrayContaining(['agents', 'furniture.png', 'map.tmj', 'tiles.png']));
  const back = scenarioFrom({ map_filename: join(folder, 'map.tmj'), agent_filenames: [join(folder, 'agents')] });
  expect({ ...back, files: null }).toEqual({ ...world('big-bang'), files: null });
  expect(await command(args)).toMatchObject({ status: 2, stderr: expect.stringContaining('--overwrite') });
});

describe('a run', async () => {
  const renamed = { people: { Ann: 'Eve' } };
  const history = await historyOf(
    { script: LIVELY, days: 2 },
    { 100: { kind: 'scenario', scenario: smallTown({ Eve: {}, Bo: {} }), renamed } },
  );
  const lines = journalLines(history.recordsFrom());
  function runFolder(content = lines) {
    const folder = tempFolder();
    writeFileSync(join(folder, 'run.jsonl'), content.join(''));
    return folder;
  }
  const read = (folder, name) => readFileSync(join(folder, name), 'utf8');

  test('is exported as the page exports it, with one name for each person, and its state files on request', async () => {
    const out = tempFolder();
    expect(await cli(['export', '--folder', runFolder(), '-o', out, '--state-files'])).toMatchObject({ status: 0 });
    for (const { name } of EXPORT_FILES) expect(read(out, name), name).toBe(fileOf(name, daysIn(history, 0, 143)));
    expect(read(out, 'needs.csv')).not.toContain('Ann');
    expect(readdirSync(out).filter((name) => name.startsWith('state_'))).toHaveLength(144);

    // Its own files are in nobody's way, and a failure leaves them as they were.
    const [before, names] = [read(out, 'needs.csv'), readdirSync(out)];
    const journal = join(runFolder(lines.toSpliced(-3, 0, 'oops\n')), 'run.jsonl');
    const damaged = await command(['export', '--folder', journal, '-o', out]);
    expect(damaged).toMatchObject({ status: 2, stderr: expect.stringMatching(/run\.jsonl:\d+: the line is not JSON/) });
    expect([read(out, 'needs.csv'), readdirSync(out)]).toEqual([before, names]);
  });

  test('does not replace a file of the user’s', async () => {
    const out = tempFolder();
    writeFileSync(join(out, 'goals.csv'), 'my,own\n');
    const refused = await command(['export', '--folder', runFolder(), '-o', out]);
    expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining('goals.csv') });
    expect(readdirSync(out)).toEqual(['goals.csv']);
  });
});
