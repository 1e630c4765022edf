import { loadScenario } from '../../scenario/load.ts';
import type { Scenario } from '../../scenario/types.ts';
import { CROWD, Thread } from '../threads/thread.ts';
import type { Files } from './edit/roster.ts';

const thread = new Thread<{ read: typeof loadScenario }>('reader');

/** As `loadScenario`. A crowd takes seconds to read, so that is done in a worker. */
export async function readTown(files: Files): Promise<Scenario> {
  if (files.personas.length <= CROWD) return loadScenario(files);
  return thread.call('read', files);
}
