// Finds the clauses of a sentence. It is cut at every comma and conjunction, and each piece either has a verb and is a
// clause, or belongs to one: as its subject, as words in front of it, as more of a list, or as a note of its own.

import { remove } from 'es-toolkit';
import { topicOf } from '../activity.ts';
import { wordSet } from '../language.ts';
import { relationCalled } from '../persona/bonds.ts';
import { jobNamed } from '../persona/trades.ts';
import { isOfOtherDays } from '../prose/marks.ts';
import {
  DETERMINERS,
  isAdverb,
  isCommonPlace,
  isName,
  isPunctuation,
  isSmallWord,
  isWhen,
  NEGATIONS,
  POSSESSIVES,
  PREPOSITIONS,
  SELF,
  SUBJECTS,
  shapeOf,
  type Token,
} from './tokens.ts';
import { asVerb, isHelper, knownVerb, type VerbGroup, verbGroupAt } from './verb-group.ts';

/**
 * `main` stands by itself. `relative` tells of the words before it, `apposition` renames its parent's subject, `report`
 * is what its parent says or thinks, and `aside` only describes.
 */
export type Link = 'main' | 'relative' | 'apposition' | 'time' | 'reason' | 'condition' | 'report' | 'aside';

export interface Clause {
  link: Link;
  /** The clause that it hangs from, or shares its subject with. */
  parent?: Clause;
  /** The words that join it on: ", and", "until". */
  joint: string[];
  fronted: Token[];
  /** Empty where it is left out. */
  subject: Token[];
  /** None in a note: "up at six". */
  group?: VerbGroup;
  /** The verb's words, with any adverbs before it. */
  verbTokens: Token[];
  rest: Token[];
}

interface Piece {
  joint: Token[];
  tokens: Token[];
}

const LINKS = new Map<string, Link>(
  Object.entries({
    main: ', : — ( ) / and but or nor so yet then though although whereas plus',
    relative: 'who whom whose which where',
    time: 'when whenever while',
    reason: 'because',
    condition: 'if unless whether',
  }).flatMap(([link, words]) => [...wordSet(words)].map((word) => [word, link as Link] as const)),
);
/** These join a clause only when one follows. */
const MAYBE_LINKS: Record<string, Link> = {
  until: 'time',
  till: 'time',
  before: 'time',
  after: 'time',
  once: 'time',
  since: 'reason',
  as: 'reason',
  that: 'report',
};
export const REPORTING =
  wordSet(`think know believe say hear feel reckon suspect hope wish worry fear claim insist tell learn read find suppose
  guess swear pretend wonder doubt notice assume joke admit dream imagine`);
const LISTING = wordSet('love like enjoy adore hate dislike loathe detest avoid stand include prefer fear');
/** More often a thing than a deed, so a verb only with plain signs of one. */
const NOUNS_TOO =
  wordSet(`book play show shop work walk talk film dance drink dress game plant paint call check class coach coffee comfort design
  dream experiment farm file fish flood form garden gossip guard guide help hike host interview joke judge last lecture light load lodge long
  man mark milk mind model nap need note nurse order park phone photograph plan post present print question race record report research rest
  ride ring rock roll row run sail sample schedule set shift shower sign sketch snack sort spot staff stand start stock stream study supply surface
  swim test text tour track trade train travel treat trust tutor type value view visit volunteer watch water wave weed wish worry cook change
  exercise date match chair clock code copy cover cross cut deal fall head lead open close clean warm slow empty dry own live well pop`);

const isSubjectPronoun = (tokens: readonly Token[], index: number): boolean => {
  const word = tokens[index]?.word ?? '';
  if (word !== 'you') return SUBJECTS.has(word);
  return (
    index === 0 ||
    !PREPOSITIONS.has(tokens[index - 1]?.word ?? '') ||
    Object.hasOwn(MAYBE_LINKS, tokens[index - 1]?.word ?? '')
  );
};
const isBeforeVerb = (token: Token | undefined): boolean =>
  token !== undefined && (isAdverb(token) || NEGATIONS.has(token.word) || token.word === 'two');

const isSortOfShift = (sort: Token, noun: Token | undefined): boolean =>
  (noun?.word === 'shift' || noun?.word === 'shifts') &&
  /^(?:night|day|morning|evening|early|late|split|long)$/.test(sort.word);

