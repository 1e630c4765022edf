// Turns a clause of an English sentence into statements: one, or one for each item of a list of likes.

import { relationCalled } from '../persona/bonds.ts';
import { isOfOtherDays } from '../prose/marks.ts';
import type { Label } from '../prose/passages.ts';
import type { Statement } from '../prose/statement.ts';
import type { Place } from '../terms.ts';
import type { Surroundings } from '../town/surroundings.ts';
import { type Clause, tellsOfOwning, tokensIn } from './clauses.ts';
import { itemsOf, titlesIn, unknownPlaceIn } from './phrases.ts';
import type { Referent } from './reference.ts';
import { type Parsed, reworded } from './reword.ts';
import { type Predicate, predicateOf } from './senses.ts';
import { isParticipleNote, standingOf } from './standing.ts';
import {
  isCommonPlace,
  isPunctuation,
  isSmallWord,
  isWhen,
  NEGATIONS,
  POSSESSIVES,
  PREPOSITIONS,
  SELF,
  shapeOf,
  type Token,
} from './tokens.ts';
import { knownVerb } from './verb-group.ts';

const RARELY =
  /\b(?:sometimes|occasionally|rarely|seldom|hardly|barely|now and (?:then|again)|once in a while|from time to time|the odd)\b/;
/** Words that only say how often, or for how long something has been so. */
const HOW_OFTEN =
  /,? ?\b(?:(?:way |far )?too (?:much|many)|without fail|rain or shine|as (?:usual|always|ever)|like clockwork|religiously|regularly|usually|always|often|sometimes|again|instead|any ?more|unpaid|(?:once|twice) a day|after(?:wards?)?$|as soon|too|as well|these days|now|just about|on the dot|badly|lol|haha|tbh|atm|actually|in (?:his|her|their) (?:spare|free) time|for (?:\S+ ){1,2}years|since \d+)\b/gi;

const AT_HOME =
  /\b(?:at|from|stay|be|go|come|head) home\b|\b(?:remotely|wfh|home-based)\b|\bremote(?: work| job|$)|\bat (?:my|his|her|our|your) place\b/;
/** These put someone at home even where their employer is named. */
const FROM_HOME = /\b(?:from home|remotely|wfh|home-based)\b/;
const AFTERWARDS = /\bafter(?:wards?| that)?$|^after(?:wards?| that)\b/;
const WORKS_AS = /^(?:work|serve|be|have|earn|make|moonlight|act|start|get|take|do|cover)$/;

const has = (tokens: readonly Token[], kind: string): boolean => tokens.some(({ word }) => word === kind);

/** A clause with its left-out parts put back, and its roundabout ways of speaking made plain. */
interface Plain {
  subject: Referent;
  /** Its subject's words, or those of the clause that it shares one with. */
  subjectTokens: readonly Token[];
  /** The verb in its base form. A note has "be". */
  head: string[];
  rest: readonly Token[];
  negated: boolean;
  /** The clause whose verb it leaves out: "works 9 to 5 on weekdays and 10 to 2 on Saturdays". */
  gapped?: Clause;
  /** "You will find her at the pub" says where she is. */
  isFound: boolean;
}

/** What the persona does, where another is the subject: "her mother makes her practise", "the mill employs her". */
function caused(
  { group, subject, rest: [whom, ...rest] }: Clause,
  { reference }: Parsed,
): Pick<Plain, 'head' | 'rest'> | undefined {
  const { who } = reference.of(whom) ?? {};
  if (!group || (who !== 'self' && who !== 'unsure') || /^(?:his|my|your|\w+self)$/.test(whom?.word ?? ''))
    return undefined;
  const [next, after] = rest[0]?.word === 'to' ? rest.slice(1) : rest;
  if (/^(?:employ|pay|hire)$/.test(group.verb) && has(subject, '@place'))
    return { head: ['work'], rest: [...subject.filter(({ word }) => word === '@place'), ...rest] };
  if (/^(?:make|have|let|get)$/.test(group.verb) && next && after && knownVerb(next.word)?.[1] === 'base')
    return { head: [next.word], rest: rest.slice(rest.indexOf(after)) };
  if (/^(?:take|drive|walk|bring|send|drop)$/.test(group.verb) && /^(?:to|at|off)$/.test(rest[0]?.word ?? ''))
    return { head: ['go'], rest };
  return /^(?:keep|have|want|need|expect)$/.test(group.verb) && /^(?:at|in|there)$/.test(rest[0]?.word ?? '')
    ? { head: ['be'], rest }
    : undefined;
}

