import type { Life, Side } from '../../reading/life.ts';
import type { Option, OptionTag, View } from '../../sim/mind.ts';

/** A multiplier for how much someone would like to do something. */
export type Weigh = (view: View, option: Option) => number;

/** A multiplier around 1 for something that suits one side of character, or its opposite when `by` is negative. */
export const leaning = (level: number, by = 1): number => 2 ** (level * by);

/** The side of character that draws someone to each kind of option, or with -1 keeps them from it. */
const DRAWN_BY: Partial<Record<OptionTag, [Side, 1 | -1]>> = {
  company: ['sociable', 1],
  solitude: ['sociable', -1],
  duty: ['diligent', 1],
  indulgence: ['diligent', -1],
  novelty: ['anxious', -1],
  help: ['warm', 1],
  conflict: ['warm', -1],
  brooding: ['anxious', 1],
  gossip: ['sociable', 1],
};

export function byTemperament(temperament: Life['temperament'], tags: readonly OptionTag[]): number {
  return tags.reduce((weight, tag) => {
    const drawn = DRAWN_BY[tag];
    return drawn ? weight * leaning(temperament[drawn[0]], drawn[1]) : weight;
  }, 1);
}

/** A likelihood with its odds multiplied, so that it stays between 0 and 1. */
export const tilted = (likelihood: number, by: number): number =>
  (likelihood * by) / (1 - likelihood + likelihood * by);
