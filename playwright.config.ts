import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { headlessShell, launchOptions, systemBrowser } from './scripts/browser.js';

// Vite allows one `vite build` or `vite preview` in a checkout at a time, so test runs must take turns.
const port = Number(process.env.E2E_PORT ?? 4317);
// `npm test` has built the page already. The commands that serve it are tested on the same build.
const build = process.env.TEST_BUILT ? '' : 'npx vite build --logLevel error && ';

export default defineConfig({
  testDir: 'e2e',
  outputDir: `node_modules/.cache/e2e-${port}/results`,
  globalSetup: './tests/support/scratch.ts',
  timeout: 120_000,
  expect: { timeout: 30_000 },
  // Each test has a profile, folders and ports of its own, and keeps about one core busy.
  fullyParallel: true,
  workers: Math.min(availableParallelism(), 4),
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    // A sub-path, as on most static hosts: tests open './', never '/'.
    baseURL: `http://127.0.0.1:${port}/some/folder/`,
    viewport: { width: 1440, height: 900 },
    launchOptions: { ...launchOptions(), executablePath: headlessShell() ?? systemBrowser() },
  },
  webServer: {
    command: `${build}npx vite preview --logLevel error --base /some/folder/ --host 127.0.0.1 --port ${port} --strictPort`,
    port,
    timeout: 240_000,
  },
});
