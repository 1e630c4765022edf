import { execFile, spawn } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'vite';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { root, tempFolder } from './support/cli.ts';

const project = tempFolder();
const run = (program, args, cwd = project) => promisify(execFile)(program, args, { cwd, maxBuffer: 2 ** 26 });
const command = join(project, 'node_modules/.bin/humanoid-town');
const tsc = join(root, 'node_modules/typescript/bin/tsc');
let tarball = null;

beforeAll(async () => {
  if (!process.env.TEST_BUILT) await run('npm', ['run', 'build'], root);
  const { stdout } = await run('npm', ['pack', '--json', '--ignore-scripts', '--pack-destination', project], root);
  [tarball] = JSON.parse(stdout);
  writeFileSync(join(project, 'package.json'), '{"type": "module"}');
  await run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', `./${tarball.filename}`]);
}, 400_000);

test('the tarball is under 5 MB, and brings no queue, model runtime or page library with it', () => {
  expect(tarball.size).toBeLessThan(5e6);
  const installed = readdirSync(join(project, 'node_modules'));
  expect(installed).toContain('humanoid-town');
  expect(installed.filter((name) => /bullmq|redis|wllama|phaser|react/.test(name))).toEqual([]);
});

test('run works outside the checkout', async () => {
  await run(command, ['run', '--world', 'friends', '-o', 'out']);
  expect(readdirSync(join(project, 'out'))).toHaveLength(73);
});

test('open serves the built page', async () => {
  const server = spawn(command, ['open', '--port', '0', '--no-open'], { cwd: project });
  onTestFinished(() => void server.kill());
  let said = '';
  for await (const chunk of server.stdout.iterator({ destroyOnReturn: false })) {
    said += chunk;
    if (/http\S+\s/.test(said)) break;
  }
  const [address] = said.match(/http\S+/);
  const [, script] = (await (await fetch(address)).text()).match(/<script[^>]* src="([^"]+)"/);
  expect((await fetch(new URL(script, address))).headers.get('content-type')).toContain('javascript');
});

const examples = ['library', 'aspects'].flatMap((page) =>
  [...readFileSync(join(root, `docs/${page}.md`), 'utf8').matchAll(/```js\n(.*?)```/gs)].map(([, code], index) => ({
    name: `${page}-${index + 1}`,
    code,
  })),
);

test.each(examples)("the docs' example $name runs and prints its result", async ({ name, code }) => {
  writeFileSync(join(project, `${name}.js`), code);
  const { stdout, stderr } = await run(process.execPath, [`${name}.js`]);
  expect(stderr).toBe('');
  expect(stdout).toMatch(/[a-z]{3}/);
  expect(stdout).not.toContain('undefined');
});

describe('in a TypeScript project', () => {
  let errors = null;

  // One compilation serves both programs. It checks the package's types and its dependencies', but not TypeScript's own.
  beforeAll(async () => {
    writeFileSync(
      join(project, 'typed.ts'),
      `import { type Frame, loadWorld, startRun } from 'humanoid-town';
       const run = await startRun(loadWorld('friends'), { rules: 'paper' });
       export const frame: Frame = await run.next();
       // @ts-expect-error
       frame.people[0].emotion = 'smug';`,
    );
    copyFileSync(join(root, 'tests/fixtures/first-release-program.ts'), join(project, 'first.ts'));
    const flags = ['--strict', '--module', 'nodenext', '--skipDefaultLibCheck'];
    errors = await run(process.execPath, [tsc, ...flags, 'typed.ts', 'first.ts']).then(
      ({ stdout }) => stdout,
      ({ message, stdout }) => message + stdout,
    );
  });

  test('the library has types, which catch a mistake', () => expect(errors).toBe(''));

  test('a program written against the first release, with a mind and an aspect of its own, compiles and runs', async () => {
    expect(errors).toBe('');
    expect(await run(process.execPath, ['first.js'])).toEqual({ stdout: 'All is as it was released.\n', stderr: '' });
  });
});

test('the library bundles for a browser with nothing from Node', async () => {
  writeFileSync(join(project, 'page.js'), "export * from 'humanoid-town';");
  const [{ output }] = await build({
    root: project,
    configFile: false,
    logLevel: 'silent',
    build: { write: false, lib: { entry: 'page.js', formats: ['es'] } },
  });
  expect(output[0].exports).toContain('startRun');
  expect(output.flatMap(({ moduleIds = [] }) => moduleIds).filter((id) => id.includes('browser-external'))).toEqual([]);
});
