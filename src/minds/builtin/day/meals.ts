import type { Habit } from '../../../reading/life.ts';
import type { Place } from '../../../scenario/types.ts';
import { HOUR, MIDNIGHT, TICK_MINUTES, weekdayOf } from '../../../sim/clock.ts';
import { overlap } from '../../../sim/society/gatherings.ts';
import { tieOf } from '../../../sim/society/ties.ts';
import type { Gathering } from '../../../sim/society/types.ts';
import { Dice } from '../dice.ts';
import { feeds } from './cues.ts';
import { type Block, HOLD, type Hold, overlapOf, type Span } from './timetable.ts';
import type { Today, WakingDay } from './today.ts';

export type Meal = 'breakfast' | 'lunch' | 'dinner' | 'meal';

interface Sitting {
  at: number;
  minutes: number;
  /** A meal of their own that is this near will do, and this is how far it may be moved. */
  within: number;
  /** How often it is eaten out. */
  out: number;
}

const HOURS: Record<Exclude<Meal, 'meal'>, Span> = {
  breakfast: { from: 4 * HOUR, to: 11 * HOUR },
  lunch: { from: 11 * HOUR, to: 15 * HOUR },
  dinner: { from: 17 * HOUR, to: 22.5 * HOUR },
};
const PARTS: Record<Meal, Habit['part']> = {
  breakfast: 'morning',
  lunch: 'afternoon',
  dinner: 'evening',
  meal: undefined,
};
const MEALS_A_DAY = 3;
const OLD_ENOUGH_TO_EAT_OUT = 16;
/** Two lines that begin closer than this are one meal, such as its cooking and its eating. */
const BETWEEN_MEALS = 2 * HOUR;

/** What a meal is called at that time of day. */
export function mealAt(minute: number): Meal {
  const time = ((minute % MIDNIGHT) + MIDNIGHT) % MIDNIGHT;
  const named = Object.entries(HOURS).find(([, { from, to }]) => time >= from && time < to);
  return (named?.[0] as Meal | undefined) ?? 'meal';
}

/** Two gatherings that nobody could go to both of: they are at one time, or they are the same meal of one day. */
export const clash = (a: Gathering, b: Gathering): boolean =>
  overlap(a, b) ||
  (a.date === b.date && [a, b].every(({ doing }) => doing.topic === 'meal') && mealAt(a.from) === mealAt(b.from));

/** Each person or workplace has its own hour for lunch, and each household for dinner, which is early for a family. */
function sittingsOf({ view, around }: Today, { from, to, midnight, isWorkday }: WakingDay): Sitting[] {
  const { persona } = view;
  const luncher = (isWorkday && !around.worksAtHome && around.workplace?.building) || persona.name;
  const isFamily = around.household.some((name) => ['child', 'parent'].includes(tieOf(view, name)?.kin ?? ''));
  const quirk = (owner: string, meal: string, ticks: number): number =>
    TICK_MINUTES * new Dice(owner, meal).below(ticks);
  const rises = from - midnight;
  const keepsDayHours = rises >= 3 * HOUR && rises <= 11 * HOUR;
  const noon = Math.min(
    midnight + 12 * HOUR + quirk(luncher, 'lunch', 5),
    Math.max(from + 6.5 * HOUR, midnight + 11 * HOUR),
  );
  const lunch = keepsDayHours ? Math.max(noon, from + 4 * HOUR) : from + 5 * HOUR;
  const evening = keepsDayHours
    ? Math.max(midnight + 18 * HOUR + quirk(persona.home, 'dinner', isFamily ? 3 : 7), lunch + 4.5 * HOUR)
    : lunch + 6 * HOUR;
  return [
    { at: from + 30, minutes: 30, within: 2.5 * HOUR, out: 0 },
    { at: lunch, minutes: 45, within: 2.25 * HOUR, out: keepsDayHours ? 0.25 : 0 },
    {
      at: Math.min(evening, to - 1.5 * HOUR),
      minutes: HOUR,
      within: 3.25 * HOUR,
      out: keepsDayHours && around.household.length === 0 ? 0.2 : keepsDayHours && !isFamily ? 0.08 : 0,
    },
  ];
}

function eatery(today: Today, span: Span, { out }: Sitting): Place | undefined {
  const { view, around, dice } = today;
  const kinds =
    mealAt(span.from) === 'dinner' ? (['restaurant', 'bar'] as const) : (['cafe', 'restaurant', 'bakery'] as const);
  const open = around.inTown(kinds).filter((place) => today.wouldGo(place, span));
  const likelihood = view.persona.age < OLD_ENOUGH_TO_EAT_OUT ? 0 : out * (today.isDayOff ? 1.6 : 1);
  const goes = open.length > 0 && today.wishes(likelihood, ['indulgence', 'novelty'], 'eat out', span.from);
  return goes ? dice.pick(open, 'eatery', span.from) : undefined;
}

