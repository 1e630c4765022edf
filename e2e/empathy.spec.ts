import { readFile } from 'node:fs/promises';
import { completion, promptOf, serve, startStandIn } from '../bench/stand-in/index.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support/test.ts';
import { button, dialog, openTown, showTab } from './support/town.ts';

const MOODS = {
  'moods.yaml': `id: moods
file: moods.csv
sensitive: true
tasks: { id: mood, dimension: affective, evaluator: label, target: mood, labels: [glad, low], prompt: "{text}" }`,
  'moods.csv': 'text,mood\nI won,glad\nI lost,low\nWe won,glad\nWe lost,low\n,low\n',
};

const reportIn = (page) => page.frameLocator('iframe[title=Report]');
const rowOf = (page, name) => reportIn(page).getByRole('row', { name }).first();

async function openBench(page) {
  await openTown(page, 'lin-family');
  await showTab(page, 'Lab');
  await showTab(page, 'Empathy');
}

async function connect(page, url, model) {
  await page.getByRole('button', { name: /^(Connect a model|Model: )/ }).click();
  await dialog(page).getByLabel('Service', { exact: true }).selectOption('custom');
  await dialog(page).getByLabel('Base URL', { exact: true }).fill(url);
  await dialog(page).getByLabel('Model', { exact: true }).fill(model);
  await button(dialog(page), 'Use this model').click();
}

const upload = (input, files) =>
  input.setInputFiles(
    Object.entries(files).map(([name, text]) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })),
  );

test('two models are compared on the starter set, and the first becomes the town’s mind', async ({ page, allow }) => {
  // axe tries to enter the report's frame, which runs no script.
  allow.error(/Blocked script execution in 'about:srcdoc'/);
  const asked = [];
  const service = await startStandIn({ intercept: ({ body }) => void (body?.messages && asked.push(body.model)) });
  allow.origin(service.url);
  try {
    await openBench(page);
    await button(page, 'Run the bench').click();
    await expect(rowOf(page, /^builtin/)).toContainText(/0\.\d\d \(1 task\)\s*not run/);

    await connect(page, service.url, 'first');
    await page.getByLabel('Most samples a task').fill('2');
    await page.getByLabel('Judge').fill('umpire');
    await expect(page.getByText(/13 tasks, 26 samples, 42 requests\. Up to about [\d,]+ tokens/)).toBeVisible();
    await button(page, 'Run the bench').click();
    await expect(rowOf(page, /^first/)).toContainText('(8 tasks)');
    expect(asked).toHaveLength(42);
    await expect(reportIn(page).getByRole('heading', { name: 'Overall' })).toBeInViewport();
    await connect(page, service.url, 'second');
    await button(page, 'Run the bench').click();
    await expect(rowOf(page, /^second/)).toContainText('(8 tasks)');

    const charts = reportIn(page).getByRole('group', { name: /^Radar chart/ });
    await expect(charts).toHaveCount(5);
    await charts
      .last()
      .getByRole('link', { name: /^Starter: crisis/ })
      .click();
    const crisis = reportIn(page).locator('#task-starter-crisis');
    await expect(crisis).toBeInViewport();
    await expect(crisis).toContainText('umpire, version 1, 100% covered');
    await expectAccessible(page);
    await page.setViewportSize({ width: 390, height: 800 });
    await expectNoSidewaysScroll(page);
    const overall = reportIn(page).locator('.table').first();
    expect(await overall.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);

    asked.length = 0;
    await button(page, 'Make first the town’s mind').click();
    await button(dialog(page), 'Go on from here').click();
    await expect(page.getByTitle('Choose what people think with')).toContainText('first');
    await expect.poll(() => [...new Set(asked)]).toEqual(['first']);
  } finally {
    await page.close();
    service.close();
  }
});

test('samples are counted in a worker, which can be tried again if it does not load', async ({
  page,
  context,
  allow,
}) => {
  allow.error(/Failed to load|ERR_FAILED/);
  await openTown(page, 'lin-family');
  await context.route('**/worker-*.js', (route) => route.abort());
  await showTab(page, 'Lab');
  await showTab(page, 'Empathy');
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await expect(button(page, 'Run the bench')).toBeDisabled();
  await context.unrouteAll();
  await button(page, 'Try again').click();
  await expect(page.getByText(/^\d+ tasks?, \d+ samples, no requests/)).toBeVisible();
});

test('a set of one’s own is run as a resident, and its results are saved and opened again', async ({ page, allow }) => {
  const answering = (isGlad) =>
    serve(({ body }) =>
      completion(JSON.stringify({ answer: body?.messages && isGlad(promptOf(body)) ? 'glad' : 'low' })),
    );
  const keen = await answering((prompt) => /\b(I|We) won\b/.test(prompt) && !prompt.includes('angry'));
  const gloomy = await answering(() => false);
  for (const { url } of [keen, gloomy]) allow.origin(url);
  try {
    await openBench(page);
    await connect(page, keen.url, 'local');
    const [dataInput, resultsInput] = await page.locator('.lab input[type=file]').all();
    await upload(dataInput, { 'moods.yaml': MOODS['moods.yaml'], 'moods.csv': 'words,mood\nI won,glad\n' });
    await expect(page.getByText(/moods\.csv.*"text"/)).toBeVisible();
    await expect(button(page, 'Run the bench')).toBeDisabled();
    await upload(dataInput, MOODS);
    await page.getByLabel('Compare with a resident').selectOption('John Lin');
    await button(page, 'Run the bench').click();

    const differences = reportIn(page).getByRole('table', { name: /^The resident less the plain model/ });
    await expect(differences.getByRole('row', { name: /hungry and angry/ })).toContainText(/[-−]0\.500/);
    await expect(page.getByText('1 record left out')).toBeVisible();
    await expect(reportIn(page).getByText('I lost')).toBeHidden();
    await reportIn(page)
      .getByText(/^Show samples/)
      .click();
    await expect(reportIn(page).getByText('I lost')).toBeVisible();

    // Another service's model of the same name stands beside the first.
    await connect(page, gloomy.url, 'local');
    await page.getByLabel('Compare with a resident').selectOption('Nobody');
    await button(page, 'Run the bench').click();
    await expect(rowOf(page, `local at ${gloomy.url}`)).toContainText('0.50 (1 task)');

    await expect(page.getByText(/^Spent on local/)).toBeVisible();
    await page.reload();
    await page.getByRole('tab', { name: 'Empathy' }).click();
    await expect(rowOf(page, `local at ${gloomy.url}`)).toContainText('0.50 (1 task)');

    const downloaded = page.waitForEvent('download');
    await button(page, 'Save results.json').click();
    const results = await readFile(await (await downloaded).path(), 'utf8');
    await button(page, 'Clear the report').click();
    await upload(resultsInput, { 'results.json': results });
    await expect(rowOf(page, /^local 1\.00/)).toBeVisible();
    await expect(page.getByRole('button', { name: /the town’s mind/ })).toHaveCount(0);
  } finally {
    keen.close();
    gloomy.close();
  }
});
