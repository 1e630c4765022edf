import { database, type SavedRun } from './database.ts';

const piecesOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id, 0], [id, Number.POSITIVE_INFINITY]);

/** Latest first. */
export async function listRuns(): Promise<SavedRun[]> {
  const runs = await (await database()).getAll('runs');
  return runs.sort((a, b) => b.savedAt - a.savedAt);
}

/** About so much of a journal is read at once. */
const PART_CHARACTERS = 2 ** 23;

function stillSaved(run: SavedRun | undefined): SavedRun {
  if (!run) throw new Error('That run is no longer saved in this browser.');
  return run;
}

/** A piece never changes, so these agree with the entry even while another tab adds to the run. */
async function* partsOf({ id, pieces, characters }: SavedRun): AsyncGenerator<string> {
  const most = Math.ceil((PART_CHARACTERS * pieces) / characters);
  for (let first = 0; first < pieces; first += most) {
    const transaction = (await database()).transaction(['runs', 'pieces']);
    const wanted = IDBKeyRange.bound([id, first], [id, Math.min(first + most, pieces) - 1]);
    const [saved, texts] = await Promise.all([
      transaction.objectStore('runs').get(id),
      transaction.objectStore('pieces').getAll(wanted),
    ]);
    stillSaved(saved);
    yield texts.join('');
  }
}

/** The entry, and its journal in parts of whole lines. Both throw if the run has been deleted. */
export async function readRun(id: string): Promise<{ saved: SavedRun; parts: AsyncIterable<string> }> {
  const saved = stillSaved(await (await database()).get('runs', id));
  return { saved, parts: partsOf(saved) };
}

/** From now on no restart replaces it. */
export async function keepRun(id: string, change: { name?: string } = {}): Promise<void> {
  const transaction = (await database()).transaction('runs', 'readwrite');
  const saved = await transaction.store.get(id);
  await Promise.all([saved && transaction.store.put({ ...saved, ...change, unique: true }), transaction.done]);
}

export async function deleteRun(id: string): Promise<void> {
  const transaction = (await database()).transaction(['runs', 'pieces'], 'readwrite');
  await Promise.all([
    transaction.objectStore('runs').delete(id),
    transaction.objectStore('pieces').delete(piecesOf(id)),
    transaction.done,
  ]);
}

function abortIfOpen(transaction: { abort(): void }): void {
  try {
    transaction.abort();
  } catch {
    // It has ended, and a transaction cannot be asked whether it has.
  }
}

/**
 * Adds `lines` to the journal that `known` describes, all or nothing, and gives the entry as it now stands.
 * Null, with nothing written, if another tab has added to that journal or deleted it.
 */
export async function appendToRun(known: SavedRun, lines: string): Promise<SavedRun | null> {
  const transaction = (await database()).transaction(['runs', 'pieces'], 'readwrite');
  const write = async (): Promise<SavedRun | null> => {
    const stored = await transaction.objectStore('runs').get(known.id);
    if ((stored?.pieces ?? 0) !== known.pieces) return null;
    const saved = {
      ...known,
      // Another tab may have renamed it.
      name: stored?.name ?? known.name,
      unique: known.unique || Boolean(stored?.unique),
      pieces: known.pieces + 1,
      characters: known.characters + lines.length,
      savedAt: Date.now(),
    };
    await transaction.objectStore('pieces').add(lines, [known.id, known.pieces]);
    await transaction.objectStore('runs').put(saved);
    return saved;
  };
  try {
    const [saved] = await Promise.all([write(), transaction.done]);
    return saved;
  } catch (error) {
    // A request that fails has aborted it already. One that could not even be made has not.
    abortIfOpen(transaction);
    throw error;
  }
}
