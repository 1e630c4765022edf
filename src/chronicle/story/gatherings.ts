// Who came, and who did not.

import { clamp } from 'es-toolkit';
import { capitalised, listText } from '../../base/wording.ts';
import type { Reason } from '../../reading/acts.ts';
import { tickAt } from '../../sim/clock.ts';
import { isPublic } from '../../sim/society/gatherings.ts';
import { gatheringName, guestsWho, type Roll, rollsIn, whatText } from '../gatherings.ts';
import { groupsOf, pairKey } from '../groups.ts';
import { changesOf, lastTickOf } from '../period.ts';
import { sentence } from '../words.ts';
import { areFriends } from './affections.ts';
import { byDoubling, type Day, isRegular, type Line, type Passage, quote } from './passage.ts';

const EXCUSES: Partial<Record<Reason, string>> = {
  work: 'had to work',
  commitment: 'had something else on',
  mood: 'did not feel up to it',
  sleep: 'needed the sleep',
  distant: 'did not feel close enough to come',
  dislike: 'wanted no part of it',
  closed: 'could not get there',
};
const MOST_NAMED = 5;
const MOST_EXCUSES = 3;

function whoCame(day: Day, roll: Roll): string {
  const came = guestsWho(roll, 'came');
  if (came.length <= MOST_NAMED) return `${day.names(came, MOST_NAMED)} came`;
  const knew = [...roll.members.keys()].filter((name) => name !== roll.gathering.host).length;
  return `${came.length === knew ? 'all' : `${came.length} of the`} ${knew} who had heard of it came`;
}

function absences(day: Day, roll: Roll): string {
  const missed = guestsWho(roll, 'missed');
  const reasons = groupsOf(guestsWho(roll, 'declined'), (name) => roll.members.get(name)?.reason)
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_EXCUSES);
  const excuses = reasons.map((people) => {
    const reason = roll.members.get(people[0])?.reason;
    return `${day.names(people)} ${(reason && EXCUSES[reason]) ?? 'said no'}`;
  });
  const rest = guestsWho(roll, 'declined', 'invited').filter((name) => !reasons.flat().includes(name));
  return [
    missed.length > 0 && `${day.names(missed)} had said yes, and never came.`,
    ...excuses.map(sentence),
    rest.length > 0 && `${day.names(rest)} had heard of it, and stayed away.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function occasion(day: Day, roll: Roll): Passage[] {
  const { gathering, members } = roll;
  const { host, place, date } = gathering;
  const [from, to] = [tickAt(day.startDate, date, gathering.from), tickAt(day.startDate, date, gathering.to - 1)];
  const last = lastTickOf(day);
  const came = guestsWho(roll, 'came');
  const isOff = came.length === 0 && [...members.values()].some(({ status }) => status === 'called-off');
  if (from > last || isOff) return [];
  const name = gatheringName(gathering, day.named);
  const isHosted = host !== null && members.get(host)?.status === 'came';
  const line = (tick: number, text: string): Line => ({
    tick: clamp(tick, day.firstTick, last),
    text,
    person: (isHosted ? host : came[0]) ?? undefined,
    place,
  });
  const people = [...members.keys()];
  if (to > last) {
    const there = came.length > 0 ? `So far ${whoCame(day, roll)}.` : 'No guest has come yet.';
    const lines = [line(from, `${capitalised(name)} has begun. ${there}`)];
    return [{ kind: 'gathering', weight: 50 + byDoubling(came.length, 6), title: name, people, lines }];
  }
  const nobody = members.size > 1 || !host ? 'nobody came' : 'nobody had been asked';
  const guests = came.length > 0 ? whoCame(day, roll) : nobody;
  const told = isHosted
    ? `${day.named(host)} held ${whatText(gathering)}, ${came.length > 0 ? 'and' : 'but'} ${guests}`
    : host
      ? `${name} had to do without its host, and ${guests}`
      : `it was the day of ${name}, and ${guests}`;
  const absent = absences(day, roll);
  const lines = [line(from, sentence(told)), ...(absent ? [line(to, absent)] : [])];
  const isFlop = came.length === 0;
  const turnout = isRegular(day, gathering) ? 30 + byDoubling(came.length, 4) : 50 + byDoubling(came.length, 9);
  const weight = isFlop ? (members.size > 1 && host ? 62 : 35) : turnout;
  return [{ kind: 'gathering', weight, title: isFlop ? `Nobody comes to ${name}` : name, people, lines }];
}

function calledOff(day: Day): Passage[] {
  const changes = changesOf(day.frames, 'replied').filter(({ now }) => now.status === 'called-off');
  return groupsOf(changes, ({ gathering }) => gathering).flatMap(
    ([{ tick, person, gathering: id, now }]): Passage[] => {
      const roll = rollsIn(day.after).get(id);
      if (!roll || !isPublic(roll.gathering)) return [];
      const name = gatheringName(roll.gathering, day.named);
      const text = sentence(`${name} was called off${now.reason === 'closed' ? ', since nobody could get to it' : ''}`);
      const people = [...roll.members.keys()];
      return [
        { kind: 'gathering', weight: 56, title: `${name} is off`, people, lines: [day.line(tick, person, text)] },
      ];
    },
  );
}

/** Two or more who met as they had promised. */
function promisesKept(day: Day): Passage[] {
  const kept = changesOf(day.frames, 'promise-ended').filter(({ outcome }) => outcome === 'kept');
  const keyOf = ({ person, appointment: { step, due, with: other } }: (typeof kept)[number]): string =>
    step.gathering ?? `${due} ${pairKey({ person, other })}`;
  const befriended = changesOf(day.frames, 'tie').filter(({ how }) => how === 'befriended');
  return groupsOf(kept, keyOf).flatMap((all): Passage | Passage[] => {
    const [{ tick, person, appointment }] = all;
    const people = [...new Set(all.flatMap((each) => [each.person, each.appointment.with]))];
    // The friendship that came of it is the better story, and says where it began.
    if (befriended.some((change) => change.tick === tick && people.includes(change.person) && areFriends(day, change)))
      return [];
    const gathering = rollsIn(day.after).get(appointment.step.gathering ?? '')?.gathering;
    const what = gathering ? whatText(gathering) : quote(appointment.step.activity);
    const who = listText(people.map(day.named), MOST_NAMED);
    const lines = [
      day.line(
        tick,
        person,
        what.startsWith('“')
          ? `${who} met as they had promised: ${what}.`
          : `${who} met for ${what}, as they had promised.`,
      ),
    ];
    return { kind: 'gathering', weight: 20 + 2 * people.length, title: `${who} keep a promise`, people, lines };
  });
}

export function gatherings(day: Day): Passage[] {
  const today = [...rollsIn(day.after).values()].filter(
    ({ gathering }) => gathering.date === day.today && isPublic(gathering),
  );
  return [...today.flatMap((roll) => occasion(day, roll)), ...calledOff(day), ...promisesKept(day)];
}