/** Where the verb is that has a subject before it, or -1. */
function verbAfterSubject(tokens: readonly Token[], from = 0): number {
  for (let index = from + 1; index < tokens.length; index++) {
    const token = tokens[index];
    let last = index - 1;
    while (last > from && (isBeforeVerb(tokens[last]) || tokens[last]?.word === '@days')) last--;
    const before = tokens[last];
    if (!token || !before || token.mark || isBeforeVerb(token) || isSortOfShift(before, token)) continue;
    if (isSubjectPronoun(tokens, last) && (isHelper(token) || asVerb(token))) return index;
    const isNoun =
      /^(?:it|there|this|that|those|these)$/.test(before.word) ||
      !(isSmallWord(before) || isPunctuation(before) || before.word === "'s");
    if (
      !isNoun ||
      (isWhen(before) &&
        !isHelper(token) &&
        !POSSESSIVES.has(tokens[last - 1]?.word ?? '') &&
        tokens[last - 1]?.word !== "'s")
    )
      continue;
    if (isHelper(token))
      return tokens.slice(from, index).every(isWhen) && !/^(?:is|are)$/.test(token.word) ? -1 : index;
    const [base = '', form] =
      (before.word === SELF || before.word === '@person' ? asVerb(token) : knownVerb(token.word)) ?? [];
    const next = tokens[index + 1];
    const isOwnName =
      before.word === SELF || (before.word === '@person' && !PREPOSITIONS.has(tokens[last - 1]?.word ?? ''));
    const isPlural =
      /[^s]s$|^(?:people|children|police|both)$/.test(before.word) && !knownVerb(before.word)?.[1].startsWith('s');
    if (
      token.text !== token.word ||
      !(form === 's' || form === 'past' || (form === 'base' && (isPlural || tokens[from - 1]?.word === 'and')))
    )
      continue;
    const isRelation =
      form === 's' && POSSESSIVES.has(tokens[last - 1]?.word ?? '') && last - 1 === from && relationCalled(before.word);
    if ((isOwnName || isRelation) && form !== 'base') return index;
    const hasObject = next !== undefined && next.word !== 'of' && (isSmallWord(next) || next.mark !== undefined);
    const isLed =
      DETERMINERS.has(tokens[from]?.word ?? '') ||
      isName(tokens[from]) ||
      tokens[from]?.word === '@place' ||
      /^(?:it|there)$/.test(before.word);
    const isInPhrase = PREPOSITIONS.has(tokens[from]?.word ?? '') && !isName(before);
    if (isInPhrase || (form === 'past' && /^(?:by|in|at)$/.test(next?.word ?? '') && last - from > 1)) continue;
    if (
      NOUNS_TOO.has(base) && form !== 'past'
        ? isLed && (hasObject || isName(before)) && (tokens[last - 1]?.word !== 'a' || form === 's')
        : isLed || hasObject
    )
      return index;
  }
  return -1;
}

const opensClause = (tokens: readonly Token[], at: number): boolean => {
  const end = tokens.findIndex((token, index) => index > at && LINKS.has(token.word));
  const verb = verbAfterSubject(end < 0 ? tokens : tokens.slice(0, end), at);
  return verb > 0 && !tokens.slice(at + 1, verb).some((_, index) => isSubjectPronoun(tokens, at + 1 + index));
};

function piecesOf(tokens: readonly Token[]): Piece[] {
  const pieces: Piece[] = [{ joint: [], tokens: [] }];
  for (const [index, token] of tokens.entries()) {
    const piece = pieces.at(-1) ?? { joint: [], tokens: [] };
    const isRelativeThat =
      token.word === 'that' &&
      index > 0 &&
      tokens[index + 1] !== undefined &&
      (isHelper(tokens[index + 1] ?? token) || knownVerb(tokens[index + 1]?.word ?? '')?.[1] === 's');
    const isPlainWord =
      (token.word === 'so' && /^(?:much|many|far|often)$/.test(tokens[index + 1]?.word ?? '')) ||
      (token.word === 'but' && isWhen(tokens[index + 1]) && !tokens[index + 2]);
    const joins =
      (LINKS.has(token.word) && !isPlainWord) ||
      isRelativeThat ||
      (Object.hasOwn(MAYBE_LINKS, token.word) && opensClause(tokens, index + 1));
    if (!joins) piece.tokens.push(token);
    else if (piece.tokens.length === 0) piece.joint.push(token);
    else pieces.push({ joint: [token], tokens: [] });
  }
  return pieces.filter((piece) => piece.tokens.length > 0);
}

