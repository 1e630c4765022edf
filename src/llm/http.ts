import type OpenAI from 'openai';
import { sizeText } from '../base/limits.ts';
import { recordIn } from '../base/text.ts';
import { checkHeaders } from './additions.ts';
import { checkBaseUrl } from './address.ts';
import { textIn } from './loose.ts';
import { ModelPause } from './pause.ts';
import { presetAt } from './presets.ts';
import type { ConnectOptions, Exchange, Route, ServiceSettings, Transport } from './types.ts';

/** A shorter key is a placeholder such as "ollama", and blanking it would garble ordinary words. */
const SHORTEST_SECRET = 8;
/** The longest chat reply asked for is some 100 kB, and a full batch of the widest embeddings about 10 MB. */
const MOST_BYTES: Record<Route | 'error', number> = {
  chat: 4 * 2 ** 20,
  embeddings: 32 * 2 ** 20,
  models: 32 * 2 ** 20,
  error: 2 ** 18,
};

type Secret = [text: string, blank: string];

function retryAfterMs(headers: Headers | undefined): number | undefined {
  const after = headers?.get('retry-after') ?? '';
  const readings = [
    Number.parseFloat(headers?.get('retry-after-ms') ?? ''),
    Number.parseFloat(after) * 1000,
    Date.parse(after) - Date.now(),
  ];
  return readings.find((wait) => wait >= 0);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Null for a body past the limit, of which no more is then fetched. */
async function textUpTo({ body }: Response, mostBytes: number): Promise<string | null> {
  const reader = body?.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let bytes = 0;
  for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
    bytes += next.value.length;
    if (bytes > mostBytes) {
      await reader?.cancel();
      return null;
    }
    chunks.push(next.value);
  }
  return new Blob(chunks).text();
}

/** Each as it may come back: whole or without its scheme ("Basic …"), bare or inside JSON. */
function secretsOf(key: string, headers: Record<string, string>): Secret[] {
  const spellings = (text: string): string[] => {
    const inJson = JSON.stringify(text).slice(1, -1);
    return [inJson.replaceAll('/', '\\/'), inJson, text];
  };
  const values = Object.values(headers).flatMap((value) => [value, value.replace(/^\w+ +/, '')]);
  return [[key, '[key]'] as Secret, ...values.map((value): Secret => [value, '[header]'])]
    .filter(([text]) => text.length >= SHORTEST_SECRET)
    .flatMap(([text, blank]) => [...new Set(spellings(text))].map((spelling): Secret => [spelling, blank]));
}

const isRedirect = ({ type, status }: Response): boolean =>
  type === 'opaqueredirect' || (status >= 300 && status < 400);

/** Sends our headers alone: the SDK's own fail some services' CORS checks, and it takes more from the environment. */
function plainFetch(headers: Record<string, string>, redirect: RequestRedirect, given?: typeof fetch): typeof fetch {
  return async (url, init) => {
    const type: Record<string, string> = init?.body ? { 'content-type': 'application/json' } : {};
    const response = await (given ?? fetch)(url, { ...init, redirect, headers: { ...headers, ...type } });
    if (response.ok) return response;
    const [status, raw] = isRedirect(response)
      ? [404, 'it redirects to another address, where your headers are not sent']
      : [response.status, await textUpTo(response, MOST_BYTES.error)];
    // The SDK drops an error body of any shape but OpenAI's, so it is passed through in that shape.
    return new Response(JSON.stringify({ error: { raw } }), { status, headers: response.headers });
  };
}

function send(sdk: OpenAI, route: Route, body: object, signal: AbortSignal): Promise<Response> {
  if (route === 'models') return sdk.models.list({ signal }).asResponse();
  return sdk.post(route === 'chat' ? '/chat/completions' : '/embeddings', { body, signal }).asResponse();
}

export function httpTransport(settings: ServiceSettings, options: ConnectOptions): Transport {
  const key = options.apiKey?.trim() ?? '';
  const address = checkBaseUrl(settings.baseUrl);
  const checked = checkHeaders(options.headers ?? {});
  const added = 'value' in checked ? checked.value : {};
  const secrets = secretsOf(key, added);
  const exchange = (status: number, text: string, replyHeaders?: Headers): Exchange => ({
    status,
    body: parsed(secrets.reduce((blanked, [secret, blank]) => blanked.replaceAll(secret, blank), text)),
    retryAfterMs: retryAfterMs(replyHeaders),
  });

  function fetchFor(route: Route): typeof fetch {
    const preset = presetAt(settings);
    const own = route === 'models' ? preset.listHeaders?.(key) : undefined;
    const headers = { ...preset.headers, ...(own ?? (key && { authorization: `Bearer ${key}` })), ...added };
    // On a redirect to another origin `fetch` withholds `authorization`, and no other header.
    return plainFetch(headers, own || Object.keys(added).length > 0 ? 'manual' : 'follow', options.fetch);
  }

  const clients: Partial<Record<Route, OpenAI>> = {};
  return async (route, body, signal) => {
    // With no address the SDK would take the key to OpenAI.
    if ('problem' in address) throw new ModelPause('address', `The service's URL: ${address.problem}. ${address.fix}.`);
    if ('problem' in checked) throw new ModelPause('key', `The added headers: ${checked.problem}. ${checked.fix}.`);
    if (/[^ -~]/.test(key)) throw new ModelPause('key', 'The key holds a character that no key has. Paste it again.');
    const { default: Sdk, APIError } = await import('openai');
    clients[route] ??= new Sdk({
      baseURL: address.url,
      apiKey: 'set by plainFetch',
      fetch: fetchFor(route),
      maxRetries: 0,
      // The caller's signal is the deadline, since the SDK's own stops counting once headers arrive.
      timeout: 2 ** 31 - 1,
      logLevel: 'off',
      dangerouslyAllowBrowser: true,
    });
    try {
      const response = await send(clients[route], route, body, signal);
      const text = await textUpTo(response, MOST_BYTES[route]);
      if (text !== null) return exchange(response.status, text, response.headers);
      return { status: response.status, body: null, tooLarge: `its reply was over ${sizeText(MOST_BYTES[route])}` };
    } catch (error) {
      if (!(error instanceof APIError) || error.status === undefined) throw error;
      return exchange(error.status, textIn(recordIn(error.error).raw), error.headers);
    }
  };
}
