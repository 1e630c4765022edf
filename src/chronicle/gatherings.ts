import { sortBy } from 'es-toolkit';
import { perObject } from '../base/memo.ts';
import type { Reason } from '../reading/acts.ts';
import type { PersonId } from '../scenario/types.ts';
import { clockText } from '../sim/clock.ts';
import { gatheringsIn, isPublic } from '../sim/society/gatherings.ts';
import type { Gathering, Invitation, TownState } from '../sim/types.ts';
import type { Period } from './period.ts';
import { dayText, type Namer } from './words.ts';

export type Status = Invitation['status'];

/** A gathering, with what each who knows of it has made of it. */
export interface Roll {
  gathering: Gathering;
  members: Map<PersonId, Invitation>;
}

/** By id. A town at the end of a day still holds every gathering that was spoken of during it. */
export const rollsIn = perObject(
  (town: TownState): Map<string, Roll> => new Map(gatheringsIn(town).map((roll) => [roll.gathering.id, roll])),
);

/** Its host is no guest. */
export const guestsWho = ({ gathering, members }: Roll, ...statuses: Status[]): PersonId[] =>
  [...members].flatMap(([name, { status }]) => (statuses.includes(status) && name !== gathering.host ? name : []));

const DETERMINER = /^(?:an?|the|his|her|their|my|our) /i;

/** It only names the thing, in English, and is not told as a deed. */
const isName = ({ what, doing }: Gathering): boolean => what !== doing.text && doing.language === 'en';

/** Fit to follow "held" or "for". What would not read so is quoted: a deed, another language, a host's bare "book club". */
export function whatText(gathering: Gathering): string {
  const { what, origin } = gathering;
  if (origin === 'celebration') return 'a celebration';
  return isName(gathering) && (origin !== 'host' || DETERMINER.test(what)) ? what : `“${what}”`;
}

/** "Ann’s shanty night", "the street fair", "dinner". */
export function gatheringName(gathering: Gathering, named: Namer): string {
  const { what, host, origin } = gathering;
  if (host && origin === 'celebration') return `${named(host)}’s celebration`;
  // "Bo's birthday" is someone's already.
  const isTheirs = host && origin === 'host' && isName(gathering) && (DETERMINER.test(what) || !/['’]s /.test(what));
  return isTheirs ? `${named(host)}’s ${what.replace(DETERMINER, '')}` : whatText(gathering);
}

/** "tomorrow at 18:00". */
export const whenText = ({ date, from }: Pick<Gathering, 'date' | 'from'>, today: string): string =>
  `${dayText(date, today)} at ${clockText(from)}`;

export const STATUS_WORDS: Record<Status, string> = {
  invited: 'Undecided',
  going: 'Going',
  declined: 'Declined',
  came: 'Came',
  missed: 'Missed it',
  'called-off': 'Called off',
};

/** Each follows "is going" or "declined". */
export const REASON_WORDS: Record<Reason, string> = {
  closeness: 'for the company',
  interest: 'out of interest',
  habit: 'as usual',
  work: 'because of work',
  commitment: 'for something else at that time',
  mood: 'not being in the mood',
  sleep: 'for the sake of sleep',
  distant: 'not feeling close enough',
  dislike: 'out of dislike',
  closed: 'as the place is closed',
};

/** The reason that stands behind someone's answer. A yes that was not kept, and a host's own yes, have none to give. */
export function reasonText({ gathering, status, reason }: Invitation, person: PersonId): string | undefined {
  const isOwn = gathering.host === person && isPublic(gathering) && status !== 'declined';
  const isStale = status === 'missed' || (status === 'called-off' ? reason !== 'closed' : isOwn);
  return reason && !isStale ? REASON_WORDS[reason] : undefined;
}

/** Those that anyone heard of, answered or went to in a period, each as it last stood, in order of time. */
export function rollsOf({ before, frames }: Period): Roll[] {
  const rolls = new Map<string, Roll>();
  const rollOf = (id: string, gathering = rollsIn(before).get(id)?.gathering): Roll | undefined => {
    if (gathering && !rolls.has(id)) rolls.set(id, { gathering, members: new Map(rollsIn(before).get(id)?.members) });
    return rolls.get(id);
  };
  for (const change of frames.flatMap(({ changes }) => changes)) {
    if (change.kind === 'invited') {
      const { gathering } = change.invitation;
      rollOf(gathering.id, gathering)?.members.set(change.person, change.invitation);
    } else if (change.kind === 'replied') {
      const members = rollOf(change.gathering)?.members;
      const invitation = members?.get(change.person);
      if (invitation) members?.set(change.person, { ...invitation, ...change.now });
    }
  }
  return sortBy([...rolls.values()], [({ gathering }) => gathering.date, ({ gathering }) => gathering.from]);
}
