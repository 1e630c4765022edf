import { chance } from '../../base/chance.ts';

const BLOCK = 256;

/** A seeded stream (sfc32), for the millions of draws where hashing a key for each would be too slow. */
export class Random {
  readonly #state: Int32Array;
  readonly #block = new Float64Array(BLOCK);
  #taken = BLOCK;

  constructor(seed: string | number) {
    this.#state = Int32Array.from([0, 1, 2, 3], (word) => chance(seed, 'stream', word) * 2 ** 32);
  }

  /** In [0, 1). The compiler inlines a method, where a closure for each stream would allocate every number. */
  next(): number {
    if (this.#taken === BLOCK) this.#refill();
    return this.#block[this.#taken++] as number;
  }

  /** A block at a time, so that the state stays in registers. */
  #refill(): void {
    const state = this.#state;
    const block = this.#block;
    let a = state[0] as number;
    let b = state[1] as number;
    let c = state[2] as number;
    let counter = state[3] as number;
    for (let i = 0; i < BLOCK; i++) {
      const result = (a + b + counter) | 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + result) | 0;
      counter = (counter + 1) | 0;
      block[i] = (result >>> 0) / 2 ** 32;
    }
    state[0] = a;
    state[1] = b;
    state[2] = c;
    state[3] = counter;
    this.#taken = 0;
  }
}

export function randomStream(seed: string | number): () => number {
  const random = new Random(seed);
  return () => random.next();
}
