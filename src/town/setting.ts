import type { Scene } from 'phaser';
import { GREEN } from './art/palette.ts';
import { type Sign, signsOfTown } from './labels/sign-posts.ts';
import type { Rect } from './layout/geometry.ts';
import type { TownLayout, TownPlan } from './layout/types.ts';
import { paintFromAfar } from './stage/afar.ts';
import { Ground } from './stage/ground.ts';
import type { Layer } from './stage/moment.ts';
import { Scenery } from './stage/scenery.ts';

/** What people are drawn in: a town that is drawn in code, or an author's Tiled map. */
export interface Setting {
  plan: TownPlan;
  /** Pixels of art to a pixel of the town, in which a person is 16 wide. */
  density: number;
  /** What shows beyond the art. */
  background: string;
  /** The part that people use, in the town's pixels, where scenery lies round it. */
  lived?: Rect;
  signs: Sign[];
  layers(scene: Scene, isSnowy: boolean): Layer[];
  /** Paints the whole town for the overview, in the town's pixels, and rests at each `yield`. */
  paint(context: CanvasRenderingContext2D, isSnowy: boolean): Iterator<unknown>;
}

export function drawnSetting(town: TownLayout): Setting {
  return {
    plan: town,
    density: 1,
    background: GREEN[3],
    signs: signsOfTown(town.lots),
    layers: (scene, isSnowy) => [new Ground(scene, town, isSnowy), new Scenery(scene, town, isSnowy)],
    paint: (context, isSnowy) => paintFromAfar(context, town, isSnowy),
  };
}
