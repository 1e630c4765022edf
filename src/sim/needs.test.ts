import { expect, test } from 'vitest';
import { stemOf } from '../base/chance.ts';
import { nextLevel } from './needs.ts';
import { settingsWith } from './settings.ts';

const need = { name: 'fun', decline: { lifelike: 0.5, paper: 0.5 } };
const DRAWS = 2000;

test.each([
  ['lifelike', 5, { met: false, asleep: false }, 0.5],
  ['lifelike', 5, { met: false, asleep: true }, 0.15],
  ['paper', 5, { met: false, asleep: true }, 0.5],
  ['lifelike', 7, { met: true, asleep: false }, 1],
  ['lifelike', 9, { met: true, asleep: false }, 0.25],
  ['paper', 9, { met: true, asleep: false }, 1],
])('under %s rules a need at %i with %o moves with a chance of %d', (rules, level, doing, share) => {
  const tick = { settings: settingsWith({ rules }), person: 'Ann', ...doing };
  const levels = Array.from({ length: DRAWS }, (_, when) => nextLevel(need, level, { ...tick, stem: stemOf([when]) }));
  expect(levels.filter((next) => next !== level).length / DRAWS).toBeCloseTo(share, 1);
});
