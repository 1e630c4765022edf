// Why someone came or did not, how a goal stands, how they know something, and what a tie has become.
import { counted, listText } from '../../base/wording.ts';
import { gatheringName, REASON_WORDS, type Status, whenText } from '../../chronicle/gatherings.ts';
import { effortText, outcomeText, wantsText, workText } from '../../chronicle/goals.ts';
import { groupsOf } from '../../chronicle/groups.ts';
import { hindsightAt } from '../../chronicle/hindsight.ts';
import type { ChangeOf } from '../../chronicle/period.ts';
import { talkOf } from '../../chronicle/talks.ts';
import { GRUDGE_WORDS, tieText } from '../../chronicle/ties.ts';
import { dayText, placeText, sentence, venueText } from '../../chronicle/words.ts';
import type { History } from '../../runs/history.ts';
import { dateOf, dayOf, tickAt } from '../../sim/clock.ts';
import { findPerson } from '../../sim/roster.ts';
import { invitationTo, isPublic, isRoutine } from '../../sim/society/gatherings.ts';
import { oddsOf } from '../../sim/society/goals.ts';
import { heldBy } from '../../sim/society/news.ts';
import { tieOf } from '../../sim/society/ties.ts';
import type { Frame, Gathering, Held, Invitation, Person } from '../../sim/types.ts';
import { activityReasons } from './activity.ts';
import { decisionAt, type Explanation, lookBack, ownChanges, type Reason } from './reasons.ts';

const ALL = Number.POSITIVE_INFINITY;
const NO_LONGER: Explanation = { title: 'Why?', summary: 'It is no longer on their mind.', reasons: [] };

const todayAt = (history: History, tick: number): string =>
  dateOf(history.latest.settings.startDate, Math.max(0, tick));

/** A cause that came of the talk that they had at that tick, if they had one. */
function inTalk(frame: Frame, person: string, text: string): Reason {
  return { tick: frame.tick, text, talk: talkOf(frame, person), decisions: decisionAt(frame, person, 'talked') };
}

export function tieReason(frame: Frame, change: ChangeOf<'tie'>): Reason {
  const text = sentence(tieText(change, change.person, change.other));
  const reason = inTalk(frame, change.person, text);
  return reason.talk?.people.includes(change.other) ? reason : { tick: frame.tick, text, decisions: [] };
}

export function tieSummary(person: Person, other: string): string {
  const { relationship, grudge, crush } = tieOf(person, other) ?? {};
  const over = grudge && GRUDGE_WORDS[grudge.over];
  return [
    relationship && `To ${person.name}, ${other} is: ${relationship}.`,
    crush && `${person.name} has a crush on them.`,
    grudge?.feud
      ? `There is a feud over ${over}, so closeness cannot rise until an apology is accepted.`
      : grudge && `${person.name} is sore over ${over}, and another hurt would begin a feud.`,
    'Closeness rises after a talk that they enjoy, falls after one that they do not, and follows promises.',
  ]
    .filter(Boolean)
    .join(' ');
}

function heardOfText({ by, gathering }: Invitation, person: string): string {
  const { host, origin } = gathering;
  if (by) return by === host ? `${by} asked them.` : `${by} told them of it.`;
  if (host === person) return isRoutine(gathering) ? 'It is part of their usual day.' : 'It is their own idea.';
  return origin === 'event' ? 'They heard it announced.' : 'They are among its first guests.';
}

/** Where they were when it began, and why. */
function insteadReasons(history: History, now: number, name: string, { date, from }: Gathering): Reason[] {
  const tick = tickAt(history.latest.settings.startDate, date, from);
  const { renamed } = hindsightAt(history, now);
  const then = history.stateAt(tick).people.find((each) => renamed(each.name, tick) === name);
  if (!then) return [];
  const text = `When it began they were in ${placeText(then.step.place)}: “${then.step.activity}”.`;
  return [{ tick, text, decisions: [] }, ...activityReasons(history, tick, then).slice(0, 1)];
}

function answerReason(frame: Frame, { person, gathering, now: { status, reason } }: ChangeOf<'replied'>): Reason[] {
  const { tick } = frame;
  const why = reason ? `, ${REASON_WORDS[reason]}` : '';
  if (status === 'called-off') return [{ tick, text: `It was called off${why}.`, decisions: [] }];
  if (status === 'missed') return [{ tick, text: 'It ended without them.', decisions: [] }];
  if (status !== 'going' && status !== 'declined') return [];
  const text = `They decided ${status === 'going' ? 'to go' : 'not to go'}${why}.`;
  if (talkOf(frame, person)?.turns.some(({ act }) => act?.gathering === gathering))
    return [inTalk(frame, person, text)];
  const [decision] = (['plan', 'reconsidered', 'talked'] as const).flatMap((kind) => decisionAt(frame, person, kind));
  return [{ tick, text, decisions: decision ? [decision] : [] }];
}

/** One goes to an occasion, and for a drink. */
const QUESTIONS: Record<Status, (name: string, what: string, to: 'to' | 'for') => string> = {
  invited: (name, what) => `How does ${name} know of ${what}?`,
  going: (name, what, to) => `Why is ${name} going ${to} ${what}?`,
  declined: (name, what) => `Why did ${name} say no to ${what}?`,
  came: (name, what, to) => `Why did ${name} come ${to} ${what}?`,
  missed: (name, what, to) => `Why did ${name} not come ${to} ${what}?`,
  'called-off': (name, what) => `Why is ${what} off for ${name}?`,
};

