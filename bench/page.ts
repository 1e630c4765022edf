// The page's figures, in Chromium on the production build: first picture, stalls, scrubbing, and memory.
// `npx tsx bench/page.ts PART` measures one of `PARTS`.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { type Browser, type CDPSession, chromium, type Page } from '@playwright/test';
import { median, sumBy } from 'es-toolkit';
import { build, type PreviewServer, preview } from 'vite';
import { launchOptions } from '../scripts/browser.js';
import { chance } from '../src/base/chance.ts';
import { BUILTIN_INFO } from '../src/minds/builtin/info.ts';
import { journalLine } from '../src/runs/journal.ts';
import { startingHeader } from '../src/runs/start.ts';
import { generateTown } from '../src/scenario/generate.ts';
import { loadScenario } from '../src/scenario/load.ts';
import { type Build, RELEASE, releaseBuild, thisBuild } from './support/builds.ts';
import { type Compared, inTurn, secondsText, type Timed, timed } from './support/in-turn.ts';
import { openPage, playPast, press, type Task, tasksDuring, untilDrawn } from './support/tab.ts';

const LOADS = 5;
const DAYS = 30;
const SCRUBS = 8;
const JUMPS = 10;
const SWITCHES = 20;
const STALL_MS = 100;
const PAST_A_DAWN = 'Day 2, 08:00';
const CITY = 1000;
const LONG_RUN_DAYS = [6, 12, 18, 24];
const WORKER = /\/worker-[\w-]+\.js$/;
const WORLDS = ['Big Bang', 'Friends', 'Lin Family'];
/** Whole rounds of the worlds, so that memory is compared with the same one open. */
const LATER_SWITCHES = 3 * WORLDS.length;
/** What shows that a tab is ready. */
const TAB_SIGNS = { Insights: '.chart svg', People: '.preview canvas', Town: '.timeline' };

/** With an empty cache. */
async function firstPicture(browser: Browser, url: string): Promise<Timed> {
  const page = await openPage(browser);
  await page.goto(url, { waitUntil: 'commit' });
  const ms = await untilDrawn(page);
  await page.close();
  return { seconds: ms / 1000 };
}

/** The worker's script is held back until the town is drawn, so a picture that waited for it would never come. */
async function scriptBytes(browser: Browser, url: string): Promise<{ picture: number; talk: number }> {
  const page = await openPage(browser);
  const scripts: Promise<Buffer>[] = [];
  const soFar = async (): Promise<number> => sumBy(await Promise.all(scripts), (script) => gzipSync(script).length);
  page.context().on('request', (request) => {
    const isScript = request.url().endsWith('.js');
    if (isScript && !WORKER.test(request.url())) scripts.push(bodyAt(request.url()));
  });
  let release = (): void => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.context().route(WORKER, async (route) => {
    await released;
    scripts.push(bodyAt(route.request().url()));
    await route.continue();
  });
  await page.goto(url, { waitUntil: 'commit' });
  await untilDrawn(page);
  const picture = await soFar();
  release();
  await page.locator('.feed .transcript').first().waitFor();
  const talk = await soFar();
  await page.close();
  return { picture, talk };
}

const bodyAt = async (url: string): Promise<Buffer> => Buffer.from(await (await fetch(url)).arrayBuffer());

async function playDays(page: Page): Promise<void> {
  await playPast(page, 'Max', `Day ${DAYS + 1}, 06:00`);
  await page.getByRole('radio', { name: '1×' }).check();
}

/** Jumps by day and by time in turn, timed until the cards are laid out and until the whole page is drawn. */
function scrub(page: Page, round: number): Promise<{ cards: number[]; drawn: number[] }> {
  const targets = Array.from({ length: JUMPS }, (_, jump) => ({
    day: Math.floor(chance(round * JUMPS + jump, 'day') * DAYS),
    slot: Math.floor(chance(round * JUMPS + jump, 'slot') * 72),
  }));
  return page.evaluate(async (jumps) => {
    const times = { cards: [] as number[], drawn: [] as number[] };
    const set = async (selector: string, value: number): Promise<void> => {
      const control = document.querySelector(selector);
      const started = performance.now();
      // Past React's own setter, as a user's hand would be.
      Reflect.set(Object.getPrototypeOf(control), 'value', String(value), control);
      control?.dispatchEvent(new Event('change', { bubbles: true }));
      await Promise.resolve();
      document.body.getBoundingClientRect();
      times.cards.push(performance.now() - started);
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      times.drawn.push(performance.now() - started);
    };
    for (const { day, slot } of jumps) {
      await set('.day-picker select', day);
      await set('.scrubber input', slot);
      const shown = document.querySelector('.scrubber input')?.getAttribute('aria-valuetext');
      if (!shown?.startsWith(`Day ${day + 1},`)) throw new Error(`The page shows ${shown}, not day ${day + 1}`);
    }
    return times;
  }, targets);
}

interface Memory {
  megabytes: number;
  nodes: number;
  listeners: number;
}