const hasTime = (tokens: readonly Token[]): boolean => tokens.some(({ word }) => word === '@time');
const holds = (tokens: readonly Token[], word: string): boolean => tokens.some((token) => token.word === word);
const hasOwnWords = (tokens: readonly Token[]): boolean => tokens.some((token) => !token.mark && !isSmallWord(token));
export const tokensIn = ({ fronted, subject, verbTokens, rest }: Clause): Token[] => [
  ...fronted,
  ...subject,
  ...verbTokens,
  ...rest,
];

/** Where the verb is in a piece that leaves its subject out, or -1. `last` is the clause before it. */
function openingVerb({ joint, tokens }: Piece, last: Clause | undefined): number {
  const at = tokens.findIndex((token) => !isWhen(token) && !isBeforeVerb(token));
  const [token, next] = [tokens[at], tokens[at + 1]];
  if (!token || token.mark) return -1;
  if (isHelper(token)) return at;
  // "Nurse at the hospital", "care worker" and "swimming lessons" open with nouns.
  const title = /^(?:at|in|for)$/.test(next?.word ?? '') ? token.word : next?.word;
  if (!last && title && /^(?:base|ing)$/.test(knownVerb(token.word)?.[1] ?? '') && jobNamed(title)) return -1;
  if (/ing$/.test(token.word) && /^(?:lessons?|class|club|practice|group|circle)$/.test(next?.word ?? '')) return -1;
  if (isSortOfShift(token, next)) return -1;
  if (token.word === 'like' && next?.word === '@time') return -1;
  const isRelative = joint.some(({ word }) => LINKS.get(word) === 'relative' || word === 'that');
  const hasObject =
    next !== undefined &&
    next.word !== 'of' &&
    (isSmallWord(next) || next.mark !== undefined || /^(?:him|me|them|us|home|back)$/.test(next.word));
  const known = knownVerb(token.word);
  const isSure =
    (isRelative && !joint.some(({ word }) => word === 'that')) ||
    (next !== undefined && DETERMINERS.has(next.word) && /s$/.test(token.word) && next.word !== 'every');
  const [base = '', form] = known ?? (isSure ? asVerb(token) : undefined) ?? [];
  if (
    !form ||
    (token.text !== token.word && joint.length > 0 && last && !joint.some(({ word }) => word === ':' || word === '—'))
  )
    return -1;
  if ((isRelative && form !== 'base') || isSure || tokens.slice(0, at).some(({ word }) => word === 'never')) return at;
  if (next && (isHelper(next) || next.word === 'of') && base !== 'dream' && base !== 'think') return -1;
  const { group, rest = [] } = last ?? {};
  const isListing =
    group !== undefined &&
    (LISTING.has(group.verb) || rest.some(({ word }) => word === 'of' || word === 'including' || word === 'into'));
  if (form === 'ing') {
    const isAfterComma = joint.length === 1 && joint[0]?.word === ',' && !isListing && hasObject;
    return (!last && (hasObject || !NOUNS_TOO.has(base) || base === 'study') && next) ||
      isAfterComma ||
      (group?.aspect === 'progressive' && next)
      ? at
      : -1;
  }
  if (/^(?:stop|start)$/.test(base) && form === 'past' && /ing$/.test(next?.word ?? '')) return at;
  if (form === 'past' && next && !hasObject && !isName(next) && group?.tense !== 'past') return -1;
  if (group && form === 'base') {
    const isPlainAnd = joint.every(({ word }) => word === 'and' || word === 'or');
    const hasInfinitive = rest.some(
      ({ word }, index) =>
        word === 'to' &&
        knownVerb(rest[index + 1]?.word ?? '')?.[1] === 'base' &&
        !/^(?:work|sleep)$/.test(rest[index + 1]?.word ?? ''),
    );
    const disagrees =
      group.form === 's' && group.length === 1 && !/^(?:put|read|quit|set|cut|let|hit|shut)$/.test(base);
    if ((hasInfinitive && isPlainAnd) || (disagrees && !hasTime(tokens))) return -1;
  }
  if (group && form === 's' && group.form === 'base' && last?.subject.length && !hasObject) return -1;
  if (hasObject)
    return NOUNS_TOO.has(base) &&
      isListing &&
      !DETERMINERS.has(next?.word ?? '') &&
      !tokens.some(isWhen) &&
      next?.word !== 'to'
      ? -1
      : at;
  if (!next) return isListing || (NOUNS_TOO.has(base) && (form === 'base' || rest.length > 0)) ? -1 : at;
  return form === 'base' &&
    NOUNS_TOO.has(base) &&
    (isListing || !last?.subject.length) &&
    !/^(?:play|work|watch|study|run|cook|paint)$/.test(base)
    ? -1
    : at;
}

