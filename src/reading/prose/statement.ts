// What a sentence says, in terms that are the same for every language.
import type { Report } from '../meanings.ts';
import type { PersonId, Place } from '../terms.ts';
import type { Time } from '../time/clock.ts';
import type { Mark } from './marks.ts';
import type { Label } from './passages.ts';

/** What a statement's verb does. `be` says what someone is, and `do` is any other verb. */
export type VerbSense =
  | 'be'
  | 'do'
  | 'like'
  | 'dislike'
  | 'want'
  | 'dream'
  | 'project'
  | 'worry'
  | 'host'
  | 'crush'
  | 'feud'
  | 'live'
  | 'think';

/** One clause. */
export interface Statement {
  /** `self` is the persona, or a thing of theirs such as "her shift". */
  who: 'self' | 'other' | 'unsure';
  /** `diary` is one day told in the past tense, and `unreal` is a wish, a condition or somebody's belief. */
  standing: 'now' | 'diary' | 'past' | 'future' | 'unreal';
  negated: boolean;
  /** "Sometimes", "rarely". */
  isRare: boolean;
  /** "Is writing", against "writes". */
  isOngoing: boolean;
  /** "Has written a song" is done with, unlike "has sung for years". */
  isAchieved?: boolean;
  /** "Can fix an engine" is nothing that they make a habit of. */
  isAbility?: boolean;
  /** It tells of the words just before it: "that meets on Mondays". */
  isRelative?: boolean;
  /** It only gives other hours for what went before: "and Saturdays at ten". */
  isRepeat?: boolean;
  /** It comes after what was told before it: "then the gym". */
  isNext?: boolean;
  /** As it was written. */
  words: string;
  sense: VerbSense;
  label?: Label;
  /** Its words in lower case from the verb on, with the verb in its base form and each mark as `@time`, `@place` and so on. */
  shape: string;
  /** The subject in lower case, where it is a thing: "her shift", "@place". */
  thing: string;
  /** What follows the words that gave the sense, in the third person and without words for when. */
  object: string;
  /** It as a line of a plan: "swim at the Lido". */
  deed?: string;
  /** What they are called: "head chef", "retired teacher". */
  titles: string[];
  marks: Mark[];
  /** Each time, with the words on either side of it. */
  times: { time: Time; before: string; after: string }[];
  places: readonly Place[];
  /** A name that stands where a place's would, and is not on the map. */
  unknownPlace?: string;
  /** Other residents that it names, and those of them that it is done with. */
  people: PersonId[];
  company: PersonId[];
}

/** `other` is `holder`'s `relationship`. */
export interface Kinship {
  holder: PersonId;
  /** Undefined for someone who is not in town. */
  other: PersonId | undefined;
  relationship: string;
}

export interface Sentence {
  statements: Statement[];
  kinships: Kinship[];
  /** Every resident that it names. */
  people: PersonId[];
  /** It as a thing to tell, where that can be worded. `heard` is news of others that it passes on. */
  telling?: Pick<Report, 'text' | 'said' | 'gist' | 'past'> & { heard?: boolean };
}