/** A place, the persona and some hours, however they are joined: "the library is her kingdom from nine to six". */
function haunted(clause: Clause, { reference }: Parsed): Pick<Plain, 'head' | 'rest'> | undefined {
  const { subject, rest } = clause;
  const place = subject.find(({ word }) => word === '@place');
  const isTheirs = rest.some((token) => reference.of(token)?.who === 'self' || /^(?:hers|mine)$/.test(token.word));
  const hasHours = rest.some(({ mark }) => mark?.kind === 'time' && mark.time.from && mark.time.to);
  return place && isTheirs && hasHours ? { head: ['be'], rest: [place, ...rest.filter(isWhen)] } : undefined;
}

/** In "has a dog that she walks every day", it is the dog that she walks. */
function leftOutObject({ link, subject, parent, rest: [next] }: Clause): Token[] {
  const lacksObject = !next || isWhen(next) || PREPOSITIONS.has(next.word);
  if (link !== 'relative' || subject.length === 0 || !lacksObject || !tellsOfOwning(parent)) return [];
  const end = parent?.rest.findIndex((token) => PREPOSITIONS.has(token.word) || isPunctuation(token)) ?? -1;
  const thing = parent?.rest.slice(0, end < 0 ? undefined : end) ?? [];
  return thing.map((token) => (/^an?$/.test(token.word) ? { ...token, text: 'the', word: 'the' } : token));
}

/** What is left out straight after the verb. In "goes to the gym on Mondays and the pool on Fridays" it is "to". */
function leftOut(clause: Clause, gapped: Clause | undefined): Token[] {
  if (!gapped) return clause.joint.includes('where') ? [] : leftOutObject(clause);
  const [lead] = gapped.rest;
  return lead && PREPOSITIONS.has(lead.word) && clause.rest[0]?.word === 'the' ? [lead] : [];
}

const subjectOf = ({ subject, link, parent }: Clause): readonly Token[] =>
  subject.length > 0 || link === 'relative' || !parent ? subject : subjectOf(parent);

function plainOf(clause: Clause, parsed: Parsed): Plain {
  const { reference } = parsed;
  const { group, parent, joint, rest } = clause;
  const subject = reference.subjectOf(clause);
  const made =
    subject.who === 'other' || subject.who === 'thing'
      ? (caused(clause, parsed) ?? (subject.who === 'thing' ? haunted(clause, parsed) : undefined))
      : undefined;
  if (made)
    return { ...made, subject: { who: 'self' }, subjectTokens: [], negated: group?.negated ?? false, isFound: false };
  const verb = group?.verb;
  const [first] = rest;
  const finds =
    /^(?:find|catch|see|spot)$/.test(verb ?? '') &&
    (reference.of(first)?.who === 'self' ||
      (reference.of(first)?.who === 'unsure' && clause.subject[0]?.word === 'you')) &&
    !/self$/.test(first?.word ?? '') &&
    !(POSSESSIVES.has(first?.word ?? '') && relationCalled(rest[1]?.word ?? ''));
  const isFound =
    (finds && (subject.who !== 'self' || clause.subject.length === 0)) ||
    (verb === 'be' && /^(?:found|seen|spotted)$/.test(first?.word ?? '') && rest[1]?.word !== 'dead');
  const isDeniedNote = !group && NEGATIONS.has(first?.word ?? '');
  const isBare =
    rest.every((token) => token.mark ?? (isSmallWord(token) || isPunctuation(token))) &&
    !isCommonPlace(rest.find((token) => !isWhen(token))) &&
    !joint.includes('then') &&
    !/^(?:up|down(?= @time)|off|out|in @time)\b/.test(shapeOf(rest));
  const gapped = !group && isBare && clause.link === 'main' ? parent : undefined;
  const sharesDenial =
    clause.subject.length === 0 &&
    joint.some((word) => word === 'or' || word === 'nor') &&
    parent?.group?.negated === true;
  // Someone who never misses choir goes to it.
  const attends = verb === 'miss' && group?.negated === true;
  const own = isFound ? 'be' : attends ? 'attend' : (verb ?? gapped?.group?.verb ?? 'be');
  return {
    subject: isFound ? { who: 'self' } : subject,
    subjectTokens: subjectOf(clause),
    head: group && isParticipleNote(clause) ? ['be', group.finite.word] : [own],
    rest: isFound || isDeniedNote ? rest.slice(1) : [...leftOut(clause, gapped), ...rest],
    negated:
      (!attends && (group?.negated ?? isDeniedNote)) ||
      sharesDenial ||
      (/^(?:have|do)$/.test(own) && first?.word === 'no'),
    gapped,
    isFound,
  };
}

