import { defineConfig } from '@playwright/test';
import tests from '../playwright.config.ts';
import { launchOptions } from '../scripts/browser.js';

export default defineConfig({
  ...tests,
  testDir: '.',
  testMatch: 'pictures.ts',
  outputDir: `../${tests.outputDir}`,
  globalSetup: `../${tests.globalSetup}`,
  timeout: 300_000,
  workers: 1,
  use: { ...tests.use, viewport: { width: 1280, height: 800 }, actionTimeout: 90_000, launchOptions: launchOptions() },
  webServer: { ...tests.webServer, cwd: '..' },
});
