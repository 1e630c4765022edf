import { type Bitmap, drawn } from './bitmap.ts';
import { grain } from './noise.ts';
import {
  BLUE,
  type Colour,
  CREAM,
  GOLD,
  GREEN,
  INK,
  type Ramp,
  RED,
  ROSE,
  STONE,
  TEAL,
  WHITE,
  WOOD,
} from './palette.ts';
import { every } from './pieces/details.ts';

/** Covers the whole of a bitmap. */
type Surface = (art: Bitmap) => void;

const wash = (art: Bitmap, colour: Colour): void => art.rect(0, 0, art.width, art.height, colour);

const planks =
  (base: Colour, dark: Colour, light: Colour): Surface =>
  (art) => {
    wash(art, base);
    every(5, 0, art.height, (y) => {
      every(24, -Math.floor(grain(y, art.width) * 24), art.width, (x) => {
        const shade = grain(x, y, art.width);
        art.rect(x, y, 24, 5, shade > 0.5 ? light : dark, Math.abs(shade - 0.5) * 0.5);
        art.rect(x, y, 1, 5, dark, 0.6);
        art.rect(x + 4 + shade * 10, y + 2, 5, 1, dark, 0.2);
      });
      art.rect(0, y + 4, art.width, 1, dark, 0.5);
    });
  };

const tiles =
  (size: number, base: Colour, other: Colour, strength: number, grout?: Colour): Surface =>
  (art) => {
    wash(art, base);
    every(size, 0, art.height, (y, row) =>
      every(size, 0, art.width, (x, column) => {
        if ((row + column) % 2) art.rect(x, y, size, size, other, strength);
        if (!grout) return;
        art.rect(x, y + size - 1, size, 1, grout, 0.45);
        art.rect(x + size - 1, y, 1, size - 1, grout, 0.45);
        art.rect(x + 1, y + 1, 2, 1, WHITE, 0.5);
      }),
    );
  };

const carpet =
  (base: Colour, weave: Colour): Surface =>
  (art) => {
    wash(art, base);
    every(4, 0, art.height, (y, row) => every(4, (row % 2) * 2, art.width, (x) => art.rect(x, y, 2, 1, weave, 0.35)));
  };

const parquet: Surface = (art) => {
  tiles(8, WOOD[3], WOOD[4], 0.35)(art);
  every(8, 0, art.height, (y, row) =>
    every(8, 0, art.width, (x, column) => {
      for (const joint of [3, 7]) {
        if ((row + column) % 2) art.rect(x + joint, y, 1, 8, WOOD[2], 0.4);
        else art.rect(x, y + joint, 8, 1, WOOD[2], 0.4);
      }
    }),
  );
};

export const FLOORS = {
  oak: planks(WOOD[3], WOOD[2], WOOD[4]),
  pine: planks(WOOD[4], WOOD[3], CREAM[2]),
  walnut: planks(WOOD[2], WOOD[1], WOOD[3]),
  parquet,
  chequered: tiles(8, CREAM[2], RED[3], 0.6),
  lino: tiles(8, CREAM[2], TEAL[3], 0.8),
  clay: tiles(8, WOOD[4], RED[3], 0.4, WOOD[3]),
  bathTiles: tiles(6, BLUE[3], WHITE, 0.55, BLUE[2]),
  labTiles: tiles(16, STONE[3], BLUE[3], 0.4, STONE[1]),
  concrete: tiles(12, STONE[2], CREAM[1], 0.3, STONE[1]),
  blueCarpet: carpet(BLUE[2], BLUE[1]),
  plumCarpet: carpet(ROSE[1], ROSE[0]),
} satisfies Record<string, Surface>;
export type FloorName = keyof typeof FLOORS;

const plaster =
  (base: Colour): Surface =>
  (art) =>
    wash(art, base);

const stripes =
  (base: Colour, stripe: Colour): Surface =>
  (art) => {
    wash(art, base);
    every(6, 1, art.width, (x) => art.rect(x, 0, 2, art.height, stripe, 0.4));
  };

const sprigs =
  (base: Colour, sprig: Colour): Surface =>
  (art) => {
    wash(art, base);
    every(5, 3, art.height, (y, row) =>
      every(6, 1 + (row % 2) * 3, art.width, (x) => art.rect(x, y, 1, 2, sprig, 0.7)),
    );
  };

