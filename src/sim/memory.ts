import { perObject, perText } from '../base/memo.ts';
import { hoursBetween } from './clock.ts';
import type { Memory } from './town.ts';

export const RECALLED = 5;
/** How many memories outlast a night, besides the persona's own statements. */
export const KEPT_OVERNIGHT = 40;
const MAX_MEMORY_CHARS = 280;

/** A long memory ends after its last whole sentence, unless that would lose most of it. */
export function clipped(text: string): string {
  if (text.length <= MAX_MEMORY_CHARS) return text;
  const start = [...text].slice(0, MAX_MEMORY_CHARS - 1).join('');
  const sentences = /^.*(?:[.!?]["”]?(?= )|[。！？])/s.exec(start)?.[0] ?? '';
  return sentences.length > MAX_MEMORY_CHARS / 2 ? sentences : `${start}…`;
}

const COMMON_WORDS = new Set(
  'the and with for his her their about that this from was were has have had are who some into not but they she you'.split(
    ' ',
  ),
);

/** Word beginnings stand in for stems, and pairs of characters for words in scripts that have no spaces. */
const termsOfPiece = perText((piece): string[] =>
  (piece.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).flatMap((word) => {
    if (/[\u0e00-\u0e7f\u3040-\u9fff]/.test(word))
      return Array.from({ length: Math.max(1, word.length - 1) }, (_, i) => word.slice(i, i + 2));
    return word.length > 2 && !COMMON_WORDS.has(word) ? word.replace(/(ing|ed|s)$/, '').slice(0, 6) : [];
  }),
);

function termsOf(text: string): Set<string> {
  const terms = new Set<string>();
  for (const piece of text.split(' ')) for (const term of termsOfPiece(piece)) terms.add(term);
  return terms;
}

const termsOfMemory = perObject(({ text, source = '' }: Pick<Memory, 'text' | 'source'>): string[] => [
  ...termsOf(`${text} ${source}`),
]);

export function lexicalRelevance(memories: readonly Pick<Memory, 'text' | 'source'>[], query: string): number[] {
  const wanted = termsOf(query);
  return memories.map((memory) => {
    const terms = termsOfMemory(memory);
    let shared = 0;
    for (const term of terms) if (wanted.has(term)) shared++;
    return shared / Math.sqrt(terms.length || 1);
  });
}

/** Maps the values' range to 0 to 1. */
function scaleOf(values: readonly number[]): (value?: number) => number {
  let [low, high] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const value of values) {
    low = Math.min(low, value);
    high = Math.max(high, value);
  }
  return (value = low) => (value - low) / (high - low || 1);
}

const FADED_BY_HOURS = Array.from({ length: 24 * 30 }, (_, hours) => 0.99 ** hours);

function recencyOf(memory: Memory, tick: number): number {
  const hours = hoursBetween(memory.tick, tick);
  return FADED_BY_HOURS[hours] ?? 0.99 ** hours;
}

/** The best by relevance, importance and recency, each scaled from 0 to 1 and weighted alike, as in the paper. */
export function retrieve(memories: readonly Memory[], relevance: readonly number[], tick: number): Memory[] {
  const recency = memories.map((memory) => recencyOf(memory, tick));
  const relevant = scaleOf(relevance);
  const important = scaleOf(memories.map(({ importance }) => importance));
  const recent = scaleOf(recency);
  // A crowd recalls tens of thousands of times a day, so only the few best are kept in order.
  const best: { memory: Memory; score: number }[] = [];
  memories.forEach((memory, i) => {
    const score = relevant(relevance[i]) + important(memory.importance) + recent(recency[i]);
    let rank = best.length;
    for (let above = best[rank - 1]; above && (score - above.score || memory.id - above.memory.id) > 0; ) {
      above = --rank > 0 ? best[rank - 1] : undefined;
    }
    if (rank === RECALLED) return;
    best.splice(rank, 0, { memory, score });
    if (best.length > RECALLED) best.pop();
  });
  return best.map(({ memory }) => memory);
}

/** What they have lived through, strongest first. */
export function byStrength(memories: readonly Memory[], tick: number): Memory[] {
  return memories
    .filter(({ kind }) => kind !== 'self')
    .map((memory) => ({ memory, strength: memory.importance * recencyOf(memory, tick) }))
    .sort((a, b) => b.strength - a.strength || b.memory.id - a.memory.id)
    .map(({ memory }) => memory);
}

const FRESH = 30;

/** The latest memories that are more than routine, oldest first. */
export const freshMemories = perObject((memories: readonly Memory[]): Memory[] =>
  memories.filter(({ kind, importance }) => importance > 3 && kind !== 'self').slice(-FRESH),
);
