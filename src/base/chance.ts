import { sum } from 'es-toolkit';

type Key = readonly (string | number)[];

/** The first parts of a key, mixed once for all the draws that share them. */
export type Stem = number & { readonly isStem: true };

const NO_KEY = (0x811c9dc5 | 0) as Stem;

const mixed = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193);

/** A whole number mixes as its text would, which is slow to make. */
const withDigits = (hash: number, whole: number): number =>
  mixed(whole > 9 ? withDigits(hash, Math.floor(whole / 10)) : hash, 0x30 + (whole % 10));

export function stemWith(stem: Stem, part: string | number): Stem {
  let hash = stem | 0;
  if (typeof part === 'number' && part >>> 0 === part) hash = withDigits(hash, part);
  else {
    const text = `${part}`;
    for (let i = 0; i < text.length; i++) hash = mixed(hash, text.charCodeAt(i));
  }
  // No character has this value, so ("ab", "c") and ("a", "bc") differ.
  hash = mixed(hash, 0x1f0001);
  return (hash ^ (hash >>> 15)) as Stem;
}

export function stemOf(key: Key, before = NO_KEY): Stem {
  let stem = before;
  for (let i = 0; i < key.length; i++) stem = stemWith(stem, key[i] as string | number);
  return stem;
}

/** The draw of a key that has no further parts. */
export function drawOf(stem: Stem): number {
  let hash = Math.imul(stem ^ (stem >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

/** A number in [0, 1) that depends on the key alone, so one draw never disturbs another. */
export const chance = (...key: Key): number => drawOf(stemOf(key));

export function pick<T>(options: readonly T[], ...key: Key): T {
  const option = options[Math.floor(chance(...key) * options.length)];
  if (option === undefined) throw new Error('There is nothing to pick from');
  return option;
}

/** Undefined when no option has any weight. */
export function pickWeighted<T>(options: readonly T[], weigh: (option: T) => number, ...key: Key): T | undefined {
  const weights = options.map((option) => Math.max(0, weigh(option)));
  let left = chance(...key) * sum(weights);
  return options.find((_, index) => {
    left -= weights[index] ?? 0;
    return left < 0;
  });
}

export function shuffled<T>(items: readonly T[], ...key: Key): T[] {
  return items
    .map((item, index) => ({ item, rank: chance(...key, index) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}
