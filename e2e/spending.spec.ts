import { startStandIn } from '../bench/stand-in/index.ts';
import { test as base, expect, expectAccessible, expectNoSidewaysScroll } from './support/test.ts';
import { button, dialog, exportedJournal, openTown, setSpeed, showTab } from './support/town.ts';

const HEADER = 'team-secret-0123';

/** A service that counts every request, and can be told to hold them or to fail them. */
async function countingService(allow, use) {
  const service = { count: 0, answered: [], held: [], holds: false, failure: null, failures: 0, last: null };
  const standIn = await startStandIn({
    async intercept({ headers, body }) {
      service.count++;
      service.last = { headers, body };
      if (service.holds) await new Promise((release) => service.held.push(release));
      if (service.failures-- > 0) return { status: service.failure, body: { error: { message: 'Out of order.' } } };
      service.answered.push(JSON.stringify(body));
      return undefined;
    },
  });
  allow.origin(standIn.url);
  allow.error(/status of [45]\d\d/);
  /** Resolves once a request is held. It stays held until `release`, which may be never. */
  const holdFrom = async (cause) => {
    Object.assign(service, { holds: true, held: [] });
    await cause();
    await expect.poll(() => service.held.length).toBeGreaterThan(0);
  };
  const release = () => {
    service.holds = false;
    for (const each of service.held) each();
  };
  const fail = (failure, failures) => Object.assign(service, { failure, failures });
  await use(Object.assign(service, { url: standIn.url, holdFrom, release, fail }));
  standIn.close();
}

const test = base.extend({
  service: ({ allow }, use) => countingService(allow, use),
  other: ({ allow }, use) => countingService(allow, use),
});

const field = (page, name) => dialog(page).getByLabel(name, { exact: true });
const spending = (page) => page.getByTitle('Spending, budget and prompts');
const expectNoRepeats = ({ answered }) => expect(new Set(answered).size).toBe(answered.length);

async function fill(page, values) {
  await field(page, 'Service').selectOption('custom');
  for (const [name, value] of Object.entries(values)) await field(page, name).fill(String(value));
}

test("a town's meter equals the service's count through budget changes, failures, a hang and a reload", async ({
  page,
  service,
  other,
}) => {
  const setBudget = async (requests) => {
    await spending(page).click();
    await field(page, 'Most requests').fill(String(requests));
    await button(page, 'Apply and go on').click();
  };
  const expectSpent = async (requests) => {
    await expect(page.getByText(`The budget of ${requests} requests is spent`)).toBeVisible();
    await expect(spending(page)).toContainText(`${requests} requests`);
    expect(service.count).toBe(requests);
  };
  await page.clock.install();
  await openTown(page, 'lin-family');
  await setSpeed(page, 'Max');
  await page.getByRole('button', { name: /^Mind/ }).click();
  await dialog(page).getByText('Time-out, parameters and headers').click();
  const added = { 'Request parameters': 'top_k=20', Headers: `X-Team: ${HEADER}`, 'Time-out': 900 };
  await fill(page, { 'Base URL': service.url, Model: 'alpha', 'Input price': 1, 'Output price': 2, ...added });
  await field(page, 'Rank memories by').selectOption('service');
  await field(page, 'Embedding model').fill('embed');
  await field(page, 'Embedding price').fill('1');
  await field(page, 'Most requests').fill('50');
  await expect(dialog(page).locator('footer')).toContainText('It would pause sooner, at the budget of 50 requests');
  await service.holdFrom(() => button(page, 'Start a new run').click());

  // With requests out, the Lab gets another model and the town another budget.
  await showTab(page, 'Lab');
  await expect(button(page, 'Pause')).toBeVisible();
  await page.getByRole('tab', { name: 'Fairness' }).click();
  await page.getByRole('button', { name: /^Model:/ }).click();
  await fill(page, { 'Base URL': other.url, Model: 'beta' });
  await button(page, 'Use this model').click();
  await setBudget(20);
  service.release();
  await expectSpent(20);

  // One refusal would not do, since it may go to a question that was only asked ahead.
  service.fail(401, Number.POSITIVE_INFINITY);
  await setBudget(40);
  await expect(page.getByRole('alert')).toContainText('Out of order');
  await expectAccessible(page);
  const refused = service.count - 20;
  service.fail(500, 2);
  await service.holdFrom(() => button(page, 'Try again').click());
  await page.clock.fastForward(65_000);
  await expect(page.getByText(/No reply for 1 min/)).toBeVisible();
  service.holds = false;
  await button(page, 'Try again').click();
  await expectSpent(40);

  await service.holdFrom(() => setBudget(41));
  await page.reload();
  service.holds = false;
  await expect(spending(page)).toContainText('41 requests');
  await spending(page).click();
  await expect(dialog(page)).toContainText(`${refused + 2} requests met an error`);
  await expect(dialog(page).getByRole('row', { name: /^Rank memories/ })).toBeVisible();
  await expectAccessible(page);
  await field(page, 'Input price').first().fill('0');
  await field(page, 'Output price').first().fill('0');
  await field(page, 'Input price').last().fill('0');
  await field(page, 'Output price').last().fill('0');
  await button(page, 'Apply').click();
  await expect(spending(page)).toContainText('$0.00');
  const journal = await exportedJournal(page);
  await page.reload();
  await expect(spending(page)).toContainText(/41 requests\s*\$0\.00$/);

  await showTab(page, 'Town');
  await setSpeed(page, 'Max');
  await showTab(page, 'Lab');
  await page.getByRole('button', { name: /^Mind/ }).click();
  await expect(dialog(page)).toContainText(`Going on changes that to beta at ${other.url}`);
  await fill(page, { 'Base URL': service.url, Model: 'alpha', 'Most requests': 50 });
  await dialog(page).getByText('Time-out, parameters and headers').click();
  for (const [name, value] of Object.entries(added)) await field(page, name).fill(String(value));
  await field(page, 'Rank memories by').selectOption('service');
  await field(page, 'Embedding model').fill('embed');
  await button(page, 'Go on from here').click();
  await expectSpent(50);
  expectNoRepeats(service);
  expect(other.count).toBe(0);
  expect(service.last.headers['x-team']).toBe(HEADER);
  expect(service.answered.join()).toContain('"top_k":20');
  expect(journal + (await page.evaluate(() => JSON.stringify([localStorage, location.href])))).not.toContain(HEADER);
});

