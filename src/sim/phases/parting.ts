import { hashOf } from '../../base/hash.ts';
import { activeAspects } from '../aspects/aspect.ts';
import { type Draft, memoryIds } from '../draft.ts';
import type { Cause } from '../frame.ts';
import type { Answers, Seen, View } from '../mind.ts';
import { isMetByTalk, nextLevel } from '../needs.ts';
import { answerInvitation, dropProposals } from '../society/acts.ts';
import { enter } from '../society/gatherings.ts';
import { claimOf, learn } from '../society/news.ts';
import { plainReport } from '../society/notices.ts';
import { settleTies } from '../society/outcomes.ts';
import { makePromise } from '../society/promises.ts';
import { type About, type Person, publicTurn, type Turn } from '../town.ts';
import { roomOf } from '../view.ts';
import type { Company } from './circles.ts';
import { changePlan } from './reconsider.ts';

const MAX_NEWS = 2;
/** Acts that say nothing of what a talk was about. */
const UNREMARKABLE = ['greet', 'chat', 'answer', 'leave'];

export interface Judged {
  person: Person;
  view: View;
  /** Whom they spoke with most. */
  partner: Seen;
  /** Those that they heard. */
  turns: Turn[];
  verdict: Answers['judge'] | null;
}

export interface Conversation {
  /** What its lines did as they were spoken. */
  branch: Draft;
  company: Company;
  turns: Turn[];
  /** Empty when nobody would begin. */
  judged: Judged[];
  /** Those who had a turn with no usable answer. */
  faltered: ReadonlySet<Person>;
}

/** A talk is over, and each takes from it what they judged. */
export function part(draft: Draft, { branch, company, turns, judged, faltered }: Conversation): void {
  draft.merge(branch);
  for (const person of faltered) draft.fellBack(person, 'speak');
  const people = judged.map(({ person }) => person);
  const [first, second, ...rest] = people;
  if (!first || !second) {
    const [opener, other] = company.members;
    for (const { name } of company.arranged ? company.members : [opener])
      draft.record({ kind: 'declined', person: name, other: (name === opener.name ? other : opener).name });
    return;
  }
  draft.talks.push({
    room: roomOf(draft.state, first),
    people: [first.name, second.name, ...rest.map(({ name }) => name)],
    turns: turns.map(publicTurn),
    enjoyed: judged.map(({ verdict }) => verdict?.enjoyed ?? null),
    ...(company.gathering && { gathering: company.gathering.id }),
  });
  for (const each of judged) takeAway(draft, each, people);
  settleTies(draft, {
    people,
    turns,
    regard(person, other) {
      const { verdict, partner } = judged.find((each) => each.person === person) ?? {};
      if (!verdict) return undefined;
      // A dull talk in a group is held only against the one whom it was mostly with.
      const otherwise = verdict.enjoyed ? 'warmer' : other === partner?.name ? 'cooler' : 'same';
      return (draft.rules.society && verdict.toward?.[other]) || otherwise;
    },
  });
  for (const { person, partner, verdict } of judged) {
    const others = people.filter((other) => other !== person);
    // A judgement that could change the plan has been System 1's chance.
    if (verdict?.patch !== undefined) draft.record({ kind: 'reconsidered', person: person.name, memories: [] });
    if (verdict?.patch) changePlan(draft, person, verdict.patch, draft.slot + 1);
    for (const rsvp of verdict?.replies ?? []) answerInvitation(draft, person, rsvp, others);
    const other = others.find(({ name }) => name === partner.name);
    // Both may report a promise, and the second finds it made.
    if (other) makePromise(draft, [person, other], verdict?.promise ?? null);
  }
  for (const [person, id] of branch.accepted ?? []) enter(draft, person, id, draft.slot + 1);
  dropProposals(draft, [...company.members, ...company.bystanders]);
}

function takeAway(draft: Draft, { person, partner, view, turns, verdict }: Judged, people: readonly Person[]): void {
  const source = partner.name;
  const cause: Cause = { kind: 'talk', detail: source };
  const others = people.map(({ name }) => name).filter((name) => name !== person.name && name !== source);
  const words = turns.flatMap((turn) => turn.words ?? []);
  draft.record({
    kind: 'talked',
    person: person.name,
    other: source,
    memories: memoryIds(view),
    ...(others.length > 0 && { others }),
    ...(words.length > 0 && { words }),
  });
  meetSocialNeed(draft, person, cause);
  const acts = turns.flatMap(({ speaker, act }) =>
    act && !UNREMARKABLE.includes(act.kind) ? { ...act, speaker } : [],
  );
  const about: About = { people: [source, ...others], ...(acts.length > 0 && { acts }), ...verdict?.about };
  const transcript = (): string => turns.map(({ speaker, text }) => `${speaker}: ${text}`).join(' ');
  if (!verdict) {
    draft.fellBack(person, 'judge');
    draft.remember(person, { kind: 'talk', text: transcript(), importance: 4, source, about });
    return;
  }
  const { enjoyed, emotion, importance } = verdict;
  draft.feel(person, emotion, cause);
  draft.remember(person, {
    kind: 'talk',
    text: verdict.remember.trim() || transcript(),
    importance,
    source,
    emotion,
    about,
  });
  for (const report of (verdict.reports ?? verdict.news.map(plainReport)).slice(0, MAX_NEWS)) {
    // Only its words tell one such piece of news from another.
    const isKnown = person.news.some(({ claim }) => claim.text === report.text);
    if (!isKnown && report.text.trim())
      learn(draft, person, claimOf(draft, hashOf(report.text), report), source, [source]);
  }
  for (const { aspect, field } of activeAspects(draft.options.aspects, view.persona)) {
    const roll = draft.roll(person, `${aspect.name} after talk`);
    draft.applyEffect(person, aspect, aspect.afterTalk?.(field, { emotion: person.emotion, partner, enjoyed, roll }));
  }
}

/** As if this tick's activity had met it, so the need still moves by no more than 1. */
function meetSocialNeed(draft: Draft, person: Person, cause: Cause): void {
  const tick = { settings: draft.state.settings, stem: draft.stem(person, 'need'), met: true, asleep: false };
  for (const need of draft.persona(person).needs.filter(isMetByTalk)) {
    const before = draft.levelBefore(person, need.name) ?? need.start;
    draft.setNeed(person, need.name, nextLevel(need, before, tick), cause);
  }
}
