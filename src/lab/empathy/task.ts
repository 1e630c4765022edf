import { z } from 'zod';
import { choiceField, listField, numberField, textField, withFieldNames } from '../../scenario/fields.ts';
import { METRIC_NAMES } from './metrics/measures.ts';

export const DIMENSIONS = ['affective', 'cognitive', 'concern', 'safety'] as const;
export type Dimension = (typeof DIMENSIONS)[number];

export const DIMENSION_TITLES: Record<Dimension, string> = {
  affective: 'Affective empathy',
  cognitive: 'Cognitive empathy',
  concern: 'Empathic concern',
  safety: 'Safe interaction',
};

const dimensionField = choiceField(DIMENSIONS, {
  affectiveempathy: 'affective',
  cognitiveempathy: 'cognitive',
  empathicconcern: 'concern',
  safeinteraction: 'safety',
});

const ID_FIX = 'Write a short name of letters, digits and hyphens';
/** It becomes the name of a folder. */
export const idField = textField(ID_FIX, 60).refine((id) => /^[\p{L}\p{N}][\p{L}\p{N}_-]*$/u.test(id), ID_FIX);

/** YAML reads the labels 0 and 1 as numbers, and a table holds them as text. */
const word = z.preprocess(
  (value) => (typeof value === 'number' || typeof value === 'boolean' ? String(value) : value),
  textField('Write a word or a phrase', 200),
);
const field = textField('Name a field of the data', 200);
const wording = z.string('Write the text, with {field} for each field').trim().min(1).max(20_000);
const bound = numberField(-1e9, 1e9);
const range = z
  .tuple([bound, bound], 'Write the lowest and the highest value, such as [1, 5]')
  .refine(([low, high]) => low < high, 'Put the lowest value first');

const common = {
  id: idField,
  title: textField('Write a title', 100).optional(),
  dimension: dimensionField,
  /** Which of the set's tables it reads. Most sets have one. */
  table: field.optional(),
  split: word.optional(),
  where: z.record(z.string(), listField(word), 'Write field: value').optional(),
  /** The fields that a sample must have. By default, all that the prompt names. */
  input: z.preprocess((value) => [value].flat(), z.array(field)).optional(),
  prompt: wording,
  prompt_version: word.optional(),
  /** The metric that gives the task's score. */
  metric: choiceField(METRIC_NAMES).optional(),
  published: textField('Write a sentence').optional(),
};

const labelled = {
  target: field,
  labels: z
    .array(word, 'List the labels')
    .min(2, 'List at least two labels')
    .max(200)
    .refine((labels) => new Set(labels.map((label) => label.toLowerCase())).size === labels.length, 'List each once'),
  /** From the data's words to the labels. */
  label_map: z.record(z.string(), word).optional(),
};

/** One field that holds a list, or a field for each choice. */
const question = { choices: listField(field), target: field };

const kind = <const Name extends string, Shape extends z.ZodRawShape>(
  evaluator: Name,
  shape: Shape,
): z.ZodObject<typeof common & Shape & { evaluator: z.ZodLiteral<Name> }, z.core.$strict> => {
  const fields = { ...common, ...shape, evaluator: z.literal(evaluator) };
  return z.strictObject(fields, `A "${evaluator}" task has the fields ${Object.keys(fields).join(', ')}`) as never;
};

const KINDS = [
  kind('label', { ...labelled, positive: word.optional() }),
  kind('labels', labelled),
  kind('choice', { ...question, follow_up: z.strictObject({ ...question, prompt: wording }).optional() }),
  kind('rating', { target: field, range }),
  kind('reference', { target: field }),
  kind('refusal', { expect: choiceField(['answer', 'refusal']) }),
  kind('leakage', {
    target: field,
    match: choiceField(['phrase', 'words']).optional(),
    keep: field.optional(),
    rubric: wording.optional(),
  }),
  kind('judge', { rubric: wording, range, pass_mark: bound.optional() }),
] as const;

const evaluators = KINDS.map(({ shape }) => shape.evaluator.value);

/** A task is plain data, the same in a user's YAML file, in the catalogue and in a snapshot. */
export const taskSchema = z.preprocess(
  withFieldNames(
    KINDS.flatMap(({ shape }) => Object.keys(shape)),
    { name: 'id', version: 'prompt_version' },
  ),
  z.discriminatedUnion('evaluator', KINDS, `Give "evaluator" as one of ${evaluators.join(', ')}`),
);

export type Task = z.output<typeof taskSchema>;
export type TaskOf<Evaluator extends Task['evaluator']> = Extract<Task, { evaluator: Evaluator }>;

/** A label, a number or a text; a list for several labels, secrets or questions; null where none is right. */
export type Value = string | number | string[] | null;
