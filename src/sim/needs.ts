import { drawOf, type Stem, stemWith } from '../base/chance.ts';
import { perObject } from '../base/memo.ts';
import type { Emotion, Need } from '../scenario/types.ts';
import { RULE_SETS } from './rules.ts';
import type { Settings } from './settings.ts';
import { FULL_NEED } from './words.ts';

// Minds judge activities, but sleep and talk are the rules' own, so the rules must know what these two meet.
export const isMetBySleep = ({ sense }: Need): boolean => sense?.bySleep ?? false;
export const isMetByTalk = ({ sense }: Need): boolean => sense?.byTalk ?? false;
export const emotionOfNeglect = ({ sense }: Need): Emotion => sense?.neglect ?? 'sad';

const listsAmong = perObject((_: readonly Need[]) => new Map<number, string[]>());

/** The names of those that pass a test. A crowd's steps hold the same few lists, so each is made once. */
export function needsWhere(needs: readonly Need[], test: (need: Need) => boolean): string[] {
  const key = needs.reduce((bits, need) => 2 * bits + Number(test(need)), 0);
  const lists = listsAmong(needs);
  const names = lists.get(key) ?? needs.filter(test).map(({ name }) => name);
  lists.set(key, names);
  return names;
}

export interface NeedTick {
  settings: Settings;
  /** Of the seed, a tick or a moment of the night, the person, and "need". */
  stem: Stem;
  met: boolean;
  asleep: boolean;
}

export function nextLevel(need: Need, level: number, { settings, stem, met, asleep }: NeedTick): number {
  const rules = RULE_SETS[settings.rules];
  const roll = drawOf(stemWith(stem, need.name));
  if (met) return roll < (rules.riseChance[level] ?? 1) ? Math.min(FULL_NEED, level + 1) : level;
  const decline = need.decline[settings.rules] * (asleep ? rules.declineAsleep : 1);
  return roll < decline ? Math.max(0, level - 1) : level;
}
