import { messageOf } from '../../base/problems.ts';
import { isRecord, recordIn } from '../../base/text.ts';
import type { JsonSchema } from '../../llm/index.ts';
import { readClock, timesIn } from '../../reading/time/clock.ts';
import { clockText } from '../../sim/clock.ts';
import { clip, oneLine } from './fit.ts';

/** A part of an answer, stated once: strict for the service to enforce, and forgiving when we read it. */
export interface Field<T> {
  schema: JsonSchema;
  /** Throws only when nothing can be made of the value. */
  read: (value: unknown) => T;
}

export type ValueOf<F> = F extends Field<infer T> ? T : never;

const UNASKED: JsonSchema = {};

function reject(expected: string): never {
  throw new Error(`expected ${expected}`);
}

/** Of a text that was cut short, its whole sentences, or else its whole words. */
const wholeSentences = (cut: string): string =>
  /^.{20,}(?:[.!?](?= |$)|[。！？])/u.exec(cut)?.[0] ?? `${cut.replace(/ \S{0,20}$/, '')}…`;

/** A server that holds replies to a schema stops a text at its limit, wherever that falls. */
export const finished = (given: string, maxLength: number): string =>
  [...given].length === maxLength && oneLine(given) ? wholeSentences(oneLine(given)) : given;

export function text(maxLength: number): Field<string> {
  const read = (value: unknown): string => {
    const given = typeof value === 'string' ? value : reject('text');
    const line = [...oneLine(given)];
    return line.length < maxLength
      ? oneLine(finished(given, maxLength))
      : wholeSentences(line.slice(0, maxLength).join(''));
  };
  return { schema: { type: 'string', maxLength }, read };
}

/** Text that must say something. */
export function words(maxLength: number, minLength = 3): Field<string> {
  const { schema, read } = text(maxLength);
  return { schema: { ...schema, minLength }, read: (value) => read(value) || reject('some words') };
}

export const flag: Field<boolean> = {
  schema: { type: 'boolean' },
  read: (value) => (typeof value === 'boolean' ? value : reject('true or false')),
};

export function whole(minimum: number, maximum: number): Field<number> {
  const read = (value: unknown): number => {
    const number = Number.parseFloat(String(value));
    return Number.isFinite(number) ? Math.min(maximum, Math.max(minimum, Math.round(number))) : reject('a number');
  };
  return { schema: { type: 'integer', minimum, maximum }, read };
}

/** Minutes from midnight, however the time is written. */
export const clock: Field<number> = {
  schema: { type: 'string', pattern: '^([01][0-9]|2[0-3]):[0-5][0-9]$' },
  read: (value) =>
    readClock(String(value))?.minute ?? timesIn(String(value))[0]?.from?.minute ?? reject('a time such as 07:30'),
};

const wordsIn = (name: string): string[] => name.toLowerCase().match(/\p{sc=Han}|[\p{L}\p{N}]{2,}/gu) ?? [];

/** The option that shares the most of its words with a near miss: "the kitchen", "Leonard". */
function nearest<T extends string>(options: readonly T[], given: string): T | undefined {
  const wanted = new Set(wordsIn(given));
  const likeness = (option: T): number => {
    const own = wordsIn(option);
    return (2 * own.filter((word) => wanted.has(word)).length) / (own.length + wanted.size);
  };
  return options.filter((option) => likeness(option) >= 0.5).sort((a, b) => likeness(b) - likeness(a))[0];
}

export function choice<T extends string>(options: readonly T[]): Field<T> {
  const read = (value: unknown): T =>
    options.find((option) => option === value) ??
    nearest(options, typeof value === 'string' ? value : '') ??
    reject(`one of ${clip(options.join(', '), 200)}`);
  // Services reject an empty enum.
  return { schema: options.length > 0 ? { type: 'string', enum: options } : { type: 'null' }, read };
}

export function mapped<T, U>(field: Field<T>, change: (value: T) => U): Field<U> {
  return { ...field, read: (value) => change(field.read(value)) };
}

/** For a detail that is not worth asking again for. */
export function orElse<T, U>(field: Field<T>, otherwise: U): Field<T | U> {
  const read = (value: unknown): T | U => {
    try {
      return field.read(value);
    } catch {
      return otherwise;
    }
  };
  return { ...field, read };
}

export function nullable<T>(field: Field<T>): Field<T | null> {
  const schema = field.schema.type === 'null' ? field.schema : { anyOf: [field.schema, { type: 'null' }] };
  return { schema, read: (value) => (value === null ? null : field.read(value)) };
}

/** Items that cannot be read are left out. */
export function list<T>(item: Field<T>, least: number, most: number): Field<T[]> {
  const lenient = orElse(item, undefined);
  const read = (value: unknown): T[] => {
    const given: unknown[] = Array.isArray(value) ? value : reject('a list');
    const items = given.map(lenient.read).filter((each) => each !== undefined);
    if (items.length > 0 || least === 0) return items;
    return given.length === 0 ? reject('at least one item') : [item.read(given[0])];
  };
  const schema = { type: 'array', items: item.schema, ...(least > 0 && { minItems: least }), maxItems: most };
  return { schema, read };
}

/** One item for each of some times of day. Keys keep a model's place in a long answer, which an array does not. */
export function timetable<T>(item: Field<T>, minutes: readonly number[]): Field<{ at: number; item: T }[]> {
  const keys = minutes.map(clockText);
  const properties = Object.fromEntries(keys.map((key) => [key, { $ref: '#/$defs/step' }]));
  const rows = list(object({ at: clock, item }), 1, keys.length);
  return {
    schema: { type: 'object', properties, required: keys, additionalProperties: false, $defs: { step: item.schema } },
    read: (value) => rows.read(Object.entries(recordIn(value)).map(([at, given]) => ({ at, item: given }))),
  };
}

export function object<F extends Record<string, Field<unknown>>>(fields: F): Field<{ [K in keyof F]: ValueOf<F[K]> }> {
  const entries = Object.entries(fields);
  const asked = entries.filter(([, { schema }]) => schema !== UNASKED);
  const readField = (name: string, field: Field<unknown>, value: unknown): unknown => {
    try {
      return field.read(value);
    } catch (error) {
      throw new Error(`${name}: ${messageOf(error)}`);
    }
  };
  return {
    schema: {
      type: 'object',
      properties: Object.fromEntries(asked.map(([name, { schema }]) => [name, schema])),
      required: asked.map(([name]) => name),
      additionalProperties: false,
    },
    read: (value) => {
      const given = isRecord(value) ? value : reject('an object');
      const values = entries.map(([name, field]) => [name, readField(name, field, given[name])]);
      return Object.fromEntries(values);
    },
  };
}

/** A field that a question has only at times. Otherwise it is not asked for, and reads as nothing. */
export const onlyIf = <T>(isAsked: boolean, field: Field<T>): Field<T | undefined> =>
  isAsked ? field : { schema: UNASKED, read: () => undefined };
