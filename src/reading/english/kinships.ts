// Who is what to whom. A tie needs a plain word for it, and plain words for whose it is.
import { wordSet } from '../language.ts';
import { relationCalled } from '../persona/bonds.ts';
import type { Kinship } from '../prose/statement.ts';
import type { PersonId } from '../terms.ts';
import { type Clause, tokensIn } from './clauses.ts';
import { COUPLES, TOLD } from './couples.ts';
import type { Parsed } from './reword.ts';
import { isAdverb, isName, isPunctuation, isSmallWord, POSSESSIVES, shapeOf, type Token } from './tokens.ts';
import { isHelper, knownVerb } from './verb-group.ts';

/** Words before a relation that are part of it. Others, such as "lovely", are passed over. */
const TELLING = wordSet(
  'ex former late best close old good business step foster twin family childhood estranged dance chess tennis lab drinking running walking fishing study sparring bridge future',
);
const SINGULAR: Record<string, string> = {
  children: 'child',
  kids: 'child',
  kid: 'child',
  baby: 'child',
  eldest: 'child',
  youngest: 'child',
  firstborn: 'child',
  wives: 'wife',
  enemies: 'enemy',
  buddies: 'buddy',
  grandchildren: 'grandchild',
  hubby: 'husband',
  missus: 'wife',
  gf: 'girlfriend',
  bf: 'boyfriend',
  sis: 'sister',
  bro: 'brother',
  'other half': 'partner',
  'little boy': 'son',
  'little girl': 'daughter',
  mam: 'mother',
  mama: 'mother',
  papa: 'father',
  mummy: 'mother',
  mommy: 'mother',
  daddy: 'father',
};
const ONLY_LIKE =
  /\b(?:like|as if|as though|practically|almost|honorary|surrogate|not related|no relation|unrelated|(?:think|thinks|thought) of|mistake\w*|assume\w*|pretend\w*)\b|\b(?:an? second|another|work|stage|spiritual|substitute|stand-in|unofficial|den|house)$/;

/** Someone who may be in town. */
type Party = PersonId | undefined;

class KinReader {
  readonly found: Kinship[] = [];
  readonly #parsed: Parsed;
  readonly #tokens: readonly Token[];
  /** Whose the last relation was, for "his wife, Mei, and son, Eddy". Null where it was nobody's that is known. */
  #lastOwners: PersonId[] | null | undefined;
  /** The last relation said what the subject is, as the next will in "mother of Bo, wife of Cy". */
  #lastDescribed = false;
  /** In "son of Ann, Bo's brother" the brother is not Ann. */
  #spokenFor: Party[] = [];

  constructor(parsed: Parsed) {
    [this.#parsed, this.#tokens] = [parsed, parsed.tokens];
    for (let index = 0; index < this.#tokens.length; index++) {
      const pair = `${this.#word(index)} ${this.#word(index + 1)}`;
      const length = relationCalled(pair) ? 2 : 1;
      const word = length === 2 ? pair : this.#word(index);
      const token = this.#tokens[index];
      if (Object.hasOwn(COUPLES, word)) this.#couple(index);
      else if (
        token &&
        !token.mark &&
        relationCalled(word.replace(/^(?:ex|step|half)-|-in-law$/g, '')) &&
        word !== 'family' &&
        word !== 'ex'
      )
        this.#relation(index, index + length, this.#ofPair(index) ?? word);
      else if (word === 'ex' && !relationCalled(this.#word(index + 1))) this.#relation(index, index + 1, word);
      index += length - 1;
    }
    for (const clause of parsed.clauses) this.#told(clause);
  }

  #told(clause: Clause): void {
    const { group, rest, link } = clause;
    if (!group || group.negated || group.modal || group.tense === 'future' || link !== 'main') return;
    const shape = `${group.verb} ${shapeOf(rest)}`;
    const [words, meaning] = TOLD.find(([each]) => each.test(shape)) ?? [];
    const [said = '', relationship] = [words?.exec(shape)?.[0], meaning?.(group)];
    if (!relationship) return;
    const subjects = this.#subjects(clause);
    const at = this.#tokens.indexOf(rest[said.split(' ').length - 2] as Token);
    if (said.endsWith('@person')) this.#add(subjects.slice(0, 1), this.#namesFrom(at, false), relationship);
    else if (subjects.length === 2) this.#add(subjects, subjects, relationship);
  }

  #word(index: number): string {
    return this.#tokens[index]?.word ?? '';
  }

  /** "Mum and dad" are parents. */
  #ofPair(index: number): string | undefined {
    const [kin, other] = [index, index - 2].map((at) => relationCalled(this.#word(at))?.kin);
    return kin === 'parent' && other === kin && this.#word(index - 1) === 'and' ? 'parents' : undefined;
  }

  #clauseAt(index: number): Clause | undefined {
    const token = this.#tokens[index];
    return this.#parsed.clauses.find((clause) => token && tokensIn(clause).includes(token));
  }

  #person(index: number): Party {
    const referent = this.#parsed.reference.of(this.#tokens[index]);
    return referent?.who === 'self' ? this.#parsed.name : referent?.who === 'other' ? referent.name : undefined;
  }

