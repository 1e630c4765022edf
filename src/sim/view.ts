import { chance } from '../base/chance.ts';
import { perObject } from '../base/memo.ts';
import { placeOf } from '../scenario/places.ts';
import type { PersonId, Place, PlaceId, Scenario } from '../scenario/types.ts';
import { type Aspect, characterOf } from './aspects/aspect.ts';
import { ASPECTS } from './aspects/index.ts';
import { dateOf, dayOf, minuteOf, weekdayOf } from './clock.ts';
import { knownPlaces } from './known-places.ts';
import type { Seen, View } from './mind.ts';
import { findPerson, personaOf, personOf, rosterIndex } from './roster.ts';
import { RULE_SETS } from './rules.ts';
import type { Memory, Person, TownState } from './town.ts';
import { feelingsOf } from './words.ts';

const MAX_PRESENT = 8;
const MAX_ACQUAINTANCES = 12;
const MAX_EVENTS = 4;

const ADULT = 18;

export function seenOf({ scenario }: TownState, { name, step, emotion }: Person): Seen {
  const { life, age } = personaOf(scenario, name);
  return { name, activity: step.activity, emotion, language: life?.language, young: age < ADULT, topic: step.topic };
}

export const roomOf = (state: TownState, person: Person): PlaceId =>
  placeOf(state.scenario.places, person.step.place).room;

/** Who is in each room, in roster order. */
export function peopleByRoom(state: TownState): Map<PlaceId, Person[]> {
  const rooms = new Map<PlaceId, Person[]>();
  for (const person of state.people) {
    const room = roomOf(state, person);
    const others = rooms.get(room);
    if (others) others.push(person);
    else rooms.set(room, [person]);
  }
  return rooms;
}

/** In a crowd they notice those whom they know, and then whoever happens to stand near. */
export function presentWith(state: TownState, person: Person, rooms: Map<PlaceId, Person[]>): Seen[] {
  const room = roomOf(state, person);
  let noticed = rooms.get(room) ?? [];
  if (noticed.length > MAX_PRESENT + 1) {
    const known = closestFirst(person.ties)
      .map((name) => findPerson(state, name))
      .filter((other): other is Person => other !== undefined && roomOf(state, other) === room);
    const from = Math.floor(chance(state.settings.seed, state.tick, person.name, 'near') * noticed.length);
    const near = [...noticed.slice(from, from + MAX_PRESENT + 1), ...noticed.slice(0, MAX_PRESENT + 1)];
    noticed = [...new Set([...known, ...near])];
  }
  return noticed
    .filter((other) => other !== person)
    .slice(0, MAX_PRESENT)
    .map((other) => seenOf(state, other));
}

const closestFirst = perObject((ties: Person['ties']): string[] =>
  Object.entries(ties)
    .sort(([, a], [, b]) => b.closeness - a.closeness)
    .map(([other]) => other),
);

const residentsAmong = perObject((scenario: Scenario) =>
  perObject((ties: Person['ties']) => closestFirst(ties).filter((name) => rosterIndex(scenario, name) >= 0)),
);

/** The same list each time, so that what a mind works out from it is worked out once. */
const knownWith = perObject((known: Place[]) => perObject((here: Place) => [...known, here]));

/** Today's event and the latest announcements, as far as they have learned of them. */
function eventsKnown({ notices, tick }: TownState, { news }: Person): string[] {
  const today = notices.filter((notice) => dayOf(notice.tick) === dayOf(tick));
  const latest = today.filter(({ from }, index) => from === 'event' || index > today.length - MAX_EVENTS);
  return latest.flatMap(({ text, claims }) => {
    const known = claims.filter(({ id }) => news.some(({ claim }) => claim.id === id));
    return known.length === claims.length ? text : known.map((claim) => claim.text);
  });
}

export interface ViewOptions {
  memories?: Memory[];
  aspects?: readonly Aspect[];
  /** Spares a walk through the roster when many views are made of one state. */
  rooms?: Map<PlaceId, Person[]>;
  /** Where it is known already. */
  present?: Seen[];
}

/** The only way from the town to a mind, so all that keeps one person's secrets from another is here. */
export function viewOf(state: TownState, name: PersonId, options: ViewOptions = {}): View {
  const { memories = [], aspects = ASPECTS, rooms = peopleByRoom(state) } = options;
  const { scenario, settings } = state;
  const person = personOf(state, name);
  const persona = personaOf(scenario, name);
  const tick = Math.max(0, state.tick);
  const date = dateOf(settings.startDate, tick);
  const known = knownPlaces(scenario, persona);
  const here = placeOf(scenario.places, person.step.place);
  return {
    seed: settings.seed,
    tick,
    date,
    weekday: weekdayOf(date),
    minute: minuteOf(tick),
    language: settings.language,
    persona,
    character: characterOf(aspects, persona),
    needs: person.needs,
    emotion: person.emotion,
    feelings: feelingsOf(persona.needs, person.needs, person.emotion),
    step: person.step,
    places: known.includes(here) ? known : knownWith(known)(here),
    present: options.present ?? presentWith(state, person, rooms),
    ties: person.ties,
    acquaintances: residentsAmong(scenario)(person.ties)
      .filter((other) => other !== name)
      .slice(0, MAX_ACQUAINTANCES),
    events: eventsKnown(state, person),
    plan: person.plan,
    appointments: person.appointments,
    memories,
    knows: {
      society: RULE_SETS[settings.rules].society,
      news: person.news,
      invitations: person.invitations,
      goals: person.goals,
      today: person.steps === person.yesterday ? [] : person.steps,
      yesterday: person.yesterday,
      memories: person.memories,
      talkedWith: person.talkedWith,
      words: person.words,
    },
    ...(scenario.files.packs && { packs: scenario.files.packs }),
  };
}
