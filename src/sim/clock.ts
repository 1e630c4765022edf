import { addDays, daysBetween } from '../base/dates.ts';
import { perText } from '../base/memo.ts';
import { WEEKDAYS, type Weekday } from '../scenario/types.ts';

export { addDays, clockText, daysBetween } from '../base/dates.ts';

export const TICK_MINUTES = 15;
export const HOUR = 60;
export const TICKS_PER_DAY = 72;
/** 06:00, when a day's first tick begins. A day's plan runs from here to the next dawn. */
export const DAWN = 360;
export const MIDNIGHT = 1440;
export const NEXT_DAWN = MIDNIGHT + DAWN;

/** Ticks count from 0 at the run's first dawn. */
export const dayOf = (tick: number): number => Math.floor(tick / TICKS_PER_DAY);
export const slotOf = (tick: number): number => tick % TICKS_PER_DAY;
export const minuteOfSlot = (slot: number): number => DAWN + slot * TICK_MINUTES;
export const minuteOf = (tick: number): number => minuteOfSlot(slotOf(tick));
export const slotAt = (minute: number): number => Math.floor((minute - DAWN) / TICK_MINUTES);

/** Whole hours between two ticks, nights included. */
export function hoursBetween(earlier: number, later: number): number {
  const minutes = (dayOf(later) - dayOf(earlier)) * MIDNIGHT + minuteOf(later) - minuteOf(earlier);
  return Math.floor(minutes / 60);
}

// Every view has the date, and `Date` is slow.
const daysFrom = perText((): string[] => []);

export function dateOf(startDate: string, tick: number): string {
  const dates = daysFrom(startDate);
  dates[dayOf(tick)] ??= addDays(startDate, dayOf(tick));
  return dates[dayOf(tick)] as string;
}

/** The tick that holds a minute of a date. The hours that no tick holds count as the nearest of that day. */
export const tickAt = (startDate: string, date: string, minute: number): number =>
  daysBetween(startDate, date) * TICKS_PER_DAY + Math.min(TICKS_PER_DAY - 1, Math.max(0, slotAt(minute)));

export const weekdayOf = perText((date): Weekday => WEEKDAYS[new Date(date).getUTCDay()] ?? 'Sunday');

/** The date of the tick that is about to be played. */
export const todayIn = ({ settings, tick }: { settings: { startDate: string }; tick: number }): string =>
  dateOf(settings.startDate, tick + 1);
