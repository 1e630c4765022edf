// Confessions, new friends and new faces.

import { findPerson } from '../../sim/roster.ts';
import { isPublic } from '../../sim/society/gatherings.ts';
import { tieOf } from '../../sim/society/ties.ts';
import { gatheringName, rollsIn } from '../gatherings.ts';
import { groupsOf, pairKey } from '../groups.ts';
import { changesOf } from '../period.ts';
import { talkOf, talksOf } from '../talks.ts';
import { sentence } from '../words.ts';
import { type Day, type Passage, quote } from './passage.ts';

export function confessions(day: Day): Passage[] {
  const ties = changesOf(day.frames, 'tie').filter(({ how }) => how === 'couple' || how === 'rebuffed');
  const spoken = talksOf(day.frames, null).flatMap(({ tick, turns }) =>
    turns.flatMap(({ act, speaker, to, text }) =>
      act?.kind === 'confess' && to ? { tick, person: speaker, other: to, text } : [],
    ),
  );
  return groupsOf(spoken, (each) => `${each.tick} ${pairKey(each)}`).flatMap(([confession]): Passage[] => {
    const { tick, person, other, text } = confession;
    const how = ties.find((change) => change.tick === tick && pairKey(change) === pairKey(confession))?.how;
    const speaker = findPerson(day.after, person);
    // Between partners it is a kindness, and no turn in anyone's life.
    if (!how && speaker && tieOf(speaker, other)?.bond === 'partner') return [];
    const [suitor, beloved] = [day.named(person), day.named(other)];
    const [answer, title, weight] =
      how === 'couple'
        ? [`${beloved} felt the same, and they are a couple.`, `${suitor} and ${beloved} are a couple`, 95]
        : how === 'rebuffed'
          ? [`${beloved} did not feel the same.`, `${beloved} turns ${suitor} down`, 85]
          : ['Nothing was settled.', `${suitor} speaks up`, 65];
    const told = `${sentence(`${suitor} confessed to ${beloved}: ${quote(text)}`)} ${answer}`;
    return [{ kind: 'love', weight, title, people: [person, other], lines: [day.line(tick, person, told)] }];
  });
}

export function areFriends({ after }: Day, { person, other }: { person: string; other: string }): boolean {
  const likes = (one: string, another: string): boolean => {
    const holder = findPerson(after, one);
    return holder !== undefined && tieOf(holder, another)?.bond === 'friend';
  };
  return likes(person, other) && likes(other, person);
}

/** " over dinner", " at Ann’s picnic". */
function occasionText(day: Day, tick: number, person: string): string {
  const gathering = rollsIn(day.after).get(talkOf(day.frameAt(tick), person)?.gathering ?? '')?.gathering;
  return gathering ? ` ${isPublic(gathering) ? 'at' : 'over'} ${gatheringName(gathering, day.named)}` : '';
}

export function friendships(day: Day): Passage[] {
  const changes = changesOf(day.frames, 'tie').filter(({ how }) => how === 'befriended' || how === 'drifted');
  return groupsOf(changes, (change) => `${change.how} ${pairKey(change)}`).map((both) => {
    const { tick, person, other, how } = both.at(-1) ?? both[0];
    const [one, another, pair] = [day.named(person), day.named(other), day.names([person, other])];
    const where = occasionText(day, tick, person);
    // A one-sided friendship is usually returned within days and told then, so it only fills a quiet day.
    const [text, title, weight] =
      how === 'drifted'
        ? both.length > 1
          ? [`${pair} have drifted apart`, `${pair} drift apart`, 44]
          : [`${one} no longer counts ${another} a friend`, `${pair} drift apart`, 32]
        : both.length > 1 || areFriends(day, { person, other })
          ? [`${pair} became friends${where}`, `${pair} become friends`, 34]
          : [`${one} came to think of ${another} as a friend${where}`, undefined, 17];
    return {
      kind: 'friendship',
      weight,
      title,
      people: [person, other],
      lines: [day.line(tick, person, sentence(text))],
    };
  });
}

/** Two who had no tie either way talk for the first time. */
export function firstMeetings(day: Day): Passage[] {
  const knows = (person: string, other: string): boolean => {
    const known = findPerson(day.before, person);
    return known !== undefined && tieOf(known, other) !== undefined;
  };
  const meetings = talksOf(day.frames, null)
    .map(({ tick, people: [person, other], enjoyed }) => ({ tick, person, other, enjoyed: enjoyed.slice(0, 2) }))
    .filter(({ person, other }) => !knows(person, other) && !knows(other, person));
  return groupsOf(meetings, pairKey).map(([{ tick, person, other, enjoyed }]) => {
    const pair = day.names([person, other]);
    const verdict = enjoyed.every(Boolean) ? ', and got on' : enjoyed.includes(false) ? ', and it did not go well' : '';
    const lines = [day.line(tick, person, `${pair} talked for the first time${verdict}.`)];
    return { kind: 'friendship', weight: 20, title: `${pair} meet`, people: [person, other], lines };
  });
}
