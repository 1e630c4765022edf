import { sumBy } from 'es-toolkit';
import { chance } from '../../base/chance.ts';
import { hashOf } from '../../base/hash.ts';
import {
  type Batch,
  type BatchSummary,
  finalOutcomes,
  inProcess,
  type Job,
  type Outcome,
  type ResultStore,
} from '../batch/index.ts';
import type { Resident } from '../resident.ts';
import type { Answer, Answerer, Asking } from './ask/answerers.ts';
import { JUDGE_VERSION, type Judge, takesJudge } from './ask/judge.ts';
import type { Prepared } from './dataset.ts';
import type { Verdict } from './metrics/scorers.ts';
import type { Task } from './task.ts';

export const DEFAULT_SEED = 1;

/** Who answers, and how. */
export interface Bench {
  answerer: Answerer;
  judge?: Judge;
  /** Each is asked beside the plain model. */
  residents: readonly Resident[];
  repeats: number;
  seed: number;
  concurrency: number;
}

/** What a batch keeps: replies, and apart from them verdicts, so that another judge needs no new replies. */
export type Stored = { answer: Answer } | { verdict: Verdict };
export type Outcomes = ReadonlyMap<string, Outcome<Stored>>;

export interface Turn extends Asking {
  key: string;
  repeat: number;
  resident?: Resident;
}

/** Why a task cannot be run on this bench, or null if it can. */
export function obstacleTo(task: Task, { answerer, judge }: Pick<Bench, 'answerer' | 'judge'>): string | null {
  if (!answerer.canAnswer(task)) return `${answerer.name} cannot answer it`;
  return task.evaluator === 'judge' && !judge ? 'it needs a judge' : null;
}

/** What a task says of itself and of its scoring, none of which reaches the model that answers. */
const UNASKED = ['title', 'dimension', 'published', 'metric', 'positive', 'rubric', 'pass_mark', 'match', 'keep'];

/** Sample by sample, so that a run that stops early has asked the plain model and each resident the same. */
export function* turnsOf({ about, task, items }: Prepared, bench: Bench): Generator<Turn> {
  const wording = hashOf([
    about.id,
    Object.entries(task)
      .filter(([field]) => !UNASKED.includes(field))
      .sort(),
  ]);
  for (const item of items) {
    // A key holds all that the answer rests on, so a new snapshot reuses the answers to unchanged samples.
    const content = hashOf([wording, item]);
    for (let repeat = 0; repeat < bench.repeats; repeat++) {
      const seed = Math.floor(chance(bench.seed, item.sample_id, repeat) * 2 ** 31);
      for (const resident of [undefined, ...bench.residents]) {
        const key = `${content} ${repeat} ${resident ? hashOf(resident.system) : 'plain'}`;
        yield { key, task, item, seed, repeat, resident, system: resident?.system };
      }
    }
  }
}

export const judgeOf = (task: Task, { judge }: Bench): Judge | undefined => (takesJudge(task) ? judge : undefined);

export const verdictKey = ({ key, task }: Turn, judge: Judge): string =>
  `${key} judged by ${judge.name} ${JUDGE_VERSION} ${hashOf('rubric' in task ? task.rubric : null)}`;

export function answerIn(outcome: Outcome<Stored> | undefined): Answer | undefined {
  return outcome?.ok && 'answer' in outcome.result ? outcome.result.answer : undefined;
}

async function outcomesIn(store: ResultStore<Stored>): Promise<Outcomes> {
  const outcomes = new Map<string, Outcome<Stored>>();
  for await (const outcome of finalOutcomes(store)) outcomes.set(outcome.key, outcome);
  return outcomes;
}

type Step = (signal: AbortSignal) => Promise<Stored>;

/** Runs one batch on the store, showing progress in the host's way. */
export type Runner = (
  batch: Pick<Batch<Step, Stored>, 'jobs' | 'total' | 'executor'>,
  noun: 'answers' | 'verdicts',
) => Promise<BatchSummary>;

/** Asks all that the store does not hold yet, and then has the judge read the replies. */
export async function runBench(
  tasks: readonly Prepared[],
  bench: Bench,
  store: ResultStore<Stored>,
  run: Runner,
): Promise<{ summary: BatchSummary; outcomes: Outcomes }> {
  const executor = inProcess<Step, Stored>((step, { signal }) => step(signal), bench.concurrency);
  function* askings(): Generator<Job<Step>> {
    for (const prepared of tasks) {
      for (const turn of turnsOf(prepared, bench)) {
        yield { key: turn.key, input: async (signal) => ({ answer: await bench.answerer.answer(turn, signal) }) };
      }
    }
  }
  const samples = sumBy(tasks, ({ items }) => items.length);
  const total = samples * bench.repeats * (1 + bench.residents.length);
  const asked = await run({ jobs: askings(), total, executor }, 'answers');
  const outcomes = await outcomesIn(store);

  const jobs = asked.stopped ? [] : tasks.flatMap((prepared) => judgings(prepared, bench, outcomes));
  if (jobs.length === 0) return { summary: asked, outcomes };
  const { stopped, failed } = await run({ jobs, total: jobs.length, executor }, 'verdicts');
  return { summary: { ...asked, stopped, failed: asked.failed + failed }, outcomes: await outcomesIn(store) };
}

function judgings(prepared: Prepared, bench: Bench, outcomes: Outcomes): Job<Step>[] {
  const judge = judgeOf(prepared.task, bench);
  if (!judge) return [];
  return [...turnsOf(prepared, bench)].flatMap((turn) => {
    const answer = answerIn(outcomes.get(turn.key));
    if (!answer || answer.filtered) return [];
    const reply = String(answer.prediction);
    const input: Step = async (signal) => ({ verdict: await judge.verdict({ ...turn, reply }, signal) });
    return [{ key: verdictKey(turn, judge), input }];
  });
}
