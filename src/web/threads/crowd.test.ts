import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import '../../../tests/support/workers.ts';
import { storedJournal } from '../../../tests/support/stored.ts';
import { BUILTIN_INFO } from '../../minds/builtin/info.ts';
import { History } from '../../runs/history.ts';
import { journalLine } from '../../runs/journal.ts';
import { startingHeader } from '../../runs/start.ts';
import { generateTown } from '../../scenario/generate.ts';
import { readTown } from '../people/read-town.ts';
import { newEntry, Saver } from '../storage/saver.ts';
import { CROWD, Thread } from './thread.ts';

const files = generateTown({ agents: CROWD + 1, seed: 1 });

test('a crowd is read, and its journal made, in workers', async () => {
  const link = vi.spyOn(Thread.prototype, 'link');
  const scenario = await readTown(files);
  expect(scenario.people).toHaveLength(CROWD + 1);
  expect(link).toHaveBeenCalledTimes(1);

  const history = new History(await startingHeader({ scenario, settings: {}, mind: BUILTIN_INFO }));
  const entry = newEntry({ name: 'Crowd', world: null, forkOf: null, unique: true }, history);
  await new Saver(entry, history, { onError: vi.fn(), onCopied: vi.fn() }).save();
  expect(await storedJournal(entry.id)).toBe(journalLine(history.header));
  expect(link).toHaveBeenCalledTimes(2);
});

test('a fault in a crowd’s files comes back with its file and line', async () => {
  const personas = files.personas.with(0, { name: 'broken.json', content: '{\n"name": }' });
  await expect(readTown({ ...files, personas })).rejects.toMatchObject({
    problems: expect.arrayContaining([expect.objectContaining({ file: 'broken.json', line: 2 })]),
  });
});
