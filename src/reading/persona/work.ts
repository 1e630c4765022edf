// Weighs all that a persona says of its work. Clues come in order of rank, and the first to speak of a thing decides it.
import { maxBy, uniq } from 'es-toolkit';
import type { Language } from '../language.ts';
import type { Source, Trade, Work } from '../life.ts';
import type { Place, PlaceKind, Weekday } from '../terms.ts';
import { type Clock, DAY, HOUR, meaningsOf, minutesUntil, nearest, nextAfter, rangeOf } from '../time/clock.ts';
import { allBut, inWeekOrder, type PartOfDay, WORKING_WEEK } from '../time/days.ts';
import { placeKindsIn } from '../town/place-names.ts';
import type { Job, WorkClue } from './findings.ts';
import { jobAt, jobCalled, TRADE_INFO } from './trades.ts';
import { FEW_DAYS } from './variations.ts';

export const ASSUMED: Source = { field: 'default' };
const SCHOOL_AGE = { from: 5, to: 18 };
const SHIFTS: Record<PartOfDay, [from: number, to: number]> = {
  morning: [7, 13],
  afternoon: [13, 18],
  evening: [17, 23],
  night: [22, 30],
};
/** Their nights end when the customers go home. */
const OF_EVENINGS: readonly Trade[] = ['bartender', 'server', 'chef', 'performer'];
/** A student who works in one of these has a job besides. */
const NO_PLACE_OF_STUDY: readonly PlaceKind[] = ['cafe', 'bar', 'restaurant', 'bakery', 'shop', 'market'];
const LONGEST_SHIFT = 16 * HOUR;

const speaksOfWork = ({ job, places, from, to, part, isHybrid }: WorkClue): boolean =>
  Boolean(job ?? places ?? from ?? to ?? part ?? isHybrid);

/** What they do, if they do anything. */
export function jobIn(clues: readonly WorkClue[], age: number, language: Language): Job | undefined {
  const none = clues.findIndex((clue) => clue.none);
  // "Retired, but works Saturdays at the shop" has a job. A field that says there is none is the last word.
  const standing =
    none < 0
      ? clues
      : clues[none]?.source.field === 'work' || (clues[none]?.isOnLeave && clues[0]?.source.field !== 'work')
        ? []
        : clues.filter((clue, index) =>
            index < none ? !clue.isImplied : (clue.places ?? (clue.job && !clue.isImplied)),
          );
  const field = standing.filter(({ source }) => source.field === 'work');
  const stated = standing.filter(({ job, isImplied }) => job && !isImplied);
  const isPupil = none < 0 && age >= SCHOOL_AGE.from && age < SCHOOL_AGE.to;
  const called = (trade: 'student' | 'other'): Job =>
    jobCalled(
      TRADE_INFO[trade].called[language === 'zh' ? 1 : 0],
      trade,
      isPupil ? { sign: /school|[小中]学|学校/i } : {},
    );
  const job =
    [...field, ...stated, ...standing].find((clue) => clue.job)?.job ??
    (isPupil ? called('student') : standing.some(speaksOfWork) ? called('other') : undefined);
  return (
    job && jobAt(job, placeKindsIn(job.as).at(-1) ?? standing.find(({ places }) => places?.[0])?.places?.[0]?.kind)
  );
}

/** Those clues that are about this job, and not a second one. */
export function cluesAbout(job: Job, clues: readonly WorkClue[]): WorkClue[] {
  const all = clues.filter(({ none }) => !none);
  const naming = all.findIndex((clue) => clue.job && job.as.endsWith(clue.job.as));
  const isRival = (clue: WorkClue): boolean =>
    (clue.job !== undefined && !clue.isImplied && clue.job.trade !== job.trade && clue.job.trade !== 'other') ||
    (clue.job?.trade === 'student' && clue.days !== undefined && !job.kinds.includes('school')) ||
    (job.trade === 'student' &&
      clue.job?.trade !== 'student' &&
      clue.source.field !== 'work' &&
      clue.places?.every(({ kind }) => NO_PLACE_OF_STUDY.includes(kind)) === true);
  const [main] = [
    all.find(({ source, places }) => source.field === 'work' && places),
    all[naming],
    ...all.filter((clue) => !isRival(clue)),
  ].flatMap((clue) => clue?.places ?? []);
  const isElsewhere = ({ places }: WorkClue): boolean =>
    main !== undefined && places !== undefined && !places.some(({ building }) => building === main.building);
  // The lines that follow a second job are about that one.
  let isSecond = false;
  return all.filter((clue, index) => {
    if (index === naming || clue.source.field === 'work' || clue.source.field === 'example_day_plan') isSecond = false;
    else if (clue.places) isSecond = isElsewhere(clue) || (isRival(clue) && main === undefined);
    else if (clue.source !== all[index - 1]?.source) isSecond = isRival(clue) && main !== undefined;
    return !isSecond;
  });
}

