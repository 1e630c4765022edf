import { type Content, type Html, html } from './html.ts';
import { type Format, NO_DATA } from './numbers.ts';
import { CARD, SERIES_COLOURS, seriesColour } from './styles.ts';

export interface RadarAxis {
  label: string;
  /** Where its label and its points lead. */
  href?: string;
}

export interface RadarSeries {
  label: string;
  /** From 0 to 1, for each axis. Null leaves a gap, where 0 is drawn at the centre. */
  values: readonly (number | null)[];
}

export interface Radar {
  title: string;
  axes: readonly RadarAxis[];
  series: readonly RadarSeries[];
  format: Format;
}

const RADIUS = 105;
const RINGS = [0.25, 0.5, 0.75, 1];
const DOT_RADIUS = 4;
/** Fewer axes than this enclose nothing, so their rings are round and their dots are not joined. */
const FEWEST_CORNERS = 3;
/** More names than this would run into each other. */
const MOST_NAMED_AXES = 10;
const LABEL_CHARS = 15;
const LABEL_LINES = 3;
const LINE_HEIGHT = 13;
const DASHES = ['none', '6 3', '2 3'];

/** Once the colours are used up, dashes tell series apart. */
const strokeOf = (index: number): Html =>
  html`stroke="${seriesColour(index)}" stroke-width="2" stroke-dasharray="${DASHES[Math.floor(index / SERIES_COLOURS.length) % DASHES.length]}"`;

function wrapped(label: string): string[] {
  const lines = label.match(new RegExp(`\\S.{0,${LABEL_CHARS - 1}}(?=\\s|$)|\\S{${LABEL_CHARS}}`, 'gu')) ?? [];
  return lines.length > LABEL_LINES ? [...lines.slice(0, LABEL_LINES - 1), `${lines[LABEL_LINES - 1]}…`] : lines;
}

const linked = (href: string | undefined, content: Content): Content =>
  href ? html`<a href="${href}">${content}</a>` : content;

/** Such a chart marks its axes 1, 2, 3 and so on, and needs a key beside it. */
export const isNumbered = (axes: readonly RadarAxis[]): boolean => axes.length > MOST_NAMED_AXES;

type Point = [x: number, y: number];

/** How far each series' dot stands aside from its axis, so that equal or near values do not hide each other. */
function sideBySide(values: readonly (number | null)[]): Map<number, number> {
  const width = 2 * DOT_RADIUS;
  const dots = values.flatMap((value, index) => (value === null ? [] : { index, along: RADIUS * value }));
  const clusters: (typeof dots)[] = [];
  for (const dot of dots.toSorted((a, b) => a.along - b.along)) {
    const cluster = clusters.at(-1);
    if (cluster?.some(({ along }) => dot.along - along < width)) cluster.push(dot);
    else clusters.push([dot]);
  }
  return new Map(
    clusters.flatMap((cluster) =>
      cluster.map(({ index }, place) => [index, width * (place - (cluster.length - 1) / 2)]),
    ),
  );
}

export function radarChart({ title, axes, series, format }: Radar): Html {
  const isPolygon = axes.length >= FEWEST_CORNERS;
  const pointAt = (spoke: number, value: number, aside = 0): Point => {
    const angle = (2 * Math.PI * spoke) / axes.length;
    const [sin, cos, along] = [Math.sin(angle), Math.cos(angle), RADIUS * value];
    const rounded = (length: number): number => Math.round(10 * length) / 10;
    return [rounded(along * sin + aside * cos), rounded(aside * sin - along * cos)];
  };
  const drawRing = (ring: number): Html =>
    isPolygon
      ? html`<polygon points="${axes.map((_, spoke) => pointAt(spoke, ring)).join(' ')}"/>`
      : html`<ellipse rx="${RADIUS * ring}" ry="${RADIUS * ring}"/>`;
  const web = [RINGS.map(drawRing), axes.map((_, spoke) => html`<path d="M0,0L${pointAt(spoke, 1).join()}"/>`)];
  const asides = axes.map((_, spoke) => sideBySide(series.map(({ values }) => values[spoke] ?? null)));

  function drawLabel({ label, href }: RadarAxis, spoke: number): Content {
    const [x, y] = pointAt(spoke, 1.1);
    const lines = isNumbered(axes) ? [String(spoke + 1)] : wrapped(label);
    const anchor = Math.abs(x) < 1 ? 'middle' : x > 0 ? 'start' : 'end';
    // Labels above the chart grow upwards, those below it downwards.
    const top = y + 4 + ((lines.length - 1) * LINE_HEIGHT * (y / (1.1 * RADIUS) - 1)) / 2;
    const spans = lines.map(
      (line, index) => html`<tspan x="${x}" y="${(top + index * LINE_HEIGHT).toFixed(1)}">${line} </tspan>`,
    );
    return linked(href, html`<text text-anchor="${anchor}"><title>${label}</title>${spans}</text>`);
  }

  function drawSeries({ label, values }: RadarSeries, index: number): Html {
    const points = axes.map((_, spoke) =>
      typeof values[spoke] === 'number' ? pointAt(spoke, values[spoke], asides[spoke]?.get(index)) : null,
    );
    const edges = points.flatMap((from, spoke) => {
      const to = isPolygon && points[(spoke + 1) % axes.length];
      return from && to ? `M${from.join()}L${to.join()}` : [];
    });
    const dots = axes.map((axis, spoke) => {
      const [point, value] = [points[spoke], values[spoke]];
      const text = `${label}, ${axis.label}: ${typeof value === 'number' ? format(value) : NO_DATA}`;
      const dot =
        point &&
        html`<circle cx="${point[0]}" cy="${point[1]}" r="${DOT_RADIUS}" stroke="${CARD}"><title>${text}</title></circle>`;
      return dot && linked(axis.href, dot);
    });
    const area =
      isPolygon &&
      points.every(Boolean) &&
      html`<polygon points="${points.join(' ')}" fill-opacity="0.1" pointer-events="none"/>`;
    return html`<g fill="${seriesColour(index)}">${area}<path d="${edges.join('')}" fill="none" ${strokeOf(index)}/>${dots}</g>`;
  }

  const scale = [0.5, 1].map((ring) => html`<text class="ring" x="14" y="${11 - RADIUS * ring}">${ring}</text>`);
  return html`<svg class="radar" viewBox="-220 -158 440 316" role="group" aria-label="Radar chart: ${title}">
<g fill="none" stroke="#ddd6cb">${web}</g>${scale}${series.map(drawSeries)}${axes.map(drawLabel)}</svg>`;
}

export function radarLegend(series: readonly RadarSeries[]): Html {
  const entry = ({ label }: RadarSeries, index: number): Html =>
    html`<span><svg width="18" height="14" aria-hidden="true"><path d="M0 7H18" ${strokeOf(index)}/></svg>${label}</span>`;
  return html`<div class="legend centred">${series.map(entry)}</div>`;
}
