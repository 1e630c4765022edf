import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startStandIn } from '../bench/stand-in/index.ts';
import { cardOf, pngOf, WREN } from '../tests/support/cards.ts';
import { root } from '../tests/support/cli.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support/test.ts';
import {
  button,
  card,
  dialog,
  dropFiles,
  goTo,
  levels,
  moment,
  openTown,
  playPast,
  savedRunNames,
  showTab,
} from './support/town.ts';

const field = (within, name) => within.getByLabel(name, { exact: true });
const code = (page) => page.getByRole('textbox', { name: 'Persona as JSON' });
const editAs = (page, name) => page.getByRole('radio', { name, exact: true }).check();
const part = (page, name) => page.getByRole('navigation').getByRole('button', { name });

/** Drops one of the cases in tests/fixtures/inputs on the page. */
function drop(page, name) {
  const folder = join(root, 'tests/fixtures/inputs', name);
  return dropFiles(
    page,
    readdirSync(folder).map((file) => [file, [...readFileSync(join(folder, file))]]),
  );
}

test('broken JSON is marked and survives a reload, and once mended the person lives differently', async ({ page }) => {
  const persona = {
    name: 'Eddy Lin',
    age: 19,
    pets: ['Crumb'],
    description: ['Eddy is a student'],
    example_day_plan: ['08:00 am: eat breakfast', '08:00 pm: juggle in Johnson Park', '10:00 pm: go to bed'],
  };
  const text = JSON.stringify(persona, null, 2);
  await openTown(page, 'lin-family');
  await showTab(page, 'People');
  await part(page, 'Eddy Lin').click();
  await editAs(page, 'JSON');
  await code(page).fill(text.replace('19,', '19'));
  await expect(page.getByRole('list', { name: 'Problems in this file' })).toContainText('Line 4: A comma is missing');
  await expect(page.locator('.cm-lintRange-error').first()).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Apply').click();
  await expect(page.getByText('The town goes on without your edits')).toBeVisible();
  const wide = page.viewportSize();
  await page.setViewportSize({ width: 390, height: 800 });
  const messages = await page.getByRole('region', { name: 'Messages' }).boundingBox();
  expect(messages.y + messages.height).toBeLessThan((await button(page, 'Apply').boundingBox()).y);
  await page.setViewportSize(wide);

  await page.reload();
  await expect(code(page)).toContainText('juggle');
  await code(page).fill(text);
  await editAs(page, 'Form');
  await field(page, 'Traits').fill('playful, loud');
  await editAs(page, 'JSON');
  await expect(code(page)).toContainText(/Crumb.*playful/);
  await button(page, 'Apply').click();
  await page.getByRole('button', { name: /^Whole day/ }).click();
  await expect(card(page, 'Eddy Lin')).toContainText(/juggle/i);
  await showTab(page, 'People');
  await expect(page.getByText('This is the town as it runs')).toBeVisible();
});

test('a new person and a new place join the town, which goes on after a reload at midday', async ({ page }) => {
  await openTown(page, 'lin-family');
  await showTab(page, 'People');
  for (const name of ['Needs', 'Daily events', 'Places']) {
    await part(page, name).click();
    await expectAccessible(page);
  }
  await field(page, 'Name of Johnson Park').fill('Mill Green');
  await field(page, 'New place').fill('Harbour Bakery');
  await button(page, 'Add place').click();
  await expect(page.getByRole('figure')).toContainText('Harbour Bakery');
  await expect(page.getByText('Johnson Park is now Mill Green')).toBeVisible();
  await part(page, 'Needs').click();
  const fun = page.getByRole('group', { name: 'fun' });
  await field(fun, 'Starts at').selectText();
  await page.keyboard.type('15');
  await expect(fun).toContainText('Write a number from 0 to 10. It is still "5".');
  await button(page, 'Add a person').click();
  await field(dialog(page), 'Name').fill('Maren Tolliby');
  await field(dialog(page), 'About them').fill('works as a baker at Harbour Bakery');
  await expectAccessible(page);
  await button(dialog(page), 'Add').click();
  await field(page, 'An ordinary day').fill('7am: eat breakfast\n8am: bake bread at Harbour Bakery\n10pm: go to bed');
  await field(page, 'Add a tie').selectOption('John Lin');
  await page.setViewportSize({ width: 390, height: 844 });
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await page.setViewportSize({ width: 1440, height: 900 });
  await button(page, 'Apply').click();

  await playPast(page, 'Day 1, 12:00');
  await goTo(page, '12:00');
  const atNoon = await levels(page);
  await page.reload();
  await playPast(page, 'Day 1, 18:00');
  await goTo(page, '12:00');
  expect(await levels(page)).toEqual(atNoon);
  await goTo(page, '10:30');
  await expect(card(page, 'Maren Tolliby')).toContainText('Harbour Bakery');
});