/** What follows the words that gave the sense. That of a wish or a worry may be a clause of its own. */
function objectOf(
  clause: Clause,
  { rest, head }: Plain,
  { sense, length, isOfSubject }: Predicate,
  { clauses, tokens }: Parsed,
): { tokens: readonly Token[]; isReported: boolean } {
  const own = isOfSubject ? clause.subject : rest.slice(Math.max(0, length - head.length));
  const belongs = ({ parent, link, joint }: Clause): boolean =>
    parent === clause && (link === 'report' || link === 'aside' || (link === 'relative' && !joint.includes(',')));
  const hanging = sense === 'worry' || sense === 'want' ? clauses.find(belongs) : undefined;
  if (!hanging) return { tokens: own, isReported: false };
  const last = clauses.findLast((other) => other.parent === hanging && !other.joint.includes(',')) ?? hanging;
  const [from, to] = [own[0] ?? tokensIn(hanging)[0], tokensIn(last).at(-1)].map((token) =>
    token ? tokens.indexOf(token) : -1,
  );
  return { tokens: tokens.slice(from, (to ?? 0) + 1), isReported: hanging.link === 'report' && own.length === 0 };
}

/** The times, days and places that hold for a clause and do not follow its verb. */
function settingOf(clause: Clause, { subject, gapped, rest }: Plain): Token[] {
  const { fronted, parent, joint, link } = clause;
  const setting = [
    ...fronted,
    ...clause.subject.filter((token) => isWhen(token) || (subject.who === 'thing' && token.mark)),
  ];
  // Days in front of a sentence hold for all of it: "On Mondays she swims and then has tea".
  const hasOwnDays = [...fronted, ...rest].some(({ mark }) => isOfOtherDays(mark));
  for (
    let earlier = parent;
    earlier && link === 'main' && !hasOwnDays && !has([...setting, ...rest], '@days');
    earlier = earlier.parent
  )
    setting.push(...earlier.fronted.filter(({ word }) => word === '@days'));
  // "Except on Fridays, when she is at the pub" tells of Fridays.
  const last = joint.includes('when') && !has(rest, '@days') ? parent?.rest.at(-1) : undefined;
  if (last?.mark?.kind === 'days' && last.mark.days.but) {
    const days = { ...last.mark.days, days: last.mark.days.but, but: undefined, excepted: undefined };
    setting.push({ ...last, mark: { ...last.mark, days } });
  }
  const isThere = (joint.includes('where') || gapped) && !has([...setting, ...rest], '@place');
  return [...setting, ...(isThere ? (parent?.rest.filter(({ word }) => word === '@place').slice(-1) ?? []) : [])];
}

