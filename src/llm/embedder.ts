import { recordIn } from '../base/text.ts';
import { pauseFor } from './advice.ts';
import { countIn, listIn } from './loose.ts';
import { type Outgoing, Service } from './service.ts';
import { estimateTokens } from './tokens.ts';
import type { ConnectOptions, Embedder, ServiceSettings } from './types.ts';

const BATCH = 96;
/** Small embedding models read no further, and some servers reject what they cannot read. */
const LONGEST_TEXT = 800;
const SHORTEST_CUT = 50;
const MOST_CACHED = 20_000;

function unitVector(embedding: unknown): Float32Array | null {
  const vector = Float32Array.from(listIn(embedding), Number);
  const length = Math.sqrt(similarity(vector, vector));
  return length > 0 ? vector.map((value) => value / length) : null;
}

/** The cosine of two unit vectors. */
export const similarity = (a: Float32Array, b: Float32Array): number =>
  a.reduce((sum, value, index) => sum + value * (b[index] ?? 0), 0);

function outgoing(model: string, input: string[]): Outgoing {
  const reckonedTokens = estimateTokens(input.join(' '));
  return {
    // Left to itself the SDK asks for base64, and misreads a server that sends numbers all the same.
    body: { model, input, encoding_format: 'float' },
    reckonedTokens,
    onReply: (body) => {
      const { prompt_tokens, cost } = recordIn(body.usage);
      const counted = countIn(prompt_tokens);
      return { promptTokens: counted || reckonedTokens, replyTokens: 0, estimated: !counted, cost: countIn(cost) };
    },
  };
}

async function request(service: Service, input: string[], signal?: AbortSignal): Promise<Float32Array[]> {
  const { model } = service.settings;
  const outcome = await service.call({
    route: 'embeddings',
    purpose: 'relevance',
    signal,
    request: () => outgoing(model, input),
    control: () => outgoing(model, ['ready']),
  });
  if ((outcome.remedy === 'shorten' || outcome.remedy === 'refused') && input.length > 1) {
    const half = Math.ceil(input.length / 2);
    const halves = [input.slice(0, half), input.slice(half)];
    return (await Promise.all(halves.map((part) => request(service, part, signal)))).flat();
  }
  // A text that the service will not read is like no other.
  if (outcome.remedy === 'refused') return [new Float32Array()];
  // A character can be a token or more, as in Chinese, so even a trimmed text may be too long.
  const characters = [...(input[0] ?? '')];
  if (outcome.remedy === 'shorten' && characters.length > SHORTEST_CUT) {
    return request(service, [characters.slice(0, characters.length / 2).join('')], signal);
  }
  if (outcome.remedy !== 'none') throw pauseFor('service', service.settings, `embeddings: ${outcome.said}`);
  const rows = listIn(outcome.body.data).map(recordIn);
  const vectors = rows
    .toSorted((a, b) => (countIn(a.index) ?? 0) - (countIn(b.index) ?? 0))
    .flatMap((row) => unitVector(row.embedding) ?? []);
  if (vectors.length !== input.length || vectors.some(({ length }) => length !== vectors[0]?.length)) {
    throw pauseFor('service', service.settings, `"${model}" gave no usable embeddings`);
  }
  return vectors;
}

interface Batch {
  texts: string[];
  signal: AbortSignal | undefined;
  vectors: Promise<Float32Array[]>;
}

export function connectEmbedder(settings: ServiceSettings, options: ConnectOptions = {}): Embedder {
  const service = new Service(settings, options);
  /** In order of last use. */
  const cache = new Map<string, { batch: Batch; index: number }>();
  let open: Batch | null = null;

  function openBatch(signal: AbortSignal | undefined): Batch {
    const texts: string[] = [];
    // It leaves once everyone who is asking in this phase has added their texts.
    const vectors = new Promise((resolve) => setTimeout(resolve)).then(() => {
      if (open?.texts === texts) open = null;
      return request(service, texts, signal);
    });
    vectors.catch(() => {
      for (const text of texts) cache.delete(text);
    });
    return { texts, signal, vectors };
  }

  async function vectorOf(text: string, signal: AbortSignal | undefined): Promise<Float32Array> {
    let entry = cache.get(text);
    if (!entry) {
      if (!open || open.signal !== signal || open.texts.length >= BATCH) open = openBatch(signal);
      entry = { batch: open, index: open.texts.push(text) - 1 };
    }
    cache.delete(text);
    cache.set(text, entry);
    if (cache.size > MOST_CACHED) cache.delete(cache.keys().next().value ?? '');
    try {
      return (await entry.batch.vectors)[entry.index] ?? new Float32Array();
    } catch (error) {
      // Another caller's cancellation is no reason for this one to fail.
      if (entry.batch.signal?.aborted && !signal?.aborted) return vectorOf(text, signal);
      throw error;
    }
  }

  const trimmed = (text: string): string => [...text.trim()].slice(0, LONGEST_TEXT).join('') || '-';
  return { settings, embed: (texts, signal) => Promise.all(texts.map((text) => vectorOf(trimmed(text), signal))) };
}
