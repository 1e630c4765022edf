import { closest, distance } from 'fastest-levenshtein';

/** Most text has none of this, and a crowd's files hold a hundred thousand texts. */
const UNTIDY = /[^ -~]|^ | $| {2}/;

/** One line with single plain spaces, without the colour codes and invisible marks that pasting leaves behind. */
export function tidy(text: string): string {
  if (!UNTIDY.test(text)) return text;
  return text
    .replace(/\p{Cc}\[[\d;]*m/gu, '')
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFC');
}

/** The same for two spellings of one name that differ in case, spacing, width or the shape of an apostrophe. */
export function nameKey(name: string): string {
  if (!UNTIDY.test(name)) return name.replaceAll('`', "'").toLowerCase();
  return tidy(name)
    .replace(/[‘’ʼ`´]/g, "'")
    .normalize('NFKC')
    .toLowerCase();
}

/** The same for `example_day_plan`, `Example day plan` and `exampleDayPlan`. */
export const fieldKey = (name: string): string => nameKey(name).replace(/[ _-]/g, '');

/** Names are used as object keys, where `constructor` and its like already mean something. */
export const isSafeKey = (name: string): boolean => !(name in Object.prototype);

/** Two neighbouring letters swapped count as one slip, where edit distance alone counts two. */
export function slipsBetween(typed: string, meant: string): number {
  const at = [...typed].findIndex((letter, index) => letter !== meant[index]);
  const swapped = typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2);
  return at >= 0 && swapped === meant ? 1 : distance(typed, meant);
}

/** The option that `typed` is most likely a slip for. */
export function nearest(typed: string, options: readonly string[]): string | undefined {
  if (options.length === 0) return undefined;
  const key = nameKey(typed).slice(0, 200);
  const keys = options.map(nameKey);
  const best = closest(key, keys);
  if (slipsBetween(key, best) <= Math.max(1, Math.floor(key.length / 3))) return options[keys.indexOf(best)];
  return key.length < 3 ? undefined : options[keys.findIndex((option) => option.includes(key))];
}

/** A user's text for a message: quoted, on one line, and not too long. One with quotes of its own gets backticks. */
export function quoted(text: string): string {
  const line = tidy(text.slice(0, 400));
  const mark = line.includes('"') ? '`' : '"';
  return mark + (line.length > 100 ? `${line.slice(0, 99)}…` : line) + mark;
}

/** The start of a fix: `Did you mean "Kitchen"? ` or nothing. */
export function didYouMean(typed: string, options: readonly string[]): string {
  const near = nearest(typed, options);
  return near === undefined ? '' : `Did you mean ${quoted(near)}? `;
}

export const baseName = (path: string): string => path.split(/[\\/]/).at(-1) ?? path;

/** "Zoé O'Hara" gives `zoe_ohara`. Letters of every script are kept. */
export function slug(text: string, separator = '_'): string {
  const plain = nameKey(text)
    .normalize('NFD')
    .replace(/[\u0300-\u036f']/g, '')
    .normalize('NFC');
  return (plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join(separator);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function addTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

/** As every JSON file is written. */
export const jsonText = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** Records as JSON Lines, in chunks of a size that is quick to write. */
export async function* jsonLines(records: Iterable<unknown> | AsyncIterable<unknown>): AsyncGenerator<string> {
  let chunk = '';
  for await (const record of records) {
    chunk += `${JSON.stringify(record)}\n`;
    if (chunk.length < 2 ** 16) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}

export async function joined(chunks: Iterable<string> | AsyncIterable<string>): Promise<string> {
  let text = '';
  for await (const chunk of chunks) text += chunk;
  return text;
}

export const recordIn = (value: unknown): Record<string, unknown> => (isRecord(value) ? value : {});
