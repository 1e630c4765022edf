// The feed's entries for ties, goals, gatherings and news.

import { uniq, uniqBy } from 'es-toolkit';
import { listText } from '../../base/wording.ts';
import { isPublic, isRoutine } from '../../sim/society/gatherings.ts';
import type { Gathering, Talk } from '../../sim/types.ts';
import { gatheringName, REASON_WORDS, rollsIn, type Status, whenText } from '../gatherings.ts';
import { effortText, isDream, wantsText } from '../goals.ts';
import { groupsOf, pairKey } from '../groups.ts';
import { type ChangeOf, changesOf } from '../period.ts';
import { hearingsOf } from '../spread.ts';
import { tieText } from '../ties.ts';
import { sentence, venueText } from '../words.ts';
import type { Draft, Telling } from './entry.ts';

/** Two who make up, or pair off, are one entry. */
export function tieDrafts({ frame, named }: Telling): Draft[] {
  const keyOf = ({ how, person, other }: ChangeOf<'tie'>): string =>
    `${how} ${how === 'made-up' || how === 'couple' ? pairKey({ person, other }) : `${person}\n${other}`}`;
  return uniqBy(changesOf([frame], 'tie'), keyOf).map((change) => {
    const { person, other, how } = change;
    return {
      mark: how === 'got-over' ? undefined : 'turn',
      headline: tieText(change, named(person), named(other)),
      people: [person, other],
      why: { kind: 'closeness', person, other },
    };
  });
}

export function goalDrafts({ frame, named }: Telling): Draft[] {
  return changesOf([frame], 'goal').flatMap(({ person, goal }): Draft[] => {
    const helper = goal.helpers.at(-1);
    const told = {
      people: [person, ...goal.helpers],
      why: { kind: 'goal', person, id: goal.id },
    } satisfies Partial<Draft>;
    const wants = `${named(person)} ${goal.outcome && !isDream(goal) ? 'wanted' : 'wants'} ${wantsText(goal)}`;
    if (!goal.outcome) {
      return helper
        ? [{ ...told, headline: `${named(helper)} will help ${named(person)}`, detail: sentence(wants) }]
        : [];
    }
    const [won, lost] = isDream(goal) ? ['came a step nearer', 'had a setback'] : ['reached a goal', 'missed a goal'];
    const effort = effortText(goal, named);
    const detail = `${sentence(wants)} ${effort ? `It had ${effort}.` : 'No work went into it.'}`;
    return [{ ...told, mark: 'turn', headline: `${named(person)} ${goal.outcome === 'won' ? won : lost}`, detail }];
  });
}

type Answer = ChangeOf<'replied'> & { of: Gathering; status: Status };

/** The changes of status at this tick. Those who are already there are noted again as others arrive, which is none. */
function answersIn({ frame, previous, town }: Telling): Answer[] {
  const wasThere = (person: string, { id }: Gathering): boolean =>
    previous?.people.find(({ name }) => name === person)?.step.gathering === id;
  return changesOf([frame], 'replied').flatMap((change) => {
    const of = rollsIn(town).get(change.gathering)?.gathering;
    const { status } = change.now;
    return of && status && !(status === 'came' && wasThere(change.person, of)) ? { ...change, of, status } : [];
  });
}

const answerKey = ({ gathering, status, now }: Answer): string => `${gathering} ${status} ${now.reason}`;

const isSpoken = ({ person, gathering, status }: Answer, { people, turns }: Talk): boolean =>
  (status === 'going' || status === 'declined') &&
  people.includes(person) &&
  turns.some(({ act }) => act?.gathering === gathering);

const DEEDS: Partial<Record<Status, string>> = {
  going: 'will go to',
  declined: 'will not go to',
  came: 'came to',
  missed: 'never came to',
};

/** A promise has entries of its own, and of usual company only a no is worth telling. */
function isWorthTelling({ of, status, now }: Answer): boolean {
  if (status === 'called-off') return isPublic(of) || now.reason === 'closed';
  return isPublic(of) || (isRoutine(of) && status === 'declined');
}

