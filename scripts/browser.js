import { findProgram } from './programs.js';

/** Chromium without its window and toolbar, which take a quarter of the browser tests' time. */
export const headlessShell = () => findProgram('chromium-headless-shell');

export const systemBrowser = () =>
  findProgram('chromium', 'google-chrome', 'chromium-browser', 'chrome') ?? headlessShell();

export const systemFirefox = () => findProgram('firefox-esr', 'firefox');

/** With no browser on the PATH, Playwright uses the one that `npm test` downloads. */
export function launchOptions() {
  return {
    executablePath: systemBrowser(),
    args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'],
  };
}
