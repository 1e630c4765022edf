import { mapValues } from 'es-toolkit';
import { perObject, perText } from '../../base/memo.ts';
import { firstName } from '../../base/names.ts';
import { asSentence, withArticle } from '../language.ts';
import { jobNamed } from '../persona/trades.ts';
import { marksIn } from '../prose/marks.ts';
import type { Label, Passage } from '../prose/passages.ts';
import type { Sentence, Statement } from '../prose/statement.ts';
import { ONE_OF_THE_DAYS } from '../time/days.ts';
import type { Surroundings } from '../town/surroundings.ts';
import type { Town } from '../town/town.ts';
import { type Clause, clausesIn, tokensIn } from './clauses.ts';
import { kinshipsIn } from './kinships.ts';
import type { Reference } from './reference.ts';
import { type Parsed, pastChanges, reworded } from './reword.ts';
import { statementsOf } from './statements.ts';
import { SELF, shapeOf, type Token, tokensOf } from './tokens.ts';

/** More than this cannot be said in one breath. */
const MOST_WORDS = 26;
/** What stands under these is a list of things, whatever verbs it has. */
const LISTS: readonly (Label | undefined)[] = ['like', 'dislike', 'want', 'worry', 'quality', 'host'];

/** "Knitting, which she does every evening" is "knitting every evening". */
const ONLY_SAYS_WHEN =
  /,? (?:which|and) (?:I|you|s?he|they) do(?:es)?(?: (?:it|so))?(?= (?:every|each|most|daily|on|in the)\b)/;

/** "That her father, Hugo, is ill" is "that her father Hugo is ill". */
const NAMED_BESIDE = /(\bthat (?:my|your|his|her|their) [a-z]+), (\p{Lu}[\p{L} ]+),/u;

/** A text's tokens and clauses. A town says the same things of many people, so each is parsed once. */
export const parserFor = perObject((town: Town) =>
  perText((text): Pick<Parsed, 'text' | 'tokens' | 'clauses'> => {
    const tokens = tokensOf(text, marksIn(text, town));
    return { text, tokens, clauses: clausesIn(tokens) };
  }),
);

const isDate = ({ mark }: Token): boolean =>
  mark?.kind === 'date' || (mark?.kind === 'days' && mark.dated !== undefined);

/** Some tokens as a sentence, and where they name a date, also without it and in the past. */
export function wordingsOf(parsed: Parsed, tokens: readonly Token[], clause: Clause): Sentence['telling'] {
  const text = reworded(parsed, tokens, { person: 'named' });
  if (!text) return undefined;
  if (!tokens.some(isDate)) return { text: asSentence(text) };
  const dateless = tokens.filter((token) => !isDate(token) && token.word !== '@time' && token.word !== '@part');
  const isAlone = parsed.clauses.every(
    (other) => other === clause || !other.group || !tokens.includes(other.group.finite) || other.group.tense === 'past',
  );
  const changes = isAlone ? pastChanges(clause) : undefined;
  // "The fair is on Friday" is nothing without its day.
  const standsAlone =
    !clause.subject.some(isDate) &&
    (clause.group?.verb !== 'be' || clause.rest.some((token) => dateless.includes(token)));
  const [gist, past] = [
    reworded(parsed, dateless, { person: 'named' }),
    changes && reworded(parsed, dateless, { person: 'named', changes }),
  ];
  return {
    text: asSentence(text),
    ...(standsAlone && gist && { gist: asSentence(gist) }),
    ...(standsAlone && past && { past: asSentence(past) }),
  };
}

const TELLS_ALL = /^(?:, )?and (?:\S+ ){0,3}tell(?:s|ing)? (?:every|any)(?:one|body)\b(?! (?:that|to|about)\b)/;

