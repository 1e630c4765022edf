/**
 * A model that runs in the page, in a worker, with no key and no server. Importing this is cheap: the engine is
 * fetched by `loadInPage`.
 *
 *     const loaded = await loadInPage(fileOrUrl, { use: 'chat', onProgress, signal });
 *     const model = connectModel(loaded.settings, { transport: loaded.transport, meter });
 */
import { messageOf } from '../../base/problems.ts';
import { ModelPause } from '../pause.ts';
import { whyUnsupported } from './support.ts';
import type { InPageModel, LoadOptions, ModelUse } from './types.ts';

export type * from './types.ts';
export { whyUnsupported };

export interface HubModel {
  name: string;
  use: ModelUse;
  url: string;
  bytes: number;
  note: string;
}

const hub = (repository: string, file: string): string => `https://huggingface.co/${repository}/resolve/main/${file}`;

/** Openly licensed, from their publishers' own repositories, smallest first. */
export const HUB_MODELS: readonly HubModel[] = [
  {
    name: 'SmolLM2 360M',
    use: 'chat',
    url: hub('HuggingFaceTB/SmolLM2-360M-Instruct-GGUF', 'smollm2-360m-instruct-q8_0.gguf'),
    bytes: 386_000_000,
    note: 'English only, and often muddled',
  },
  {
    name: 'Qwen2.5 0.5B',
    use: 'chat',
    url: hub('Qwen/Qwen2.5-0.5B-Instruct-GGUF', 'qwen2.5-0.5b-instruct-q4_k_m.gguf'),
    bytes: 491_000_000,
    note: 'Many languages',
  },
  {
    name: 'Qwen2.5 1.5B',
    use: 'chat',
    url: hub('Qwen/Qwen2.5-1.5B-Instruct-GGUF', 'qwen2.5-1.5b-instruct-q4_k_m.gguf'),
    bytes: 1_117_000_000,
    note: 'Many languages; wants a graphics card',
  },
  {
    name: 'BGE small',
    use: 'embeddings',
    url: hub('ggml-org/bge-small-en-v1.5-Q8_0-GGUF', 'bge-small-en-v1.5-q8_0.gguf'),
    bytes: 37_000_000,
    note: 'English',
  },
];

/** A slow machine may need many minutes for a day's plan, and there is no network to hang. */
const TIMEOUT_SECONDS = 3600;

/** `source` is a GGUF file, or its URL. A download is kept by the browser, and made once. Throws `ModelPause`. */
export async function loadInPage(source: File | string, options: LoadOptions): Promise<InPageModel> {
  const file = typeof source === 'string' ? (source.trim().split(/[?#]/)[0]?.split('/').at(-1) ?? '') : source.name;
  const model = file.replace(/\.gguf$/i, '');
  const lack = whyUnsupported();
  if (lack) throw new ModelPause('model', lack);
  try {
    const { startEngine } = await import('./engine.ts');
    const settings = {
      provider: 'in-page',
      baseUrl: '',
      model,
      concurrency: 1,
      timeoutSeconds: TIMEOUT_SECONDS,
    } as const;
    return { settings, ...(await startEngine(source, options)) };
  } catch (error) {
    options.signal?.throwIfAborted();
    throw new ModelPause('model', `${file} could not be loaded. ${messageOf(error)}`);
  }
}

/** Deletes the models that this page has downloaded. */
export async function forgetDownloads(): Promise<void> {
  await (await import('./engine.ts')).clearDownloads();
}
