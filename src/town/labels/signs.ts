import { isEqual } from 'es-toolkit';
import type { PersonId } from '../../scenario/types.ts';
import type { Camera } from '../camera.ts';
import { CELL, grown, overlaps, type Rect, type Size } from '../layout/geometry.ts';
import { loweredPast } from './arrange.ts';
import { element, moveTo, sizeOf } from './label.ts';
import { shorterRoomName, shortRoomName } from './names.ts';
import type { Sign } from './sign-posts.ts';

/** Further out than this, rooms are too small for their names. */
export const ROOM_ZOOM = 1;
/** In an overview, a sign may be this wide in screen pixels however small its building, and only so many show. */
const AFAR = { width: 130, signs: 30 };

/** This much of a sign's rim may be covered with no harm to its words. */
const EDGE = 4;
/** Letters may stand this far out of their line. */
const SLACK = 2;

/** A notice is always shown, with as many of its words as it has room for. */
const isNotice = (kind: Sign['kind']): boolean => kind === 'closed' || kind === 'gathering';

const REMEDIES: ((label: HTMLElement, kind: Sign['kind']) => void)[] = [
  (label, kind) => {
    if (kind === 'room') label.textContent = shorterRoomName(label.textContent);
  },
  (label) => label.classList.add('town-tight'),
  (label) => label.classList.add('town-unfit'),
];

/** The names of the areas, buildings and rooms in view, and notices of closures and gatherings. */
export class Signs {
  private readonly layer: HTMLElement;
  private readonly signs: Sign[];
  private readonly names: ReadonlyMap<PersonId, string>;
  private readonly shown = new Map<Sign, { label: HTMLElement; size?: Size }>();
  private notices: Sign[] = [];

  constructor(parent: HTMLElement, signs: Sign[], names: ReadonlyMap<PersonId, string>) {
    this.layer = element(parent, 'town-layer');
    this.signs = signs;
    this.names = names;
  }

  post(notices: Sign[]): void {
    if (!isEqual(notices, this.notices)) this.notices = notices;
  }

  /**
   * A sign is hidden while one of the `faces`, in screen pixels, is behind it, or one of the `tags` is on its words.
   * A gathering's makes way for the tags.
   */
  update(camera: Camera, faces: Rect[], tags: Rect[]): void {
    const { zoom, isOverview } = camera;
    const wanted = new Set(this.wantedBy(camera));
    for (const sign of this.shown.keys()) if (!wanted.has(sign)) this.remove(sign);
    for (const sign of wanted)
      if (!this.shown.has(sign)) this.add(sign, Math.max(sign.span * zoom, isOverview ? AFAR.width : 0));
    // All measuring comes before any moving, so that the browser lays out once.
    this.fit();
    for (const entry of this.shown.values()) entry.size ??= sizeOf(entry.label);
    for (const [sign, { label, size = sizeOf(label) }] of this.shown) {
      const { x, y } = camera.toScreen({ x: sign.x, y: zoom >= ROOM_ZOOM ? (sign.closeY ?? sign.y) : sign.y });
      const usual = { ...size, x: Math.round(x - size.width / 2), y: Math.round(y - size.height / 2) };
      const box = sign.kind === 'gathering' ? loweredPast(usual, tags) : usual;
      moveTo(label, box);
      const words = grown(box, -EDGE);
      const isCovered = !isNotice(sign.kind) && tags.some((tag) => overlaps(tag, words));
      label.classList.toggle('town-crowded-out', isCovered || faces.some((face) => overlaps(face, box)));
    }
  }

  remeasure(): void {
    for (const sign of this.shown.keys()) this.remove(sign);
  }

  destroy(): void {
    this.layer.remove();
  }

  /** A new sign that is too long is reworded, then set on two lines, and failing that waits for a closer zoom. */
  private fit(): void {
    let cut = [...this.shown].flatMap(([{ kind }, { label, size }]) => (size || isNotice(kind) ? [] : { kind, label }));
    for (const remedy of REMEDIES) {
      cut = cut.filter(
        ({ label }) => label.scrollWidth > label.clientWidth || label.scrollHeight > label.clientHeight + SLACK,
      );
      for (const { kind, label } of cut) remedy(label, kind);
    }
  }

  private wantedBy({ view, zoom, isOverview }: Camera): Sign[] {
    const near = grown(view, 2 * CELL);
    const isInView = ({ x, y, span }: Sign): boolean => overlaps(near, { x: x - span / 2, y, width: span, height: 1 });
    const signs = [...this.notices, ...this.signs].filter(
      (sign) => (sign.kind !== 'room' || zoom >= ROOM_ZOOM) && isInView(sign),
    );
    if (!isOverview) return signs;
    const spaced: Sign[] = [];
    for (const sign of signs.filter(({ isPrivate }) => !isPrivate)) {
      const isCrowded = spaced.some(
        ({ x, y }) => Math.abs(x - sign.x) * zoom < AFAR.width && Math.abs(y - sign.y) * zoom < 26,
      );
      if (!isCrowded && spaced.length < AFAR.signs) spaced.push(sign);
    }
    return spaced;
  }

  private add(sign: Sign, maxWidth: number): void {
    const text = sign.kind === 'room' ? shortRoomName(sign.text, this.names) : sign.text;
    const label = element(this.layer, `town-sign town-${sign.kind}`, text);
    label.title = sign.text;
    label.dir = 'auto';
    label.style.maxWidth = `${maxWidth}px`;
    if (sign.place) label.dataset.place = sign.place;
    this.shown.set(sign, { label });
  }

  private remove(sign: Sign): void {
    this.shown.get(sign)?.label.remove();
    this.shown.delete(sign);
  }
}
