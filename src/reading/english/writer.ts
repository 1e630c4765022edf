// Who "I" is. In "My uncle Farid is a pharmacist" it is somebody who describes Farid, and not Farid himself.
import { escapeRegExp } from 'es-toolkit';
import { firstName } from '../../base/names.ts';
import { relationCalled } from '../persona/bonds.ts';
import type { PersonId } from '../terms.ts';

const OWNED = /^(?:this is |meet )?(?:my|our) ((?:[\p{L}'-]+,? ){0,3}[\p{L}'-]+)/iu;
const FIRST_PERSON = /\b(?:my|our|me|I)\b/i;
/** "My name is Nora" and "my friends call me Nora" are her own words. */
const NAMES_ONESELF = /\b(?:name[ds]?|call(?:s|ed)?|is|am)\b/i;

const isRelation = (word: string): boolean => relationCalled(word.toLowerCase()) !== undefined;

export interface Introduction {
  /** The first sentence, without the words that only say how its writer knows the persona. */
  rest: string;
  /** Words such as "My mother" that were taken to mean the persona, whose name is nowhere. */
  guessed?: string;
}

/** Nothing where the sentences are the persona's own, or name no writer. */
export function introductionOf(sentences: readonly string[], name: PersonId): Introduction | undefined {
  const [first = ''] = sentences;
  if (!FIRST_PERSON.test(first)) return undefined;
  const own = `${escapeRegExp(firstName(name))}(?![\\p{L}])`;
  const names = (pattern: string, text = first): boolean => new RegExp(pattern, 'iu').test(text);
  const isSpokenOf = names(`\\b(?:with|about) ${own}`) && /^s?he\b/i.test(sentences[1] ?? '');
  if (isSpokenOf || names(`^${own}(?: \\p{L}+)?(?:,| is|'s| has been)? (?:my|our) (?!name)`)) return { rest: first };
  const [opening = '', owned = ''] = OWNED.exec(first) ?? [];
  const words = owned.split(/,? /);
  const named = words.findIndex((word) => names(`^${own}$`, word));
  const lead = named < 0 ? words : words.slice(0, named);
  if (!lead.some(isRelation)) return undefined;
  if (named > 0 && !NAMES_ONESELF.test(lead.join(' '))) {
    const rest = first.slice(first.indexOf(words[named] as string));
    return { rest: rest.replace(/^([\p{L} ]+), (?:who )?(?=\p{Ll}+s\b)/u, '$1 ') };
  }
  if (opening === first && isRelation(words.at(-1) ?? '')) return { rest: '' };
  const kin = words.slice(0, lead.findLastIndex(isRelation) + 1);
  const [guessed = ''] = new RegExp(`^(?:my|our) ${kin.join(' ')}`, 'i').exec(first) ?? [];
  const after = first.slice(guessed.length);
  // "My wife is Ines" and "my husband Tom" name someone else, and an "I" would be the persona.
  const isOwn =
    /^(?:,| is)? \p{Lu}/u.test(after) || sentences.some((each) => /\bI\b|^i\b/.test(each) || names(`\\b${own}`, each));
  const isSeveral = / and |[^s]s$|children$/.test(guessed) || after.startsWith(' and ');
  return isOwn || isSeveral || !guessed ? undefined : { rest: firstName(name) + after, guessed };
}
