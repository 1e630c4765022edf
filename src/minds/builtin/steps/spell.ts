import { TOPICS, type Topic } from '../../../reading/lexicon/topics.ts';
import type { Doing } from '../../../reading/meanings.ts';
import { needsMet } from '../../../reading/meets.ts';
import { type DayLineId, LINES } from '../../../scenario/packs/catalogue.ts';
import type { PlaceId, PlaceKind } from '../../../scenario/types.ts';
import type { View } from '../../../sim/mind.ts';
import { stepDoing } from '../../../sim/plans.ts';
import type { PlanEntry, Step } from '../../../sim/types.ts';
import { type Activity, stepOf } from '../activities/activity.ts';
import { activityOf } from '../day/cues.ts';
import type { Dice } from '../dice.ts';
import type { Filling, Phrasing } from '../phrasing.ts';
import type { Surroundings } from '../surroundings.ts';

/** One line of the plan while it is being broken into steps. */
export interface Spell {
  view: View;
  around: Surroundings;
  phrasing: Phrasing;
  entry: PlanEntry;
  dice: Dice;
}

export type Deed = Pick<Activity, 'id' | 'topic' | 'gives' | 'emoji'>;

/** The line of that id, if there is one: only some topics, trades and callings have lines of each kind. */
export const lineNamed = (id: string): DayLineId | undefined => (LINES.has(id) ? (id as DayLineId) : undefined);

export function times<T>(count: number, make: (index: number) => T): T[] {
  const made: T[] = [];
  for (let index = 0; index + 1 <= count; index++) made.push(make(index));
  return made;
}

export const step = ({ view, phrasing, entry }: Spell, deed: Deed, place = entry.place): Step =>
  stepOf(view, deed, phrasing.say(deed.id), place);

/** At home, people go to the room that a step needs. Anywhere else, and in company, they stay put. */
export function roomFor({ around, entry }: Spell, kinds: readonly PlaceKind[]): PlaceId {
  const moves = around.isHome(entry.place) && !entry.gathering && !entry.with;
  const isThere = around.find(entry.place)?.kind === kinds[0];
  const hasOne = around.home.some(({ kind }) => kinds.includes(kind));
  return moves && !isThere && hasOne ? around.atHome(kinds).id : entry.place;
}

/** The first step of a line, in the line's own words. */
export function opening({ view, entry }: Spell, doing?: Doing): Step {
  const { activity, place, cue, asleep, topic = asleep ? 'sleep' : 'other' } = entry;
  if (doing) return { ...stepDoing(doing, place), asleep };
  const own = activityOf(entry);
  const { needs } = view.persona;
  const tended = needs[Number(cue?.need)]?.name;
  const meets = entry.meets ?? (tended ? [tended] : needsMet(needs, topic, own?.gives));
  const emoji = own?.emoji ?? TOPICS[topic].emoji;
  return { activity, place, emoji, meets, shows: 'neutral', asleep, topic, ...(cue?.w && { cue: { w: cue.w } }) };
}

/** Topics whose later quarter hours are those of another. */
const LIKE: Partial<Record<Topic, Topic>> = { visit: 'chat', date: 'chat', farm: 'garden' };

/** The line for the later quarter hours of something, the more particular the better. */
export const laterLine = (topic: Topic, sort?: string): DayLineId | undefined =>
  lineNamed(`step.${sort}`) ?? lineNamed(`step.${LIKE[topic] ?? topic}`);

/** So that it stays plain what they are doing, every fourth step names it again. */
const NAMED_EVERY = 4;

/** A first step and those that carry it on, which meet what it meets. With no line for them, they repeat it. */
export function carriedOn(
  { phrasing }: Pick<Spell, 'phrasing'>,
  first: Step,
  count: number,
  id: DayLineId | undefined,
  { slots, namesAgain = true }: { slots?: Filling; namesAgain?: boolean } = {},
): Step[] {
  const plain: Step = { ...first, shows: 'neutral' };
  return times(count, (index) => {
    if (index === 0) return first;
    const isNamed = !id || first.asleep || (namesAgain && index % NAMED_EVERY === 0 && index < count - 1);
    return isNamed ? plain : { ...plain, activity: phrasing.say(id, slots), cue: { w: id } };
  });
}

/** Nobody waits for company longer than this before finding something else to do. */
export const WAITING_TICKS = 2;

export const byThemselves = ({ around, entry, phrasing }: Spell): string =>
  phrasing.say(around.isHome(entry.place) ? 'alone.home' : 'alone.out');
