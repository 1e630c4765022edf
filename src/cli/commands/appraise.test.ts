import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { completion, promptOf, startStandIn } from '../../../bench/stand-in/index.ts';
import { tempFolder } from '../../../tests/support/cli.ts';
import { command } from '../../../tests/support/in-process.ts';

function appraise(files, ...flags) {
  const cwd = tempFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  return command(['appraise', 'day.txt', ...flags], { cwd });
}

const rows = (stdout) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('prints a line for each activity of a file as Notepad saves it, and says what it could not read', async () => {
  const text = '\ufeffeating lunch with Ann\r\n\r\n  crying in the car \r\nвыгуливать собаку\r\n';
  const { status, stdout, stderr } = await appraise({ 'day.txt': Buffer.from(text, 'utf16le') });
  expect(rows(stdout)).toEqual([
    { text: 'eating lunch with Ann', needs: ['fullness', 'social'], emotion: 'neutral' },
    { text: 'crying in the car', needs: [], emotion: 'sad' },
    { text: 'выгуливать собаку', needs: [], emotion: 'neutral' },
  ]);
  expect(stderr).toContain('did not understand line 4');
  expect(status).toBe(0);
});

test('judges the needs of -da', async () => {
  const hygiene = {
    name: 'hygiene',
    start_value: 5,
    unsatisfied_adjective: 'grubby',
    action: 'washing',
    decline_likelihood_per_time_step: 0.1,
  };
  const files = { 'day.txt': 'take a shower\neat lunch', 'needs.json': JSON.stringify({ basic_needs: [hygiene] }) };
  const { stdout } = await appraise(files, '-da', 'needs.json');
  expect(rows(stdout).map(({ needs }) => needs)).toEqual([['hygiene'], []]);
});

test('refuses an overlong line before it prints anything', async () => {
  const { status, stdout, stderr } = await appraise({ 'day.txt': `sleep\n${'run '.repeat(1000)}` });
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain('day.txt:2: the line is over 2,000 characters long');
});

test("keeps the order of a model's batches, and marks one with no usable answer", async () => {
  const service = await startStandIn({
    jitter: 30,
    intercept: ({ body }) =>
      body?.messages && promptOf(body).includes('task 25') ? completion('No idea.') : undefined,
  });
  onTestFinished(() => service.close());
  const texts = Array.from({ length: 45 }, (_, index) => `task ${index + 1}`);
  const { status, stdout, stderr } = await appraise(
    { 'day.txt': texts.join('\n') },
    '-l',
    'local',
    '--base-url',
    service.url,
    '-lmn',
    'stand-in',
  );
  expect(rows(stdout).map(({ text }) => text)).toEqual(texts);
  expect(
    rows(stdout)
      .filter(({ needs }) => needs === null)
      .map(({ text }) => text),
  ).toEqual(texts.slice(20, 40));
  expect(stderr).toContain('no usable answer for 20 lines (21, 22');
  expect(status).toBe(1);
});