/** When they are up, as far as they say. It settles whether "from 4" is morning or afternoon. */
export interface Waking {
  wakes?: Clock;
  sleeps?: Clock;
}

export function hoursOf(
  { from, to, part, isOpening }: Pick<WorkClue, 'from' | 'to' | 'part' | 'isOpening'>,
  job: Job,
  { wakes }: Waking = {},
): { from: number; to: number } {
  const [usualFrom, usualTo] = part
    ? SHIFTS[part === 'night' && OF_EVENINGS.includes(job.trade) ? 'evening' : part]
    : job.hours;
  const length = (usualTo - usualFrom) * HOUR;
  const upAt = wakes && meaningsOf(wakes).length === 1 ? wakes.minute : wakes && nearest(wakes, 9 * HOUR);
  // With no word on the part of the day, "9 to 5" is by day even for a bartender.
  const likely = part ? usualFrom * HOUR : upAt === undefined ? Math.min(usualFrom + 1, 14.5) * HOUR : upAt + 5 * HOUR;
  if (from && to) {
    // "Four to eight" is in the afternoon, for those who have no cause to be up before dawn.
    const later = rangeOf(from, to, 16 * HOUR);
    const isLater = !part && !wakes && usualFrom > 6 && later.to <= DAY && later.from < 18 * HOUR;
    const range = isLater && later.from >= 12 * HOUR ? later : rangeOf(from, to, likely);
    const isShort =
      to.dial === 'open' &&
      (range.to - range.from < 2 * HOUR || (isOpening && range.to < 12 * HOUR)) &&
      range.to - range.from + 12 * HOUR <= LONGEST_SHIFT &&
      !part;
    return isShort ? { ...range, to: range.to + 12 * HOUR } : range;
  }
  if (from) {
    const start = nearest(from, likely);
    const keepsEnd = usualTo * HOUR - start >= 4 * HOUR && usualTo * HOUR - start <= length;
    return { from: start, to: keepsEnd ? usualTo * HOUR : start + Math.min(length, 8 * HOUR) };
  }
  if (!to) return { from: usualFrom * HOUR, to: usualTo * HOUR };
  const end = nextAfter(to, (usualFrom + 3) * HOUR - 1);
  const start = end - usualFrom * HOUR > 11 * HOUR ? end - 8 * HOUR : usualFrom * HOUR;
  return { from: start % DAY, to: (start % DAY) + minutesUntil(start, end) };
}

/** When the second of two spells begins, if they are of one day. In "9 to 5, Fridays 9 to 1" they are not. */
function startInTurn(first: WorkClue | undefined, second: WorkClue | undefined): number | undefined {
  if (!first?.from || !first.to || !second?.from || !second.to || first.source !== second.source) return undefined;
  if (first.days && second.days && String(first.days) !== String(second.days)) return undefined;
  const earlier = rangeOf(first.from, first.to, 10 * HOUR);
  const start = nextAfter(second.from, earlier.to - 1);
  const isException = !first.days && second.days !== undefined && second.days.length <= FEW_DAYS;
  return isException && nextAfter(second.to, start) - earlier.from >= 12 * HOUR ? undefined : start;
}

/** In "11 to 2 and 6 to 10, Tuesday to Sunday" the second spell follows the first, and the days are those of both. */
function inTurn(clue: WorkClue, index: number, clues: readonly WorkClue[]): WorkClue {
  const [before, after] = [clues[index - 1], clues[index + 1]];
  if (!clue.days && startInTurn(clue, after) !== undefined) return { ...clue, days: after?.days };
  const start = startInTurn(before, clue);
  if (start === undefined) return clue;
  return { ...clue, days: clue.days ?? before?.days, from: { minute: start % DAY, dial: '24-hour' } };
}

export interface WorkReading {
  work: Work;
  /** Other hours, or another job. */
  more: { clue: WorkClue; from: number; to: number; days: Weekday[] }[];
}

