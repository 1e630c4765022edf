// Finds the true answer to a question in what one person has lived and knows. It uses no words, and no chance.

import { union } from 'es-toolkit';
import type { Asked } from '../../../../reading/utterance/asked.ts';
import type { PersonId } from '../../../../scenario/types.ts';
import { dayOf, daysBetween, MIDNIGHT, minuteOf, TICKS_PER_DAY } from '../../../../sim/clock.ts';
import { knowledgeOf, VISITOR, type View } from '../../../../sim/mind.ts';
import { isWithin, tenseOf } from '../../../../sim/society/conditions.ts';
import { isRoutine } from '../../../../sim/society/gatherings.ts';
import { tieOf } from '../../../../sim/society/ties.ts';
import type { Held, Memory } from '../../../../sim/types.ts';
import { LOW_NEED } from '../../../../sim/words.ts';
import { lifeOf } from '../../life.ts';
import { surroundingsOf } from '../../surroundings.ts';
import { canBeTold, causeOfMood, isOvertaken } from '../claims.ts';
import { pressingNeed } from '../needs.ts';
import type { Finding } from './finding.ts';
import { findInDay, hoursOfDeed } from './of-day.ts';

const MOST_NAMED = 5;

/** The talks that they remember, of the day and hours in question. */
function talksIn(view: View, asked: Asked): Memory[] {
  const { date = view.date, from = 0, to = MIDNIGHT } = asked;
  const day = dayOf(view.tick) + daysBetween(view.date, date);
  const hours = hoursOfDeed(view, asked) ?? [
    { from: to - from <= 1 ? from - 15 : from, to: to - from <= 1 ? to + 15 : to },
  ];
  const isThen = (tick: number): boolean =>
    dayOf(tick) === day && hours.some((each) => minuteOf(tick) >= each.from && minuteOf(tick) < each.to);
  return knowledgeOf(view).memories.filter(
    ({ kind, tick, source }) => kind === 'talk' && source !== VISITOR && isThen(tick),
  );
}

const peopleIn = ({ about, source }: Memory): PersonId[] => about?.people ?? (source ? [source] : []);

function talks(view: View, asked: Asked): Finding {
  const { person, asks, isStrange, tense, date = view.date } = asked;
  if (isStrange) return { kind: 'strange' };
  if (tense === 'future') {
    const invitations = knowledgeOf(view).invitations.filter(
      ({ gathering, status, expects }) =>
        status === 'going' &&
        tenseOf(gathering, view) === 'ahead' &&
        (asked.date ?? gathering.date) === gathering.date &&
        (!person || gathering.host === person || expects.includes(person)),
    );
    return invitations.length > 0
      ? { kind: 'gatherings', invitations: invitations.slice(0, 2) }
      : { kind: 'unplanned' };
  }
  const isWith = (talk: Memory): boolean => !person || peopleIn(talk).includes(person);
  const found = talksIn(view, asked).filter(isWith);
  // A night takes the weaker memories, so only of today can they be sure that there was no talk.
  const isSure = date === view.date;
  const earlier =
    asks === 'said' && !asked.date && asked.from === undefined
      ? knowledgeOf(view).memories.filter(
          (memory) => memory.kind === 'talk' && memory.source !== VISITOR && isWith(memory),
        )
      : [];
  const last = found.at(-1) ?? earlier.at(-1);
  if (!last)
    return person && view.present.some(({ name }) => name === person)
      ? { kind: 'whereabouts', person, isHere: true }
      : { kind: 'no-talk', person, isSure };
  if (asks === 'met' && !person)
    return { kind: 'people', as: 'met', people: found.map(peopleIn).reduce((all, some) => union(all, some), []) };
  const { about, quote, quoteBy } = last.about?.cue ?? {};
  return {
    kind: 'talk',
    person: person ?? last.source ?? '',
    tick: last.tick,
    about: about === undefined ? undefined : String(about),
    ...(quote !== undefined && { quote: { by: String(quoteBy), text: String(quote) } }),
    isAsked: asks === 'said',
  };
}

