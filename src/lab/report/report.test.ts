import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  facts,
  figureText,
  folded,
  html,
  intervalPlot,
  note,
  numberFormat,
  reportPage,
  section,
  table,
} from './index.ts';
import { axisTicks } from './interval-plot.ts';

const format = numberFormat({ digits: 0 });

test('text stays text wherever it is put', () => {
  const text = '"><img src=x onerror=alert(1)>';
  const page = reportPage({
    title: text,
    lead: text,
    body: section(
      { title: text, id: text },
      facts({ [text]: text }),
      folded(text, note(text)),
      table({ caption: text, columns: [text, { number: text }], rows: [[text, text]] }),
      intervalPlot({ rows: [{ label: text, value: 1 }], format, legend: { ours: text } }),
    ),
  });
  expect(page).not.toContain('<img');
  expect(page).toContain('&quot;&gt;&lt;img src=x');
});

test('markup nests, and nothing is shown for null or false', () => {
  expect(String(html`<p>${[html`<b>${'&'}</b>`, null, false, 0]}</p>`)).toBe('<p><b>&amp;</b>0</p>');
});

test('a figure shows its interval, and a missing one is never 0', () => {
  const percent = numberFormat({ digits: 1, percent: true, signed: true });
  expect(figureText({ value: 0.125, ci: [-0.02, 0.3] }, percent)).toBe('+12.5% [−2.0%, +30.0%]');
  expect(figureText({ value: null }, percent)).toBe('no data');
});

test('a table lets a long name break, and sets an interval apart from its figure', () => {
  const rows = [['hours_fun', '2 [1, 3]', 'Asked (twice)']];
  const markup = String(table({ columns: ['Measure', { number: 'Mean' }, 'Note'], rows }));
  expect(markup).toMatch(/hours_<wbr>fun.*>2 <small>\[1, 3\]<\/small>.*>Asked \(twice\)</);
});

test('a plot puts each mark at its place on the axis', () => {
  const plot = String(
    intervalPlot({ rows: [{ label: 'a', value: 4, ci: [2, 7], published: 10 }], reference: 0, format }),
  );
  expect(plot).toContain('x1="20.00%" x2="70.00%"');
  expect(plot).toContain('<circle cx="40.00%"');
  expect(plot).toContain('<svg x="100.00%"');
});

test('an axis covers its values with a few ticks', () => {
  const values = fc.array(fc.integer({ min: -1e6, max: 1e6 }).map((value) => value / 1000));
  const property = fc.property(values, (shown) => {
    const ticks = axisTicks(shown);
    expect(ticks.length).toBeGreaterThanOrEqual(2);
    expect(ticks.length).toBeLessThanOrEqual(8);
    for (const value of shown) expect(value > ticks[0] - 1e-9 && value < ticks.at(-1) + 1e-9).toBe(true);
  });
  fc.assert(property, { seed: 7 });
});
