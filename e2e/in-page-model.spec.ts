import { expect, test } from './support/test.ts';
import { tinyModel } from './support/tiny-model.ts';
import { button, card, dialog, exportedJournal, openTown } from './support/town.ts';

const HUB = 'https://huggingface.co';
const field = (page, name) => dialog(page).getByLabel(name, { exact: true });

async function openForm(page) {
  await openTown(page, 'lin-family');
  await page.getByRole('button', { name: /^Mind/ }).click();
  await field(page, 'Service').selectOption('in-page');
}

test('a person answers by a model from the hub, in a worker and held to the schema', async ({
  page,
  context,
  allow,
}) => {
  const fetched = [];
  context.on('request', (request) => request.method() === 'GET' && fetched.push(request.url()));
  allow.origin(HUB);
  const body = tinyModel();
  const headers = { 'access-control-allow-origin': '*' };
  await context.route(`${HUB}/**`, (route) =>
    route.fulfill({ headers, body: route.request().url().includes('/raw/') ? '' : body }),
  );
  await openForm(page);
  expect(fetched.filter((url) => url.endsWith('.wasm'))).toEqual([]);

  await dialog(page)
    .getByRole('radio', { name: /SmolLM2 360M.*386 MB/ })
    .check();
  await field(page, 'Rank memories by').selectOption('in-page');
  await button(page, 'Go on from here').click();
  await expect(dialog(page)).toBeHidden();
  // A day's plan takes minutes on a slow machine, and one spoken line takes the same path.
  const say = page.getByPlaceholder('Say something to John');
  await say.fill('Good morning');
  await say.press('Enter');
  await expect(card(page, 'John Lin').getByRole('log')).toContainText('☕☕', { timeout: 60_000 });
  expect(page.workers().length).toBeGreaterThanOrEqual(2);

  const records = (await exportedJournal(page))
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const answers = records.filter(({ type }) => type === 'answer');
  expect(records.find(({ type }) => type === 'mind').mind).toMatchObject({
    provider: 'in-page',
    embeddingModel: 'bge-small-en-v1.5-q8_0',
  });
  expect(answers.map(({ question }) => question)).toEqual(expect.arrayContaining(['speak', 'relevance']));
  expect(answers.filter(({ answer, trace }) => answer === null || trace?.requests > 1)).toEqual([]);
  expect(fetched.filter((url) => /resolve.*smollm2/.test(url))).toHaveLength(1);
});

test('a local file that was cut short is refused, and a whole one then answers', async ({ page }) => {
  await openForm(page);
  const whole = tinyModel();
  const tryFile = async (name, buffer) => {
    await dialog(page)
      .locator('input[type=file]')
      .setInputFiles({ name, mimeType: 'application/octet-stream', buffer });
    await button(page, 'Load and test').click();
  };
  await tryFile('half.gguf', whole.subarray(0, whole.length / 2));
  await expect(dialog(page).getByRole('alert')).toContainText('cut short');
  await page.setViewportSize({ width: 390, height: 700 });
  await dialog(page).getByLabel('Service', { exact: true }).scrollIntoViewIfNeeded();
  await button(page, 'Go on from here').click();
  await expect(dialog(page).getByRole('alert').nth(1)).toBeInViewport();
  await tryFile('whole.gguf', whole);
  await expect(dialog(page)).toContainText('whole answered in');
});