export function explainInvitation(history: History, tick: number, person: Person, id: string): Explanation {
  const { name } = person;
  const invitation = invitationTo(person, id);
  if (!invitation) return NO_LONGER;
  const { gathering, status, met } = invitation;
  let arrival: Reason[] = [];
  const reasonsAt = (frame: Frame): Reason[] =>
    ownChanges(frame, name).flatMap((change) => {
      if (change.kind === 'invited' && change.invitation.gathering.id === id) {
        const text = heardOfText(invitation, name);
        return invitation.by ? inTalk(frame, name, text) : { tick: frame.tick, text, decisions: [] };
      }
      if (change.kind !== 'replied' || change.gathering !== id) return [];
      const found = met.length > 0 ? `, and have met ${listText(met)}` : '';
      if (change.now.status === 'came') arrival = [{ tick: frame.tick, text: `They came${found}.`, decisions: [] }];
      return answerReason(frame, change);
    });
  const reasons = lookBack(history, tick, ALL, reasonsAt, Math.max(0, invitation.tick));
  const venue = venueText(history.stateAt(tick).scenario.places, gathering.place);
  const instead = status === 'missed' ? insteadReasons(history, tick, name, gathering) : [];
  return {
    title: QUESTIONS[status](name, gatheringName(gathering, String), isPublic(gathering) ? 'to' : 'for'),
    summary: sentence(`${whenText(gathering, todayAt(history, tick))}, at ${venue}`),
    reasons: [...arrival, ...reasons, ...instead].sort((a, b) => b.tick - a.tick),
  };
}

export function explainGoal(history: History, tick: number, person: Person, id: string): Explanation {
  const { name } = person;
  const goal = person.goals.find((each) => each.id === id);
  if (!goal) return NO_LONGER;
  const work: { tick: number; activity: string | undefined }[] = [];
  const reasonsAt = (frame: Frame): Reason[] =>
    ownChanges(frame, name).flatMap((change) => {
      if (change.kind === 'worked' && change.goal === id)
        work.push({ tick: frame.tick, activity: frame.people.find((each) => each.name === name)?.step.activity });
      if (change.kind !== 'goal' || change.goal.id !== id) return [];
      const [outcome, helper] = [outcomeText(change.goal), change.goal.helpers.at(-1)];
      if (!outcome && helper) return inTalk(frame, name, `${helper} offered to help.`);
      const began = goal.attempt > 1 ? `They took it up again, for try ${goal.attempt}.` : 'They took it up.';
      return { tick: frame.tick, text: outcome ? `${outcome}.` : began, decisions: [] };
    });
  const reasons = lookBack(history, tick, ALL, reasonsAt, Math.max(0, goal.since));
  const worked = groupsOf(work, (each) => dayOf(each.tick)).map((day): Reason => {
    const first = day.at(-1) ?? day[0];
    return {
      tick: first.tick,
      text: sentence(`${workText(day.length)} of work, from “${first.activity}”`),
      change: 1,
      decisions: [],
    };
  });
  const effort = effortText(goal, String);
  const odds = `${effort ? `With ${effort}` : 'With no work and no help'}, the chance ${goal.outcome ? 'was' : 'is'} ${Math.round(oddsOf(goal) * 100)}%.`;
  const due = goal.outcome ? '' : `The answer comes ${dayText(goal.due, todayAt(history, tick))}. `;
  return {
    title: goal.outcome ? `How did ${name}’s goal end?` : `How does ${name}’s goal stand?`,
    summary: `${sentence(`${name} ${goal.outcome ? 'wanted' : 'wants'} ${wantsText(goal)}`)} ${due}${odds}`,
    reasons: [...reasons, ...worked].sort((a, b) => b.tick - a.tick),
  };
}

function sourceText({ claim }: Held, person: string): string {
  if (claim.id.startsWith('user/')) return `You put it into ${person}’s head.`;
  if (/^(event|announcement)\//.test(claim.id))
    return `${person} ${claim.local ? 'saw it happen' : 'heard it announced'}.`;
  return claim.about.includes(person) ? `It is part of ${person}’s own life.` : `${person} knew it at first hand.`;
}

export function explainNews(history: History, tick: number, person: Person, id: string): Explanation {
  const own = heldBy(person, id);
  if (!own) return NO_LONGER;
  const { renamed, frameAt } = hindsightAt(history, tick);
  const reasons: Reason[] = [];
  let [name, held]: [string, Held | undefined] = [person.name, own];
  // Each teller held it when they told it, so the walk only goes back in time, or round one talk.
  for (const seen = new Set<string>(); held && !seen.has(name); ) {
    seen.add(name);
    const { teller, tick: when }: Held = held;
    const frame = frameAt(when);
    if (!teller || !frame) {
      reasons.push({ tick: when, text: teller ? `${teller} told ${name}.` : sourceText(held, name), decisions: [] });
      break;
    }
    reasons.push(inTalk(frame, teller, `${teller} told ${name}.`));
    const town = history.stateAt(when);
    const source = findPerson(town, town.people.find((each) => renamed(each.name, when) === teller)?.name ?? '');
    [name, held] = [teller, source && renamed(heldBy(source, id), when)];
  }
  const knowers = history.stateAt(tick).people.filter((each) => heldBy(each, id)).length;
  return {
    title: `How does ${person.name} know this?`,
    summary: `“${own.claim.text}” ${own.claim.secret ? 'It is a secret. ' : ''}${counted(knowers, 'person knows', 'people know')} it.`,
    reasons,
  };
}
