import { sumBy } from 'es-toolkit';
import { causeText } from '../../chronicle/causes.ts';
import type { Subject } from '../../chronicle/feed/entry.ts';
import { gatheringName, rollsIn } from '../../chronicle/gatherings.ts';
import { groupsOf } from '../../chronicle/groups.ts';
import { hindsightAt } from '../../chronicle/hindsight.ts';
import { closenessMoved, talkOf } from '../../chronicle/talks.ts';
import type { History } from '../../runs/history.ts';
import type { Frame, PersonChange } from '../../sim/types.ts';
import { listText, momentText, placeText, timeText } from '../ui/format.ts';
import { activityReasons, patchReason, purposeText } from './activity.ts';
import { decisionAt, type Explanation, lookBack, MOST_REASONS, ownChanges, type Reason } from './reasons.ts';
import { explainGoal, explainInvitation, explainNews, tieReason, tieSummary } from './society.ts';

function reasonFor(frame: Frame, change: Extract<PersonChange, { cause: unknown }>): Reason {
  const { person, from, to, cause } = change;
  const size = typeof from === 'number' && typeof to === 'number' ? to - from : undefined;
  const moved =
    size === undefined ? `Went from ${from} to ${to}` : `${size < 0 ? 'Fell' : 'Rose'} from ${from} to ${to}`;
  const talk = cause.kind === 'talk' ? talkOf(frame, person) : undefined;
  const enjoyed = talk?.enjoyed[talk.people.indexOf(person)] ?? null;
  const verdict = enjoyed === null ? '' : `, which ${person} ${enjoyed ? 'enjoyed' : 'did not enjoy'}`;
  const decided = talk ? 'talked' : cause.kind === 'thought' || cause.kind === 'event' ? 'reconsidered' : null;
  const decisions = decided ? decisionAt(frame, person, decided) : [];
  return { tick: frame.tick, text: `${moved} ${causeText(cause)}${verdict}.`, change: size, talk, decisions };
}

function needReasons(history: History, tick: number, frame: Frame, person: string, need: string): Reason[] {
  const now = frame.people.find(({ name }) => name === person);
  const { people } = history.frameAt(frame.tick - 1) ?? history.stateAt(-1);
  const { renamed } = hindsightAt(history, tick);
  const before = people.find(({ name }) => renamed(name, frame.tick - 1) === person);
  const jumps = ownChanges(frame, person).flatMap((change) =>
    change.kind === 'need' && change.need === need && change.to !== change.from ? [reasonFor(frame, change)] : [],
  );
  const [from, to] = [before?.needs[need], now?.needs[need]];
  if (!now || from === undefined || to === undefined) return jumps;
  const change = to - from - sumBy(jumps, (jump) => jump.change ?? 0);
  if (change === 0) return jumps;
  const text =
    change > 0
      ? `Rose by ${change}, because “${now.step.activity}” meets it.`
      : `Fell by ${-change}, because “${now.step.activity}” does not meet it.`;
  return [...jumps, { tick: frame.tick, text, change, decisions: [] }];
}

/** The causes of what `subject` is at `tick`, read from the journal alone. */
export function explain(history: History, tick: number, subject: Subject): Explanation {
  const state = history.stateAt(tick);
  const name = subject.person;
  const person = state.people.find((other) => other.name === name);
  const frame = history.frameAt(tick);
  if (!person) return { title: 'Why?', summary: `${name} is not in the town at ${momentText(tick)}.`, reasons: [] };

  switch (subject.kind) {
    case 'activity': {
      const { activity, place, meets } = person.step;
      const met = meets.length > 0 ? `It meets ${meets.join(' and ')}.` : 'It meets no need.';
      return {
        title: `Why is ${name} doing this?`,
        summary: `At ${timeText(tick)}: “${activity}”, in ${placeText(place)}. ${met} ${purposeText(person)}`.trim(),
        reasons: tick < 0 ? [] : activityReasons(history, tick, person),
      };
    }
    case 'emotion':
      return {
        title:
          (subject.emotion ?? person.emotion) === person.emotion
            ? `Why is ${name} ${person.emotion}?`
            : `Why was ${name} ${subject.emotion} for a moment?`,
        summary: 'Activities, talks, news and neglected needs stir an emotion, and it fades with time.',
        reasons: lookBack(history, tick, MOST_REASONS, (at) =>
          ownChanges(at, name).flatMap((change) =>
            change.kind === 'emotion' && change.to !== change.from ? [reasonFor(at, change)] : [],
          ),
        ),
      };
    case 'need': {
      const persona = state.scenario.people.find((other) => other.name === name);
      const spec = persona?.needs.find((need) => need.name === subject.need);
      const chance = Math.round((spec?.decline[state.settings.rules] ?? 0) * 100);
      return {
        title: `Why is ${name}’s ${subject.need} at ${person.needs[subject.need]}?`,
        summary: person.pinned.needs.includes(subject.need)
          ? 'You pinned it, so nothing moves it.'
          : `It is met by ${spec?.action}. In any other tick it has a ${chance}% chance of falling by 1.`,
        reasons: lookBack(history, tick, MOST_REASONS, (at) => needReasons(history, tick, at, name, subject.need)),
      };
    }
    case 'closeness':
      return {
        title: `Why is ${name}’s closeness to ${subject.other} at ${person.ties[subject.other]?.closeness ?? 0}?`,
        summary: tieSummary(person, subject.other),
        reasons: lookBack(history, tick, MOST_REASONS, (at) =>
          ownChanges(at, name).flatMap((change) => {
            if (!('other' in change) || change.other !== subject.other) return [];
            if (change.kind === 'tie') return tieReason(at, change);
            return change.kind === 'closeness' && change.to !== change.from ? reasonFor(at, change) : [];
          }),
        ),
      };
    case 'invitation':
      return explainInvitation(history, tick, person, subject.id);
    case 'goal':
      return explainGoal(history, tick, person, subject.id);
    case 'news':
      return explainNews(history, tick, person, subject.id);
    case 'patch': {
      const patches = ownChanges(frame, name).flatMap((change) => (change.kind === 'patch' ? [change.patch] : []));
      return {
        title: `Why did ${name} change plans?`,
        summary: 'A low need, a strong emotion or something new makes a person think again about the next steps.',
        reasons: patches.map((patch) => patchReason(history, tick, name, patch)),
      };
    }
    case 'talk': {
      const talk = talkOf(frame, name);
      if (!frame || !talk) return { title: 'Why?', summary: `${name} had no talk in this tick.`, reasons: [] };
      const outcomes = groupsOf(closenessMoved(frame, talk), (move) => move.person).map((moves) => {
        const each = moves.map(({ other, from, to }) => `to ${other} went from ${from} to ${to}`);
        return `${moves[0].person}’s closeness ${listText(each, Infinity)}.`;
      });
      const gathering = rollsIn(state).get(talk.gathering ?? '')?.gathering;
      const intent = talk.turns[0]?.intent;
      const text = [`${talk.people[0]} began${intent ? ` (${intent.replace(/\.$/, '')})` : ''}.`, ...outcomes];
      const decisions = talk.people.flatMap((speaker) => decisionAt(frame, speaker, 'talked'));
      return {
        title: `Why did ${listText(talk.people, Infinity)} talk?`,
        summary: `They ${gathering ? `had come for ${gatheringName(gathering, String)},` : 'were awake'} in ${placeText(talk.room)}.`,
        reasons: [{ tick, text: text.join(' '), talk, decisions }],
      };
    }
  }
}
