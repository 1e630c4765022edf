import { builtinMind } from '../../minds/builtin/mind.ts';
import type { Mind } from '../../sim/mind.ts';
import { farMind, type ModelFacts } from '../threads/far-mind.ts';
import type { Workplace } from './protocol.ts';

/** Null stands for the built-in mind. */
export function mindInWorker(model: ModelFacts | null, page: Workplace<unknown>['page']): Mind {
  return model ? farMind(model, (question, signal) => page.call('ask', question, signal)) : builtinMind();
}
