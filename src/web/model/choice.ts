import { isEqual, omit } from 'es-toolkit';
import { z } from 'zod';
import { type Checked, readHeaders, readParameters } from '../../llm/additions.ts';
import { checkBaseUrl } from '../../llm/address.ts';
import type { Budget, Meter } from '../../llm/meter.ts';
import { DEFAULT_CONCURRENCY, originOf, PROVIDER_IDS, type ProviderId, presetOf, priceOf } from '../../llm/presets.ts';
import type { ConnectOptions, Price, ServiceSettings } from '../../llm/types.ts';

/** About a week of a small town, so that a forgotten tab cannot run up a bill. */
const DEFAULT_LIMITS = { maxRequests: 1000, maxCost: null };
export const NO_PRICES = { inputPrice: null, outputPrice: null };

const amount = z.number().nullable();

export const choiceSchema = z.object({
  version: z.literal(1),
  provider: z.enum(PROVIDER_IDS),
  baseUrl: z.string(),
  model: z.string(),
  apiKey: z.string(),
  rememberKey: z.boolean(),
  concurrency: amount,
  /** Dollars for a million tokens. Null leaves it to the listed price. */
  inputPrice: amount,
  outputPrice: amount,
  /** How memories are ranked: by shared words, by the service's embeddings, or by a model in the page. */
  ranking: z.enum(['words', 'service', 'in-page']),
  embeddingModel: z.string(),
  embeddingPrice: amount,
  maxRequests: amount,
  maxCost: amount,
  timeoutSeconds: amount.default(null),
  /** Both as typed. The headers are guarded like the key. */
  parameters: z.string().default(''),
  headers: z.string().default(''),
});

/** The model form as the user filled it. It comes from the user alone: never from a run, a file or a link. */
export type ModelChoice = z.infer<typeof choiceSchema> & {
  /** Weights from the user's disk, for the model in the page. They last until the page is closed. */
  file?: File;
};

export type Prices = Pick<ModelChoice, 'inputPrice' | 'outputPrice'>;
export type Limits = Pick<ModelChoice, 'maxRequests' | 'maxCost'>;

export function choiceFor(provider: ProviderId, before?: ModelChoice): ModelChoice {
  const { baseUrl, model, embeddingModel = '' } = presetOf(provider);
  const { maxRequests, maxCost } = before && before.provider !== 'in-page' ? before : DEFAULT_LIMITS;
  const limits = { maxRequests, maxCost };
  return {
    version: 1,
    provider,
    baseUrl,
    model,
    apiKey: '',
    rememberKey: false,
    concurrency: DEFAULT_CONCURRENCY,
    ...NO_PRICES,
    ranking: 'words',
    embeddingModel,
    embeddingPrice: null,
    timeoutSeconds: null,
    parameters: '',
    headers: '',
    ...(provider === 'in-page' ? { maxRequests: null, maxCost: null } : limits),
  };
}

function exactUrl(typed: string): string {
  const address = checkBaseUrl(typed);
  return 'url' in address ? address.url : '';
}

/** A key and headers go only to the service that they were typed for, and prices are its own, so another empties them. */
export function withAddress(choice: ModelChoice, baseUrl: string): ModelChoice {
  const isSame = originOf(exactUrl(baseUrl)) === originOf(exactUrl(choice.baseUrl));
  return { ...choice, baseUrl, ...(!isSame && { apiKey: '', headers: '', ...NO_PRICES, embeddingPrice: null }) };
}

/** A price belongs to one model, so another name empties it. `listed` is the service's own, if it gives one. */
export function withModel(choice: ModelChoice, model: string, listed?: Price): ModelChoice {
  if (listed) return { ...choice, model, inputPrice: listed.input, outputPrice: listed.output };
  return { ...choice, model, ...(model.trim() !== choice.model.trim() && NO_PRICES) };
}

const valueIn = <T>(checked: Checked<T>): T | undefined => ('value' in checked ? checked.value : undefined);

export const priceIn = ({ inputPrice: input, outputPrice: output }: Prices): Price | undefined =>
  input !== null && output !== null ? { input, output } : undefined;

/** Safe to write in a journal: it holds no key and no header. */
export function serviceOf(choice: ModelChoice): ServiceSettings {
  const { provider, concurrency, timeoutSeconds } = choice;
  const [price, parameters = {}] = [priceIn(choice), valueIn(readParameters(choice.parameters))];
  return {
    provider,
    baseUrl: exactUrl(choice.baseUrl),
    model: choice.model.trim(),
    ...(concurrency !== null && { concurrency }),
    ...(timeoutSeconds !== null && { timeoutSeconds }),
    ...(price && { price }),
    ...(Object.keys(parameters).length > 0 && { parameters }),
  };
}

export const secretsOf = ({ apiKey, headers }: ModelChoice): ConnectOptions => ({
  apiKey,
  headers: valueIn(readHeaders(headers)),
});

export function embeddingServiceOf(choice: ModelChoice): ServiceSettings {
  if (choice.ranking === 'in-page') return { provider: 'in-page', baseUrl: '', model: '' };
  const { embeddingModel: model, embeddingPrice: inputPrice } = choice;
  return serviceOf({ ...choice, model, inputPrice, outputPrice: 0, parameters: '' });
}

/** All that decides what a model answers. Two services may give their models one name. */
export function identityOf(choice: ModelChoice): object {
  const { baseUrl, model, parameters } = serviceOf(choice);
  return { baseUrl, model, parameters, bytes: choice.file?.size };
}

/** "qwen3 at http://localhost:11434/v1 with top_k=20". */
export function labelOf(choice: ModelChoice): string {
  const { model, baseUrl, parameters = {} } = serviceOf(choice);
  const added = Object.entries(parameters).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  const where = baseUrl ? `${model} at ${baseUrl}` : `${model.replace(/^https?:.*\//, '')} in this page`;
  return added.length > 0 ? `${where} with ${added.join(' ')}` : where;
}

const MONEY = ['inputPrice', 'outputPrice', 'embeddingPrice', 'maxRequests', 'maxCost', 'rememberKey'] as const;

/** Whether two choices differ in money at the most. */
export const isSameConnection = (a: ModelChoice, b: ModelChoice): boolean => isEqual(omit(a, MONEY), omit(b, MONEY));

export const budgetOf = ({ maxRequests, maxCost }: Limits): Budget => ({
  maxRequests: maxRequests ?? undefined,
  maxCost: maxCost ?? undefined,
});

/** Where the form and the list have no price, the account keeps its own. */
export function setPrices(meter: Meter, choice: ModelChoice): void {
  for (const service of [serviceOf(choice), ...(choice.ranking === 'service' ? [embeddingServiceOf(choice)] : [])]) {
    const price = priceOf(service);
    if (price) meter.setPrice(service, price);
  }
}
