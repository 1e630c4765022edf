import { maxBy } from 'es-toolkit';
import { topicOf } from '../activity.ts';
import { languageOf } from '../language.ts';
import type { Topic } from '../lexicon/topics.ts';
import type { Habit, Life, Occasion, Work } from '../life.ts';
import type { Place, PlaceKind } from '../terms.ts';
import { type Clock, DAY, HOUR, meaningsOf, minutesUntil, nearest, nextAfter, rangeOf } from '../time/clock.ts';
import { allBut, EVERY_DAY, type PartOfDay, partIn, WORKING_WEEK } from '../time/days.ts';
import type { Surroundings } from '../town/surroundings.ts';
import type { HabitClue, HostClue, Timing } from './findings.ts';
import { kindsFor } from './placing.ts';

const MIDDLE: Record<PartOfDay, number> = {
  morning: 8 * HOUR,
  afternoon: 15 * HOUR,
  evening: 19.5 * HOUR,
  night: 22 * HOUR,
};
const OF_MORNINGS: readonly Topic[] = [
  'swim',
  'run',
  'gym',
  'yoga',
  'walk',
  'meditate',
  'worship',
  'coffee',
  'pet',
  'news',
];
const OF_EVENINGS: readonly Topic[] = ['bar', 'party', 'show', 'tv', 'dance'];
const GATHERING_LENGTH = 2 * HOUR;

/** The hours that are spoken for, which settle whether "at 7" is morning or evening. */
export interface Commitments {
  work: Work | null;
  sleep?: Life['sleep'];
}

const covers = ({ from, to }: { from: number; to: number }, minute: number): boolean =>
  minutesUntil(from, minute) < minutesUntil(from, to);

function startOf(clock: Clock, { part, days }: Timing, { work, sleep }: Commitments, usual: number): number {
  if (part) return nearest(clock, MIDDLE[part]);
  const isWorkday = work && (days ?? EVERY_DAY).some((day) => work.days.includes(day));
  const suits = (minute: number): number =>
    4 * Number(!(sleep && covers(sleep, minute))) +
    2 * Number(!(isWorkday && covers(work, minute))) +
    Number(minute === nearest(clock, usual));
  return maxBy(meaningsOf(clock), suits) ?? clock.minute;
}

function spellOf(timing: Timing, commitments: Commitments, usual: number): { from?: number; to?: number } {
  const { from, to } = timing;
  if (from && to) {
    const range = rangeOf(from, to, startOf(from, timing, commitments, usual));
    // "Half seven till two" is by day, unless something says otherwise.
    return range.to >= DAY && !timing.part && to.dial === 'open' && usual < 16 * HOUR
      ? rangeOf(from, to, 9 * HOUR)
      : range;
  }
  if (from) return { from: startOf(from, timing, commitments, usual) };
  const end = to && startOf(to, timing, commitments, usual + 3 * HOUR);
  return end === undefined
    ? {}
    : {
        from: (end || DAY) - 2 * HOUR < 0 ? end + DAY - 2 * HOUR : (end || DAY) - 2 * HOUR,
        to: end < 2 * HOUR ? end + DAY : end,
      };
}

function mealPartIn(words: string): PartOfDay | undefined {
  return /\b(?:dinner|supper)\b|晚[饭餐]/i.test(words)
    ? 'evening'
    : /\b(?:breakfast|lunch)\b|[早午][饭餐]/i.test(words)
      ? partIn(words.replace('午', '中午'))
      : undefined;
}

/** "At seven" is morning for a swim that is told before the day's work, and "at nine" is evening in a pub. */
function usualHourOf({ does, places, isToldFirst, inSequence }: HabitClue, work: Work | null): number {
  const topic = topicOf(does);
  const isOfEvenings = OF_EVENINGS.includes(topic) || places?.[0]?.kind === 'bar';
  if (inSequence !== undefined && inSequence < 22 * HOUR && !isOfEvenings) return inSequence;
  if (places?.[0]?.kind === 'school') return 13 * HOUR;
  if (isToldFirst && OF_MORNINGS.includes(topic) && (work || topic !== 'gym')) return 11.25 * HOUR;
  return isOfEvenings ? 16.5 * HOUR : 14.5 * HOUR;
}

/** Habits that not every place of their kind will do for. */
const NEEDS_PLACE: [does: RegExp, kinds: PlaceKind[], name: RegExp][] = [
  [/\bswim/i, ['gym', 'waterside'], /pool|lido|baths|swim/i],
  [/\b(?:grocer(?:y|ies)|(?:big|food|weekly) shop)/i, ['market'], /./],
  [/\bgym\b/i, ['gym'], /gym|fitness/i],
  [/\bpub\b(?= \w)/i, ['bar'], /./],
  [/\bchurch\b(?= \w)/i, ['worship'], /./],
];

