import { meanBy, sumBy } from 'es-toolkit';
import { DEFAULT_SAMPLING, FORM_TOKENS } from '../../../lab/empathy/ask/answerers.ts';
import { takesJudge } from '../../../lab/empathy/ask/judge.ts';
import { questionOf } from '../../../lab/empathy/ask/question.ts';
import type { Task } from '../../../lab/empathy/task.ts';
import { costOf, estimateTokens, priceOf } from '../../../llm/index.ts';
import { type ModelChoice, serviceOf } from '../../model/index.ts';
import { costWords } from '../../model/spent-text.ts';
import { counted } from '../../ui/index.ts';
import type { WorkEstimate } from '../RunPanel.tsx';
import { prepare } from './opened.ts';
import { type Design, judgeOf } from './run-bench.ts';

/** Enough of a task's samples to tell how long its prompts are. */
const MEASURED = 20;
/** A judge's role and rubric, and its verdict. */
const JUDGE_TOKENS = { prompt: 200, reply: 32 };

/** One request of a task, whose reply fills its cap. */
function requestOf({ form }: Design, task: Task): { prompt: number; reply: number } {
  const questions = prepare({ ...form, limit: MEASURED }, task).items.map((item) => questionOf(task, item, 0));
  const prompt = meanBy(questions, (each) => estimateTokens(each.prompt + JSON.stringify(each.form?.schema ?? '')));
  const closed = FORM_TOKENS[task.evaluator === 'labels' ? 'list' : 'single'];
  return { prompt: prompt || 0, reply: questions[0]?.form ? closed : DEFAULT_SAMPLING.maxTokens };
}

/** A high estimate but for pictures and sounds, which are not counted. `sizes` are how many samples each task has. */
export function estimateOf(design: Design, sizes: ReadonlyMap<string, number>): WorkEstimate {
  const { form, tasks, who, residents } = design;
  const sizeOf = (task: Task): number => Math.min(sizes.get(task.id) ?? 0, form.limit ?? Infinity);
  const work = `${counted(tasks.length, 'task')}, ${counted(sumBy(tasks, sizeOf), 'sample')}`;
  if (!('model' in who)) return { text: `${work}, no requests.` };

  const judge = judgeOf(form, who.model);
  const personas = sumBy(residents, ({ system }) => estimateTokens(system));
  const parts = tasks.flatMap((task) => {
    const { prompt, reply } = requestOf(design, task);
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