function whereabouts(view: View, person: PersonId): Finding {
  if (view.present.some(({ name }) => name === person)) return { kind: 'whereabouts', person, isHere: true };
  const { talkedWith, today } = knowledgeOf(view);
  const tick = Object.hasOwn(talkedWith, person) ? talkedWith[person] : undefined;
  const isToday = tick !== undefined && dayOf(tick) === dayOf(view.tick);
  return {
    kind: 'whereabouts',
    person,
    isHere: false,
    ...(isToday && { tick, place: today[tick % TICKS_PER_DAY]?.place }),
  };
}

/** A neighbour hears one piece at a time, since a line passes on one, and first what is new to them. */
function news(view: View, { claim: id, person, places, isExact, asks }: Asked, neighbour?: PersonId): Finding {
  const { name } = view.persona;
  const known = knowledgeOf(view).news.filter(
    ({ claim }) => !claim.secret && canBeTold(view, claim) && !isOvertaken(view, claim),
  );
  const fits = ({ claim }: Held): boolean => {
    if (asks === 'weather') return claim.weather !== undefined || claim.kind.endsWith('weather');
    if (id) return claim.id === id;
    if (person) return claim.about.includes(person);
    if (places)
      return places
        .split('\n')
        .some((place) => claim.place && (isWithin(claim.place, place) || isWithin(place, claim.place)));
    return !isExact && !(claim.goal && claim.about[0] === name && claim.kind === 'goal');
  };
  const fitting = known.filter(fits);
  const untold = fitting.filter(({ teller, sharedWith }) => ![teller, ...sharedWith].includes(neighbour ?? ''));
  const isAboutSomething = Boolean(id ?? person ?? places) || asks === 'weather';
  const held = neighbour
    ? (untold.length === 0 && isAboutSomething ? fitting : untold).slice(-1)
    : fitting.slice(-2).reverse();
  return held.length === 0 && (isExact || id || asks === 'weather') ? { kind: 'unknown' } : { kind: 'news', held };
}

function gatherings(view: View, { gathering: id, person, date, isExact, tense }: Asked): Finding {
  const known = knowledgeOf(view).invitations.filter(({ gathering }) => !isRoutine(gathering));
  const fitting = known.filter(({ gathering }) =>
    id
      ? gathering.id === id
      : !isExact && (person ?? gathering.host) === gathering.host && (date ?? gathering.date) === gathering.date,
  );
  const ahead = fitting.filter(({ gathering }) => tenseOf(gathering, view) !== 'past');
  if (fitting.length === 0 && isExact) return { kind: 'unknown' };
  return {
    kind: 'gatherings',
    invitations: (id || (tense === 'past' && ahead.length === 0) ? fitting : ahead).slice(0, 2),
  };
}

function goals(view: View, { goal: id, asks }: Asked): Finding {
  const { society, goals: own } = knowledgeOf(view);
  const isWorry = asks === 'worry';
  const all = society ? own.filter((goal) => (id ? goal.id === id : !goal.outcome)) : lifeOf(view.persona).goals;
  const fitting = all.filter(({ kind }) => id || (kind === 'worry') === isWorry);
  const open = fitting.filter(({ secret }) => !secret);
  return open.length === 0 && fitting.length > 0
    ? { kind: 'private' }
    : { kind: 'goals', goals: open.slice(0, 2), isWorry };
}

function feeling(view: View, asked: Asked): Finding {
  const { emotion, needs, persona } = view;
  const named = persona.needs.find(({ name }) => name === asked.need);
  if (named) return { kind: 'feeling', emotion: 'neutral', need: named, isYes: (needs[named.name] ?? 0) <= LOW_NEED };
  const cause = causeOfMood(view);
  const isYes = asked.emotion && asked.emotion === emotion;
  return {
    kind: 'feeling',
    emotion,
    need: pressingNeed(view, true),
    cause: cause?.claim.secret ? undefined : cause,
    isYes,
  };
}

