import { describeCommand } from '../../chronicle/describe-command.ts';
import { playersText } from '../../chronicle/players.ts';
import type { History } from '../../runs/history.ts';
import { dayOf, TICKS_PER_DAY } from '../../sim/clock.ts';
import { Engine } from '../engine/engine.ts';
import { historyOf } from '../storage/histories.ts';
import { momentText } from '../ui/format.ts';
import { isSame, partingOf } from './differences.ts';

/** A side is played on by at most this much, so that the comparison opens promptly. */
const MOST_TICKS_ADDED = 3 * TICKS_PER_DAY;

interface NamedRun {
  name: string;
  history: History;
}

export interface Side extends NamedRun {
  /** The last tick that was really played. Later ones were played for the comparison alone, and are not saved. */
  ownLastTick: number;
  /** What this run was given and the other was not: its settings, its mind, and what the user did. */
  causes: string[];
}

export interface Comparison {
  sides: [Side, Side];
  histories: [History, History];
  /** The last tick that both have. */
  lastTick: number;
  parting: number | null;
}

/** The built-in mind costs nothing and always answers alike, so its run can be seen further than it has gone. */
async function playedTo(history: History, tick: number): Promise<History> {
  if (history.lastTick >= tick || history.mind.kind !== 'builtin' || history.mind.cast) return history;
  const copy = historyOf(history.recordsFrom());
  const run = new Engine(copy, { append: (record) => copy.add(record) });
  const end = Math.min(tick, history.lastTick + MOST_TICKS_ADDED);
  try {
    while (!run.done && copy.lastTick < end) await run.play({ most: end - copy.lastTick });
  } finally {
    await run.stop();
  }
  return copy;
}

function givensOf({ latest: { settings }, mind, header }: History): string[] {
  const { seed, startDate, rules, language, condition } = settings;
  return [
    `The seed is ${seed}.`,
    `The first day is ${startDate}.`,
    `The rule set is ${rules}.`,
    `It began under version ${header.rulesVersion} of the rules.`,
    `The mind is ${playersText(mind)}.`,
    ...(language ? [`The language is ${language}.`] : []),
    ...(condition ? [`The condition is ${Object.values(condition).join(' ')}.`] : []),
  ];
}

function causesOf(own: History, other: History): string[] {
  const shared = givensOf(other);
  const commands = own.commands.filter((record) => !other.commands.some((each) => isSame(record, each)));
  return [
    ...givensOf(own).filter((given) => !shared.includes(given)),
    ...commands.map(({ tick, command }) => `${momentText(tick)}: ${describeCommand(command)}`),
  ];
}

/** Sets two runs side by side, to the end of the day that the second has reached. */
export async function compare(first: NamedRun, second: NamedRun): Promise<Comparison> {
  const midnight = (dayOf(second.history.lastTick + 1) + 1) * TICKS_PER_DAY - 1;
  const sideOf = async ({ name, history }: NamedRun, other: NamedRun): Promise<Side> => ({
    name,
    ownLastTick: history.lastTick,
    causes: causesOf(history, other.history),
    history: await playedTo(history, midnight),
  });
  const sides: [Side, Side] = [await sideOf(first, second), await sideOf(second, first)];
  const histories: [History, History] = [sides[0].history, sides[1].history];
  const lastTick = Math.min(...histories.map((history) => history.lastTick));
  return { sides, histories, lastTick, parting: partingOf(histories, lastTick) };
}
