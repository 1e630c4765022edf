import { html } from './html.ts';

/** One for each thing compared, such as a model. Each has a contrast of 4.5 or more on a card. */
export const SERIES_COLOURS = ['#26736f', '#b0483c', '#45609c', '#93507f', '#80520f', '#376b45'] as const;

export const seriesColour = (index: number): string =>
  SERIES_COLOURS[index % SERIES_COLOURS.length] ?? SERIES_COLOURS[0];

export const MUTED = '#6b606c';
export const TRACK = '#e9e4dc';
export const CARD = '#fffefb';

export const STYLES = html`<style>
:root { --page: #f6f3ee; --card: ${CARD}; --hairline: #e4ded5; --track: ${TRACK}; --text: #2b2030; --muted: ${MUTED};
  --accent: #26736f; --published: #80520f; color-scheme: light; }
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--text); overflow-wrap: break-word;
  font: 14px/20px "Inter Variable", Inter, system-ui, -apple-system, "Segoe UI", sans-serif; }
main { display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px; max-width: 1040px; margin: 0 auto; padding: 24px 16px; }
h1 { margin: 0; font-size: 22px; line-height: 28px; font-weight: 600; }
h2 { margin: 0; font-size: 16px; font-weight: 600; }
h3 { margin: 4px 0 0; font-size: 14px; font-weight: 600; }
p, ul, figure, pre { margin: 0; }
p, li { max-width: 86ch; }
ul { padding-left: 20px; }
a { color: var(--accent); }
pre { white-space: pre-wrap; font-size: 12px; }
svg { max-width: 100%; font: inherit; }
header p, footer, figcaption, .muted { color: var(--muted); }
footer, figcaption { font-size: 12px; line-height: 16px; }
section { display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px; align-content: start; padding: 16px;
  background: var(--card); border: 1px solid var(--hairline); border-radius: 10px; }
summary { cursor: pointer; color: var(--accent); font-weight: 500; }
details > div { display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px; margin-top: 8px; }
.columns { display: grid; gap: 16px; grid-template-columns: repeat(auto-fit, minmax(min(280px, 100%), 1fr)); }
.facts { display: flex; flex-wrap: wrap; gap: 10px 28px; margin: 0; }
.facts div { min-width: 0; }
.facts dt { color: var(--muted); font-size: 12px; line-height: 16px; }
.facts dd { margin: 0; font-weight: 500; }
.note { max-width: none; padding: 8px 12px; border-radius: 7px; background: #eee9e1; }
.note.caution { color: #80520f; background: #fcf2d6; }
.note.problem { color: #b3302f; background: #fdebe6; }
/* A shadow marks an edge with more beyond it. The first two layers scroll with the table, and hide it at either end. */
.table { overflow-x: auto; background: linear-gradient(var(--card) 0 0) left / 20px 100% local,
  linear-gradient(var(--card) 0 0) right / 20px 100% local, linear-gradient(90deg, #2b203047, #0000) left / 16px 100%,
  linear-gradient(270deg, #2b203047, #0000) right / 16px 100%; background-repeat: no-repeat; }
table { width: 100%; border-collapse: collapse; font-size: 13px; font-variant-numeric: tabular-nums; }
caption { padding-bottom: 4px; text-align: left; font-weight: 600; }
th, td { padding: 6px 12px 6px 0; border-bottom: 1px solid var(--hairline); text-align: left; vertical-align: top; }
thead th { color: var(--muted); font-size: 12px; font-weight: 500; vertical-align: bottom; }
tbody th { font-weight: 500; }
tbody tr:last-child > * { border-bottom: 0; }
th.number, td.number { text-align: right; }
td small { display: block; color: var(--muted); font-size: 11px; line-height: 14px; }
td.number { white-space: nowrap; }
.plot { display: grid; grid-template-columns: fit-content(35%) minmax(0, 1fr) max-content; gap: 0 20px; align-items: center;
  font-size: 13px; font-variant-numeric: tabular-nums; }
.plot > svg { display: block; width: 100%; overflow: visible; }
.plot text { fill: var(--muted); font-size: 11px; }
.plot .figure { text-align: right; }
.bars { display: grid; grid-template-columns: fit-content(30%) minmax(0, 1fr) max-content; gap: 8px 12px; font-size: 13px;
  font-variant-numeric: tabular-nums; }
.bars .track { height: 16px; margin-top: 2px; border-radius: 4px; background: var(--track); overflow: hidden; }
.bars .track div { height: 100%; }
.bars p { max-width: none; margin-top: 2px; font-size: 12px; line-height: 16px; }
.bars .figure { text-align: right; }
.lines { display: block; width: calc(100% - 48px); margin-left: 48px; overflow: visible; }
.lines text { fill: var(--muted); font-size: 11px; }
.legend { display: flex; flex-wrap: wrap; gap: 4px 16px; margin-top: 8px; }
.legend svg { margin-right: 6px; vertical-align: -2px; }
.legend.centred { justify-content: center; font-size: 12px; }
.radar { display: block; width: 100%; max-width: 520px; margin: 0 auto; }
.radar text { fill: var(--text); font-size: 11.5px; }
.radar a text { fill: var(--accent); }
.radar a:hover text { text-decoration: underline; }
.radar .ring { fill: var(--muted); font-size: 9px; }
@media (max-width: 600px) {
  main { padding: 16px 8px; }
  section { padding: 12px; }
  .plot { grid-template-columns: minmax(0, 1fr) max-content; grid-auto-flow: dense; }
  .plot > svg { grid-column: 1 / -1; width: calc(100% - 32px); margin: 0 16px; }
  .plot .spacer { display: none; }
  th, td { padding-right: 8px; }
  tr > :last-child { padding-right: 0; }
}
.framed main { max-width: none; padding: 8px 0; }
@media print { body { background: none; } section { break-inside: avoid; } }
</style>`;
