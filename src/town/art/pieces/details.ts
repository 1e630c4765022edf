import { type Bitmap, drawn } from '../bitmap.ts';
import { grain, grainOf } from '../noise.ts';
import { ACCENTS, type Colour, CREAM, GOLD, GREEN, INK, type Ramp, STONE, WHITE, WOOD } from '../palette.ts';

/** The shades of a block: under its lip, its front, its top and its bright edge. */
const TIMBER: Ramp = [WOOD[1], WOOD[2], WOOD[3], WOOD[4]];

/** Anything with a top and a front. */
export function block(
  art: Bitmap,
  x: number,
  y: number,
  width: number,
  top: number,
  front: number,
  ramp = TIMBER,
): void {
  art.rect(x, y, width, top, ramp[2]);
  art.rect(x, y + top - 1, width, 1, ramp[3]);
  art.rect(x, y + top, width, front, ramp[1]);
  art.rect(x, y + top, width, 1, ramp[0]);
}

/** A worktop over cupboard doors, 17 high and as wide as the drawing. */
export function cupboards(art: Bitmap, y: number, tint: Ramp): void {
  block(art, 0, y, art.width, 7, 10, [tint[0], tint[1], CREAM[2], WHITE]);
  for (let x = 0; x < art.width; x += 7) {
    art.rect(x + 1, y + 9, 5, 6, tint[2]);
    art.dot(x + (x % 14 ? 1 : 5), y + 11, GOLD[2]);
  }
  art.rect(0, y + 16, art.width, 1, tint[0]);
}

/** Three shelves in a case that fills the drawing. `stock` is given the top of each, which is 7 high. */
export function shelves(art: Bitmap, stock: (y: number) => void): void {
  block(art, 0, 0, art.width, 3, 26);
  for (const y of [5, 13, 21]) {
    art.rect(1, y, art.width - 2, 7, WOOD[0]);
    stock(y);
    art.rect(1, y + 7, art.width - 2, 1, WOOD[3]);
  }
}

export function books(art: Bitmap, left: number, y: number, width: number, seed: number): void {
  for (let x = 0; x < width; ) {
    const cover = grainOf(ACCENTS, x, y, seed);
    const thickness = Math.min(width - x, grain(x, seed, y) > 0.35 ? 2 : 1);
    const gap = Math.floor(grain(y, x, seed) * 3);
    art.rect(left + x, y + gap, thickness, 6 - gap, cover[1]);
    art.rect(left + x, y + gap, thickness - 1, 6 - gap, cover[2]);
    art.rect(left + x, y + gap + 1, thickness, 1, cover[3]);
    x += thickness;
  }
}

export function mug(art: Bitmap, x: number, y: number, colour: Colour = WHITE): void {
  art.pattern(x, y, 'kkk. cccc ccc.', { k: WOOD[0], c: colour });
}

export function plate(art: Bitmap, x: number, y: number, food: Ramp): void {
  art.oval(x, y + 1, 7, 4, STONE[2]);
  art.oval(x, y, 7, 4, WHITE);
  art.pattern(x + 2, y + 1, 'lff ffg', { l: food[3], f: food[2], g: GREEN[2] });
}

export function till(art: Bitmap, x: number, y: number): void {
  art.rect(x, y + 3, 10, 7, STONE[0]);
  art.rect(x + 1, y, 8, 4, INK[1]);
  art.rect(x + 2, y + 1, 6, 2, GREEN[4]);
  art.rect(x + 1, y + 6, 8, 2, STONE[3]);
}

/** Two legs under the ends of the drawing. */
export function legs(art: Bitmap, height: number, colour: Colour = WOOD[1], inset = 1): void {
  for (const x of [inset, art.width - inset - 2]) art.rect(x, art.height - height, 2, height, colour);
}

/** A chair at each end of the drawing, facing inwards. */
export function facingChairs(art: Bitmap, tint: Ramp): void {
  const chair = drawn(9, 15, (side) => {
    side.rect(0, 0, 2, 15, WOOD[2]);
    side.rect(0, 0, 1, 8, WOOD[4]);
    side.rect(2, 6, 6, 4, tint[2]);
    side.rect(2, 6, 5, 1, tint[3]);
    side.rect(2, 10, 6, 1, WOOD[1]);
    side.rect(6, 11, 2, 4, WOOD[1]);
  });
  art.stamp(chair, 0, art.height - 17);
  art.stamp(chair.mirrored(), art.width - 9, art.height - 17);
}

export function stool(art: Bitmap, x: number, y: number, tint: Ramp): void {
  art.pattern(x + 1, y + 4, 's...s s...s s...s sssss s...s', { s: STONE[1] });
  art.rounded(x, y, 7, 5, tint[1]);
  art.rounded(x, y, 7, 4, tint[2]);
  art.rect(x + 2, y + 1, 2, 1, tint[3]);
}

export function flower(art: Bitmap, x: number, y: number, petals: Colour): void {
  const heart = petals === GOLD[2] ? WOOD[2] : GOLD[2];
  art.pattern(x - 1, y - 1, '.p. php .p. .s. .sl', { p: petals, h: heart, s: GREEN[1], l: GREEN[2] });
}

/** Calls `draw` at every `step` pixels from `from`, stopping short of `to`. */
export function every(step: number, from: number, to: number, draw: (at: number, index: number) => void): void {
  for (let at = from, index = 0; at < to; at += step, index++) draw(at, index);
}

/** A sofa or a chair that fills the drawing. */
export function drawUpholstery(art: Bitmap, seats: number, tint: Ramp): void {
  const { width } = art;
  const seat = (width - 8) / seats;
  const cushion = seats > 1 ? seat - 1 : seat;
  art.rounded(1, 0, width - 2, 12, tint[1]);
  art.rect(2, 10, width - 4, 8, tint[1]);
  art.rect(4, 9, width - 8, 1, tint[0]);
  every(seat, 4, width - 4, (x) => {
    art.rounded(x, 1, cushion, 8, tint[2]);
    art.rect(x + 1, 1, seat - 3, 1, tint[3]);
    art.dot(x + seat / 2 - 1, 5, tint[1]);
    art.rounded(x, 10, cushion, 6, tint[2]);
    art.rect(x + 1, 14, seat - 3, 1, tint[3]);
  });
  for (const arm of [0, width - 4]) {
    art.rounded(arm, 5, 4, 14, tint[1]);
    art.rounded(arm, 5, 4, 8, tint[2]);
    art.rect(arm + 1, 5, 2, 6, tint[3]);
  }
  art.rect(3, 18, width - 6, 1, tint[0]);
  legs(art, 1, WOOD[0]);
}
