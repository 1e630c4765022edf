// Today's invitations: answering them, making room for them, and a host's work beforehand.
import { sortBy } from 'es-toolkit';
import { TOPICS } from '../../../reading/lexicon/topics.ts';
import { daysBetween, HOUR, MIDNIGHT, TICK_MINUTES } from '../../../sim/clock.ts';
import { tenseOf } from '../../../sim/society/conditions.ts';
import { isAttending, isHostOf, isRoutine } from '../../../sim/society/gatherings.ts';
import type { Gathering, Invitation, Rsvp } from '../../../sim/society/types.ts';
import { CALLS, HOSTING } from '../activities/purposes.ts';
import { friendsOf, seesDaily } from '../surroundings.ts';
import { callOn } from './calls.ts';
import { feeds } from './cues.ts';
import { decide, stayingUp } from './invitations.ts';
import { clash, mealAt } from './meals.ts';
import { layBedtime } from './routine.ts';
import { type Block, HOLD, overlapOf, type Span } from './timetable.ts';
import type { Today } from './today.ts';

/** A host begins to ask people and to get ready this many days before. */
const DAYS_OF_ASKING = 5;
const MOST_ASKED = 3;

const isHosting = ({ view }: Today, gathering: Gathering): boolean => isHostOf(view.persona.name, gathering);

const roomOf = ({ around }: Today, place: string): string => around.find(place)?.room ?? place;

/** The stretches of their own written day that are this very gathering, as they would put it. */
function ownLines(today: Today, { gathering, sharedWith }: Invitation): (Span & { block: Block })[] {
  const { timetable } = today;
  const near = timetable.stretches({ from: gathering.from - HOUR, to: gathering.to + HOUR });
  return near.flatMap(({ block, ...span }) => {
    if (!block || block.cue?.w || block.gathering || block.asleep || overlapOf(span, gathering) === 0) return [];
    const isWithThem = block.with !== undefined && sharedWith.includes(block.with);
    const isThere = roomOf(today, block.place) === roomOf(today, gathering.place);
    const isAlike = block.topic === gathering.doing.topic;
    const isSame = isRoutine(gathering)
      ? (isWithThem && (isAlike || isThere || block.role !== 'meal')) || (isThere && isAlike)
      : isThere && isAlike;
    return isSame && block.role !== 'work' ? { ...span, block } : [];
  });
}

/** Company that another's example day takes for granted does not outrank what their own says. */
function fitsOwnDay(today: Today, invitation: Invitation): boolean {
  const { gathering } = invitation;
  if (ownLines(today, invitation).length > 0) return true;
  const isForTalk = TOPICS[gathering.doing.topic].gives.includes('company');
  const taken = today.timetable
    .stretches(gathering)
    .filter(({ block }) => block && !(isForTalk && roomOf(today, block.place) === roomOf(today, gathering.place)));
  return (
    taken.every(({ block }) => block?.role === 'bedtime') ||
    taken.reduce((sum, { from, to }) => sum + to - from, 0) * 3 <= gathering.to - gathering.from
  );
}

/** Of two at the same time, the special comes before the usual, and everyone prefers the same usual one. */
const precedence = (today: Today) => (invitation: Invitation) =>
  isHosting(today, invitation.gathering)
    ? 0
    : !isRoutine(invitation.gathering)
      ? isAttending(invitation)
        ? 1
        : 2
      : 100 - invitation.sharedWith.length;

/** Answers each of today's open invitations, and gives those that they will go to. */
function answerInvitations(today: Today): { replies: Rsvp[]; attended: Invitation[] } {
  const { view, knows, weigh } = today;
  const due = knows.invitations.filter(
    (each) =>
      each.gathering.date === view.date &&
      tenseOf(each.gathering, view) !== 'past' &&
      (each.status === 'invited' || isAttending(each)),
  );
  const replies: Rsvp[] = [];
  const attended: Invitation[] = [];
  for (const invitation of sortBy(due, [precedence(today), ({ gathering }) => gathering.id])) {
    const { gathering } = invitation;
    let reply = decide(view, invitation, weigh);
    // A yes once given stands, unless it has become impossible. What they are written to do they do.
    const stands = isAttending(invitation)
      ? !['closed', 'work'].includes(reply.reason)
      : isRoutine(gathering) && ownLines(today, invitation).length > 0 && ['work', 'sleep'].includes(reply.reason);
    if (stands) reply = { ...reply, going: true, reason: invitation.reason ?? 'habit' };
    const clashes = attended.some((other) => clash(other.gathering, gathering));
    if (reply.going && (clashes || (isRoutine(gathering) && !fitsOwnDay(today, invitation))))
      reply = { ...reply, going: false, reason: 'commitment' };
    if (reply.going) attended.push(invitation);
    if (reply.going !== isAttending(invitation) || invitation.status === 'invited') replies.push(reply);
  }
  return { replies, attended };
}

/** The line of a plan for being at a gathering. */
function attendance(today: Today, { gathering }: Invitation): Block {
  const { id, doing, place, host, goal } = gathering;
  const role = doing.topic === 'meal' ? 'meal' : 'fixed';
  // The words of a routine are its host's, and name the guest.
  const isGuest = isRoutine(gathering) && host !== null && host !== today.view.persona.name;
  const joining = role === 'meal' ? (`gathering.${mealAt(gathering.from)}` as const) : 'gathering.join';
  const activity = isGuest
    ? today.phrasing.say(joining, { friend: today.phrasing.name(host) })
    : isHosting(today, gathering)
      ? today.phrasing.say('gathering.hold', { what: gathering.what })
      : doing.text;
  return { ...today.written(doing, place, role, { at: 1 }), activity, gathering: id, ...(goal && { goal }) };
}

