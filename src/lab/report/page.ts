import { type Content, type Html, html } from './html.ts';
import { STYLES } from './styles.ts';

/** Tells a report from any other page, so that only a report is replaced by one. */
export const REPORT_MARK = /<footer>Made with Humanoid Town\.<\/footer>/;

/** A whole page in one file. Its policy forbids scripts and every request, whatever text it was given. */
export function reportPage(report: { title: string; lead?: Content; body: Content }): string {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<title>${report.title}</title>
${STYLES}
</head>
<body>
<main>
<header><h1>${report.title}</h1>${report.lead && html`<p>${report.lead}</p>`}</header>
${report.body}
<footer>Made with Humanoid Town.</footer>
</main>
</body>
</html>
`.toString();
}

/** A card. Give it an id to link to it. */
export function section(heading: string | { title: string; id: string }, ...content: Content[]): Html {
  if (typeof heading === 'string') return html`<section><h2>${heading}</h2>${content}</section>\n`;
  return html`<section id="${heading.id}"><h2>${heading.title}</h2>${content}</section>\n`;
}

export const paragraph = (...content: Content[]): Html => html`<p>${content}</p>`;

export const list = (items: readonly Content[]): Html => html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;

export function note(content: Content, tone: 'plain' | 'caution' | 'problem' = 'plain'): Html {
  return html`<p class="note ${tone}">${content}</p>`;
}

/** Short labelled values in a row, such as model, seeds and cost. */
export function facts(entries: Record<string, Content>): Html {
  const items = Object.entries(entries).map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`);
  return html`<dl class="facts">${items}</dl>`;
}

/** Hidden until the reader asks for it. */
export function folded(summary: Content, ...content: Content[]): Html {
  return html`<details><summary>${summary}</summary><div>${content}</div></details>`;
}

/** Side by side, as far as there is room. */
export function columns(items: readonly Content[]): Html {
  return html`<div class="columns">${items.map((item) => html`<div>${item}</div>`)}</div>`;
}

export interface Table {
  caption?: string;
  /** A `number` column is set to the right. The first column names its row. */
  columns: readonly (string | { number: string })[];
  rows: readonly (readonly Content[])[];
}

/** A name such as `hours_feeling_sad` may break between its words. */
function breakable(name: Content): Content {
  return typeof name === 'string'
    ? name.split(/(?<=_)/).map((part, index) => html`${index > 0 && html`<wbr>`}${part}`)
    : name;
}

/** What stands in brackets after a figure is set beneath it, so that more columns fit. */
export function withAside(figure: Content): Content {
  const [, value, aside] = (typeof figure === 'string' && /^(\S+) ([[(].*[\])])$/.exec(figure)) || [];
  return aside ? html`${value} <small>${aside}</small>` : figure;
}

export function table({ caption, columns, rows }: Table): Html {
  const titles = columns.map((column) => (typeof column === 'string' ? column : column.number));
  const kindOf = (index: number): string => (typeof columns[index] === 'object' ? 'number' : 'text');
  const cell = (content: Content, index: number): Html =>
    index === 0
      ? html`<th scope="row">${breakable(content)}</th>`
      : html`<td class="${kindOf(index)}">${kindOf(index) === 'number' ? withAside(content) : content}</td>`;
  // It can take the focus, so that a keyboard can scroll a wide table.
  return html`<div class="table" tabindex="0"><table>${caption && html`<caption>${caption}</caption>`}
<thead><tr>${titles.map((title, index) => html`<th scope="col" class="${kindOf(index)}">${title}</th>`)}</tr></thead>
<tbody>${rows.map((row) => html`<tr>${row.map(cell)}</tr>\n`)}</tbody></table></div>`;
}
