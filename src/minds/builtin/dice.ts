import { chance, drawOf, pick, pickWeighted, type Stem, stemOf } from '../../base/chance.ts';

type Key = readonly (string | number)[];

/** Keyed chance with the seed, the time and the person already filled in. */
export class Dice {
  readonly #base: number;
  readonly #stem: Stem;

  constructor(...key: Key) {
    this.#base = Math.floor(chance(...key) * 2 ** 31);
    this.#stem = stemOf([this.#base]);
  }

  /** Dice of their own for one part of a decision. */
  for(...purpose: Key): Dice {
    return new Dice(this.#base, ...purpose);
  }

  happens(likelihood: number, ...purpose: Key): boolean {
    return drawOf(stemOf(purpose, this.#stem)) < likelihood;
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number, ...purpose: Key): number {
    return Math.floor(drawOf(stemOf(purpose, this.#stem)) * limit);
  }

  pick<T>(options: readonly T[], ...purpose: Key): T {
    return pick(options, this.#base, ...purpose);
  }

  weighted<T>(options: readonly T[], weigh: (option: T) => number, ...purpose: Key): T | undefined {
    return pickWeighted(options, weigh, this.#base, ...purpose);
  }
}
