import { range } from 'es-toolkit';
import { firstName } from '../../base/names.ts';
import type { Reason } from '../../reading/acts.ts';
import { placeOf } from '../../scenario/places.ts';
import type { PersonId } from '../../scenario/types.ts';
import { clockText, daysBetween, MIDNIGHT, minuteOfSlot, slotAt, TICK_MINUTES, tickAt, weekdayOf } from '../clock.ts';
import type { Draft } from '../draft.ts';
import { plainStep, sleepStep, stepDoing, tidyStep } from '../plans.ts';
import type { Appointment, Person, Step, TownState } from '../town.ts';
import { tenseOf } from './conditions.ts';
import type { Gathering, Invitation, Rsvp } from './types.ts';

export const invitationTo = (
  { invitations }: Pick<Person, 'invitations'>,
  id: string | undefined,
): Invitation | undefined => invitations.find(({ gathering }) => gathering.id === id);

export const isLive = ({ status }: Invitation): boolean =>
  status === 'invited' || status === 'going' || status === 'declined';
export const isAttending = ({ status }: Invitation): boolean => status === 'going' || status === 'came';

/** Whether it is only someone's usual company. */
export const isRoutine = ({ origin }: Pick<Gathering, 'origin'>): boolean => origin === 'routine';
/** An occasion, as against a promise in a talk or someone's usual company. */
export const isPublic = (gathering: Gathering): boolean => gathering.origin !== 'promise' && !isRoutine(gathering);

/** Whether it is theirs to hold. A promise or a usual meeting is as much the others'. */
export const isHostOf = (name: PersonId, { host, origin }: Gathering): boolean =>
  host === name && (origin === 'host' || origin === 'celebration');

export type Span = Pick<Gathering, 'date' | 'from' | 'to'>;
export const overlap = (a: Span, b: Span): boolean => a.date === b.date && a.from < b.to && b.from < a.to;

/** Every gathering that anyone knows of, with what each of them made of it. */
export function gatheringsIn({ people }: TownState): { gathering: Gathering; members: Map<PersonId, Invitation> }[] {
  const found = new Map<string, { gathering: Gathering; members: Map<PersonId, Invitation> }>();
  for (const { name, invitations } of people) {
    for (const invitation of invitations) {
      const { gathering } = invitation;
      const entry = found.get(gathering.id) ?? { gathering, members: new Map() };
      found.set(gathering.id, entry);
      entry.members.set(name, invitation);
    }
  }
  return [...found.values()];
}

export function amend(
  draft: Draft,
  person: Person,
  { gathering }: Invitation,
  now: Partial<Omit<Invitation, 'gathering'>>,
): void {
  draft.record({ kind: 'replied', person: person.name, gathering: gathering.id, now });
}

/** Someone hears of a gathering that is not yet over. Says whether it was new to them. */
export function invite(
  draft: Draft,
  person: Person,
  gathering: Gathering,
  by: PersonId | null,
  known: Partial<Pick<Invitation, 'sharedWith' | 'expects'>> = {},
): boolean {
  if (invitationTo(person, gathering.id) || tenseOf(gathering, draft) === 'past') return false;
  const { sharedWith = [], expects = [] } = known;
  const invitation: Invitation = { gathering, status: 'invited', by, tick: draft.tick, sharedWith, expects, met: [] };
  draft.record({ kind: 'invited', person: person.name, invitation });
  return true;
}

/**
 * Someone decides. To go to one gathering is to give up any other at that time, which is why only their own mind may.
 * Their steps follow from `fromSlot` on; without it, a plan is in the making and will take it in.
 */
export function reply(draft: Draft, person: Person, { gathering: id, going, reason }: Rsvp, fromSlot?: number): void {
  const invitation = invitationTo(person, id);
  const status = going ? 'going' : 'declined';
  if (!invitation || !isLive(invitation) || invitation.status === status) return;
  const { gathering } = invitation;
  if (tenseOf(gathering, draft) === 'past') return;
  for (const other of going ? person.invitations : []) {
    if (other.status === 'going' && overlap(other.gathering, gathering))
      reply(draft, person, { gathering: other.gathering.id, going: false, reason: 'commitment' }, fromSlot);
  }
  amend(draft, person, invitation, { status, reason: reason ?? (going ? 'interest' : 'commitment') });
  if (going) mirrorPromise(draft, person, id);
  else endAppointment(draft, person, gathering, 'broke');
  if (fromSlot === undefined) return;
  if (going && draft.accepted) draft.accepted.push([person, id]);
  else if (going) enter(draft, person, id, fromSlot);
  else if (invitation.status === 'going') withdraw(draft, person, gathering, fromSlot);
}

export function callOff(draft: Draft, person: Person, invitation: Invitation, reason?: Reason): void {
  amend(draft, person, invitation, { status: 'called-off', ...(reason && { reason }) });
  const { appointments } = person;
  const left = appointments.filter(({ step }) => step.gathering !== invitation.gathering.id);
  if (left.length < appointments.length)
    draft.record({ kind: 'set', person: person.name, fields: { appointments: left } });
  if (invitation.status === 'going') withdraw(draft, person, invitation.gathering, draft.slot);
}

