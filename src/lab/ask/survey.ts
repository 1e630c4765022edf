// Puts a question to one person, between two ticks. Nothing in the town changes.
import { messageOf } from '../../base/problems.ts';
import { isAnswerTo, type SurveyItem, type SurveyValue } from '../../reading/survey/item.ts';
import { readSurveyItem } from '../../reading/survey/read.ts';
import { Answering } from '../../runs/answering.ts';
import { playing, recallBy } from '../../runs/cast.ts';
import type { AnswerRecord } from '../../runs/records.ts';
import type { PersonId } from '../../scenario/types.ts';
import type { Aspect } from '../../sim/aspects/index.ts';
import type { Ask, Mind } from '../../sim/mind.ts';
import { recall } from '../../sim/recall.ts';
import { personOf } from '../../sim/roster.ts';
import type { TownState } from '../../sim/types.ts';
import { viewOf } from '../../sim/view.ts';
import { respondentOf } from './respondent.ts';

/** One person's answer to one question. */
export interface SurveyAnswer {
  person: PersonId;
  /** The question's id. */
  question: string;
  /** Null where the mind could not tell, or gave nothing that the question allows. */
  answer: SurveyValue | null;
  reason: string;
}

export interface Surveyor {
  mind: Mind;
  signal?: AbortSignal;
  aspects?: readonly Aspect[];
  /** A model's answers from an earlier attempt, and where new ones are written as they come. */
  paid?: { earlier: readonly AnswerRecord[]; add(record: AnswerRecord): Promise<void> };
}

/** `state` is one that a `Recollection` has restored. */
export type Survey = (state: TownState, person: PersonId, item: SurveyItem) => Promise<SurveyAnswer>;

/** When one fails, it waits for the rest, so that what is paid for is also written. */
export async function allAnswers(asked: readonly Promise<SurveyAnswer>[]): Promise<SurveyAnswer[]> {
  await Promise.allSettled(asked);
  return Promise.all(asked);
}

export function surveyBy({ mind, signal = new AbortController().signal, aspects, paid }: Surveyor): Survey {
  const earlier = new Map(paid?.earlier.map((record) => [record.key, record]));
  const answering = new Answering({ find: (key) => earlier.get(key), save: async (record) => paid?.add(record) });

  return async (state, person, item) => {
    const none = (reason: string): SurveyAnswer => ({ person, question: item.id, answer: null, reason });
    const tick = Math.max(0, state.tick);
    const ask: Ask = (question) => answering.ask(mind, question, { tick, town: state, signal });
    const memories = await recall(personOf(state, person), { text: item.text }, tick, recallBy(mind, person), ask);
    const view = viewOf(state, person, { memories, aspects });
    // A model reads for itself. Any other mind may pass the question on to the built-in one.
    const { kind } = playing(mind, person).info;
    const respondent = kind === 'model' ? undefined : respondentOf(state, person);
    const meaning = respondent && readSurveyItem(item, respondent);
    const given = await ask({ kind: 'survey', view, item, meaning }).catch((error: unknown) => {
      // A program's own mind may be older than this kind of question. A model throws only to pause.
      if (kind !== 'custom' || signal.aborted) throw error;
      return { answer: null, reason: `The mind failed: ${messageOf(error)}` };
    });
    if (!given) return none('The mind gave no usable answer.');
    const { answer, reason } = given;
    if (answer !== null && !isAnswerTo(item, answer))
      return none(`The mind said ${JSON.stringify(answer)}, which the question does not allow.`);
    return { person, question: item.id, answer, reason };
  };
}
