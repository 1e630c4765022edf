import { startStandIn } from '../bench/stand-in/index.ts';
import { test as base, expect, expectAccessible } from './support/test.ts';
import { button, card, dialog, exportedJournal, importJournal, moment, openTown, setSpeed } from './support/town.ts';

const KEY = 'sk-right-0123456789';
const WRONG_KEY = { status: 401, body: { error: { message: 'Bad key.', code: 'invalid_api_key' } } };

/** A service on loopback. `received` lists the requests that bore the right key, and `calls` counts them all. */
async function serviceFor(allow, use) {
  const seen = { calls: 0, received: [] };
  const standIn = await startStandIn({
    intercept: ({ headers, body }) => {
      seen.calls++;
      if (headers.authorization !== `Bearer ${KEY}`) return WRONG_KEY;
      seen.received.push(JSON.stringify(body));
      return undefined;
    },
  });
  allow.origin(standIn.url);
  allow.error(/401/);
  await use(Object.assign(seen, standIn));
  standIn.close();
}

const test = base.extend({
  service: ({ allow }, use) => serviceFor(allow, use),
  stranger: ({ allow }, use) => serviceFor(allow, use),
});

const field = (page, name) => dialog(page).getByLabel(name, { exact: true });
const stored = (page) => page.evaluate(() => JSON.stringify([localStorage, sessionStorage, location.href]));

async function fillForm(page, service, key) {
  await page.getByRole('button', { name: /^Mind/ }).click();
  await field(page, 'Service').selectOption('custom');
  await field(page, 'Base URL').fill(service.url);
  await field(page, 'API key').fill(key);
  await field(page, 'Model').fill('stand-in');
}

test('a morning runs on a model, within a budget, and a reload pays for nothing twice', async ({ page, service }) => {
  await openTown(page, 'lin-family');
  await setSpeed(page, 'Max');
  await fillForm(page, service, 'sk-wrong-0123456789');
  await button(page, 'Test connection').click();
  await expect(dialog(page).getByRole('alert')).toContainText('did not accept the key');
  await field(page, 'API key').fill(KEY);
  await button(page, 'List models').click();
  await field(page, 'Listed models').selectOption('stand-in');
  await expect(dialog(page)).toContainText('cost unknown');
  await field(page, 'Input price').fill('1');
  await field(page, 'Output price').fill('2');
  await expect(dialog(page).locator('footer')).toContainText(/\d+ requests.*\$0\.\d+/);
  await field(page, 'Most requests').fill('6');
  await field(page, 'Language').fill('Chinese');
  await expectAccessible(page);
  await button(page, 'Start a new run').click();

  await expect(page.getByText('The budget of 6 requests is spent')).toBeVisible();
  expect(service.stats.chat).toBe(6);
  expect(service.received.at(-1)).toContain('Chinese');
  await button(page, 'Raise the budget').click();
  await expect(dialog(page).getByRole('row', { name: /^Plan the day 2 / })).toContainText('$');
  await expectAccessible(page);
  await field(page, 'Most requests').fill('45');
  await button(page, 'Apply and go on').click();
  await expect(page.getByText('The budget of 45 requests is spent')).toBeVisible();
  const stoppedAt = await moment(page);
  expect(stoppedAt > 'Day 1, 08:00').toBe(true);

  await card(page, 'John Lin').locator('.activity').click();
  await dialog(page).getByText('Prompt and reply: Plan the day').click();
  await expect(dialog(page).locator('details[open] pre').first()).toContainText('John Lin');
  await button(dialog(page), 'Close').click();
  expect((await exportedJournal(page)) + (await stored(page))).not.toContain(KEY);

  await page.reload();
  await expect(page.getByText('Paused until you connect a model')).toBeVisible();
  await button(page, 'Play').click();
  expect(await moment(page)).toBe(stoppedAt);
  expect(service.stats.chat).toBe(45);

  await setSpeed(page, 'Max');
  await button(page, 'Connect and go on').click();
  await expect(field(page, 'API key')).toHaveValue('');
  await field(page, 'API key').fill(KEY);
  await field(page, 'Most requests').fill('60');
  await button(page, 'Go on from here').click();
  await expect(page.getByText('The budget of 60 requests is spent')).toBeVisible();
  expect(service.stats.chat).toBe(60);
  expect(new Set(service.received).size).toBe(service.received.length);
});

test('a key goes only where it was typed for, and an imported run chooses no service', async ({
  page,
  service,
  stranger,
}) => {
  await openTown(page, 'lin-family');
  await fillForm(page, service, KEY);
  await field(page, 'Base URL').fill(stranger.url);
  await expect(field(page, 'API key')).toHaveValue('');
  await field(page, 'Base URL').fill(service.url);
  await field(page, 'API key').fill('sk-wrong-0123456789');
  await button(page, 'Start a new run').click();

  await expect(page.getByRole('alert')).toContainText('did not accept the key');
  await button(page, 'Model settings').click();
  await field(page, 'API key').fill(KEY);
  await field(page, 'Remember the key in this browser').check();
  await field(page, 'Most requests').fill('4');
  await button(page, 'Go on from here').click();
  await expect(page.getByText('The budget of 4 requests is spent')).toBeVisible();
  expect(await stored(page)).toContain(KEY);

  const journal = (await exportedJournal(page)).replaceAll(service.url, stranger.url);
  const before = service.stats.chat;
  await importJournal(page, 'theirs.jsonl', journal);
  await button(page, 'Connect and go on').click();
  await expect(field(page, 'Base URL')).toHaveValue(service.url);
  await field(page, 'Remember the key in this browser').uncheck();
  expect(await stored(page)).not.toContain(KEY);

  await field(page, 'Service').selectOption('in-page');
  await dialog(page)
    .locator('input[type=file]')
    .setInputFiles({ name: 'notes.gguf', mimeType: 'text/plain', buffer: Buffer.from('Not weights') });
  await button(page, 'Load and test').click();
  await expect(dialog(page).getByRole('alert')).toContainText('It is not a GGUF file');
  await expectAccessible(page);
  await button(page, 'Go on by the built-in rules instead').click();
  await expect(page.getByRole('button', { name: 'Mind Rules, not a model' })).toBeVisible();
  expect(service.stats.chat).toBe(before);
  expect(stranger.calls).toBe(0);
});
