import { sumBy } from 'es-toolkit';
import { around, cheapest, distance, middleOf, type Rect } from './geometry.ts';
import type { Blueprint } from './lots.ts';

/** In cells. Both are whole tiles, as is every row. */
export const LANE = 2;
export const STREET = 4;
/** A row is cut by an alley once it has run this many cells. */
const BLOCK_LENGTH = 52;
/** The shape of the picture in a usual window, which a town grows to fill. */
const ASPECT = 1.36;
/** No town is squeezed into less width than this. */
const SMALLEST_EXTENT = 72;
/** What a cell of ground that is wasted behind a low building costs, beside a cell of the whole town's growth. */
const WASTE = 4;

/** Lots side by side, with a lane along their fronts. It begins at the main street and grows away from it. */
export interface Row {
  side: 'west' | 'east';
  y: number;
  height: number;
  /** Like all lengths of a row, in cells from the street. */
  length: number;
  alleys: number[];
}

interface Stretch {
  row: Row;
  from: number;
  width: number;
}

export interface Packing {
  rows: Row[];
  /** By the key of each lot. */
  plots: Map<string, Stretch>;
  /** Where lots stood that are gone. */
  vacant: Stretch[];
}

const toWholeTiles = (cells: number): number => Math.ceil(cells / 2) * 2;

/** The main street runs down x = 0. */
export const rectOf = ({ row, from, width }: Stretch): Rect => ({
  x: row.side === 'east' ? STREET + from : -from - width,
  y: row.y,
  width,
  height: row.height,
});

const withLane = (rect: Rect): Rect => ({ ...rect, height: rect.height + LANE });

export const boundsOf = (rows: Row[]): Rect =>
  around([
    { x: 0, y: 0, width: STREET, height: LANE },
    ...rows.map((row) => withLane(rectOf({ row, from: 0, width: toWholeTiles(row.length) }))),
  ]);

/** The area of the smallest screen of the usual shape that shows it all. */
const screenFor = ({ width, height }: Rect): number => Math.max(width, height * ASPECT, SMALLEST_EXTENT) ** 2 / ASPECT;

function newRows(rows: Row[], height: number): Row[] {
  return (['west', 'east'] as const).flatMap((side) => {
    const own = rows.filter((row) => row.side === side);
    const south = Math.max(0, ...own.map((row) => row.y + row.height + LANE));
    const north = Math.min(0, ...own.map((row) => row.y)) - height - LANE;
    return [south, north].map((y) => ({ side, y, height, length: 1, alleys: [] }));
  });
}

const needsAlley = ({ length, alleys }: Row): boolean => length - (alleys.at(-1) ?? 0) >= BLOCK_LENGTH;

function endOf(row: Row, width: number): Stretch {
  return { row, from: needsAlley(row) ? toWholeTiles(row.length) + LANE + 1 : row.length, width };
}

/** Where a lot makes the town grow least. `extra` is the width of its gardens, and `kin` a lot that it belongs near. */
function choose(
  { rows, vacant }: Packing,
  lot: Blueprint,
  extra: number,
  kin?: { plot: Rect; pull: number },
): Stretch | undefined {
  const bounds = boundsOf(rows);
  const middle = middleOf(bounds);
  const ends = [...rows, ...newRows(rows, lot.height)].map((row) => endOf(row, lot.width));
  const options = [...vacant, ...ends].filter(({ row, width }) => row.height >= lot.height && width >= lot.width);
  return cheapest(options, (option) => {
    const plot = rectOf({ ...option, width: lot.width + extra + 1 });
    const grown = around([bounds, withLane(plot)]);
    const growth = screenFor(grown) - screenFor(bounds);
    const waste = (option.row.height - lot.height) * lot.width * (lot.brief.outdoors ? 0.3 : 1);
    const apart = kin ? (distance(plot, kin.plot) + (plot.y === kin.plot.y ? 0 : BLOCK_LENGTH)) * kin.pull : 0;
    const reuse = vacant.includes(option) ? bounds.width : 0;
    return growth + waste * WASTE + apart + distance(middleOf(plot), middle) - reuse;
  });
}

function occupy(packing: Packing, stretch: Stretch, width: number): Stretch {
  const { row, from } = stretch;
  if (packing.vacant.includes(stretch)) {
    const rest = { row, from: from + width + 1, width: stretch.width - width - 1 };
    packing.vacant = packing.vacant.flatMap((other) => (other !== stretch ? other : rest.width > 0 ? rest : []));
  } else {
    if (!packing.rows.includes(row)) packing.rows.push(row);
    if (needsAlley(row)) row.alleys.push(toWholeTiles(row.length));
    row.length = from + width + 1;
  }
  return { row, from, width };
}

/** An earlier town's rows, with the plots of the lots that are still there and still fit, or can grow outwards. */
function keptFrom(earlier: Packing, lots: Blueprint[]): Packing {
  const { rows, plots, vacant } = structuredClone(earlier);
  const byKey = new Map(lots.map((lot) => [lot.brief.key, lot]));
  for (const [key, plot] of plots) {
    const lot = byKey.get(key);
    const isLast = plot.from + plot.width + 1 === plot.row.length;
    if (lot && lot.height <= plot.row.height && (lot.width <= plot.width || isLast)) {
      plot.width = Math.max(plot.width, lot.width);
      if (isLast) plot.row.length = plot.from + plot.width + 1;
      continue;
    }
    plots.delete(key);
    vacant.push(plot);
  }
  return { rows, plots, vacant };
}

/**
 * Gives each lot a plot in turn, and never moves one, so lots at the end of the list change nothing for those before.
 * Given an `earlier` packing of much the same town, its lots keep their plots wherever in the list the new ones come.
 */
export function pack(lots: Blueprint[], earlier?: Packing): Packing {
  const kept = earlier && keptFrom(earlier, lots);
  const isSameTown = kept && kept.plots.size * 2 >= earlier.plots.size;
  const packing: Packing = isSameTown ? kept : { rows: [], plots: new Map(), vacant: [] };
  for (const [index, lot] of lots.entries()) {
    const { key, building, areas, outdoors } = lot.brief;
    if (packing.plots.has(key)) continue;
    const before = lots[index - 1]?.brief;
    const plot = before && packing.plots.get(before.key);
    const isSameArea = areas.length > 0 && before?.areas.join() === areas.join();
    const pull = before?.building === building ? (outdoors ? 1e4 : 40) : isSameArea ? 15 : 0;
    const gardens = lots
      .slice(index + 1, index + 3)
      .filter(({ brief }) => brief.outdoors && brief.building === building);
    const stretch = choose(
      packing,
      lot,
      sumBy(gardens, ({ width }) => width + 1),
      plot && { plot: rectOf(plot), pull },
    );
    if (stretch) packing.plots.set(key, occupy(packing, stretch, lot.width));
  }
  return packing;
}
