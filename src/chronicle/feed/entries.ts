import { uniq } from 'es-toolkit';
import { capitalised, listText } from '../../base/wording.ts';
import type { History } from '../../runs/history.ts';
import type { PersonId } from '../../scenario/types.ts';
import { dateOf, dayOf, slotOf, TICKS_PER_DAY } from '../../sim/clock.ts';
import { isPublic } from '../../sim/society/gatherings.ts';
import type { Change } from '../../sim/types.ts';
import { causeText, laterText } from '../causes.ts';
import { describeCommand } from '../describe-command.ts';
import { gatheringName, rollsIn } from '../gatherings.ts';
import { groupsOf } from '../groups.ts';
import { hindsightAt } from '../hindsight.ts';
import { changesOf } from '../period.ts';
import { playersText } from '../players.ts';
import { understoodOf, understoodText } from '../understood.ts';
import { momentText, namerOf, placeText, sentence } from '../words.ts';
import type { Draft, Entry, Setting, Subject, Telling } from './entry.ts';
import { gatheringDrafts, goalDrafts, talkNotes, tieDrafts, turnedAwayDrafts } from './society.ts';

const PROMISE_ENDINGS = { kept: 'kept a promise to', broke: 'broke a promise to', 'stood-up': 'was stood up by' };

function draftOf(change: Change, { named }: Telling): Draft | null {
  if (!('person' in change)) return null;
  const { person } = change;
  const people = [person];
  switch (change.kind) {
    case 'patch': {
      const { by, steps, reason } = change.patch;
      if (by !== 'system1') return null;
      const deed = `${steps[0]?.activity ?? ''}${laterText(change.patch)}`;
      const detail = reason.includes(deed) ? capitalised(reason) : `${capitalised(deed)}. ${capitalised(reason)}`;
      return {
        mark: 'change',
        headline: `${named(person)} changed plans`,
        detail,
        people,
        why: { kind: 'patch', person },
      };
    }
    case 'promised': {
      const { with: other, step, due } = change.appointment;
      const detail = `${capitalised(step.activity)}. ${momentText(due)}, ${placeText(step.place)}.`;
      return { headline: `${named(person)} promised to meet ${named(other)}`, detail, people };
    }
    case 'promise-ended':
      return {
        headline: `${named(person)} ${PROMISE_ENDINGS[change.outcome]} ${named(change.appointment.with)}`,
        people,
      };
    case 'fallback': {
      const detail = `The model gave no usable answer to “${change.question}”.`;
      return { headline: `${named(person)} fell back on the rules`, detail, people };
    }
    default:
      return null;
  }
}

/** All whom one event moved alike are one entry, or a party would fill the feed. */
function emotionDrafts({ frame, named }: Telling): Draft[] {
  const felt = changesOf([frame], 'emotion')
    .filter(({ from, to, cause }) => to !== 'neutral' && to !== from && cause.kind !== 'user')
    // A later change in the same tick may have ended it before any card could show it.
    .map((each) => ({ ...each, lasted: frame.people.find(({ name }) => name === each.person)?.emotion === each.to }));
  const keyOf = (each: (typeof felt)[number]): unknown =>
    each.cause.kind === 'event' && each.lasted ? `${each.to} ${each.cause.detail}` : each;
  return groupsOf(felt, keyOf).map((same) => {
    const [{ person, to, cause, lasted }] = same;
    const people = uniq(same.map((each) => each.person));
    const headline = `${listText(people.map(named), 3)} ${lasted ? `became ${to}` : `was ${to} for a moment`}`;
    return { headline, detail: sentence(causeText(cause)), people, why: { kind: 'emotion', person, emotion: to } };
  });
}

