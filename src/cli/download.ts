import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { messageOf } from '../base/problems.ts';
import { chunksOf } from './files.ts';
import { writeChunks } from './output/write.ts';

export interface Download {
  url: string;
  /** Where to put it. Its folder is created. */
  path: string;
  /** What it must hash to. A file already at `path` that does is kept, and nothing is fetched. */
  sha256?: string;
  /** `fetch` drops an `authorization` header when it is redirected to another origin. */
  headers?: Record<string, string>;
  signal?: AbortSignal;
  onProgress?(bytes: number): void;
}

export async function sha256OfFile(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of chunksOf(path)) hash.update(chunk);
  return hash.digest('hex');
}

/** A `fetch` whose failures say what went wrong, and where. */
export async function fetchOk(url: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init).catch((error: unknown) => {
    throw init?.signal?.aborted ? error : new Error(`${url} cannot be reached (${causeOf(error)}). Check the network.`);
  });
  if (response.ok) return response;
  await response.body?.cancel();
  throw new HttpError(url, response.status);
}

export class HttpError extends Error {
  override readonly name = 'HttpError';
  readonly status: number;

  constructor(url: string, status: number) {
    super(`${url} answered with status ${status}.`);
    this.status = status;
  }
}

/** `path` is replaced only once the download is whole and checked. */
export async function download(job: Download): Promise<{ sha256: string; bytes: number }> {
  const { url, path, headers, signal, onProgress } = job;
  const expected = job.sha256?.toLowerCase();
  if (expected && existsSync(path) && (await sha256OfFile(path)) === expected) {
    return { sha256: expected, bytes: (await stat(path)).size };
  }

  const { body } = await fetchOk(url, { headers, signal });
  const got = { sha256: '', bytes: 0 };
  async function* received(): AsyncGenerator<Uint8Array> {
    const hash = createHash('sha256');
    try {
      for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
        hash.update(chunk);
        got.bytes += chunk.length;
        onProgress?.(got.bytes);
        yield chunk;
      }
    } catch (error) {
      throw signal?.aborted ? error : new Error(`The download of ${url} broke off (${causeOf(error)}). Try again.`);
    }
    got.sha256 = hash.digest('hex');
    if (expected && got.sha256 !== expected) {
      throw new Error(`${url} has the checksum ${got.sha256}, not ${expected}, so it was not kept. Try again.`);
    }
  }
  await writeChunks(path, received());
  return got;
}

function causeOf(error: unknown): string {
  const cause = error instanceof Error ? (error.cause ?? error) : error;
  return (cause as NodeJS.ErrnoException).code ?? messageOf(cause);
}
