// The phrases within a clause: the items of a list, what someone is called, the name of a place.
import { jobNamed } from '../persona/trades.ts';
import {
  DETERMINERS,
  isAdverb,
  isName,
  isPunctuation,
  isSmallWord,
  isWhen,
  PREPOSITIONS,
  shapeOf,
  type Token,
} from './tokens.ts';
import { knownVerb } from './verb-group.ts';

const FIXED_PAIRS =
  /^(?:fish and chips|rock and roll|arts and crafts|dungeons and dragons|rhythm and blues|hide and seek|bread and butter|track and field|black and white)/;

const isComma = ({ word }: Token): boolean => /^(?:,|and|or|nor|\/|plus|but)$/.test(word);

/** The items of a list. Words that only say when, where or how stay with the item before them. */
export function itemsOf(tokens: readonly Token[]): Token[][] {
  const items: Token[][] = [[]];
  let depth = 0;
  for (const [index, token] of tokens.entries()) {
    depth += Number(token.word === '(') - Number(token.word === ')');
    const next = tokens[index + 1];
    const isPair = FIXED_PAIRS.test(shapeOf(tokens.slice(Math.max(0, index - 1), index + 2)));
    const goesOn =
      next !== undefined &&
      (isWhen(next) || next.word === 'badly' || (PREPOSITIONS.has(next.word) && next.word !== 'to')) &&
      next.word !== '@part';
    const item = items.at(-1) ?? [];
    const isVerb = (at: number): boolean => knownVerb(tokens[at]?.word ?? '')?.[1] === 'base';
    // In "to go out to eat and dance" both are what it is for, and in "to eat and dance" both are liked.
    const isPurpose =
      isVerb(index + 1) && item.some((each, at) => at > 0 && each.word === 'to' && isVerb(tokens.indexOf(each) + 1));
    const [opening] = tokens;
    if (isComma(token) && depth <= 0 && !isPair && !goesOn && !isPurpose)
      items.push(opening?.word === 'to' && isVerb(index + 1) ? [opening] : []);
    else if (
      items.at(-1)?.length ||
      !/^(?:especially|particularly|also|mostly|even|including|mainly|both)$/.test(token.word)
    )
      items.at(-1)?.push(token);
  }
  return items.filter((item) => !item.every(isAdverb));
}

/** The noun phrases that say what someone is: "a baker and part-time teacher at the school". */
export function titlesIn(tokens: readonly Token[]): string[] {
  const titles: string[] = [];
  let words: Token[] | undefined = [];
  const isAge = (token: Token): boolean =>
    /^years? old$/.test(shapeOf(tokens.slice(tokens.indexOf(token) - 1).slice(0, 2)));
  for (const [index, token] of [...tokens, undefined].entries()) {
    const isParticiple =
      token &&
      words?.length &&
      /ing$|ed$|^(?:known|born|drawn|given|driven|torn)$/.test(token.word) &&
      (knownVerb(token.word) ?? /^(?:born|renowned|famed|beloved)$/.test(token.word)) &&
      (!tokens[index + 1] ||
        isSmallWord(tokens[index + 1] ?? token) ||
        /^(?:studying|doing|reading)$/.test(token.word));
    const ends =
      !token ||
      isPunctuation(token) ||
      isComma(token) ||
      isWhen(token) ||
      isParticiple ||
      (token.word === '@place' &&
        words?.some((each) => !each.mark) &&
        !tokens.slice(index + 1, index + 2).some((each) => jobNamed(each.word))) ||
      (PREPOSITIONS.has(token.word) && words?.length !== 0) ||
      /^(?:here|there|now|too|himself|herself)$/.test(token.word);
    if (
      token &&
      words &&
      (token.word === "'s" || DETERMINERS.has(token.word) || (/^(?:as|one|of)$/.test(token.word) && words.length === 0))
    )
      words = token.word === "'s" && tokens[index - 1]?.word === 'children' ? [...words, token] : [];
    else if (token && PREPOSITIONS.has(token.word) && words?.length === 0) words = undefined;
    else if (!ends) words?.push(token);
    else {
      const kept =
        words?.filter(
          (each) =>
            !isAdverb(each) && !/^\d|years?-old$|^years?$/.test(each.word) && !isAge(each) && each.word !== '@person',
        ) ?? [];
      if (kept.length > 0)
        titles.push(
          kept
            .map(({ text }) => (/^\p{Lu}\p{Ll}+(?:-\p{L}+)?$/u.test(text) ? text.toLowerCase() : text))
            .join(' ')
            .replace(/ (?=['’]s)/g, ''),
        );
      const isAnother: boolean =
        token !== undefined &&
        (isComma(token) || /^(?:as|[(—:])$/.test(token.word) || (words?.length === 0 && !PREPOSITIONS.has(token.word)));
      words =
        isAnother &&
        !(
          words === undefined &&
          token?.word !== 'as' &&
          !DETERMINERS.has(tokens[index + 1]?.word ?? '') &&
          token?.word !== ','
        )
          ? []
          : undefined;
    }
  }
  return titles;
}

/** "At Brightside Dental", where the map has no such place. */
export function unknownPlaceIn(tokens: readonly Token[]): string | undefined {
  const at = tokens.findIndex(
    (token, index) =>
      /^(?:at|for)$/.test(token.word) &&
      [1, 2].some(
        (ahead) =>
          isName(tokens[index + ahead]) &&
          !tokens[index + ahead]?.mark &&
          (ahead === 1 || tokens[index + 1]?.word === 'the'),
      ),
  );
  if (at < 0) return undefined;
  const after = tokens.slice(at + 1 + Number(tokens[at + 1]?.word === 'the'));
  const end = after.findIndex(
    (token, index) =>
      !(
        isName(token) ||
        token.word === "'s" ||
        (/^(?:and|of)$/.test(token.word) && isName(after[index + 1])) ||
        (token.word === '@place' && /^\p{Lu}/u.test(token.text))
      ),
  );
  return after
    .slice(0, end < 0 ? undefined : end)
    .map(({ text }) => text)
    .join(' ')
    .replace(/ (?=['’])/g, '');
}
