// `npm run pictures` takes the tour of docs/tour.md, and retakes its pictures and the README's on the way,
// and that of docs/insights.md.
import { fileURLToPath } from 'node:url';
import { expect, test } from './support/test.ts';
import { button, card, dialog, goTo, openCard, openTown, playPast, showTab } from './support/town.ts';

const inDocs = (name) => fileURLToPath(new URL(`../docs/${name}.png`, import.meta.url));
const take = (subject, name, options) => subject.screenshot({ path: inDocs(name), animations: 'disabled', ...options });

/** Plays through the coffee hour until the six are seated, with one fair line over them. */
async function watchCoffee(page) {
  await goTo(page, '17:15');
  await button(page, 'Play').click();
  await page.waitForFunction(() => {
    const all = (selector) => [...document.querySelectorAll(`${selector}:not(.town-crowded-out)`)];
    const lines = all('.town-bubble:not(.town-past)');
    const isFair = lines.length === 1 && lines[0].querySelector('.town-address') && lines[0].textContent.length > 50;
    // Only those who have sat down have a line to their tag.
    const isReady = isFair && all('.town-thread').length >= 4;
    if (isReady) document.querySelector('[aria-label="Pause"]').click();
    return isReady;
  });
}

/** The top of a tall panel, down to the end of `last`. */
async function topOf(panel, last) {
  const [box, end] = [await panel.boundingBox(), await last.boundingBox()];
  return { clip: { ...box, height: Math.min(box.height, end.y + end.height + 12 - box.y) } };
}

test('the tour', async ({ page }) => {
  await openTown(page, 'friends-full');
  await playPast(page, 'Day 1, 19:00');
  await openCard(page, 'Monica Geller');
  await button(page, 'Follow').click();
  await button(page, 'Zoom in').click();
  await watchCoffee(page);
  for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowUp', 'ArrowUp'])
    await page.getByRole('application').press(key);
  await page.getByRole('application').blur();
  await page.mouse.move(0, 0);
  await take(page, 'town');
  await button(page, 'Follow').click();
  await button(page, 'Zoom in').click();
  await page.waitForTimeout(1000);
  const { x, y, width } = await page.locator('.town-gathering').boundingBox();
  await take(page, 'tour/watch', { clip: { x: x + width / 2 - 280, y: y - 310, width: 560, height: 340 } });

  await button(card(page, 'Monica Geller'), 'Fullness: why?').click();
  await expect(dialog(page)).toContainText('because');
  await take(dialog(page), 'tour/why');
  await page.keyboard.press('Escape');

  await showTab(page, 'People');
  await page.getByRole('navigation').getByRole('button', { name: 'Joey Tribbiani' }).click();
  const about = page.getByLabel('About them');
  await about.fill(`${await about.inputValue()}\nJoey plays chess in Washington Square Park every morning`);
  await about.blur();
  await expect(page.getByRole('button', { name: /play chess/i })).toBeVisible();
  await button(page, 'Apply').click();

  await button(page, 'Plant').click();
  await dialog(page).getByLabel('Who hears it first').selectOption('Rachel Green');
  await dialog(page).getByLabel('What do they hear?').fill('Ross has won the lottery');
  await expect(dialog(page).getByText('Understood', { exact: true })).toBeVisible();
  await take(dialog(page), 'tour/plant');
  await button(dialog(page), 'Plant the rumour').click();

  await playPast(page, 'Day 4, 06:00');
  await goTo(page, '07:00', 2);
  await openCard(page, 'Joey Tribbiani');
  await page.getByRole('button', { name: /^Whole day/ }).click();
  await expect(card(page, 'Joey Tribbiani')).toContainText(/chess/i);
  await goTo(page, '22:00', 3);
  await button(page, 'Story').click();
  const story = page.getByRole('region', { name: 'Story' });
  await take(page, 'tour/story', await topOf(story, story.getByRole('button', { name: /^\d\d:\d\d/ }).last()));
  await page.keyboard.press('s');

  await goTo(page, '17:15', 3);
  await button(page, 'Move in').click();
  await dialog(page).getByLabel('Your name').fill('Alex');
  await button(dialog(page), 'Move in').click();
  const you = page.getByRole('region', { name: 'You, as Alex' });
  await take(page, 'tour/move-in', await topOf(you, you.getByRole('group', { name: 'Wait' })));

  await showTab(page, 'Lab');
  await showTab(page, 'Ask');
  await button(page, 'Who is your closest friend?').click();
  await button(page, 'Ask').click();
  await expect(page.frameLocator('iframe[title=Report]').getByText('Joey Tribbiani').first()).toBeVisible();
});

test('insights', async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await openTown(page, 'big-bang');
  await playPast(page, 'Day 2, 06:00');
  await showTab(page, 'Insights');
  await page.getByLabel('Last day').selectOption({ index: 0 });
  await page.mouse.move(0, 0);
  await expect(page.getByText(/^72 ticks/)).toBeVisible();
  await take(page, 'insights');
});
