import { isEqual } from 'es-toolkit';
import { findPlace } from '../scenario/places.ts';
import type { Persona, Scenario } from '../scenario/types.ts';
import { TICKS_PER_DAY } from './clock.ts';
import type { Renamed } from './frame.ts';
import { sleepStep } from './plans.ts';
import { withRenames } from './renaming.ts';
import { findPerson, personaOf, rosterIndex } from './roster.ts';
import { RULE_SETS } from './rules.ts';
import type { Settings } from './settings.ts';
import type { Memory, Person, TownState } from './town.ts';

function selfMemories({ description }: Persona, firstId: number, tick: number): Memory[] {
  return description.map((text, index) => ({ id: firstId + index, tick, kind: 'self', text, importance: 3 }));
}

const UNPINNED: Person['pinned'] = { emotion: false, needs: [] };

/** Someone as their persona and the run's condition start them. They have no plan yet. */
function newPerson(persona: Persona, { condition, rules }: Settings, tick: number): Person {
  const heldEmotion = condition?.kind === 'emotion' ? condition.emotion : null;
  const emptyNeed = condition?.kind === 'need' ? condition.need : null;
  const closeness = condition?.kind === 'closeness' ? { closeness: condition.closeness } : {};
  const isHeld = heldEmotion !== null || (persona.emotion !== null && RULE_SETS[rules].holdsPersonaEmotion);
  return {
    name: persona.name,
    step: sleepStep(persona, persona.start),
    needs: Object.fromEntries(persona.needs.map(({ name, start }) => [name, name === emptyNeed ? 0 : start])),
    emotion: heldEmotion ?? persona.emotion ?? 'neutral',
    stirredAt: tick,
    pinned: isHeld ? { ...UNPINNED, emotion: true } : UNPINNED,
    plan: [],
    steps: [],
    patches: [],
    appointments: [],
    ties: Object.fromEntries(
      Object.entries({ ...persona.impliedTies, ...persona.ties }).map(([name, tie]) => [
        name,
        { ...tie, ...closeness },
      ]),
    ),
    memories: selfMemories(persona, 0, tick),
    nextMemoryId: persona.description.length,
    reconsideredAt: null,
    metAt: {},
    talkedAt: null,
    planned: [],
    yesterday: [],
    detailedTo: TICKS_PER_DAY,
    talkedWith: {},
    words: [],
    news: [],
    invitations: [],
    goals: [],
    lifeStamp: null,
  };
}

export function createTown(scenario: Scenario, settings: Settings): TownState {
  const people = scenario.people.map((persona) => newPerson(persona, settings, 0));
  return { scenario, settings, tick: -1, people, announcements: [], notices: [] };
}

const differ = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b);

/** What they have lived through stays; only what the edit touched is set anew. */
function editedPerson(person: Person, before: Persona, after: Persona, town: TownState): Person {
  const fresh = newPerson(after, town.settings, town.tick);
  const exists = (place: string): boolean => findPlace(town.scenario.places, place)?.children.length === 0;
  const edited = { ...person, ties: { ...person.ties }, needs: { ...fresh.needs } };

  for (const { name, start } of before.needs) {
    const untouched = after.needs.some((need) => need.name === name && need.start === start);
    if (untouched) edited.needs[name] = person.needs[name] ?? start;
  }
  for (const name of Object.keys(before.ties)) if (!Object.hasOwn(after.ties, name)) delete edited.ties[name];
  for (const [name, tie] of Object.entries(after.ties)) {
    const [written, lived = tie] = [before.ties[name], person.ties[name]];
    const kind = written?.relationship === tie.relationship ? { ...tie, ...lived } : tie;
    edited.ties[name] = { ...kind, closeness: (written?.closeness === tie.closeness ? lived : tie).closeness };
  }
  edited.ties = { ...fresh.ties, ...edited.ties };
  const newEmotion = before.emotion !== after.emotion;
  if (newEmotion) Object.assign(edited, { emotion: fresh.emotion, stirredAt: town.tick });
  edited.pinned = {
    emotion: (newEmotion ? fresh : person).pinned.emotion,
    needs: person.pinned.needs.filter((name) => name in edited.needs),
  };
  if (differ(before.description, after.description)) {
    const lived = person.memories.filter(({ kind }) => kind !== 'self');
    edited.memories = [...lived, ...selfMemories(after, person.nextMemoryId, town.tick)];
    edited.nextMemoryId += after.description.length;
  }
  if (!exists(person.step.place)) edited.step = { ...person.step, place: after.start };
  edited.appointments = person.appointments.filter(
    (appointment) => rosterIndex(town.scenario, appointment.with) >= 0 && exists(appointment.step.place),
  );
  edited.invitations = person.invitations.filter(({ gathering: { place, origin }, expects }) => {
    const isForsaken = origin === 'promise' && expects.every((name) => rosterIndex(town.scenario, name) < 0);
    return exists(place) && !isForsaken;
  });
  return edited;
}

export interface Edit {
  /** The newcomers, and those whom it changed. */
  people: Person[];
  /** Those whose plan for the rest of the day it has outdated. */
  outdated: string[];
}

/** What edited files do to the people of a running town. */
export function editOf(state: TownState, scenario: Scenario, renamed: Renamed, date: string): Edit {
  const formerName = new Map(Object.entries(renamed.people ?? {}).map(([from, to]) => [to, from]));
  const newEvent = state.scenario.events[date] !== scenario.events[date];
  const gone = ({ place }: { place: string }): boolean => findPlace(scenario.places, place)?.children.length !== 0;
  const asWritten = ({ age, description, traits, exampleDay, ties, emotion, needs, home, bed, extra }: Persona) => [
    [age, description, traits, exampleDay, emotion, home, bed, extra],
    Object.entries(ties).map(([name, { relationship, closeness }]) => [name, relationship, closeness]),
    needs.map((need) => ({ ...need, sense: null })),
  ];
  const edit: Edit = { people: [], outdated: [] };
  for (const persona of scenario.people) {
    const wasGivenUp = Object.hasOwn(renamed.people ?? {}, persona.name) && !formerName.has(persona.name);
    const former = wasGivenUp ? undefined : findPerson(state, formerName.get(persona.name) ?? persona.name);
    if (!former) {
      edit.people.push(newPerson(persona, state.settings, Math.max(0, state.tick)));
      edit.outdated.push(persona.name);
      continue;
    }
    const before = withRenames(personaOf(state.scenario, former.name), renamed);
    const person = editedPerson(withRenames(former, renamed), before, persona, { ...state, scenario });
    if (!isEqual(person, former)) edit.people.push(person);
    const isLost = person.steps.some(gone) || person.plan.some(gone);
    if (newEvent || isLost || differ(asWritten(before), asWritten(persona))) edit.outdated.push(persona.name);
  }
  return edit;
}
