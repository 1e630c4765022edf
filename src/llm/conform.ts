import { isRecord, recordIn } from '../base/text.ts';
import { listIn, textIn } from './loose.ts';
import type { JsonSchema } from './types.ts';

const YES = ['true', 'yes', '1', 'yeah', 'yep', '是', '是的'];
const NO = ['false', 'no', '0', 'nope', '否', '不是'];
const BOOLEANS = new Map([...YES.map((word) => [word, true] as const), ...NO.map((word) => [word, false] as const)]);

/** "a) ", "(B) ", "2. ", "Answer: ". */
const LABEL = /^\s*(?:[([]?(?:[a-z]|\d\d?)[)\]:）]\s*|(?:[a-z]|\d\d?)\.\s+|(?:answer|option)\s*[:：]\s*)/i;
const FIRST_CLAUSE_ENDS = /[,;:!()，。；：！（）—–]|\.(?:\s|$)|\s-\s|\s(?=because\b|I\b)/;

const plain = (text: string): string => text.toLowerCase().replace(/[\s_-]+|[.!]$/g, '');

/** The schema with a reference to one of the root's definitions followed. */
const resolved = (schema: JsonSchema, root: JsonSchema): JsonSchema =>
  schema.$ref ? recordIn(recordIn(root.$defs)[textIn(schema.$ref).replace('#/$defs/', '')]) : schema;

const choicesOf = (schema: JsonSchema): JsonSchema[] =>
  Array.isArray(schema.anyOf) ? schema.anyOf.map(recordIn) : [schema.type].flat().map((type) => ({ ...schema, type }));

const allowsNull = (schema: JsonSchema): boolean => choicesOf(schema).some(({ type }) => type === 'null');

/** What a value must be if it is not null. Nothing where it may be one of several things. */
function soleChoice(schema: JsonSchema, root: JsonSchema): JsonSchema | undefined {
  const choices = choicesOf(resolved(schema, root)).filter(({ type }) => type !== 'null');
  return choices.length === 1 ? choices.map((choice) => resolved(choice, root))[0] : undefined;
}

/** The choice that a text opens with, perhaps after a label, unless its other words name another: "b) Yes, very much." */
function leadingChoice<T>(given: string, meanings: ReadonlyMap<string, T>): T | undefined {
  const text = given.replace(/[*`"“”]/g, '').replace(/^\s*\(/, '');
  for (const reading of [text.replace(LABEL, ''), text]) {
    const [first = '', ...rest] = reading.split(FIRST_CLAUSE_ENDS);
    const meaning = meanings.get(plain(first));
    if (meaning === undefined) continue;
    // "a" and "I" are words as well as choices.
    const words = (rest.join(' ').match(/[\p{L}\p{N}]{2,}/gu) ?? []).map(plain);
    const isRival = ([name, other]: [string, T]): boolean =>
      other !== meaning &&
      (words.includes(name) || (words[0] !== undefined && name.startsWith(plain(first) + words[0])));
    return [...meanings].some(isRival) ? undefined : meaning;
  }
  return undefined;
}

function optionMeant(value: unknown, options: unknown[]): unknown {
  if (options.includes(value)) return value;
  if (typeof value === 'object' || options.length === 0) return undefined;
  const word = plain(String(value));
  const exact = options.find((option) => plain(String(option)) === word);
  // A name may go on after a bracket or a comma, as in "Kitchen (Lin house)", so names are compared without them.
  const names = new Map(options.map((option) => [plain(String(option)).replace(/[(),:;]/g, ''), option]));
  return exact ?? leadingChoice(String(value), names);
}

function conformFields(value: Record<string, unknown>, schema: JsonSchema, root: JsonSchema): Record<string, unknown> {
  const fields = recordIn(schema.properties);
  const names = new Map(Object.keys(fields).map((name) => [plain(name), name]));
  const given = Object.entries(value).map(([key, item]) => {
    const name = Object.hasOwn(fields, key) ? key : (names.get(plain(key)) ?? key);
    return [name, conform(item, recordIn(fields[name]), root)];
  });
  const recognised = Object.keys(value).some((key) => names.has(plain(key)));
  const omitted = Object.keys(fields).filter((name) => recognised && allowsNull(recordIn(fields[name])));
  return Object.fromEntries([...omitted.map((name) => [name, null]), ...given]);
}

/** Mends what has only one meaning: a key's case, "yes" for true, "3" for 3, one item for a list. It checks nothing. */
export function conform(value: unknown, schema: JsonSchema, root = schema): unknown {
  const only = soleChoice(schema, root);
  if (value === null || !only) return value;
  const option = optionMeant(value, listIn(only.enum));
  if (option !== undefined) return option;
  const word = typeof value === 'object' ? null : plain(String(value));
  const yesOrNo = (): boolean | undefined => (word === null ? undefined : leadingChoice(String(value), BOOLEANS));
  const meansNothing = ['null', 'none', ''].includes(word ?? '-') || (only.type === 'object' && yesOrNo() === false);
  if (meansNothing && allowsNull(schema)) return null;
  switch (only.type) {
    case 'object':
      return isRecord(value) ? conformFields(value, only, root) : value;
    case 'array':
      return (Array.isArray(value) ? value : [value]).map((item) => conform(item, recordIn(only.items), root));
    case 'boolean':
      return yesOrNo() ?? value;
    case 'integer':
    case 'number':
      return typeof value === 'string' && /^\s*-?\d+(\.\d+)?\s*$/.test(value) ? Number(value) : value;
    default:
      return value;
  }
}

/** What a value may have meant, likeliest first: itself, what a lone outer key or list wraps, or the schema's one list. */
export function readingsOf(value: unknown, schema: JsonSchema): unknown[] {
  const inner = typeof value === 'object' && value !== null ? Object.values(value) : [];
  const lists = Object.entries(recordIn(schema.properties)).filter(([, field]) => recordIn(field).type === 'array');
  const asList = Array.isArray(value) && lists.length === 1 ? lists.map(([name]) => ({ [name]: value })) : [];
  return [value, ...(inner.length === 1 ? inner : []), ...asList].map((reading) => conform(reading, schema));
}

/** The texts that the schema leaves to the model's own words. */
function freeTextsIn(value: unknown, schema: JsonSchema, root: JsonSchema): string[] {
  const only = soleChoice(schema, root);
  if (!only) return [];
  if (typeof value === 'string') return only.type === 'string' && !only.enum && !only.pattern ? [value] : [];
  if (Array.isArray(value)) return value.flatMap((item) => freeTextsIn(item, recordIn(only.items), root));
  const fields = Object.entries(recordIn(only.properties));
  return fields.flatMap(([name, field]) => freeTextsIn(recordIn(value)[name], recordIn(field), root));
}

/** Whether a third or more of an answer's texts are marks with no word in them, such as "? ? ?". */
export function isWordless(value: unknown, schema: JsonSchema): boolean {
  const texts = freeTextsIn(value, schema, schema).filter((text) => text.trim());
  const marks = texts.filter((text) => !/[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(text));
  // A lone ellipsis or dash beside other words is a way to say nothing.
  if (marks.length === 1 && texts.length > 1 && /^[\s.…。\p{Pd}]+$/u.test(marks[0] ?? '')) return false;
  return marks.length > 0 && marks.length * 3 >= texts.length;
}
