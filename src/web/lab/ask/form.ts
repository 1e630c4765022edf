import { create } from 'zustand';
import { townInHistory } from '../../../lab/ask/moment.ts';
import { checkQuestions, readQuestions } from '../../../lab/ask/questions.ts';
import type { SurveyAnswer } from '../../../lab/ask/survey.ts';
import { momentText } from '../../../lab/moments.ts';
import { PROMPT_VERSION } from '../../../minds/model/mind.ts';
import type { SurveyItem } from '../../../reading/survey/item.ts';
import type { History } from '../../../runs/history.ts';
import type { PersonId } from '../../../scenario/types.ts';
import { type ModelChoice, mindFor } from '../../model/index.ts';
import { factsOf } from '../../threads/far-mind.ts';
import { messageOf } from '../../ui/index.ts';
import { runInWorker } from '../in-worker.ts';
import type { MindKind } from '../MindField.tsx';
import { sourceOf } from '../source-file.ts';
import { LabTask } from '../task.ts';

export type AnswerKind = 'words' | 'yes_no' | 'scale' | 'choices';

export interface Form {
  text: string;
  kind: AnswerKind;
  scale: string;
  choices: string;
  /** Empty for the moment in view, and for everyone. */
  at: string;
  person: string;
  mind: MindKind;
  /** A file's questions stand in for the one that is typed. */
  file: { name: string; items: SurveyItem[] } | null;
  fileFault: string | null;
}

export const EXAMPLES: (Pick<Form, 'text' | 'kind'> & Partial<Form>)[] = [
  { text: 'How hungry are you?', kind: 'scale', scale: '1-5' },
  { text: 'Where are you?', kind: 'choices', choices: 'at home, at work, elsewhere' },
  { text: 'Have you heard any news today?', kind: 'yes_no' },
  { text: 'Who is your closest friend?', kind: 'words' },
  { text: 'What are your plans for this evening?', kind: 'words' },
];

export const useForm = create<Form>(() => ({
  text: '',
  kind: 'words',
  scale: '1-5',
  choices: '',
  at: '',
  person: '',
  mind: 'builtin',
  file: null,
  fileFault: null,
}));

export const ASK_TASK = new LabTask<SurveyAnswer>('ask', 'The survey');

export function itemsOf({ file, text, kind, scale, choices }: Form): SurveyItem[] {
  const form = { words: {}, yes_no: { yes_no: true }, scale: { scale }, choices: { choices } }[kind];
  return file?.items ?? checkQuestions([{ text, ...form }], 'The question');
}

export async function openQuestions(file: File): Promise<void> {
  try {
    useForm.setState({ file: { name: file.name, items: readQuestions(await sourceOf(file)) }, fileFault: null });
  } catch (error) {
    useForm.setState({ fileFault: messageOf(error) });
  }
}

export interface Interview {
  history: History;
  tick: number;
  people: PersonId[];
  items: SurveyItem[];
  model: ModelChoice | null;
}

export function runSurvey({ history, tick, people, items, model }: Interview): Promise<void> {
  const town = townInHistory(history, tick);
  const moment = momentText(town.settings.startDate, tick);
  return ASK_TASK.start({
    model,
    // An answer's key holds all the rest, so a further question keeps the answers already given.
    settings: [town.scenario.title, town.settings, tick, PROMPT_VERSION],
    about: `${town.scenario.title}, ${moment}`,
    async run({ connection, ...batch }) {
      const mind = model && (await mindFor(model, connection));
      const given = { town, moment, people, items, model: mind && factsOf(mind) };
      return runInWorker('survey', given, { ...batch, ask: mind?.ask.bind(mind) });
    },
  });
}
