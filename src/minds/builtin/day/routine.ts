// The part of a day that is written: sleep, the example day, work and habits.
import { sortBy } from 'es-toolkit';
import type { DayLine, Habit } from '../../../reading/life.ts';
import { HOUR, MIDNIGHT, TICK_MINUTES, weekdayOf } from '../../../sim/clock.ts';
import { shuns } from '../surroundings.ts';
import { hoursOf, lengthOf, spanOf } from './calendar.ts';
import { type Block, HOLD, type Hold, overlapOf, type Span, toTick } from './timetable.ts';
import { kindsOf, later, type Today, type WakingDay } from './today.ts';

export const WAKING = { id: 'plan.wake', topic: 'wake' } as const;
export const BEDTIME = { id: 'plan.bedtime', topic: 'wash' } as const;

const GETTING_UP = 30;
/** A pastime of the example day keeps this much, whatever else is fitted in. */
const KEPT = 45;
/** How often one gives way to something else on a day off. */
const CHANGE_ON_DAY_OFF = 0.3;
const HOLD_OF_ROLE: Record<DayLine['role'], Hold> = {
  sleep: HOLD.fixed,
  wake: HOLD.fixed,
  bedtime: HOLD.fixed,
  fixed: HOLD.fixed,
  work: HOLD.work,
  meal: HOLD.meal,
  free: HOLD.pastime,
};

function workBlock(today: Today, isResumed: boolean): Block | undefined {
  const { life, around } = today;
  if (!life.work) return undefined;
  const studies = life.work.trade === 'student';
  const isSchool = around.workplace?.kind === 'school';
  const begins = around.worksAtHome
    ? studies
      ? 'plan.study.home'
      : 'plan.work.home'
    : studies
      ? isSchool
        ? 'plan.classes'
        : 'plan.study'
      : 'plan.work';
  const id = isResumed ? (studies ? 'plan.study.back' : 'plan.work.back') : begins;
  return today.block({ id, topic: studies ? (isSchool ? 'class' : 'study') : 'work' }, life.work.place, 'work');
}

function keepsLine(today: Today, day: WakingDay, line: DayLine, index: number): boolean {
  const isOff = today.life.work !== null && !day.isWorkday;
  if (!isOff) return true;
  if (line.needsWork) return false;
  const isOwnTime = line.role === 'free' && line.ways.every((way) => way.with.length === 0);
  return !isOwnTime || !today.wishes(CHANGE_ON_DAY_OFF, ['novelty'], 'change', index);
}

function layExampleDay(today: Today, day: WakingDay): void {
  const { life, view, around } = today;
  const usualWaking = day.from - day.lieIn;
  // The example's own clock may begin a day apart from the sleep that was read from it.
  const base = MIDNIGHT * Math.round((usualWaking - (life.day[0]?.at ?? 0)) / MIDNIGHT);
  let freeFrom = day.from;
  for (const [index, line] of life.day.entries()) {
    if (line.role === 'sleep' && index === life.day.length - 1) continue;
    const way = day.dice.below(line.ways.length, 'way', index);
    const { doing, places: named, with: company } = line.ways[way] ?? {};
    const places = named?.filter((id) => around.find(id));
    if (!doing || !places || !company || !keepsLine(today, day, line, index)) continue;
    const written = toTick(line.at + base);
    // After a lie-in the morning's lines follow one another, until the day has caught up with itself.
    const from = day.lieIn > 0 && company.length === 0 ? Math.max(written, freeFrom) : Math.max(written, day.from);
    const isLast = line.role === 'bedtime' && index === life.day.length - 1;
    const minutes = Math.max(TICK_MINUTES, toTick(line.minutes));
    const span = isLast ? { from: day.to - minutes, to: day.to } : { from, to: Math.min(from + minutes, day.to) };
    if (from - written > 1.5 * HOUR || company.some((name) => shuns(view, name))) continue;
    const open = places.filter((id) =>
      line.role === 'work' ? !today.isClosed(id, span.from) : today.canBeAt(id, span.from),
    );
    const stayingIn = line.role === 'wake' || line.role === 'bedtime' || places.length === 0;
    const place =
      open.length > 0
        ? day.dice.pick(open, 'place', index)
        : stayingIn
          ? today.roomFor(kindsOf(doing.topic), from).id
          : places[0];
    const isOuting = line.role === 'free' && !line.needsWork && !around.isHome(place ?? '');
    if (!place || (isOuting && today.isUnsafe(span.from))) continue;
    const block = today.written(doing, place, line.role, { line: index, ...(way > 0 && { way }) }, company);
    today.lay(span, block, HOLD_OF_ROLE[line.role]);
    if (line.role === 'free' && company.length === 0)
      today.lay({ from: span.from + KEPT, to: span.to }, block, HOLD.spare);
    freeFrom = Math.min(span.to, Math.max(written + minutes, span.from + (line.role === 'free' ? KEPT : minutes)));
  }
}

