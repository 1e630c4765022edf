import { readFileSync } from 'node:fs';
import { expect, test } from './support/test.ts';
import { button, dropFiles, goTo, openCard, openTown, pause, playPast } from './support/town.ts';

const picture = (page) => page.locator('.town-view');
const tag = (page, name) => page.locator(`[data-person="${name}"]`);
const sign = (page, text) => picture(page).getByText(text, { exact: true });
const cornerOf = async (locator) => {
  const { x, y } = await locator.boundingBox();
  return { x, y };
};

/** The mean of the canvas's red, green and blue, from 0 to 255. */
const brightness = (page) =>
  picture(page)
    .locator('canvas')
    .evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.reduce((sum, value, index) => (index % 4 === 3 ? sum : sum + value), 0) / (data.length * 0.75);
    });

test('the town is drawn by day and night, and is dragged, zoomed and clicked', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await openTown(page);
  await playPast(page, 'Day 1, 23:45');

  await goTo(page, '12:00');
  await expect.poll(() => brightness(page)).toBeGreaterThan(115);
  const atNoon = await cornerOf(tag(page, 'Penny'));
  await goTo(page, '23:45');
  await expect.poll(() => brightness(page)).toBeLessThan(90);
  await expect.poll(() => cornerOf(tag(page, 'Penny'))).not.toEqual(atNoon);

  const park = await cornerOf(sign(page, 'Park'));
  await page.mouse.move(500, 400);
  await page.mouse.down();
  await page.mouse.move(460, 370, { steps: 3 });
  await page.mouse.up();
  await expect.poll(() => cornerOf(sign(page, 'Park'))).toEqual({ x: park.x - 40, y: park.y - 30 });

  await page.mouse.wheel(0, -120);
  await expect(page.locator('.zoom')).toHaveText('2×');
  await button(page, 'Fit town').click();
  await expect.poll(() => cornerOf(sign(page, 'Park'))).toEqual(park);

  await tag(page, 'Penny').click();
  await expect(button(page, 'Follow')).toHaveAttribute('aria-pressed', 'true');
  const view = await picture(page).boundingBox();
  const offCentre = async () => Math.abs((await cornerOf(tag(page, 'Penny'))).y - view.y - view.height / 2);
  await expect.poll(offCentre).toBeLessThan(200);
  await page.getByRole('application').press('ArrowLeft');
  await expect(button(page, 'Follow')).toHaveAttribute('aria-pressed', 'false');

  await page.locator('.scrubber-talk').first().click();
  await button(page, 'Fit town').click();
  await expect(page.locator('[data-bubble]').first()).toHaveText(/\w/);
});

test('a town of 200 opens as an overview, a card brings its person close, and two fingers zoom it on a phone', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await openTown(page, 'town-200');
  const zoom = async () => Number.parseFloat(await page.locator('.zoom').textContent());
  await expect.poll(zoom).toBeLessThan(0.5);
  const name = await page.getByRole('article').nth(1).getAttribute('aria-label');
  await openCard(page, name);
  await expect(tag(page, name)).toBeInViewport();
  expect(await zoom()).toBe(2);
  await page.mouse.move(850, 400);
  await page.mouse.down();
  await page.mouse.move(20, 60, { steps: 3 });
  await page.mouse.up();
  await expect(page.locator('[data-mark]').first()).toBeVisible();

  await page.setViewportSize({ width: 390, height: 844 });
  await expect.poll(() => page.locator('[data-person]').count()).toBeLessThan(30);
  const { x, y, width, height } = await picture(page).boundingBox();
  const fingers = (apart) => [-1, 1].map((side, id) => ({ id, x: x + width / 2 + side * apart, y: y + height / 2 }));
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(60) });
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(90) });
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect.poll(zoom).toBe(3);
});

test('no sign is cut off and no message covers the map’s buttons, at any width', async ({ page }) => {
  await openTown(page, 'friends-full');
  await dropFiles(page, [['broken.zip', [1, 2, 3]]]);
  const messages = page.getByRole('region', { name: 'Messages' });
  await expect(messages.getByRole('alert')).toBeVisible();
  const cutOff = () =>
    page.$$eval('.town-sign', (signs) =>
      signs
        .filter((each) => each.checkVisibility({ visibilityProperty: true }))
        .filter((each) => each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight + 2)
        .map((each) => each.title),
    );
  for (const width of [1280, 1000, 800]) {
    await page.setViewportSize({ width, height: 860 });
    await button(page, 'Fit town').click();
    await expect(sign(page, 'Central Perk Cafe')).toBeVisible();
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    expect(await cutOff()).toEqual([]);
    const { y, height } = await messages.boundingBox();
    for (const name of ['Zoom in', 'Move in']) expect(y + height).toBeLessThan((await cornerOf(button(page, name))).y);
  }
});

test('a dropped Tiled map is drawn with its own art, which a reload keeps and a link cannot hold', async ({ page }) => {
  const fixture = (name) => readFileSync(new URL(`../src/scenario/tiled/fixtures/${name}`, import.meta.url));
  const [ann] = JSON.parse(fixture('stored-files-1.json')).personas;
  const files = ['hut.tmx', 'sets/plain.xml', 'sets/plain.png'].map((name) => [name, fixture(name)]);
  await openTown(page);
  await dropFiles(
    page,
    [...files, [ann.name, Buffer.from(ann.content)]].map(([name, bytes]) => [name, [...bytes]]),
  );
  // Its 13 tiles of wall are all that is red, and at 4× the canvas has a pixel for each of theirs.
  const redTiles = () =>
    picture(page)
      .locator('canvas')
      .evaluate((canvas) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        return (
          data.filter((red, at) => at % 4 === 0 && red > 2 * data[at + 1] && red > 1.5 * data[at + 2]).length / 256
        );
      });
  await expect(tag(page, 'Ann')).toBeVisible();
  await pause(page);
  await expect.poll(redTiles).toBeCloseTo(13, -0.5);
  await page.reload();
  await expect(sign(page, 'Hut')).toBeVisible();
  await expect.poll(redTiles).toBeCloseTo(13, -0.5);
  await button(page, 'Share').click();
  await expect(page.getByText('A link cannot hold this town’s art')).toBeVisible();
});
