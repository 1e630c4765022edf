import { isEqual } from 'es-toolkit';
import { type ModelId, modelKey } from '../../base/spending.ts';
import type { Meter } from '../../llm/meter.ts';
import { priceOf } from '../../llm/presets.ts';
import type { Price } from '../../llm/types.ts';
import {
  budgetOf,
  embeddingServiceOf,
  type Limits,
  type ModelChoice,
  type Prices,
  priceIn,
  serviceOf,
} from './choice.ts';
import { chooseModel, useModelChoice } from './chosen.ts';
import { type Faults, limitFaults, NEEDS_PRICE, priceFaults } from './faults.ts';
import { useTownChoice } from './town-model.ts';

/** A model that an account has paid, with the price that the user gave it. */
export interface Priced extends Prices {
  id: Required<ModelId>;
  listed: Price | null;
  /** Some of what it was paid has no cost without a price. */
  needsPrice: boolean;
}

/** An account's budget and prices as a form holds them. Changing them changes nothing else. */
export interface Terms extends Limits {
  models: Priced[];
}

export function termsOf(meter: Meter): Terms {
  const { budget, byModel } = meter.read();
  const models = byModel.flatMap(({ baseUrl, model, cost }): Priced[] => {
    if (!baseUrl || !model) return [];
    const listed = priceOf({ provider: 'custom', baseUrl, model });
    const price = meter.priceOf({ baseUrl, model });
    const own = isEqual(price, listed) ? null : price;
    const prices = { inputPrice: own?.input ?? null, outputPrice: own?.output ?? null };
    return [{ id: { baseUrl, model }, listed, ...prices, needsPrice: !listed && (cost === null || price !== null) }];
  });
  return { maxRequests: budget.maxRequests ?? null, maxCost: budget.maxCost ?? null, models };
}

export function faultsOf(terms: Terms): { limits: Faults; models: Faults[]; isSound: boolean } {
  const lacksPrice = terms.maxCost !== null && terms.models.some((model) => model.needsPrice && !priceIn(model));
  const limits = { ...(lacksPrice && { maxCost: NEEDS_PRICE }), ...limitFaults(terms) };
  const models = terms.models.map(priceFaults);
  return { limits, models, isSound: [limits, ...models].every((faults) => Object.keys(faults).length === 0) };
}

function withTerms(choice: ModelChoice, { maxRequests, maxCost, models }: Terms): ModelChoice {
  const pricesOf = (model: ModelId): Prices | undefined => models.find(({ id }) => modelKey(id) === modelKey(model));
  const { inputPrice, outputPrice } = pricesOf(serviceOf(choice)) ?? choice;
  const embedding = pricesOf(embeddingServiceOf(choice));
  const embeddingPrice = embedding ? embedding.inputPrice : choice.embeddingPrice;
  return { ...choice, maxRequests, maxCost, inputPrice, outputPrice, embeddingPrice };
}

/** The form of a model that the account has paid follows it, so that connecting again does not undo the change. */
export function applyTerms(meter: Meter, terms: Terms, isConnected: boolean): void {
  const before = termsOf(meter);
  for (const model of terms.models) {
    const was = before.models.find(({ id }) => isEqual(id, model.id));
    // An untouched price keeps what the form does not show, such as that of cached tokens.
    if (!was || !isEqual(priceIn(was), priceIn(model))) meter.setPrice(model.id, priceIn(model) ?? model.listed);
  }
  if (isConnected) meter.setBudget(budgetOf(terms));

  const { given } = useTownChoice.getState();
  if (given && isConnected) useTownChoice.setState({ given: withTerms(given, terms) });
  const latest = useModelChoice.getState();
  const paid = given && isConnected ? [serviceOf(given)] : terms.models.map(({ id }) => id);
  if (!paid.some((id) => modelKey(id) === modelKey(serviceOf(latest)))) return;
  chooseModel(withTerms(latest, isConnected ? terms : { ...latest, models: terms.models }));
}
