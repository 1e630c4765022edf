import { uniq } from 'es-toolkit';
import { chance } from '../../base/chance.ts';
import type { Life } from '../life.ts';
import { DAY, HOUR, minutesUntil, nearest } from '../time/clock.ts';
import type { Resident } from '../town/town.ts';
import { QUARTER, usualBedtime } from './example-day.ts';
import type { SleepClue } from './findings.ts';
import { ASSUMED } from './work.ts';

const NIGHTS_SLEEP = 8 * HOUR;
/** Work that goes on past this is followed by a sleep by day. */
const NIGHT_WORK_ENDS = DAY + 3 * HOUR;

/** `busy` are the hours for which they must be up, work first. Clues come in order of rank. */
export function sleepOf(
  clues: readonly SleepClue[],
  busy: readonly { from: number; to: number }[],
  { name, age }: Resident,
): Life['sleep'] {
  const [bed, rising] = [clues.find(({ from }) => from), clues.find(({ to }) => to)];
  const leaning = clues.find((clue) => clue.leaning);
  const [work] = busy;
  const nightEnds = work && (work.to > NIGHT_WORK_ENDS ? work.to - DAY : work.from < 2 * HOUR ? work.to : undefined);
  const isByDay = nightEnds !== undefined || leaning?.leaning === 'by-day';
  const usualBed = isByDay ? (nightEnds ?? 6.5 * HOUR) + HOUR : 24.5 * HOUR;
  const from = bed?.from && nearest(bed.from, usualBed);
  const isEarlyShift = work !== undefined && !isByDay && work.from < 6 * HOUR;
  const usualWake =
    from === undefined ? (isByDay ? usualBed + NIGHTS_SLEEP : (isEarlyShift ? 5 : 9.25) * HOUR) : from + NIGHTS_SLEEP;
  const to = rising?.to && nearest(rising.to, usualWake);

  // So that a town does not rise as one.
  const quirk = QUARTER * Math.floor(3 * chance(name, 'hours'));
  const natural =
    { early: 6 * HOUR, late: 10 * HOUR, 'by-day': 0 }[leaning?.leaning ?? 'by-day'] ||
    (work ? 8 * HOUR - quirk : 7.25 * HOUR + quirk);
  const needed = Math.min(
    ...busy.map(
      (spell) => spell.from - (spell.to - spell.from < 3 * HOUR ? 30 : spell.from < 8 * HOUR ? HOUR : 1.5 * HOUR),
    ),
  );
  const rested = from === undefined ? natural : (from + (age < 13 ? 10.5 * HOUR : NIGHTS_SLEEP)) % DAY;
  const wakes =
    to ??
    (isByDay
      ? (from ?? usualBed) + 7.5 * HOUR
      : Math.min(rested > 20 * HOUR ? natural : Math.max(rested, 6.5 * HOUR), needed));
  const latest = Math.max(...busy.map((spell) => spell.to + 45));
  // A late riser is not assumed to be up in the small hours, which cannot be played.
  const usual = Math.min(usualBedtime(wakes, age), wakes <= 12 * HOUR ? DAY : Number.POSITIVE_INFINITY);
  const evening = Math.max(usual, leaning?.leaning === 'late' ? 25 * HOUR : 0, latest);
  const sleeps = from ?? (isByDay ? usualBed : Math.min(evening, wakes + 20 * HOUR));
  const stated = [bed, rising, bed && rising ? undefined : leaning].flatMap((clue) => clue?.source ?? []);
  return {
    from: minutesUntil(0, sleeps),
    to: minutesUntil(0, wakes),
    sources: uniq(bed && rising ? stated : [...stated, ASSUMED]),
  };
}
