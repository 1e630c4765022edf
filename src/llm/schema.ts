import { z } from 'zod';
import { isRecord, recordIn } from '../base/text.ts';
import type { JsonSchema } from './types.ts';

const BOUNDS = new Set([
  'minimum',
  'maximum',
  'exclusiveMinimum',
  'exclusiveMaximum',
  'multipleOf',
  'minLength',
  'maxLength',
  'pattern',
  'minItems',
  'maxItems',
]);

export function jsonSchemaOf(schema: z.ZodType): JsonSchema {
  const { $schema: _, ...rest } = z.toJSONSchema(schema);
  return rest;
}

/** Small models need bounds, and some hosted services reject them. */
export function withoutBounds(schema: JsonSchema): JsonSchema {
  const inside = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(inside);
    return isRecord(value) ? withoutBounds(value) : value;
  };
  // The keys of `properties` are field names, and a field may be called "pattern".
  const fields = (value: unknown): unknown =>
    Object.fromEntries(Object.entries(recordIn(value)).map(([name, field]) => [name, inside(field)]));
  return Object.fromEntries(
    Object.entries(schema)
      .filter(([keyword]) => !BOUNDS.has(keyword))
      .map(([keyword, value]) => [keyword, keyword === 'properties' ? fields(value) : inside(value)]),
  );
}