export function workOf(job: Job, all: readonly WorkClue[], place: Place, waking: Waking): WorkReading {
  const said = cluesAbout(job, all).map(inTurn);
  // Staff who give no hours keep those that the map gives their workplace.
  const open = place.hours?.find(({ stated, from, to }) => stated && to > from && to - from <= 12 * HOUR);
  const opening: WorkClue[] =
    open && !said.some(({ from, to, part }) => from ?? to ?? part)
      ? [
          {
            source: ASSUMED,
            from: { minute: open.from, dial: '24-hour' },
            to: { minute: open.to % DAY, dial: '24-hour' },
          },
        ]
      : [];
  const clues = [...said, ...opening, ...(open && open.days.length < 7 ? [{ source: ASSUMED, days: open.days }] : [])];
  const timed = clues.filter(({ from, to }) => from ?? to);
  const rank = timed[0]?.source.field;
  // Of several sets of hours, the main one is the first of a field's list, or else that of the most days.
  const peers = timed.filter(({ source, from, to }) => source.field === rank && from && to);
  const isListed = rank === 'work' && peers[0]?.source.text === undefined;
  const most = isListed ? peers[0] : maxBy(peers, ({ days }) => days?.length ?? 5);
  const whole = timed[0]?.from && timed[0].to ? most : undefined;
  const [starts, ends] = [whole ?? timed.find(({ from }) => from), whole ?? timed.find(({ to }) => to)];
  const shift = clues.find(({ part }) => part);
  const partTime = !starts && !ends && !shift && clues.some(({ isPartTime }) => isPartTime);
  const hours = hoursOf(
    { from: starts?.from, to: ends?.to, part: shift?.part, isOpening: ends?.isOpening },
    job,
    waking,
  );
  const length =
    clues.find(({ minutes = 0 }) => minutes >= 2 * HOUR && minutes <= LONGEST_SHIFT)?.minutes ??
    (partTime ? 4 * HOUR : undefined);
  if (length && !ends) hours.to = hours.from + length;
  // Hours that are only assumed give way to a stated time of rising.
  const earliest = waking.wakes ? nearest(waking.wakes, 9 * HOUR) + HOUR : 0;
  if (!starts && hours.from < earliest && earliest < 14 * HOUR)
    Object.assign(hours, {
      from: earliest,
      to: ends ? Math.max(hours.to, earliest + HOUR) : Math.max(hours.to, earliest + 4 * HOUR),
    });

  const others = peers.filter((clue) => whole && clue !== whole);
  const isOther = (clue: WorkClue): boolean => others.includes(clue) && clue.days !== undefined;
  const off = clues.filter(({ daysOff }) => daysOff);
  const dated = starts?.days ? starts : clues.find((clue) => clue.days && !isOther(clue));
  const alsoDated = clues.filter(
    (clue) => clue.days && !clue.from && !clue.to && clue.source.field === dated?.source.field && clue.days.length < 3,
  );
  const daysOff = off
    .filter(({ source }) => dated?.source.field !== 'work' || source.field === 'work')
    .flatMap((clue) => clue.daysOff ?? []);
  // Someone who names their days off works the rest, unless a weekend has been left out of account.
  const namesAll =
    daysOff.length > 0 &&
    (daysOff.some((day) => !WORKING_WEEK.includes(day)) ||
      off.some(({ source }) => /\b(?:days? off|closed|shut|rest day)\b|休/i.test(source.text ?? '')) ||
      (daysOff.length === 2 && off.some(({ source }) => /\boff\b/i.test(source.text ?? ''))));
  const stated = dated?.days && inWeekOrder([...dated.days, ...alsoDated.flatMap(({ days = [] }) => days)]);
  const elsewhen = stated ? [] : others.flatMap(({ days = [] }) => days);
  // School "every day" is on every school day.
  const isAtSchool = place.kind === 'school' && stated?.length === 7 && dated?.source.field !== 'work';
  const week = isAtSchool ? WORKING_WEEK : (stated ?? (namesAll ? undefined : WORKING_WEEK));
  const days = allBut([...daysOff, ...elsewhen], week);

  const second = all.filter(
    (clue) => !clue.none && !cluesAbout(job, all).includes(clue) && (clue.from ?? clue.to ?? clue.days ?? clue.part),
  );
  const more = [...others, ...second].flatMap((clue) => {
    const next: Clock | undefined = clue.isAfterWork ? { minute: (hours.to + 30) % DAY, dial: '24-hour' } : undefined;
    const timing = { ...clue, from: clue.from ?? next };
    const done =
      clue.job ?? (second.includes(clue) ? jobAt(jobCalled('worker', 'other'), clue.places?.[0]?.kind) : job);
    const spell = { clue, ...hoursOf(timing, done, waking), days: clue.days ?? days };
    const clashes = spell.from < hours.to && hours.from < spell.to;
    const free = clashes ? allBut(days, spell.days) : spell.days;
    // "Closes at noon on Wednesdays" takes those days from the main hours.
    const takesOver =
      clashes && clue.days && free.length === 0 && clue.days.length < days.length && others.includes(clue);
    return takesOver ? [spell] : free.length > 0 ? [{ ...spell, days: free }] : [];
  });
  const replaced = more
    .filter((spell) => spell.from < hours.to && hours.from < spell.to)
    .flatMap((spell) => spell.days);
  const named = clues.find((clue) => clue.job?.as === job.as);
  const placed = clues.find(({ places }) => places?.length);
  const used = [named, placed, starts, ends, shift, dated, ...off].flatMap((clue) => clue?.source ?? []);
  const isAssumed = ((!starts || !ends) && !shift) || !placed;
  const sources = uniq(isAssumed || used.length === 0 ? [...used, ASSUMED] : used);
  return {
    work: { as: job.as, trade: job.trade, place: place.id, days: allBut(replaced, days), ...hours, sources },
    more,
  };
}
