/** A list of 32-bit integers, at four bytes each and outside the JavaScript heap. */
export class IntList {
  #values = new Int32Array(1024);
  length = 0;

  push(value: number): void {
    if (this.length === this.#values.length) {
      const grown = new Int32Array(this.length * 2);
      grown.set(this.#values);
      this.#values = grown;
    }
    this.#values[this.length++] = value;
  }

  get(index: number): number {
    return this.#values[index] ?? 0;
  }
}

/**
 * Numbers ids 0, 1, 2… and keeps a 64-bit hash in place of each, since a Map of the full set's 13 million ids
 * would outgrow Node's heap. The chance that any two of them share a hash is about 1 in 200,000.
 */
export class IdTable {
  readonly #low = new IntList();
  readonly #high = new IntList();
  /** Open addressing. A bucket holds an id's number plus 1, so that 0 is empty. */
  #buckets = new Int32Array(2048);

  get size(): number {
    return this.#low.length;
  }

  find(id: string): number | undefined {
    const [low, high] = hash(id);
    const held = this.#buckets[this.#bucketOf(low, high)];
    return held ? held - 1 : undefined;
  }

  add(id: string): number {
    const [low, high] = hash(id);
    const bucket = this.#bucketOf(low, high);
    const held = this.#buckets[bucket];
    if (held) return held - 1;
    this.#low.push(low);
    this.#high.push(high);
    this.#buckets[bucket] = this.size;
    if (this.size * 2 > this.#buckets.length) this.#grow();
    return this.size - 1;
  }

  #bucketOf(low: number, high: number): number {
    const mask = this.#buckets.length - 1;
    for (let bucket = low & mask; ; bucket = (bucket + 1) & mask) {
      const held = this.#buckets[bucket];
      if (!held || (this.#low.get(held - 1) === low && this.#high.get(held - 1) === high)) return bucket;
    }
  }

  #grow(): void {
    this.#buckets = new Int32Array(this.#buckets.length * 2);
    for (let n = 0; n < this.size; n++) this.#buckets[this.#bucketOf(this.#low.get(n), this.#high.get(n))] = n + 1;
  }
}

function hash(text: string): [low: number, high: number] {
  let low = 0x811c9dc5 | 0;
  let high = 0x27d4eb2f;
  for (let i = 0; i < text.length; i++) {
    low = Math.imul(low ^ text.charCodeAt(i), 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high ^ text.charCodeAt(i), 0x85ebca6b);
    high ^= high >>> 13;
  }
  return [low, high];
}