function linkOf({ joint }: Piece): Link {
  const links = joint.map(({ word }) => LINKS.get(word) ?? MAYBE_LINKS[word] ?? 'main');
  return links.findLast((link) => link !== 'main') ?? 'main';
}

/** Nouns after which "that" opens what is thought or said. */
const OF_THOUGHTS =
  /^(?:feeling|idea|notion|hunch|suspicion|impression|sense|belief|theory|fact|news|word|rumou?r|secret|story|hope|dream|fear|worry|wish|promise|proof|sign|chance)s?$/;

export const tellsOfOwning = (clause: Clause | undefined): boolean =>
  /^(?:have|own|keep)$/.test(clause?.group?.verb ?? '');

/** "Has a dog that she walks" tells of the dog, where "has a feeling that she is ill" reports a thought. */
const endsOnThing = (clause: Clause | undefined): boolean =>
  tellsOfOwning(clause) &&
  /^(?:an?|two|three)$/.test(clause?.rest[0]?.word ?? '') &&
  !clause?.rest.some(({ word }) => OF_THOUGHTS.test(word));

/** The words before a verb, parted into those that are its subject and those that stand in front of it. */
function partSubject(tokens: readonly Token[]): [fronted: Token[], subject: Token[]] {
  const pronoun = tokens.findLastIndex((_, index) => isSubjectPronoun(tokens, index));
  let start = pronoun >= 0 ? pronoun : tokens.findIndex((token) => !isWhen(token) && !isAdverb(token));
  if (
    pronoun < 0 &&
    (PREPOSITIONS.has(tokens[start]?.word ?? '') ||
      /^(?:these|most) days /.test(
        tokens
          .slice(start)
          .map(({ word }) => word)
          .join(' '),
      ))
  ) {
    const name = tokens.findLastIndex(
      (token, index) => isName(token) && !isName(tokens[index - 1]) && !PREPOSITIONS.has(tokens[index - 1]?.word ?? ''),
    );
    start = Math.max(
      name,
      tokens.findLastIndex(({ word }, index) => index > start + 1 && DETERMINERS.has(word)),
    );
  }
  // In "Sundays are her days off" the days are the subject.
  return start < 0 ? [[], [...tokens]] : [tokens.slice(0, start), tokens.slice(start)];
}

const isReferring = ([first, ...more]: readonly Token[]): boolean =>
  first !== undefined &&
  (SUBJECTS.has(first.word) ||
    POSSESSIVES.has(first.word) ||
    first.word === 'the' ||
    (isName(first) && (first.mark !== undefined || first.word === SELF || more.every(isName))));

class ClauseReader {
  readonly clauses: Clause[] = [];
  readonly #pieces: Piece[];
  #fronted: Token[] = [];
  /** A subject whose verb is still to come: "Ines, who runs the cafe, …". */
  #waiting: { clause: Clause; until: number } | undefined;

