import { spawn } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

// `npm test` builds first and tests what is shipped. Run alone, a test uses the source as it stands.
export const program = process.env.TEST_BUILT
  ? [join(root, 'bin/humanoid-town.js')]
  : ['--import', import.meta.resolve('tsx'), join(root, 'src/cli/main.ts')];

/** Starts the real command. `output` grows as it runs, and `done` gives the exit status with it. */
export function startCli(args, { cwd = root, env = {} } = {}) {
  const child = spawn(process.execPath, [...program, ...args], { cwd, env: { ...process.env, ...env } });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  const done = new Promise((resolve) => child.on('close', (status) => resolve({ status, ...output })));
  return { child, output, done };
}

export const cli = (args, options) => startCli(args, options).done;

/** Its name has a space and an accent, as users' folders do. */
export const tempFolder = () => mkdtempSync(join(tmpdir(), 'town é '));

/** Starts a command that listens, on any free port, and gives its address once it does. */
export async function startServer(args, options) {
  const { child, output, done } = startCli([...args, '--port', '0'], options);
  const listening = new Promise((resolve) => child.stdout.on('data', () => output.stdout.includes('\n') && resolve()));
  const failure = await Promise.race([listening, done]);
  if (failure) throw new Error(failure.stderr);
  return {
    url: output.stdout.trim(),
    stop() {
      child.kill('SIGINT');
      return done;
    },
  };
}
