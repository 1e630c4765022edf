import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { cli, tempFolder } from '../tests/support/cli.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support/test.ts';
import { button, levels, moment, openTown, playPast, showTab } from './support/town.ts';

const region = (page, name) => page.getByRole('region', { name, exact: true });
const choose = (page, name, option) => page.getByRole('combobox', { name, exact: true }).selectOption(option);
const needsOf = async (page, name) =>
  (await page.getByRole('row', { name }).getByRole('cell').allTextContents()).slice(2).map(Number.parseFloat);

async function saved(page, click) {
  const downloaded = page.waitForEvent('download');
  await click();
  return readFileSync(await (await downloaded).path());
}

const exported = (page, name) =>
  saved(page, async () => {
    await button(page, 'Export').click();
    await page.getByRole('menuitem', { name }).click();
  });

test('a day can be read, searched and exported, and agrees with the town', async ({ page }) => {
  await openTown(page);
  await playPast(page, 'Day 2, 06:00');
  await showTab(page, 'Insights');
  await choose(page, 'First day', 'Tue 3 Jan');
  await choose(page, 'Last day', 'Tue 3 Jan');
  await expect(page.getByText(/^72 ticks, \d+ talks/)).toBeVisible();
  await region(page, 'Needs')
    .locator('.sensor')
    .first()
    .hover({ position: { x: 1, y: 9 } });
  await expect(page.locator('.hover-card')).toContainText(/Sheldon Cooper.*Day 1, 06:00/);
  await page.mouse.move(0, 0);
  await expectAccessible(page);

  const talks = region(page, 'Talks');
  const line = await talks.getByRole('list', { name: 'Transcript' }).getByRole('paragraph').first().textContent();
  await talks.getByRole('searchbox').fill('xylophonist');
  await expect(talks).toContainText('No talk has');
  await talks.getByRole('searchbox').fill(line.toUpperCase());
  await expect(talks.locator('mark').first()).toBeVisible();
  expect(String(await exported(page, 'The story'))).toContain(line);

  await choose(page, 'Person', 'Penny');
  await page.getByRole('slider', { name: 'Cursor' }).fill('23');
  await page.keyboard.press('ArrowRight');
  const atNoon = await needsOf(page, 'Penny');
  const rows = String(await exported(page, 'Needs (CSV)'))
    .trim()
    .split('\n');
  expect(rows).toHaveLength(1 + 72 * 5);
  expect(rows).toContain(`24,2023-01-03,12:00,Penny,fullness,${atNoon[0]}`);
  const picture = await saved(page, () => button(page, 'Save Needs as a picture').click());
  expect(picture.toString('latin1', 1, 4)).toBe('PNG');

  await button(page, 'See 12:00 in town').click();
  expect(await moment(page)).toBe('Day 1, 12:00');
  const bars = (await levels(page)).filter((bar) => bar.startsWith('Penny'));
  expect(bars.map((bar) => Number(bar.split(' ').at(-1)))).toEqual(atNoon);
});

test('a folder from the command line opens as a journal or as state files, on a phone too', async ({ page }) => {
  const folder = tempFolder();
  await cli(['run', '--world', 'lin-family', '-o', folder]);
  const noon = JSON.parse(readFileSync(join(folder, 'state_2023-01-03_12h00.json'), 'utf8')).agents[0];
  const open = async (expected) => {
    await showTab(page, 'People');
    await page.getByLabel('Folder to open').setInputFiles(folder);
    await expect(page.getByText(expected)).toBeVisible();
    await showTab(page, 'Insights');
    await page.getByRole('slider', { name: 'Cursor' }).fill('24');
    expect(await needsOf(page, noon.name)).toEqual(Object.values(noon.basic_needs));
  };
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('./?tab=people');
  await open('Opened “Lin Family, imported”');
  for (const name of readdirSync(folder))
    if (!name.startsWith('state_')) rmSync(join(folder, name), { recursive: true });
  await open(/Opened “(?!Lin Family)/);
  await expect(region(page, 'Who heard what')).toContainText('State files do not record');
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});