function timesOf(clause: Clause, { subject, subjectTokens, gapped }: Plain, own: readonly Token[]): Statement['times'] {
  const borrowed = gapped && !has(clause.rest, '@place') ? tokensIn(gapped).filter(({ mark }) => !mark) : [];
  const words = [
    ...clause.fronted,
    ...(subject.who === 'thing' ? subjectTokens : []),
    ...borrowed,
    ...clause.verbTokens,
    ...clause.rest,
  ];
  const places = words.flatMap(({ word }, index) => (word === '@time' ? index : []));
  return places.flatMap((index, order) => {
    const token = words[index];
    if (token?.mark?.kind !== 'time' || !own.includes(token)) return [];
    return {
      time: token.mark.time,
      before: shapeOf(words.slice((places[order - 1] ?? -1) + 1, index)),
      after: shapeOf(words.slice(index + 1, places[order + 1])),
    };
  });
}

function titlesOf(
  clause: Clause,
  { subject, rest, head: [verb = ''] }: Plain,
  thing: string,
  isTitled: boolean,
): string[] {
  if (thing)
    return /\b(?:job|occupation|profession|trade)$/.test(thing) && /^(?:an?|as)$/.test(rest[0]?.word ?? '')
      ? titlesIn(rest)
      : [];
  const isAs = ({ word }: Token, index: number, all: readonly Token[]): boolean =>
    word === 'as' && !/^(?:usual|always|well|ever)$/.test(all[index + 1]?.word ?? '');
  const [after, before] = [WORKS_AS.test(verb) ? rest.findIndex(isAs) : -1, clause.fronted.findIndex(isAs)];
  return [
    ...(isTitled ? titlesIn(rest) : after >= 0 ? titlesIn(rest.slice(after)) : []),
    ...(before >= 0 ? titlesIn(clause.fronted.slice(before)) : []),
    ...(subject.who === 'self' && clause.subject.length > 1 ? titlesIn(clause.subject) : []),
  ];
}

function peopleIn(
  tokens: readonly Token[],
  { subject, head }: Plain,
  { reference }: Parsed,
): Pick<Statement, 'people' | 'company'> {
  const partner = subject.who === 'both' && subject.name ? [subject.name] : [];
  const from = (start: number): string[] =>
    tokens.flatMap((token, index) => {
      const { who, name } = reference.of(token) ?? {};
      return index >= start &&
        who === 'other' &&
        name &&
        tokens[index + 1]?.word !== "'s" &&
        !/^(?:his|their)$/.test(token.word)
        ? name
        : [];
    });
  const joined = /^(?:meet|visit|join|see)$/.test(head[0] ?? '') ? 0 : tokens.findIndex(({ word }) => word === 'with');
  return { people: [...partner, ...from(0)], company: [...partner, ...(joined < 0 ? [] : from(joined))] };
}

/** "At her flat", where she is someone else. */
function homeVisited(tokens: readonly Token[], { reference }: Parsed, { town }: Surroundings): Place[] | undefined {
  const owner = tokens.find(
    ({ word }, index) =>
      /^(?:his|her)$/.test(word) && /^(?:flat|house|home|place|apartment|cottage)$/.test(tokens[index + 1]?.text ?? ''),
  );
  const { who, name = '' } = reference.of(owner) ?? {};
  const host = who === 'other' ? town.resident(name) : undefined;
  return host && [town.map.at(host.home)];
}

