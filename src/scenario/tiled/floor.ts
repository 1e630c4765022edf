import { Grid } from '../../base/grid.ts';
import { countText } from '../../base/limits.ts';
import { InputError } from '../../base/problems.ts';
import { cellsOf, distance, type Point, type Rect } from '../../base/rects.ts';
import type { Properties } from './schema.ts';
import { boxOf, cornersOf, isInside } from './shapes.ts';
import { tileOf } from './tiles.ts';
import type { TiledLayer, TiledMap, TiledObject } from './types.ts';

const WALL_NAME = /^(?:walls?|blocked|obstacles?|solids?)$|colli(?:sion|de)/;
const WALL_PROPERTIES = ['collides', 'collision', 'wall', 'solid', 'blocked'];
const MOST_CELLS = 4_000_000;

/** How many of the map's pixels make one of the town's, in which a person is 16 wide: about one tile. */
export const densityOf = ({ tile }: TiledMap): number => Math.max(1, Math.round(tile.width / 16));

/** People walk on cells of half their width. This is one's side in the map's pixels. */
const cellSizeOf = (map: TiledMap): number => densityOf(map) * 8;

/** The cells whose middles lie in a rectangle of the map's pixels. */
export function cellsIn(map: TiledMap, { x, y, width, height }: Rect): Rect {
  const edge = (at: number): number => Math.ceil(at / cellSizeOf(map) - 0.5) + 0;
  return { x: edge(x), y: edge(y), width: edge(x + width) - edge(x), height: edge(y + height) - edge(y) };
}

export function clipped(rect: Rect, bounds: Rect): Rect {
  const [x, y] = [Math.max(rect.x, bounds.x), Math.max(rect.y, bounds.y)];
  const [right, bottom] = [
    Math.min(rect.x + rect.width, bounds.x + bounds.width),
    Math.min(rect.y + rect.height, bounds.y + bounds.height),
  ];
  return { x, y, width: Math.max(0, right - x), height: Math.max(0, bottom - y) };
}

/** Undefined where none of the properties is set. */
function saysWall(properties: Properties | undefined): boolean | undefined {
  const value = WALL_PROPERTIES.map((name) => properties?.get(name)).find((text) => text !== undefined);
  return value === undefined ? undefined : /^(?:true|1|yes)$/i.test(value);
}

const isWallLayer = ({ names, properties }: TiledLayer): boolean =>
  saysWall(properties) ?? names.some((name) => WALL_NAME.test(name));

function isWallTile(map: TiledMap, gid: number): boolean {
  const { tileset, id = 0 } = tileOf(map, gid) ?? {};
  return saysWall(tileset?.tiles.get(id)?.properties) ?? saysWall(tileset?.properties) ?? false;
}

export const isWallObject = (map: TiledMap, layer: TiledLayer, { properties, kind, gid }: TiledObject): boolean =>
  saysWall(properties) ?? (isWallLayer(layer) || WALL_NAME.test(kind) || isWallTile(map, gid));

/** The cells whose middles an object covers, and those along it if it is too thin to cover any. */
function cellsUnder(map: TiledMap, object: TiledObject, bounds: Rect): Point[] {
  const size = cellSizeOf(map);
  const corners = cornersOf(map, object);
  const box = boxOf(map, object);
  if (object.shape !== 'polyline' && Math.min(box.width, box.height) >= size) {
    return cellsOf(clipped(cellsIn(map, box), bounds)).filter(({ x, y }) =>
      isInside(corners, { x: (x + 0.5) * size, y: (y + 0.5) * size }),
    );
  }
  const inset = (at: number, from: number, length: number): number =>
    Math.floor(Math.max(from, Math.min(at, from + length - 0.01)) / size);
  return corners.slice(1).flatMap((to, index) => {
    const from = corners[index] ?? to;
    const steps = Math.min(Math.ceil((2 * distance(from, to)) / size), 4 * (bounds.width + bounds.height)) || 1;
    return Array.from({ length: steps + 1 }, (_, step) => ({
      x: inset(from.x + ((to.x - from.x) * step) / steps, box.x, box.width),
      y: inset(from.y + ((to.y - from.y) * step) / steps, box.y, box.height),
    }));
  });
}

/** Each tile of a layer, with the cells that it lies on. */
export function* tilesIn(map: TiledMap, { chunks, offset }: TiledLayer): Generator<{ gid: number; cells: Rect }> {
  const { width, height } = map.tile;
  for (const chunk of chunks) {
    for (const [index, gid] of chunk.gids.entries()) {
      if (gid === 0) continue;
      const [column, row] = [chunk.x + (index % chunk.width), chunk.y + Math.floor(index / chunk.width)];
      yield { gid, cells: cellsIn(map, { x: column * width + offset.x, y: row * height + offset.y, width, height }) };
    }
  }
}

/** The cells that have ground and no wall, whether or not they can be reached. */
export function floorOf(map: TiledMap): { floor: Grid; hasWalls: boolean } {
  const bounds = cellsIn(map, map.bounds);
  if (bounds.width * bounds.height > MOST_CELLS) {
    throw new InputError({
      file: map.file,
      problem: `the map is too big: the limit is about ${countText(MOST_CELLS / 4)} tiles`,
      fix: 'Make it smaller',
    });
  }
  const floor = new Grid(bounds);
  const walls: Rect[] = [];
  for (const layer of map.layers) {
    const isWall = isWallLayer(layer);
    if (layer.image) floor.fill(bounds);
    for (const { gid, cells } of tilesIn(map, layer)) {
      if (isWall || isWallTile(map, gid)) walls.push(cells);
      else floor.fill(cells);
    }
    for (const object of layer.objects.filter((each) => isWallObject(map, layer, each))) {
      for (const cell of cellsUnder(map, object, bounds)) walls.push({ ...cell, width: 1, height: 1 });
    }
  }
  // A map that is all objects, or all walls, stands on its background.
  if (!floor.touches(bounds)) floor.fill(bounds);
  for (const wall of walls) floor.fill(wall, false);
  return { floor, hasWalls: walls.length > 0 };
}

/** Of the stretches of floor that walls part from each other, the one that reaches the most rooms, and then the largest. */
export function mainFloor(floor: Grid, rooms: Rect[]): Grid {
  const { bounds } = floor;
  const indexOf = ({ x, y }: Point): number => (y - bounds.y) * bounds.width + x - bounds.x;
  const stretchAt = new Uint32Array(bounds.width * bounds.height);
  const stretches: { start: Point; size: number; rooms: Set<Rect> }[] = [];
  for (const room of rooms) {
    for (const start of cellsOf(clipped(room, bounds)).filter((cell) => floor.has(cell))) {
      if (stretchAt[indexOf(start)] === 0) {
        const stretch = { start, size: 0, rooms: new Set<Rect>() };
        stretches.push(stretch);
        for (const cell of floor.around(start)) {
          stretchAt[indexOf(cell)] = stretches.length;
          stretch.size++;
        }
      }
      stretches[(stretchAt[indexOf(start)] ?? 0) - 1]?.rooms.add(room);
    }
  }
  const [main] = stretches.sort((a, b) => b.rooms.size - a.rooms.size || b.size - a.size);
  return main ? floor.connectedTo(main.start) : new Grid(bounds);
}
