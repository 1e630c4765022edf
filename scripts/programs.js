import { spawn } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

// npm only warns of an older Node, and then Vite fails with a stack trace. It needs `require` of an ES module.
if (!process.features.require_module) {
  const { engines } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  console.error(`Humanoid Town needs Node ${engines.node}, and this is ${process.version}. Install a newer one.`);
  process.exit(1);
}

/** The full path of the first of these programs that is on the PATH. On Windows its name has an extension. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const files = names.map((name) => (process.platform === 'win32' ? `${name}.exe` : name));
  return files.flatMap((file) => folders.map((folder) => join(folder, file))).find(existsSync);
}

/** Runs a program in the project's folder, and says whether it succeeded. */
export function succeeds(program, args) {
  return new Promise((resolve) => {
    spawn(program, args, { cwd: root, stdio: 'inherit' })
      .on('error', () => resolve(false))
      .on('close', (status) => resolve(status === 0));
  });
}

/** Goes through npm's own script, because Windows cannot spawn `npm.cmd` without a shell. */
export function npm(...args) {
  const script = process.env.npm_execpath;
  return script ? succeeds(process.execPath, [script, ...args]) : succeeds('npm', args);
}

export async function installPackages() {
  const installed = statSync(join(root, 'node_modules/.package-lock.json'), { throwIfNoEntry: false });
  if (installed && installed.mtimeMs >= statSync(join(root, 'package-lock.json')).mtimeMs) return;
  console.log('Installing packages…');
  if (!(await npm('ci', '--ignore-scripts', '--include=dev'))) process.exit(1);
}
