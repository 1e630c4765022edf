import { clamp, range } from 'es-toolkit';
import { chance } from '../../base/chance.ts';
import type { Wish } from '../../reading/meanings.ts';
import { leafOf } from '../../scenario/places.ts';
import type { PersonId } from '../../scenario/types.ts';
import { addDays, daysBetween, HOUR, MIDNIGHT, TICKS_PER_DAY, tickAt, weekdayOf } from '../clock.ts';
import type { Draft } from '../draft.ts';
import { knownPlaces } from '../known-places.ts';
import { entryAt, isAsPlanned } from '../plans.ts';
import { findPerson } from '../roster.ts';
import type { Person } from '../town.ts';
import { invite, isAttending, isHostOf, isRoutine, overlap, reply, type Span } from './gatherings.ts';
import { originate } from './news.ts';
import { isFriend } from './ties.ts';
import type { Gathering, Goal } from './types.ts';

/** A goal with no date gets its answer within this many days, and a life's dream its next turn. */
const UNDATED_DAYS = { least: 3, most: 9 };
/** Three quarters of an hour a day does a goal justice, for a week at most. */
const TICKS_A_DAY = 3;
const MOST_DAYS = 7;
/** The chance of success with nothing done, and what full effort and each of two helpers add to it. */
const ODDS = { bare: 0.25, effort: 0.4, helper: 0.1 };
const TRIES_AGAIN = 0.5;
/** A great day that goes well is more often celebrated than a thing that is simply done. */
const CELEBRATES = { dated: 0.8, undated: 0.3 };
const DAYS_TO_CELEBRATE = 3;
const MOST_OPEN = 4;
const DAYS_KEPT = 5;
const OLD_ENOUGH_TO_HOST = 16;

export const isOpenGoal = ({ outcome }: Goal): boolean => outcome === undefined;
export const progressOf = ({ effort, needed }: Goal): number => Math.min(1, effort / needed);
export const oddsOf = (goal: Goal): number =>
  ODDS.bare + ODDS.effort * progressOf(goal) + ODDS.helper * Math.min(2, goal.helpers.length);

/** Someone begins to want something, and knows it as news that they may share. */
export function adoptGoal(draft: Draft, person: Person, id: string, wish: Wish & { next?: Wish }, attempt = 1): void {
  if (person.goals.some((goal) => goal.id === id) || (wish.by && wish.by < draft.date)) return;
  const { seed, startDate } = draft.state.settings;
  const { least, most } = UNDATED_DAYS;
  const due = wish.by ?? addDays(draft.date, least + Math.floor(chance(seed, id, 'due') * (most - least + 1)));
  const needed = TICKS_A_DAY * clamp(daysBetween(draft.date, due), 1, MOST_DAYS);
  const goal = { ...wish, id, since: draft.tick, due, effort: 0, needed, helpers: [], attempt };
  draft.record({ kind: 'goal', person: person.name, goal });
  originate(draft, person, {
    ...newsOf(person, goal),
    key: id,
    kind: 'goal',
    text: `${person.name} wants ${wish.wants}.`,
    mood: wish.kind === 'worry' ? 'afraid' : 'neutral',
    lapses: tickAt(startDate, due, MIDNIGHT) + TICKS_PER_DAY,
    ...(wish.by && { date: wish.by }),
  });
}

export const hasRoomForGoal = ({ goals }: Person): boolean => goals.filter(isOpenGoal).length < MOST_OPEN;

const newsOf = ({ name }: Person, { id, wants, language, topic, secret }: Goal) => ({
  goal: id,
  wants,
  language,
  about: [name],
  ...(topic && { topic }),
  ...(secret && { secret }),
});

export function addHelper(draft: Draft, person: Person, id: string | undefined, helper: PersonId): void {
  const goal = person.goals.find((each) => each.id === id && isOpenGoal(each));
  if (!goal || goal.helpers.includes(helper)) return;
  draft.record({ kind: 'goal', person: person.name, goal: { ...goal, helpers: [...goal.helpers, helper] } });
}

/** Work on a goal counts, and on its day the world answers. A mind only ever decides the attempt. */
export function pursueGoals(draft: Draft): void {
  const { minute, date, slot, state } = draft;
  for (const person of state.people) {
    for (const goal of person.goals) {
      if (!isOpenGoal(goal)) continue;
      const { step } = person;
      const isAtIt =
        step.goal === goal.id || (entryAt(person.plan, minute)?.goal === goal.id && isAsPlanned(person, slot));
      if (isAtIt) draft.record({ kind: 'worked', person: person.name, goal: goal.id, effort: goal.effort + 1 });
      if (date < goal.due) continue;
      const hour = 11 + Math.floor(chance(state.settings.seed, goal.id, 'hour') * 7);
      if ((minute >= hour * HOUR && !step.asleep) || slot === TICKS_PER_DAY - 1)
        end(draft, person, { ...goal, effort: goal.effort + Number(isAtIt) });
    }
  }
}

const TOLD = {
  'goal-won': (name: string, wants: string) => `${name} wanted ${wants}, and it has worked out.`,
  'goal-lost': (name: string, wants: string) => `${name} wanted ${wants}, and it has not worked out.`,
  'goal-step': (name: string, wants: string) => `${name} wants ${wants}, and has come a step nearer.`,
  'goal-setback': (name: string, wants: string) => `${name} wants ${wants}, and has had a setback.`,
};

