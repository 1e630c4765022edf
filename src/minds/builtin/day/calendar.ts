// When someone sleeps and works on any date, as far as they know.

import { perObject } from '../../../base/memo.ts';
import type { Habit, Life, Source, Trade } from '../../../reading/life.ts';
import { addDays, HOUR, MIDNIGHT, weekdayOf } from '../../../sim/clock.ts';
import { knowledgeOf, type View } from '../../../sim/mind.ts';
import { type Conditions, conditionsOf, tenseOf } from '../../../sim/society/conditions.ts';
import type { Claim, Held } from '../../../sim/society/types.ts';
import { lifeOf } from '../life.ts';
import { type Span, toTick } from './timetable.ts';

/** They work through a holiday. */
const ESSENTIAL: readonly Trade[] = ['carer', 'guard'];

/** Hours that may pass midnight. */
export const spanOf = ({ from, to }: Span): Span => ({
  from: toTick(from),
  to: toTick(to > from ? to : to + MIDNIGHT),
});

/** From waking to bedtime. */
export const wakingHours = ({ sleep }: Life): Span => spanOf({ from: sleep.to, to: sleep.from });

/** Whether a fact was stated outright, and not assumed or taken from one example day. */
export const isStated = (sources: readonly Source[]): boolean =>
  sources.some(({ field }) => field !== 'default' && field !== 'example_day_plan');

const USUAL_HABIT = HOUR;
export const lengthOf = ({ minutes = USUAL_HABIT }: Habit): number => toTick(minutes);

/** The hours of a habit that has any. */
export const hoursOf = (habit: Habit): Span | undefined =>
  habit.from === undefined ? undefined : spanOf({ from: habit.from, to: habit.to ?? habit.from + lengthOf(habit) });

const bearingOnTown = perObject((news: readonly Held[]): Claim[] =>
  news.map(({ claim }) => claim).filter(({ closes, keepsIn, lifts, weather }) => closes || keepsIn || lifts || weather),
);

/** Closures and weather at some moment, by the news that they hold. */
export const conditionsFor = (view: View, date: string, minute: number): Conditions =>
  conditionsOf(bearingOnTown(knowledgeOf(view).news), { date, minute });

export const knowsOfConditions = (view: View): boolean => bearingOnTown(knowledgeOf(view).news).length > 0;

function isHoliday(view: View, date: string): boolean {
  const { work } = lifeOf(view.persona);
  if (!work || ESSENTIAL.includes(work.trade) || work.days.length === 7) return false;
  const noon = { date, minute: 12 * HOUR };
  return knowledgeOf(view).news.some(({ claim }) => claim.kind === 'holiday' && tenseOf(claim, noon) === 'now');
}

/** Whether they work their usual hours at their usual place. */
export const isWorkday = (view: View, date: string): boolean =>
  Boolean(lifeOf(view.persona).work?.days.includes(weekdayOf(date))) && !isHoliday(view, date);

/** Whether they work other hours, at home, or at a second job. */
export const hasOtherShift = (view: View, date: string): boolean =>
  lifeOf(view.persona).habits.some(({ isWork, days }) => isWork && days.includes(weekdayOf(date))) &&
  !isHoliday(view, date);

/** The shifts that touch a date, in minutes from its midnight. Last night's may run into it. */
export function shiftsOn(view: View, date: string): (Span & { place: string | undefined })[] {
  const { work, habits } = lifeOf(view.persona);
  const main = work && spanOf(work);
  const own = main && isWorkday(view, date) ? [{ ...main, place: work.place }] : [];
  if (main && main.to > MIDNIGHT && isWorkday(view, addDays(date, -1)))
    own.push({ from: main.from - MIDNIGHT, to: main.to - MIDNIGHT, place: work.place });
  const others = (hasOtherShift(view, date) ? habits : []).flatMap((habit) => {
    const hours = habit.isWork && habit.days.includes(weekdayOf(date)) && hoursOf(habit);
    return hours ? { ...hours, place: habit.place } : [];
  });
  return [...own, ...others];
}
