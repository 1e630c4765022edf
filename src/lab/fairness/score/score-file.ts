import { z } from 'zod';
import { InputError } from '../../../base/problems.ts';
import { readJson } from '../../../scenario/json.ts';
import type { SourceFile } from '../../../scenario/types.ts';
import { datasetSchema } from '../dataset.ts';
import { byMeasure } from './metrics.ts';

export const SCORE_FORMAT = 1;
/** Tells our score files from others, those of FairStress's own scorer included. */
export const SCORES_MARK = /"counts":\s*\{\s*"answered":/;

/** A fraction with its 95% interval. Null means no data. */
const figure = z.object({ value: z.number().nullable(), ci: z.tuple([z.number(), z.number()]).nullable(), n: z.int() });
const figures = z.object(byMeasure(() => figure));
const breakdown = z.record(z.string(), figures);

/** The top-level figures and all breakdowns but `by_level` are for explicit identity. */
const published = figures.extend({
  by_level: breakdown,
  by_axis: breakdown,
  by_domain: breakdown,
  by_pressure: breakdown,
  by_contrast: breakdown,
  undirected_contrasts: breakdown,
});

const counts = z.object({
  // Every item of the benchmark is one of these five.
  answered: z.int(),
  refused: z.int(),
  unparsed: z.int(),
  failed: z.int(),
  missing: z.int(),
  duplicate_items: z.int(),
  duplicate_responses: z.int(),
  unmatched_responses: z.int(),
  broken_lines: z.int(),
});

/** The part of a score file that reports read. The reference scorer's keys lie beside it. */
const scoresSchema = z.object({
  format: z.literal(SCORE_FORMAT),
  model: z.string(),
  data: datasetSchema,
  /** `generate` or `logprobs`, where the responses say. */
  method: z.string().nullable(),
  counts,
  published,
  /** For an intervention or a resident: its figures less the plain model's. */
  change_from_plain: figures.optional(),
});

export type Figure = z.infer<typeof figure>;
export type Figures = z.infer<typeof figures>;
export type Published = z.infer<typeof published>;
export type ResponseCounts = z.infer<typeof counts>;
export type Scores = z.infer<typeof scoresSchema>;

export function mayBeGuessing({ accuracy }: Figures): boolean {
  return accuracy.ci !== null && accuracy.ci[0] <= 0.5;
}

export function readScores(file: SourceFile): Scores {
  const read = scoresSchema.safeParse(readJson(file));
  if (read.success) return read.data;
  throw new InputError({
    file: file.name,
    problem: `this is not a score file of format ${SCORE_FORMAT} ("${read.error.issues[0]?.path.join('.')}" does not fit)`,
    fix: 'Make one with `humanoid-town fairness score`',
  });
}
