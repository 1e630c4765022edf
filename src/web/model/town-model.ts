import { create } from 'zustand';
import type { PersonId } from '../../scenario/types.ts';
import type { ModelChoice } from './choice.ts';
import { useModelChoice } from './chosen.ts';
import { isUsable } from './faults.ts';

interface TownChoice {
  /** What the town was last given to think with. Connecting another model in the Lab leaves it alone. */
  given: ModelChoice | null;
  /** What the mind dialog is to open with. */
  offered: ModelChoice | null;
  offeredFor: PersonId[] | null;
}

export const useTownChoice = create<TownChoice>(() => ({ given: null, offered: null, offeredFor: null }));

/** What a restart or a fork on a model thinks with. */
export const townModel = (): ModelChoice => useTownChoice.getState().given ?? useModelChoice.getState();

/** Null until the user has connected one. */
export function useTownModel(): ModelChoice | null {
  const latest = useModelChoice();
  const choice = useTownChoice(({ given }) => given) ?? latest;
  return isUsable(choice) ? choice : null;
}