/** Work takes whatever the example day leaves of its hours. With no example day, it outranks sleep. */
function layWork(today: Today, day: WakingDay): void {
  const { life, timetable } = today;
  if (!life.work || !day.isWorkday) return;
  const shift = later(spanOf(life.work), day.midnight);
  let isResumed = false;
  for (const gap of timetable.stretches(shift)) {
    const isOpen = !gap.block || (gap.block.role === 'sleep' && life.day.length === 0);
    const block = isOpen ? workBlock(today, isResumed) : undefined;
    if (block) today.lay(gap, block, HOLD.work);
    isResumed ||= isOpen || gap.block?.role === 'work';
  }
}

/** Work that something has broken into is taken up again, and not begun afresh. */
export function resumeWork(today: Today): void {
  const seen = new Set<Block>();
  for (const stretch of today.timetable.stretches({ from: today.days[0]?.from ?? 0, to: 2 * MIDNIGHT })) {
    const { block } = stretch;
    if (block?.role !== 'work' || !block.cue?.w) continue;
    const resumed = seen.has(block) && workBlock(today, true);
    if (resumed) today.timetable.put(stretch, resumed, HOLD.work);
    seen.add(block);
  }
}

function habitBlock(today: Today, habit: Habit, index: number, minute: number): Block {
  const { around, dice } = today;
  const { doing, place, isWork } = habit;
  const where = place ?? dice.pick(around.placesFor(doing.topic), 'habit', index).id;
  const role = isWork ? 'work' : doing.topic === 'meal' ? 'meal' : 'fixed';
  const room = around.isHome(where) && !place ? today.roomFor(kindsOf(doing.topic), minute).id : where;
  return today.written(doing, room, role, { habit: index }, habit.with);
}

const habitsOn = ({ life, view }: Today, day: WakingDay): [number, Habit][] =>
  [...life.habits.entries()].filter(
    ([, habit]) =>
      habit.days.includes(weekdayOf(day.date)) &&
      (!habit.isWork || day.hasOtherShift) &&
      !habit.with.some((name) => shuns(view, name)),
  );

function layTimedHabits(today: Today, day: WakingDay): void {
  for (const [index, habit] of habitsOn(today, day)) {
    const hours = hoursOf(habit);
    if (!hours) continue;
    const span = later(hours, day.midnight);
    const block = habitBlock(today, habit, index, span.from);
    if (!habit.isWork && !today.around.isHome(block.place) && today.isUnsafe(span.from)) continue;
    today.lay(span, block, habit.isWork ? HOLD.work : HOLD.fixed);
  }
}

/** A stated habit may well begin before the hour at which they would otherwise have got up. */
function widen(today: Today, day: WakingDay): void {
  const { life } = today;
  const duties = [
    ...(life.work && day.isWorkday && life.day.length === 0 ? [spanOf(life.work)] : []),
    ...habitsOn(today, day).flatMap(([, habit]) => hoursOf(habit) ?? []),
  ].map((span) => later(span, day.midnight));
  for (const { from, to } of duties.filter(
    (duty) => overlapOf(duty, { from: day.from - HOUR, to: day.to + HOUR }) > 0,
  )) {
    if (from < day.from + TICK_MINUTES) Object.assign(day, { from: Math.min(day.from - day.lieIn, from), lieIn: 0 });
    day.to = Math.max(day.to, to);
  }
}