export function statementsOf(
  clause: Clause,
  parsed: Parsed,
  around: Surroundings,
  label: Label | undefined,
): Statement[] {
  const { group } = clause;
  const plain = plainOf(clause, parsed);
  const { subject, rest, head, negated } = plain;
  const thing = subject.who === 'thing' ? shapeOf(plain.subjectTokens) || 'it' : '';
  const shape = [...head, shapeOf(rest)].join(' ').trim();
  const predicate = predicateOf(shape, clause, { thing, label, negated });
  const { sense } = predicate;
  const told = standingOf(clause, parsed, label);
  // "Would love to" and "you would find her" are so now.
  const standing =
    told !== 'past' && clause.link === 'main' && (plain.isFound || (sense === 'want' && told === 'unreal'))
      ? 'now'
      : told;
  const isList = sense === 'like' || sense === 'dislike';
  const wordsOf = (tokens: readonly Token[]): string => {
    const timeless = tokens.filter(
      (token, index) =>
        (!isWhen(token) &&
          !(token.word === 'of' && tokens[index - 1]?.word === '@length') &&
          !(POSSESSIVES.has(token.word) && tokens[index + 1]?.word === '@part' && !isList)) ||
        (isList && index === 0) ||
        (sense === 'host' && token.word === '@part'),
    );
    return (reworded(parsed, timeless, { person: 'third' }) ?? '')
      .replace(HOW_OFTEN, '')
      .replace(/\( ?\)|(?:[ ,]+(?:and|or|from|at|on|for|the|until|in|\())+$|^\($/g, '')
      .replace(/ ?\(,.*/, '')
      .replace(/,(?: ?,)+/g, ',')
      .replace(/ {2,}/g, ' ')
      .trim();
  };
  const written = tokensIn(clause).filter(({ word }) => word !== SELF);
  const object = objectOf(clause, plain, predicate, parsed);
  const setting = settingOf(clause, plain);
  const titles = titlesOf(clause, plain, thing, !group || sense === 'be' || label === 'job');

  return (isList ? itemsOf(object.tokens) : [object.tokens]).map((item): Statement => {
    const own = isList ? item : rest;
    const tokens = [...setting, ...own];
    const marks = tokens.flatMap(({ mark }) => mark ?? []);
    const names = {
      places: marks.flatMap((mark) => (mark.kind === 'place' ? mark.placing : [])),
      people: marks.flatMap((mark) => (mark.kind === 'person' ? mark.naming : [])),
    };
    const places = homeVisited(tokens, parsed, around) ?? around.meantBy(names, parsed.text);
    const whole = `${shapeOf(setting)} ${head[0]} ${shapeOf(own)}`;
    const isAtHome =
      places.length === 0 ? AT_HOME.test(whole) : FROM_HOME.test(whole) && /\bfor (?:the )?@place/.test(whole);
    const words = wordsOf(item).replace(predicate.isOfSubject ? /^./ : /^$/, (first) => first.toLowerCase());
    return {
      who: subject.who === 'other' || subject.who === 'unsure' ? subject.who : 'self',
      standing,
      negated: negated && !predicate.takesDenial,
      isRare: RARELY.test(shapeOf([...clause.fronted, ...clause.verbTokens, ...own])),
      isOngoing: group?.aspect === 'progressive',
      isAchieved: group?.aspect === 'perfect' && !/\bfor (?:\S+ ){0,2}years|\bsince \S/.test(shape),
      isAbility: group?.modal === 'can' && !plain.isFound,
      isRelative: clause.link === 'relative',
      isRepeat: plain.gapped !== undefined && !has(rest, '@place'),
      isNext: clause.joint.includes('then') || AFTERWARDS.test(shapeOf(written)),
      words: parsed.text.slice(written[0]?.start, written.at(-1)?.end).replace(SELF, '').trim(),
      sense,
      label,
      shape: isList ? shapeOf(item) : shape,
      thing,
      object: predicate.length === 0 ? `${head[0]} ${words}` : object.isReported ? `that ${words}` : words,
      deed:
        (sense === 'do' || sense === 'project') && !thing
          ? `${head[0]} ${item === rest ? words : wordsOf(rest)}`.trim()
          : undefined,
      titles,
      marks,
      times: timesOf(clause, plain, tokens),
      places: isAtHome ? [around.house] : places,
      unknownPlace: names.places.some(({ named }) => named.length > 0) ? undefined : unknownPlaceIn(tokens),
      ...peopleIn(tokens, plain, parsed),
    };
  });
}
