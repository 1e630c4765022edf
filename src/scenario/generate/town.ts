import { chance, pick, pickWeighted, shuffled } from '../../base/chance.ts';
import { addTo } from '../../base/text.ts';
import type { MapNode } from '../map/read.ts';
import type { Tie } from '../types.ts';
import { NAME_STOCKS, type NameStock, VENUE_NAMES } from './names.ts';
import { type Job, VENUE_TYPES, type VenueKind, type VenueType } from './venues.ts';

export interface Venue extends MapNode {
  kind: VenueKind;
  type: VenueType;
}

export interface Resident {
  name: string;
  given: string;
  woman: boolean;
  age: number;
  role: 'partner' | 'child' | 'single';
  /** From 0 to 1 across the town. People use the venues nearest to it, so neighbours run into each other. */
  spot: number;
  house: string;
  bedroom: string;
  housemates: Resident[];
  work?: { venue: Venue; job: Job };
  ties: Record<string, Tie>;
}

export interface Town {
  seed: number;
  venues: Map<VenueKind, Venue[]>;
  households: Resident[][];
}

export const ADULT_AGE = 18;
const RETIREMENT_AGE = 67;

export const between = (low: number, high: number, ...key: (string | number)[]): number =>
  low + Math.floor(chance(...key) * (high - low + 1));

export function nearestVenue(town: Town, kind: VenueKind, spot: number): Venue | undefined {
  const venues = town.venues.get(kind) ?? [];
  return venues[Math.floor(spot * venues.length)];
}

function buildVenues(agents: number, seed: number): Town['venues'] {
  const venues: Town['venues'] = new Map();
  const names = shuffled(VENUE_NAMES, seed, 'venues');
  for (const [order, kind] of (Object.keys(VENUE_TYPES) as VenueKind[]).entries()) {
    const type: VenueType = VENUE_TYPES[kind];
    const count = agents < type.from ? 0 : Math.max(1, Math.round(agents / type.serves));
    for (let index = 0; index < count; index++) {
      const round = Math.floor(index / names.length);
      const name = `${names[(order * 5 + index) % names.length]} ${type.noun}${round > 0 ? ` ${round + 1}` : ''}`;
      addTo(venues, kind, { name, kind, type, children: type.rooms.map((room) => ({ name: room, children: [] })) });
    }
  }
  return venues;
}

const HOUSEHOLDS: { weight: number; roles: Resident['role'][]; ages: [number, number] }[] = [
  { weight: 3, roles: ['single'], ages: [24, 82] },
  { weight: 4, roles: ['partner', 'partner'], ages: [26, 78] },
  { weight: 2, roles: ['single', 'single'], ages: [22, 34] },
  { weight: 1, roles: ['single', 'single', 'single'], ages: [22, 30] },
  { weight: 1, roles: ['single', 'child'], ages: [38, 52] },
  { weight: 3, roles: ['partner', 'partner', 'child'], ages: [38, 52] },
  { weight: 2, roles: ['partner', 'partner', 'child', 'child'], ages: [38, 52] },
];

/** Hands out names. A small town repeats no given or family name; a large one repeats no full name. */
function namer(seed: number): (stock: NameStock, woman: boolean, family: string, housemates: Resident[]) => string {
  const fullNames = new Set<string>();
  const uses = new Map<string, number>();
  return (stock, woman, family, housemates) => {
    const isFree = (given: string): boolean =>
      !fullNames.has(`${given} ${family}`) && housemates.every((other) => other.given !== given);
    const own = (woman ? stock.women : stock.men).filter(isFree);
    const free =
      own.length > 0 ? own : NAME_STOCKS.flatMap((other) => (woman ? other.women : other.men)).filter(isFree);
    const given = leastUsed(free, uses, seed, 'given', fullNames.size);
    fullNames.add(`${given} ${family}`);
    return given;
  };
}