/** Whatever empty time there is at the edge of the day goes to getting up, or to going to bed. */
export function layBedtime(today: Today, day: WakingDay): void {
  const { timetable, around } = today;
  const last = { from: day.to - TICK_MINUTES, to: day.to };
  const block = timetable.at(last.from);
  if (block?.role === 'bedtime' || (block && timetable.at(last.from - 1) !== block)) return;
  today.lay(last, today.block(BEDTIME, around.bed.id, 'bedtime'), HOLD.fixed, HOLD.pastime);
}

export function layRoutine(today: Today): void {
  const { timetable, around, days } = today;
  for (const day of days) {
    widen(today, day);
    timetable.clear(day);
  }
  for (const day of days) {
    layExampleDay(today, day);
    layWork(today, day);
    layTimedHabits(today, day);
    if (timetable.at(day.from)?.role !== 'wake') {
      const [first] = timetable.stretches({ from: day.from, to: day.from + GETTING_UP + 30 });
      // With little time before they are due somewhere, breakfast needs its share.
      const isRushed = !first || first.to < day.from + GETTING_UP + 30;
      const span = { from: day.from, to: day.from + (isRushed ? TICK_MINUTES : GETTING_UP) };
      today.lay(span, today.block(WAKING, around.bed.id, 'wake'), HOLD.fixed, HOLD.empty);
    }
    layBedtime(today, day);
  }
}

const PARTS = {
  morning: { from: 0, to: 12 * HOUR, at: 0 },
  afternoon: { from: 12 * HOUR, to: 18.5 * HOUR, at: 15 * HOUR },
  evening: { from: 17 * HOUR, to: MIDNIGHT + 2 * HOUR, at: 19.75 * HOUR },
};

const LONG_HABIT = 2 * HOUR;

/** Hours on end go into the longest gaps, round the meals. */
function fillWith(today: Today, block: Block, minutes: number, bounds: Span): void {
  const gaps = today.timetable.stretches(bounds).filter((gap) => !gap.block && gap.to - gap.from >= HOUR);
  let left = minutes;
  for (const { from, to } of sortBy(gaps, [(gap) => gap.from - gap.to])) {
    today.lay({ from, to: Math.min(to, from + left) }, block, HOLD.fixed);
    left -= Math.min(left, to - from);
  }
}

/** Habits with no hour of their own keep to their part of the day if they can, and to a time that is much the same. */
export function fitHabits(today: Today, isWanted: (habit: Habit) => boolean): void {
  const { day, timetable, around } = today;
  for (const [index, habit] of habitsOn(today, day)) {
    if (habit.from !== undefined || !isWanted(habit)) continue;
    const isDone = timetable
      .stretches(day)
      .some(
        ({ block }) => block?.cue?.line !== undefined && block.topic === habit.doing.topic && block.topic !== 'other',
      );
    if (isDone) continue;
    const block = habitBlock(today, habit, index, day.from);
    const place = around.find(block.place);
    const isOut = !around.isHome(block.place) || place?.kind === 'garden';
    const part = PARTS[habit.part ?? (isOut ? 'afternoon' : 'evening')];
    const awake: Span = { from: day.from, to: Math.min(day.to, MIDNIGHT) };
    const within = { from: Math.max(awake.from, part.from), to: Math.min(awake.to, part.to) };
    const suits = (span: Span): boolean => !place || today.wouldGo(place, span);
    const at = Math.max(part.at, day.from);
    const minutes = lengthOf(habit);
    if (minutes > LONG_HABIT) {
      fillWith(today, block, minutes, habit.part ? within : { ...awake, from: awake.from + 2 * HOUR });
      continue;
    }
    const span = [within, awake]
      .flatMap((bounds) => [minutes, Math.min(minutes, 30)].map((length) => ({ bounds, length })))
      .reduce<Span | undefined>(
        (found, { bounds, length }) => found ?? today.findTime(at, length, HOLD.spare, suits, bounds),
        undefined,
      );
    if (span) today.lay(span, block, HOLD.fixed);
  }
}
