import { isEqual } from 'es-toolkit';
import type { GameObjects } from 'phaser';
import { Grid } from '../../base/grid.ts';
import type { Rect } from '../layout/geometry.ts';

/** The view is drawn again in squares of this many of the town's pixels. */
const SQUARE = 16;

type Image = Pick<GameObjects.Image, 'frame' | 'x' | 'y' | 'displayWidth' | 'displayHeight' | 'depth' | 'alpha'>;

/** An image as it was last drawn, and the squares that it covered. */
interface Drawn extends Image {
  squares: Rect;
}

const isSame = (a: Image, b: Image): boolean =>
  a.frame === b.frame &&
  a.x === b.x &&
  a.y === b.y &&
  a.displayWidth === b.displayWidth &&
  a.displayHeight === b.displayHeight &&
  a.depth === b.depth &&
  a.alpha === b.alpha;

function drawnIn(view: Rect, { frame, x, y, displayWidth, displayHeight, depth, alpha }: Image): Drawn {
  const [left, top] = [Math.floor((x - view.x) / SQUARE), Math.floor((y - view.y) / SQUARE)];
  const width = Math.ceil((x + displayWidth - view.x) / SQUARE) - left;
  const height = Math.ceil((y + displayHeight - view.y) / SQUARE) - top;
  return { frame, x, y, displayWidth, displayHeight, depth, alpha, squares: { x: left, y: top, width, height } };
}

/** In pixels. */
function stretchesOf(squares: Grid): Rect[] {
  const stretches: Rect[] = [];
  for (let y = 0; y < squares.bounds.height; y++) {
    for (let x = 0; x < squares.bounds.width; x++) {
      const from = x;
      while (squares.has({ x, y })) x++;
      if (x > from) stretches.push({ x: from * SQUARE, y: y * SQUARE, width: (x - from) * SQUARE, height: SQUARE });
    }
  }
  return stretches;
}

/** While the camera stands still, little but the people differs from one picture to the next. This finds what does. */
export class Changes {
  private view?: Rect;
  private drawn = new Map<Image, Drawn>();

  /** The parts of the view to draw again, measured from its corner, and those of the images that reach into them. */
  next<Shown extends Image>(view: Rect, images: readonly Shown[]): { areas: Rect[]; touched: Shown[] } {
    const stale = new Grid({
      x: 0,
      y: 0,
      width: Math.ceil(view.width / SQUARE),
      height: Math.ceil(view.height / SQUARE),
    });
    const hasMoved = !isEqual(view, this.view);
    const before = hasMoved ? new Map<Image, Drawn>() : this.drawn;
    this.view = view;
    this.drawn = new Map();
    if (hasMoved) stale.fill(stale.bounds);
    for (const image of images) {
      const last = before.get(image);
      const now = last && isSame(last, image) ? last : drawnIn(view, image);
      this.drawn.set(image, now);
      if (now === last) before.delete(image);
      else if (!hasMoved) stale.fill(now.squares);
    }
    for (const { squares } of before.values()) stale.fill(squares);
    return {
      areas: hasMoved ? [{ ...view, x: 0, y: 0 }] : stretchesOf(stale),
      touched: images.filter((image) => stale.touches((this.drawn.get(image) as Drawn).squares)),
    };
  }
}