function placeImpliedBy(does: string, { town: { map }, house }: Surroundings): Place | undefined {
  const [, kinds = [], name] = NEEDS_PLACE.find(([words]) => words.test(does)) ?? [];
  return kinds.flatMap((kind) => map.closest(map.ofKind(kind), house, 6)).find(({ id }) => name?.test(id));
}

/** "Then the gym" is on the days of what it follows, and begins as that ends. */
function inTurn(clue: HabitClue, commitments: Commitments, around: Surroundings): HabitClue {
  if (!clue.follows) return clue;
  const { days, from, to, part, minutes = HOUR } = habitOf(clue.follows, commitments, around);
  if (mealPartIn(clue.does) === 'evening') return { ...clue, days: clue.days ?? days };
  const start = from === undefined ? undefined : (to ?? from + minutes) % DAY;
  return {
    ...clue,
    days: clue.days ?? days,
    part,
    ...(start !== undefined && { from: { minute: start, dial: '24-hour' } }),
  };
}

export function habitOf(told: HabitClue, commitments: Commitments, around: Surroundings): Habit {
  const { work } = commitments;
  const clue = inTurn(told, commitments, around);
  const { does, places, source, beside } = clue;
  const part = clue.part ?? mealPartIn(does);
  const spell = spellOf({ ...clue, part }, commitments, usualHourOf(clue, work));
  const follows = beside === 'after' && work && !clue.from && work.to < 23 * HOUR && (spell.to ?? DAY) > work.to + 15;
  const from = follows ? work.to + 15 : spell.from;
  const to = spell.to ?? (from !== undefined && clue.minutes ? Math.min(from + clue.minutes, 2 * DAY) : undefined);
  const place = places?.[0] ?? placeImpliedBy(does, around);
  const purpose = { kinds: kindsFor(does), words: does };
  // "Every day after work" is on working days.
  const isBesideWork = work && beside && beside !== 'off' && (clue.days?.length ?? 0) > 5 && work.days.length > 1;
  const isMeal = topicOf(does) === 'meal' && /lunch|午/.test(does);
  return {
    doing:
      place && topicOf(does) === 'other' && around.town.map.isPublic(place)
        ? { ...around.doing(`spend time at the ${place.kind}`), text: does, language: languageOf(does) }
        : around.doing(does),
    ...(place && { place: (place === around.house ? around.atHome(purpose) : around.leafOf(place, purpose)).id }),
    days:
      (isBesideWork ? clue.days?.filter((day) => work.days.includes(day)) : clue.days) ??
      (beside && work
        ? beside === 'off'
          ? allBut(work.days)
          : work.days
        : place?.kind === 'school' || /\bschool run\b/i.test(does)
          ? WORKING_WEEK
          : EVERY_DAY),
    ...(from !== undefined && { from }),
    ...(to !== undefined && { to }),
    ...(from === undefined && part && { part: isMeal ? 'afternoon' : part === 'night' ? 'evening' : part }),
    ...(to === undefined && clue.minutes && { minutes: clue.minutes }),
    with: clue.with ?? [],
    sources: [source],
  };
}

/** What one does at a gathering that is called this. */
export function attending(what: string, around: Pick<Surroundings, 'doing'>): Occasion['doing'] {
  const isChinese = /\p{sc=Han}/u.test(what);
  const doing = around.doing(isChinese ? `参加${what}` : `join in ${what.replace(/^an? /i, 'the ')}`);
  const itself = around.doing(what);
  const party = around.doing('enjoy a party with friends');
  const isPlain = ['other', 'visit', 'travel', 'work', 'rest', 'sleep'].includes(itself.topic);
  const { topic, emoji } = isPlain ? party : itself;
  return {
    ...doing,
    topic,
    emoji,
    meets: [...new Set([...(isPlain ? [] : itself.meets), ...party.meets])],
    shows: 'neutral',
  };
}

export function occasionOf(clue: HostClue, commitments: Commitments, around: Surroundings): Occasion {
  const { what, places, source, guests = [] } = clue;
  const part = clue.part ?? mealPartIn(what) ?? partIn(what);
  const spell = spellOf({ ...clue, part }, commitments, 16 * HOUR);
  const from =
    spell.from ??
    {
      morning: 10 * HOUR,
      afternoon: /lunch|午[饭餐]/i.test(what) ? 12.5 * HOUR : 15 * HOUR,
      evening: 19 * HOUR,
      night: 19.5 * HOUR,
    }[part ?? 'evening'];
  const to = clue.from && clue.to ? nextAfter(clue.to, from) : (spell.to ?? from + GATHERING_LENGTH);
  const [place = around.house] = places ?? [];
  const purpose = { kinds: [...kindsFor(what).filter((kind) => kind !== 'bedroom'), 'living' as const], words: what };
  return {
    origin: 'host',
    what,
    doing: attending(what, around),
    place: (place === around.house ? around.atHome(purpose) : around.leafOf(place, purpose)).id,
    days: clue.when ? [] : (clue.days ?? []),
    from,
    to,
    guests,
    open: clue.open ?? guests.length === 0,
    sources: [source],
  };
}
