import { messageOf } from '../base/problems.ts';
import { recordIn } from '../base/text.ts';
import { conform, isWordless, readingsOf } from './conform.ts';
import { jsonValuesIn } from './find-json.ts';
import { listIn } from './loose.ts';
import type { ChatReply } from './reply.ts';
import { holdsThought, withoutThoughtsInside } from './thoughts.ts';
import type { JsonRequest, TextRequest } from './types.ts';
import { Mended, Objection } from './verdicts.ts';

/** `garbled` is for debris where words should be. */
export type Unread<T> = { problem: string; garbled?: boolean; objection?: Objection<T> };
export type Read<T> = { value: T; mended: readonly string[] } | Unread<T>;

/** Short enough to show to a user or to the model. */
function problemOf(error: unknown): string {
  const issue = recordIn(listIn(recordIn(error).issues)[0]);
  if (issue.message) return `${listIn(issue.path).join('.') || 'the reply'}: ${issue.message}`;
  return messageOf(error);
}

function attempt<T>(read: () => T | Mended<T>): Read<T> {
  try {
    const value = read();
    return value instanceof Mended ? { value: value.value, mended: value.mends } : { value, mended: [] };
  } catch (error) {
    return { problem: problemOf(error), ...(error instanceof Objection && { objection: error }) };
  }
}

export function readText<T>({ answer }: ChatReply, { read }: TextRequest<T>): Read<T> {
  if (!answer) return { problem: 'the reply was empty' };
  return attempt(() => (read ? read(answer) : (answer as T)));
}

/** An answer that was taken, or else one that was understood and objected to, or else the first. */
const bestOf = <T>(results: Read<T>[]): Read<T> | undefined =>
  results.find((result) => 'value' in result) ??
  results.find((result) => 'problem' in result && (result.objection || result.garbled)) ??
  results[0];

function readValues<T>(values: unknown[], { schema, read }: JsonRequest<T>): Read<T> | undefined {
  const readOne = (reading: unknown): Read<T> =>
    isWordless(reading, schema) ? { problem: 'its texts held no words', garbled: true } : attempt(() => read(reading));
  const results = values.flatMap((value) => bestOf(readingsOf(value, schema).map(readOne)) ?? []);
  const answers = results.flatMap((result) => ('value' in result ? JSON.stringify(result.value) : []));
  return new Set(answers).size > 1 ? { problem: 'the reply held several different answers' } : bestOf(results);
}

export function readJson<T>(reply: ChatReply, request: JsonRequest<T>): Read<T> {
  const found = jsonValuesIn(reply.answer);
  const plain = found.length === 0 && reply.answer ? request.fromText?.(reply.answer) : undefined;
  const result = readValues(plain === undefined ? found : [plain], request);
  if (result && 'value' in result) return result;
  // The tag that ends a thought may lie inside one of the answer's own texts.
  const spanning = holdsThought(reply.raw) ? jsonValuesIn(reply.raw) : [];
  const around = readValues(spanning.flatMap(withoutThoughtsInside), request);
  if (around && 'value' in around) return around;
  if (reply.answer) return result ?? around ?? { problem: 'the reply held no whole JSON object' };
  // Reasoning holds drafts, so it counts only when it is finished and is nothing but the answer.
  const misplaced = attempt(() => request.read(conform(JSON.parse(reply.reasoning), request.schema)));
  return reply.finish === 'stop' && 'value' in misplaced ? misplaced : { problem: 'the reply was empty' };
}
