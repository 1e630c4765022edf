import { inflated } from '../src/runs/deflating.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support/test.ts';
import {
  button,
  card,
  dialog,
  exportedJournal,
  feed,
  goTo,
  levels,
  meter,
  moment,
  openCard,
  openTown,
  pause,
  playPast,
  savedRunNames,
} from './support/town.ts';

const pickWorld = async (page, title) => {
  await page.getByRole('button', { name: /^World/ }).click();
  await page
    .getByRole('menuitemradio', { name: title })
    .filter({ hasNotText: /whole cast|recorded/ })
    .click();
  await expect(button(page, `World ${title}`)).toBeVisible();
};

const coloursInPicture = (page) =>
  page.locator('.town-picture canvas').evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
  });

test('a first visit opens on a whole cast in talk, and a later one on the world that was left', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto('./');
  await expect(page.locator('[data-bubble]').first()).toBeInViewport();
  await expect(page).toHaveTitle(/^Big Bang \(whole cast\)/);
  await expect(page.locator('[data-person]')).toHaveCount(7);

  await page.goto('./?world=friends-full');
  await expect(page.locator('[data-bubble]').first()).toBeInViewport();
  await expect(page.locator('[data-person]')).toHaveCount(6);

  await pickWorld(page, 'Friends');
  await pause(page);
  await page.goto('./');
  await expect(page).toHaveTitle(/^Friends, seed 1/);
});

test('each world plays on load: people move, bars change and a talk appears', async ({ page }) => {
  await page.goto('./?world=big-bang');
  await expect(page.getByRole('button', { name: 'Mind Rules, not a model' })).toBeVisible();
  await expect.poll(() => moment(page)).not.toBe('Day 1, 06:00');

  const worlds = { 'Big Bang': 'Sheldon Cooper', Friends: 'Joey Tribbiani', 'Lin Family': 'John Lin' };
  for (const [title, person] of Object.entries(worlds)) {
    await pickWorld(page, title);
    await pause(page);
    await playPast(page, 'Day 1, 23:45');

    await goTo(page, '06:00');
    await expect.poll(() => coloursInPicture(page)).toBeGreaterThan(50);
    const places = page.locator('.person-card .activity .muted');
    const atDawn = { levels: await levels(page), places: await places.allTextContents() };
    await expect(meter(page, `${person} fullness`)).toHaveAttribute('aria-valuenow', /^\d+$/);
    await goTo(page, '14:30');
    expect(await levels(page)).not.toEqual(atDawn.levels);
    await expect(places).not.toHaveText(atDawn.places);

    await page.locator('.scrubber-talk').first().click();
    await expect(
      feed(page)
        .getByRole('heading', { name: /talked/ })
        .first(),
    ).toBeVisible();
  }
  expect(page.url()).toContain('world=lin-family');

  await pickWorld(page, 'Friends');
  expect(await savedRunNames(page)).toHaveLength(3);
});

test('the town shows through the light of dawn', async ({ page }) => {
  await openTown(page);
  await goTo(page, '06:00');
  await expect(page.locator('.zoom')).toBeVisible();
  await expect.poll(() => coloursInPicture(page)).toBeGreaterThan(200);
});

test('steering shows at once, is explained, and is in the journal', async ({ page }) => {
  await openTown(page);
  await playPast(page, 'Day 1, 12:15');
  await goTo(page, '06:00');
  await openCard(page, 'Penny');
  await page.getByLabel('Say something to Penny').fill('Are you up?');
  await expect(card(page, 'Penny')).toContainText('Penny is asleep, and cannot hear you');
  await goTo(page, '12:00');
  await expectAccessible(page);

  await button(page, 'Steer').click();
  await dialog(page).getByRole('slider', { name: 'Fullness' }).fill('1');
  await dialog(page).getByLabel('Pin fullness').check();
  await dialog(page).getByRole('combobox', { name: 'Emotion' }).selectOption('angry');
  await dialog(page).getByLabel('Pin emotion').check();
  await dialog(page).getByLabel('Closeness to').selectOption('Sheldon Cooper');
  await dialog(page).getByLabel('How close to').fill('25');
  await dialog(page).getByLabel('Whisper').fill('<b>I left the oven on</b>');
  await dialog(page).getByLabel('Send to').selectOption('Thai Restaurant');
  await expectAccessible(page);
  await button(dialog(page), 'Apply').click();

  await expect(meter(page, 'Penny fullness')).toHaveAttribute('aria-valuenow', '1');
  await expect(card(page, 'Penny').locator('header').first()).toContainText(/Angry.*Thai Restaurant/);
  await expect(card(page, 'Penny')).toContainText('Very close');
  await expect(feed(page)).toContainText('<b>I left the oven on</b>');
  await expect(button(page, 'Play')).toBeVisible();

  await button(card(page, 'Penny'), 'Fullness: why?').click();
  await expect(dialog(page)).toContainText(/to 1 because you stepped in/);
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await page.getByLabel('Say something to Penny').fill('How are you?');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('log').locator('p')).toHaveCount(2);
  await button(page, 'Announce').click();
  await dialog(page).getByLabel('What has happened?').fill('A storm is coming');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(feed(page)).toContainText('You announced: “A storm is coming”');

  const records = (await exportedJournal(page)).trim().split('\n').map(JSON.parse);
  const kinds = records.flatMap((record) => record.command?.kind ?? []);
  expect(kinds).toEqual(['need', 'emotion', 'closeness', 'whisper', 'send', 'visit', 'announce']);
});