/** What is still held after a full collection. Pixels and other buffers count with the heap. */
async function memoryOf(page: Page): Promise<Memory> {
  const devtools = await page.context().newCDPSession(page);
  // The first collection only frees what holds the DOM's own garbage.
  for (let pass = 0; pass < 2; pass++) await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  await devtools.detach();
  return { megabytes: (usedSize + backingStorageSize) / 1e6, nodes, listeners: jsEventListeners };
}

const memoryText = ({ megabytes, nodes, listeners }: Memory): string =>
  `${megabytes.toFixed(1)} MB, ${nodes} DOM nodes, ${listeners} listeners`;

async function pickWorld(page: Page, title: string): Promise<void> {
  await page.getByRole('button', { name: /^World/ }).click();
  const item = page.getByRole('menuitemradio', { name: title }).filter({ hasNotText: /whole cast|recorded/ });
  // A generated town is listed as "Name (village)".
  const [name] = (await item.innerText()).split(/ \(|\n/);
  await item.click();
  await page.getByRole('button', { name: `World ${name}` }).waitFor();
}

/** Looks at each tab of each world too, and always ends on the first world, so that two visits can be compared. */
async function switchWorlds(page: Page, times: number): Promise<void> {
  for (let left = times - 1; left >= 0; left--) {
    await pickWorld(page, WORLDS[left % WORLDS.length] ?? '');
    await press(page, 'Pause');
    for (const [name, sign] of Object.entries(TAB_SIGNS)) {
      await page.getByRole('tab', { name }).click();
      await page.locator(sign).first().waitFor();
    }
  }
}

type UrlOf = (build: Build) => string;

async function measureLoads(browser: Browser, urlOf: UrlOf): Promise<void> {
  const { text } = await inTurn((build) => firstPicture(browser, urlOf(build)), LOADS);
  console.log(`First picture (target 2 s): ${text}`);
  const { picture, talk } = await scriptBytes(browser, urlOf(thisBuild()));
  console.log(`Gzipped JavaScript before it: ${(picture / 1000).toFixed(0)} kB (target 700)`);
  console.log(`  With the worker and its words, until the first talk is in the feed: ${(talk / 1000).toFixed(0)} kB`);
}

function stallsText(tasks: Task[]): string {
  const by = (measure: keyof Task): string => {
    const times = tasks.map((task) => task[measure]);
    const longest = times.reduce((most, ms) => Math.max(most, ms));
    return `${times.filter((ms) => ms > STALL_MS).length} over ${STALL_MS} ms, the longest ${longest.toFixed(0)} ms`;
  };
  return `${by('processor')} by processor time; ${by('clock')} by the clock`;
}

/** From the first picture, over the first dawn and the second. */
async function measureStalls(browser: Browser, urlOf: UrlOf): Promise<void> {
  for (const build of [thisBuild(), releaseBuild()]) {
    const page = await openPage(browser);
    await page.goto(`${urlOf(build)}?world=town-200`);
    await untilDrawn(page);
    const tasks = await tasksDuring(browser, page, () => playPast(page, '16×', PAST_A_DAWN));
    console.log(
      `Tasks with 200 people at 16×${build.isRelease ? `, at ${RELEASE}` : ' (target: none)'}: ${stallsText(tasks)}`,
    );
    await page.close();
  }
}

async function measureCity(browser: Browser, urlOf: UrlOf): Promise<void> {
  const scenario = loadScenario(generateTown({ agents: CITY, seed: 1 }));
  const header = await startingHeader({ scenario, settings: { days: null }, mind: BUILTIN_INFO });
  const page = await openPage(browser);
  await page.goto(`${urlOf(thisBuild())}?world=big-bang`);
  await press(page, 'Saved runs');
  const file = { name: 'City.jsonl', mimeType: 'application/jsonl', buffer: Buffer.from(journalLine(header)) };
  await page.getByRole('dialog').waitFor();
  const opening = await tasksDuring(browser, page, async () => {
    const { seconds } = await timed(async () => {
      await page.getByRole('dialog').locator('input[type=file]').setInputFiles(file);
      await page.getByPlaceholder(/^Search 1,?000 people/).waitFor();
      await untilDrawn(page);
    });
    console.log(`Opening a town of ${CITY} people: ${secondsText(seconds)}`);
    // The dialog closes once the run is stored.
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
  });
  console.log(`Tasks while it is opened and stored: ${stallsText(opening)}`);
  await press(page, 'Play');
  const tasks = await tasksDuring(browser, page, () => playPast(page, '16×', PAST_A_DAWN));
  console.log(`Tasks with ${CITY} people at 16×: ${stallsText(tasks)}`);
  await page.close();
}

/** Long enough for the oldest days to have been shelved. */
async function measureLongRun(browser: Browser, urlOf: UrlOf): Promise<void> {
  const page = await openPage(browser);
  await page.goto(`${urlOf(thisBuild())}?world=town-200`);
  for (const day of LONG_RUN_DAYS) {
    await playPast(page, 'Max', `Day ${day + 1}, 06:00`);
    console.log(`Memory after ${day} days of 200 people: ${memoryText(await memoryOf(page))}`);
    await press(page, 'Play');
  }
  await page.close();
}

async function lookAround(browser: Browser, url: string): Promise<Page> {
  const page = await openPage(browser);
  await page.goto(url);
  await page.locator('.zoom').waitFor();
  await switchWorlds(page, WORLDS.length);
  return page;
}

const sessions = new Map<Page, CDPSession>();

/** A paused town is still drawn, so the tab that is not being timed is frozen. */
async function freeze(page: Page, isFrozen: boolean): Promise<void> {
  const devtools = sessions.get(page) ?? (await page.context().newCDPSession(page));
  sessions.set(page, devtools);
  await devtools.send(isFrozen ? 'Debugger.enable' : 'Debugger.disable');
  if (isFrozen) await devtools.send('Debugger.pause');
}

/** The processor time that the tab's main thread has had. */
async function busySeconds(page: Page): Promise<number> {
  const devtools = sessions.get(page);
  await devtools?.send('Performance.enable', { timeDomain: 'threadTicks' });
  const { metrics = [] } = (await devtools?.send('Performance.getMetrics')) ?? {};
  return metrics.find(({ name }) => name === 'ThreadTime')?.value ?? Number.NaN;
}

/** All in one tab for each build, which is never reloaded. */
async function soak(browser: Browser, urlOf: UrlOf): Promise<void> {
  const page = await lookAround(browser, urlOf(thisBuild()));
  console.log(`Memory after a look at each small world: ${memoryText(await memoryOf(page))}`);
  await freeze(page, true);
  const ofRelease = await lookAround(browser, urlOf(releaseBuild()));
  await freeze(ofRelease, true);
  function compare<Result extends Timed>(
    measure: (tab: Page, round: number) => Promise<Result>,
    rounds: number,
  ): Promise<Compared<Result>> {
    return inTurn(async (build, round) => {
      const tab = build.isRelease ? ofRelease : page;
      await freeze(tab, false);
      return measure(tab, round).finally(() => freeze(tab, true));
    }, rounds);
  }

  const played = await compare(async (tab) => {
    await pickWorld(tab, 'Village');
    return { ...(await timed(() => playDays(tab))), memory: await memoryOf(tab) };
  }, 1);
  console.log(`${DAYS} days of 25 people at top speed: ${played.text}`);
  console.log(`Memory with that run open: ${memoryText(played.ours.memory)}`);
  let slowest = 0;
  const jumps = await compare(async (tab, round) => {
    const before = await busySeconds(tab);
    const { cards, drawn } = await scrub(tab, round);
    const processorSeconds = ((await busySeconds(tab)) - before) / drawn.length;
    if (tab === page) slowest = Math.max(slowest, ...drawn);
    return { seconds: median(drawn) / 1000, processorSeconds, cards: median(cards) / 1000 };
  }, SCRUBS);
  console.log(`A jump in time, until the page is drawn (target: half): ${jumps.text}`);
  console.log(
    `  ${secondsText(jumps.ours.cards)} until the cards are laid out; the slowest jump took ${secondsText(slowest / 1000)}`,
  );

  await freeze(page, false);
  await switchWorlds(page, SWITCHES - LATER_SWITCHES);
  const halfway = await memoryOf(page);
  console.log(`Memory after ${SWITCHES - LATER_SWITCHES} world switches: ${memoryText(halfway)}`);
  await switchWorlds(page, LATER_SWITCHES);
  const after = await memoryOf(page);
  console.log(`Memory after ${SWITCHES} world switches: ${memoryText(after)}`);
  const growth = (after.megabytes - halfway.megabytes) / LATER_SWITCHES;
  console.log(`Growth over the later switches: ${growth.toFixed(2)} MB each (target: level)`);

  await freeze(page, true);
  const reopened = await compare(async (tab) => {
    await pickWorld(tab, 'Friends');
    return timed(() => pickWorld(tab, 'Village'));
  }, 3);
  console.log(`Opening the ${DAYS}-day run again: ${reopened.text}`);
}

const serve = (outDir: string): Promise<PreviewServer> =>
  preview({ logLevel: 'error', build: { outDir }, preview: { host: '127.0.0.1', port: 0 } });

const PARTS = { loads: measureLoads, stalls: measureStalls, city: measureCity, long: measureLongRun, soak };
const [, , named] = process.argv;
const parts = Object.entries(PARTS).flatMap(([name, part]) => (name === (named ?? name) ? part : []));
if (parts.length === 0) throw new Error(`Choose from ${Object.keys(PARTS).join(', ')}`);

const outDir = mkdtempSync(join(tmpdir(), 'humanoid-town-page-'));
await build({ logLevel: 'error', build: { outDir, emptyOutDir: true } });
const [ours, release] = [await serve(outDir), await serve(join(releaseBuild().root, 'dist/page'))];
const urlOf: UrlOf = ({ isRelease }) => (isRelease ? release : ours).resolvedUrls?.local[0] ?? '';
const browser = await chromium.launch(launchOptions());
try {
  for (const part of parts) await part(browser, urlOf);
} finally {
  await browser.close();
  await Promise.all([ours.close(), release.close()]);
  rmSync(outDir, { recursive: true });
}
