// A crowd says and does much the same things, so its lines deflate to a sixth. A small town's stay plain text.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { pickBy } from 'es-toolkit';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { isRecord } from '../base/text.ts';

const LONGEST_PLAIN = 200_000;
/** About the longest text that JavaScript holds. */
const MOST_BYTES = 500 * 2 ** 20;

/** Raw deflate. Node has its own, which is quicker. */
export type Deflate = (bytes: Uint8Array, options: { level: 1 }) => Uint8Array;

/** A record's JSON, deflated if it is long. Its `type`, `format` and `tick` can be read either way. */
export function deflated(record: object, deflate: Deflate = deflateSync): string {
  const text = JSON.stringify(record);
  if (text.length <= LONGEST_PLAIN) return text;
  const bytes = strToU8(text);
  return JSON.stringify({
    ...pickBy({ ...record }, (_, field) => ['type', 'format', 'tick'].includes(field)),
    bytes: bytes.length,
    deflated: toBase64(deflate(bytes, { level: 1 })),
  });
}

/** What a parsed line stands for. Throws if it is deflated and damaged. */
export function inflated(line: unknown): unknown {
  if (!isRecord(line) || typeof line.deflated !== 'string') return line;
  const size = Number(line.bytes);
  // Deflate cannot shrink anything more than 1,032 times, so a short line cannot ask for much memory.
  if (!(size > 0 && size <= Math.min(MOST_BYTES, line.deflated.length * 1032))) throw new RangeError('No such size');
  return JSON.parse(strFromU8(inflateSync(fromBase64(line.deflated), { out: new Uint8Array(size) })));
}
