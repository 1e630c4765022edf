import { pick, sumBy, uniq } from 'es-toolkit';
import { costText } from '../../llm/index.ts';
import type { MindInfo } from '../../sim/mind.ts';
import { type Content, facts, folded, note, section, table, whole } from '../report/index.ts';
import { addSpend, conditionName, isOfEarlierRules, NO_SPEND, type Spend, type Trial } from './trials.ts';

/** The version of every `results.json` that experiments and sweeps write. */
export const RESULTS_FORMAT = 1;

export const BUILTIN_CAVEAT =
  'Figures from the built-in mind show its rules. They are not a finding about language models, or about people.';

/** A grid of runs and what became of each. */
export interface Study {
  /** By the name that trials use. */
  minds: Record<string, MindInfo>;
  days: number;
  trials: Trial[];
  /** The batch's whole account, where one is kept. */
  spent?: Spend;
}

export const RESULT_FILES = ['results.json', 'results.csv', 'report.html'] as const;

export interface Results {
  /** By name. */
  files: Record<(typeof RESULT_FILES)[number], string> & Record<string, string>;
  /** The main figures, as Markdown. */
  tables: string;
}

export interface Overview {
  note: string | null;
  minds: Record<string, MindInfo>;
  rules: string[];
  worlds: string[];
  seeds: number[];
  days: number;
  runs: { planned: number; done: number; failed: number; notRun: number };
  /** How many of the finished runs an earlier release played, if any. */
  ofEarlierRules?: number;
  /** Answers that were unusable, so that the rules' fallback stood in. */
  fallbacks: number;
  /** Of the runs that finished. */
  spend: Spend;
  /** Of every request: those of unfinished runs, failed ones and embeddings too. */
  spentInAll?: Spend;
  failures: {
    world: string;
    mind: string;
    rules: string;
    condition: string;
    arm?: string;
    seed: number;
    error: string;
  }[];
}

export function overviewOf({ minds, days, trials, spent }: Study): Overview {
  const done = trials.filter((trial) => trial.status === 'done');
  const failed = trials.filter((trial) => trial.status === 'failed');
  const ofEarlierRules = done.filter(isOfEarlierRules).length;
  return {
    note: Object.values(minds).some((mind) => mind.kind === 'builtin') ? BUILTIN_CAVEAT : null,
    minds,
    rules: uniq(trials.map((trial) => trial.rules)),
    worlds: uniq(trials.map((trial) => trial.world)),
    seeds: uniq(trials.map((trial) => trial.seed)),
    days,
    runs: {
      planned: trials.length,
      done: done.length,
      failed: failed.length,
      notRun: trials.length - done.length - failed.length,
    },
    ...(ofEarlierRules > 0 && { ofEarlierRules }),
    fallbacks: sumBy(done, (trial) => trial.counts.fallbacks),
    spend: done.reduce((total, trial) => addSpend(total, trial.spend), NO_SPEND),
    ...(spent?.requests ? { spentInAll: pick(spent, ['requests', 'promptTokens', 'replyTokens', 'cost']) } : {}),
    failures: failed.map(({ world, mind, rules, condition, arm, seed, error }) => {
      return { world, mind, rules, condition: conditionName(condition), arm, seed, error };
    }),
  };
}

export function spendText({ requests, promptTokens, replyTokens, cost }: Spend): string {
  if (requests === 0) return 'no requests';
  const price = cost === null ? 'price unknown' : costText(cost);
  return `${whole(requests)} requests, ${whole(promptTokens + replyTokens)} tokens, ${price}`;
}

function seedsText(seeds: readonly number[]): string {
  const [first = 0] = seeds;
  const unbroken = seeds.length > 2 && seeds.every((seed, index) => seed === first + index);
  return unbroken ? `${first} to ${seeds.at(-1)}` : seeds.join(', ');
}

export const earlierRulesText = ({ ofEarlierRules, runs }: Overview): string | undefined =>
  ofEarlierRules === undefined
    ? undefined
    : `${ofEarlierRules} of ${runs.planned} runs were played by an earlier release, under its rules and on the worlds as they were then. They are kept, and paired only with each other. To play them all under today's rules, start afresh.`;

/** What was run, with whatever a reader must know before trusting the figures. */
export function overviewSection(overview: Overview): Content {
  const { runs, failures, spentInAll } = overview;
  const failureRows = failures.map((each) => [
    each.world,
    each.mind,
    each.rules,
    [each.condition, each.arm].filter(Boolean).join(' · '),
    each.seed,
    each.error,
  ]);
  return [
    overview.note && note(overview.note, 'caution'),
    overview.ofEarlierRules && note(earlierRulesText(overview), 'caution'),
    runs.notRun > 0 && note(`Unfinished: ${runs.notRun} of ${runs.planned} runs have not been played yet.`, 'caution'),
    runs.failed > 0 &&
      note(`${runs.failed} of ${runs.planned} runs failed, and are in none of the figures.`, 'problem'),
    section(
      'What was run',
      facts({
        Mind: Object.keys(overview.minds).join(', '),
        Rules: overview.rules.join(', '),
        Worlds: overview.worlds.join(', '),
        Seeds: seedsText(overview.seeds),
        'Days a run': overview.days,
        Runs: `${runs.done} of ${runs.planned}`,
        Failures: runs.failed,
        'Unusable answers': overview.fallbacks,
        [runs.done < runs.planned || spentInAll ? 'Cost of the finished runs' : 'Cost']: spendText(overview.spend),
        ...(spentInAll && { 'Spent in all': spendText(spentInAll) }),
      }),
      runs.failed > 0 &&
        folded(
          'The failures',
          table({ columns: ['World', 'Mind', 'Rules', 'Condition', 'Seed', 'Error'], rows: failureRows }),
        ),
    ),
  ];
}

/** Names a group by the axes on which the groups differ, or by `alone` where there is only one. */
export function labeller<Axis extends string>(
  groups: readonly Record<Axis, string>[],
  axes: readonly Axis[],
  alone: Axis,
): (group: Record<Axis, string>) => string {
  const varied = axes.filter((axis) => uniq(groups.map((group) => group[axis])).length > 1);
  return (group) => varied.map((axis) => group[axis]).join(' · ') || group[alone];
}

/** On less than this, a percentile bootstrap's intervals are too narrow. */
const ENOUGH_RUNS = 10;

export function fewRunsNote(figures: readonly { n: number }[]): Content {
  const tooFew = figures.some(({ n }) => n > 0 && n < ENOUGH_RUNS);
  return tooFew && note(`Intervals from fewer than ${ENOUGH_RUNS} runs or pairs come out too narrow. Add seeds.`);
}
