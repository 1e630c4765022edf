import { headlessShell, systemBrowser, systemFirefox } from './browser.js';
import { findProgram, installPackages, npm, succeeds } from './programs.js';

const tool = (...args) => npm('exec', '--no', '--', ...args);

async function installFromDebian() {
  const missing = Object.entries({
    'chromium-headless-shell': headlessShell,
    chromium: systemBrowser,
    'firefox-esr': systemFirefox,
    'redis-server': () => findProgram('redis-server'),
  }).filter(([, find]) => !find());
  if (missing.length === 0 || !findProgram('apt-get') || process.getuid?.() !== 0) return;
  process.env.DEBIAN_FRONTEND = 'noninteractive';
  if (!(await succeeds('apt-get', ['update', '-qq']))) return;
  // One at a time, since a system may lack one of them. The whole of Chromium is wanted only where its shell is not to be had.
  for (const [name, find] of missing) {
    if (!find()) await succeeds('apt-get', ['install', '-qq', '--no-install-recommends', name]);
  }
}

function stop(reason) {
  console.error(reason);
  process.exit(1);
}

async function requirePrograms() {
  if (!systemBrowser() && !(await tool('playwright', 'install', 'chromium'))) {
    stop('The tests need a browser. Install Chromium or Chrome, and put it on the PATH.');
  }
  if (!systemFirefox()) {
    if (process.env.CI) stop('The tests need Firefox. Install it, and put it on the PATH.');
    console.warn('No Firefox on the PATH: its test will skip. Try `sudo apt install firefox-esr`.');
  }
  if (!findProgram('redis-server')) {
    console.warn(
      'No redis-server: the queue tests will skip. Try `sudo apt install redis-server` or `brew install redis`.',
    );
  }
}

const failed = [];

async function inTurn(checks) {
  for (const [name, check] of Object.entries(checks)) if (!(await check())) failed.push(name);
}

const programs = installFromDebian();
await installPackages();
// These keep few cores busy, so they run side by side. The tests use every core, and take turns.
await Promise.all([
  programs,
  inTurn({ build: () => npm('run', 'build') }),
  inTurn({
    lint: () => tool('biome', 'check', '--error-on-warnings', '.'),
    types: () => npm('run', 'types'),
    layers: () => tool('depcruise', 'src'),
  }),
]);
await requirePrograms();

// The tests of the command line and of the package then use this one build.
process.env.TEST_BUILT = 'true';
await inTurn({ unit: () => tool('vitest', 'run'), browser: () => tool('playwright', 'test') });
if (failed.length > 0) stop(`Failed checks: ${failed.join(', ')}`);
console.log('Every check passed.');
