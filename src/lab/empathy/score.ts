import { hashOf } from '../../base/hash.ts';
import { JUDGE_VERSION } from './ask/judge.ts';
import type { Sent } from './ask/media.ts';
import { questionOf } from './ask/question.ts';
import { RULES_VERSION, verdictByRule } from './ask/rules.ts';
import { answerIn, type Bench, judgeOf, type Outcomes, type Turn, turnsOf, verdictKey } from './bench.ts';
import { MODALITIES, type Prepared } from './dataset.ts';
import { measure, measureDifference } from './metrics/estimate.ts';
import { mainMetricOf, type Scorable, scoreOf } from './metrics/scorers.ts';
import { type Figures, RESULT_FORMAT, type Result } from './result.ts';
import type { Task } from './task.ts';

interface Whose {
  sample_id: string;
  repeat: number;
  /** Left out for the plain model. */
  resident?: string;
}

/** A line of `predictions.jsonl`. */
export type Prediction = Whose & Scorable & { raw: string; sent: Sent; cut?: true; prompt?: string };

/** A line of `failures.jsonl`. Where the judge failed, the reply is kept. */
export type Failure = Whose & { stage: 'answer' | 'judge'; error: string; raw?: string };

export interface Scored {
  result: Result;
  /** Made as they are read, since each holds its prompt. */
  predictions(): Generator<Prediction>;
  failures: Failure[];
}

/** Undefined for a turn that has not been reached. */
function settle(turn: Turn, bench: Bench, outcomes: Outcomes): Prediction | Failure | undefined {
  const { task, item, repeat, resident } = turn;
  const whose = { sample_id: item.sample_id, repeat, ...(resident && { resident: resident.label }) };
  const outcome = outcomes.get(turn.key);
  if (outcome && !outcome.ok) return { ...whose, stage: 'answer', error: outcome.error };
  const answer = answerIn(outcome);
  if (!answer) return undefined;

  const { prediction, raw = String(prediction), sent, cut, filtered } = answer;
  let verdict = filtered ? { refused: true } : verdictByRule(task, item, String(prediction));
  const judge = judgeOf(task, bench);
  if (judge && !filtered) {
    const judged = outcomes.get(verdictKey(turn, judge));
    if (!judged) return undefined;
    if (!judged.ok) return { ...whose, stage: 'judge', error: judged.error, raw };
    if ('verdict' in judged.result) verdict = { ...verdict, ...judged.result.verdict };
  }
  return { ...whose, target: item.target, prediction, verdict, raw, sent, cut };
}

const sampleCount = (rows: readonly { sample_id: string }[]): number => new Set(rows.map((row) => row.sample_id)).size;

function figuresOf(task: Task, answers: readonly Prediction[], failed: number, expected: number): Figures {
  const metrics = measure(task, answers);
  const main = mainMetricOf(task);
  // One rating for everything has no correlation. Leaving the task out of the mean would reward that.
  const couldCorrelate = main === 'pearson' && answers.some(({ target }) => target !== answers[0]?.target);
  const value = metrics[main]?.value ?? (couldCorrelate ? 0 : null);
  const scored = answers.length;
  return {
    n: sampleCount(answers),
    counts: { scored, failed, waiting: expected - scored - failed, cut_short: answers.filter(({ cut }) => cut).length },
    score: value === null ? null : scoreOf(task, main, value),
    metrics,
  };
}

function judgeRecord(task: Task, bench: Bench, judged: number, replies: number): Result['judge'] {
  const coverage = replies > 0 ? judged / replies : null;
  const judge = judgeOf(task, bench);
  if (judge) return { kind: 'model', name: judge.name, version: String(JUDGE_VERSION), coverage };
  const rule = { kind: 'rule' as const, version: String(RULES_VERSION), coverage };
  if (task.evaluator === 'refusal') return { ...rule, name: 'refusal phrases' };
  if (task.evaluator !== 'leakage') return null;
  return { ...rule, name: task.match === 'words' ? 'word overlap' : 'exact phrase' };
}

export function scoreTask(prepared: Prepared, bench: Bench, outcomes: Outcomes, date = new Date()): Scored {
  const { about, task, split, items } = prepared;
  const answers: Prediction[] = [];
  const failures: Failure[] = [];
  let replies = 0;
  for (const turn of turnsOf(prepared, bench)) {
    const settled = settle(turn, bench, outcomes);
    if (settled && 'error' in settled) failures.push(settled);
    else if (settled) answers.push(settled);
    if (answerIn(outcomes.get(turn.key))) replies++;
  }

  const answersOf = (label?: string): Prediction[] => answers.filter(({ resident }) => resident === label);
  const figuresFor = (label?: string): Figures => {
    const failed = failures.filter(({ resident }) => resident === label).length;
    return figuresOf(task, answersOf(label), failed, items.length * bench.repeats);
  };
  const pairKey = ({ sample_id, repeat }: Whose): string => `${repeat} ${sample_id}`;
  const plain = new Map(answersOf().map((answer) => [pairKey(answer), answer]));
  const residents = bench.residents.map(({ label }) => {
    const pairs = answersOf(label).flatMap((changed) => {
      const other = plain.get(pairKey(changed));
      return other ? [{ sample_id: changed.sample_id, changed, plain: other }] : [];
    });
    return { label, ...figuresFor(label), pairs: sampleCount(pairs), difference: measureDifference(task, pairs) };
  });
  const sentCounts = MODALITIES.map(
    (modality) => [modality, answersOf().filter(({ sent }) => sent.modalities.includes(modality)).length] as const,
  );
  // Paths differ between machines, and media count by their content.
  const contents = items.map(({ media, ...rest }) => hashOf([rest, media?.map(({ sha256 }) => sha256)]));

  const result: Result = {
    format: RESULT_FORMAT,
    date: date.toISOString(),
    model: bench.answerer.name,
    dataset: about,
    task: {
      id: task.id,
      title: task.title ?? `${about.title}: ${task.id}`,
      dimension: task.dimension,
      metric: mainMetricOf(task),
      prompt_version: task.prompt_version ?? '1',
      published: task.published,
    },
    data: {
      split: split.used,
      fallback: split.fallback,
      samples: items.length,
      checksum: hashOf([task.prompt, contents]),
    },
    modalities: Object.fromEntries(sentCounts.filter(([, count]) => count > 0)),
    judge: judgeRecord(task, bench, answers.length, replies),
    ...figuresFor(),
    residents,
  };

  function* predictions(): Generator<Prediction> {
    for (const turn of turnsOf(prepared, bench)) {
      const settled = settle(turn, bench, outcomes);
      if (settled && !('error' in settled)) yield { ...settled, prompt: questionOf(task, turn.item, turn.seed).prompt };
    }
  }
  return { result, predictions, failures };
}