const TOLD_OF_WORRY = {
  won: (name: string, wants: string) => `${name} wanted ${wants}, and can now breathe easier.`,
  lost: (name: string, wants: string) => `${name} wanted ${wants}, and is more worried than ever.`,
};

function end(draft: Draft, person: Person, goal: Goal): void {
  const { seed } = draft.state.settings;
  const isWon = chance(seed, goal.id, 'outcome') < oddsOf(goal);
  const isDream = goal.kind === 'dream' && !goal.by;
  const kind = isDream ? (isWon ? 'goal-step' : 'goal-setback') : isWon ? 'goal-won' : 'goal-lost';
  const mood = isWon ? 'happy' : 'sad';
  const outcome = isWon ? 'won' : 'lost';
  const text = (goal.kind === 'worry' ? TOLD_OF_WORRY[outcome] : TOLD[kind])(person.name, goal.wants);
  draft.record({ kind: 'goal', person: person.name, goal: { ...goal, outcome, endedAt: draft.tick } });
  const claim = originate(draft, person, { ...newsOf(person, goal), key: `${goal.id}/end`, kind, text, mood });
  const about = { goal: goal.id, claim: claim.id, people: goal.helpers };
  draft.remember(person, { kind: 'event', text, importance: isDream ? 7 : 9, emotion: mood, about });
  draft.feel(person, mood, { kind: 'event', detail: text });

  const { id, since, due, effort, needed, helpers, attempt, by, next, ...wish } = goal;
  const goesOn =
    isDream || (!isWon && attempt === 1 && goal.kind !== 'worry' && chance(seed, id, 'again') < TRIES_AGAIN);
  if (goesOn)
    adoptGoal(
      draft,
      person,
      `${id.replace(/#\d+$/, '')}#${attempt + 1}`,
      { ...wish, ...(next && { next }) },
      attempt + 1,
    );
  else if (isWon && next) adoptGoal(draft, person, `${id}/next`, next);
  const isFeted = chance(seed, id, 'celebrates') < (by ? CELEBRATES.dated : CELEBRATES.undated);
  if (kind === 'goal-won' && isFeted && !goal.secret && goal.kind !== 'worry') celebrate(draft, person, goal);
}

/** They have nothing else on, and neither they nor a friend whom they would ask is holding something then. */
function isFreeEvening(draft: Draft, person: Person, evening: Span): boolean {
  const friends = Object.entries(person.ties).flatMap(([name, tie]) =>
    isFriend(tie) || tie.bond === 'family' ? (findPerson(draft.state, name) ?? []) : [],
  );
  const isHosting = (each: Person): boolean =>
    each.invitations.some(({ gathering }) => isHostOf(each.name, gathering) && overlap(gathering, evening)) ||
    (draft.persona(each).life?.occasions ?? []).some(
      ({ origin, days, from, to }) =>
        origin === 'host' && days.includes(weekdayOf(evening.date)) && overlap({ ...evening, from, to }, evening),
    );
  const isSpokenFor = person.invitations.some(
    (held) => (isAttending(held) || !isRoutine(held.gathering)) && overlap(held.gathering, evening),
  );
  return !isSpokenFor && ![person, ...friends].some(isHosting);
}

/** On the next free evening, at home, for whomever they ask. */
function celebrate(draft: Draft, person: Person, goal: Goal): void {
  const { scenario } = draft.state;
  const persona = draft.persona(person);
  const home = knownPlaces(scenario, persona).find(
    ({ building, kind }) => building === persona.home && kind === 'living',
  );
  const place = home ?? leafOf(scenario.places, persona.home);
  const meets = persona.needs
    .filter(({ sense }) => sense?.byTalk || sense?.gives.includes('fun'))
    .map(({ name }) => name);
  const { work, sleep } = persona.life ?? {};
  const [from, to] = [19.5 * HOUR, 21 * HOUR];
  const isTaken = (work && work.from < to && work.to > from) || (sleep && sleep.from > 12 * HOUR && sleep.from < to);
  const date = range(1, DAYS_TO_CELEBRATE + 1)
    .map((days) => addDays(draft.date, days))
    .find((day) => isFreeEvening(draft, person, { date: day, from, to }));
  if (!date || isTaken || place.kind === 'bedroom' || persona.age < OLD_ENOUGH_TO_HOST) return;
  const gathering: Gathering = {
    id: `${goal.id}/celebration`,
    origin: 'celebration',
    host: person.name,
    what: 'a celebration',
    doing: { text: 'celebrate the good news', language: 'en', topic: 'party', meets, shows: 'happy', emoji: '🎉' },
    place: place.id,
    date,
    from,
    to,
    open: false,
  };
  invite(draft, person, gathering, null);
  reply(draft, person, { gathering: gathering.id, going: true }, draft.slot + 1);
}

/** Goals that ended some days ago are no longer on anyone's mind. */
export function dropOldGoals(draft: Draft, person: Person): void {
  const goals = person.goals.filter(({ endedAt = draft.tick }) => draft.tick - endedAt < DAYS_KEPT * TICKS_PER_DAY);
  if (goals.length < person.goals.length) draft.record({ kind: 'set', person: person.name, fields: { goals } });
}
