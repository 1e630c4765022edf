import type { Scene } from 'phaser';
import { densityOf } from '../../scenario/tiled/floor.ts';
import type { TiledLayer, TiledMap, TiledObject } from '../../scenario/tiled/types.ts';
import { cellsOf, overlaps, type Rect } from '../layout/geometry.ts';
import type { Layer, Moment } from '../stage/moment.ts';
import { Sprites } from '../stage/sprites.ts';
import { blankCanvas, DEPTH } from '../stage/textures.ts';
import { splitLayers } from './layers.ts';
import { objectsOf, type Painter } from './painter.ts';

/** Tile layers are painted in squares of this many of the town's pixels. */
const SQUARE = 256;
/** Squares are kept until there are this many, and then all that are out of view are dropped. */
const MOST_KEPT = 200;

/** A Tiled map's art in the scene: squares under and over the people, and its objects among them. */
export class Backdrop implements Layer {
  private readonly scene: Scene;
  private readonly painter: Painter;
  private readonly density: number;
  private readonly sheets: { layers: TiledLayer[]; depth: number }[];
  private readonly props: { layer: TiledLayer; object: TiledObject; frame: Rect; key: string; depth: number }[];
  private readonly sprites: Sprites;
  private readonly textures = new Set<string>();
  private readonly squares = new Set<string>();

  constructor(scene: Scene, map: TiledMap, painter: Painter) {
    const { below, among, above } = splitLayers(map);
    this.scene = scene;
    this.painter = painter;
    this.density = densityOf(map);
    this.sprites = new Sprites(scene);
    this.sheets = [
      { layers: below, depth: DEPTH.floor },
      { layers: above, depth: DEPTH.light - 2 },
    ].filter(({ layers }) => layers.length > 0);
    this.props = among.flatMap((layer, index) =>
      objectsOf(layer).map((object) => {
        const box = painter.frameOf(object);
        const frame = {
          x: Math.round(box.x),
          y: Math.round(box.y),
          width: Math.ceil(box.width) || 1,
          height: Math.ceil(box.height) || 1,
        };
        const foot = box.y + box.height + (Number(object.properties.get('depth')) || 0);
        const key = ['tiled', index, object.gid, object.width, object.height, object.rotation].join();
        return { layer, object, frame, key, depth: foot / this.density };
      }),
    );
  }

  update({ view }: Moment): void {
    const { density } = this;
    const [x, y] = [Math.floor(view.x / SQUARE), Math.floor(view.y / SQUARE)];
    const inView = new Set<string>();
    for (const square of cellsOf({
      x,
      y,
      width: (view.x + view.width) / SQUARE - x,
      height: (view.y + view.height) / SQUARE - y,
    })) {
      const side = SQUARE * density;
      const area = { x: square.x * side, y: square.y * side, width: side, height: side };
      for (const { layers, depth } of this.sheets) {
        const key = `tiled ${depth} ${square.x} ${square.y}`;
        inView.add(key);
        this.squares.add(key);
        this.put(key, key, area, depth, (context) => this.painter.paint(context, layers, area));
      }
    }
    const seen = {
      x: view.x * density,
      y: view.y * density,
      width: view.width * density,
      height: view.height * density,
    };
    for (const [index, { layer, object, frame, key, depth }] of this.props.entries()) {
      if (!overlaps(frame, seen)) continue;
      this.put(`prop ${index}`, key, frame, depth, (context) => {
        context.globalAlpha = layer.opacity;
        this.painter.paintObject(context, layer, object);
      });
    }
    this.sprites.dropTheRest();
    for (const key of this.squares.size > MOST_KEPT ? this.squares : []) if (!inView.has(key)) this.forget(key);
  }

  destroy(): void {
    this.sprites.dropTheRest();
    for (const key of this.textures) this.forget(key);
  }

  /** Paints its texture if that is new. `area` is in the map's pixels. */
  private put(
    id: string,
    key: string,
    area: Rect,
    depth: number,
    paint: (context: CanvasRenderingContext2D) => void,
  ): void {
    const { density } = this;
    if (!this.textures.has(key)) {
      const context = blankCanvas(area.width, area.height);
      context.imageSmoothingEnabled = false;
      context.translate(-area.x, -area.y);
      paint(context);
      this.scene.textures.addCanvas(key, context.canvas);
      this.textures.add(key);
    }
    this.sprites.put(id, key, area.x / density, area.y / density, depth).setScale(1 / density);
  }

  private forget(key: string): void {
    this.scene.textures.remove(key);
    this.textures.delete(key);
    this.squares.delete(key);
  }
}
