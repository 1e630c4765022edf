import { groupBy } from 'es-toolkit';
import type { GameObjects, Scene } from 'phaser';
import { doorCorner, drawDoor, panesOf, trimOf } from '../art/facade.ts';
import { drawFireflies, SWARM } from '../art/fireflies.ts';
import { drawLot, drawWithShadow, frameOf } from '../art/lot.ts';
import { drawCover, drawPiece, PIECES } from '../art/pieces/catalogue.ts';
import { snowedOn } from '../art/snow.ts';
import { drawLitPane, drawNightSky, drawSunbeam } from '../art/windows.ts';
import { growthIn } from '../layout/countryside.ts';
import { CELL, cellsOf, contains, grown, inPixels, overlaps, type Point, type Rect } from '../layout/geometry.ts';
import { isInSideWall } from '../layout/lots.ts';
import type { Door, Lot, Placed, TownLayout } from '../layout/types.ts';
import { isLit, type Layer, type Moment } from './moment.ts';
import { addImage, DEPTH, texture } from './textures.ts';

/** The land outside the lots is planted in squares of this many cells. */
const PATCH = 8;
/** How far, in pixels, a tree can reach from the patch that it is rooted in. */
const OVERHANG = 64;
/** Patches out of view that are kept, about two screens' worth at 1×: following someone comes back to the same places. */
const MOST_HIDDEN = 600;

/** An image, and how it changes from one moment to the next. */
interface Prop {
  image: GameObjects.Image;
  update?(moment: Moment): void;
}

interface Patch {
  bounds: Rect;
  props: Prop[];
  /** A texture that nothing else uses. */
  ownTexture?: string;
}

const shownWhen = (image: GameObjects.Image, test: (moment: Moment) => boolean): Prop => ({
  image,
  update: (moment) => image.setVisible(test(moment)),
});

function changing(image: GameObjects.Image, textureAt: (moment: Moment) => string): Prop {
  return { image, update: (moment) => image.setTexture(textureAt(moment)) };
}

/** `alone` is for a piece with no lot under it to hold its shadow. */
function pieceProps(scene: Scene, placed: Placed, alone: boolean, isSnowy: boolean): Prop[] {
  const { name, tint, seed } = placed;
  const piece = PIECES[name];
  const corner = { x: placed.x - 1, y: placed.y - 1 };
  const foot = placed.y + piece.height;
  const key = `${name} ${tint[0]} ${seed}`;
  const textureAt = (beat: number): string =>
    texture(scene, `${key} ${beat} ${alone} ${isSnowy}`, () => {
      const art = alone ? drawWithShadow(placed, beat) : drawPiece(name, { tint, seed, beat });
      return isSnowy ? snowedOn(art) : art;
    });
  const image = addImage(scene, corner, textureAt(0), piece.flat ? DEPTH.flat : foot);
  const props = [piece.animated ? changing(image, ({ beat }) => textureAt(beat)) : { image }];
  if (!piece.cover) return props;
  const cover = texture(scene, `${key} cover`, () => drawCover(name, { tint, seed, beat: 0 }));
  return [...props, { image: addImage(scene, corner, cover, foot + 0.5) }];
}

function windowProps(scene: Scene, window: Placed): Prop[] {
  const sky = addImage(scene, window, texture(scene, 'night sky', drawNightSky), DEPTH.flat);
  const beam = addImage(scene, { ...window, y: window.y + 27 }, texture(scene, 'sunbeam', drawSunbeam), DEPTH.flat);
  return [
    shownWhen(sky, ({ daylight }) => daylight.dark),
    shownWhen(beam, ({ daylight, weather }) => !daylight.lampsOn && !weather),
  ];
}

function doorProp(scene: Scene, lot: Lot, door: Door): Prop {
  const box = inPixels(door);
  const textureAt = (open: boolean): string =>
    texture(scene, `${door.kind} door ${trimOf(lot)[0]} ${open}`, () => drawDoor(lot, door, open));
  const reach = { ...box, y: box.y - CELL, height: box.height + 2 * CELL };
  return changing(addImage(scene, doorCorner(lot, door), textureAt(false), DEPTH.flat), ({ figures }) =>
    textureAt(figures.some((figure) => figure.walking && contains(reach, figure))),
  );
}

function paneProp(scene: Scene, lot: Lot, pane: Rect): Prop {
  const key = texture(scene, `pane ${pane.width} ${pane.height}`, () => drawLitPane(pane.width, pane.height));
  const glows = (moment: Moment): boolean => moment.daylight.lampsOn && lot.rooms.some((room) => isLit(room, moment));
  return shownWhen(addImage(scene, pane, key, DEPTH.flat), glows);
}

