// The commands that serve the page: `open`, `dashboard` and `npm start`.
import { spawn } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli, root, startServer, tempFolder } from '../tests/support/cli.ts';
import { hasShared, sharedPath } from '../tests/support/shared.ts';
import { expect, test } from './support/test.ts';
import { button, card, moment, pause } from './support/town.ts';

const MAP = 'World:\n- Cottage: [Kitchen, Bedroom]\n- Bakery\nAgents:\n- Mara: Bedroom\n';
const MARA = { name: 'Mara', age: 34, traits: ['patient'], description: ['Mara is a baker at the Bakery'] };

const stoppers = [];
test.afterEach(async ({ page }) => {
  // A page that is still fetching its later parts would report its server's end as an error.
  await page.close();
  await Promise.all(stoppers.splice(0).map((stop) => stop()));
});

async function visit({ page, allow }, args, options) {
  const server = await startServer([...args, '--no-open'], options);
  stoppers.push(server.stop);
  allow.origin(server.url);
  await page.goto(server.url);
}

test("open plays the user's own files, and a reload goes on with them", async ({ page, allow }) => {
  const cwd = tempFolder();
  writeFileSync(join(cwd, 'village.yaml'), MAP);
  writeFileSync(join(cwd, 'mara.json'), JSON.stringify(MARA));
  await visit({ page, allow }, ['open', '-m', 'village.yaml', '-a', 'mara.json'], { cwd });
  await expect(card(page, 'Mara')).toBeVisible();
  await expect.poll(() => moment(page)).not.toBe('Day 1, 06:00');
  await pause(page);
  await page.reload();
  await expect(card(page, 'Mara')).toBeVisible();
  expect(await moment(page)).not.toBe('Day 1, 06:00');
});

test('dashboard shows only the dates asked for', async ({ page, allow }) => {
  const folder = tempFolder();
  await cli(['run', '--world', 'lin-family', '-o', folder, '-e', '2023-01-05', '--no-state-files']);
  await visit({ page, allow }, ['dashboard', '--folder', folder, '--mode', 'date_range', '--start_date', '2023-01-04']);
  await expect(page.getByText(/^72 ticks/)).toBeVisible();
  await expect(page.getByRole('combobox', { name: 'First day' }).getByRole('option')).toHaveText(['Wed 4 Jan']);
});

test("dashboard shows the values in the original's own output", async ({ page, allow }) => {
  test.skip(!hasShared, 'needs ../shared');
  const folder = sharedPath('original/output/lin_family');
  await visit({ page, allow }, ['dashboard', '--folder', folder]);
  for (const [tick, time] of [
    [3, '06h45'],
    [24, '12h00'],
    [60, '21h00'],
  ]) {
    const { agents } = JSON.parse(readFileSync(join(folder, `state_2023-01-03_${time}.json`), 'utf8'));
    await page.getByRole('slider', { name: 'Cursor' }).fill(String(tick));
    for (const { name, activity, basic_needs } of agents) {
      const row = page.getByRole('row', { name });
      await expect(row).toContainText(activity.split('>').at(-1).trim(), { ignoreCase: true });
      const needs = (await row.getByRole('cell').allTextContents()).slice(2).map(Number.parseFloat);
      expect(needs).toEqual(Object.values(basic_needs));
    }
  }
  await button(page, 'See 21:00 in town').click();
  await expect(page.locator('.town-picture canvas')).toBeVisible();
  await expect(card(page, 'Eddy Lin')).toBeVisible();
});

test('under npm start the town follows its files, and outlives a broken one', async ({ page, allow }) => {
  const copy = tempFolder();
  const parts = 'src scripts public locations specific_agents daily_events index.html vite.config.ts tsconfig.json';
  for (const name of `${parts} package.json package-lock.json default_agent_config.json paper_agent_config.json`.split(
    ' ',
  ))
    cpSync(join(root, name), join(copy, name), { recursive: true, preserveTimestamps: true });
  symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'), 'junction');
  const server = spawn(process.execPath, ['scripts/start.js', '--port', '0', '--no-open'], {
    cwd: copy,
    env: { ...process.env, NO_COLOR: '1', FORCE_COLOR: undefined },
  });
  stoppers.push(() => server.kill());
  let said = '';
  server.stdout.on('data', (text) => (said += text));
  await expect.poll(() => said).toMatch(/http\S+\s/);
  const [url] = said.match(/http\S+/);
  allow.origin(url);
  await page.goto(`${url}?world=lin-family`);
  await expect(card(page, 'John Lin')).toBeVisible({ timeout: 90_000 });

  const needsFile = join(copy, 'default_agent_config.json');
  const needs = readFileSync(needsFile, 'utf8');
  writeFileSync(needsFile, needs.replace('"fun"', '"play"'));
  await expect(page.getByRole('meter', { name: 'John Lin play' })).toBeVisible();

  writeFileSync(join(copy, 'specific_agents/mara.json'), JSON.stringify(MARA));
  writeFileSync(join(copy, 'locations/hamlet_map.yaml'), MAP);
  await page.getByRole('button', { name: /^World/ }).click();
  await page.getByRole('menuitemradio', { name: 'Hamlet' }).click();
  await expect(card(page, 'Mara')).toBeVisible();

  writeFileSync(join(copy, 'specific_agents/mara.json'), JSON.stringify({ ...MARA, emotion: 'smug' }));
  await expect(page.getByText(/mara\.json.*smug/)).toBeVisible();
  await expect(card(page, 'Mara')).toBeVisible();
});
