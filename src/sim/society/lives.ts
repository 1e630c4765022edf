// What a persona's life brings into the town: news, goals and gatherings.
import { maxBy } from 'es-toolkit';
import { hashOf } from '../../base/hash.ts';
import type { Life, Occasion } from '../../reading/life.ts';
import { placeOf } from '../../scenario/places.ts';
import type { PersonId } from '../../scenario/types.ts';
import { addDays, weekdayOf } from '../clock.ts';
import type { Draft } from '../draft.ts';
import { findPerson } from '../roster.ts';
import type { Person } from '../town.ts';
import { tenseOf } from './conditions.ts';
import { callOff, invitationTo, invite, isHostOf, isLive, isRoutine, overlap, reply } from './gatherings.ts';
import { adoptGoal, hasRoomForGoal, isOpenGoal } from './goals.ts';
import { originate } from './news.ts';
import { adoptAppointments } from './promises.ts';
import type { Gathering } from './types.ts';

const MOST_OWN_NEWS = 5;
/** A weekly gathering is known this many days ahead: time to ask people, or for its regulars to keep the evening. */
const DAYS_AHEAD = { open: 2, private: 6 };
const OF_PERSONA = 'persona/';

/** The key under which someone holds a fact of their own life as news. */
export const factKey = ({ text }: { text: string }): string => hashOf(text);

/** At dawn, and whenever a persona is new or has been edited. */
export function takeUpLives(draft: Draft, edited: ReadonlySet<PersonId>): void {
  const fresh: [Person, Life][] = [];
  for (const person of draft.state.people) {
    const { life } = draft.persona(person);
    const stamp = life?.stamp ?? '';
    const isNew = person.lifeStamp !== stamp;
    if (isNew) {
      draft.record({ kind: 'set', person: person.name, fields: { lifeStamp: stamp } });
      adoptAppointments(draft, person);
      if (life) fresh.push([person, life]);
    }
    if (life && draft.rules.society && (isNew || draft.slot === 0 || edited.has(person.name)))
      hostOccasions(draft, person, life, isNew);
  }
  // After every host's own gathering, since news may be of one.
  for (const [person, life] of fresh) takeUp(draft, person, life);
}

function takeUp(draft: Draft, person: Person, { facts, goals }: Life): void {
  const news = facts.filter((fact) => fact.isNews && tenseOf(fact, draft) !== 'past');
  for (const { isNews, ...fact } of news.slice(0, MOST_OWN_NEWS))
    originate(draft, person, { ...fact, key: factKey(fact) });
  if (!draft.rules.society) return;
  const wished = goals.map(({ sources, ...wish }) => ({
    wish,
    id: `${OF_PERSONA}${hashOf([person.name, wish.wants])}`,
  }));
  const isWritten = (goal: string): boolean =>
    !goal.startsWith(OF_PERSONA) || wished.some(({ id }) => goal.startsWith(id));
  const kept = person.goals.filter((goal) => {
    const rewritten = wished.find(({ id }) => id === goal.id);
    return !isOpenGoal(goal) || (isWritten(goal.id) && (!rewritten || rewritten.wish.by === goal.by));
  });
  if (kept.length < person.goals.length) draft.record({ kind: 'set', person: person.name, fields: { goals: kept } });
  for (const { id, wish } of wished) {
    const isTakenUp = person.goals.some((goal) => goal.id.startsWith(id));
    if (!isTakenUp && (wish.by || hasRoomForGoal(person))) adoptGoal(draft, person, id, wish);
  }
  for (const [other, { crush }] of Object.entries(person.ties)) {
    if (!crush) continue;
    const text = `${person.name} has a crush on ${other}.`;
    originate(draft, person, {
      key: `crush/${other}`,
      kind: 'crush',
      text,
      language: 'en',
      about: [person.name, other],
      mood: 'surprised',
      secret: true,
    });
  }
}

function datesOf(occasion: Occasion, today: string): string[] {
  const { date, days, open } = occasion;
  if (date) return date >= today ? [date] : [];
  // One that is held most days needs no notice.
  const ahead = isRoutine(occasion) || days.length > 2 ? 0 : DAYS_AHEAD[open ? 'open' : 'private'];
  return Array.from({ length: ahead + 1 }, (_, later) => addDays(today, later)).filter((day) =>
    days.includes(weekdayOf(day)),
  );
}