function tellingOf(parsed: Parsed, label: Label | undefined): Sentence['telling'] {
  const { clauses, tokens, reference, name } = parsed;
  const main = clauses.find(({ link }) => link === 'main');
  const heard = clauses.find(({ link, parent }) => link === 'report' && parent === main);
  if (!main || (label && label !== 'secret')) return undefined;
  const opening = shapeOf(tokensIn(main));
  // That they tell everybody is no part of what they tell.
  const boast = tokens.findIndex(
    ({ word }, index) =>
      index > 3 && /^(?:,|and)$/.test(word) && TELLS_ALL.test(shapeOf(tokens.slice(index, index + 8))),
  );
  if (
    heard &&
    (/^(?:hear|read|learn)$/.test(main.group?.verb ?? '') ||
      /\b(?:found out|been told|rumou?r|word is)\b/.test(opening))
  ) {
    const news = tokens.slice(tokens.indexOf(tokensIn(heard)[0] as Token), boast > 0 ? boast : undefined);
    const told = wordingsOf(parsed, news, heard);
    const said = reworded(parsed, news, { person: 'first' });
    return told && { ...told, ...(said && asSentence(said) !== told.text && { said: asSentence(said) }), heard: true };
  }
  const aside = tokens.findIndex(
    (token, index) =>
      index > 6 &&
      token.word === ',' &&
      /^(?:though|but|known|which|who|particularly|especially|\w+ing)$/.test(tokens[index + 1]?.word ?? ''),
  );
  const end = boast > 0 ? boast : aside > 0 && tokens.length > MOST_WORDS ? aside : undefined;
  const kept = tokens.slice(0, end).filter((token, index) => index > 0 || !/^(?:but|and|also|so)$/.test(token.word));
  const subject = reference.subjectOf(main);
  const isOwn = subject.who === 'self' || kept.some((token) => reference.of(token)?.who === 'self');
  const hasLoosePronoun = kept.some(
    (token, index) =>
      /^(?:he|she|him|they|them|it|you|this|there)$/.test(token.word) &&
      reference.of(token)?.who !== 'self' &&
      index < 3,
  );
  const givesName = main.rest[0]?.word === '@person' && reference.of(main.rest[0])?.who === 'self';
  const isOfWriter = reference.voice.isByAnother && kept.some(({ word }) => /^(?:i|me|my|we|us|our)$/.test(word));
  if (
    !isOwn ||
    isOfWriter ||
    givesName ||
    hasLoosePronoun ||
    kept.length > MOST_WORDS ||
    clauses.some(({ link }) => link === 'apposition') ||
    /[:(?]|—/.test(shapeOf(kept))
  )
    return undefined;
  if (main.subject.length > 0) {
    const [told, said] = [main.group && wordingsOf(parsed, kept, main), reworded(parsed, kept, { person: 'first' })];
    return told && said ? { ...told, said: asSentence(said) } : undefined;
  }
  // A note leaves its subject out.
  const isTitle =
    !main.group &&
    kept.length < 8 &&
    jobNamed(opening.split(/ (?:at|in|of|for) /)[0] ?? '') !== undefined &&
    !/^(?:an?|the) /.test(opening);
  if (
    main.fronted.length > 0 ||
    (main.group
      ? main.group.form === 'ing' ||
        (main.group.form === 'past' && /^(?:by|at|in|to|with|for|as)$/.test(main.rest[0]?.word ?? 'by'))
      : !isTitle)
  )
    return undefined;
  const [said, text] = (['first', 'named'] as const).map((person) =>
    reworded(parsed, kept, { person })?.replace(/^\p{Lu}(?!\p{Lu})/u, (first) => first.toLowerCase()),
  );
  if (!said || !text) return undefined;
  return isTitle
    ? { text: `${firstName(name)} is ${withArticle(text)}.`, said: `I'm ${withArticle(said)}.` }
    : { text: asSentence(`${firstName(name)} ${text}`), said: asSentence(`I ${said}`.replace(/^I am /, "I'm ")) };
}

/** In "she stays until the last bus goes at six", six is when she leaves. */
function asEnd(statement: Statement): Statement {
  const [first, second] = statement.times;
  if (!first?.time.from || first.time.to || second || (statement.who === 'self' && !statement.thing)) return statement;
  const time = { ...first.time, from: undefined, to: first.time.from, lead: 'until' };
  const bare = { shape: 'be @time', thing: '', object: '', deed: undefined, titles: [], places: [], people: [] };
  return { ...statement, ...bare, who: 'self', sense: 'be', times: [{ time, before: '', after: '' }] };
}

function sentenceOf(parsed: Parsed, around: Surroundings, label: Label | undefined): Sentence {
  const { clauses, tokens, reference } = parsed;
  return {
    statements: clauses.flatMap((clause) => {
      const statements = statementsOf(clause, parsed, around, label);
      const { parent, joint } = clause;
      const isEnd = parent && joint.some((word) => word === 'until' || word === 'till');
      return isEnd && reference.subjectOf(parent).who === 'self' ? statements.map(asEnd) : statements;
    }),
    kinships: kinshipsIn(parsed),
    people: tokens.flatMap((token) => (token.word === '@person' ? (reference.of(token)?.name ?? []) : [])),
    telling: tellingOf(parsed, label),
  };
}

/** A sentence that names no time, place or other person means the same whomever it is said of. */
const generalSentences = perObject((_: Town) => new Map<string, Sentence>());

const saidOf = (name: string, { telling, ...sentence }: Sentence): Sentence => ({
  ...sentence,
  telling:
    telling &&
    (mapValues(telling, (value) =>
      typeof value === 'string' ? value.replaceAll(SELF, () => name) : value,
    ) as typeof telling),
});

/** Those who type in lower case do so with the name too. Further on, "will" or "mark" might be any word. */
const LOWER_CASE_OPENER = /^\p{Ll}+(?=['’]s | (?:is|has|wfh|[a-z]+s) | ?[-–—,] | an? )/u;

/** "nora's a chef" and "Nora wfh" with a subject and a verb that can be told as such. */
function withOwnName(text: string, own: string): string {
  const lower = own.toLowerCase();
  return text
    .replace(LOWER_CASE_OPENER, (word) => (word === lower ? own : word === `${lower}s` ? `${own}'s` : word))
    .replace(/^(\S+) wfh\b/i, (words, subject: string) =>
      subject === own || /^(?:s?he|i)$/i.test(subject)
        ? `${subject} work${/^i$/i.test(subject) ? '' : 's'} from home`
        : words,
    );
}

export function englishSentence({ text, label }: Passage, around: Surroundings, reference: Reference): Sentence {
  const { name } = around.resident;
  const written = withOwnName(text, firstName(name))
    .replace(ONLY_SAYS_WHEN, '')
    .replace(ONE_OF_THE_DAYS, '')
    .replace(NAMED_BESIDE, '$1 $2');
  const opening = [name, firstName(name)].find(
    (each) => written.startsWith(`${each} `) && /^\p{Ll}/u.test(written.slice(each.length + 1)),
  );
  const read = parserFor(around.town)(opening ? SELF + written.slice(opening.length) : written);
  const isList =
    LISTS.includes(label) &&
    read.clauses[0]?.subject.every(({ word }) => !/^(?:i|you|s?he|they|\uE000|@person)$/.test(word)) !== false;
  const clauses: readonly Clause[] = isList
    ? [{ link: 'main', joint: [], fronted: [], subject: [], verbTokens: [], rest: [...read.tokens] }]
    : read.clauses;
  reference.follow(clauses);
  const parsed = { text: read.text, tokens: read.tokens, clauses, reference, name };
  const referents = read.tokens.map((token) => reference.of(token)?.who);
  const isGeneral =
    opening !== undefined && read.tokens.every(({ mark }, index) => !mark && (referents[index] ?? 'self') === 'self');
  if (!isGeneral) return sentenceOf(parsed, around, label);

  const known = generalSentences(around.town);
  const key = [read.text, label, reference.voice.pronoun, referents].join();
  const earlier = known.get(key);
  if (earlier) return saidOf(firstName(name), earlier);
  const sentence = sentenceOf(parsed, around, label);
  if (sentence.kinships.length === 0 && sentence.statements.every(({ places }) => places.length === 0))
    known.set(key, { ...sentence, telling: tellingOf({ ...parsed, name: SELF }, label) });
  return sentence;
}
