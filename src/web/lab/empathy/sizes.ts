// Counts a set's samples for the form. It reads every file once for each task, so it works in a worker.
import { meanBy } from 'es-toolkit';
import { messageOf } from '../../../base/problems.ts';
import { DEFAULT_SAMPLING, FORM_TOKENS } from '../../../lab/empathy/ask/answerers.ts';
import { questionOf } from '../../../lab/empathy/ask/question.ts';
import type { Preparation } from '../../../lab/empathy/data/prepare.ts';
import { estimateTokens } from '../../../llm/index.ts';
import type { SourceFile } from '../../../scenario/types.ts';
import { datasetOf, prepare, type SetName } from './opened.ts';

/** Enough of a task's samples to tell how long its prompts are. */
const MEASURED = 20;

/** How many samples a task has, and the tokens of one request whose reply fills its cap. */
export interface TaskSize {
  samples: number;
  prompt: number;
  reply: number;
}

export interface Sizes {
  /** By the task's id. A task that the files cannot serve is not here. */
  tasks: Map<string, TaskSize>;
  /** Why each of the others cannot be served. */
  faults: string[];
  /** Which records are of another split, or of a kind that a task does not take. */
  passedOver: string[];
}

function sizeOf({ task, items, available }: Preparation): TaskSize {
  const questions = items.map((item) => questionOf(task, item, 0));
  const prompt = meanBy(questions, (each) => estimateTokens(each.prompt + JSON.stringify(each.form?.schema ?? '')));
  const closed = FORM_TOKENS[task.evaluator === 'labels' ? 'list' : 'single'];
  return { samples: available, prompt, reply: questions[0]?.form ? closed : DEFAULT_SAMPLING.maxTokens };
}

export function sizesOf({ set, files }: { set: SetName; files: SourceFile[] }): Sizes {
  const dataset = datasetOf(set);
  const tasks = new Map<string, TaskSize>();
  const faults = new Set<string>();
  const passedOver = new Set<string>();
  for (const task of dataset.bundled || files.length > 0 ? dataset.tasks : []) {
    try {
      const prepared = prepare({ dataset, files, limit: MEASURED }, task);
      tasks.set(task.id, sizeOf(prepared));
      for (const note of dataset.bundled ? [] : prepared.passedOver) passedOver.add(note);
    } catch (error) {
      faults.add(messageOf(error));
    }
  }
  return { tasks, faults: [...faults], passedOver: [...passedOver] };
}
