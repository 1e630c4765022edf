import { type Span, wordSet } from '../language.ts';
import { type Mark, saysWhen } from '../prose/marks.ts';

/** A word, a punctuation mark, or all the words of a time, a place or a name. */
export interface Token extends Span {
  text: string;
  /** In lower case, with a contraction written out. A mark is `@time`, `@place` and so on. */
  word: string;
  mark?: Mark;
}

/** Stands for the persona's own name, so that one reading serves everyone of whom the same is said. */
export const SELF = '\uE000';

export const SUBJECTS = wordSet('i you he she we they');
export const POSSESSIVES = wordSet('my your his her our their its');
export const DETERMINERS = new Set([
  ...POSSESSIVES,
  ...wordSet('a an the this these those some any no every each another both several all'),
]);
export const PREPOSITIONS =
  wordSet(`at in on to for from with without by of about into onto over under near behind beside between through
  during around round across along among after before until till since as like off out up down inside outside towards past via except per`);
export const NEGATIONS = wordSet('not never no neither nor');
const ADVERBS =
  wordSet(`also always often still sometimes just now usually once ever even almost already seldom then too very quite rather
  really both either all first later soon again somewhat nowadays otherwise mostly instead maybe perhaps longer anymore long kinda well
  meanwhile afterwards anyway however yet thus only`);
const NOT_ADVERBS = wordSet(
  'family early lonely friendly lovely elderly lively silly ugly jolly holy fly apply reply supply rely rally belly jelly assembly italy july bully ally curly chilly',
);

export const isAdverb = ({ word, text }: Token): boolean =>
  ADVERBS.has(word) || (/...ly$/.test(word) && !NOT_ADVERBS.has(word) && (text === word || word.length > 6));
export const isWhen = (token: Token | undefined): boolean => saysWhen(token?.mark);
/** "Gym", but not "Iron Works Gym". */
export const isCommonPlace = (token: Token | undefined): boolean =>
  token?.mark?.kind === 'place' && token.mark.placing.named.length === 0;
export const isPunctuation = ({ word }: Token): boolean => /^[^\p{L}\p{N}@'\uE000]/u.test(word);
/** A resident's name, or a word that may be anybody's. */
export const isName = (token: Token | undefined): boolean =>
  token !== undefined &&
  (token.word === '@person' ||
    token.word === SELF ||
    (!token.mark && /^\p{Lu}\p{Ll}/u.test(token.text) && !isSmallWord(token)));
export const isSmallWord = (token: Token): boolean =>
  DETERMINERS.has(token.word) ||
  PREPOSITIONS.has(token.word) ||
  SUBJECTS.has(token.word) ||
  NEGATIONS.has(token.word) ||
  isAdverb(token) ||
  /^(?:it|there|that|and|but|or|so)$/.test(token.word);

export const shapeOf = (tokens: readonly Token[]): string => tokens.map(({ word }) => word).join(' ');

const TOKEN =
  /\uE000|\b(?:can(?=not\b)|[a-z]+?(?=n['’]t\b))|n['’]t\b|['’](?:s|m|re|ve|ll|d)\b|(?<=s)['’](?= )|w\/|[\p{L}\p{N}]+(?:(?:-|['’](?!(?:s|m|re|ve|ll|d|t)\b)|(?<=\d)[.,](?=\d))[\p{L}\p{N}]+)*|--|\S/giu;
const IN_FULL: Record<string, string> = {
  "n't": 'not',
  "'m": 'am',
  "'re": 'are',
  "'ve": 'have',
  "'ll": 'will',
  "'d": 'would',
  "'": "'s",
  '&': 'and',
  '+': 'and',
  'w/': 'with',
  '@': 'at',
  '--': '—',
  '–': '—',
  '-': '—',
  '→': '—',
  '=': ':',
  im: 'i',
};
const BEFORE_NOT: Record<string, string> = { ca: 'can', wo: 'will', ai: 'is', sha: 'shall', need: 'must' };

/** "She's up" and "Tom's a nurse" have a verb, and "Tom's nurse" has none. */
function apostropheS(before: Token | undefined, after: Token | undefined): string {
  const isVerb =
    /^(?:he|she|it|that|there|who|what|here)$/.test(before?.word ?? '') ||
    /^(?:an?|the|not|been|got|up|in|at|always|never|usually|my|his|her|your|our|@time)$/.test(after?.word ?? '');
  if (!isVerb || before?.word === '@place') return "'s";
  return /^(?:been|got|had|never|just|worked|lived|known|run|taught|won)$/.test(after?.word ?? '') &&
    after?.word !== 'never'
    ? 'has'
    : 'is';
}

export function tokensOf(text: string, marks: readonly Mark[]): Token[] {
  const tokens: Token[] = [];
  let at = 0;
  const addWords = (end: number): void => {
    for (const { 0: written, index } of text.slice(at, Math.max(at, end)).matchAll(TOKEN)) {
      const lower = written.toLowerCase().replace('’', "'");
      const word = (Object.hasOwn(IN_FULL, lower) && IN_FULL[lower]) || lower;
      if (!/["“”]/.test(word))
        tokens.push({ start: at + index, end: at + index + written.length, text: written, word });
    }
  };
  for (const mark of marks) {
    addWords(mark.start);
    const ending =
      mark.kind === 'person' && mark.naming.isPossessive
        ? (/['’]s?$/.exec(text.slice(mark.start, mark.end))?.[0] ?? '')
        : '';
    at = mark.end - ending.length;
    const written = text.slice(mark.start, at);
    // "Home" is as much an adverb as a place, and is known by its own word.
    const word = mark.kind === 'place' && /^home$/i.test(written) ? 'home' : `@${mark.kind}`;
    tokens.push({ start: mark.start, end: at, text: written, word, mark });
    if (ending) tokens.push({ start: at, end: mark.end, text: ending, word: "'s" });
    at = mark.end;
  }
  addWords(text.length);
  for (const [index, token] of tokens.entries()) {
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    if (token.word === "'s" && token.text.length > 1) token.word = apostropheS(before, after);
    else if (token.word === 'till' && before?.word === 'the') token.word = 'register';
    else if (after?.word === 'not' && Object.hasOwn(BEFORE_NOT, token.word))
      token.word = BEFORE_NOT[token.word] ?? token.word;
  }
  return tokens;
}
