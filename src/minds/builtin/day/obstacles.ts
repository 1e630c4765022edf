import type { Doing } from '../../../reading/meanings.ts';
import { OPEN_AIR, type PlaceId } from '../../../scenario/types.ts';
import { MIDNIGHT, weekdayOf } from '../../../sim/clock.ts';
import { knowledgeOf, type View } from '../../../sim/mind.ts';
import { closureOf } from '../../../sim/society/conditions.ts';
import { isAttending, isRoutine } from '../../../sim/society/gatherings.ts';
import type { Gathering, Invitation } from '../../../sim/society/types.ts';
import { surroundingsOf } from '../surroundings.ts';
import { conditionsFor, hoursOf, shiftsOn, spanOf, wakingHours } from './calendar.ts';
import { overlapOf, type Span } from './timetable.ts';

export interface Hour extends Span {
  date: string;
  place?: PlaceId;
  /** Of the gathering that it is for, if that is already arranged. */
  origin?: Gathering['origin'];
}

export interface Obstacle extends Span {
  reason: 'closed' | 'work' | 'sleep' | 'commitment';
  /** Of a commitment: the gathering that it is, or else what they usually do then. */
  gathering?: Gathering;
  doing?: Doing;
  /** It is only their custom, which something special may outweigh. */
  isCustom?: boolean;
}

/** Whether their news says that a place is shut then, or that it is no time to be out there. */
export function isBarred(view: View, place: PlaceId, date: string, minute: number): boolean {
  const conditions = conditionsFor(view, date, minute);
  const isOutside = OPEN_AIR.includes(surroundingsOf(view).find(place)?.kind ?? 'other');
  return closureOf(conditions, place) !== undefined || (isOutside && conditions.keepsIn !== undefined);
}

/** All that overlaps an hour of some date, the weightiest first. `except` is the id of the gathering in question. */
export function obstaclesTo(view: View, hour: Hour, except?: string): Obstacle[] {
  const { date, place, from, to, origin = 'promise' } = hour;
  const { life } = surroundingsOf(view);
  const awake = wakingHours(life);
  const weekday = weekdayOf(date);
  const found: Obstacle[] = place && isBarred(view, place, date, from) ? [{ reason: 'closed', from, to }] : [];
  for (const shift of shiftsOn(view, date)) {
    const isShut = shift.place && closureOf(conditionsFor(view, date, Math.max(from, shift.from)), shift.place);
    if (!isShut) found.push({ reason: 'work', from: shift.from, to: shift.to });
  }
  found.push(
    { reason: 'sleep', from: awake.to - MIDNIGHT, to: awake.from },
    { reason: 'sleep', from: awake.to, to: awake.from + MIDNIGHT },
  );
  const known = knowledgeOf(view).invitations.filter(({ gathering }) => gathering.date === date);
  // A regular guest makes no other plans for that evening, though they answer only on the day.
  const isExpected = ({ status, by, gathering }: Invitation): boolean =>
    origin === 'promise' && status === 'invited' && by === null && gathering.origin === 'host';
  const kept = known.filter((each) => (isAttending(each) || isExpected(each)) && each.gathering.id !== except);
  for (const { gathering } of kept) {
    const isCustom = isRoutine(gathering);
    found.push({ reason: 'commitment', from: gathering.from, to: gathering.to, gathering, isCustom });
  }
  // A gathering of their own is in their mind long before anyone is asked to it.
  for (const occasion of life.occasions) {
    const isThen = occasion.date ? occasion.date === date : occasion.days.includes(weekday);
    const isKnown = known.some(
      ({ gathering }) => gathering.from === occasion.from && gathering.place === occasion.place,
    );
    if (isThen && !isKnown && knowledgeOf(view).society)
      found.push({
        reason: 'commitment',
        ...spanOf(occasion),
        doing: occasion.doing,
        isCustom: isRoutine(occasion),
      });
  }
  for (const habit of life.habits) {
    const hours = !habit.isWork && habit.days.includes(weekday) && hoursOf(habit);
    if (hours) found.push({ reason: 'commitment', ...hours, doing: habit.doing, isCustom: true });
  }
  return found
    .filter((obstacle) => overlapOf(obstacle, hour) > 0)
    .sort((a, b) => Number(!!a.isCustom) - Number(!!b.isCustom));
}

export const obstacleTo = (view: View, hour: Hour, except?: string): Obstacle | undefined =>
  obstaclesTo(view, hour, except)[0];
