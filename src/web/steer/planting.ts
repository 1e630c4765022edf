import { InputError } from '../../base/problems.ts';
import type { PlaceKind } from '../../reading/terms.ts';
import type { PersonId, Place, PlaceId } from '../../scenario/types.ts';
import { addDays, HOUR, todayIn } from '../../sim/clock.ts';
import { checkCommand } from '../../sim/commands.ts';
import { personaOf } from '../../sim/roster.ts';
import type { Command, TownState } from '../../sim/types.ts';
import type { Seed } from '../store/state.ts';

/** The form for all three seeds. Each keeps its own words, so that a look at another loses nothing. */
export interface Planting {
  person: PersonId;
  words: Record<Seed, string>;
  isSecret: boolean;
  /** Empty for a goal with no date. */
  by: string;
  /** Empty until the user chooses one, and so the host's home. */
  place: PlaceId;
  date: string;
  from: number;
  to: number;
  guests: PersonId[];
  isOpen: boolean;
}

/** A gathering is tomorrow evening at first, which leaves a day for word to get about. */
export function plantingFor(state: TownState, person: PersonId): Planting {
  const [words, date] = [{ rumour: '', goal: '', gathering: '' }, addDays(todayIn(state), 1)];
  return {
    person,
    words,
    isSecret: false,
    by: '',
    place: '',
    date,
    from: 19 * HOUR,
    to: 21 * HOUR,
    guests: [],
    isOpen: true,
  };
}

export const venuesIn = ({ scenario }: TownState): Place[] =>
  scenario.places.filter(({ level, kind }) => level === 'room' && kind !== 'bedroom' && kind !== 'bathroom');

const HOSPITABLE: readonly PlaceKind[] = ['cafe', 'bar', 'restaurant', 'park'];

/** A host whose home has no room for guests goes out, and not to someone else's. */
export function venueOf({ place, person }: Planting, state: TownState): PlaceId {
  const venues = venuesIn(state);
  const atHome = venues.filter(({ building }) => building === personaOf(state.scenario, person).home);
  const out = venues.find(({ kind }) => HOSPITABLE.includes(kind));
  return place || ((atHome.find(({ kind }) => kind === 'living') ?? atHome[0] ?? out ?? venues[0])?.id ?? '');
}

/** Null while it has no words. */
export function commandOf(seed: Seed, form: Planting, state: TownState): Command | null {
  const { person, isSecret, by, date, from, to, isOpen } = form;
  const text = form.words[seed].trim();
  if (!text) return null;
  if (seed === 'rumour') return { kind: 'rumour', person, text, ...(isSecret && { secret: true }) };
  if (seed === 'goal') return { kind: 'goal', person, wants: text, ...(by && { by }) };
  const guests = form.guests.filter((name) => name !== person);
  return { kind: 'gathering', person, what: text, place: venueOf(form, state), date, from, to, guests, open: isOpen };
}

/** Why the run would refuse it, found while the form is still open. */
export function refusalOf(command: Command, state: TownState): string | undefined {
  try {
    checkCommand(state, command);
    return undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.problems.map(({ problem, fix }) => `${problem}. ${fix}.`).join(' ');
  }
}
