import { hostRun } from '../engine/host.ts';

export type Role = 'run' | 'lab';

/** All workers have one script, so that the browser fetches the engine once. */
export async function serve({ role, port }: { role: Role; port: MessagePort }): Promise<void> {
  if (role === 'run') hostRun(port);
  else (await import('../lab/host.ts')).hostJob(port);
}
