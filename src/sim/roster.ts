import { perObject } from '../base/memo.ts';
import type { Persona, PersonId, Scenario } from '../scenario/types.ts';
import type { Person, TownState } from './town.ts';

const rosterOf = perObject((people: readonly Persona[]) => {
  const names = people.map(({ name }) => name);
  return { names, positions: new Map(names.map((name, index) => [name, index])), last: 0 };
});

/** -1 for someone who is not in the town. */
export function rosterIndex({ people }: Scenario, name: string): number {
  const roster = rosterOf(people);
  const { names, positions, last } = roster;
  // Most phases go down the roster, and a crowd's map does not fit in the processor's cache.
  const index = names[last] === name ? last : names[last + 1] === name ? last + 1 : positions.get(name);
  roster.last = index ?? last;
  return index ?? -1;
}

export const findPerson = (state: TownState, name: string): Person | undefined =>
  state.people[rosterIndex(state.scenario, name)];

function inTown<T>(found: T | undefined, name: string): T {
  if (found === undefined) throw new Error(`Nobody in the town is called "${name}"`);
  return found;
}

export const personOf = (state: TownState, name: PersonId): Person => inTown(findPerson(state, name), name);

export const personaOf = (scenario: Scenario, name: PersonId): Persona =>
  inTown(scenario.people[rosterIndex(scenario, name)], name);
