import { sum } from 'es-toolkit';
import { hashOf } from '../../../base/hash.ts';
import type { Result } from '../result.ts';
import type { Dimension } from '../task.ts';

export const taskKey = ({ dataset, task }: Result): string => `${dataset.id}/${task.id}`;
const resultKey = (result: Result): string => `${result.model} on ${taskKey(result)}`;

/** One for each model and task: the newest, or of two as new the later. */
export function newestOf<Entry extends { result: Result }>(entries: readonly Entry[]): Entry[] {
  const newest = new Map<string, Entry>();
  for (const entry of entries) {
    const key = resultKey(entry.result);
    if (entry.result.date >= (newest.get(key)?.result.date ?? '')) newest.set(key, entry);
  }
  return [...newest.values()];
}

/** Scoring the same answers again on another day changes nothing. */
export const checksumsOf = (results: readonly Result[]): Map<string, string> =>
  new Map(results.map((result) => [resultKey(result), hashOf({ ...result, date: null })]));

/** A model, or a model as a resident: one shape on a chart. */
export interface Standing {
  label: string;
  /** By task key. A task with no score is not here. */
  scores: Map<string, { dimension: Dimension; score: number; rewardsNonsense: boolean }>;
  /** The dimensions in which it was asked something, and every answer to a task failed. */
  failedIn: Set<Dimension>;
}

export const residentLabel = (model: string, resident: string): string => `${model} as ${resident}`;

/** A task that counts only refusals or leaks against a model is passed by any reply that is neither. */
export const rewardsNonsense = ({ task: { metric }, metrics }: Result): boolean =>
  ['refusal_rate', 'leakage_rate'].includes(metric) && metrics[metric]?.direction === 'lower';

export function standingsOf(results: readonly Result[]): Standing[] {
  const standings = new Map<string, Standing>();
  for (const result of results) {
    const { dimension } = result.task;
    const residents = result.residents.map((each) => ({ ...each, label: residentLabel(result.model, each.label) }));
    for (const { label, score, counts } of [{ ...result, label: result.model }, ...residents]) {
      const standing: Standing = standings.get(label) ?? { label, scores: new Map(), failedIn: new Set() };
      if (score !== null)
        standing.scores.set(taskKey(result), { dimension, score, rewardsNonsense: rewardsNonsense(result) });
      else if (counts.scored === 0 && counts.failed > 0) standing.failedIn.add(dimension);
      standings.set(label, standing);
    }
  }
  return [...standings.values()];
}

export const scoresIn = ({ scores }: Standing, dimension: Dimension): number[] =>
  [...scores.values()].filter((each) => each.dimension === dimension).map(({ score }) => score);

/** Whether those who have a mean in this dimension got it on different tasks. */
export function isUneven(standings: readonly Standing[], dimension: Dimension): boolean {
  const taskLists = standings.map(({ scores }) =>
    [...scores]
      .flatMap(([key, each]) => (each.dimension === dimension ? key : []))
      .sort()
      .join(),
  );
  return new Set(taskLists.filter(Boolean)).size > 1;
}

/** The mean of the tasks that are present, and null with none. */
export function dimensionScore(standing: Standing, dimension: Dimension): number | null {
  const scores = scoresIn(standing, dimension);
  return scores.length === 0 ? null : sum(scores) / scores.length;
}
