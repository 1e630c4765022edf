import { nameKey } from '../../base/text.ts';
import { PLACE_KINDS, type PlaceKind } from '../place-kinds.ts';
import {
  BED_WORDS,
  FLOOR_WORDS,
  FURNITURE_OR_ROOM_WORDS,
  OBJECT_WORDS,
  PLACE_WORDS,
  SPARE_ROOM_WORDS,
} from './place-words.ts';

export interface Meaning {
  kind: PlaceKind;
  names: 'building' | 'room' | 'either' | 'floor' | 'spare room' | 'object' | 'bed' | 'unknown';
}

const UNKNOWN: Meaning = { kind: 'other', names: 'unknown' };
const LONGEST_PHRASE = 4;

/** Lower case and without accents. Chinese has no spaces, so each character counts as a word. */
export function wordsOf(text: string): string[] {
  const plain = nameKey(text)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '');
  return plain.match(/\p{sc=Han}|'s\b|(?:(?!\p{sc=Han})[\p{L}\p{M}\p{N}])+|[&,、]/gu) ?? [];
}

const MEANINGS = new Map<string, Meaning>();

function learn(words: string | undefined, meaning: Meaning): void {
  for (const phrase of words?.split(',') ?? []) MEANINGS.set(wordsOf(phrase).join(' '), meaning);
}

learn(OBJECT_WORDS, { kind: 'other', names: 'object' });
learn(BED_WORDS, { kind: 'other', names: 'bed' });
learn(FLOOR_WORDS, { kind: 'other', names: 'floor' });
learn(SPARE_ROOM_WORDS, { kind: 'other', names: 'spare room' });
for (const kind of PLACE_KINDS) {
  for (const names of ['building', 'room', 'either'] as const) learn(PLACE_WORDS[kind][names], { kind, names });
}

/** Most words end no phrase, and are passed over at once. */
const ENDINGS = new Set([...MEANINGS.keys()].map((phrase) => phrase.split(' ').at(-1)));

function meaningOfPhrase(phrase: string): Meaning | undefined {
  if (!phrase.endsWith('s')) return MEANINGS.get(phrase);
  return (
    MEANINGS.get(phrase) ??
    MEANINGS.get(phrase.slice(0, -1)) ??
    MEANINGS.get(phrase.replace(/(?<=ch|sh)es$/, '').replace(/ies$/, 'y'))
  );
}

export interface Mention extends Meaning {
  /** The words that it spans. */
  from: number;
  to: number;
}

/** The place words in a text, last first. The longest phrase wins: a "coffee shop" is no shop. */
export function mentionsIn(words: readonly string[]): Mention[] {
  const mentions: Mention[] = [];
  for (let to = words.length; to > 0; to--) {
    if (!ENDINGS.has(words[to - 1] ?? '') && !words[to - 1]?.endsWith('s')) continue;
    for (let from = Math.max(0, to - LONGEST_PHRASE); from < to; from++) {
      const meaning = meaningOfPhrase(words.slice(from, to).join(' '));
      if (!meaning) continue;
      mentions.push({ kind: meaning.kind, names: meaning.names, from, to });
      to = from + 1;
      break;
    }
  }
  return mentions;
}

const LINKS = new Set(['of', 'at', 'on', 'in', 'by', 'for', 'near', 'with', 'above', 'behind']);

/** What a name says a place is. The last noun decides ("Park Cafe"), unless a link follows one ("Cafe on the Park"). */
export function meaningOf(name: string): Meaning {
  const words = wordsOf(name.replace(/(?<=\S) *[(（].*/, ''));
  // In "Mr Hall's" the word before the 's is a person.
  const all = mentionsIn(words).filter(({ to }) => words[to] !== "'s" && words[to] !== '的');
  const linked = all.findLast(({ to }) => LINKS.has(words[to] ?? ''));
  const [last, before] = all;
  if (words.at(-1) === 'place' && words.at(-2) === "'s") return { kind: 'home', names: 'building' };
  // "Science Building" says nothing, but a "Library Building" is a library and a "Piano room" a room.
  const vague = last?.kind === 'other' && (last.names === 'building' || last.names === 'room');
  if (!linked && vague && before && before.kind !== 'other') return { kind: before.kind, names: last.names };
  const { kind, names } = linked ?? last ?? UNKNOWN;
  return { kind, names };
}

const FURNITURE_OR_ROOM = new Set(FURNITURE_OR_ROOM_WORDS.split(',').map((word) => wordsOf(word).join(' ')));

/** "Bar" and "Little stage", which name a room as often as something in one. */
export function mayBeFurniture(name: string): boolean {
  const words = wordsOf(name);
  const [last] = mentionsIn(words);
  return last !== undefined && FURNITURE_OR_ROOM.has(words.slice(last.from, last.to).join(' '));
}

/** The kinds of place that a text names, in its order: "walk to the coffee shop" gives `['cafe']`. */
export function placeKindsIn(text: string): PlaceKind[] {
  const kinds = mentionsIn(wordsOf(text)).map(({ kind }) => kind);
  return [...new Set(kinds.reverse())].filter((kind) => kind !== 'other');
}
