import type { ReactNode } from 'react';
import { whyUnsupported } from '../../llm/in-page/index.ts';
import { PRESETS } from '../../llm/presets.ts';
import { bytesText, type Choice, Notice, NumberField, Select, TextField } from '../ui/index.ts';
import { AddedFields } from './AddedFields.tsx';
import { choiceFor, type ModelChoice } from './choice.ts';
import { PAGE_EMBEDDINGS } from './connect.ts';
import { MOST_CONCURRENCY } from './faults.ts';
import type { FormProps } from './form.ts';
import { InPageFields } from './InPageFields.tsx';
import { ModelLoading } from './ModelLoading.tsx';
import { MoneyFields } from './MoneyFields.tsx';
import { ServiceFields } from './ServiceFields.tsx';
import './model.css';

const SERVICES = PRESETS.map(({ id, name }) => ({ value: id, label: name }));
const RANKINGS: Choice<ModelChoice['ranking']>[] = [
  { value: 'words', label: 'Shared words' },
  { value: 'service', label: 'The service’s embeddings' },
  { value: 'in-page', label: `Embeddings in the page (${bytesText(PAGE_EMBEDDINGS?.bytes ?? 0)})` },
];

/** The one form for choosing a model. `townFields` is given for a town's mind, and adds what only that needs. */
export function ModelForm({ townFields, ...form }: FormProps & { townFields?: ReactNode }): ReactNode {
  const { choice, faults, onChange } = form;
  const isInPage = choice.provider === 'in-page';
  const lack = whyUnsupported();
  return (
    <div className="stack">
      <Select
        label="Service"
        value={choice.provider}
        options={SERVICES}
        onChange={(provider) => onChange(choiceFor(provider, choice))}
      />
      {isInPage ? <InPageFields {...form} /> : <ServiceFields key={choice.provider} {...form} />}
      {!isInPage && <MoneyFields {...form} />}
      {!isInPage && choice.ranking === 'in-page' && lack && <Notice tone="warning">{lack}</Notice>}
      <div className="columns">
        {townFields}
        {(townFields || choice.ranking !== 'words') && (
          <Select
            label="Rank memories by"
            value={choice.ranking}
            options={RANKINGS.filter(({ value }) => !isInPage || value !== 'service')}
            onChange={(ranking) => onChange({ ...choice, ranking })}
          />
        )}
        {!isInPage && (
          <NumberField
            label="Requests at once"
            min={1}
            max={MOST_CONCURRENCY}
            value={choice.concurrency}
            error={faults.concurrency}
            onChange={(concurrency) => onChange({ ...choice, concurrency })}
          />
        )}
      </div>
      {choice.ranking === 'service' && (
        <div className="columns">
          <TextField
            label="Embedding model"
            spellCheck={false}
            value={choice.embeddingModel}
            error={faults.embeddingModel}
            onChange={(embeddingModel) => onChange({ ...choice, embeddingModel, embeddingPrice: null })}
          />
          <NumberField
            label="Embedding price"
            placeholder="$ a million tokens"
            min={0}
            step="any"
            value={choice.embeddingPrice}
            error={faults.embeddingPrice}
            onChange={(embeddingPrice) => onChange({ ...choice, embeddingPrice })}
          />
        </div>
      )}
      {!isInPage && <AddedFields {...form} />}
      <div className="model-loading">
        <ModelLoading />
      </div>
    </div>
  );
}
