// Times, places and names, as the page and the exports write them.

import { shortName } from '../base/names.ts';
import { capitalised } from '../base/wording.ts';
import { findPlace } from '../scenario/places.ts';
import type { Place, PlaceId } from '../scenario/types.ts';
import { clockText, dateOf, dayOf, daysBetween, minuteOf, weekdayOf } from '../sim/clock.ts';
import { VISITOR } from '../sim/mind.ts';

/** "12:15". Before the first tick it is dawn. */
export const timeText = (tick: number): string => clockText(minuteOf(Math.max(0, tick)));

/** "Day 2, 12:15". */
export const momentText = (tick: number): string => `Day ${dayOf(Math.max(0, tick)) + 1}, ${timeText(tick)}`;

const DATE = new Intl.DateTimeFormat('en-GB', { weekday: 'short', day: 'numeric', month: 'short', timeZone: 'UTC' });

/** "Tue 3 Jan". */
export const dateText = (startDate: string, tick = 0): string =>
  DATE.format(new Date(dateOf(startDate, Math.max(0, tick))));

const NEAR_DAYS = ['yesterday', 'today', 'tomorrow'];

/** "tomorrow", "on Friday", "on Tue 14 Feb". `lead` stands before all but the nearest three. */
export function dayText(date: string, today: string, lead = 'on '): string {
  const days = daysBetween(today, date);
  return NEAR_DAYS[days + 1] ?? lead + (Math.abs(days) < 7 ? weekdayOf(date) : dateText(date));
}

/** The nearest two names of a place's path, the more telling first: "Cafeteria, Caltech". */
export const placeText = (place: PlaceId): string => place.split(' › ').slice(-2).reverse().join(', ');

/** Where a gathering is: its room and its building, and not the seat that stands for them. */
export function venueText(places: readonly Place[], id: PlaceId): string {
  const { room = id, building } = findPlace(places, id) ?? {};
  const [inner = '', outer = inner] = [room, building ?? room].map((each) => each.split(' › ').at(-1));
  return outer.toLowerCase().includes(inner.toLowerCase()) ? outer : `${inner}, ${outer}`;
}

export type Namer = (person: string) => string;

export const namerOf =
  (people: readonly { name: string }[]): Namer =>
  (person) =>
    person === VISITOR ? 'the visitor' : shortName(person, people);

/** With a capital and a full stop, unless it ends in one already. */
export const sentence = (text: string): string => capitalised(/[.!?。！？…]”?$/.test(text) ? text : `${text}.`);
