import type { Emotion, Need } from '../scenario/types.ts';

/** A need at or below this presses on System 1. */
export const LOW_NEED = 3;
export const FULL_NEED = 10;

const DEGREES = ['extremely ', 'very ', '', 'slightly '];

/** Low needs, lowest first, then any emotion. */
export function feelingsOf(specs: readonly Need[], needs: Record<string, number>, emotion: Emotion): string[] {
  const levelOf = ({ name }: Need): number => needs[name] ?? FULL_NEED;
  const low = specs
    .filter((need) => levelOf(need) <= LOW_NEED)
    .sort((a, b) => levelOf(a) - levelOf(b))
    .map((need) => `${DEGREES[levelOf(need)] ?? ''}${need.adjective}`);
  return emotion === 'neutral' ? low : [...low, emotion];
}

export type ClosenessBand = 'distant' | 'rather close' | 'close' | 'very close';

export function closenessBand(closeness: number): ClosenessBand {
  if (closeness < 5) return 'distant';
  if (closeness < 10) return 'rather close';
  return closeness < 15 ? 'close' : 'very close';
}
