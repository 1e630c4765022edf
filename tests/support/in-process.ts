import { format } from 'node:util';
import { vi } from 'vitest';
import { runProgram } from '../../src/cli/program.ts';

/**
 * The real command in this process, one at a time. It gives what `cli` gives, without the second that a start costs.
 * Use `cli` for signals, limits, child processes and headers, and to show that a new process goes on from the disk.
 */
export async function command(args, { cwd = process.cwd(), env = {} } = {}) {
  const output = { stdout: '', stderr: '' };
  const spies = Object.entries({ stdout: 'log', stderr: 'error' }).flatMap(([stream, method]) => {
    const write = (text) => {
      output[stream] += text;
      return true;
    };
    return [
      vi.spyOn(process[stream], 'write').mockImplementation(write),
      vi.spyOn(console, method).mockImplementation((...parts) => write(`${format(...parts)}\n`)),
    ];
  });
  const before = process.cwd();
  process.chdir(cwd);
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  try {
    return { status: await runProgram(args), ...output };
  } finally {
    process.chdir(before);
    vi.unstubAllEnvs();
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
  }
}
