import { chance, drawOf, stemWith } from '../../../base/chance.ts';
import type { Condition, LineId, SlotOf } from '../../../scenario/packs/catalogue.ts';
import type { Template, Token } from '../../../scenario/packs/template.ts';
import type { Wording, Wordings } from '../../../scenario/packs/wordings.ts';
import type { Tongue } from './tongue.ts';

/** A function is called only if a wording has the slot. A wording whose slot has no value is passed over. */
export type SlotValue = string | undefined | (() => string | undefined);
export type Slots<Id extends LineId> = { [Slot in SlotOf<Id>]?: SlotValue };

export interface Occasion {
  /** The same key picks the same wording. */
  key?: string | number;
  /** With one key, turns 0, 1, 2… go round all the wordings before any comes back. */
  turn?: number;
  /** The conditions that hold. */
  when?: readonly Condition[] | ((condition: Condition) => boolean);
  /** The wording that names most conditions is the only right one, and not just the likeliest. */
  exact?: boolean;
  /** It is made of sentences, so a slot that begins one gets a capital. */
  sentences?: boolean;
  /** Gives the slots that were not passed. */
  common?: (slot: string) => string | undefined;
  /** 0 for a wording that is fresh, and more the less it bears repeating. */
  wear?: (wording: Wording) => number;
  /** It suits so well that it ranks with the nearest layer's, wherever it lies. */
  favours?: (wording: Wording) => boolean;
}

export interface Worded {
  text: string;
  /** Of the wordings in it, its pieces' included. */
  ids: string[];
  /** The conditions that its wording names. */
  when: readonly string[];
}

/** A wording written for the occasion is this much likelier, for each condition that it names. */
const APTNESS = 3;
/** Each outweighs any wear, and the second outweighs the first. */
const EXACT = 1e3;
const LAST = 1e6;
/** No pack, however its pieces nest, may take longer than this many steps over a line. */
const MOST_STEPS = 2000;
const NO_WORDINGS: readonly Wording[] = [];

/** The wording of one line. */
class Saying {
  readonly ids: string[] = [];
  when: readonly string[] = [];
  #steps = 0;
  /** As a last resort, conditions are ignored, a form that cannot be made is left off, and an empty slot stays empty. */
  lenient = false;

  constructor(
    readonly words: Words,
    readonly slots: Record<string, SlotValue>,
    readonly occasion: Occasion,
  ) {}

