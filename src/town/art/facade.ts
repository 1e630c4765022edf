import { isShop } from '../layout/briefs.ts';
import { CELL, inPixels, type Point, type Rect } from '../layout/geometry.ts';
import type { Door, Lot } from '../layout/types.ts';
import { type Bitmap, drawn } from './bitmap.ts';
import { cycle } from './noise.ts';
import { BLUE, CREAM, GOLD, GREEN, INK, type Ramp, RED, ROSE, STONE, TEAL, WHITE, WOOD } from './palette.ts';
import { every } from './pieces/details.ts';
import { bricks, weatherboards } from './surfaces.ts';

const FACADE_HEIGHT = 17;

const MATERIALS = [
  bricks(RED[1], RED[0], 8, 3),
  weatherboards(TEAL[3], TEAL[2]),
  bricks(CREAM[2], CREAM[0], 8, 3),
  weatherboards(WOOD[4], WOOD[3]),
  bricks(BLUE[1], BLUE[0], 8, 3),
  weatherboards(WHITE, CREAM[1]),
  bricks(WOOD[2], WOOD[0], 8, 3),
];

export const trimOf = (lot: Lot): Ramp => cycle([TEAL, RED, GOLD, ROSE, GREEN, BLUE], lot.seed / 7);
const hasAwnings = (lot: Lot): boolean => isShop(lot.kind);

/** The street front, in the town's pixels. */
export function facadeOf(lot: Lot): Rect {
  const { x, y, width, height } = inPixels(lot.bounds);
  return { x: x + 2, y: y + height - 4 * CELL + 5, width: width - 4, height: FACADE_HEIGHT };
}

/** The left edge of each window, spread evenly on both sides of the door. */
function windowsOf(lot: Lot): number[] {
  const facade = facadeOf(lot);
  const door = lot.path.x * CELL;
  const spread = (from: number, to: number): number[] => {
    const count = Math.floor((to - from) / (hasAwnings(lot) ? 22 : 28));
    return Array.from({ length: count }, (_, index) => Math.round(from + ((to - from) * (index + 0.5)) / count) - 6);
  };
  return [...spread(facade.x + 1, door - 2), ...spread(door + 18, facade.x + facade.width - 1)];
}

/** The glass that glows when somebody is up late, in the town's pixels. */
export function panesOf(lot: Lot): Rect[] {
  const shade = hasAwnings(lot) ? 2 : 0;
  const [y, height] = [facadeOf(lot).y + 5 + shade, 6 - shade];
  return windowsOf(lot).flatMap((x) => [
    { x: x + 1, y, width: 5, height },
    { x: x + 7, y, width: 4, height },
  ]);
}

function drawWindow(art: Bitmap, x: number, lot: Lot): void {
  const trim = trimOf(lot);
  art.rect(x - 1, 3, 14, 10, INK[1]);
  art.rect(x, 4, 12, 8, WHITE);
  art.rect(x + 1, 5, 10, 6, BLUE[2]);
  art.line(x + 2, 9, x + 5, 6, BLUE[3]);
  art.line(x + 7, 10, x + 10, 7, BLUE[3]);
  art.rect(x + 6, 5, 1, 6, WHITE);
  if (hasAwnings(lot)) {
    every(3, x - 3, x + 15, (left, stripe) => {
      const cloth = stripe % 2 ? { t: WHITE, h: CREAM[2] } : { t: trim[2], h: trim[1] };
      art.pattern(left, 0, 'ttt ttt ttt ttt hhh hhh .h.', cloth);
    });
  } else if (lot.kind === 'home') {
    for (const shutter of [x - 4, x + 13]) {
      art.rect(shutter, 3, 3, 10, trim[1]);
      every(3, 5, 12, (slat) => art.rect(shutter, slat, 3, 1, trim[0]));
    }
    art.rect(x - 1, 12, 14, 3, WOOD[1]);
    art.rect(x - 1, 12, 14, 1, GREEN[1]);
    every(2, x, x + 13, (left, bloom) => art.dot(left, 11 + (bloom % 2), cycle([RED[2], GOLD[2], ROSE[3]], bloom)));
  }
}

export function drawFacade(lot: Lot): Bitmap {
  const { x, width, height } = facadeOf(lot);
  return drawn(width, height, (art) => {
    cycle(MATERIALS, lot.seed)(art);
    art.rect(0, 14, width, 3, STONE[1]);
    art.rect(0, 14, width, 1, STONE[2]);
    art.rect(0, 0, width, 2, INK[0], 0.3);
    for (const left of windowsOf(lot)) drawWindow(art, left - x, lot);
  });
}

function drawFrontDoor(trim: Ramp, open: boolean): Bitmap {
  return drawn(18, FACADE_HEIGHT, (art) => {
    art.rect(0, 0, 18, 17, CREAM[2]);
    art.rect(1, 1, 16, 16, INK[open ? 0 : 1]);
    if (open) {
      for (const leaf of [2, 14]) art.rect(leaf, 2, 2, 15, trim[2]);
      return;
    }
    art.rect(2, 2, 14, 15, trim[1]);
    for (const leaf of [3, 10]) {
      art.rect(leaf, 3, 5, 13, trim[2]);
      art.rect(leaf + 1, 4, 3, 5, BLUE[3]);
    }
    for (const handle of [7, 10]) art.dot(handle, 11, GOLD[3]);
  });
}

function drawInnerDoor(open: boolean): Bitmap {
  return drawn(16, 24, (art) => {
    art.rect(0, 0, 16, 24, INK[1]);
    art.rect(1, 1, 14, 23, WHITE);
    art.rect(2, 2, 12, 22, open ? INK[0] : WOOD[1]);
    art.rect(3, 3, open ? 2 : 10, 21, WOOD[3]);
    if (open) return;
    for (const panel of [5, 15]) {
      art.rect(5, panel, 6, 7, WOOD[2]);
      art.rect(6, panel + 1, 5, 6, WOOD[4]);
      art.rect(6, panel + 1, 4, 5, WOOD[3]);
    }
    art.rect(11, 13, 2, 2, GOLD[3]);
  });
}

/** Where the leaf of a front door or a north door goes, in the town's pixels. */
export function doorCorner(lot: Lot, door: Door): Point {
  const { x, y, height } = inPixels(door);
  return door.kind === 'front' ? { x: x - 1, y: facadeOf(lot).y } : { x, y: y + height - 24 };
}

export const drawDoor = (lot: Lot, { kind }: Door, open: boolean): Bitmap =>
  kind === 'front' ? drawFrontDoor(trimOf(lot), open) : drawInnerDoor(open);
