import { TOPICS } from '../reading/lexicon/topics.ts';
import type { Doing } from '../reading/meanings.ts';
import { findPlace, isOpenTo, leafOf } from '../scenario/places.ts';
import { EMOTIONS, type Emotion, type Persona, type PlaceId, type Scenario } from '../scenario/types.ts';
import { DAWN, MIDNIGHT, NEXT_DAWN, TICK_MINUTES } from './clock.ts';
import { isMetBySleep, needsWhere } from './needs.ts';
import type { Patch, Person, PlanEntry, Step } from './town.ts';

export function entryAt(plan: readonly PlanEntry[], minute: number): PlanEntry | undefined {
  for (let index = plan.length - 1; index >= 0; index--)
    if ((plan[index] as PlanEntry).at <= minute) return plan[index];
  return undefined;
}

export const covers = ({ at, steps }: Patch, minute: number): boolean =>
  at <= minute && minute < at + steps.length * TICK_MINUTES;

/** Whether nothing has taken the place of the step that they planned for a slot. */
export const isAsPlanned = ({ steps, planned }: Person, slot: number): boolean =>
  steps[slot]?.activity === planned[slot]?.activity && steps[slot]?.place === planned[slot]?.place;

export const onTick = (minute: number): number => Math.floor(minute / TICK_MINUTES) * TICK_MINUTES;

export function sleepStep(persona: Persona, place: PlaceId = persona.bed): Step {
  const meets = persona.needs.filter(isMetBySleep).map(({ name }) => name);
  return { activity: 'sleep', place, emoji: '😴', meets, shows: 'neutral', asleep: true };
}

/** The step for a plan entry that no mind has detailed. */
export function plainStep(persona: Persona, entry: Omit<PlanEntry, 'at'> & { at?: number }): Step {
  const { at, with: other, meets = [], ...doing } = entry;
  const { activity, place, asleep, role, topic = 'other' } = doing;
  if (!asleep) return { ...doing, emoji: TOPICS[topic].emoji, meets, shows: 'neutral' };
  // Only a line that is known to say no more than "sleep" keeps its words.
  return { ...sleepStep(persona, place), ...(role === 'sleep' && { activity }) };
}

export function stepDoing({ text, topic, meets, emoji }: Doing, place: PlaceId): Step {
  return { activity: text, place, emoji, meets, shows: 'neutral', asleep: false, topic };
}

export const knownEmotion = (emotion: Emotion): Emotion => (EMOTIONS.includes(emotion) ? emotion : 'neutral');

/** Any mind may be wrong about the map, and the rules must hold all the same. */
function allowedPlace({ places }: Scenario, persona: Persona, id: PlaceId, otherwise: PlaceId): PlaceId {
  const leaf = findPlace(places, id) && leafOf(places, id);
  return leaf && isOpenTo(leaf, persona.name) ? leaf.id : otherwise;
}

export function tidyStep(scenario: Scenario, persona: Persona, given: Step, otherwise: PlaceId): Step {
  const place = allowedPlace(scenario, persona, given.place, otherwise);
  const meets = needsWhere(persona.needs, ({ name }) => given.meets.includes(name));
  const shows = knownEmotion(given.shows);
  const { with: company, ...step } = given;
  return { ...step, place, meets, shows, ...(company && company !== persona.name && { with: company }) };
}

/** In order, on whole ticks, one entry a tick, and beginning at dawn. */
export function tidyPlan(scenario: Scenario, persona: Persona, entries: readonly PlanEntry[]): PlanEntry[] {
  const byTime = new Map<number, PlanEntry>([
    [DAWN, { at: DAWN, activity: 'sleep', place: persona.bed, asleep: true }],
  ]);
  let place = persona.start;
  for (const { with: other, ...entry } of entries.filter(({ at }) => at < NEXT_DAWN).toSorted((a, b) => a.at - b.at)) {
    const at = Math.max(DAWN, onTick(entry.at));
    place = allowedPlace(scenario, persona, entry.place, entry.asleep ? persona.bed : place);
    const company = other && other !== persona.name && { with: other };
    byTime.set(at, { ...entry, at, place, ...company });
  }
  return [...byTime.values()];
}

/** The fallback for a first day: the example day, lived at home, with sleep an hour after its last line. */
export function examplePlan({ exampleDay, start, bed }: Persona): PlanEntry[] {
  const today = (minute: number): number => ((minute - DAWN + MIDNIGHT) % MIDNIGHT) + DAWN;
  const lines =
    exampleDay.length > 0 ? exampleDay : [8, 22].map((hour) => ({ at: hour * 60, activity: 'stay at home' }));
  const bedtime = (lines.at(-1)?.at ?? 0) + 60;
  return [
    ...lines.map(({ at, activity }) => ({ at: today(at), activity, place: start, asleep: false })),
    { at: today(bedtime), activity: 'sleep', place: bed, asleep: true },
  ];
}
