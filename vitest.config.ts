import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { normalizePath } from 'vite';
import { defineConfig } from 'vitest/config';

const root = import.meta.dirname;
const files = ['src', 'tests', 'bench']
  .flatMap((folder) => readdirSync(join(root, folder), { recursive: true }).map((name) => join(folder, name)))
  .filter((file) => /\.test\.tsx?$/.test(file))
  .map(normalizePath);

/** Marks of a file that replaces a module, a global or the clock, or that drives the page's store. */
const CHANGES_ITS_PROCESS =
  /vi\.(mock|doMock|resetModules|stub|useFakeTimers)|globalThis|fake-indexeddb|support\/(page|workers)\.ts/;
const apart = files.filter((file) => CHANGES_ITS_PROCESS.test(readFileSync(join(root, file), 'utf8')));

export default defineConfig({
  test: {
    // Vitest would leave a core idle, which is half of a small machine.
    maxWorkers: availableParallelism(),
    // With less inlining, V8's compiler threads leave more of the processor to the tests.
    execArgv: ['--max-inlined-bytecode-size-cumulative=150'],
    globalSetup: 'tests/support/scratch.ts',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      // To load the engine and warm it up takes longer than most files' tests do, so these files share their processes.
      {
        extends: true,
        test: { name: 'together', include: ['{src,tests,bench}/**/*.test.{ts,tsx}'], exclude: apart, isolate: false },
      },
      { extends: true, test: { name: 'apart', include: apart } },
    ],
  },
});
