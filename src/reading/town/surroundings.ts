import { maxBy } from 'es-toolkit';
import { doingOf } from '../doing.ts';
import type { Doing } from '../meanings.ts';
import type { PersonId, Place, PlaceKind } from '../terms.ts';
import type { Naming } from './cast.ts';
import { keysOf } from './gazetteer.ts';
import type { Placing } from './placings.ts';
import { stageIn, stageOf } from './schooling.ts';
import type { Names, Resident, Town } from './town.ts';

export const EATERIES: readonly PlaceKind[] = ['cafe', 'restaurant', 'dining', 'bakery', 'bar'];
export const WORK_ROOMS: readonly PlaceKind[] = ['office', 'lab', 'workshop', 'studio', 'school', 'clinic'];
/** Any of these is "the shop" to those who work in it. */
const SELLING: readonly PlaceKind[] = ['shop', 'market', 'bakery', 'cafe', 'workshop'];
const ROOMS_OF_A_HOME: readonly PlaceKind[] = ['bedroom', 'kitchen', 'bathroom', 'living', 'dining'];
/** Where in a building one ends up when nothing says. */
const WELCOME: Partial<Record<PlaceKind, number>> = { living: 2, hall: -1, bedroom: -2, bathroom: -8 };
const FOR_STAFF = /\b(?:behind|counter|podium|till|register|workbench|desk|easel|computer)\b|柜台|讲台/i;
export const FOR_VISITORS = /\b(?:seating|seats?|tables?|sofa|couch|bench|booth|chairs?|armchair|desk)\b|桌|椅|沙发/i;
/** Nouns that name one sort of their kind, so that no other place of that kind will do: a museum is no cinema. */
const PARTICULAR =
  /^(?:bank|police|fire|post|court|embassy|mine|factory|brewery|airport|station|zoo|vet|veterinary|dentist|casino|cemetery|lighthouse|barber|hairdresser|salon|butcher|florist|hotel|mill|warehouse|agency|firm|company|newspaper|startup|council|mountain|mosque|synagogue|gurdwara|银|邮|派|消|公司)$/;
/** Enough to choose from, and a bound in a town with hundreds of cafes. */
const MOST_CHOICES = 4;

/** What a place is wanted for, which decides the room and the spot in it. */
export interface Purpose {
  kinds?: readonly PlaceKind[];
  words?: string;
  isWork?: boolean;
}

/** The town as one person's words mean it: "the kitchen" is theirs, and "Sam" the one whom they know. */
export class Surroundings {
  readonly town: Town;
  readonly resident: Resident;
  readonly bed: Place;
  readonly house: Place;
  /** The rooms of their home that they may use. */
  readonly rooms: Place[];
  /** A leaf, once their work has been read. Until then it is the first workplace that their words name. */
  workplace: Place | undefined;

  constructor(town: Town, resident: Resident) {
    const { map } = town;
    [this.town, this.resident, this.bed, this.house] = [town, resident, map.at(resident.bed), map.at(resident.home)];
    // Someone whose home is one room has the use of the common rooms next to it.
    const nextDoor =
      this.house.level === 'room' && this.house.parent
        ? map.at(this.house.parent).children.map((id) => map.at(id))
        : [];
    const shared = nextDoor.filter(
      ({ kind, name }) => kind !== 'bedroom' && ROOMS_OF_A_HOME.includes(kind) && !/['’]s\b/.test(name),
    );
    this.rooms = [...map.within(this.house), ...shared].filter(
      (place) => place.level === 'room' && this.#mayEnter(place),
    );
  }

  #mayEnter({ kind, owners }: Place): boolean {
    return owners.includes(this.resident.name) || (kind !== 'bedroom' && (kind !== 'bathroom' || owners.length === 0));
  }

  doing(text: string): Doing {
    return doingOf(text, this.resident.needs);
  }

  isHome(place: Place): boolean {
    return place === this.house || this.rooms.some(({ id }) => id === place.room);
  }

  /** Whether it is in the building that they work in. */
  isAtWork(place: Place): boolean {
    const { workplace } = this;
    if (!workplace) return false;
    return this.town.map.isPublic(workplace) ? place.building === workplace.building : place.room === workplace.room;
  }