  constructor(tokens: readonly Token[]) {
    this.#pieces = piecesOf(tokens);
    for (let index = 0; index < this.#pieces.length; index++) this.#read(index);
    const last = this.clauses.at(-1);
    if (last) last.rest.push(...this.#fronted);
    else if (this.#fronted.length > 0)
      this.#add({ joint: [], tokens: [] }, 'main').rest.push(...(this.clauses[0]?.fronted.splice(0) ?? []));
  }

  #add(piece: Piece, link: Link, parent?: Clause): Clause {
    const joint = piece.joint.map(({ word }) => word);
    const clause: Clause = { link, parent, joint, fronted: this.#fronted, subject: [], verbTokens: [], rest: [] };
    this.#fronted = [];
    this.clauses.push(clause);
    return clause;
  }

  /** The clause that one with no subject goes on from. A comma before "and" closes whatever hung from the main clause. */
  #resumed({ joint }: Piece): Clause | undefined {
    let clause = this.clauses.at(-1);
    const isOfSomeone = clause?.joint.includes('who') === true;
    const closes = joint.some(({ word }) => /^[,)—]$/.test(word) || (word === 'but' && !isOfSomeone));
    const hangs = (each: Clause): boolean =>
      each.link === 'aside' || each.link === 'apposition' || (each.link !== 'main' && (closes || each.link === 'time'));
    while (
      clause?.parent &&
      (hangs(clause) ||
        (closes && clause.subject.length === 0 && clause.link === 'main' && clause.parent.link !== 'main'))
    )
      clause = clause.parent;
    return clause;
  }

  #read(index: number): void {
    const piece = this.#pieces[index];
    if (!piece) return;
    const { tokens, joint } = piece;
    const waiting = this.#waiting;
    const link = linkOf(piece);
    const last = link === 'main' ? this.#resumed(piece) : this.clauses.at(-1);
    if (waiting?.until === index) {
      this.#waiting = undefined;
      const opening = openingVerb(piece, undefined);
      const verb = opening >= 0 ? opening : verbAfterSubject([...joint.slice(-1), ...tokens], 1) - 1;
      if (opening < 0)
        waiting.clause.subject.push(...joint, ...tokens.slice(0, verb).filter((token) => !isBeforeVerb(token)));
      this.clauses.push(...this.clauses.splice(this.clauses.indexOf(waiting.clause), 1));
      this.#predicate(waiting.clause, tokens, verb);
      return;
    }
    const pronoun = tokens.findIndex((_, at) => isSubjectPronoun(tokens, at));
    const opening = openingVerb(piece, waiting ? undefined : last);
    const afterSubject = verbAfterSubject(tokens);
    // "Work starts at nine" opens with a noun.
    const isNounFirst =
      opening >= 0 &&
      afterSubject === opening + 1 &&
      pronoun < 0 &&
      !isHelper(tokens[opening] as Token) &&
      !NOUNS_TOO.has(knownVerb(tokens[afterSubject]?.word ?? '')?.[0].replace(/^(?:start|run)$/, '') ?? '');
    const verb = opening >= 0 && !isNounFirst ? opening : afterSubject;
    if (verb >= 0) {
      const isRelative = link === 'report' && (verb === opening || endsOnThing(last));
      const clause = this.#add(piece, isRelative ? 'relative' : link, last);
      const before = tokens.slice(0, verb);
      while (isBeforeVerb(before.at(-1))) before.pop();
      const [fronted, subject] =
        verb === opening && !/^(?:is|are)$/.test(tokens[verb]?.word ?? '') ? [before, []] : partSubject(before);
      clause.fronted.push(...fronted);
      clause.subject = subject;
      this.#predicate(clause, tokens, verb);
    } else if (waiting) this.#besideSubject(piece, waiting.clause);
    else if (!this.#awaitsVerb(index)) this.#verbless(index, last);
  }

  #predicate(clause: Clause, tokens: readonly Token[], at: number): void {
    const group = verbGroupAt(tokens, at);
    let start = at;
    while (isBeforeVerb(tokens[start - 1])) start--;
    const end = at + (group?.length ?? 0);
    clause.verbTokens = tokens.slice(start, end);
    clause.group = group;
    if (group) group.negated ||= tokens.slice(start, at).some(({ word }) => NEGATIONS.has(word));
    const rest = tokens.slice(end);
    // "She knows Ann is a nurse" and "everyone she meets" hold a clause with no word to join it.
    const isReporting =
      group !== undefined &&
      (REPORTING.has(group.verb) ||
        (group.verb === 'be' && /^(?:sure|afraid|worried|convinced|told|glad|scared)$/.test(rest[0]?.word ?? '')));
    const reported = isReporting
      ? [0, 1].find((from) =>
          !isSmallWord(rest[from] ?? group.finite) || !PREPOSITIONS.has(rest[from]?.word ?? '')
            ? (from > 0 || group.verb !== 'be') && opensClause(rest, from) && !PREPOSITIONS.has(rest[0]?.word ?? '')
            : false,
        )
      : undefined;
    const inner = reported ?? rest.findIndex((_, index) => isSubjectPronoun(rest, index) && opensClause(rest, index));
    clause.rest.push(...(inner < 0 ? rest : rest.slice(0, inner)));
    if (inner < 0) return;
    const within = rest.slice(inner);
    const verb = verbAfterSubject(within);
    const link = reported !== undefined ? 'report' : endsOnThing(clause) ? 'relative' : 'aside';
    const hanging = this.#add({ joint: [], tokens: within }, link, clause);
    hanging.subject = within.slice(0, Math.max(0, verb)).filter((token) => !isBeforeVerb(token));
    this.#predicate(hanging, within, Math.max(0, verb));
  }

