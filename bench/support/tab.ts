import type { Browser, Page } from '@playwright/test';
import { groupBy, maxBy } from 'es-toolkit';

export const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).click();

export async function openPage(browser: Browser): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  page.setDefaultTimeout(600_000);
  // tsx wraps named functions in a helper that the page does not have.
  await page.addInitScript('window.__name = (named) => named');
  return page;
}

/** Until the frame after the town and its signs are first drawn. It gives the time since navigation, in ms. */
export async function untilDrawn(page: Page): Promise<number> {
  await page.waitForFunction(() => document.querySelector('.town-view:not([aria-busy]) .town-sign'));
  return page.evaluate(
    () => new Promise<number>((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())))),
  );
}

/** Lets a town that is playing go on until a moment such as "Day 2, 08:00" has passed. */
export async function playPast(page: Page, speed: string, moment: string): Promise<void> {
  await page.getByRole('radio', { name: speed, exact: true }).check();
  await page.waitForFunction(
    (wanted) => {
      const now = document.querySelector('.scrubber input')?.getAttribute('aria-valuetext') ?? '';
      const hasPassed = now.localeCompare(wanted, 'en', { numeric: true }) >= 0;
      if (hasPassed) document.querySelector<HTMLElement>('[aria-label="Pause"]')?.click();
      return hasPassed;
    },
    moment,
    { polling: 100 },
  );
}

/** In ms. Other work on the machine lengthens a task by the clock, and hardly by the time that its thread ran. */
export interface Task {
  clock: number;
  processor: number;
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  dur?: number;
  tdur?: number;
  args?: { name?: string };
}

/** Every task of the page's main thread while `work` lasts, from Chromium's trace. */
export async function tasksDuring(browser: Browser, page: Page, work: () => Promise<void>): Promise<Task[]> {
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await work();
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const threadOf = ({ pid, tid }: TraceEvent): string => `${pid} ${tid}`;
  const mainThreads = new Set(events.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf));
  const tasks = events.filter((event) => event.name === 'RunTask' && mainThreads.has(threadOf(event)));
  // Chromium keeps a spare renderer, which has little to do.
  const busiest = maxBy(Object.values(groupBy(tasks, threadOf)), ({ length }) => length);
  if (!busiest) throw new Error('The trace holds no task of the page');
  return busiest.map(({ dur = 0, tdur = 0 }) => ({ clock: dur / 1000, processor: tdur / 1000 }));
}
