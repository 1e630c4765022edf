// Whom each name and pronoun means, and so whom each clause is about.
import { firstName } from '../../base/names.ts';
import { topicOf } from '../activity.ts';
import { wordSet } from '../language.ts';
import type { Topic } from '../lexicon/topics.ts';
import type { Life } from '../life.ts';
import { relationCalled } from '../persona/bonds.ts';
import { jobNamed } from '../persona/trades.ts';
import type { PersonId } from '../terms.ts';
import type { Surroundings } from '../town/surroundings.ts';
import { type Clause, REPORTING, tokensIn } from './clauses.ts';
import { isName, POSSESSIVES, SELF, SUBJECTS, shapeOf, type Token } from './tokens.ts';

type Gender = NonNullable<Life['pronoun']>;

export interface Referent {
  /** `both` is the persona with someone else. */
  who: 'self' | 'both' | 'other' | 'unsure' | 'thing';
  name?: PersonId;
  gender?: Gender;
  /** "People", "her colleagues", or the "I" who describes her: nobody whom "she" could mean. */
  isCrowd?: boolean;
}

/** How a persona is written of. */
export interface Voice {
  pronoun: Life['pronoun'];
  usesI: boolean;
  usesYou: boolean;
  usesName: boolean;
  /** "I" is somebody who describes the persona. */
  isByAnother?: boolean;
}

const SELF_REFERENT: Referent = { who: 'self' };
const WRITER: Referent = { who: 'other', isCrowd: true };
const WOMEN = wordSet(
  'she her hers herself wife mother mum mom sister daughter girlfriend aunt niece grandmother grandma gran granny granddaughter woman girl lady widow housewife waitress actress landlady',
);
const MEN = wordSet(
  'he him his himself husband father dad brother son boyfriend uncle nephew grandfather grandpa grandad grandson man boy widower',
);
/** Nobody is called Lunch or Pilates, as they may be Rose or Robin. */
const NO_NAMES: readonly Topic[] = ['meal', 'sport', 'gym', 'yoga', 'dance', 'show', 'class', 'worship', 'chores'];
const SOMEBODY = wordSet(
  'people everyone everybody nobody someone somebody others folk folks locals kids children couple man woman boy girl dog cat puppy one most many',
);

export const genderOf = (word: string): Gender | undefined =>
  WOMEN.has(word) ? 'she' : MEN.has(word) ? 'he' : undefined;
const isPersonNoun = ({ word }: Token): boolean =>
  SOMEBODY.has(word) ||
  relationCalled(word) !== undefined ||
  (!/^(?:head|hand|staff)s?$/.test(word) && jobNamed(word.replace(/s$/, '')) !== undefined);

