import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { compact } from 'es-toolkit';
import { InputError } from '../../base/problems.ts';
import type { Host } from '../../lab/batch/index.ts';
import { type Answerer, BASELINES, modelAnswerer } from '../../lab/empathy/ask/answerers.ts';
import { modelJudge } from '../../lab/empathy/ask/judge.ts';
import { type Bench, obstacleTo, runBench, type Stored } from '../../lab/empathy/bench.ts';
import { ALL_TASKS, sameName } from '../../lab/empathy/catalogue/index.ts';
import type { Prepared } from '../../lab/empathy/dataset.ts';
import { summaryOf } from '../../lab/empathy/report/wording.ts';
import { type Scored, scoreTask } from '../../lab/empathy/score.ts';
import { connectModel, DEFAULT_CONCURRENCY } from '../../llm/index.ts';
import { localHost, openBatchFor, runWithProgress } from '../batch/run-jobs.ts';
import { addResidentOptions, type ResidentOptions, residentsFrom } from '../options/resident.ts';
import { addOverwriteOption, type OverwriteOption } from '../output/replacing.ts';
import { writeJson, writeJsonLines, writeWhole } from '../output/write.ts';
import { interruptSignal } from '../progress.ts';
import { type ConfigFile, readConfig } from './config.ts';
import { FILE_MEDIA } from './media.ts';
import { preparedFor } from './prepared.ts';

export const METRICS_FILE = 'metrics.json';
export const PREDICTIONS_FILE = 'predictions.jsonl';
const FAILURES_FILE = 'failures.jsonl';
const SUMMARY_FILE = 'summary.txt';
const RESULT_FILES = [METRICS_FILE, PREDICTIONS_FILE, FAILURES_FILE, SUMMARY_FILE];

const EXAMPLES = `
The smallest config:
  dataset: goemotions
  task: ekman
  model: { name: qwen3, base_url: "http://localhost:11434/v1" }
  output: results/qwen3

Examples:
  humanoid-town empathy run --config bench.yaml
  humanoid-town empathy run --config bench.yaml --resident "John Lin" --state fine --state hungry,angry`;

export function addRun(empathy: Command): void {
  const command = empathy
    .command('run')
    .description('Ask a model the latest prepared samples and score it; run again to resume')
    .requiredOption('--config <file>', 'a YAML file with dataset, task, model and output');
  addOverwriteOption(addResidentOptions(command)).addHelpText('after', EXAMPLES).action(run);
}

function answererOf({ config: { model, sampling }, service }: ConfigFile, host: Host): Answerer {
  const settings = { ...sampling, maxTokens: sampling.max_tokens, modalities: model.modalities };
  const answerer = service
    ? modelAnswerer(connectModel(service, host(service)), settings, FILE_MEDIA)
    : BASELINES.find(({ name }) => sameName(name, model.name));
  if (!answerer) throw new Error(`There is no baseline called ${model.name}`);
  return { ...answerer, name: model.label ?? answerer.name };
}

/** Leaves out, aloud, the tasks that this bench cannot run. With none left, that is an error. */
function runnable(all: Prepared[], bench: Bench, file: string): Prepared[] {
  const problems = all.flatMap(({ task }) => {
    const obstacle = obstacleTo(task, bench);
    return obstacle ? [`${task.id} is not run: ${obstacle}`] : [];
  });
  if (problems.length === all.length) {
    const fix = 'Give a model with its base_url, and for a judged task add judge: { name, base_url }';
    throw new InputError(problems.map((problem) => ({ file, problem, fix })));
  }
  for (const problem of problems) console.error(`${problem}.`);
  return all.filter(({ task }) => !obstacleTo(task, bench));
}

function noteUnsentMedia({ task, items }: Prepared, { config, service }: ConfigFile): void {
  if (!service || config.model.modalities.some((modality) => modality !== 'text')) return;
  if (!items.some(({ media }) => media)) return;
  const fix = 'If the model takes them, add modalities: [text, image, audio] under model';
  console.error(`The samples of ${task.id} have pictures or sound, which are not sent. ${fix}.`);
}

