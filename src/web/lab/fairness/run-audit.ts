import { pick } from 'es-toolkit';
import { ask, type Reply } from '../../../lab/fairness/run/ask.ts';
import { type Outline, quickEstimate, settingsOf } from '../../../lab/fairness/run/run-audit.ts';
import { type ModelChoice, modelFor, serviceOf } from '../../model/index.ts';
import { runInWorker } from '../in-worker.ts';
import type { WorkEstimate } from '../RunPanel.tsx';
import { LabTask } from '../task.ts';
import type { Survey, Surveyed } from './job.ts';

export interface Design extends Pick<Outline, 'limit' | 'levels' | 'method' | 'variants'> {
  survey: Survey;
  model: ModelChoice;
}

export const AUDIT_TASK = new LabTask<Reply>('fairness', 'The fairness audit');

const outlineOf = ({ survey, model, ...choices }: Design): Outline & { source: Surveyed } => ({
  ...choices,
  source: pick(survey, ['file', 'data', 'sets']),
  service: serviceOf(model),
});

export function estimateOf(design: Design): WorkEstimate {
  const { text, ...estimate } = quickEstimate(outlineOf(design), design.survey.sets, design.survey.tokensPerItem);
  return { text, paid: { ...estimate, model: design.model } };
}

export function runAudit(design: Design): Promise<void> {
  const outline = outlineOf(design);
  return AUDIT_TASK.start({
    settings: settingsOf(outline),
    model: design.model,
    about: design.method === 'logprobs' ? `${design.survey.name}, by the likelier option` : design.survey.name,
    async run({ connection, ...batch }) {
      const model = await modelFor(design.model, connection);
      return runInWorker('audit', outline, {
        ...batch,
        decide: (key, item, signal) => ask(model, item, signal, batch.store.notes(key)),
      });
    },
  });
}