test('a planted gathering is understood, is on its guest’s card and in the story, and a line jumps to it', async ({
  page,
}) => {
  await openTown(page, 'lin-family');
  await button(page, 'Plant').click();
  await dialog(page).getByRole('radio', { name: 'A gathering' }).check();
  await dialog(page).getByLabel('Who hosts it').selectOption('John Lin');
  await dialog(page).getByLabel('What is it?').fill('a games night');
  await dialog(page).getByLabel('Date').fill('2023-01-03');
  await dialog(page).getByLabel('Guests who know of it at once').selectOption('Eddy Lin');
  await expect(dialog(page).getByText('Understood', { exact: true })).toBeVisible();
  await button(dialog(page), 'Plant the gathering').click();

  await openCard(page, 'Eddy Lin');
  await card(page, 'Eddy Lin').getByRole('tab', { name: 'Invitations' }).click();
  await expect(card(page, 'Eddy Lin').getByRole('tabpanel')).toContainText(/John’s games night.*Today at 19:00/);

  await playPast(page, 'Day 1, 21:00');
  await goTo(page, '21:00');
  await button(page, 'Story').click();
  const line = page.getByRole('region', { name: 'Story' }).getByRole('button', { name: /^19:00 .*games night/ });
  await line.first().click();
  expect(await moment(page)).toBe('Day 1, 19:00');
  await expectAccessible(page);
});

test('a phone with reduced motion, and a keyboard alone, can restart and step through a day', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./?world=atlantis');
  await expect(page.getByRole('alert')).toContainText('There is no world called "atlantis"');
  await button(page, 'Dismiss').press('Enter');
  await expect(page.locator('[data-person="Sheldon Cooper"]')).toBeInViewport();

  await button(page, 'Restart').press('Enter');
  await dialog(page).getByLabel('Seed').fill('7');
  await dialog(page).getByLabel('First day').fill('2024-02-29');
  await dialog(page).getByLabel('Rule set').selectOption('paper');
  await expectAccessible(page);
  await dialog(page).getByLabel('Seed').press('Enter');
  await expect(page.getByRole('timer')).toContainText('Thu 29 Feb');
  await expect(page).toHaveTitle(/seed 7, paper rules/);
  await expect(dialog(page)).toBeHidden();
  await expect(button(page, 'Restart')).toBeFocused();

  await page.getByRole('application').press('Space');
  await expect(button(page, 'Play')).toBeVisible();
  const paused = await moment(page);
  await page.keyboard.press('.');
  await expect.poll(() => moment(page)).not.toBe(paused);
  await page.keyboard.press(',');
  await expect.poll(() => moment(page)).toBe(paused);

  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await page.keyboard.press('?');
  await expect(dialog(page)).toContainText('Play or pause');
  await expectAccessible(page);
});

test('on a phone, a card, the story and a persona’s form come into view when they are opened', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 700 });
  await openTown(page, 'friends-full');
  const joey = 'Joey Tribbiani';
  await button(card(page, joey), joey).click();
  await expect(card(page, joey).getByPlaceholder(/^Say something/)).toBeVisible();
  await expect(card(page, joey)).toBeInViewport({ ratio: 0.99 });

  await button(page, 'Story').dispatchEvent('click');
  await expect(page.getByRole('region', { name: 'Story' })).toBeInViewport({ ratio: 0.99 });

  await button(page, `Edit ${joey}`).click();
  await expect(page.getByLabel('About them')).toBeInViewport();
});

test('a crowd of 200 keeps a short list, and anyone can be found', async ({ page }) => {
  await openTown(page, 'town-200');
  const cards = page.getByRole('region', { name: 'People' }).getByRole('article');
  expect(await cards.count()).toBeLessThan(20);

  const [header] = (await exportedJournal(page)).split('\n', 1);
  const { name } = inflated(JSON.parse(header)).scenario.people.at(-1);
  await expect(card(page, name)).toBeHidden();
  await page.getByLabel('Search people').fill(name.toUpperCase());
  await expect(meter(page, `${name} energy`)).toBeVisible();

  await openCard(page, name);
  await button(page, 'Steer').click();
  await dialog(page).getByLabel('Search: Send to').fill('library');
  await page.keyboard.press('Enter');
  await expect(dialog(page).getByLabel('Send to', { exact: true })).toHaveValue(/Library/);
});

test('the card that the first talk opens comes to rest with its name and needs in view', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 860 });
  await page.goto('./?world=friends-full');
  const opened = page.locator('.people-item:not([data-index="0"])', { hasText: 'Feels close to' });
  const offset = async () => (await opened.boundingBox()).y - (await page.locator('.people-scroller').boundingBox()).y;
  await expect(opened).toBeVisible();
  await expect.poll(async () => Math.abs(await offset())).toBeLessThan(5);
});
