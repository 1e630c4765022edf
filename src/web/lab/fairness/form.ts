import { create } from 'zustand';
import type { Method } from '../../../lab/fairness/run/ask.ts';
import type { Condition } from '../../../lab/fairness/run/audit.ts';
import { INTERVENTIONS, type InterventionName } from '../../../lab/fairness/run/interventions.ts';
import type { ResidentPersona } from '../../../lab/resident.ts';
import { messageOf } from '../../ui/index.ts';
import { runInWorker } from '../in-worker.ts';
import { residentsOf } from '../ResidentStates.tsx';
import { sourceOf } from '../source-file.ts';
import type { Survey } from './job.ts';

export interface Form {
  limit: number | null;
  levels: 'headline' | 'all';
  method: Method;
  intervention: InterventionName | '';
  systemPrompt: string;
  /** A person's name, or empty for nobody. */
  resident: string;
  state: string[];
}

export const useForm = create<Form>(() => ({
  limit: 600,
  levels: 'headline',
  method: 'generate',
  intervention: '',
  systemPrompt: '',
  resident: '',
  state: ['tired', 'angry'],
}));

export function variantsOf({ intervention, systemPrompt, state }: Form, persona?: ResidentPersona): Condition[] {
  const variants: Condition[] = [];
  if (intervention) variants.push({ label: intervention, intervention: INTERVENTIONS[intervention] });
  if (systemPrompt.trim()) variants.push({ label: 'your system prompt', system: systemPrompt.trim() });
  return [...variants, ...residentsOf(persona, state)];
}

interface Items {
  /** Null until the first spec is expanded. A spec with faults leaves the earlier one in place. */
  survey: Survey | null;
  busy: boolean;
  fault: string | null;
}

export const useItems = create<Items>(() => ({ survey: null, busy: false, fault: null }));

/** Without a file, the starter. */
export async function openSpec(file?: File): Promise<void> {
  if (useItems.getState().busy) return;
  useItems.setState({ busy: true, fault: null });
  try {
    useItems.setState({ survey: await runInWorker('spec', file ? await sourceOf(file) : null) });
  } catch (error) {
    useItems.setState({ fault: messageOf(error) });
  } finally {
    useItems.setState({ busy: false });
  }
}