export function voiceOf(sentences: readonly string[], name: PersonId, isByAnother: boolean): Voice {
  const own = new Set([firstName(name), ...name.split(' '), '{{char}}']);
  const count = (words: RegExp): number =>
    sentences.filter((sentence) => words.test(sentence.replace(/["“][^"”]*["”]/g, ''))).length;
  const [first, second] = [
    isByAnother ? 0 : count(/\bI\b(?!\.)|^i\b|\b[Mm]y\b/),
    count(
      /^(?:\S+ ){0,4}your?\b(?!(?:['’](?:ll|d)| can| will| might| would) (?:\w+ ){0,2}(?:find|catch|see|think|know|guess))/i,
    ),
  ];
  const opener = (sentence: string): string => sentence.split(/[ ,'’]/, 1)[0] ?? '';
  const usesName = sentences.some((sentence) => own.has(opener(sentence)));
  const votes = { he: 0, she: 0 };
  let isOfOther = false;
  for (const sentence of sentences) {
    const opening = opener(sentence);
    const stated =
      /^(?:gender|sex|pronouns) ?[:=] ?(?:(f|she|w)|m|he)|^(?:I am|I['’]m|you are|you['’]re) an? (?:[\w-]+ ){0,2}?(\w+)\b/i.exec(
        sentence,
      );
    const early = own.has(opening)
      ? /^[^,]*?\b(his|her|(?<=and |but |, )s?he)\b/.exec(sentence.replace(/^[^,]*,[^,]*,(?= \w+s )/, ''))?.[1]
      : undefined;
    const isThirdPerson = usesName || first + second === 0;
    const opens =
      isThirdPerson && !isOfOther
        ? genderOf(
            /^(?:s?he|his|her)$/i.test(opening)
              ? opening.toLowerCase()
              : (/^(?:\S+ ){1,4}?(s?he) /.exec(sentence)?.[1] ?? ''),
          )
        : undefined;
    const vote = stated
      ? stated[2]
        ? genderOf(stated[2])
        : stated[1]
          ? 'she'
          : 'he'
      : (genderOf(early ?? '') ?? opens);
    // The first word on it counts most, since later sentences may have turned to others.
    if (vote) votes[vote] += votes.he + votes.she === 0 || stated ? 2.5 : 1;
    if (!/^s?he$/i.test(opening))
      isOfOther =
        !own.has(opening) &&
        /^(?:His|Her|My|Your|Their) |^\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)? (?:is|has|works)\b/u.test(sentence);
  }
  const pronoun = votes.he === votes.she ? null : votes.he > votes.she ? 'he' : 'she';
  return {
    pronoun,
    usesI: first > 0 && first >= second,
    usesYou: second > first && !isByAnother,
    usesName,
    isByAnother,
  };
}

/** Follows one persona's sentences in order, and remembers whom they have spoken of. */
export class Reference {
  readonly voice: Voice;
  /** The persona's husband or wife, once one has been named. */
  spouse: PersonId | undefined;
  readonly #around: Surroundings;
  readonly #tokens = new Map<Token, Referent>();
  readonly #subjects = new Map<Clause, Referent>();
  readonly #ownNames: Set<string>;
  /** Someone else whom the last sentence or clause was about, and the last other person named at all. */
  #topic: Referent | undefined;
  #lastOther: Referent | undefined;
  #isPaired = false;

  constructor(around: Surroundings, voice: Voice) {
    [this.#around, this.voice] = [around, voice];
    this.#ownNames = new Set(around.resident.name.toLowerCase().match(/[\p{L}'’-]+/gu));
  }

  /** Each item of a description is a statement about its persona, whatever the one before was about. */
  beginItem(): void {
    this.#topic = undefined;
  }

  of(token: Token | undefined): Referent | undefined {
    return token && this.#tokens.get(token);
  }

  subjectOf(clause: Clause): Referent {
    return this.#subjects.get(clause) ?? SELF_REFERENT;
  }

  follow(clauses: readonly Clause[]): void {
    this.#tokens.clear();
    this.#subjects.clear();
    const carried = this.#topic;
    for (const clause of clauses)
      this.#followClause(
        clause.link === 'apposition' || clause.link === 'relative' ? (clause.parent ?? clause) : clause,
        carried,
        clause,
      );
    const main = clauses.find(({ link }) => link === 'main');
    const subject = main && this.subjectOf(main);
    // "Her mum is Ines" only introduces someone.
    const introduces =
      main?.group?.verb === 'be' &&
      main.rest.some((token, index) => (index === 0 && isName(token)) || this.of(token)?.who === 'self');
    // What her mother thinks is thought of her.
    const isOpinion = REPORTING.has(main?.group?.verb ?? '');
    this.#topic = subject?.who === 'other' && !introduces && !isOpinion ? subject : undefined;
  }

  #followClause(first: Clause, carried: Referent | undefined, clause: Clause): void {
    if (first !== clause && !this.#subjects.has(first)) this.#followSubject(first, carried);
    if (!this.#subjects.has(clause)) this.#followSubject(clause, carried);
    const subject = this.subjectOf(clause);
    const tokens = tokensIn(clause);
    for (const [index, token] of tokens.entries()) {
      if (!this.#tokens.has(token)) this.#resolve(token, tokens, index, subject, clause);
      if (token.word === 'you' && /^(?:two|both|pair) of$/.test(shapeOf(tokens.slice(Math.max(0, index - 2), index))))
        this.#tokens.set(token, { who: 'both' });
      const referent = this.of(token);
      if (referent?.who === 'other' && isName(token))
        this.#lastOther = {
          ...referent,
          gender: genderOf(tokens[index - 1 - Number(tokens[index - 1]?.word === ',')]?.word ?? ''),
        };
      if (/^(?:married|wife|husband|partner|spouse|half)$/.test(token.word))
        this.#isPaired = subject.who === 'self' || tokens.slice(0, index).some((each) => this.of(each)?.who === 'self');
      else if (
        /^(?:couple|family|parents|neighbou?rs)$/.test(token.word) ||
        (referent?.who === 'other' &&
          tokens[index - 1]?.word === 'and' &&
          isName(tokens[index - 2]) &&
          this.of(tokens[index - 2])?.who !== 'self')
      )
        this.#isPaired = false;
    }
  }

  #followSubject(clause: Clause, carried: Referent | undefined): void {
    const { subject, parent, link } = clause;
    const earlier = parent && this.#subjects.get(parent);
    const rival = earlier
      ? earlier.who === 'other' && link === 'main' && parent?.group?.verb !== 'be'
        ? earlier
        : earlier.who === 'other' && link !== 'main'
          ? earlier
          : undefined
      : carried;
    for (const [index, token] of subject.entries()) this.#resolve(token, subject, index, rival, clause);
    this.#subjects.set(clause, subject.length > 0 ? this.#headOf(subject) : this.#leftOut(clause, earlier));
  }

  #leftOut({ link, parent, joint, group }: Clause, earlier: Referent | undefined): Referent {
    // In "you know Sam, your husband, is away" the verb cannot be the persona's.
    const disagrees =
      group?.form === 's'
        ? /^(?:i|you|we)$/.test(parent?.subject[0]?.word ?? '')
        : group?.finite.word === 'are' && REPORTING.has(parent?.group?.verb ?? '');
    if (link === 'main' && disagrees && parent?.rest.some(isName)) return { who: 'other' };
    // In "you'll find her at the cafe, reading" it is she who reads.
    if (group?.form === 'ing' && this.of(parent?.rest[0])?.who === 'self') return SELF_REFERENT;
    if (link !== 'relative' || !parent) return earlier ?? SELF_REFERENT;
    if (!joint.includes('who')) return { who: 'thing' };
    if (!parent.group && parent.rest.length === 0) return earlier ?? SELF_REFERENT;
    // In "a clerk at the bank who loves chess" it is the clerk, and in "lives with her son, who…" the son.
    const isDescribed = (parent.group?.verb ?? 'be') === 'be' || parent.rest[0]?.word === 'as';
    const named = parent.rest.findLast(
      (token, index) =>
        (token.word === '@person' && parent.rest[index + 1]?.word !== "'s") ||
        (index === parent.rest.length - 1 && this.of(token)?.who === 'other') ||
        (isPersonNoun(token) &&
          parent.rest.slice(0, index).some(({ word }) => /^(?:with|to|of|for|(?:un)?like|than)$/.test(word))),
    );
    if (isDescribed && !named) return earlier ?? SELF_REFERENT;
    return this.of(named ?? parent.rest.at(-1)) ?? { who: 'other', gender: genderOf(named?.word ?? '') };
  }

  #headOf(subject: readonly Token[]): Referent {
    const end = subject.findIndex(({ word }, index) => index > 0 && /^(?:of|at|in|with|from|for)$/.test(word));
    const words = end < 0 ? subject : subject.slice(0, end);
    if (/^(?:the )?(?:two|both|pair)$/.test(words.map(({ word }) => word).join(' ')))
      return { who: 'both', name: this.#lastOther?.name };
    const persons = words
      .filter((token, index) => this.of(token) && !POSSESSIVES.has(token.word) && words[index + 1]?.word !== "'s")
      .flatMap((token) => this.of(token) ?? []);
    const noun = words.find(
      (token, index) =>
        !isName(token) &&
        isPersonNoun(token) &&
        (index === words.length - 1 || isName(words[index + 1]) || /^(?:,|and)$/.test(words[index + 1]?.word ?? '')),
    );
    const other = persons.find(({ who }) => who === 'other');
    const isOwn = persons.some(({ who }) => who === 'self');
    if (isOwn && words.some(({ word }) => word === 'and')) {
      this.#isPaired = true;
      return { who: 'both', name: other?.name };
    }
    if (isOwn) return SELF_REFERENT;
    if (noun || other)
      return {
        ...other,
        who: 'other',
        gender: other?.gender ?? genderOf(noun?.word ?? ''),
        isCrowd: other ? other.isCrowd : /[^s]s$|people|body$|one$|most|many/.test(noun?.word ?? ''),
      };
    if (persons[0]) return persons[0];
    const owner = words.map((token) => this.of(token)).find(Boolean);
    return owner && owner.who !== 'self' && owner.who !== 'both' ? { who: owner.who } : { who: 'thing' };
  }

  /** `near` is whom a pronoun would mean if it does not mean the persona. */
  #resolve(token: Token, tokens: readonly Token[], index: number, near: Referent | undefined, clause: Clause): void {
    const referent = this.#named(token, tokens, index, clause) ?? this.#pronoun(token, tokens[index + 1], near, clause);
    if (referent) this.#tokens.set(token, referent);
  }

  #named(
    token: Token,
    tokens: readonly Token[],
    index: number,
    { subject, group, rest }: Clause,
  ): Referent | undefined {
    const { name: own } = this.#around.resident;
    if (token.word === SELF) return SELF_REFERENT;
    if (token.mark?.kind === 'person') {
      const isOwn =
        token.mark.naming.candidates.includes(own) &&
        !tokens.slice(0, index).some((each) => this.of(each)?.who === 'self');
      const name = isOwn ? own : this.#around.person(token.mark.naming);
      return name === own ? SELF_REFERENT : { who: 'other', name };
    }
    if (!isName(token) || isPersonNoun(token)) return undefined;
    const isSubject =
      subject.includes(token) &&
      subject.every((each) => isName(each) || each.word === "'s" || each.word === '.' || subject[1]?.word === "'s");
    const isNickname =
      isSubject &&
      this.voice.usesName === false &&
      token.word.length > 2 &&
      [...this.#ownNames].some((word) => word.startsWith(token.word.slice(0, 3))) &&
      group?.form === 's';
    if (
      (this.#ownNames.has(token.word) &&
        !isName(tokens[index - 1]) &&
        (isSubject || tokens[index + 1]?.word === "'s")) ||
      (isNickname &&
        (/^an?$/.test(rest[0]?.word ?? '') || !/^(?:is|starts|begins|ends)$/.test(group?.finite.word ?? '')))
    )
      return SELF_REFERENT;
    // A word that opens a sentence has its capital anyway.
    const isCommon =
      token.start === 0 &&
      !isName(tokens[index + 1]) &&
      (NO_NAMES.includes(topicOf(token.word)) ||
        (subject.length === 1 && group?.finite.word === 'are') ||
        /^(?:work|school|bed|bedtime|hours|shifts?|class(?:es)?|lectures|lessons|alarm|lights|days?|life|home|sleep|doors|opening|closing|hobbies|interests|\w+ing|mornings?|evenings?|nights?)$/.test(
          token.word,
        ));
    return isCommon ||
      (token.start === 0 && !isSubject) ||
      !(isSubject || /^(?:with|and|,)$/.test(tokens[index - 1]?.word ?? '') || isPersonNoun(tokens[index - 1] ?? token))
      ? undefined
      : { who: 'other' };
  }

  #pronoun({ word }: Token, next: Token | undefined, near: Referent | undefined, clause: Clause): Referent | undefined {
    const { pronoun, usesI, usesYou, usesName, isByAnother } = this.voice;
    if (/^(?:i|me|my|myself|mine)$/.test(word))
      return isByAnother ? WRITER : usesYou && !usesI && word === 'i' ? { who: 'other' } : SELF_REFERENT;
    if (word === 'that' && clause.subject.length === 1 && clause.group?.verb === 'be' && clause.rest.some(isPersonNoun))
      return this.#lastOther;
    if (/^(?:we|us|our)$/.test(word)) return { who: 'both', name: this.#lastOther?.name };
    if (/^you(?:rs?|rself)?$/.test(word))
      return usesYou
        ? next?.word === 'two'
          ? { who: 'both', name: this.#lastOther?.name }
          : SELF_REFERENT
        : { who: 'other' };
    const isThirdPerson = usesName || !(usesI || usesYou);
    if (/^(?:they|their|them|themselves)$/.test(word)) {
      if (word === 'them' || !isThirdPerson) return { who: 'other' };
      if (this.#isPaired) return { who: 'both', name: this.#lastOther?.name };
      return pronoun === null && near?.who !== 'other' ? SELF_REFERENT : { who: word === 'they' ? 'unsure' : 'other' };
    }
    const gender = /^(?:s?he|him|his|her|hers|himself|herself)$/.test(word) ? genderOf(word) : undefined;
    if (!gender) return undefined;
    const other: Referent = {
      who: 'other',
      gender,
      name:
        near?.who === 'other'
          ? near.name
          : this.#lastOther?.gender === gender || !this.#lastOther?.gender
            ? this.#lastOther?.name
            : undefined,
    };
    if (!isThirdPerson || (pronoun !== null && pronoun !== gender)) return other;
    const isObject = word === 'him' || (word === 'her' && !isOwning(next));
    if (isObject)
      return near?.who === 'self' &&
        !/^(?:with|around|behind)$/.test(
          clause.rest.find((_, index) => clause.rest[index + 1]?.word === word)?.word ?? '',
        )
        ? other
        : SELF_REFERENT;
    if (near?.who !== 'other' || near.isCrowd || (near.gender && near.gender !== gender))
      return near?.who === 'unsure' ? near : SELF_REFERENT;
    // Nobody is their own brother, so in "Tom is his brother" it is the persona's.
    const isOwnRelation =
      !SUBJECTS.has(word) &&
      (clause.subject.some((token) => token.word === word) || (clause.group?.verb ?? 'be') === 'be');
    return isOwnRelation ? SELF_REFERENT : { who: 'unsure' };
  }
}

/** Whether "her" before this word is "her own", and not "her" as in "see her". */
export const isOwning = (next: Token | undefined): boolean =>
  next !== undefined &&
  (next.mark
    ? next.mark.kind === 'place' ||
      (next.mark.kind !== 'time' && /^[A-Za-z]+s\b/.test(next.text) && !/^most/i.test(next.text))
    : /^[\p{L}\d]/u.test(next.word) &&
      !/^(?:an?|the|to|at|in|on|by|for|from|with|of|off|out|up|over|and|but|that|as|when|about|into|there|behind|too|so|if|very|down)$/.test(
        next.word,
      ));