export const bricks =
  (base: Colour, mortar: Colour, length = 8, course = 4): Surface =>
  (art) => {
    wash(art, base);
    every(course, 0, art.height, (y, row) => {
      art.rect(0, y, art.width, 1, mortar, 0.5);
      every(length, (-(row % 2) * length) / 2, art.width, (x) => {
        art.rect(x, y + 1, 1, course - 1, mortar, 0.5);
        art.rect(x + 1, y + 1, length - 1, course - 1, WHITE, grain(x, y) * 0.16);
      });
    });
  };

export const weatherboards =
  (base: Colour, joint: Colour): Surface =>
  (art) => {
    wash(art, base);
    every(3, 0, art.height, (y) => art.rect(0, y, art.width, 1, joint, 0.5));
  };

const wainscoted =
  (paper: Surface, panel: Colour, rail: Colour): Surface =>
  (art) => {
    paper(art);
    art.rect(0, 17, art.width, 10, panel);
    art.rect(0, 17, art.width, 1, rail);
    every(5, 2, art.width, (x) => art.rect(x, 19, 1, 6, INK[0], 0.16));
  };

const WALLS = {
  blueStripe: stripes(BLUE[3], BLUE[2]),
  mintStripe: wainscoted(stripes(TEAL[3], TEAL[2]), CREAM[2], WHITE),
  redStripe: wainscoted(stripes(CREAM[2], RED[3]), RED[1], RED[2]),
  crimsonStripe: wainscoted(stripes(RED[1], RED[0]), GREEN[0], GOLD[1]),
  creamSprig: wainscoted(sprigs(CREAM[2], WOOD[3]), GREEN[2], GREEN[3]),
  pinkSprig: wainscoted(sprigs(ROSE[3], ROSE[2]), WHITE, WHITE),
  panelled: wainscoted(plaster(CREAM[2]), WOOD[2], WOOD[3]),
  yellowDado: wainscoted(plaster(GOLD[3]), TEAL[1], TEAL[2]),
  whitePlaster: plaster(WHITE),
  whiteTile: bricks(WHITE, CREAM[1], 6),
  tealTile: wainscoted(bricks(WHITE, TEAL[2], 6), TEAL[2], TEAL[3]),
  pinkTile: wainscoted(bricks(WHITE, ROSE[2], 6), ROSE[2], ROSE[3]),
  blueTile: wainscoted(bricks(BLUE[3], BLUE[2], 6), STONE[2], STONE[3]),
  redBrick: bricks(RED[1], RED[0]),
  greyBrick: bricks(STONE[2], STONE[1]),
} satisfies Record<string, Surface>;
export type WallName = keyof typeof WALLS;

export const WALL_HEIGHT = 27;

/** The face of a north wall, with its skirting and the shadow of its cap. */
export function drawWall(name: WallName, width: number): Bitmap {
  return drawn(width, WALL_HEIGHT, (art) => {
    WALLS[name](art);
    art.rect(0, 24, width, 3, WOOD[1]);
    art.rect(0, 24, width, 1, WOOD[3]);
    art.rect(0, 0, width, 2, INK[0], 0.25);
    art.rect(0, 2, width, 1, INK[0], 0.1);
  });
}

export function drawRug(shape: 'oval' | 'square', width: number, height: number, tint: Ramp): Bitmap {
  return drawn(width, height, (art) => {
    if (shape === 'oval') {
      for (const [inset, shade] of [
        [0, 1],
        [1, 2],
        [4, 3],
        [6, 2],
      ] as const) {
        const drop = Math.ceil(inset * 0.7);
        art.oval(inset, drop, width - 2 * inset, height - 2 * drop, tint[shade]);
      }
      return;
    }
    for (const [inset, colour] of [tint[0], tint[1], CREAM[1], tint[1]].entries()) {
      art.rect(1 + inset, inset, width - 2 - 2 * inset, height - 2 * inset, colour);
    }
    every(4, 5, height - 6, (y, row) =>
      every(8, 6 + (row % 2) * 4, width - 7, (x) => art.pattern(x, y, '.x. xxx .x.', { x: tint[2] })),
    );
    every(2, 1, height, (y) => {
      for (const fringe of [0, width - 1]) art.dot(fringe, y, CREAM[2]);
    });
  });
}