  /** The spot at home that fits best. Any home will do for anything: a bedsit has only its bed. */
  atHome(purpose: Purpose = {}): Place {
    for (const kind of [...(purpose.kinds ?? []), 'living', 'home', 'kitchen'] as const) {
      const room =
        kind === 'bedroom'
          ? this.town.map.at(this.bed.room)
          : this.rooms.find(
              (place) =>
                place.kind === kind &&
                (ROOMS_OF_A_HOME.includes(kind) ||
                  !this.town.map.isPublic(place) ||
                  place.owners.includes(this.resident.name)),
            );
      if (room) return this.leafOf(room, purpose);
    }
    return this.leafOf(this.town.map.at(this.bed.room), purpose);
  }

  /** Nearby public rooms of the first kind that the town has. Nobody spends free time at their own work. */
  inTown(kinds: readonly PlaceKind[]): Place[] {
    const { map } = this.town;
    for (const kind of kinds) {
      const open = map
        .closest(map.ofKind(kind), this.house, MOST_CHOICES)
        .filter((room) => !this.isAtWork(room) && !this.#isInternal(room));
      if (open.length > 0) return open;
    }
    return [];
  }

  /** A private office, or the canteen or yard of a workplace. */
  #isInternal(room: Place): boolean {
    if (WORK_ROOMS.includes(room.kind)) return room.owners.length > 0;
    const building = this.town.map.buildingOf(room);
    return (
      ROOMS_OF_A_HOME.includes(room.kind) ||
      room.kind === 'hall' ||
      (room.kind !== 'library' && WORK_ROOMS.includes(building.kind))
    );
  }