  /** Whether this piece is a subject, parted from its verb by other words about it or by "and". */
  #awaitsVerb(index: number): boolean {
    const piece = this.#pieces[index];
    const [fronted, subject] = partSubject(piece?.tokens ?? []);
    const words = piece?.joint.map(({ word }) => word) ?? [];
    const isFirst = this.clauses.length === 0;
    if (
      !piece ||
      !isReferring(subject) ||
      hasTime(subject) ||
      !(isFirst || words.length > 1 || words.some((word) => !/^(?:,|and|or|\()$/.test(word)))
    )
      return false;
    const until = this.#pieces.findIndex((later, at) => {
      if (at <= index || linkOf(later) !== 'main') return false;
      const isJoined = later.joint.some(({ word }) => word === 'and');
      const opens =
        openingVerb(later, undefined) >= 0 &&
        !/ing$/.test(later.tokens[0]?.word ?? '') &&
        later.joint.every(({ word }) => word !== '(');
      return (
        opens ||
        (isJoined && verbAfterSubject([...later.joint.slice(-1), ...later.tokens], 1) > 0) ||
        verbAfterSubject(later.tokens) >= 0
      );
    });
    const found = this.#pieces[until];
    // In "Baker, starts at four" the first word has its capital anyway, and is nobody's name.
    const [head] = subject;
    const isLabel =
      head && isName(head) && !head.mark && head.word !== SELF && (until === index + 1 || jobNamed(shapeOf(subject)));
    if (!found || (isLabel && !found.joint.some(({ word }) => word === 'and'))) return false;
    const isJoined = found.joint.some(({ word }) => word === 'and');
    const opens = openingVerb(found, undefined) >= 0;
    if (
      opens
        ? isJoined || (found.joint[0]?.word === ':' && !subject[0]?.mark && subject[0]?.word !== SELF)
        : !isJoined || found.joint.length > 1 || until > index + 2
    )
      return false;
    const clause = this.#add(piece, linkOf(piece), this.clauses.at(-1));
    clause.fronted.push(...fronted);
    clause.subject = subject;
    this.#waiting = { clause, until };
    return true;
  }

  #besideSubject(piece: Piece, clause: Clause): void {
    const last = this.clauses.at(-1);
    if (last === clause && piece.tokens.every(isName)) clause.subject.push(...piece.joint, ...piece.tokens);
    else if (last && last !== clause && piece.joint.some(({ word }) => word === 'and'))
      last.rest.push(...piece.joint, ...piece.tokens);
    else this.#add(piece, 'apposition', clause).rest.push(...piece.tokens);
  }

  #verbless(index: number, resumed: Clause | undefined): void {
    const [piece, next] = [this.#pieces[index], this.#pieces[index + 1]];
    if (!piece) return;
    const { joint, tokens } = piece;
    const last = this.clauses.at(-1);
    const [first] = tokens;
    const has = (...words: string[]): boolean => joint.some(({ word }) => words.includes(word));
    const isSetting =
      first !== undefined &&
      (tokens.every((token) => isWhen(token) || isAdverb(token)) ||
        (PREPOSITIONS.has(first.word) &&
          !/^(?:up|off|out|as)$/.test(first.word) &&
          !(hasTime(tokens) && hasOwnWords(tokens))));
    const opensNext =
      next !== undefined &&
      linkOf(next) === 'main' &&
      next.joint.every(isPunctuation) &&
      !/^(?:not|no|closed|shut|off) @days$/.test(shapeOf(next.tokens)) &&
      !(hasTime(tokens) && (hasTime(next.tokens) || (holds(tokens, '@days') && holds(next.tokens, '@days'))));
    const isLeading = !last || has('but', 'then', '—') || (has('and') && has(',')) || next?.joint[0]?.word === ':';
    if (isSetting && opensNext && isLeading) {
      this.#fronted.push(...tokens);
      return;
    }
    const earlier = last ? tokensIn(last) : [];
    const namesItself = isCommonPlace(first) || (hasOwnWords(tokens) && !PREPOSITIONS.has(first?.word ?? ''));
    const isDoing = (): boolean => isCommonPlace(first) || topicOf(shapeOf(tokens)) !== 'other';
    const isApart = tokens.some(({ mark }) =>
      mark?.kind === 'days' ? mark.days.days.length < 4 || isDoing() : mark?.kind === 'part' && isDoing(),
    );
    const isOwnNote =
      // In "librarian, yoga Tuesdays" the days are not those of the job.
      (namesItself && has(',', '—') && !has('and') && isApart && !LISTING.has(last?.group?.verb ?? '')) ||
      (hasTime(tokens) && tokens.some(({ mark }) => isOfOtherDays(mark)) && holds(earlier, '@days')) ||
      ((has('then') || tokens.at(-1)?.word === 'after') && (namesItself || holds(tokens, '@place'))) ||
      (hasTime(earlier) && holds(earlier, '@days') && first?.mark?.kind === 'days' && 'part' in first.mark.days) ||
      (hasTime(tokens) &&
        (hasTime(earlier) ||
          (hasOwnWords(tokens) && !PREPOSITIONS.has(first?.word ?? '')) ||
          /^(?:up|in)$/.test(first?.word ?? ''))) ||
      (holds(tokens, '@days') &&
        hasTime(earlier) &&
        hasOwnWords(tokens) &&
        tokens.length > 1 &&
        !PREPOSITIONS.has(first?.word ?? '') &&
        tokens.at(-1)?.word === '@days' &&
        /^on /.test(tokens.at(-1)?.text ?? '')) ||
      (holds(tokens, '@days') &&
        holds(earlier, '@days') &&
        (hasOwnWords(tokens) || holds(tokens, 'off') || holds(tokens, '@place'))) ||
      ['@part', '@place'].every((kind) => holds(tokens, kind) && holds(earlier, kind)) ||
      (holds(tokens, '@days') && /^(?:off|closed|shut|free)$/.test(tokens.at(-1)?.word ?? '')) ||
      /^(?:off|(?:(?:my|his|her|your|their) )?days? off(?: is| are)?) @days$/.test(shapeOf(tokens)) ||
      (NEGATIONS.has(first?.word ?? '') && last !== undefined) ||
      // Its verb is unknown, and must not run on into the job before it.
      has('who') ||
      /^(?:now|currently|formerly|previously|nowadays)$/.test(first?.word ?? '') ||
      this.#fronted.length > 0;
    if (last && !isOwnNote) {
      // What follows a closing bracket or an aside goes on from the clause before it.
      const host = (has(')') || (last.link === 'aside' && has(','))) && resumed ? resumed : last;
      host.rest.push(...joint, ...tokens);
      return;
    }
    const clause = this.#add(piece, linkOf(piece), resumed);
    const isNamed =
      !last && (first?.word === SELF || first?.word === '@person') && (tokens.length === 1 || tokens[1]?.word !== "'s");
    clause.subject = isNamed ? tokens.slice(0, 1) : [];
    clause.rest.push(...tokens.slice(clause.subject.length));
  }
}

