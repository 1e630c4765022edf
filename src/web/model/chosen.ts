import { create } from 'zustand';
import { choiceFor, choiceSchema, type ModelChoice } from './choice.ts';
import { isUsable } from './faults.ts';

const STORAGE_KEY = 'humanoid-town model';

function storedChoice(): ModelChoice {
  try {
    return choiceSchema.parse(JSON.parse(localStorage.getItem(STORAGE_KEY) ?? ''));
  } catch {
    return choiceFor('openai');
  }
}

/** The choice that the user last confirmed. */
export const useModelChoice = create<ModelChoice>(storedChoice);

/** Null until the user has connected one. */
export function useConnectedModel(): ModelChoice | null {
  const choice = useModelChoice();
  return isUsable(choice) ? choice : null;
}

/** Makes it the page's model, and keeps it for the next visit: without key and headers, unless the user asked. */
export function chooseModel(choice: ModelChoice): void {
  useModelChoice.setState(choice, true);
  const kept = {
    ...choice,
    ...(!choice.rememberKey && { apiKey: '', headers: '' }),
    ...(choice.file && { model: '' }),
  };
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(choiceSchema.parse(kept)));
  } catch {
    // Where storage is forbidden or full, the choice lasts for this visit.
  }
}

/** Takes a remembered key out of storage at once, whatever becomes of the form. */
export function forgetKey(): void {
  if (useModelChoice.getState().rememberKey) chooseModel({ ...useModelChoice.getState(), rememberKey: false });
}
