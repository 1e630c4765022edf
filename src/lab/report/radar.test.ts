import { expect, test } from 'vitest';
import { radarChart } from './radar.ts';

const axes = ['North', 'East', 'South', 'West'].map((label) => ({ label, href: `#${label}` }));
const chartOf = (values) =>
  String(radarChart({ title: 'Winds', axes, series: [{ label: 'One', values }], format: String }));
const dotsOf = (chart) =>
  [...chart.matchAll(/<circle cx="(.*?)" cy="(.*?)"/g)].map(([, x, y]) => [Number(x), Number(y)]);

test('values lie along their axes, clockwise from the top', () => {
  expect(dotsOf(chartOf([1, 0.4, 0, 0.2]))).toEqual([
    [0, -105],
    [42, 0],
    [0, 0],
    [-21, 0],
  ]);
});

test('a missing value leaves a gap, and is not drawn as 0', () => {
  const chart = chartOf([1, 0.4, null, 0.2]);
  expect(dotsOf(chart)).toEqual([
    [0, -105],
    [42, 0],
    [-21, 0],
  ]);
  expect(chart).toContain('d="M0,-105L42,0M-21,0L0,-105"');
});

test('equal and near values stand side by side, at their own distance along the axis', () => {
  const series = [1, 1, 0.4, 0.42, 0].map((value) => ({ label: `At ${value}`, values: [value] }));
  expect(dotsOf(String(radarChart({ title: 'Ties', axes, series, format: String })))).toEqual([
    [-4, -105],
    [4, -105],
    [-4, -42],
    [4, -44.1],
    [0, 0],
  ]);
});

test('two axes have two spokes, and no corner without a name', () => {
  const series = [{ label: 'One', values: [1, 0.4] }];
  const chart = String(radarChart({ title: 'Two', axes: axes.slice(0, 2), series, format: String }));
  expect(chart.match(/M0,0L[^"]*/g)).toEqual(['M0,0L0,-105', 'M0,0L0,105']);
  expect(chart).not.toContain('<polygon');
});

test('many axes are numbered, and keep their names as tips', () => {
  const many = Array.from({ length: 17 }, (_, index) => ({ label: `Task ${index}` }));
  const chart = String(radarChart({ title: 'Many', axes: many, series: [], format: String }));
  expect(chart).toMatch(/<title>Task 16<\/title><tspan[^>]*>17 </);
});