function fireflyProp(scene: Scene, lot: Lot): Prop {
  const textureAt = (beat: number): string => texture(scene, `fireflies ${beat}`, () => drawFireflies(beat));
  const corner = { x: lot.path.x * CELL - SWARM.width / 2, y: lot.path.y * CELL - SWARM.height / 2 };
  const image = addImage(scene, corner, textureAt(0), DEPTH.light + 1);
  return {
    image,
    update: ({ beat, daylight, weather }) => image.setVisible(daylight.dark && !weather).setTexture(textureAt(beat)),
  };
}

function lotPatch(scene: Scene, lot: Lot, key: string, isSnowy: boolean): Patch {
  const bounds = frameOf(lot);
  const ownTexture = texture(scene, key, () => drawLot(lot));
  const pieces = lot.rooms.flatMap((room) => room.pieces);
  const props = [
    { image: addImage(scene, bounds, ownTexture, DEPTH.floor) },
    ...pieces
      .filter(({ name }) => PIECES[name].goes !== 'hung')
      .flatMap((piece) => pieceProps(scene, piece, false, isSnowy && lot.outdoors)),
    ...pieces.filter(({ name }) => name === 'window').flatMap((window) => windowProps(scene, window)),
    ...lot.doors.filter((door) => !isInSideWall(door)).map((door) => doorProp(scene, lot, door)),
    ...(lot.outdoors ? [fireflyProp(scene, lot)] : panesOf(lot).map((pane) => paneProp(scene, lot, pane))),
  ];
  return { bounds, props, ownTexture };
}

const landKey = ({ x, y }: Point): string => `land ${Math.floor(x / PATCH / CELL)} ${Math.floor(y / PATCH / CELL)}`;

function landPatch(scene: Scene, pieces: Placed[], cells: Rect, isSnowy: boolean): Patch {
  const area = inPixels(cells);
  return { bounds: grown(area, OVERHANG), props: pieces.flatMap((piece) => pieceProps(scene, piece, true, isSnowy)) };
}

/** Buildings, furniture and greenery. Each is drawn as it comes into view, and forgotten once it has long been out of it. */
export class Scenery implements Layer {
  private readonly scene: Scene;
  private readonly town: TownLayout;
  private readonly isSnowy: boolean;
  private readonly streetFurniture: Record<string, Placed[]>;
  private readonly patches = new Map<string, Patch>();
  /** Longest out of view first. */
  private readonly hidden = new Map<string, Patch>();

  constructor(scene: Scene, town: TownLayout, isSnowy: boolean) {
    this.scene = scene;
    this.town = town;
    this.isSnowy = isSnowy;
    this.streetFurniture = groupBy(town.streetFurniture, landKey);
  }

  update(moment: Moment): void {
    this.addWhatIsIn(moment.view);
    for (const [key, patch] of this.patches) {
      const isInView = overlaps(patch.bounds, moment.view);
      this.setShown(key, patch, isInView);
      if (isInView) for (const prop of patch.props) prop.update?.(moment);
    }
    for (const [key, patch] of this.hidden) if (this.hidden.size > MOST_HIDDEN) this.remove(key, patch);
  }

  destroy(): void {
    for (const [key, patch] of this.patches) this.remove(key, patch);
  }

  private addWhatIsIn(view: Rect): void {
    const { scene, town, patches, isSnowy } = this;
    for (const [index, lot] of town.lots.entries()) {
      const key = `lot ${index}`;
      if (!patches.has(key) && overlaps(frameOf(lot), view)) patches.set(key, lotPatch(scene, lot, key, isSnowy));
    }
    const size = PATCH * CELL;
    const near = grown(view, OVERHANG - CELL);
    const [x, y] = [Math.floor(near.x / size), Math.floor(near.y / size)];
    const squares = { x, y, width: (near.x + near.width) / size - x, height: (near.y + near.height) / size - y };
    for (const square of cellsOf(squares)) {
      const cells = { x: square.x * PATCH, y: square.y * PATCH, width: PATCH, height: PATCH };
      const key = landKey(inPixels(cells));
      if (patches.has(key)) continue;
      patches.set(
        key,
        landPatch(scene, [...growthIn(town, cells), ...(this.streetFurniture[key] ?? [])], cells, isSnowy),
      );
    }
  }

  private setShown(key: string, patch: Patch, isShown: boolean): void {
    if (isShown !== this.hidden.has(key)) return;
    if (isShown) this.hidden.delete(key);
    else this.hidden.set(key, patch);
    for (const { image } of patch.props) image.setVisible(isShown);
  }

  private remove(key: string, { props, ownTexture }: Patch): void {
    for (const { image } of props) image.destroy();
    if (ownTexture) this.scene.textures.remove(ownTexture);
    this.patches.delete(key);
    this.hidden.delete(key);
  }
}
