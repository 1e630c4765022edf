import { readHeaders, readParameters } from '../../llm/additions.ts';
import { checkBaseUrl } from '../../llm/address.ts';
import { presetAt, priceOf } from '../../llm/presets.ts';
import type { ServiceSettings } from '../../llm/types.ts';
import { capitalised } from '../ui/format.ts';
import { embeddingServiceOf, type Limits, type ModelChoice, type Prices, serviceOf } from './choice.ts';

export const MOST_CONCURRENCY = 64;
const MOST_SECONDS = 86_400;
export const NEEDS_PRICE = 'This needs a price for each model. Give one, or limit requests instead.';

export type Faults = Partial<Record<keyof ModelChoice, string>>;

const negatives = (amounts: Partial<Record<keyof Faults, number | null>>): Faults =>
  Object.fromEntries(
    Object.entries(amounts).flatMap(([name, value]) => ((value ?? 0) < 0 ? [[name, 'Give 0 or more.']] : [])),
  );

export function priceFaults({ inputPrice, outputPrice }: Prices): Faults {
  const isHalf = (inputPrice === null) !== (outputPrice === null);
  const missing = inputPrice === null ? 'inputPrice' : 'outputPrice';
  return { ...(isHalf && { [missing]: 'Give both prices, or neither.' }), ...negatives({ inputPrice, outputPrice }) };
}

export function limitFaults({ maxRequests, maxCost }: Limits): Faults {
  const isWhole = Number.isInteger(maxRequests ?? 0);
  return { ...(!isWhole && { maxRequests: 'Give a whole number.' }), ...negatives({ maxRequests, maxCost }) };
}

/** OpenRouter states the cost of each reply. */
export const isPriced = (service: ServiceSettings): boolean =>
  priceOf(service) !== null || presetAt(service).id === 'openrouter';

function addedFaults({ timeoutSeconds, parameters, headers }: ModelChoice): Faults {
  const faults: Faults = {};
  if (timeoutSeconds !== null && !(timeoutSeconds > 0 && timeoutSeconds <= MOST_SECONDS)) {
    faults.timeoutSeconds = `Give a number of seconds above 0, up to ${MOST_SECONDS}.`;
  }
  for (const [name, read] of [
    ['parameters', readParameters(parameters)],
    ['headers', readHeaders(headers)],
  ] as const) {
    if ('problem' in read) faults[name] = `${capitalised(read.problem)}. ${read.fix}.`;
  }
  return faults;
}

/** What must be put right before the choice can be used, by field. */
export function faultsIn(choice: ModelChoice): Faults {
  const faults: Faults = {};
  const service = serviceOf(choice);
  const address = checkBaseUrl(choice.baseUrl);
  const { concurrency, embeddingPrice, maxCost } = choice;
  if (choice.provider !== 'in-page' && 'problem' in address) faults.baseUrl = `${address.fix}.`;
  if (!service.model) faults.model = 'Choose a model.';
  if (presetAt(service).keyVariable && !choice.apiKey.trim()) faults.apiKey = `${presetAt(service).name} needs a key.`;
  if (choice.ranking === 'service' && !choice.embeddingModel.trim()) faults.embeddingModel = 'Name a model.';
  if (concurrency !== null && !(Number.isInteger(concurrency) && concurrency >= 1 && concurrency <= MOST_CONCURRENCY)) {
    faults.concurrency = `Give a whole number from 1 to ${MOST_CONCURRENCY}.`;
  }
  const lacksPrice = !isPriced(service) || (choice.ranking === 'service' && !isPriced(embeddingServiceOf(choice)));
  return {
    ...faults,
    ...priceFaults(choice),
    ...(maxCost !== null && lacksPrice && { maxCost: NEEDS_PRICE }),
    ...limitFaults(choice),
    ...negatives({ embeddingPrice }),
    ...addedFaults(choice),
  };
}

export const isUsable = (choice: ModelChoice): boolean => Object.keys(faultsIn(choice)).length === 0;