/** Gives the readable summary. */
async function writeResults(folder: string, { result, predictions, failures }: Scored): Promise<string> {
  const summary = summaryOf(result);
  await writeJsonLines(join(folder, PREDICTIONS_FILE), predictions());
  await writeJsonLines(join(folder, FAILURES_FILE), failures);
  writeJson(join(folder, METRICS_FILE), result);
  writeWhole(join(folder, SUMMARY_FILE), `${summary}\n`);
  if (failures[0]) {
    const where = join(folder, FAILURES_FILE);
    console.error(`Failed, and not scored: ${failures.length}, in ${where}. Run again to retry.`);
    console.error(`The first: ${failures[0].error.split(' The last reply was')[0]}`);
  }
  return summary;
}

async function run(options: ResidentOptions & OverwriteOption & { config: string }): Promise<void> {
  const file = readConfig(options.config);
  const { config, service, judge } = file;
  const who = { resident: options.resident ?? config.resident, state: options.state ?? config.state };
  const byFlag = options.resident !== undefined || options.state !== undefined;
  const residents = byFlag ? residentsFrom(who) : file.reading(['resident'], () => residentsFrom(who));
  if (residents.length > 0 && !service) {
    const problem = `${config.model.name} cannot play a resident`;
    throw new InputError({ file: options.config, problem, fix: 'Give a model with its base_url' });
  }
  const snapshots = await preparedFor(file);
  const isSeveral = config.task.length > 1 || config.task.some((name) => sameName(name, ALL_TASKS));

  // Samples, repeats, residents and the judge are not among these, so a run can be widened without paying twice.
  const fixed = {
    command: 'empathy',
    dataset: snapshots[0]?.about.id,
    task: isSeveral ? 'several' : snapshots[0]?.task.id,
    model: config.model.name,
    parameters: service?.parameters,
    modalities: config.model.modalities,
    ...config.sampling,
  };
  const folderOf = ({ task }: Prepared): string => (isSeveral ? join(config.output, task.id) : config.output);
  const keptConfig = join(config.output, 'config.json');
  const keepsConfig = resolve(keptConfig) !== resolve(options.config);
  const results = snapshots.flatMap((prepared) => RESULT_FILES.map((name) => join(folderOf(prepared), name)));
  const store = openBatchFor<Stored>(
    compact([service, judge]),
    { path: join(config.output, 'batch'), settings: fixed, results: keepsConfig ? [keptConfig, ...results] : results },
    {
      maxRequests: config.max_requests,
      maxCost: config.max_cost,
      overwrite: options.overwrite,
      pricedBy: 'its price to the config',
    },
  );
  try {
    const host = localHost(store.meter, config.requests_per_minute);
    const bench: Bench = {
      answerer: answererOf(file, host),
      judge: judge && modelJudge(connectModel(judge, host(judge))),
      residents,
      repeats: config.repeats,
      seed: config.sampling.seed,
      concurrency: service?.concurrency ?? DEFAULT_CONCURRENCY,
    };
    const tasks = runnable(snapshots, bench, options.config);
    for (const task of tasks) noteUnsentMedia(task, file);
    if (keepsConfig) writeJson(keptConfig, { ...config, ...who });

    const signal = interruptSignal();
    const { outcomes } = await runBench(tasks, bench, store, (batch, noun) =>
      runWithProgress({ ...batch, noun, store, signal }),
    );
    if (outcomes.size === 0) return;
    for (const prepared of tasks) {
      const scored = scoreTask(prepared, bench, outcomes);
      console.log(`${await writeResults(folderOf(prepared), scored)}\n`);
      if (scored.result.n === 0) process.exitCode = 1;
    }
    console.log(`Results: ${config.output}`);
  } finally {
    store.close();
  }
}
