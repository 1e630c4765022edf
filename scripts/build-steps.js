import { readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { npm, root } from './programs.js';

const modified = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

function isStale(built, sources) {
  const builtAt = modified(built);
  const inside = (path) =>
    statSync(join(root, path)).isDirectory()
      ? readdirSync(join(root, path), { recursive: true }).map((name) => join(path, name))
      : [];
  return sources.flatMap((path) => [path, ...inside(path)]).some((path) => modified(path) > builtAt);
}

const SOURCES = ['src', 'packs', 'package.json', 'default_agent_config.json', 'paper_agent_config.json'];

/** The command line and the library. Built aside and then moved in, since another process may be doing the same. */
export async function buildNode() {
  const { build } = await import('vite');
  const { quickForms } = await import('./quick-forms.js');
  const aside = join(root, `dist/.node-${process.pid}`);
  await build({
    root,
    configFile: false,
    publicDir: false,
    plugins: [quickForms],
    logLevel: 'error',
    // Each is over a hundred files, which take Node longer to load than all else that a command needs.
    ssr: { noExternal: ['es-toolkit', 'zod'] },
    build: {
      ssr: true,
      license: { fileName: 'licenses.md' },
      outDir: aside,
      target: 'node20',
      rolldownOptions: { input: { cli: join(root, 'src/cli/main.ts'), index: join(root, 'src/index.ts') } },
    },
  });
  try {
    renameSync(aside, join(root, 'dist/node'));
  } catch {
    // Chunks are named by their content, so a process that still runs the old build keeps finding its own.
    for (const name of ['assets', ''].flatMap((folder) => filesIn(aside, folder)))
      renameSync(join(aside, name), join(root, 'dist/node', name));
    rmSync(aside, { recursive: true });
  }
}

function filesIn(base, folder) {
  const entries = readdirSync(join(base, folder), { withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map(({ name }) => join(folder, name));
}

export async function buildPage() {
  const { build } = await import('vite');
  await build({ root, logLevel: 'error' });
}

export async function buildTypes() {
  if (!(await npm('run', '--silent', 'types', '--', '--project', 'tsconfig.library.json'))) process.exit(1);
}

export async function refreshNodeBuild() {
  if (isStale('dist/node/cli.js', SOURCES)) await buildNode();
}

export async function refreshPage() {
  if (isStale('dist/page/index.html', [...SOURCES, 'index.html', 'locations', 'specific_agents'])) await buildPage();
}
