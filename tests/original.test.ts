import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startStandIn } from '../bench/stand-in/index.ts';
import { readStateFiles } from '../src/compat/read-state-files.ts';
import { originalStateSchema } from '../src/compat/shapes.ts';
import { History } from '../src/runs/history.ts';
import { journalLines, parseJournal } from '../src/runs/journal.ts';
import { startServer, tempFolder } from './support/cli.ts';
import { command } from './support/in-process.ts';
import { hasShared, sharedPath } from './support/shared.ts';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const statesIn = (folder) => readdirSync(folder).filter((name) => name.startsWith('state_'));
const flagsFor = (map, ...people) => [
  '--map_filename',
  `../locations/${map}_map.yaml`,
  '--agent_filenames',
  ...people.map((name) => `../specific_agents/${name}.json`),
];
const LIN = flagsFor('lin_family', 'eddy_lin', 'john_lin');
// As its users do: from a folder beside locations/ and specific_agents/.
const cwd = sharedPath('original/output');

/** Every path through a value with the type at its end, where names of people and places count as one key. */
function shapeOf(value, path = '') {
  if (value === null) return [];
  if (typeof value !== 'object') return [`${path}: ${typeof value}`];
  const keysAreNames = Array.isArray(value) || /(relationships|conversations)$/.test(path);
  const inner = Object.entries(value).flatMap(([key, each]) =>
    shapeOf(each, `${path}${keysAreNames ? '[]' : `.${key}`}`),
  );
  return [...new Set(inner.map((line) => line.replace(/(\.contains\[\])+/, '')))].sort();
}

describe.skipIf(!hasShared)("with the original's own files (skipped without ../shared)", () => {
  const theirs = sharedPath('original/output/lin_family');

  test.each([
    [LIN, 'openai'],
    [flagsFor('big_bang', 'sheldon_cooper', 'leonard_hofstadter', 'penny'), null],
    [flagsFor('friends', 'joey_tribbiani', 'monica_gellor', 'rachel_greene'), null],
  ])("its scenario %j runs with its flags, and the output has its output's shape", async (flags, provider) => {
    const service = await startStandIn();
    onTestFinished(() => service.close());
    const out = tempFolder();
    const more = [
      '-da',
      '../default_agent_config.json',
      '-daf',
      '../daily_events/example.yaml',
      '--start_date',
      '2023-01-03',
      '-c',
      'fullness',
    ];
    const model = provider
      ? ['--llm_provider', provider, '-lmn', 'gpt-3.5-turbo', '-emn', 'text-embedding-ada-002']
      : [];
    const env = { OPENAI_API_KEY: 'any', OPENAI_BASE_URL: service.url };
    expect(
      await command(['run', '--output_folder_name', out, ...flags, ...more, ...model], { cwd, env }),
    ).toMatchObject({
      status: 0,
    });
    expect(service.stats.embeddings > 0).toBe(provider !== null);

    expect(statesIn(out)).toEqual(statesIn(theirs));
    const [ours, originals] = [out, theirs].map((folder) =>
      statesIn(folder).map((name) => readJson(join(folder, name))),
    );
    expect(shapeOf(ours)).toEqual(shapeOf(originals));
    expect(ours.map(({ date, time }) => [date, time])).toEqual(originals.map(({ date, time }) => [date, time]));
    expect(Object.keys(ours[0].agents[0])).toEqual(Object.keys(originals[0].agents[0]));
    expect(ours[0].agents[0].basic_needs.fullness).toBeLessThanOrEqual(1);
    expect(readFileSync(join(out, statesIn(out)[0]), 'utf8')).toMatch(/^\{\n {4}"date"[\n -~]*$/);
  });

  test('every recorded request gets a reply of the same shape', async () => {
    const server = await startServer(['serve', '-o', tempFolder(), ...LIN], { cwd });
    onTestFinished(server.stop);
    for (const { request, reply } of readJson(sharedPath('original/routes.json')).routes) {
      const url = new URL(`${request.path}?${new URLSearchParams(request.query)}`, server.url);
      const response = await fetch(url, { method: request.method, body: request.json && JSON.stringify(request.json) });
      expect(response.status).toBe(reply.status);
      if (typeof reply.body === 'string') {
        expect(await response.text()).toMatch(request.path === '/' ? /^hi$/ : /^(\d\d:\d\d [ap]m: .+\n?)+$/);
        continue;
      }
      const root = request.path.slice(1);
      const [ours, original] = [await response.json(), reply.body].map((body) => shapeOf(body, root));
      // Whether anyone talks or changes a plan at that very tick is chance.
      const certain = (lines) => lines.filter((line) => !/conversations|suggested_change/.test(line));
      expect(certain(ours), request.path).toEqual(certain(original));
    }
  });

  test('its output opens as a journal that holds the values in its files', () => {
    const files = statesIn(theirs).map((name) => ({ name, content: readFileSync(join(theirs, name)) }));
    const journal = journalLines(readStateFiles(files.toReversed())).join('');
    const history = History.of(parseJournal({ name: 'run.jsonl', content: journal }));
    for (const [tick, { content }] of files.entries()) {
      const { agents, conversations } = originalStateSchema.parse(JSON.parse(content));
      expect(history.stateAt(tick).people).toMatchObject(
        agents.map(({ name, basic_needs, emotion, social_relationships, location, activity }) => ({
          name,
          needs: basic_needs,
          emotion,
          ties: social_relationships,
          step: { place: location.join(' › '), activity: activity.split('>')[1].trim() },
        })),
      );
      const spoken = Object.values(conversations)
        .flat(2)
        .flatMap(({ text }) => text ?? []);
      expect(history.frameAt(tick).talks.flatMap(({ turns }) => turns.map(({ text }) => text))).toEqual(spoken);
    }
  });
});