  /** The leaf of a place that suits them: their own room, then one of a fitting kind, then a shared one. */
  leafOf(place: Place, { kinds = [], words = '', isWork = false }: Purpose = {}): Place {
    if (place.children.length === 0) return place;
    const { map } = this.town;
    const said = keysOf(words);
    const echo = (each: Place): number =>
      map.keysOf(each).filter((key) => said.includes(key) && !map.keysOf(place).includes(key)).length;
    const suits = (room: Place): number => {
      const rank = kinds.indexOf(room.kind);
      const fit =
        (rank >= 0 ? 10 - Math.min(rank, 5) : (WELCOME[room.kind] ?? 0)) +
        Number(room.kind === place.kind) +
        echo(room);
      if (!this.#mayEnter(room)) return -100;
      // A customer eats out front.
      if (room.kind === 'kitchen' && !isWork && map.isPublic(room) && echo(room) === 0) return -5;
      if (!WORK_ROOMS.includes(room.kind) || room.owners.length === 0) return fit;
      return fit + (room.owners.includes(this.resident.name) ? 5 : -6);
    };
    const room =
      maxBy(
        map.within(place).filter(({ level }) => level === 'room'),
        suits,
      ) ?? place;
    const spots = map.within(room).filter(({ children }) => children.length === 0);
    const isMeant = (spot: Place): number =>
      map
        .keysOf(spot)
        .filter(
          (key) =>
            said.includes(key) && (isWork || !map.keysOf(place).includes(key)) && !map.keysOf(room).includes(key),
        ).length +
      (isWork ? 2 * Number(FOR_STAFF.test(spot.name)) + Number(/^behind/i.test(spot.name)) : 0) +
      Number(FOR_VISITORS.test(spot.name));
    return maxBy(spots, isMeant) ?? room;
  }

  /** The resident that a name means to them, where that is certain. */
  person({ candidates }: Pick<Naming, 'candidates'>): PersonId | undefined {
    if (candidates.length === 1) return candidates[0];
    const { name, ties } = this.resident;
    const tests = [
      (other: PersonId) => Object.hasOwn(ties, other),
      (other: PersonId) => other === name,
      (other: PersonId) => this.house.owners.includes(other),
    ];
    const [meant, ...others] = tests.map((test) => candidates.filter(test)).find((found) => found.length > 0) ?? [];
    return others.length === 0 ? meant : undefined;
  }

  /** The places, at any level, that a text names. Several would do equally well. */
  namedIn(text: string): readonly Place[] {
    return this.meantBy(this.town.namesIn(text), text);
  }

  meantBy({ places, people }: Names, text: string): readonly Place[] {
    const { map } = this.town;
    const host = people.find(({ isPossessive, end }) =>
      isPossessive
        ? /^(?: (?:place|apartment|flat|house|home|cottage|from|until|every|between|on|at|for|most|by)\b|$|[.,;])/.test(
            text.slice(end),
          )
        : /^的?家(?!人)/.test(text.slice(end)),
    );
    const hosts = host && this.town.resident(this.person(host) ?? '');
    const proper = places.filter(({ named }) => named.length > 0);
    const outer = hosts ? [map.at(hosts.home)] : this.#ownFirst(proper[0]?.named ?? []);
    const [only] = outer;
    if (!only)
      return (
        places.map(({ noun, start }) => this.#byNoun(noun, text.slice(0, start))).find((found) => found.length > 0) ??
        []
      );
    // "The library at Oak Hill College", "Caltech's Physics Lab".
    const inside = outer.length === 1 && places.length > Number(!hosts) ? map.within(only).slice(1) : [];
    const room = inside.find((place) =>
      places.some((placing) => this.#answersTo(place, placing) && place.level !== 'object' && this.#mayEnter(place)),
    );
    return room ? [room] : outer;
  }

  #answersTo(place: Place, { named, noun }: Placing): boolean {
    if (!noun) return named.includes(place);
    return (
      this.town.map.keysOf(place).at(-1) === noun.keys.at(-1) || (noun.kind === place.kind && noun.kind !== 'other')
    );
  }

  /** Of places that share a name: their own, or else the outermost. */
  #ownFirst(named: readonly Place[]): readonly Place[] {
    if (named.length < 2) return named;
    const own =
      named.length > 50
        ? this.rooms.filter((room) => room.name === named[0]?.name)
        : named.filter((place) => this.isHome(place) || this.isAtWork(place));
    const rest = named
      .slice(0, 50)
      .filter((place) => this.town.map.isPublic(place) && !named.some(({ id }) => id === place.parent));
    return own.length > 0 ? own.slice(0, 1) : rest.slice(0, MOST_CHOICES);
  }

  #byNoun(noun: Placing['noun'], before: string): readonly Place[] {
    if (!noun) return [];
    const { map } = this.town;
    const { keys, kind } = noun;
    const last = keys.at(-1) ?? '';
    const isChinese = /\p{sc=Han}/u.test(last);
    const bearing =
      (isChinese
        ? [keys]
        : [keys, keys.slice(-2), ...(/^cent(?:re|er)$/.test(last) && keys.length > 1 ? [] : [[last]])]
      )
        .map((words) => map.withWords(words))
        .find((found) => found.length > 0) ?? [];
    if (kind === 'home' && !/^(?:hotel|motel|hostel|castle|palace|lodge|manor|馆|店)$/.test(last)) return [this.house];
    const fits = (place: Place): boolean => this.#answersTo(place, { start: 0, end: 0, named: [], noun });
    const isOwn = /\b(?:his|her|their|my|your|our) $|自己的?$/i.test(before);
    const atWork = this.workplace
      ? map.within(map.buildingOf(this.workplace)).filter((place) => place.level !== 'object' && fits(place))
      : [];
    const building = this.workplace && map.isPublic(this.workplace) ? map.buildingOf(this.workplace) : undefined;
    const isOfWork = keys.length === 1 && building && atWork.length === 0 && (isOwn || /\bthe $/i.test(before));
    if (isOfWork && (last === 'office' || (/^(?:shop|store)$/.test(last) && SELLING.includes(building.kind))))
      return [building];
    const atHome = this.rooms.filter((room) =>
      last === 'room' && kind === 'other' ? room.id === this.bed.room : fits(room),
    );
    const isDomestic = ROOMS_OF_A_HOME.includes(kind) || kind === 'garden' || /^(?:room|study|shed)$/.test(last);
    const owned = atWork.filter(({ owners }) => owners.includes(this.resident.name));
    // "Clinic" in a name outweighs a room of that kind, but the Park Cafe is no park.
    const byName = map
      .closest(bearing, this.house, 4 * MOST_CHOICES)
      .filter((place) => kind === 'other' || place.kind === kind || map.keysOf(place).at(-1) === last);
    const buildings = byName.filter(({ id, building }) => id === building);
    const isAlike = !keys.some((key) => PARTICULAR.test(key));
    const choices = [
      owned,
      isDomestic ? atHome : [],
      byName.some((place) => this.isAtWork(place)) || (isAlike && byName.length === 0) || isOwn
        ? atWork.slice(0, 1)
        : [],
      isOwn ? atHome : [],
      buildings,
      byName,
      /^(?:balcony|patio|lawn|backyard|veranda)$/.test(last) ? [this.house] : [],
      isAlike && kind !== 'other' && kind !== 'home' ? map.closest(map.ofKind(kind), this.house, MOST_CHOICES) : [],
      atHome,
    ];
    // "Uni" is no primary school.
    const stage = kind === 'school' ? stageIn(keys.join(' ')) : undefined;
    const fitting = choices.map((found) => found.filter((place) => !stage || (stageOf(place) ?? stage) === stage));
    return fitting.find((found) => found.length > 0)?.slice(0, MOST_CHOICES) ?? [];
  }
}
