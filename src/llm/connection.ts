import { recordIn } from '../base/text.ts';
import { pauseFor } from './advice.ts';
import { faultIn } from './faults.ts';
import { httpTransport } from './http.ts';
import { listIn, textIn } from './loose.ts';
import { connectModel } from './model.ts';
import { ModelPause, type PauseReason } from './pause.ts';
import type { ConnectOptions, Price, ServiceSettings } from './types.ts';

const LIST_TIMEOUT_MS = 15_000;
const TEST_TIMEOUT_SECONDS = 60;
const MOST_NAMES = 8;

type Options = ConnectOptions & { signal?: AbortSignal };

export interface ListedModel {
  id: string;
  /** Where the service lists one. */
  price?: Price;
}

export type ConnectionReport = { ok: true; message: string } | { ok: false; reason: PauseReason; message: string };

function listed(row: unknown): ListedModel {
  const { prompt, completion } = recordIn(recordIn(row).pricing);
  // OpenRouter gives dollars a token, as text.
  const [input = -1, output = -1] = [prompt, completion].map((each) => Number((Number(each) * 1e6).toPrecision(6)));
  return { id: textIn(recordIn(row).id), ...(input >= 0 && output >= 0 && { price: { input, output } }) };
}

/** Sorted by name. Throws `ModelPause`. Not every service has a list, so let users type a name too. */
export async function listModels(settings: ServiceSettings, options: Options = {}): Promise<ListedModel[]> {
  const transport = options.transport ?? httpTransport(settings, options);
  const signal = AbortSignal.any([AbortSignal.timeout(LIST_TIMEOUT_MS), ...(options.signal ? [options.signal] : [])]);
  const exchange = await transport('models', {}, signal).catch((error: unknown) => {
    options.signal?.throwIfAborted();
    throw error instanceof ModelPause ? error : pauseFor('unreachable', settings, '', options);
  });
  if (exchange.tooLarge) throw pauseFor('service', settings, exchange.tooLarge);
  const fault = faultIn(exchange);
  if (fault) throw pauseFor(fault.remedy === 'stop' ? fault.reason : 'service', settings, fault.said, options);
  return listIn(recordIn(exchange.body).data)
    .map(listed)
    .filter(({ id }) => id)
    .sort((a, b) => a.id.localeCompare(b.id));
}

async function modelNames(settings: ServiceSettings, options: Options): Promise<string[]> {
  return (await listModels(settings, options).catch(() => [])).map(({ id }) => id);
}

const namesText = (names: string[]): string =>
  `${names.slice(0, MOST_NAMES).join(', ')}${names.length > MOST_NAMES ? '…' : '.'}`;

/** Makes one small chat request, since some servers list their models to anyone, key or no key. */
export async function testConnection(settings: ServiceSettings, options: Options = {}): Promise<ConnectionReport> {
  const started = Date.now();
  const model = connectModel({ timeoutSeconds: TEST_TIMEOUT_SECONDS, ...settings }, { retries: false, ...options });
  try {
    const result = await model.text({
      purpose: 'test',
      messages: [{ role: 'user', content: 'Say "ready".' }],
      maxTokens: 16,
      attempts: 1,
      signal: options.signal,
    });
    if (result.outcome === 'failed' || (result.outcome === 'refusal' && !result.finish))
      throw pauseFor('service', settings, result.problem);
    const answered = `answered in ${((Date.now() - started) / 1000).toFixed(1)} s`;
    // llama.cpp answers to any name with the model that it has loaded. A list may add a prefix or a tag to a name.
    const names = await modelNames(settings, options);
    const isListed = names.length === 0 || names.some((name) => name.includes(settings.model));
    const message = isListed
      ? `${settings.model} ${answered}.`
      : `The service ${answered}, but does not list "${settings.model}". It lists ${namesText(names)}`;
    return { ok: true, message };
  } catch (error) {
    if (!(error instanceof ModelPause)) throw error;
    const names = error.reason === 'model' ? await modelNames(settings, options) : [];
    const hint = names.length > 0 ? ` It lists ${namesText(names)}` : '';
    return { ok: false, reason: error.reason, message: error.message + hint };
  }
}
