// Where people really are this tick, which the world has a say in.
import { isOpenTo, placeOf } from '../../scenario/places.ts';
import { OPEN_AIR, type Place, type PlaceId } from '../../scenario/types.ts';
import { weekdayOf } from '../clock.ts';
import type { Draft } from '../draft.ts';
import { knownPlaces } from '../known-places.ts';
import { isMetByTalk } from '../needs.ts';
import { covers } from '../plans.ts';
import { findPerson, rosterIndex } from '../roster.ts';
import { type Conditions, closureOf, conditionsAt, isOpenAt } from '../society/conditions.ts';
import { invitationTo, isAttending, isPublic } from '../society/gatherings.ts';
import type { Person, Step } from '../town.ts';
import { roomOf } from '../view.ts';

/** Everyone takes their step, as far as the world lets them. */
export function takePlaces(draft: Draft): void {
  const { state, rules, slot } = draft;
  const conditions = conditionsAt(state);
  if (rules.society) for (const person of state.people) turnAway(draft, person, conditions);
  const found = state.people.map((person) => {
    const step = person.steps[slot];
    return step?.with && !step.asleep && (step.seeks || rules.followsCompany) ? meetingPlace(draft, person) : undefined;
  });
  state.people.forEach((person, index) => {
    const [step = person.step, place] = [person.steps[slot], found[index]];
    person.step = place && place !== step.place ? { ...step, place } : step;
    if (step.seeks && person.step !== step)
      draft.record({ kind: 'diverted', person: person.name, step: person.step, why: 'sought', detail: step.with });
  });
  draft.peopleMoved();
  if (rules.society) for (const person of state.people) doWithout(draft, person);
}

function turnAway(draft: Draft, person: Person, conditions: Conditions): void {
  const step = person.steps[draft.slot];
  if (!step) return;
  const { scenario } = draft.state;
  const place = placeOf(scenario.places, step.place);
  const closure = closureOf(conditions, place.id);
  const keepsHours = place.hours?.some(({ stated }) => stated);
  if (!closure && !keepsHours && !conditions.keepsIn) return;
  const persona = draft.persona(person);
  const isTheirs = (): boolean =>
    step.role === 'work' ||
    step.gathering !== undefined ||
    [persona.bed, persona.life?.work?.place].some(
      (own) => own && placeOf(scenario.places, own).building === place.building,
    );
  const isShut = keepsHours && !isOpenAt(place, weekdayOf(draft.date), draft.minute) && !isTheirs();
  const keptIn = OPEN_AIR.includes(place.kind) && step.role !== 'work' && !step.asleep ? conditions.keepsIn : undefined;
  if (!closure && !isShut && !keptIn) return;
  // Someone whom the user sends is let in, and someone whom the user plays is a resident like any other.
  if (!person.played && person.patches.some((patch) => patch.by === 'user' && covers(patch, draft.minute))) return;
  const isHome = ({ building }: Place): boolean => building === persona.home;
  const suits = (each: Place): number =>
    Number(isHome(each)) * 4 +
    Number(each.kind === 'living') -
    Number(OPEN_AIR.includes(each.kind) || each.kind === 'bathroom') * 2;
  const refuge = knownPlaces(scenario, persona)
    .filter(({ id }) => !closureOf(conditions, id))
    .reduce<Place | undefined>((best, each) => (best && suits(best) >= suits(each) ? best : each), undefined);
  // One who has had to leave home for open ground has nowhere better to be.
  if (!refuge || (!closure && !isShut && (!isHome(refuge) || OPEN_AIR.includes(refuge.kind)))) return;
  const name = placeOf(scenario.places, closure?.place ?? place.building ?? place.id).name;
  const activity =
    closure || isShut ? `${isHome(refuge) ? 'stay at home' : 'wait'} while ${name} is closed` : 'stay indoors';
  draft.record({
    kind: 'diverted',
    person: person.name,
    step: { activity, place: refuge.id, emoji: '🚪', meets: [], shows: 'neutral', asleep: false, topic: 'wait' },
    why: closure || isShut ? 'closed' : 'kept-in',
    detail: (closure ?? keptIn)?.text ?? `${name} is closed at this hour.`,
  });
}

/** Whoever seeks someone goes to them, and on to whomever they seek. In a ring, the first on the roster hosts. */
function meetingPlace({ state, slot, rules }: Draft, seeker: Person): PlaceId | undefined {
  const chain: Person[] = [];
  let next: Person | undefined = seeker;
  while (next && !chain.includes(next) && !next.steps[slot]?.asleep) {
    chain.push(next);
    const step: Step | undefined = next.steps[slot];
    next = step?.seeks || rules.followsCompany ? findPerson(state, step?.with ?? '') : undefined;
  }
  const ring = next && chain.includes(next) ? chain.slice(chain.indexOf(next)) : chain.slice(-1);
  const place = (host: Person): PlaceId => host.steps[slot]?.place ?? host.step.place;
  const isAtAParty = (host: Person): boolean => {
    const party = invitationTo(host, host.steps[slot]?.gathering)?.gathering;
    const own = invitationTo(seeker, party?.id);
    return !!party && isPublic(party) && !(own && isAttending(own));
  };
  // Nobody walks in on a party that they are no guest of, unless the user sends them.
  if (rules.society && !seeker.played && ring.some(isAtAParty)) return undefined;
  return ring
    .toSorted((a, b) => rosterIndex(state.scenario, a.name) - rosterIndex(state.scenario, b.name))
    .map((host) => placeOf(state.scenario.places, place(host)))
    .find((where) => where.kind !== 'bathroom' && [seeker, ...ring].every(({ name }) => isOpenTo(where, name)))?.id;
}

/** No step claims company that is not there. */
function doWithout(draft: Draft, person: Person): void {
  if (person.step.asleep || (person.step.alone === undefined && person.step.with === undefined)) return;
  const { alone, with: other, others = [], seeks, news, ...step } = person.step;
  const room = roomOf(draft.state, person);
  const named = [...(other ? [other] : []), ...others].flatMap((name) => findPerson(draft.state, name) ?? []);
  // Someone who lives elsewhere, or is on the telephone, may be company for all that the town knows.
  if (other !== undefined && (named.length === 0 || step.topic === 'call')) return;
  const isBy = (each: Person): boolean => each !== person && !each.step.asleep && roomOf(draft.state, each) === room;
  const missing = named.find((each) => !isBy(each));
  const hasCompany = (named.length > 0 ? named : (draft.rooms.get(room) ?? [])).some(isBy);
  if (hasCompany && !missing) return;
  const social = hasCompany ? [] : draft.persona(person).needs.filter(isMetByTalk);
  const meets = step.meets.filter((need) => !social.some(({ name }) => name === need));
  if (alone === step.activity && meets.length === step.meets.length && !news && !other) return;
  // What would have befallen them in company does not.
  person.step = {
    ...step,
    meets,
    shows: news || seeks ? 'neutral' : step.shows,
    activity: alone ?? `${seeks ? 'look' : 'wait'} for ${missing?.name}`,
  };
  draft.record({
    kind: 'diverted',
    person: person.name,
    step: person.step,
    why: 'alone',
    ...(missing && { detail: missing.name }),
  });
}
