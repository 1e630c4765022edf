import { partition } from 'es-toolkit';
import { Grid } from '../../base/grid.ts';
import { cycle } from '../art/noise.ts';
import { lotBriefs, seedOf, type TownMap } from './briefs.ts';
import { lightsOf } from './furnish.ts';
import { CELL, FRONT_ROWS, grown, inPixels, type Rect } from './geometry.ts';
import { GREEN_KITS } from './kits.ts';
import { type Blueprint, blueprintOf } from './lots.ts';
import { boundsOf, LANE, type Packing, pack, type Row, rectOf, STREET } from './pack.ts';
import { furnishStreets } from './streets.ts';
import type { Lot, TownLayout } from './types.ts';

/** A gap in a row that is this wide becomes a green, of at most the second width. */
const [NARROWEST_GREEN, WIDEST_GREEN] = [11, 28];

/** Some tens of milliseconds' work. A village has fewer lots, and so is laid out in one go. */
const LOTS_BETWEEN_RESTS = 40;

function* mapWithRests<Item, Made>(items: readonly Item[], make: (item: Item) => Made): Generator<void, Made[]> {
  const made: Made[] = [];
  for (const item of items) if (made.push(make(item)) % LOTS_BETWEEN_RESTS === 0) yield;
  return made;
}

const knownBlueprints = new WeakMap<TownMap, Blueprint[]>();

function* blueprintsOf(map: TownMap): Generator<void, Blueprint[]> {
  const blueprints = knownBlueprints.get(map) ?? (yield* mapWithRests(lotBriefs(map), blueprintOf));
  knownBlueprints.set(map, blueprints);
  return blueprints;
}

function green(plot: Rect): Lot {
  const seed = seedOf(plot.x, plot.y);
  const room = { id: null, name: '', kind: 'park' as const, kit: cycle(GREEN_KITS, seed), fixtures: [], seed };
  const brief = { key: '', building: null, name: '', areas: [], kind: room.kind, outdoors: true, rooms: [room], seed };
  return blueprintOf(brief).build(plot);
}

/** From the main street to the edge of town. */
const reachOf = ({ side }: Row, bounds: Rect): number =>
  side === 'west' ? -bounds.x : bounds.x + bounds.width - STREET;

/** Vacant plots, and the ends of rows that fall short. */
function gapsOf({ rows, vacant }: Packing, bounds: Rect): Rect[] {
  const ends = rows.map((row) => ({ row, from: row.length, width: reachOf(row, bounds) - row.length - 1 }));
  return [...vacant, ...ends]
    .filter(({ width }) => width >= NARROWEST_GREEN)
    .map((gap) => rectOf({ ...gap, width: Math.min(gap.width, WIDEST_GREEN) }))
    .map((plot) => ({ ...plot, y: plot.y + Math.max(0, plot.height - 24), height: Math.min(plot.height, 24) }));
}

/**
 * The same places and sleepers always give the same town. `earlier` holds the maps that this one was edited from,
 * oldest first, and the places that they share with it stay where they were.
 */
export function layOutTown(map: TownMap, earlier: readonly TownMap[] = []): TownLayout {
  const work = layingOut(map, earlier);
  for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
}

/** The same as `layOutTown`, for a caller that lets other work in at each `yield`. */
export function* layingOut(map: TownMap, earlier: readonly TownMap[]): Generator<void, TownLayout> {
  const blueprints = yield* blueprintsOf(map);
  let before: Packing | undefined;
  for (const old of earlier) before = pack(yield* blueprintsOf(old), before);
  const packing = pack(blueprints, before);
  const bounds = boundsOf(packing.rows);
  const plotted = blueprints.flatMap(({ brief, build }) => {
    const plot = packing.plots.get(brief.key);
    return plot ? () => build(rectOf(plot)) : [];
  });
  const greens = gapsOf(packing, bounds).map((gap) => () => green(gap));
  const lots = yield* mapWithRests([...plotted, ...greens], (build) => build());
  const lanes = packing.rows.map((row) => ({
    ...rectOf({ row, from: 0, width: reachOf(row, bounds) }),
    y: row.y + row.height,
    height: LANE,
  }));
  const alleys = packing.rows.flatMap((row) => row.alleys.map((from) => rectOf({ row, from, width: LANE })));

  const [paved, walkable, built] = [new Grid(bounds), new Grid(bounds), new Grid(bounds)];
  const roads = [...lanes, ...alleys, { ...bounds, x: 0, width: STREET }];
  for (const road of roads) {
    for (const grid of [paved, walkable, built]) grid.fill(road);
  }
  const indoors = new Grid(bounds);
  const rooms: TownLayout['rooms'] = new Map();
  for (const lot of lots) {
    built.fill(lot.bounds);
    if (!lot.outdoors) indoors.fill({ ...grown(lot.bounds, -1), y: lot.bounds.y });
    for (const way of [lot.path, ...lot.doors]) walkable.fill(way);
    for (const room of lot.rooms) {
      for (const cell of room.clear) walkable.set(cell);
      if (room.id !== null) rooms.set(room.id, room);
    }
  }
  const streetFurniture = furnishStreets(lots, lanes, built);
  const [grounds, buildings] = partition(lots, ({ outdoors }) => outdoors);
  const lamps = [
    ...streetFurniture.flatMap(lightsOf),
    ...grounds.flatMap((lot) => lot.rooms.flatMap(({ lights }) => lights)),
  ];
  const shelters = buildings.map((lot) => {
    const { x, y, width, height } = inPixels(lot.bounds);
    return { x: x + 2, y, width: width - 4, height: height - FRONT_ROWS * CELL + 4 };
  });
  const doors = lots.flatMap((lot) => lot.doors);
  return { bounds, lots, rooms, doors, shelters, lamps, roads, paved, walkable, built, indoors, streetFurniture };
}
