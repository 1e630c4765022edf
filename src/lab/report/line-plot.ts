import { type Html, html } from './html.ts';
import { axisTicks } from './interval-plot.ts';
import { type Figure, type Format, figureText } from './numbers.ts';
import { seriesColour, TRACK } from './styles.ts';

export interface LinePlot {
  times: readonly string[];
  /** One figure for each time. A line's place in the list chooses its colour. */
  lines: readonly { label: string; figures: readonly (Figure | undefined)[] }[];
  format: Format;
}

const [TOP, BOTTOM] = [8, 158];
const MOST_LABELS = 4;

/** Figures over time, each with its interval. Positions across are percentages, so it fits any width. */
export function linePlot({ times, lines, format }: LinePlot): Html {
  const values = lines.flatMap(({ figures }) =>
    figures.flatMap((figure) => [figure?.value ?? [], figure?.ci ?? []].flat()),
  );
  const ticks = axisTicks([0, ...values]);
  const [low = 0, high = 1] = [ticks[0], ticks.at(-1)];
  const y = (value: number): string => (BOTTOM - ((BOTTOM - TOP) * (value - low)) / (high - low)).toFixed(1);
  const x = (time: number, aside = 0): string => `${((100 * (time + 0.5 + aside)) / times.length).toFixed(2)}%`;

  const drawn = lines.map(({ label, figures }, series) => {
    // Side by side, so that no interval hides another.
    const aside = (0.3 * (series - (lines.length - 1) / 2)) / lines.length;
    const marks = figures.map((figure, time) => {
      if (!figure || figure.value === null) return null;
      const [at, next] = [x(time, aside), figures[time + 1]?.value];
      return [
        typeof next === 'number' &&
          html`<line x1="${at}" y1="${y(figure.value)}" x2="${x(time + 1, aside)}" y2="${y(next)}"/>`,
        figure.ci && html`<line x1="${at}" x2="${at}" y1="${y(figure.ci[0])}" y2="${y(figure.ci[1])}" opacity="0.6"/>`,
        html`<circle cx="${at}" cy="${y(figure.value)}" r="2.5"><title>${label}, ${times[time]}: ${figureText(figure, format)}</title></circle>`,
      ];
    });
    return html`<g stroke="${seriesColour(series)}" fill="${seriesColour(series)}" stroke-width="2">${marks}</g>`;
  });
  const grid = ticks.map(
    (tick) =>
      html`<line x1="0" x2="100%" y1="${y(tick)}" y2="${y(tick)}" stroke="${TRACK}"/><text x="-6" y="${y(tick)}" dy="4" text-anchor="end">${format(tick)}</text>`,
  );
  const every = Math.ceil(times.length / MOST_LABELS);
  const labels = times.map(
    (time, index) =>
      index % every === 0 && html`<text x="${x(index)}" y="${BOTTOM + 16}" text-anchor="middle">${time}</text>`,
  );
  const shown = lines.flatMap((line, series) => (line.figures.some(Boolean) ? { ...line, series } : []));
  const spoken = shown.map(
    ({ label, figures }) =>
      `${label}: ${figures.map((figure) => figureText({ value: figure?.value ?? null }, format)).join(', ')}`,
  );
  const legend = shown.map(
    ({ label, series }) =>
      html`<span><svg width="14" height="14" aria-hidden="true"><circle cx="7" cy="7" r="4" fill="${seriesColour(series)}"/></svg>${label}</span>`,
  );
  return html`<figure><svg class="lines" height="${BOTTOM + 22}" role="img" aria-label="${spoken.join('; ')}">${grid}${labels}${drawn}</svg>
<figcaption class="legend">${legend}<span>Means, with 95% intervals</span></figcaption></figure>`;
}