export function gatheringDrafts(telling: Telling): Draft[] {
  const { frame, named, today, town } = telling;
  const answers = answersIn(telling).filter(
    (answer) => isWorthTelling(answer) && !frame.talks.some((talk) => isSpoken(answer, talk)),
  );
  const isHosting = ({ of, person, status }: Answer): boolean => of.host === person && status === 'going';
  return groupsOf(answers, (each) => `${answerKey(each)} ${isHosting(each)}`).map((same) => {
    const [{ of, status, now, person }] = same;
    const people = uniq(same.map((each) => each.person));
    const [who, what] = [listText(people.map(named), 3), gatheringName(of, named)];
    const venue = venueText(town.scenario.places, of.place);
    const whenAndWhere = sentence(`${whenText(of, today)}, ${venue}`);
    const told = { people, why: { kind: 'invitation', person, id: of.id } } satisfies Partial<Draft>;
    if (isHosting(same[0])) return { ...told, headline: `${who} will hold ${of.what}`, detail: whenAndWhere };
    const reason = now.reason ? `${sentence(REASON_WORDS[now.reason])} ` : '';
    if (status === 'called-off')
      return { ...told, mark: 'turn', headline: `${what} is off for ${who}`, detail: reason };
    const isDecision = status === 'going' || status === 'declined';
    const detail = isDecision ? reason + whenAndWhere : sentence(venue);
    return { ...told, mark: isDecision ? undefined : 'turn', headline: `${who} ${DEEDS[status]} ${what}`, detail };
  });
}

/** Someone who is kept from a place is told of once, and not at every step. */
export function turnedAwayDrafts({ frame, previous, named }: Telling): Draft[] {
  const keyOf = ({ person, detail }: ChangeOf<'diverted'>): string => `${person}\n${detail}`;
  const already = new Set(changesOf(previous ? [previous] : [], 'diverted').map(keyOf));
  const barred = changesOf([frame], 'diverted').filter(
    (change) => (change.why === 'closed' || change.why === 'kept-in') && !already.has(keyOf(change)),
  );
  return groupsOf(barred, ({ why, detail }) => `${why} ${detail}`).map((same) => {
    const [{ why, detail, person }] = same;
    const people = same.map((each) => each.person);
    const headline = `${listText(people.map(named), 3)} ${why === 'closed' ? 'found a place closed' : 'had to stay in'}`;
    return { headline, detail, people, why: { kind: 'activity', person } };
  });
}

/** For each talk: who learned what in it, who was asked to what, and what they answered. */
export function talkNotes(telling: Telling): (talk: Talk) => string[] {
  const { frame, named, today } = telling;
  const hearings = hearingsOf([frame]);
  const invitations = changesOf([frame], 'invited');
  const answers = answersIn(telling);
  const who = (people: readonly string[]): string => listText(uniq(people).map(named), 5);
  return (talk) => {
    const isOfIt = (hearer: string, teller: string | null): boolean =>
      teller !== null && talk.people.includes(hearer) && talk.people.includes(teller);
    const heard = hearings.filter(({ word, hearer, teller }) => !word.gathering && isOfIt(hearer, teller));
    const asked = invitations.filter(({ person, invitation }) => isOfIt(person, invitation.by));
    const said = answers.filter((answer) => isSpoken(answer, talk) && answer.person !== answer.of.host);
    return [
      ...groupsOf(heard, ({ word }) => word.id).map((same) => {
        const { text, claim } = same[0].word;
        return `${who(same.map(({ hearer }) => hearer))} ${claim?.secret ? 'learned a secret' : 'heard'}: “${text}”`;
      }),
      ...groupsOf(asked, ({ invitation }) => invitation.gathering.id).map((same) => {
        const { gathering } = same[0].invitation;
        const people = who(same.map(({ person }) => person));
        return `${people} ${same.length > 1 ? 'were' : 'was'} asked to ${gatheringName(gathering, named)}, ${whenText(gathering, today)}.`;
      }),
      ...groupsOf(said, answerKey).map((same) => {
        const [{ status, now }] = same;
        const reason = now.reason ? `, ${REASON_WORDS[now.reason]}` : '';
        return `${who(same.map(({ person }) => person))} said ${status === 'going' ? 'yes' : 'no'}${reason}.`;
      }),
    ];
  };
}
