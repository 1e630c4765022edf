import { tempFolder } from '../tests/support/cli.ts';
import { fetchFirstText, shelveTexts } from './support/shelf.ts';
import { expect, test } from './support/test.ts';

/** Any address of the page's origin will do, and the town itself would only take time. */
async function openBlank(page, baseURL) {
  await page.route(baseURL, (route) => route.fulfill({ contentType: 'text/html', body: '<meta charset="utf-8">' }));
  await page.goto(baseURL);
}

test('older days go to files, and come back as they were', async ({ playwright, launchOptions, baseURL }) => {
  // A private profile, as the other tests have, keeps its database in memory.
  const profile = await playwright.chromium.launchPersistentContext(tempFolder(), launchOptions);
  const page = await profile.newPage();
  await openBlank(page, baseURL);
  await shelveTexts(page);
  await expect.poll(() => fetchFirstText(page)).toEqual({ isSame: true, isFromFile: true });
  await profile.close();
});

test('older days stay in memory where storage is full', async ({ page, baseURL }) => {
  await openBlank(page, baseURL);
  await page.evaluate(() => {
    window.refusals = 0;
    IDBObjectStore.prototype.put = () => {
      refusals++;
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await shelveTexts(page);
  await page.waitForFunction(() => refusals >= 2);
  expect(await fetchFirstText(page)).toEqual({ isSame: true, isFromFile: false });
});
