// The little that must be known of a text before it is read. It needs no dictionary.

import { capitalised } from '../base/wording.ts';

/** The languages that the rules read. */
export type Language = 'en' | 'zh';

const HAN = /\p{Script=Han}/gu;
const LATIN_WORD = /\p{Script=Latin}+/gu;

/** A Chinese name in an English sentence leaves it English, and the other way round. */
export function languageOf(text: string): Language {
  if (!/[\u3400-\u9fff]/.test(text)) return 'en';
  return (text.match(HAN)?.length ?? 0) > 2 * (text.match(LATIN_WORD)?.length ?? 0) ? 'zh' : 'en';
}

export const withoutStop = (text: string): string => text.trim().replace(/(?<![\s.。;；,，!！])[\s.。;；,，!！]+$/, '');

export function asSentence(text: string): string {
  const trimmed = capitalised(text.trim());
  if (/[.!?。！？]["”']?$/.test(trimmed)) return trimmed;
  return trimmed + (languageOf(trimmed) === 'zh' ? '。' : '.');
}

export const withArticle = (noun: string): string =>
  `${/^(?!uni|eu|one|use)[aeiou8]|^(?:hour|hon|heir)/i.test(noun) ? 'an' : 'a'} ${noun}`;

/** The words of a list that is written with spaces between them. A `+` joins the words of a phrase. */
export const wordSet = (list: string): Set<string> =>
  new Set(
    list
      .trim()
      .split(/\s+/)
      .map((word) => word.replaceAll('+', ' ')),
  );

const LETTER = /[\p{Script=Latin}\p{N}]/u;

/** Where `word` stands whole in `text`, or -1. */
export function indexOfWord(text: string, word: string): number {
  if (word === '' || !text.includes(word)) return -1;
  const isSpaced = LETTER.test(word);
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
    if (!isSpaced || !LETTER.test(text.charAt(at - 1) + text.charAt(at + word.length))) return at;
  }
  return -1;
}

export function replaceWord(text: string, word: string, replacement: string): string {
  const at = indexOfWord(text, word);
  return at < 0 ? text : text.slice(0, at) + replacement + replaceWord(text.slice(at + word.length), word, replacement);
}

/** Part of a text. */
export interface Span {
  start: number;
  end: number;
}

export const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

/** The text with these parts cut out, and the gaps closed. */
export function without(text: string, spans: readonly Span[]): string {
  let [kept, from] = ['', 0];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    kept += text.slice(from, Math.max(from, start));
    from = Math.max(from, end);
  }
  return (kept + text.slice(from))
    .replace(/ +/g, ' ')
    .replace(/ (?=[,.;!?])|\( ?\)/g, '')
    .replace(/[,，]+(?=[,，.。]|$)|^[,， ]+/g, '')
    .trim();
}

export const languageName = (code: string): string =>
  code === 'und'
    ? 'a language other than English or Chinese'
    : (new Intl.DisplayNames('en', { type: 'language' }).of(code) ?? code);

/** "Cant", "doesnt" and "shes", as they are typed in haste. */
export const withApostrophes = (text: string): string =>
  text
    .replace(/\b(can|don|doesn|didn|isn|hasn|haven|wouldn|couldn|won)t\b(?= [a-z])(?! to\b)/gi, "$1't")
    .replace(/\b(s?he)s\b/gi, "$1's");

/** Most texts have no match, and `matchAll` would first copy the pattern, which is slow for a long one. */
export const matchesIn = (text: string, pattern: RegExp): RegExpExecArray[] =>
  text.search(pattern) < 0 ? [] : [...text.matchAll(pattern)];
