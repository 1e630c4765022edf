import { uniq } from 'es-toolkit';
import type { GameObjects } from 'phaser';
import { drawn } from '../art/bitmap.ts';
import { facadeOf, panesOf } from '../art/facade.ts';
import { cycle } from '../art/noise.ts';
import type { Colour } from '../art/palette.ts';
import { CELL, contains, grown, inPixels, middleOf, overlaps, type Point, type Rect } from '../layout/geometry.ts';
import type { Light, Lot, RoomPlan, TownPlan } from '../layout/types.ts';
import { FULL_DAY } from './daylight.ts';
import { isLit, type Moment } from './moment.ts';
import { blankCanvas, canvasOf, resized } from './textures.ts';

const WARM = '#fff0c0';
const CEILING_LIGHT = '#ffdca8';
const COOL = '#b8e6ff';
const BANDS = 6;
const DITHER = [0, 2, 3, 1];
const FURTHEST_REACH = 64;

/** A pool of light in bands with dithered edges, a little flattened since it lies on the ground. */
function drawPool(radius: number, colour: Colour): HTMLCanvasElement {
  const pool = drawn(radius * 2, radius * 2, (art) => {
    for (let y = 0; y < art.height; y++) {
      for (let x = 0; x < art.width; x++) {
        const strength = (1 - Math.hypot(x - radius, (y - radius) * 1.15) / radius) * 1.3;
        const band = Math.floor(strength * BANDS + cycle(DITHER, (x % 2) + (y % 2) * 2) * 0.11);
        art.dot(x, y, colour, Math.min(1, band / BANDS));
      }
    }
  });
  return canvasOf(pool);
}

/** The time of day: a picture of the light that falls on each pixel in view, by which the town is multiplied. */
export class LightMap {
  private readonly town: TownPlan;
  private readonly rooms: RoomPlan[];
  private readonly sheet = blankCanvas();
  private readonly lit = blankCanvas();
  private readonly pools = new Map<string, HTMLCanvasElement>();

  constructor(town: TownPlan) {
    this.town = town;
    // A hall that the map does not name is a room of its lot alone.
    this.rooms = uniq([...town.rooms.values(), ...town.lots.flatMap(({ rooms }) => rooms)]);
  }

  /** A picture of the moment's view in this light, and over it what has a light of its own. */
  over(unlit: HTMLCanvasElement, glowing: readonly GameObjects.Image[], moment: Moment): HTMLCanvasElement {
    const { view } = moment;
    const lit = resized(this.lit, unlit.width, unlit.height);
    const density = unlit.width / view.width;
    lit.imageSmoothingEnabled = false;
    lit.setTransform(density, 0, 0, density, -view.x * density, -view.y * density);
    lit.drawImage(unlit, view.x, view.y, view.width, view.height);
    lit.globalCompositeOperation = 'multiply';
    lit.drawImage(this.paint(moment), view.x, view.y);
    lit.globalCompositeOperation = 'source-over';
    for (const { frame, x, y } of glowing) lit.drawImage(frame.source.image as HTMLCanvasElement, x, y);
    return lit.canvas;
  }

  private paint(moment: Moment): HTMLCanvasElement {
    const { view, daylight } = moment;
    resized(this.sheet, view.width, view.height).setTransform(1, 0, 0, 1, -view.x, -view.y);
    this.fill(view, daylight.ambient);
    if (daylight.lampsOn) this.lightLamps(moment);
    return this.sheet.canvas;
  }

  private lightLamps(moment: Moment): void {
    const { view, daylight } = moment;
    const near = grown(view, FURTHEST_REACH);
    for (const lamp of this.town.lamps) if (contains(near, lamp)) this.shine(lamp);
    // People must be found first, even on a dark lane.
    for (const { x, y } of moment.figures) this.pool({ x, y: y - 10 }, 20, WARM, 0.6);
    for (const lot of this.town.lots)
      if (!lot.outdoors && overlaps(inPixels(lot.bounds), near)) this.lightFront(lot, moment);
    // Walls keep out the light of the street.
    for (const shelter of this.town.shelters) if (overlaps(shelter, view)) this.fill(shelter, daylight.ambient);
    for (const room of this.rooms.filter(({ interior }) => overlaps(interior, view))) {
      if (!room.isOutdoors) this.lightRoom(room, moment);
      else if (moment.festive.has(room.id)) this.pool(middleOf(room.interior), 72, WARM);
    }
  }

  private lightFront(lot: Lot, moment: Moment): void {
    if (!lot.rooms.some((room) => isLit(room, moment))) return;
    const facade = facadeOf(lot);
    this.pool({ x: (lot.path.x + 1) * CELL, y: facade.y + facade.height + 2 }, 28, WARM);
    for (const pane of panesOf(lot)) this.fill(pane, FULL_DAY);
  }

  private lightRoom(room: RoomPlan, moment: Moment): void {
    const context = this.sheet;
    const { interior } = room;
    const lit = isLit(room, moment);
    const inUse = lit || moment.occupied.has(room.id);
    context.save();
    context.beginPath();
    context.rect(interior.x, interior.y, interior.width, interior.height);
    context.clip();
    if (lit) this.fill(interior, CEILING_LIGHT, 0.68);
    for (const light of room.lights) if (inUse || light.cool) this.shine(light);
    for (const { x, y, pose } of moment.figures.filter((figure) => contains(interior, figure))) {
      this.pool({ x, y: y - 14 }, pose === 'lie' ? 22 : 40, WARM, 0.6);
    }
    context.restore();
  }

  private shine(light: Light): void {
    this.pool(light, light.radius, light.cool ? COOL : WARM);
  }

  private pool({ x, y }: Point, radius: number, colour: Colour, strength = 1): void {
    const key = `${radius} ${colour}`;
    const pool = this.pools.get(key) ?? drawPool(radius, colour);
    this.pools.set(key, pool);
    this.sheet.globalAlpha = strength;
    this.sheet.drawImage(pool, x - radius, y - radius);
  }

  private fill({ x, y, width, height }: Rect, colour: Colour, strength = 1): void {
    const context = this.sheet;
    context.globalAlpha = strength;
    context.fillStyle = colour;
    context.fillRect(x, y, width, height);
  }
}