/** Whoever dines out neither dines again at home nor cooks for it. */
function dropOwnMeal({ timetable, view, day }: Today, at: number): void {
  for (const { block, ...span } of timetable.stretches(day)) {
    const isOfIt = block && !block.gathering && (feeds(view, block) || block.topic === 'cook');
    if (isOfIt && block.role !== 'work' && mealAt(span.from) === mealAt(at)) timetable.clear(span);
  }
}

function makeRoom(today: Today, invitation: Invitation): void {
  const { timetable, day, view } = today;
  const { gathering } = invitation;
  const hosts = isHosting(today, gathering);
  const own = ownLines(today, invitation);
  if (isRoutine(gathering) && own.length > 0) {
    for (const { block, ...span } of own)
      today.lay(span, { ...block, place: gathering.place, gathering: gathering.id }, HOLD.gathering);
    return;
  }
  const ends = hosts ? gathering.to : Math.min(gathering.to, day.to + stayingUp(view));
  if (
    ends + TICK_MINUTES > day.to &&
    gathering.from < day.to + (hosts ? 6 * HOUR : stayingUp(view)) &&
    !isRoutine(gathering)
  ) {
    for (const { block, ...span } of timetable.stretches(day)) if (block?.role === 'bedtime') timetable.clear(span);
    const bedtime = Math.max(day.to, ends + TICK_MINUTES);
    for (const { block, ...span } of timetable.stretches({ from: day.to, to: bedtime }))
      if (block?.role === 'sleep') timetable.clear(span);
    day.to = bedtime;
  }
  const block = attendance(today, invitation);
  if (block.role === 'meal' && !isRoutine(gathering)) dropOwnMeal(today, gathering.from);
  const over = hosts ? HOLD.sleep : isRoutine(gathering) ? HOLD.empty : HOLD.fixed;
  today.lay({ from: gathering.from, to: ends }, block, HOLD.gathering, over);
  layBedtime(today, day);
  // What is left of a line that it has cut into is too little to be that line. A meal finds another time.
  for (const { block: cut, ...span } of timetable.stretches({ from: gathering.from - 2 * HOUR, to: ends + 2 * HOUR })) {
    const touches = span.to === gathering.from || span.from === ends;
    const isStub = cut && cut !== block && span.to - span.from < 30 && (cut.role === 'free' || feeds(view, cut));
    if (touches && isStub && !isRoutine(gathering) && !cut.gathering) timetable.clear(span);
  }
  if (!hosts) return;
  const { prepare, clear } = HOSTING;
  const slots = { what: gathering.what };
  const before = { from: gathering.from - prepare.minutes, to: gathering.from };
  today.lay(
    before,
    today.block(prepare, gathering.place, 'fixed', slots),
    HOLD.gathering,
    today.around.isAtWork(gathering.place) ? HOLD.work : HOLD.fixed,
  );
  today.lay(
    { from: ends, to: ends + clear.minutes },
    today.block(clear, gathering.place, 'fixed', slots),
    HOLD.fixed,
    HOLD.pastime,
  );
}

/** Answers today's invitations, and makes room for those that they will go to. */
export function attend(today: Today): Rsvp[] {
  const { replies, attended } = answerInvitations(today);
  today.declined = today.knows.invitations
    .filter((each) => each.gathering.date === today.view.date && !attended.includes(each))
    .flatMap(({ gathering, status }) => (gathering.origin === 'host' && status !== 'called-off' ? gathering : []));
  for (const invitation of sortBy([...attended], [({ gathering }) => -Number(isRoutine(gathering))]))
    makeRoom(today, invitation);
  const planned = new Set(today.timetable.entries().map(({ gathering }) => gathering));
  return replies.map((reply) =>
    reply.going && !planned.has(reply.gathering) ? { ...reply, going: false, reason: 'commitment' } : reply,
  );
}

/** A host asks the friends who have not heard, goes where people are, and sees to what is needed. */
export function workAsHost(today: Today): void {
  const { view, knows, day } = today;
  for (const { gathering, status, sharedWith } of knows.invitations) {
    const daysLeft = daysBetween(view.date, gathering.date);
    if (status !== 'going' || !isHosting(today, gathering) || daysLeft > DAYS_OF_ASKING || daysLeft < 0) continue;
    const bounds = {
      from: today.ahead.from,
      to: Math.min(today.ahead.to, daysLeft === 0 ? gathering.from - HOUR : MIDNIGHT),
    };
    const isWidelyKnown = !gathering.open && gathering.origin === 'host';
    const unasked = isWidelyKnown ? [] : friendsOf(view).filter((name) => !sharedWith.includes(name));
    // Those whom they see every day will hear of it anyway, unless time is running out.
    const willHear = (name: string): boolean =>
      daysLeft > 1 ? seesDaily(view, name) : today.around.household.includes(name);
    for (const friend of unasked.filter((name) => !willHear(name)).slice(0, MOST_ASKED))
      callOn(today, CALLS.invite, friend, HOLD.spare, { bounds });
    const slots = { what: gathering.what };
    const isOneOff = !today.life.occasions.some(
      ({ date, from, place }) => !date && from === gathering.from && place === gathering.place,
    );
    if (!isOneOff) continue;
    if (gathering.open && daysLeft > 0) today.fitIn(HOSTING.spread, Math.min(17 * HOUR, day.to - 3 * HOUR), HOLD.spare);
    if (daysLeft === 1)
      today.fitIn(view.persona.age < 18 ? HOSTING.lists : HOSTING.shop, 16 * HOUR, HOLD.spare, slots) ??
        today.fitIn(HOSTING.lists, 20 * HOUR, HOLD.spare, slots);
  }
}