  #subjects(clause: Clause | undefined): PersonId[] {
    const { reference, name } = this.#parsed;
    const subject = clause && reference.subjectOf(clause);
    if (subject?.who === 'self') return [name];
    if (subject?.who === 'both') return [name, ...(subject.name ? [subject.name] : [])];
    const named =
      clause?.subject
        .filter((token, index, all) => isName(token) && all[index + 1]?.word !== "'s")
        .flatMap((token) => reference.of(token)?.name ?? []) ?? [];
    return subject?.who !== 'other' ? [] : named.length > 0 ? named : subject.name ? [subject.name] : [];
  }

  /** The names that begin at `start`: one, or with `isPlural` a list of them. */
  #namesFrom(start: number, isPlural: boolean): Party[] {
    const names: Party[] = [];
    for (let at = start; isName(this.#tokens[at]) && !relationCalled(this.#word(at)); ) {
      let end = at + 1;
      while (this.#word(at) !== '@person' && isName(this.#tokens[end])) end++;
      if (this.#word(end) === "'s") break;
      const opensClause =
        names.length > 0 && this.#parsed.clauses.some(({ subject }) => subject[0] === this.#tokens[at]);
      if (!opensClause) names.push(this.#person(end - 1));
      const joint = /^(?:\( [^()]{1,20} \) |, \d+ (?=,))?(?:, and|,|and) /.exec(
        `${shapeOf(this.#tokens.slice(end, end + 9))} `,
      )?.[0];
      if (!isPlural || !joint || opensClause) break;
      at = end + joint.trim().split(' ').length;
    }
    return names;
  }

  #add(holders: readonly Party[], others: readonly Party[], relationship: string): void {
    const { reference, name } = this.#parsed;
    for (const holder of holders) {
      for (const other of others) if (holder && holder !== other) this.found.push({ holder, other, relationship });
      const pair = [holder, others[0]];
      if (relationCalled(relationship)?.kin === 'spouse' && pair.includes(name))
        reference.spouse ??= pair.find((each) => each !== name);
    }
  }

  /** Whose a relation is, by the word before it and its adjectives. Undefined where no word says. */
  #ownersAt(at: number): PersonId[] | undefined {
    const { reference, name } = this.#parsed;
    if (this.#word(at) === "'s") {
      const isPair = this.#word(at - 2) === 'and' && isName(this.#tokens[at - 3 - Number(this.#word(at - 3) === "'s")]);
      const first = isPair ? this.#person(at - 3 - Number(this.#word(at - 3) === "'s")) : undefined;
      const isOwnSubject = this.#clauseAt(at - 3) !== this.#clauseAt(at);
      return [isOwnSubject ? undefined : first, this.#person(at - 1)].filter((owner) => owner !== undefined);
    }
    if (!POSSESSIVES.has(this.#word(at))) return undefined;
    const referent = reference.of(this.#tokens[at]);
    // "Our son" is the son of both, where the other is their spouse.
    const spouse = this.#parsed.reference.spouse;
    if (referent?.who === 'both') return spouse && this.#isOfChild(at) ? [name, spouse] : [name];
    // "Her" after another name may be that person's.
    const isShadowed =
      referent?.who === 'self' &&
      /^(?:his|her|their)$/.test(this.#word(at)) &&
      /^(?:and|with)$/.test(this.#word(at - 1)) &&
      isName(this.#tokens[at - 2]) &&
      this.#person(at - 2) !== name &&
      !this.#lastOwners?.includes(name);
    return referent?.who === 'self' && !isShadowed ? [name] : [];
  }

  #isOfChild(at: number): boolean {
    return this.#tokens.slice(at + 1, at + 4).some(({ word }) => relationCalled(word)?.kin === 'child');
  }

  #relation(index: number, end: number, word: string): void {
    let start = index;
    const isAdjective = (token: Token | undefined): boolean =>
      token !== undefined &&
      !token.mark &&
      !isPunctuation(token) &&
      token.word !== "'s" &&
      (isAdverb(token) || !isSmallWord(token)) &&
      !isHelper(token) &&
      !this.#parsed.clauses.some(({ verbTokens }) => verbTokens.includes(token)) &&
      (!isName(token) || token.start === 0);
    while (index - start < 3 && isAdjective(this.#tokens[start - 1])) start--;
    const after = this.#tokens[end];
    const clause = this.#clauseAt(index);
    const isModifier =
      after !== undefined &&
      (after.word === "'s" ||
        (isAdjective(after) && !isName(after) && !/^(?:called|named)$/.test(after.word) && !knownVerb(after.word)));
    if (isModifier || !clause) return;
    const isPlural = /[^s]s$|children$/.test(word) && word !== 'missus';
    const single = (Object.hasOwn(SINGULAR, word) && SINGULAR[word]) || (isPlural ? word.slice(0, -1) : word);
    const inLaw = this.#word(end) === 'in' && this.#word(end + 1) === 'law' ? '-in-law' : '';
    const shape = shapeOf(tokensIn(clause));
    const isOver =
      clause.group?.verb === 'be' &&
      clause.group.tense !== 'present' &&
      clause.rest.includes(this.#tokens[index] ?? clause.group.finite) &&
      /^(?:wife|husband|partner|\w*friend|spouse)$/.test(single) &&
      !/\bborn\b/.test(shape);
    const relationship = [
      ...(isOver ? ['former'] : []),
      ...this.#tokens
        .slice(start, index)
        .map((token) => token.word)
        .filter((each) => TELLING.has(each)),
      single + inLaw,
    ].join(' ');
    const lead = this.#word(start - 1);
    const isDenied =
      (clause.group?.verb === 'be' && clause.group.negated) ||
      /^(?:no|not)$/.test(lead) ||
      /^not$/.test(this.#word(start - 2));
    const isFigurative =
      relationCalled(single)?.kin !== undefined &&
      (ONLY_LIKE.test(shapeOf(this.#tokens.slice(Math.max(0, start - 4), index))) ||
        /\b(?:not (?:\w+ )?related|no relation)\b/.test(shapeOf(this.#tokens)));
    if (
      isDenied ||
      isFigurative ||
      clause.link === 'condition' ||
      (clause.link === 'report' &&
        /^(?:be|have)$/.test(clause.group?.verb ?? 'be') &&
        (this.#subjects(clause.parent)[0] !== this.#parsed.name ||
          /^(?:wish|pretend|dream|imagine|hope|joke)$/.test(clause.parent?.group?.verb ?? '')))
    )
      return;

    const isListed = /^(?:and|,)$/.test(lead) && this.#lastOwners !== undefined;
    const isBare = /^(?:|:|—|,|with|and|\()$/.test(lead);
    const isHad =
      clause.group?.verb === 'have' ||
      /\b(?:with|of) (?:an?|\w+)$/.test(shapeOf(this.#tokens.slice(0, start + Number(start < index))));
    const stated = this.#ownersAt(start - 1);
    const subjects = this.#subjects(clause);
    if (/^(?:of|to|with)$/.test(this.#word(end)) && !stated) {
      // "Mother of two, Ann and Bo".
      const skipped =
        /^(?:\w+ ){0,2}[,:(—] (?=@person)/
          .exec(shapeOf(this.#tokens.slice(end + 1, end + 6)))?.[0]
          .trim()
          .split(' ').length ?? 0;
      const isOfSubject =
        (clause.group?.verb ?? 'be') === 'be' &&
        !clause.rest
          .slice(0, clause.rest.indexOf(this.#tokens[index] ?? after ?? (clause.rest[0] as Token)))
          .some(
            (_, at, words) =>
              isName(words[at]) && !words.slice(0, at).some(({ word }) => /^(?:of|to)$/.test(word) && lead === 'and'),
          );
      const goesOn = /^(?:,|and)$/.test(lead) && this.#lastDescribed;
      const described =
        isOfSubject || goesOn
          ? subjects
          : /^(?:,|\()$/.test(this.#word(start - 1 - Number(/^(?:the|an?)$/.test(lead))))
            ? [this.#person(start - 2 - Number(/^(?:the|an?)$/.test(lead)))]
            : [];
      this.#lastDescribed = described === subjects;
      const holders = this.#namesFrom(end + 1 + skipped, true);
      this.#add(holders, described, relationship);
      this.#spokenFor = holders;
      return;
    }
    // "Mummy is called Ann".
    const isOwn = clause.subject.length === 1 && clause.subject[0] === this.#tokens[index];
    const owners =
      stated ??
      (isOwn ? [this.#parsed.name] : undefined) ??
      (isListed
        ? (this.#lastOwners ?? [])
        : isHad || isBare
          ? subjects.slice(0, clause.group?.verb === 'have' ? 2 : 1)
          : []);
    this.#lastOwners = owners.length > 0 ? owners : null;
    const bridge =
      /^(?:of \S+ years )?(?:(?:[,:(—=]|(?:is|are)(?: called| named)?|called|named|'s name is) )?(?:(?:little|young|old) )?/
        .exec(`${shapeOf(this.#tokens.slice(end, end + 7))} `)?.[0]
        .trim() ?? '';
    const before = this.#namesBefore(stated ? this.#ownerStart(start - 1) : start, isPlural, !stated);
    // In "Ann (wife), Bo (son)" each word goes with the name before it.
    const isBracketed = this.#word(end) === ')' || (before.length > 0 && bridge === ',' && !isPlural);
    const following = isBracketed ? [] : this.#namesFrom(end + (bridge ? bridge.split(' ').length : 0), isPlural);
    const isPredicate =
      (clause.group?.verb ?? 'be') === 'be' &&
      clause.rest.includes(this.#tokens[index] as Token) &&
      !clause.rest
        .slice(0, clause.rest.indexOf(this.#tokens[index] as Token))
        .some((token) => /^(?:with|to|of|for|at|by|about|from|near)$/.test(token.word));
    if (following.length > 0) this.#add(owners, following, relationship);
    else if (before.length > 0) this.#add(stated ?? [this.#parsed.name], before, relationship);
    else if (stated && (isPredicate || (this.#lastDescribed && !clause.group)))
      this.#add(stated, subjects, relationship);
    else if (isPredicate && subjects.length === 2 && (isPlural || /^(?:wife|sister)$/.test(single)))
      this.#add(subjects, subjects, isPlural ? relationship : single === 'wife' ? 'spouse' : 'sibling');
    else if (
      isPredicate &&
      subjects.length === 1 &&
      !relationCalled(single)?.kin &&
      /^(?:an?)$/.test(lead) &&
      relationCalled(single)?.inReturn
    )
      this.#add([this.#parsed.name], subjects, relationship);
    else if (stated || clause.group?.verb === 'have') this.#add(owners, [undefined], relationship);
  }

  #ownerStart(at: number): number {
    return this.#word(at) === "'s" ? at - 1 : at;
  }

  /** The name that a relation is set beside: "Ann, her sister", "Ann (sister)". */
  #namesBefore(start: number, isPlural: boolean, isBare: boolean): Party[] {
    const mark = this.#word(start - 1);
    if (!(isBare ? /^(?:\(|—|:)$/ : /^(?:,|\(|—)$/).test(mark) || !isName(this.#tokens[start - 2])) return [];
    // In "her son Bo, her daughter Cy" the name before the comma is spoken for.
    if (
      (mark === ',' && this.#spokenFor.includes(this.#person(start - 2))) ||
      relationCalled(this.#word(start - 3)) ||
      (this.#word(start - 3) === ',' && relationCalled(this.#word(start - 4)))
    )
      return [];
    const isPair = isPlural && this.#word(start - 3) === 'and' && isName(this.#tokens[start - 4]);
    return [...(isPair ? [this.#person(start - 4)] : []), this.#person(start - 2)];
  }

  /** "Is married to Ann", "married Ann in 2010", "she and Bo are engaged". */
  #couple(index: number): void {
    const clause = this.#clauseAt(index);
    const group = clause?.group;
    if (!clause || group?.negated || group?.modal || group?.tense === 'future' || clause.link === 'condition') return;
    const word = this.#word(index);
    const isDating = word.startsWith('dat');
    // "Has a date with Bo" and "wants to date Bo" make no couple, where "used to date Bo" did.
    if (
      isDating && word !== 'dating'
        ? group?.verb !== 'date' || (group.tense === 'present' && group.aspect === 'simple')
        : /^(?:to|get|getting|nearly|almost|never)$/.test(this.#word(index - 1))
    )
      return;
    if (
      word === 'together' &&
      !(this.#word(index - 1) === 'been' && /^(?:for|since|\w+ years)/.test(shapeOf(this.#tokens.slice(index + 1))))
    )
      return;
    const isOver =
      (/^(?:be|date)$/.test(group?.verb ?? '') && group?.tense !== 'present') ||
      /^(?:once|formerly|previously)$/.test(this.#word(index - 1));
    const relationship = isOver ? 'ex' : (COUPLES[word] ?? '');
    const bridge =
      /^(?:(?:for )?\S+ years |since \S+ |in \d+ )?(?:(?:to|from) )?(?:[:(—] )?(?:(?:the |an? |my |his |her |your )?(?:[a-z-]+ ){1,3}(?:, )?(?=@person))?/
        .exec(`${shapeOf(this.#tokens.slice(index + 1, index + 10))} `)?.[0]
        .trim() ?? '';
    const isPlain = !/\b(?:with|and|has|lives?|of|by|like|than)\b/.test(bridge);
    const names = isPlain ? this.#namesFrom(index + 1 + (bridge ? bridge.split(' ').length : 0), false) : [];
    const subjects = this.#subjects(clause);
    if (names.length > 0) this.#add(subjects.slice(0, 1), names, relationship);
    else if (clause.subject.some((token) => /^(?:and|we|they|two)$/.test(token.word)) && subjects.length === 2)
      this.#add(subjects, subjects, relationship);
    else if (
      relationship === 'ex' &&
      !isDating &&
      (subjects[0] === this.#parsed.name || /^(?:the couple|the pair|they)$/.test(shapeOf(clause.subject)))
    )
      this.#add([this.#parsed.name], [this.#parsed.reference.spouse], relationship);
    else if (subjects[0] === this.#parsed.name) this.#add(subjects, [undefined], relationship);
  }
}

export const kinshipsIn = (parsed: Parsed): Kinship[] => new KinReader(parsed).found;
