import type { PersonId, Scenario } from '../scenario/types.ts';
import { Camera } from './camera.ts';
import { listenForGestures } from './gestures.ts';
import { element } from './labels/label.ts';
import { ROOM_ZOOM } from './labels/signs.ts';
import { cheapest, contains, distance, grown, middleOf, type Point, sharedArea } from './layout/geometry.ts';
import { layingOut } from './layout/town.ts';
import type { TownLayout } from './layout/types.ts';
import { bodyOf } from './people/crowd.ts';
import { Picture } from './picture.ts';
import { drawnSetting, type Setting } from './setting.ts';
import { Stage } from './stage/stage.ts';
import type { Pace, ShownFrame, TownView, TownViewOptions } from './view.ts';
import './town.css';

/** A screen this narrow opens on the selected person, and not on the whole town, if that would be smaller than this. */
const PHONE = { width: 600, zoom: 0.55 };
/** Rain and snow move this often. */
const GUST_MS = 70;
/** Fountains, fires and ducks move this often. */
const BEAT_MS = 450;
/** A click may miss a person by this many screen pixels. */
const REACH = 6;

type Framing = 'opening' | 'whole';

class MountedTown implements TownView {
  private readonly options: TownViewOptions;
  private readonly root: HTMLElement;
  private readonly stage: Stage;
  private readonly camera = new Camera();
  private readonly listening = new AbortController();
  private readonly resizing = new ResizeObserver(() => this.resize());
  private picture?: Picture;
  /** The picture's scenario, or the next while it is being laid out or its art is being read. */
  private wanted?: Scenario;
  private selected: PersonId | null = null;
  private following = false;
  /** False while the page shows another tab. */
  private hasSize = false;
  /** What stays in view when the parent is resized. Undefined once the camera has been moved. */
  private framing?: Framing = 'opening';
  private shown?: { frame: ShownFrame; pace: Pace };
  /** What the last picture showed, besides walkers. Empty when another is due. */
  private drawn = '';
  private animationFrame = 0;

  constructor(parent: HTMLElement, options: TownViewOptions) {
    this.options = options;
    this.root = element(parent, 'town-view');
    this.stage = new Stage(this.root);
    this.listen();
    this.resize();
    this.setScenario(options.scenario, options.earlier);
    this.animate();
  }

  setScenario(scenario: Scenario, earlier: readonly Scenario[] = []): void {
    this.shown = undefined;
    this.wanted = scenario;
    this.root.ariaBusy = 'true';
    const layOut = (): void => this.layOut(scenario, layingOut(scenario, earlier));
    const [source] = scenario.files.art ?? [];
    if (!source) {
      layOut();
      return;
    }
    const warn = (message: string): void => this.options.onTrouble?.(message);
    import('./tiled/setting.ts')
      .then(({ tiledSetting }) => tiledSetting(scenario, source, warn))
      .then(
        (setting) => this.wanted === scenario && this.open(scenario, setting),
        (error: Error) => {
          warn(`${error.message} The town is drawn without its own art.`);
          layOut();
        },
      );
  }

  show(frame: ShownFrame, pace: Pace): void {
    const isAnimated = this.hasSize && !document.hidden && !this.options.reducedMotion;
    this.shown = { frame, pace };
    if (this.picture?.scenario !== this.wanted) return;
    this.picture?.show(frame, { ...pace, walkMs: isAnimated ? pace.walkMs : 0 }, this.camera);
    this.drawn = '';
  }

  select(person: PersonId | null): void {
    if (person === this.selected) return;
    this.selected = person;
    if (this.framing === 'opening') this.frame('opening');
    else this.follow(this.following);
  }

  follow(on: boolean): void {
    this.following = on && this.selected !== null;
    if (this.following) this.framing = undefined;
    if (this.following && this.camera.zoom < 1) this.camera.zoom = this.camera.screen.width < PHONE.width ? 1 : 2;
    if (this.following && !this.options.reducedMotion) this.camera.beginGlide(performance.now());
    else this.camera.endGlide();
    this.cameraChanged();
  }

  reveal(): void {
    const { view, zoom } = this.camera;
    const town = this.camera.lived ?? this.camera.town;
    if (zoom < 1 || sharedArea(view, town) < town.width * town.height * 0.98) this.follow(true);
  }

  zoomBy(steps: number, about?: Point): void {
    this.framing = undefined;
    this.camera.zoomBy(steps, about);
    this.cameraChanged();
  }

  panBy(x: number, y: number): void {
    this.framing = undefined;
    this.camera.panBy(x, y);
    this.drawn = '';
    if (this.following) this.follow(false);
  }

  fit(): void {
    this.frame('whole');
  }

  destroy(): void {
    if (this.listening.signal.aborted) return;
    this.wanted = undefined;
    cancelAnimationFrame(this.animationFrame);
    this.listening.abort();
    this.resizing.disconnect();
    this.stage.destroy();
    this.root.remove();
  }

