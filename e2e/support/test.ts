import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';

export { expect };

/** Every test fails on an error in the console, and on a request that leaves the page's origin unannounced. */
export const test = base.extend({
  /** `allow.origin(url)` and `allow.error(/pattern/)` announce what a test means to cause. */
  allow: [
    async ({ context, baseURL }, use) => {
      const origins = [new URL(baseURL).origin];
      const patterns = [];
      const errors = [];
      const requests = [];
      context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      context.on('weberror', (error) => errors.push(String(error.error())));
      context.on('request', (request) => /^https?:/.test(request.url()) && requests.push(request.url()));
      await use({ origin: (url) => origins.push(new URL(url).origin), error: (pattern) => patterns.push(pattern) });
      expect(errors.filter((text) => !patterns.some((pattern) => pattern.test(text)))).toEqual([]);
      expect(requests.filter((url) => !origins.includes(new URL(url).origin))).toEqual([]);
    },
    { auto: true },
  ],
});

const AXE = readFileSync(
  createRequire(import.meta.resolve('@axe-core/playwright')).resolve('axe-core/axe.min.js'),
  'utf8',
);

/** axe finds nothing serious in what is on screen: the open dialog, if there is one. */
export async function expectAccessible(page) {
  // The builder would send and compile all of axe twice for every scan. Once for each document is enough.
  await Promise.allSettled(
    page.frames().map(async (frame) => (await frame.evaluate('!window.axe')) && frame.evaluate(AXE)),
  );
  const axe = new AxeBuilder({ page, axeSource: ';' }).setLegacyMode().options({ resultTypes: ['violations'] });
  if (await page.getByRole('dialog').isVisible()) axe.include('dialog');
  const { violations } = await axe.analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))).toEqual(
    [],
  );
}

export async function expectNoSidewaysScroll(page) {
  const tooWide = await page.$$eval('html, .panel, .dialog-body', (boxes) =>
    boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className),
  );
  expect(tooWide).toEqual([]);
}
