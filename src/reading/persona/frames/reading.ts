import type { Speaker } from '../../english/first-person.ts';
import type { Source } from '../../life.ts';
import { marksOf } from '../../prose/marks.ts';
import type { Statement } from '../../prose/statement.ts';
import type { Place, Weekday } from '../../terms.ts';
import { type Clock, DAY, HOUR, nearest, nextAfter } from '../../time/clock.ts';
import { allBut, EVERY_DAY, inWeekOrder, partIn } from '../../time/days.ts';
import type { When } from '../../time/when.ts';
import type { Surroundings } from '../../town/surroundings.ts';
import type { Findings, HabitClue, HostClue, Timing } from '../findings.ts';

/** Where the reading of one persona stands. */
export interface Reading {
  around: Surroundings;
  findings: Findings;
  speaker: Speaker;
  source: Source;
  /** What the last statement was about, for one that only adds to it: "Mon to Fri", "It starts at six". */
  focus?:
    | { kind: 'work'; exception?: Timing & { source: Source } }
    | { kind: 'habit'; clue: HabitClue }
    | { kind: 'host'; clue: HostClue };
  /** The last statement, unless it was of their work. */
  besidesWork?: Statement;
  /** How many have been read. */
  sentences: number;
  /** The last of them that gave a time of sleeping or waking. */
  sleepSentence?: number;
  /** The last place that was named at all. */
  there?: readonly Place[];
  /** A pastime that was named with no hours, which may yet follow. */
  pastime?: { clue: HabitClue; sentence: number; isOnlyLiked?: boolean };
  /** When the last thing that was told began or ended, as far as can be guessed. A day is mostly told in its order. */
  lastMinute?: number;
  /** The days that head a timetable ("A typical weekday:"), or that this sentence has called days off. */
  headingDays?: Weekday[];
  /** The last place that was named, if it is one where they go. */
  lastPlaces?: { places: readonly Place[]; sentence: number };
}

/** Takes what it can from a statement, and says whether that was all there is to it. */
export type Frame = (statement: Statement, reading: Reading) => boolean;

export const isCurrent = ({ standing }: Statement): boolean => standing === 'now' || standing === 'diary';

/** It tells of one day, and so of nothing regular. "All this week" is regular enough. */
export const isOfOneDay = ({ marks }: Statement): boolean =>
  marksOf(marks, 'date').some(({ dated }) => !(dated.isRough && 'weekday' in dated.when));

/** It says that something is so of their own ordinary days. */
export const isOfRoutine = (statement: Statement): boolean =>
  statement.who === 'self' &&
  (isCurrent(statement) || (statement.standing === 'unreal' && statement.thing === 'it')) &&
  !isOfOneDay(statement);

export const placesOf = ({ places, shape }: Statement, { there = [] }: Reading): readonly Place[] =>
  places.length === 0 && /\bthere\b|那[里儿]/.test(shape) ? there : places;

/** These words with the place's name for "there". */
export const named = (words: string, { there }: Reading): string =>
  there?.[0] ? words.replace(/\bthere\b/, () => there[0]?.name ?? '') : words;

/** In "at seven and again at six" the second time is no end. */
export const isAgain = (time: Statement['times'][number] | undefined): boolean =>
  time !== undefined && time.time.lead === 'at' && /(?:^|@part )(?:, )?(?:and|or)(?: again)?$|again$/.test(time.before);

const LONGEST_STEP = 4 * HOUR;

/** What a time means if it follows closely on the last one told. */
export function inSequence(clock: Clock | undefined, { lastMinute }: Pick<Reading, 'lastMinute'>): number | undefined {
  const next = clock && lastMinute !== undefined ? nextAfter(clock, lastMinute - 1) : undefined;
  return next !== undefined && next - (lastMinute ?? 0) <= LONGEST_STEP && next < DAY ? next : undefined;
}

export function noteTimes({ times }: Pick<Statement, 'times'>, reading: Reading): void {
  for (const { from, to } of times.map(({ time }) => time)) {
    const start = from && (inSequence(from, reading) ?? nearest(from, 11 * HOUR));
    reading.lastMinute = to ? nextAfter(to, start ?? reading.lastMinute ?? 11 * HOUR) % DAY : start;
  }
}

export function timingOf({ marks, times, shape }: Pick<Statement, 'marks' | 'times' | 'shape'>): Timing {
  const runs = marksOf(marks, 'days').map(({ days }) => days);
  const named = runs.filter(({ isRough, days, excepted }) => !isRough && !excepted && days.length < 7);
  const [first, second] = times.slice(0, isAgain(times[1]) ? 1 : 2).map(({ time }) => time);
  const days = allBut(
    runs.flatMap(({ excepted = [] }) => excepted),
    inWeekOrder((named.length > 0 ? named : runs.slice(0, 1)).flatMap((run) => run.days)),
  );
  const part =
    marksOf(marks, 'part').find((mark) => mark.part)?.part ??
    runs.find((run) => run.part)?.part ??
    marksOf(marks, 'date')[0]?.dated.part ??
    partIn(
      /\b(?:morning|afternoon|evening)\b(?! person)|(?<=[a-z] )(?<!\b(?:the|a|per|last|late|good|one|that|this|at) )night\b(?! (?:owl|shift))/.exec(
        shape,
      )?.[0] ?? '',
    );
  const isDaily = marksOf(marks, 'length').some((mark) => mark.isDaily);
  return {
    days: days.length > 0 ? days : isDaily ? EVERY_DAY : undefined,
    from: first?.from ?? (first?.to && second?.from),
    to: first?.to ?? second?.to ?? second?.from,
    part,
  };
}

/** The one date that a statement names. A weekday alone is one only where the verb looks ahead. */
export function dateOf({ marks }: Statement): When | undefined {
  return (
    (marksOf(marks, 'date').find(({ dated }) => !('inDays' in dated.when)) ?? marksOf(marks, 'date')[0])?.dated.when ??
    marksOf(marks, 'days').find(({ dated }) => dated)?.dated?.when
  );
}