function slotsOf({ date, from, to }: Gathering, today: string, fromSlot: number): number[] {
  const end = slotAt(Math.min(to, MIDNIGHT) + TICK_MINUTES - 1);
  return date === today && end > fromSlot ? range(Math.max(fromSlot, slotAt(from)), end) : [];
}

function stepAt(draft: Draft, person: Person, { gathering, expects }: Invitation): Step {
  const { id, what, doing, place, origin, goal, cue, host } = gathering;
  // A usual meeting is written from its host's side, so its words name the guest.
  const asGuest = isRoutine(gathering) && host !== null && host !== person.name;
  const alone =
    gathering.alone ?? (origin === 'promise' ? `wait for ${expects.join(' and ') || 'the others'}` : undefined);
  const step = {
    ...stepDoing(doing, place),
    ...(asGuest && { activity: `${what} with ${firstName(host)}`, with: host }),
    gathering: id,
    ...(alone && { alone }),
    ...(goal && { goal }),
    ...(cue && { cue }),
  };
  return tidyStep(draft.state.scenario, draft.persona(person), step, person.step.place);
}

/** Whether their steps have them at a gathering for any of what is left of it. */
export function plansToBeAt({ state, date, slot }: Draft, { steps }: Person, gathering: Gathering): boolean {
  const roomOf = (place: string): string => placeOf(state.scenario.places, place).room;
  return slotsOf(gathering, date, slot)
    .flatMap((each) => steps[each] ?? [])
    .some((step) => !step.asleep && roomOf(step.place) === roomOf(gathering.place));
}

/** Puts a gathering of today into their steps, unless they have planned for it themselves. */
export function enter(draft: Draft, person: Person, id: string, fromSlot: number): void {
  const invitation = invitationTo(person, id);
  if (!invitation || !isAttending(invitation)) return;
  const { gathering, expects } = invitation;
  const slots = slotsOf(gathering, draft.date, fromSlot);
  const [first] = slots;
  if (first === undefined || slots.some((slot) => person.steps[slot]?.gathering === id)) return;
  const step = stepAt(draft, person, invitation);
  const reason = gathering.origin === 'promise' ? `Promised ${expects.join(' and ')}` : `Going to ${gathering.what}`;
  draft.patch(person, { at: minuteOfSlot(first), steps: slots.map(() => step), reason, by: 'promise' });
}

/** Gives them back what they had planned for that time. If that was the gathering, their next pastime begins early. */
function withdraw(draft: Draft, person: Person, gathering: Gathering, fromSlot: number): void {
  const persona = draft.persona(person);
  const slots = slotsOf(gathering, draft.date, fromSlot);
  const isOfIt = (step: Step | undefined): boolean => step?.gathering === gathering.id;
  if (!slots.some((slot) => isOfIt(person.steps[slot]))) return;
  const { news, ...next } = person.planned[(slots.at(-1) ?? 0) + 1] ?? sleepStep(persona);
  const isPastime =
    placeOf(draft.state.scenario.places, next.place).building === persona.home &&
    !(news || next.asleep || next.role || next.with || next.gathering || next.goal);
  const spare =
    isPastime && draft.rules.society
      ? next
      : plainStep(persona, { activity: 'stay at home', place: persona.start, asleep: false });
  const steps = slots.map(
    (slot) => [person.steps[slot], person.planned[slot]].find((step) => step && !isOfIt(step)) ?? spare,
  );
  draft.patch(person, {
    at: minuteOfSlot(slots[0] ?? 0),
    steps,
    reason: `No longer going to ${gathering.what}`,
    by: 'promise',
  });
}

function mirrorPromise(draft: Draft, person: Person, id: string): void {
  const invitation = invitationTo(person, id);
  const [other] = invitation?.expects ?? [];
  if (invitation?.gathering.origin !== 'promise' || !other) return;
  const { date, from, doing } = invitation.gathering;
  const due = tickAt(draft.state.settings.startDate, date, from);
  if (person.appointments.some((open) => open.with === other && open.due === due)) return;
  draft.record({
    kind: 'promised',
    person: person.name,
    appointment: { with: other, due, step: stepAt(draft, person, invitation) },
  });
  // A memory outlasts the day on which "tomorrow" was true.
  const isThisWeek = daysBetween(draft.date, date) < 7;
  const day = draft.rules.society ? ` on ${weekdayOf(date)}${isThisWeek ? '' : ` ${date}`}` : '';
  draft.remember(person, {
    kind: 'promise',
    text: `Agreed with ${invitation.expects.join(' and ')}: ${doing.text}${day} at ${clockText(from)}`,
    importance: 5,
    source: other,
    about: { gathering: id, people: invitation.expects },
  });
}

export function endAppointment(
  draft: Draft,
  person: Person,
  { date, from, origin }: Gathering,
  outcome: 'kept' | 'broke' | 'stood-up',
): void {
  const due = tickAt(draft.state.settings.startDate, date, from);
  const ended: Appointment[] = origin === 'promise' ? person.appointments.filter((open) => open.due === due) : [];
  for (const appointment of ended) draft.record({ kind: 'promise-ended', person: person.name, appointment, outcome });
}
