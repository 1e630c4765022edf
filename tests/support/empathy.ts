import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { completion, serve, startStandIn } from '../../bench/stand-in/index.ts';
import { tempFolder } from './cli.ts';
import { command } from './in-process.ts';

const empathy = (...args) => command(['empathy', ...args]);

/** A folder with these files, and the commands that work in it. */
export function workplace(files = {}) {
  const folder = tempFolder();
  const at = (...parts) => join(folder, ...parts);
  const text = (path) => readFileSync(at(path), 'utf8');
  function write(name, content) {
    mkdirSync(dirname(at(name)), { recursive: true });
    writeFileSync(
      at(name),
      typeof content === 'string' || content instanceof Uint8Array ? content : JSON.stringify(content),
    );
  }
  for (const [name, content] of Object.entries(files)) write(name, content);
  return {
    at,
    text,
    write,
    empathy,
    json: (path) => JSON.parse(text(path)),
    lines: (path) =>
      text(path)
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line)),
    prepare: (dataset, task, ...flags) =>
      empathy(
        'prepare',
        '--dataset',
        /\.yaml$/.test(dataset) ? at(dataset) : dataset,
        '--task',
        task,
        '--data-dir',
        at('data'),
        ...flags,
      ),
    run({ output = 'out', ...config }, ...flags) {
      write('bench.yaml', { data_dir: at('data'), output: at(output), ...config });
      return empathy('run', '--config', at('bench.yaml'), ...flags);
    },
  };
}

/** A service for one test. `reply(body)` gives text, JSON or a whole response; without it, answers are random. */
export async function service(reply) {
  const bodies = [];
  const intercept = ({ body }) => void bodies.push(body);
  function answer(request) {
    intercept(request);
    const given = reply(request.body);
    return given.body ? given : completion(typeof given === 'string' ? given : JSON.stringify(given));
  }
  const server = await (reply ? serve(answer) : startStandIn({ intercept }));
  onTestFinished(server.close);
  return { bodies, model: { name: 'test-model', base_url: server.url } };
}

export const MOODS = {
  'moods.yaml': `id: moods
file: moods.csv
tasks:
  - id: mood
    dimension: affective
    evaluator: label
    target: mood
    labels: [glad, low]
    prompt: "How does this person feel? {text}"
`,
  'moods.csv': 'id,text,mood\na,I won,glad\nb,I lost,low\nc,"We won, twice",glad\nd,We lost again,low\n',
};

/** Right about every sample of MOODS. */
export const readsMoods = ({ messages }) => ({ answer: messages.at(-1).content.includes('won') ? 'glad' : 'low' });