/** What came from outside the town: its event, another mind, the user. */
function givenDrafts({ frame: { tick }, town, commands, minds, named, today }: Telling): Draft[] {
  const event = slotOf(tick) === 0 && town.scenario.events[today];
  const mind = minds.findLast((record) => record.tick === tick)?.mind;
  const drafts: Draft[] = event ? [{ headline: 'Today’s event', detail: event, people: [] }] : [];
  if (mind)
    drafts.push({
      mark: 'user',
      headline: 'Who plays whom',
      detail: sentence(`from now on, ${playersText(mind, named)}`),
      people: [],
    });
  for (const { command } of commands.filter((record) => record.tick === tick)) {
    // A player's lines are in their talk.
    if (command.kind === 'say') continue;
    const people = 'person' in command ? [command.person] : [];
    const understood = understoodOf(command, today);
    // Commands of the first release were never read.
    const notes = understood && town.people[0]?.lifeStamp !== null ? [understoodText(understood)] : [];
    drafts.push({ mark: 'user', headline: 'You stepped in', detail: describeCommand(command), notes, people });
  }
  return drafts;
}

function talkDrafts(telling: Telling): Draft[] {
  const { frame, town, named } = telling;
  if (frame.talks.length === 0) return [];
  const notesOf = talkNotes(telling);
  return frame.talks.map((talk) => {
    const gathering = rollsIn(town).get(talk.gathering ?? '')?.gathering;
    const at = gathering && isPublic(gathering) ? ` at ${gatheringName(gathering, named)}` : '';
    const headline = `${listText(talk.people.map(named), Infinity)} talked${at}`;
    const why: Subject = { kind: 'talk', person: talk.people[0] };
    return { mark: 'talk', headline, talk, notes: notesOf(talk), people: talk.people, why };
  });
}

/** In the order in which they happened. */
export function entriesOf(setting: Setting): Entry[] {
  const { frame, town } = setting;
  const telling = { ...setting, named: namerOf(frame.people), today: dateOf(town.settings.startDate, frame.tick) };
  const drafts = [
    ...givenDrafts(telling),
    ...turnedAwayDrafts(telling),
    ...goalDrafts(telling),
    ...gatheringDrafts(telling),
    ...frame.changes.flatMap((change) => draftOf(change, telling) ?? []),
    ...talkDrafts(telling),
    ...emotionDrafts(telling),
    ...tieDrafts(telling),
  ];
  return drafts.map((draft, index) => ({
    ...draft,
    headline: capitalised(draft.headline),
    tick: frame.tick,
    key: `${frame.tick} ${index}`,
  }));
}

const known = new WeakMap<History, Map<number, Entry[]>>();
/** Enough for the feed to be scrolled back through a day or two. */
const MOST_KNOWN = 2 * TICKS_PER_DAY;

export function entriesAt(history: History, tick: number): Entry[] {
  const frame = history.frameAt(tick);
  if (!frame) return [];
  const byTick = known.get(history) ?? new Map<number, Entry[]>();
  known.set(history, byTick);
  if (!byTick.has(tick)) {
    if (byTick.size >= MOST_KNOWN) byTick.clear();
    const { commands, header, firstTick } = history;
    // A run that starts with several minds says so, as one does that changes to them.
    const minds = [
      ...(header.mind.cast ? [{ type: 'mind' as const, tick: firstTick, mind: header.mind }] : []),
      ...history.minds,
    ];
    // A day's end is a checkpoint, so no frames need folding.
    const town = history.stateAt((dayOf(tick) + 1) * TICKS_PER_DAY - 1);
    byTick.set(tick, entriesOf({ frame, previous: history.frameAt(tick - 1), town, commands, minds }));
  }
  return byTick.get(tick) ?? [];
}

/** The latest `count` entries up to a tick, newest first. */
export function latestEntries(history: History, now: number, person: PersonId | null, count: number): Entry[] {
  const entries: Entry[] = [];
  const { renamed } = hindsightAt(history, now);
  for (let tick = now; tick >= 0 && entries.length < count; tick--) {
    const isWanted = ({ people }: Entry): boolean =>
      !person || people.length === 0 || renamed(people, tick).includes(person);
    entries.push(...entriesAt(history, tick).filter(isWanted).reverse());
  }
  return entries.slice(0, count);
}