/** In "ten is when I get up" and "before ten, which is when I get up", the time belongs to the getting up. */
function withTimesMoved(clauses: Clause[]): Clause[] {
  for (const clause of clauses) {
    const { joint, parent } = clause;
    if (!joint.includes('when') || parent?.group?.verb !== 'be' || !parent.rest.every(isAdverb)) continue;
    const [tokens = []] = [parent.subject, parent.fronted, parent.parent?.rest].filter((each) => each?.some(isWhen));
    Object.assign(clause, { link: 'main', parent: undefined, fronted: remove(tokens, isWhen) });
  }
  return clauses;
}

/** "The only work he has is…" comes to "the only work is…". */
function withoutInnerClause(tokens: readonly Token[]): readonly Token[] {
  const [, head, inner] =
    /^(the (?:[a-z-]+ ){1,3}?)((?:that )?(?:i|you|s?he|they) (?:[a-z]+ ){1,4}?)(?:is|are) /.exec(shapeOf(tokens)) ?? [];
  const count = (words: string): number => words.split(' ').length - 1;
  return head && inner ? tokens.toSpliced(count(head), count(inner)) : tokens;
}

export const clausesIn = (tokens: readonly Token[]): Clause[] =>
  withTimesMoved(new ClauseReader(withoutInnerClause(tokens)).clauses);
