import { addTo } from '../../base/text.ts';
import { wordSet } from '../language.ts';
import type { Place, PlaceId, PlaceKind } from '../terms.ts';
import { mentionsIn } from './place-names.ts';
import { type Word, wordsIn } from './words.ts';

const SMALL_WORDS = wordSet('the a an and of for 的');
const SPELLINGS = new Map(Object.entries({ theater: 'theatre', center: 'centre', harbor: 'harbour', saint: 'st' }));
const DOMESTIC: readonly PlaceKind[] = ['home', 'bedroom', 'bathroom', 'living'];

export const stem = ({ key }: Word): string =>
  SPELLINGS.get(key) ?? (key.length > 3 && key.endsWith('s') && !key.endsWith('ss') ? key.slice(0, -1) : key);
export const isContent = ({ key }: Word): boolean => !SMALL_WORDS.has(key);

/** The words by which a name is matched. */
export const keysOf = (name: string): string[] => wordsIn(name).filter(isContent).map(stem);

/** Those of a name's words that do not merely say what kind of place it is. */
export function distinctive(words: readonly Word[]): Word[] {
  const [head] = mentionsIn(words.map(({ key }) => key));
  return words.filter((word, index) => isContent(word) && !(head && index >= head.from && index < head.to));
}

/** The map, indexed so that a name is found at once in a town of any size. */
export class Gazetteer {
  readonly #byId = new Map<PlaceId, Place>();
  readonly #order = new Map<Place, number>();
  readonly #byName = new Map<string, Place[]>();
  readonly #openings = new Set<string>();
  /** Public places, by each word of their names and by their kind. */
  readonly #byWord = new Map<string, Place[]>();
  readonly #byKind = new Map<PlaceKind, Place[]>();
  readonly #keys = new Map<string, string[]>();

  constructor(places: readonly Place[]) {
    for (const [index, place] of places.entries()) {
      this.#byId.set(place.id, place);
      this.#order.set(place, index);
    }
    const isProper = new Map<string, boolean>();
    for (const place of places) {
      const keys = this.keysOf(place);
      const isOwnName = isProper.get(place.name) ?? distinctive(wordsIn(place.name)).length > 0;
      isProper.set(place.name, isOwnName);
      const isLandmark = place.level === 'object' && this.isPublic(place) && /^\p{Lu}/u.test(place.name);
      if (place.level === 'object' && !isLandmark) continue;
      if ((isOwnName || (keys.length > 1 && place.id === place.building)) && keys[0]) {
        addTo(this.#byName, keys.join(' '), place);
        this.#openings.add(keys[0]);
      }
      if (!this.isPublic(place)) continue;
      for (const key of new Set(keys)) addTo(this.#byWord, key, place);
      if (place.level === 'room') addTo(this.#byKind, place.kind, place);
    }
  }

  at(id: PlaceId): Place {
    const place = this.#byId.get(id);
    if (!place) throw new Error(`The map has no place "${id}"`);
    return place;
  }

  find(id: string): Place | undefined {
    return this.#byId.get(id);
  }

  keysOf({ name }: Place): string[] {
    const keys = this.#keys.get(name) ?? keysOf(name);
    this.#keys.set(name, keys);
    return keys;
  }

  buildingOf(place: Place): Place {
    return this.at(place.building ?? place.id);
  }

  /** It is no part of anybody's home. */
  isPublic(place: Place): boolean {
    return !DOMESTIC.includes(place.kind) && !DOMESTIC.includes(this.buildingOf(place).kind);
  }

  /** A place and all that lies in it. */
  within(place: Place): Place[] {
    return [place, ...place.children.flatMap((id) => this.within(this.at(id)))];
  }

  /** Public rooms. */
  ofKind(kind: PlaceKind): readonly Place[] {
    return this.#byKind.get(kind) ?? [];
  }

  /** Public places with all these words in their names. */
  withWords(keys: readonly string[]): readonly Place[] {
    const [rarest = []] = keys.map((key) => this.#byWord.get(key) ?? []).sort((a, b) => a.length - b.length);
    return keys.length === 1 ? rarest : rarest.filter((place) => keys.every((key) => this.keysOf(place).includes(key)));
  }

  /** The few of a long list, in the map's order, that lie closest to a place. */
  closest(places: readonly Place[], to: Place, most: number): readonly Place[] {
    if (places.length <= most) return places;
    const target = this.#order.get(to) ?? 0;
    let [low, high] = [0, places.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#order.get(places[middle] ?? to) ?? 0) < target) low = middle + 1;
      else high = middle;
    }
    const first = Math.max(0, Math.min(places.length - most, low - (most >> 1)));
    return places.slice(first, first + most);
  }

  /** The places that bear exactly this name, if it is more than a common noun. */
  called(keys: readonly string[]): readonly Place[] | undefined {
    return this.#byName.get(keys.join(' '));
  }

  opensName(key: string): boolean {
    return this.#openings.has(key);
  }
}