  #holds(condition: string): boolean {
    const { when } = this.occasion;
    if (condition === 'else') return true;
    return typeof when === 'function' ? when(condition as Condition) : when?.includes(condition as Condition) === true;
  }

  #suits({ when, unless }: Wording): boolean {
    for (const condition of when) if (!this.#holds(condition)) return false;
    for (const condition of unless) if (this.#holds(condition)) return false;
    return true;
  }

  /** The least worn first, then the nearest layer's, and among equals by weighted chance. */
  #ranked(layers: readonly (readonly Wording[] | undefined)[]): Wording[] {
    const { key = '', wear, exact, favours } = this.occasion;
    const ranked: { wording: Wording; wear: number; layer: number; luck: number }[] = [];
    for (let layer = 0; layer < layers.length; layer++) {
      for (const wording of layers[layer] ?? NO_WORDINGS) {
        const suits = this.#suits(wording);
        if (!suits && !this.lenient) continue;
        const lateness = suits ? Number(wording.when.includes('else')) : 2;
        ranked.push({ wording, wear: lateness * LAST - (exact ? wording.when.length * EXACT : 0), layer, luck: 0 });
      }
    }
    if (ranked.length > 1) {
      const draw = String(Math.floor(chance(key, this.#steps) * 1e6));
      const nearest = ranked[0]?.layer ?? 0;
      for (const each of ranked) {
        const { wording } = each;
        each.wear += wear?.(wording) ?? 0;
        each.luck = -Math.log(drawOf(stemWith(wording.stem, draw))) / APTNESS ** wording.when.length;
        if (each.layer > nearest && favours?.(wording)) each.layer = nearest;
      }
      ranked.sort((a, b) => a.wear - b.wear || a.layer - b.layer || a.luck - b.luck);
    }
    return ranked.map(({ wording }) => wording);
  }

  /** `before` and then one of the wordings. Undefined when none can be said. */
  #oneOf(layers: readonly (readonly Wording[] | undefined)[], before: string): string | undefined {
    const ranked = this.#ranked(layers);
    const first = (this.occasion.turn ?? 0) % (ranked.length || 1);
    for (const wording of first === 0 ? ranked : [...ranked.slice(first), ...ranked.slice(0, first)]) {
      const text = this.#filled(wording.template, wording.pieces, before);
      if (text === undefined) continue;
      this.ids.push(wording.id);
      this.when = wording.when;
      return text;
    }
    return undefined;
  }

  line(id: string, before = ''): string | undefined {
    for (const layers of this.words.shelves) {
      const text = this.#oneOf(
        layers.map((layer) => layer.get(id)),
        before,
      );
      if (text !== undefined) return text;
    }
    return undefined;
  }

  #filled(template: Template, pieces: Wordings, before: string): string | undefined {
    const used = this.ids.length;
    let text: string | undefined = before;
    for (const token of template) {
      text = this.#steps++ < MOST_STEPS ? this.#added(token, pieces, text) : undefined;
      if (text === undefined) break;
    }
    if (text === undefined) this.ids.length = used;
    return text;
  }

  #added(token: Token, pieces: Wordings, before: string): string | undefined {
    if (typeof token === 'string') return this.#joined(before, token);
    if ('piece' in token) {
      const piece = pieces.get(token.piece);
      return piece ? this.#oneOf([piece], before) : this.line(token.piece, before);
    }
    if ('slot' in token) {
      const words = this.#slot(token.slot, token.forms);
      return words === undefined ? undefined : this.#joined(before, words);
    }
    const { ways } = token;
    const first = Math.floor(chance(this.occasion.key ?? '', this.occasion.turn ?? 0, this.#steps) * ways.length);
    for (const offset of ways.keys()) {
      const text = this.#filled(ways[(first + offset) % ways.length] ?? [], pieces, before);
      if (text !== undefined) return text;
    }
    return undefined;
  }

  #joined(before: string, words: string): string {
    return before + (this.occasion.sentences ? this.words.tongue.after(before, words) : words);
  }

  #slot(name: string, forms: readonly string[]): string | undefined {
    const given = Object.hasOwn(this.slots, name) ? this.slots[name] : this.occasion.common?.(name);
    const value = typeof given === 'function' ? given() : given;
    if (!value) return this.lenient ? '' : undefined;
    const formed = forms.reduce<string | undefined>(
      (words, form) => words && this.words.tongue.form(form, words),
      value,
    );
    return formed ?? (this.lenient ? value : undefined);
  }
}

/** One person's words in one language. What it gives is for showing: no rule may look at it. */
export class Words {
  constructor(
    readonly language: string,
    readonly tongue: Tongue,
    /** Each holds layers, the nearest first: their own lines, their voice's, the language's. A later shelf fills gaps. */
    readonly shelves: readonly (readonly Wordings[])[],
    /** Puts a speech their way, whoever its words were written for. */
    readonly accent: (text: string) => string = (text) => text,
  ) {}

  /** Undefined when no wording suits the occasion and has all its slots. */
  attempt<Id extends LineId>(id: Id, slots: Slots<Id> = {}, occasion: Occasion = {}): Worded | undefined {
    return this.#worded(id, new Saying(this, slots, occasion));
  }

  /** Always gives words, since what someone does must not hang on whether a pack can say it. */
  line<Id extends LineId>(id: Id, slots: Slots<Id> = {}, occasion: Occasion = {}): Worded {
    const worded = this.attempt(id, slots, occasion);
    if (worded) return worded;
    const saying = new Saying(this, slots, occasion);
    saying.lenient = true;
    return this.#worded(id, saying) ?? { text: id, ids: [], when: [] };
  }

  say<Id extends LineId>(id: Id, slots: Slots<Id> = {}, occasion: Occasion = {}): string {
    return this.line(id, slots, occasion).text;
  }

  #worded(id: string, saying: Saying): Worded | undefined {
    const text = saying
      .line(id)
      ?.replace(/ +(?=[ ,]|[.!?](?![.\w]))/g, '')
      .trim();
    return text ? { text, ids: saying.ids, when: saying.when } : undefined;
  }
}