/** A habit of theirs that belongs to this meal and has no hour of its own. */
function habitFor({ life }: Today, day: WakingDay, meal: Meal, topic: 'meal' | 'cook'): [number, Habit] | undefined {
  return [...life.habits.entries()].find(
    ([, { doing, from, part, days }]) =>
      doing.topic === topic &&
      from === undefined &&
      (part ?? 'evening') === PARTS[meal] &&
      days.includes(weekdayOf(day.date)),
  );
}

export const goesWithMeal = ({ doing, part }: Habit): boolean =>
  doing.topic === 'meal' || (doing.topic === 'cook' && part === 'evening' && !doing.sort);

function mealBlock(today: Today, day: WakingDay, span: Span, sitting: Sitting): Block {
  const { timetable, around } = today;
  const meal = mealAt(span.from);
  const [index, habit] = habitFor(today, day, meal, 'meal') ?? [];
  const cooks = habitFor(today, day, meal, 'cook') !== undefined;
  const isAtWork = [span.from - 1, span.to].every((minute) => timetable.at(minute)?.role === 'work');
  const post = timetable.at(span.from)?.role === 'work' ? timetable.at(span.from)?.place : undefined;
  const canteen = post && !around.isAtWork(post) && !around.isHome(post) ? post : around.canteen.id;
  const isAtHome = !around.worksAtHome && around.isHome(post ?? timetable.at(span.to)?.place ?? '');
  const usual =
    (isAtWork || post) && !isAtHome
      ? canteen
      : (around.refectory ?? today.roomFor(['dining', 'kitchen'], span.from)).id;
  if (habit && index !== undefined && today.canBeAt(habit.place ?? usual, span.from))
    return today.written(habit.doing, habit.place ?? usual, 'meal', { habit: index }, habit.with);
  // Whoever works where food is served has no need to go out for it.
  const out =
    cooks || (post && around.canteen === around.workplace && isFed(around.canteen))
      ? undefined
      : eatery(today, span, sitting);
  return today.block({ id: out ? `eat-out.${meal}` : `plan.${meal}`, topic: 'meal' }, out?.id ?? usual, 'meal');
}

const isFed = ({ kind }: Place): boolean => ['cafe', 'restaurant', 'bakery', 'bar'].includes(kind);

/** How far a meal moves to keep clear of each thing, before it gives up and takes that thing's place. */
const GIVING_WAY: [over: Hold, away: number][] = [
  [HOLD.empty, 1.25 * HOUR],
  [HOLD.spare, HOUR],
  [HOLD.empty, 2 * HOUR],
  [HOLD.work, HOUR],
  [HOLD.pastime, HOUR],
];

function timeFor(today: Today, day: WakingDay, sitting: Sitting, eaten: readonly number[]): Span | undefined {
  const { timetable } = today;
  const isApart = ({ from }: Span): boolean => eaten.every((at) => Math.abs(at - from) >= BETWEEN_MEALS + HOUR);
  // Only work gives up its time, and no habit or errand that lies within it.
  const coversOnlyWork = (span: Span): boolean =>
    timetable.stretches(span).every(({ block }) => !block || block.role === 'work');
  for (const [over, away] of GIVING_WAY) {
    const inShift = over === HOLD.work;
    for (const minutes of inShift ? [Math.min(sitting.minutes, 45)] : [sitting.minutes, 30]) {
      const wished = { from: sitting.at, to: sitting.at + minutes };
      const bounds = { from: Math.max(day.from, wished.from - away), to: Math.min(day.to, wished.to + away) };
      const span = timetable.room(wished, bounds, over, (each) => isApart(each) && (!inShift || coversOnlyWork(each)));
      if (span) return span;
    }
  }
  return undefined;
}

/** Adds any of the three meals that a day lacks. */
export function addMeals(today: Today, day: WakingDay): void {
  const { timetable } = today;
  const stretches = timetable.stretches(day);
  const eaten = stretches
    .filter(({ block }) => block && feeds(today.view, block))
    .map(({ from }) => from)
    .filter((from, index, all) => index === 0 || from - (all[index - 1] ?? 0) >= BETWEEN_MEALS);
  for (const sitting of sittingsOf(today, day)) {
    if (eaten.length >= MEALS_A_DAY || eaten.some((at) => Math.abs(at - sitting.at) <= sitting.within)) continue;
    const near = { from: sitting.at - HOUR, to: sitting.at + HOUR };
    if (stretches.some((each) => each.block?.topic === 'snack' && overlapOf(each, near) >= 30)) continue;
    const span = timeFor(today, day, sitting, eaten);
    if (!span) continue;
    today.lay(span, mealBlock(today, day, span, sitting), HOLD.meal);
    eaten.push(span.from);
    const [index, cooking] = habitFor(today, day, mealAt(span.from), 'cook') ?? [];
    if (!cooking || index === undefined || !goesWithMeal(cooking)) continue;
    const kitchen = cooking.place ?? today.roomFor(['kitchen'], span.from).id;
    today.lay(
      { from: span.from - 45, to: span.from },
      today.written(cooking.doing, kitchen, 'fixed', { habit: index }),
      HOLD.meal,
      HOLD.spare,
    );
  }
}
