import { useState } from 'react';
import type { ModelChoice } from './choice.ts';
import { useModelChoice } from './chosen.ts';
import { type Faults, faultsIn, isUsable } from './faults.ts';

/** What each part of the model form is given. */
export interface FormProps {
  choice: ModelChoice;
  faults: Faults;
  onChange(choice: ModelChoice): void;
}

/** A draft of the page's model. Its faults stay hidden until `check` is first called. */
export function useModelForm(initial = useModelChoice.getState()): FormProps & { check(): boolean } {
  const [choice, onChange] = useState(initial);
  const [isChecked, setChecked] = useState(false);
  const check = (): boolean => {
    setChecked(true);
    requestAnimationFrame(() => document.querySelector<HTMLElement>('dialog [aria-invalid=true]')?.focus());
    return isUsable(choice);
  };
  return { choice, onChange, check, faults: isChecked ? faultsIn(choice) : {} };
}
