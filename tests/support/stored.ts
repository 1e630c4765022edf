import { joined } from '../../src/base/text.ts';
import { readRun } from '../../src/web/storage/saved-runs.ts';

/** A saved run's journal, as the page's database holds it. */
export const storedJournal = async (id) => joined((await readRun(id)).parts);
