import { type ChatCompletionParams, ModelManager, Wllama } from '@wllama/wllama';
import ownWasm from '@wllama/wllama/esm/wasm/wllama.wasm?url';
import { messageOf } from '../../base/problems.ts';
import { listIn, textIn } from '../loose.ts';
import type { Transport } from '../types.ts';
import type { InPageModel, LoadOptions } from './types.ts';
import { fetchWasm } from './wasm.ts';

const CHAT = { n_ctx: 4096, n_parallel: 1, default_template_kwargs: { enable_thinking: false } };
/** An embedding model must take a whole text in one batch. */
const EMBEDDINGS = { n_ctx: 1024, n_batch: 1024, n_ubatch: 1024, n_parallel: 1, embeddings: true };

/** Failures come back as errors, and llama.cpp's running commentary is of no use to a visitor. */
const logger = { debug(): void {}, log(): void {}, warn(): void {}, error(): void {} };

async function download(address: string, { onProgress, signal }: LoadOptions): Promise<Blob[]> {
  // People copy the address of a file's page on the hub as often as that of the file.
  const url = address.trim().replace(/^(https:\/\/huggingface\.co\/[^/]+\/[^/]+)\/blob\//, '$1/resolve/');
  const progressCallback = (bytes: { loaded: number; total: number }): void =>
    onProgress?.({ stage: 'download', ...bytes });
  try {
    return await (await new ModelManager({ logger }).getModelOrDownload({ url }, { progressCallback, signal })).open();
  } catch (error) {
    const why = messageOf(error);
    throw new Error(`The download failed (${why}). Check the address and your free space, or choose a local file.`);
  }
}

export const clearDownloads = (): Promise<void> => new ModelManager({ logger }).clear();

async function embed(wllama: Wllama, texts: unknown[], signal: AbortSignal): Promise<object> {
  const data = [];
  for (const [index, text] of texts.entries()) {
    signal.throwIfAborted();
    const reply = await wllama.createEmbedding({ input: textIn(text), encoding_format: 'float' });
    data.push({ index, embedding: reply.data[0]?.embedding });
  }
  return { data };
}

/** The engine is llama.cpp's server, so it takes the same requests and holds replies to their schema. */
function transportTo(wllama: Wllama): Transport {
  return async (route, body, signal) => {
    try {
      if (route === 'models') return { status: 200, body: { data: [] } };
      if (route === 'embeddings') return { status: 200, body: await embed(wllama, listIn(body.input), signal) };
      const request = { ...(body as unknown as ChatCompletionParams), stream: false as const, abortSignal: signal };
      return { status: 200, body: await wllama.createChatCompletion(request) };
    } catch (error) {
      signal.throwIfAborted();
      return { status: 400, body: { error: { message: messageOf(error) } } };
    }
  };
}

export async function startEngine(source: File | string, options: LoadOptions): Promise<Omit<InPageModel, 'settings'>> {
  const { use, onProgress, signal } = options;
  const blobs = typeof source === 'string' ? await download(source, options) : [source];
  if ((await blobs[0]?.slice(0, 4).text()) !== 'GGUF') throw new Error('It is not a GGUF file. Choose one that is.');
  const total = blobs.reduce((sum, { size }) => sum + size, 0);
  onProgress?.({ stage: 'start', loaded: total, total });

  const wasm = await fetchWasm(ownWasm, signal);
  const wllama = new Wllama({ default: wasm }, { logger, suppressNativeLog: true });
  // Otherwise older browsers would be sent to fetch and run another build, unchecked.
  wllama.setCompat(null);
  const unload = async (): Promise<void> => {
    await wllama.exit().catch(() => {});
    URL.revokeObjectURL(wasm);
  };
  try {
    await wllama.loadModel(blobs, use === 'chat' ? CHAT : EMBEDDINGS);
    signal?.throwIfAborted();
    if (!wllama.getLoadedContextInfo().n_vocab) throw new Error('the engine cannot read it');
  } catch (error) {
    await unload();
    const why = messageOf(error);
    throw new Error(`The file may be cut short or too large for memory, or this browser too old (${why}).`);
  }
  if (use === 'chat' && !wllama.getChatTemplate()) {
    await unload();
    throw new Error('It is not a chat model. Choose an "instruct" or "chat" one.');
  }
  return { transport: transportTo(wllama), unload };
}
