import { zip } from 'es-toolkit';
import type { Grid } from '../../base/grid.ts';
import { nameKey } from '../../base/text.ts';
import { isOpenGround } from '../../scenario/map/classify.ts';
import { placeOf } from '../../scenario/places.ts';
import { cellsIn, clipped, densityOf, floorOf, mainFloor, tilesIn } from '../../scenario/tiled/floor.ts';
import { type Mark, marksOf } from '../../scenario/tiled/marks.ts';
import { boxOf } from '../../scenario/tiled/shapes.ts';
import type { TiledMap, TiledObject } from '../../scenario/tiled/types.ts';
import type { Place, PlaceId, Scenario } from '../../scenario/types.ts';
import type { Sign } from '../labels/sign-posts.ts';
import { around, cellsOf, contains, inPixels, middleOf, type Point, type Rect } from '../layout/geometry.ts';
import type { Door, Light, RoomPlan, TownPlan } from '../layout/types.ts';
import { splitLayers } from './layers.ts';
import { addSeats } from './seats.ts';
import { signsOf } from './signs.ts';

/** In the town's pixels. */
const LAMP_RADIUS = 40;

/** The mark of each place. One that was renamed in the page has the mark that its name has left over. */
function marksByPlace(places: readonly Place[], world: Mark[]): Map<PlaceId, Mark> {
  const found = new Map<PlaceId, Mark>();
  const match = (siblings: Place[], marks: Mark[]): void => {
    const spare = new Map(marks.map((mark) => [nameKey(mark.name), mark]));
    const unmatched = siblings.filter(({ id, name }) => {
      const mark = spare.get(nameKey(name));
      if (mark) found.set(id, mark);
      return !spare.delete(nameKey(name));
    });
    if (unmatched.length === spare.size)
      for (const [place, mark] of zip(unmatched, [...spare.values()])) found.set(place.id, mark);
    for (const { id, children } of siblings)
      match(
        children.map((child) => placeOf(places, child)),
        found.get(id)?.children ?? [],
      );
  };
  match(
    places.filter(({ parent }) => parent === null),
    world,
  );
  return found;
}

export interface TiledPlan {
  plan: TownPlan;
  signs: Sign[];
  /** Round the places and the ways between them. */
  lived: Rect;
  /** The places that were added since the map was drawn. */
  unmarked: Place[];
}

/** Where people can walk, sit and sleep on a Tiled map, in the town's pixels and cells. */
export function planOfTiled(map: TiledMap, { places, people }: Pick<Scenario, 'places' | 'people'>): TiledPlan {
  const density = densityOf(map);
  const inTown = ({ x, y, width, height }: Rect): Rect => ({
    x: Math.round(x / density),
    y: Math.round(y / density),
    width: Math.round(width / density),
    height: Math.round(height / density),
  });
  const marks = marksByPlace(
    places,
    marksOf(
      map,
      people.map(({ name }) => name),
    ).world,
  );
  const boxFor = ({ id, parent }: Place): Rect =>
    marks.get(id)?.box ?? (parent ? boxFor(placeOf(places, parent)) : map.bounds);
  const ofKind = (kind: string): TiledObject[] =>
    map.layers.flatMap(({ objects }) => objects.filter((object) => object.kind === kind));
  const doors = ofKind('door').map(
    (door): Door => ({
      ...cellsIn(map, boxOf(map, door)),
      kind: door.properties.get('hides') === 'true' ? 'north' : 'side',
    }),
  );

  const { floor } = floorOf(map);
  const sites = places
    .filter(({ level }) => level === 'room')
    .map((place) => ({ place, cells: clipped(cellsIn(map, boxFor(place)), floor.bounds) }));
  const walkable = mainFloor(
    floor,
    sites.map(({ cells }) => cells),
  );
  const open: Grid = walkable.copy();
  for (const door of doors) open.fill(door, false);
  const inSight = open.copy();
  for (const layer of splitLayers(map).above) for (const { cells } of tilesIn(map, layer)) inSight.fill(cells, false);
  const rooms = new Map<PlaceId, RoomPlan & { box: Rect }>();
  for (const { place, cells } of sites) {
    const within = (grid: Grid): Point[] => cellsOf(cells).filter((cell) => grid.has(cell));
    const { id, name, kind } = place;
    const interior = inTown(boxFor(place));
    const clear = within([inSight, open].find((grid) => grid.touches(cells)) ?? walkable);
    const isOutdoors = isOpenGround(kind) || boxFor(place) === map.bounds;
    rooms.set(id, { id, name, kind, isOutdoors, floor: cells, interior, box: interior, clear, spots: [], lights: [] });
  }
  const all = [...rooms.values()];
  const marked = all.filter(({ id }) => marks.has(id ?? ''));

  const objects = places.flatMap((place) => {
    const mark = place.level === 'object' ? marks.get(place.id) : undefined;
    return mark ? { place, box: inTown(mark.box), id: String(mark.object.id) } : [];
  });
  const seats = ofKind('seat').map((seat) => ({
    feet: middleOf(inTown(boxOf(map, seat))),
    properties: seat.properties,
  }));
  addSeats(marked, objects, seats, density);

  const lamps: Light[] = [];
  for (const lamp of ofKind('light')) {
    const box = inTown(boxOf(map, lamp));
    const light = {
      ...middleOf(box),
      radius: Math.min(64, Math.round(box.width / 2)) || LAMP_RADIUS,
      cool: lamp.properties.get('cool') === 'true',
    };
    (marked.find(({ interior, isOutdoors }) => !isOutdoors && contains(interior, light))?.lights ?? lamps).push(light);
  }

  const signs = signsOf(places, rooms, (place) => (marks.has(place.id) ? inTown(boxFor(place)) : undefined));
  const shelters = all.flatMap(({ interior, isOutdoors }) => (isOutdoors ? [] : interior));
  const used = around([inPixels(walkable.extent()), ...[...marks.values()].map(({ box }) => inTown(box))]);
  const lived = { ...used, y: used.y - 8, height: used.height + 8 };
  const unmarked = places.filter(({ id, parent }) => !marks.has(id) && (parent === null || marks.has(parent)));
  return { plan: { bounds: floor.bounds, rooms, lots: [], walkable, doors, shelters, lamps }, signs, lived, unmarked };
}
