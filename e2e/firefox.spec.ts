// Playwright cannot drive Debian's Firefox, so this test uses its runner and its server, and Puppeteer for the rest.
import { expect, test } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { systemFirefox } from '../scripts/browser.js';
import { fetchFirstText, shelveTexts } from './support/shelf.ts';

const slider = '[aria-label="Time of day"]';
const levels = (page) =>
  page.$$eval('[role=meter]', (bars) => bars.map((bar) => `${bar.ariaLabel} ${bar.ariaValueNow}`));
const moment = (page) => page.$eval(slider, (input) => input.getAttribute('aria-valuetext'));

/** A canvas on which nothing was drawn has one colour. */
const coloursDrawn = (page) =>
  page.$eval('.town-picture canvas', (canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
  });

test('the built page draws, plays, saves and restores in Firefox', async ({ baseURL }) => {
  test.skip(!systemFirefox() && !process.env.CI, 'needs Firefox');
  const browser = await launch({ browser: 'firefox', executablePath: systemFirefox() });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(String(error)));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await page.setViewport({ width: 1280, height: 800 });
    await page.goto(`${baseURL}?world=lin-family`);
    await page.waitForSelector('.town-picture canvas');
    await expect.poll(() => coloursDrawn(page)).toBeGreaterThan(20);

    const atDawn = await levels(page);
    await page.keyboard.press('3');
    await expect.poll(async () => (await moment(page)) >= 'Day 1, 09:00', { intervals: [100] }).toBe(true);
    await page.locator('[aria-label="Pause"]').click();
    await page.locator('[aria-label="Step back"]').click();
    const [time, needs] = [await moment(page), await levels(page)];
    expect(needs).not.toEqual(atDawn);

    // The list waits for the run to be written.
    await page.locator('[title="Saved runs"]').click();
    await page.waitForSelector('dialog li[aria-label="Lin Family, seed 1"]');
    await page.reload();
    await page.waitForSelector('[aria-label="Play"]');
    await expect.poll(() => moment(page)).toBe(time);
    expect(await levels(page)).toEqual(needs);
    await page.waitForSelector('.town-picture canvas');
    await expect.poll(() => coloursDrawn(page)).toBeGreaterThan(20);

    await shelveTexts(page);
    await expect.poll(() => fetchFirstText(page)).toEqual({ isSame: true, isFromFile: true });
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