function why(view: View, asked: Asked): Finding {
  const { step } = view;
  const { invitations, goals: own } = knowledgeOf(view);
  const found = findInDay(view, { ...asked, asks: 'did', tense: 'now' });
  const isOfNow = asked.tense === 'now' && (found.kind === 'doings' || found.kind === 'places');
  const invitation = invitations.find(({ gathering }) => gathering.id === step.gathering);
  const goal = own.find(({ id, secret }) => id === step.goal && !secret);
  if (isOfNow && invitation) return { kind: 'gatherings', invitations: [invitation] };
  if (isOfNow && goal) return { kind: 'goals', goals: [goal], isWorry: goal.kind === 'worry' };
  return isOfNow && step.role === 'work' ? { kind: 'plain', of: 'work' } : { kind: 'unknown' };
}

function tiesWhere(view: View, test: (tie: NonNullable<ReturnType<typeof tieOf>>) => boolean): PersonId[] {
  const ties = Object.entries(view.ties).filter(([name, tie]) => name !== VISITOR && test(tie));
  return ties
    .sort(([, a], [, b]) => b.closeness - a.closeness)
    .slice(0, MOST_NAMED)
    .map(([name]) => name);
}

function ofSelf(view: View, asked: Asked): Finding {
  const life = lifeOf(view.persona);
  const facts = life.facts.filter(({ kind }, index) =>
    asked.asks === 'past' ? kind === 'past' : index === asked.fact,
  );
  const fact = facts.find(({ secret }) => !secret);
  if (!fact || !canBeTold(view, fact)) return { kind: facts.length > 0 && !fact ? 'private' : 'unknown' };
  return { kind: 'fact', fact };
}

export function findAnswer(view: View, asked: Asked, neighbour?: PersonId): Finding {
  const { asks, person } = asked;
  const life = lifeOf(view.persona);
  switch (asks) {
    case 'doing':
    case 'where':
    case 'did':
    case 'when':
    case 'ate':
    case 'rose':
    case 'retired':
      return findInDay(view, asked);
    case 'why':
      return why(view, asked);
    case 'met':
    case 'said':
      return talks(view, asked);
    case 'company':
      return { kind: 'people', as: 'company', people: view.present.map(({ name }) => name) };
    case 'tie':
      return person ? { kind: 'tie', person, tie: tieOf(view, person) } : { kind: 'strange' };
    case 'whereabouts':
      return person ? whereabouts(view, person) : { kind: 'strange' };
    case 'friends':
      return {
        kind: 'people',
        as: 'friends',
        people: tiesWhere(view, ({ closeness, grudge, bond }) => closeness >= 5 && !grudge?.feud && bond !== 'family'),
      };
    case 'family':
      return {
        kind: 'people',
        as: 'family',
        people: tiesWhere(view, ({ bond }) => bond === 'family' || bond === 'partner'),
      };
    case 'quarrels':
      return person
        ? { kind: 'tie', person, tie: tieOf(view, person) }
        : { kind: 'people', as: 'quarrels', people: tiesWhere(view, ({ grudge }) => grudge !== undefined) };
    case 'home':
      return { kind: 'people', as: 'household', people: surroundingsOf(view).household };
    case 'news':
    case 'weather':
      return news(view, asked, neighbour);
    case 'gathering':
      return gatherings(view, asked);
    case 'goal':
    case 'worry':
      return goals(view, asked);
    case 'secret':
      return { kind: 'private' };
    case 'feeling':
      return feeling(view, asked);
    case 'likes': {
      const isMeant = ({ topic }: (typeof life.likes)[number], index: number): boolean =>
        asked.like === undefined ? topic === asked.topic : index === asked.like;
      return {
        kind: 'likes',
        likes: asked.isExact ? life.likes.filter(isMeant) : life.likes,
        isExact: asked.isExact === true,
      };
    }
    case 'dislikes':
      return {
        kind: 'dislikes',
        dislikes: life.avoids.filter(({ people }, index) => people.length === 0 && (asked.dislike ?? index) === index),
      };
    case 'past':
    case 'fact':
      return ofSelf(view, asked);
    case 'asker': {
      const name = knowledgeOf(view).memories.findLast(({ about }) => about?.cue?.remarks === 'name')?.about?.cue?.name;
      return { kind: 'asker', name: name === undefined ? undefined : String(name) };
    }
    case 'unknown':
      return { kind: 'unknown' };
    default:
      return { kind: 'plain', of: asks };
  }
}
