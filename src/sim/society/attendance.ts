import { listText } from '../../base/wording.ts';
import { placeOf } from '../../scenario/places.ts';
import type { Emotion, PersonId } from '../../scenario/types.ts';
import { MIDNIGHT, TICK_MINUTES } from '../clock.ts';
import type { Draft } from '../draft.ts';
import type { Cause } from '../frame.ts';
import { rosterIndex } from '../roster.ts';
import type { Person } from '../town.ts';
import { roomOf } from '../view.ts';
import { tenseOf } from './conditions.ts';
import { amend, endAppointment, invitationTo, isAttending, isRoutine } from './gatherings.ts';
import { originate } from './news.ts';
import { moveCloseness, resent } from './ties.ts';
import type { Invitation } from './types.ts';

/** At a great party nobody takes in more faces than this. */
const MOST_MET = 12;

/** Who came, whom they found, and what it does to those who waited in vain. */
export function settleAttendance(draft: Draft): void {
  for (const person of draft.state.people) {
    for (const invitation of person.invitations) {
      const { gathering } = invitation;
      if (!isAttending(invitation) || tenseOf(gathering, draft) !== 'now') continue;
      if (!person.step.asleep) arrive(draft, person, invitation);
      const isLastTick = draft.minute + TICK_MINUTES >= Math.min(gathering.to, MIDNIGHT);
      if (isLastTick) close(draft, person, invitationTo(person, gathering.id) ?? invitation);
    }
  }
}

function fellowsOf(draft: Draft, person: Person, id: string): PersonId[] {
  const fellows: PersonId[] = [];
  for (const other of draft.rooms.get(roomOf(draft.state, person)) ?? []) {
    const theirs = other === person || other.step.asleep ? undefined : invitationTo(other, id);
    if (theirs && isAttending(theirs) && fellows.push(other.name) === MOST_MET) break;
  }
  return fellows;
}

function arrive(draft: Draft, person: Person, invitation: Invitation): void {
  const { gathering, status, met } = invitation;
  const isThere = roomOf(draft.state, person) === placeOf(draft.state.scenario.places, gathering.place).room;
  // Two who promised to meet have kept their word wherever they find each other.
  if (met.length >= MOST_MET || (!isThere && gathering.origin !== 'promise')) return;
  const found = fellowsOf(draft, person, gathering.id).filter((name) => !met.includes(name));
  if (found.length === 0 && (status === 'came' || !isThere)) return;
  amend(draft, person, invitation, { status: 'came', met: [...met, ...found] });
  const [other] = found;
  if (gathering.origin !== 'promise' || !other) return;
  const cause: Cause = { kind: 'promise', detail: other };
  for (const name of found) moveCloseness(draft, person, name, 1, cause);
  if (met.length > 0) return;
  endAppointment(draft, person, gathering, 'kept');
  note(
    draft,
    person,
    invitation,
    found,
    `${found.join(' and ')} came as promised: ${gathering.doing.text}`,
    5,
    'happy',
  );
  draft.feel(person, 'happy', cause);
}

function note(
  draft: Draft,
  person: Person,
  { gathering }: Invitation,
  people: PersonId[],
  text: string,
  importance: number,
  emotion: Emotion,
): void {
  const about = { gathering: gathering.id, people, topic: gathering.doing.topic };
  draft.remember(person, { kind: 'promise', text, importance, source: people[0], emotion, about });
}

function close(draft: Draft, person: Person, invitation: Invitation): void {
  const { gathering, status, met, expects } = invitation;
  const { origin, what, doing, host } = gathering;
  const absent = expects.filter((name) => !met.includes(name) && rosterIndex(draft.state.scenario, name) >= 0);
  if (status === 'going') {
    amend(draft, person, invitation, { status: 'missed' });
    endAppointment(draft, person, gathering, 'broke');
    if (origin === 'promise')
      note(
        draft,
        person,
        invitation,
        expects,
        `Broke a promise to ${expects.join(' and ')}: ${doing.text}`,
        6,
        'neutral',
      );
  } else if (origin === 'promise') {
    if (met.length === 0 && absent.length > 0) waitInVain(draft, person, invitation, absent);
  } else if (!isRoutine(gathering)) {
    const isHost = host === person.name;
    const emotion = met.length > 1 ? 'happy' : isHost && met.length === 0 ? 'sad' : 'neutral';
    const company = met.length > 0 ? `with ${listText(met, 5)}` : 'and nobody else came';
    const missing = isHost && absent.length > 0 ? ` ${listText(absent, 3)} had said yes, and did not come.` : '';
    note(
      draft,
      person,
      invitation,
      met,
      `${isHost ? 'Held' : 'Went to'} ${what}, ${company}.${missing}`,
      isHost ? 8 : 6,
      emotion,
    );
    if (emotion !== 'neutral') draft.feel(person, emotion, { kind: 'event', detail: what });
    for (const name of isHost ? absent : []) moveCloseness(draft, person, name, -1, { kind: 'promise', detail: name });
  }
}

function waitInVain(draft: Draft, person: Person, invitation: Invitation, absent: PersonId[]): void {
  const { gathering } = invitation;
  const [other = ''] = absent;
  const cause: Cause = { kind: 'promise', detail: other };
  endAppointment(draft, person, gathering, 'stood-up');
  note(
    draft,
    person,
    invitation,
    absent,
    `${absent.join(' and ')} did not come as promised: ${gathering.doing.text}`,
    8,
    'sad',
  );
  for (const name of absent) {
    moveCloseness(draft, person, name, -1, cause);
    resent(draft, person, name, 'stood-up');
  }
  draft.feel(person, 'sad', cause);
  if (!draft.rules.society) return;
  const text = `${other} left ${person.name} waiting, and never came.`;
  originate(draft, person, {
    key: gathering.id,
    kind: 'stood-up',
    text,
    language: 'en',
    about: [other, person.name],
    mood: 'sad',
  });
}
