/**
 * The one frame for the lab's reports: a self-contained page, for a file and for the Lab tab alike.
 *
 *     reportPage({ title, lead, body: [section('Result', intervalPlot({ rows, format }), table({ columns, rows }))] })
 *
 * Strings are always escaped. Write any other markup or chart with the `html` tag.
 */
export { type Bar, barPlot } from './bar-plot.ts';
export { type Content, type Html, html } from './html.ts';
export { intervalPlot, type PlotRow } from './interval-plot.ts';
export { linePlot } from './line-plot.ts';
export { type Figure, type Format, figureText, NO_DATA, numberFormat, whole } from './numbers.ts';
export {
  columns,
  facts,
  folded,
  list,
  note,
  paragraph,
  REPORT_MARK,
  reportPage,
  section,
  type Table,
  table,
  withAside,
} from './page.ts';
export { isNumbered, type RadarAxis, radarChart, radarLegend } from './radar.ts';
export { seriesColour } from './styles.ts';
export { markdownTable, type TextTable } from './text-table.ts';
