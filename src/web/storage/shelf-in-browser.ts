// The page's shelf. A history is read without waiting, and all of a browser's storage makes its reader wait, but for
// a Blob: one that came out of the database is a file on disk, and a synchronous request can read it.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import type { Shelf } from '../../runs/shelf.ts';
import { loadValue, saveValue } from './database.ts';

const KEY = 'shelf';
/** Each read has a cost of its own, so texts go to disk together. */
const BUNDLE_CHARACTERS = 2 ** 20;

/** Deflated texts, a line each. */
interface Bundle {
  lines: string[] | Blob;
}

/** All shelves take turns, since they share a key. */
let moves = Promise.resolve();

function textOf(file: Blob): string {
  const url = URL.createObjectURL(file);
  try {
    const request = new XMLHttpRequest();
    request.open('GET', url, false);
    request.send();
    return request.responseText;
  } catch (cause) {
    throw new Error('This browser’s storage was cleared, and the run’s older days with it.', { cause });
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** Its entry is deleted at once, so that the browser frees the file with the Blob, however the tab ends. */
async function moveToDisk(bundle: Bundle, text: string): Promise<void> {
  await saveValue(KEY, new Blob([text], { type: 'text/plain' }));
  const file = (await loadValue(KEY)) as Blob;
  await saveValue(KEY, undefined);
  // Another tab may have used the key meanwhile, and a host's policy may forbid the request.
  if (textOf(file) === text) bundle.lines = file;
}

/** What cannot be stored and read back stays in memory. The saver is what tells the user that storage is failing. */
export function shelfInBrowser(): Shelf {
  let filling: Bundle & { lines: string[] } = { lines: [] };
  let characters = 0;
  let lastRead: { file: Blob; lines: string[] } | undefined;

  function linesOf({ lines }: Bundle): string[] {
    if (Array.isArray(lines)) return lines;
    if (lastRead?.file !== lines) lastRead = { file: lines, lines: textOf(lines).split('\n') };
    return lastRead.lines;
  }

  // These two are made apart, so that they cannot keep a text alive.
  const fetcher = (bundle: Bundle, at: number) => (): string =>
    strFromU8(inflateSync(fromBase64(linesOf(bundle)[at] ?? '')));

  function move(bundle: Bundle): void {
    moves = moves.then(() => moveToDisk(bundle, linesOf(bundle).join('\n'))).catch(() => {});
  }

  return (text) => {
    const line = toBase64(deflateSync(strToU8(text), { level: 1 }));
    const fetch = fetcher(filling, filling.lines.push(line) - 1);
    characters += line.length;
    if (characters < BUNDLE_CHARACTERS) return fetch;
    move(filling);
    [filling, characters] = [{ lines: [] }, 0];
    return fetch;
  };
}
