import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chance, drawOf, stemOf } from './chance.ts';

test('a number in a key draws what its text does', () => {
  const number = fc.oneof(fc.nat(20), fc.integer(), fc.maxSafeInteger(), fc.double(), fc.constant(2 ** 32 - 1));
  fc.assert(
    fc.property(number, (part) => chance('tick', part) === chance('tick', String(part))),
    { seed: 1 },
  );
});

test('a key draws the same wherever it is cut into a stem and the rest', () => {
  const key = [7, 'Ada', 'need', 'fun'];
  const draws = key.map((_, cut) => drawOf(stemOf(key.slice(cut), stemOf(key.slice(0, cut)))));
  expect(new Set(draws)).toEqual(new Set([chance(...key)]));
  expect(chance('ab', 'c')).not.toBe(chance('a', 'bc'));
});