test('a household moves in, and its link and its zip open in a clean profile', async ({ page, browser }) => {
  await page.goto('./?world=lin-family');
  await page.getByRole('button', { name: /^World/ }).click();
  await page.getByRole('menuitem', { name: 'Start with my household' }).click();
  for (const [index, name] of ['Maya', 'Zoë'].entries()) {
    const row = page.getByRole('group', { name: `Person ${index + 1}` });
    await field(row, 'Name').fill(name);
    await field(row, 'About them').fill('student, vegan, into climbing');
    await button(row, 'Another look').click();
  }
  const maya = page.getByRole('group', { name: 'Person 1' });
  await maya.getByText(/^Understood as.*likes climbing/).click();
  await maya.getByRole('button', { name: /^Correct work: student/ }).click();
  await field(maya, 'Until').fill('12:30');
  await field(maya, 'Until').press('Enter');
  await expectAccessible(page);
  await button(dialog(page), 'Start the town').dblclick();
  await expect(card(page, 'Zoë')).toBeVisible();
  expect(await savedRunNames(page)).toEqual(['Our Town, seed 1', 'Lin Family, seed 1']);
  await expect(page.getByText('A model is needed')).toBeHidden();

  await button(page, 'Share').click();
  await expect(dialog(page)).toContainText('This link works only on this computer');
  await expectAccessible(page);
  const link = await field(dialog(page), 'Link').inputValue();
  const downloaded = page.waitForEvent('download');
  await button(page, 'Download the zip').click();
  const buffer = readFileSync(await (await downloaded).path());
  await page.close();

  const friend = await browser.newPage();
  await friend.goto(link);
  await expect(card(friend, 'Zoë')).toBeVisible();
  expect(friend.url()).not.toContain('#');
  await showTab(friend, 'People');
  await expect(field(friend, 'About them')).toHaveValue(/Maya is into climbing/);
  await expect(friend.getByRole('region', { name: 'Understood as' })).toContainText(/student.* to 12:30/);
  await field(friend, 'Files to open').setInputFiles({ name: 'town.zip', mimeType: 'application/zip', buffer });
  await expect(friend.getByText('Opened Our Town, with 2 people.', { exact: true })).toBeVisible();
  await friend.close();
});

test('a dropped card moves in, dropped files open as a town, and faulty ones can be mended', async ({ page }) => {
  await openTown(page, 'lin-family');
  await playPast(page, 'Day 1, 07:00');
  await dropFiles(page, [['wren.png', [...pngOf({ chara: cardOf(WREN) })]]]);
  await expect(dialog(page)).toContainText("Left out of Wren Halloway's card: the system prompt");
  await expectAccessible(page);
  await button(page, 'Move into Lin Family').click();
  await expect(card(page, 'Wren Halloway')).toBeVisible();
  await expect(card(page, 'Eddy Lin')).toBeVisible();
  expect(await moment(page)).not.toContain('06:');
  expect(await savedRunNames(page)).toHaveLength(1);

  await drop(page, 'utf16-notepad');
  await expect(card(page, 'Maren Tolliby')).toBeVisible();
  await drop(page, 'refuse-unknown-start');
  await expect(page.getByRole('alert')).toContainText(/map.yaml:\d+: the map has no place/);
  await expect(card(page, 'Maren Tolliby')).toBeVisible();
  await button(page, 'Mend it in the editor').click();
  await expect(page.getByRole('list', { name: 'Problems in this file' })).toContainText('The map has no place');
  await expect(button(page, 'Apply')).toBeHidden();
  await button(page, 'Download').click();
  await expect(dialog(page)).toContainText('Download an unfinished town?');
  await page.reload();
  await button(page, 'Go on mending').click();
  await expect(button(page, 'Open this town')).toBeVisible();
});

test('a connected model drafts a persona from one sentence', async ({ page, allow }) => {
  const service = await startStandIn();
  allow.origin(service.url);
  await page.goto('./?world=lin-family&tab=people');
  await button(page, 'Add a person').click();
  await field(dialog(page), 'Name').fill('Osric');
  await field(dialog(page), 'About them').fill('A retired sailor');
  await button(page, 'Connect a model').click();
  await field(page, 'Service').selectOption('custom');
  await field(page, 'Base URL').fill(service.url);
  await field(page, 'Model').fill('stand-in');
  await button(page, 'Use this model').click();
  await button(page, 'Draft with the model').click();
  const editor = page.getByRole('region', { name: 'Editor of Osric' });
  await expect(field(editor, 'An ordinary day')).toHaveValue(/^\d\d:\d\d: /);
  expect(service.stats.chat).toBe(1);
  service.close();
});
