import { CANVAS, Game, Scale, type Scene } from 'phaser';
import type { Persona } from '../../scenario/types.ts';
import type { Camera } from '../camera.ts';
import type { Setting } from '../setting.ts';
import { Cast } from './cast.ts';
import { LightMap } from './light-map.ts';
import type { Layer, Moment } from './moment.ts';
import { Occasions } from './occasions.ts';
import { Overview } from './overview.ts';
import { Screen } from './screen.ts';

interface Built {
  setting: Setting;
  isSnowy: boolean;
  layers: Layer[];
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
      // The camera's background covers it.
      clearBeforeRender: false,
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
    const { layers, overview } = this.build(scene, setting, people, rest.weather === 'snow');
    const source = camera.isOverview
      ? overview.draw(moment, camera.zoom)
      : this.render(scene, layers, moment, setting.density);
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

  private render(scene: Scene, layers: Layer[], moment: Moment, density: number): HTMLCanvasElement {
    const { game } = this;
    const { view } = moment;
    const [width, height] = [view.width * density, view.height * density];
    if (game.scale.width !== width || game.scale.height !== height) game.scale.resize(width, height);
    scene.cameras.main.setSize(width, height).setOrigin(0).setZoom(density).setScroll(view.x, view.y);
    for (const layer of layers) layer.update(moment);
    game.step(performance.now(), 0);
    return game.canvas;
  }

  private build(scene: Scene, setting: Setting, people: readonly Persona[], isSnowy: boolean): Built {
    if (this.built?.setting === setting && this.built.isSnowy === isSnowy) return this.built;
    for (const layer of this.built?.layers ?? []) layer.destroy();
    const { plan } = setting;
    scene.cameras.main.setBackgroundColor(setting.background);
    const layers = [
      ...setting.layers(scene, isSnowy),
      new Occasions(scene, plan),
      new Cast(scene, plan, people),
      new LightMap(scene, plan),
    ];
    this.built = { setting, isSnowy, layers, overview: new Overview(setting, isSnowy) };
    return this.built;
  }
}
