import { partition } from 'es-toolkit';
import { CANVAS, Game, type GameObjects, Scale, type Scene } from 'phaser';
import type { Persona } from '../../scenario/types.ts';
import type { Camera } from '../camera.ts';
import type { Rect } from '../layout/geometry.ts';
import type { Setting } from '../setting.ts';
import { Cast } from './cast.ts';
import { Changes } from './changes.ts';
import { FULL_DAY } from './daylight.ts';
import { LightMap } from './light-map.ts';
import type { Layer, Moment } from './moment.ts';
import { Occasions } from './occasions.ts';
import { Overview } from './overview.ts';
import { Screen } from './screen.ts';
import { DEPTH } from './textures.ts';

interface Built {
  setting: Setting;
  isSnowy: boolean;
  layers: Layer[];
  changes: Changes;
  lightMap: LightMap;
  overview: Overview;
}

/**
 * The Phaser game. Its canvas has one pixel for each pixel of art, which is so little work that the canvas renderer
 * is enough everywhere. It draws only when asked, so a paused town costs next to nothing.
 */
export class Stage {
  readonly screen: Screen;
  private readonly game: Game;
  private scene?: Scene;
  private built?: Built;

  constructor(parent: HTMLElement) {
    const onCreate = (scene: Scene): void => {
      this.scene = scene;
    };
    this.screen = new Screen(parent);
    this.game = new Game({
      type: CANVAS,
      parent: null,
      width: 1,
      height: 1,
      antialias: false,
      roundPixels: false,
      banner: false,
      autoFocus: false,
      audio: { noAudio: true },
      input: { keyboard: false, mouse: false, touch: false, gamepad: false },
      scale: { mode: Scale.NONE, expandParent: false },
      scene: {
        create(this: Scene): void {
          onCreate(this);
        },
      },
    });
  }

  /** Phaser takes a moment to boot. */
  get isReady(): boolean {
    return this.scene !== undefined && this.game.isRunning;
  }

  draw(setting: Setting, people: readonly Persona[], camera: Camera, rest: Omit<Moment, 'view'>): void {
    const { game, scene } = this;
    if (!scene) return;
    game.loop.sleep();
    const { x, y, width, height } = camera.view;
    const view = { x: Math.floor(x), y: Math.floor(y), width: Math.ceil(width) + 1, height: Math.ceil(height) + 1 };
    const moment = { ...rest, view };
    const built = this.build(scene, setting, people, rest.weather === 'snow');
    const source = camera.isOverview ? built.overview.draw(moment, camera.zoom) : this.render(scene, built, moment);
    this.screen.show(source, camera, moment, setting.plan);
  }

  /** Goes on painting the overview. True when it wants to be drawn again. */
  paintOn(): boolean {
    return this.built?.overview.paintOn() ?? false;
  }

  destroy(): void {
    this.game.destroy(true);
    // Phaser destroys a game at its next step, which a sleeping loop would never take.
    if (this.game.isRunning) this.game.step(performance.now(), 0);
  }

  private render(scene: Scene, { layers, changes, lightMap, setting }: Built, moment: Moment): HTMLCanvasElement {
    const { density } = setting;
    const { game } = this;
    const { view } = moment;
    const [width, height] = [view.width * density, view.height * density];
    if (game.scale.width !== width || game.scale.height !== height) game.scale.resize(width, height);
    scene.cameras.main.setSize(width, height).setOrigin(0).setZoom(density).setScroll(view.x, view.y);
    for (const layer of layers) layer.update(moment);
    const images = (scene.children.list as GameObjects.Image[]).filter(({ visible }) => visible);
    const isShaded = moment.daylight.ambient !== FULL_DAY;
    const [glowing, others] = partition(images, ({ depth }) => isShaded && depth > DEPTH.light);
    const { areas, touched } = changes.next(view, others);
    // Phaser draws whatever is visible, in view or not. The filter leaves `visible` to the image's layer.
    for (const image of images) image.cameraFilter = scene.cameras.main.id;
    for (const image of touched) image.cameraFilter = 0;
    this.stepWithin(areas, density);
    return isShaded ? lightMap.over(game.canvas, glowing, moment) : game.canvas;
  }

  private stepWithin(areas: Rect[], density: number): void {
    const context = this.game.context as CanvasRenderingContext2D;
    context.save();
    context.beginPath();
    for (const { x, y, width, height } of areas)
      context.rect(x * density, y * density, width * density, height * density);
    context.clip();
    this.game.step(performance.now(), 0);
    context.restore();
  }

  private build(scene: Scene, setting: Setting, people: readonly Persona[], isSnowy: boolean): Built {
    if (this.built?.setting === setting && this.built.isSnowy === isSnowy) return this.built;
    for (const layer of this.built?.layers ?? []) layer.destroy();
    const { plan } = setting;
    scene.cameras.main.setBackgroundColor(setting.background);
    const layers = [...setting.layers(scene, isSnowy), new Occasions(scene, plan), new Cast(scene, plan, people)];
    this.built = {
      setting,
      isSnowy,
      layers,
      changes: new Changes(),
      lightMap: new LightMap(plan),
      overview: new Overview(setting, isSnowy),
    };
    return this.built;
  }
}
