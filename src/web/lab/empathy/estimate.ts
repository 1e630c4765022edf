import { sumBy } from 'es-toolkit';
import { takesJudge } from '../../../lab/empathy/ask/judge.ts';
import type { Task } from '../../../lab/empathy/task.ts';
import { costOf, estimateTokens, priceOf } from '../../../llm/index.ts';
import { type ModelChoice, serviceOf } from '../../model/index.ts';
import { costWords } from '../../model/spent-text.ts';
import { counted } from '../../ui/index.ts';
import type { WorkEstimate } from '../RunPanel.tsx';
import { type Design, judgeOf } from './run-bench.ts';
import type { Sizes, TaskSize } from './sizes.ts';

/** A judge's role and rubric, and its verdict. */
const JUDGE_TOKENS = { prompt: 200, reply: 32 };

/** A high estimate but for pictures and sounds, which are not counted. */
export function estimateOf({ form, tasks, who, residents }: Design, sizes: Sizes): WorkEstimate {
  const measured = (task: Task): TaskSize => sizes.tasks.get(task.id) as TaskSize;
  const sizeOf = (task: Task): number => Math.min(measured(task).samples, form.limit ?? Infinity);
  const work = `${counted(tasks.length, 'task')}, ${counted(sumBy(tasks, sizeOf), 'sample')}`;
  if (!('model' in who)) return { text: `${work}, no requests.` };

  const judge = judgeOf(form, who.model);
  const personas = sumBy(residents, ({ system }) => estimateTokens(system));
  const parts = tasks.flatMap((task) => {
    const { prompt, reply } = measured(task);
    const requests = sizeOf(task) * (1 + residents.length);
    const part = (model: ModelChoice, promptTokens: number, replyTokens: number) => {
      const tokens = { promptTokens, replyTokens };
      return { requests, tokens: promptTokens + replyTokens, cost: costOf(tokens, priceOf(serviceOf(model))) };
    };
    const answers = part(who.model, requests * prompt + sizeOf(task) * personas, requests * reply);
    if (!judge || !takesJudge(task)) return [answers];
    return [answers, part(judge, requests * (prompt + reply + JUDGE_TOKENS.prompt), requests * JUDGE_TOKENS.reply)];
  });
  const requests = sumBy(parts, (part) => part.requests);
  const cost = parts.some((part) => part.cost === null) ? null : sumBy(parts, (part) => part.cost ?? 0);
  const tokens = counted(Math.ceil(sumBy(parts, (part) => part.tokens) / 1000) * 1000, 'token');
  const text = `${work}, ${counted(requests, 'request')}. Up to about ${tokens} of text, ${costWords(cost)}.`;
  return { text, paid: { model: who.model, requests, cost } };
}
