import { type Html, html } from './html.ts';
import { type Figure, type Format, figureText } from './numbers.ts';
import { CARD, MUTED, seriesColour, TRACK } from './styles.ts';

export interface PlotRow extends Figure {
  label: string;
  /** Someone else's figure, drawn as a diamond. */
  published?: number | null;
  /** Chooses the colour. */
  series?: number;
}

export interface IntervalPlot {
  rows: readonly PlotRow[];
  format: Format;
  /** Where a dashed line marks no effect, or chance. */
  reference?: number;
  /** Values that the axis must reach, whatever the rows hold. */
  span?: readonly number[];
  legend?: { ours?: string; published?: string; reference?: string };
}

/** Three to seven round values that cover all of `values`. */
export function axisTicks(values: readonly number[]): number[] {
  const low = values.length > 0 ? Math.min(...values) : 0;
  const high = values.some((value) => value > low) ? Math.max(...values) : low + 1;
  const rough = (high - low) / 5;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, index) => (first + index) * step);
}

const DASHED = html`stroke="${MUTED}" stroke-dasharray="3 2"`;
const DIAMOND = html`<path d="M0-5.5L5.5 0L0 5.5L-5.5 0Z" fill="#f5cd5c" stroke="#80520f" stroke-width="1.25"/>`;

function legendOf({ rows, reference, legend = {} }: IntervalPlot): Html {
  const entry = (mark: Html, text: string): Html =>
    html`<span><svg width="14" height="14" viewBox="-7 -7 14 14" aria-hidden="true">${mark}</svg>${text}</span>`;
  const [first, ...others] = new Set(rows.map((row) => seriesColour(row.series ?? 0)));
  // Where the rows differ in colour, the sample has the colour of none of them.
  const colour = first && others.length === 0 ? first : MUTED;
  const dot = html`<path d="M-7 0H7" stroke="${colour}" stroke-width="2"/><circle r="4" fill="${colour}"/>`;
  const dashes = html`<path d="M0-7V7" ${DASHED}/>`;
  return html`<figcaption class="legend">${[
    entry(dot, legend.ours ?? 'Measured, with its 95% interval'),
    rows.some((row) => typeof row.published === 'number') && entry(DIAMOND, legend.published ?? 'Published'),
    reference !== undefined && legend.reference !== undefined && entry(dashes, legend.reference),
  ]}</figcaption>`;
}

/** A dot and a bar for each row. Positions are percentages, so it fits any width and its text keeps its size. */
export function intervalPlot(plot: IntervalPlot): Html {
  const { rows, format, reference, span = [] } = plot;
  const shown = [...rows.flatMap((row) => [row.value, ...(row.ci ?? []), row.published]), reference, ...span];
  const ticks = axisTicks(shown.filter((value): value is number => Number.isFinite(value)));
  const [low = 0, high = 1] = [ticks[0], ticks.at(-1)];
  const x = (value: number): string => `${((100 * (value - low)) / (high - low)).toFixed(2)}%`;
  const upright = (value: number, stroke: Html): Html =>
    html`<line x1="${x(value)}" x2="${x(value)}" y1="0" y2="100%" ${stroke}/>`;
  const grid = [
    ticks.map((tick) => upright(tick, html`stroke="${TRACK}"`)),
    reference !== undefined && upright(reference, DASHED),
  ];

  function drawRow(row: PlotRow): Html {
    const { value, ci, published } = row;
    const colour = seriesColour(row.series ?? 0);
    const text = figureText(row, format);
    const hasPublished = typeof published === 'number';
    const spoken = `${row.label}: ${text}${hasPublished ? `; published ${format(published)}` : ''}`;
    const marks = [
      hasPublished && html`<svg x="${x(published)}" y="15" overflow="visible">${DIAMOND}</svg>`,
      ci &&
        html`<line x1="${x(ci[0])}" x2="${x(ci[1])}" y1="15" y2="15" stroke="${colour}" stroke-width="2.5" stroke-linecap="round"/>`,
      value !== null && html`<circle cx="${x(value)}" cy="15" r="4.5" fill="${colour}" stroke="${CARD}"/>`,
    ];
    return html`<span>${row.label}</span>
<svg height="30" role="img" aria-label="${spoken}"><title>${spoken}</title>${grid}${marks}</svg>
<span class="figure">${text}</span>\n`;
  }

  const labels = ticks.map((tick) => html`<text x="${x(tick)}" y="14" text-anchor="middle">${format(tick)}</text>`);
  const axis = html`<span class="spacer"></span><svg height="18" aria-hidden="true">${labels}</svg>`;
  return html`<figure><div class="plot">${rows.map(drawRow)}${axis}</div>${legendOf(plot)}</figure>`;
}
