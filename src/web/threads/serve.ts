import { hostRun } from '../engine/host.ts';
import { Link } from './link.ts';

export type Role = 'run' | 'lab' | 'reader';

/** All workers have one script, so that the browser fetches the engine once. */
export async function serve({ role, port }: { role: Role; port: MessagePort }): Promise<void> {
  if (role === 'run') hostRun(port);
  else if (role === 'reader') new Link(port, { read: (await import('../../scenario/load.ts')).loadScenario });
  else (await import('../lab/host.ts')).hostJob(port);
}