/** Where each of them takes it to be at their own home, they meet at the one that most of them live in. */
function meetingPlace(draft: Draft, host: Person, occasion: Occasion): string {
  const company = [host, ...occasion.guests.flatMap((name) => findPerson(draft.state, name) ?? [])].map((each) =>
    draft.persona(each),
  );
  const livingAt = (place: string): number =>
    company.filter(({ home }) => home === placeOf(draft.state.scenario.places, place).building).length;
  const isTheSame = (other: Occasion): boolean =>
    isRoutine(other) && other.guests.includes(host.name) && other.from < occasion.to && occasion.from < other.to;
  const theirs = company.flatMap(({ life }) => life?.occasions.filter(isTheSame) ?? []).map(({ place }) => place);
  return livingAt(occasion.place) === 0
    ? occasion.place
    : (maxBy([occasion.place, ...theirs], livingAt) ?? occasion.place);
}

function hostOccasions(draft: Draft, host: Person, { occasions }: Life, isEdited: boolean): void {
  const due = occasions.flatMap((occasion) => {
    const { sources, days, guests, ...rest } = occasion;
    return datesOf(occasion, draft.date).map((date) => {
      const id = `${OF_PERSONA}${hashOf([host.name, rest.what, rest.place, rest.from, rest.to])}/${date}`;
      const place = isRoutine(rest) ? meetingPlace(draft, host, occasion) : rest.place;
      return { gathering: { ...rest, id, host: host.name, date, place }, guests };
    });
  });
  for (const { gathering } of isEdited ? host.invitations : []) {
    const isTheirs = gathering.host === host.name && gathering.id.startsWith(OF_PERSONA);
    if (isTheirs && !due.some((each) => each.gathering.id === gathering.id)) cancel(draft, gathering);
  }
  for (const { gathering, guests } of due) hold(draft, host, gathering, guests);
}

function cancel(draft: Draft, { id }: Gathering): void {
  for (const person of draft.state.people) {
    const invitation = invitationTo(person, id);
    if (invitation && isLive(invitation)) callOff(draft, person, invitation);
  }
}

/** A host who gives up their own gathering sends word, so that no guest comes to a shut door. */
export function cancelHostless(draft: Draft): void {
  for (const { name, invitations } of draft.state.people) {
    for (const { gathering, status } of invitations)
      if (status === 'declined' && isHostOf(name, gathering)) cancel(draft, gathering);
  }
}

/**
 * A host knows of their gathering and means to be there. Its regular guests know of it too, and will decide.
 * So will a host who has already said yes to something else at the hour of one that their persona holds.
 */
export function hold(draft: Draft, host: Person, wanted: Gathering, guests: readonly PersonId[]): Person[] {
  const company = guests.flatMap((name) => findPerson(draft.state, name) ?? []).filter((guest) => guest !== host);
  const gathering = isRoutine(wanted) ? (sameMeeting(wanted, host, company) ?? wanted) : wanted;
  const all = [host, ...company];
  const asked = all.filter((person) => {
    const sharedWith = all.map(({ name }) => name).filter((name) => name !== person.name);
    return invite(draft, person, gathering, null, { sharedWith });
  });
  const isTorn =
    wanted.id.startsWith(OF_PERSONA) &&
    host.invitations.some(
      (held) => held.status === 'going' && !isRoutine(held.gathering) && overlap(held.gathering, wanted),
    );
  if (!isRoutine(wanted) && asked.includes(host) && !isTorn) {
    reply(
      draft,
      host,
      { gathering: gathering.id, going: true, reason: 'habit' },
      draft.slot === 0 ? undefined : draft.slot,
    );
  }
  return asked.filter((person) => person !== host);
}

/** Two personas that each speak of dinner with the other mean one dinner. */
function sameMeeting(wanted: Gathering, host: Person, company: readonly Person[]): Gathering | undefined {
  const isTheSame = ({ gathering }: { gathering: Gathering }): boolean =>
    (isRoutine(gathering) || gathering.origin === 'host') && overlap(gathering, wanted);
  const shared = host.invitations
    .filter(isTheSame)
    .find(({ gathering }) => company.some((guest) => invitationTo(guest, gathering.id)));
  const theirs = company.flatMap(({ invitations }) => invitations).filter(isTheSame);
  return (shared ?? theirs.find(({ gathering }) => gathering.place === wanted.place))?.gathering;
}
