import { startStandIn } from '../bench/stand-in/index.ts';
import { expect, expectAccessible, test } from './support/test.ts';
import { button, card, dialog, goTo, pause, savedRunNames, setSpeed } from './support/town.ts';

test('a recorded day is fetched when chosen, shows its prompts, and goes on with a model for some', async ({
  page,
  allow,
}) => {
  const service = await startStandIn({ latency: 800 });
  allow.origin(service.url);
  const fetched = [];
  page.on('request', (request) => request.url().includes('recordings/') && fetched.push(request.url()));
  const field = (name) => dialog(page).getByLabel(name, { exact: true });
  const player = (name) => page.getByRole('switch', { name: `A model plays ${name}` });

  await page.goto('./?world=lin-family');
  await page.getByRole('button', { name: /^World/ }).click();
  expect(fetched).toEqual([]);
  await page.getByRole('menuitemradio', { name: /recorded/ }).click();
  await expect(page.getByText('A recording: a large language model played everyone')).toBeVisible();
  await pause(page);
  await goTo(page, '12:00');
  await expectAccessible(page);
  await card(page, 'Penny').locator('.activity').click();
  await dialog(page)
    .getByText(/^Prompt and reply/)
    .first()
    .click();
  await expect(dialog(page).locator('details[open] pre').first()).toContainText('Penny');
  await button(dialog(page), 'Close').click();

  await setSpeed(page, 'Max');
  await player('Penny').click();
  await expect(dialog(page).locator('footer')).toContainText('one day of 2 people');
  await field('Service').selectOption('custom');
  await field('Base URL').fill(service.url);
  await field('Model').fill('stand-in');
  await button(page, 'Go on from here').click();
  await expect(player('Penny')).not.toBeChecked();
  await expect(player('Sheldon Cooper')).toBeChecked();
  await expect(page.getByRole('region', { name: 'A talk, as it comes' }).first()).toBeVisible();
  expect(await savedRunNames(page)).toContain('Big Bang, recorded · fork 1 at Day 1, 12:00');
  service.close();
});