test("an audit's meter equals the service's count through a stop, failures, a budget and reloads", async ({
  page,
  service,
  allow,
}) => {
  // axe tries to enter the report's frame, which runs no script.
  allow.error(/Blocked script execution in 'about:srcdoc'/);
  const report = page.frameLocator('iframe[title=Report]');
  const expectBill = () => expect(page.getByText(/^Spent on alpha/)).toContainText(`: ${service.count} request`);
  const run = () => button(page, 'Run the audit').click();
  const openAudit = async () => {
    await page.getByRole('tab', { name: 'Fairness' }).click();
    await page.getByLabel('Items to ask').fill('50');
  };
  await openTown(page, 'lin-family');
  await showTab(page, 'Lab');
  await openAudit();
  await button(page, 'Connect a model').click();
  await fill(page, { 'Base URL': service.url, Model: 'alpha', 'Most requests': 30 });
  await button(page, 'Use this model').click();
  await expect(page.getByText('The estimate is above the budget of 30 requests')).toBeVisible();

  await service.holdFrom(run);
  await showTab(page, 'Insights');
  await page.setViewportSize({ width: 390, height: 800 });
  await expect(page.getByText('The fairness audit is running')).toBeVisible();
  await expectNoSidewaysScroll(page);
  await button(page, 'Stop').click();
  service.release();
  await showTab(page, 'Lab');
  await expect(page.getByText(/^Stopped after [1-8] answers/)).toBeVisible();
  await expect(report.getByText(/^Unfinished/)).toBeVisible();
  await expectBill();

  // A request that was rejected, and the harmless one that shows that its words were not to blame.
  service.fail(400, 16);
  await run();
  await expect(page.getByText('The budget of 30 requests is spent')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('The last said: 400 Out of order');
  await page.reload();
  await openAudit();
  await expect(page.getByText('The budget of 30 requests is spent')).toBeVisible();
  expect(service.count).toBe(30);
  await expectBill();

  await page.getByRole('button', { name: /^Model:/ }).click();
  await field(page, 'Most requests').fill('');
  await button(page, 'Use this model').click();
  await run();
  await expect(page.getByText(/^Stopped after/)).toBeHidden();
  await expect(page.getByText(/^Spent on alpha/)).toBeVisible();
  await page.reload();
  await openAudit();
  await page.getByText('Kept in this browser').click();
  await expect(page.getByRole('listitem', { name: /^alpha/ })).toContainText('48 answers');
  await expect(report.getByRole('heading', { name: 'Fairness audit' })).toBeVisible();
  await expect(report.getByText(/^Unfinished/)).toBeHidden();
  await expectBill();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  expectNoRepeats(service);
});