function leastUsed(names: string[], uses: Map<string, number>, ...key: (string | number)[]): string {
  const fewest = Math.min(...names.map((name) => uses.get(name) ?? 0));
  const name = pick(
    names.filter((candidate) => (uses.get(candidate) ?? 0) === fewest),
    ...key,
  );
  uses.set(name, fewest + 1);
  return name;
}

function buildHouseholds(agents: number, seed: number): Resident[][] {
  const households: Resident[][] = [];
  const givenName = namer(seed);
  const familyUses = new Map<string, number>();
  const stocks = shuffled(NAME_STOCKS, seed, 'stocks');
  for (let housed = 0; housed < agents; ) {
    const key = [seed, 'household', households.length];
    const fits = HOUSEHOLDS.filter(({ roles }) => roles.length <= agents - housed);
    const { roles, ages } = pickWeighted(fits, ({ weight }) => weight, ...key) ?? pick(fits, ...key);
    const homeStock = stocks[households.length % stocks.length] ?? pick(stocks, ...key);
    const homeFamily = leastUsed(homeStock.families, familyUses, ...key, 'family');
    const repeat = familyUses.get(homeFamily) ?? 1;
    const house = `${homeFamily} House${repeat > 1 ? ` ${repeat}` : ''}`;
    const age = between(...ages, ...key, 'age');
    const members: Resident[] = [];
    for (const [index, role] of roles.entries()) {
      const lodger = role === 'single' && index > 0;
      const stock = lodger ? pick(stocks, ...key, index, 'stock') : homeStock;
      const family = lodger ? leastUsed(stock.families, familyUses, ...key, index) : homeFamily;
      const toss = chance(...key, index, 'woman');
      const woman = role === 'partner' && index === 1 ? toss < 0.9 !== members[0]?.woman : toss < 0.5;
      const given = givenName(stock, woman, family, members);
      const ownAge = role === 'child' ? between(8, 17, ...key, index) : age + between(-3, 3, ...key, index);
      const place = { spot: housed / agents, house, bedroom: `${given}'s bedroom` };
      members.push({ name: `${given} ${family}`, given, woman, age: ownAge, role, ...place, housemates: [], ties: {} });
    }
    const couple = members.filter(({ role }) => role === 'partner');
    for (const partner of couple) partner.bedroom = `${couple.map(({ given }) => given).join(' and ')}'s bedroom`;
    for (const member of members) member.housemates = members.filter((other) => other !== member);
    households.push(members);
    housed += members.length;
  }
  return households;
}

/** Every venue gets its first job filled before any gets its second, and people work near home. */
function handOutJobs(town: Town): void {
  const workers = town.households.flat().filter(({ age }) => age >= ADULT_AGE && age < RETIREMENT_AGE);
  const venues = [...town.venues.values()].flatMap((group) =>
    group.map((venue, index) => ({ venue, spot: (index + 0.5) / group.length })),
  );
  const posts: { venue: Venue; job: Job; spot: number }[] = [];
  for (let round = 0; posts.length < workers.length; round++) {
    // Larger workplaces go on hiring, so that people have colleagues.
    const hiring = venues.filter(({ venue }) => round === 0 || venue.type.jobs.length > 1);
    for (const { venue, spot } of hiring.toSorted((a, b) =>
      round > 0 ? b.venue.type.jobs.length - a.venue.type.jobs.length : 0,
    )) {
      const job = venue.type.jobs[round % venue.type.jobs.length];
      if (job && posts.length < workers.length) posts.push({ venue, job, spot });
    }
  }
  const acrossTown = shuffled(posts, town.seed, 'posts').sort((a, b) => a.spot - b.spot);
  for (const [index, worker] of workers.entries()) worker.work = acrossTown[index];
}

export function buildTown(agents: number, seed: number): Town {
  const town = { seed, venues: buildVenues(agents, seed), households: buildHouseholds(agents, seed) };
  handOutJobs(town);
  return town;
}