  private listen(): void {
    const { signal } = this.listening;
    listenForGestures(
      this.root,
      {
        pan: (x, y) => this.panBy(x, y),
        zoom: (steps, about) => this.zoomBy(steps, about),
        hover: (at) => this.root.classList.toggle('town-pointing', this.personAt(at) !== undefined),
        tap: (at, target) => this.tap(at, target instanceof Element ? target : null),
      },
      signal,
    );
    document.fonts.addEventListener('loadingdone', () => this.remeasure(), { signal });
    this.resizing.observe(this.root);
  }

  private tap(at: Point, target: Element | null): void {
    const { person, mark, place } =
      target?.closest<HTMLElement>('[data-person], [data-mark], [data-place]')?.dataset ?? {};
    const chosen = person ?? mark ?? this.personAt(at) ?? null;
    this.options.onSelect(chosen);
    const clicked = chosen === null ? (place ?? this.picture?.placeAt(this.camera.toTown(at))) : undefined;
    if (clicked !== undefined) this.options.onPlace?.(clicked);
  }

  private personAt(onScreen: Point): PersonId | undefined {
    const point = this.camera.toTown(onScreen);
    const figures = this.picture?.crowd.at(performance.now()) ?? [];
    const hit = figures.filter((figure) => contains(grown(bodyOf(figure), REACH / this.camera.zoom), point));
    return cheapest(hit, (figure) => distance(middleOf(bodyOf(figure)), point))?.name;
  }

  /** A large town takes several turns, between which the page draws and answers clicks. */
  private layOut(scenario: Scenario, work: Generator<void, TownLayout>): void {
    if (this.wanted !== scenario) return;
    const step = work.next();
    if (step.done) this.open(scenario, drawnSetting(step.value));
    else setTimeout(() => this.layOut(scenario, work));
  }

  private open(scenario: Scenario, setting: Setting): void {
    this.root.ariaBusy = null;
    const before = new Set(this.picture?.scenario.places.map(({ id }) => id));
    const isSameTown = scenario.places.filter(({ id }) => before.has(id)).length * 2 > before.size;
    this.picture?.destroy();
    this.picture = new Picture(this.root, scenario, setting);
    this.camera.town = this.picture.bounds;
    this.camera.lived = setting.lived;
    if (!scenario.people.some(({ name }) => name === this.selected)) this.select(null);
    if (this.shown) this.show(this.shown.frame, this.shown.pace);
    const framing = isSameTown ? this.framing : 'opening';
    if (framing) this.frame(framing);
    this.drawn = '';
  }

  private frame(framing: Framing): void {
    const { camera } = this;
    camera.fit();
    const isTooSmall = framing === 'opening' && camera.screen.width < PHONE.width && camera.zoom < PHONE.zoom;
    this.follow(isTooSmall);
    this.framing = framing;
  }

  private resize(): void {
    const { clientWidth: width, clientHeight: height } = this.root;
    this.hasSize = width > 0 && height > 0;
    if (!this.hasSize) return;
    this.camera.screen = { width, height };
    if (this.framing) this.frame(this.framing);
    this.remeasure();
  }

  private remeasure(): void {
    this.picture?.remeasure();
    this.drawn = '';
  }

  private cameraChanged(): void {
    const { zoom } = this.camera;
    this.root.classList.toggle('town-far', zoom < ROOM_ZOOM);
    this.root.classList.toggle('town-small-tags', zoom < 2);
    this.remeasure();
    this.options.onCamera?.({ zoom, following: this.following });
  }

  private animate(): void {
    this.animationFrame = requestAnimationFrame(() => this.animate());
    if (!this.stage.isReady || !this.hasSize || !this.picture) return;
    const now = performance.now();
    if (!this.options.reducedMotion) this.stage.screen.blow(Math.floor(now / GUST_MS));
    const figures = this.picture.crowd.at(now);
    const beat = this.options.reducedMotion || this.camera.isOverview ? 0 : Math.floor(now / BEAT_MS) % 2;
    if (this.camera.isOverview && this.stage.paintOn()) this.drawn = '';
    const isMoving = this.camera.isGliding || figures.some(({ walking }) => walking);
    const showing = `${beat} ${figures.map(({ saying }) => saying?.text).join('\n')}`;
    if (!isMoving && showing === this.drawn) return;

    const followed = this.following ? figures.find(({ name }) => name === this.selected) : undefined;
    if (followed) this.camera.track(middleOf(bodyOf(followed)), now);
    else this.camera.endGlide();
    this.picture.draw(this.stage, this.camera, figures, this.selected, beat);
    this.drawn = isMoving ? '' : showing;
  }
}

/** Shows a town in an element, which it fills. The element needs a height of its own. */
export function mountTown(parent: HTMLElement, options: TownViewOptions): TownView {
  return new MountedTown(parent, options);
}
