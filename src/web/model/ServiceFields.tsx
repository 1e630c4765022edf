import { List, PlugZap } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type ListedModel, listModels, originOf, presetAt, testConnection } from '../../llm/index.ts';
import { Button, Checkbox, counted, Select, TextField } from '../ui/index.ts';
import { secretsOf, serviceOf, withAddress, withModel } from './choice.ts';
import { forgetKey } from './chosen.ts';
import { faultsIn } from './faults.ts';
import type { FormProps } from './form.ts';
import { useTrial } from './trial.tsx';

/** Address, key and model of a service, with the two ways to try them. */
export function ServiceFields({ choice, faults, onChange }: FormProps): ReactNode {
  const [listed, setListed] = useState<ListedModel[]>([]);
  const { tryOut, report } = useTrial([choice.baseUrl, choice.apiKey, choice.model, choice.parameters, choice.headers]);
  const service = serviceOf(choice);
  const needsKey = presetAt(service).keyVariable !== undefined;

  const secrets = secretsOf(choice);
  const found = faultsIn(choice);
  const test = (): Promise<void> =>
    tryOut(
      found.baseUrl ?? found.apiKey ?? found.model ?? found.timeoutSeconds ?? found.parameters ?? found.headers,
      (signal) => testConnection(service, { ...secrets, signal }),
    );
  const list = (): Promise<void> =>
    tryOut(found.baseUrl ?? found.headers, async (signal) => {
      const models = await listModels(service, { ...secrets, signal });
      setListed(models);
      return { ok: models.length > 0, message: `The service lists ${counted(models.length, 'model')}.` };
    });

  const setModel = (model: string): void =>
    onChange(withModel(choice, model, listed.find(({ id }) => id === model)?.price));
  const remember = (rememberKey: boolean): void => {
    if (!rememberKey) forgetKey();
    onChange({ ...choice, rememberKey });
  };

  return (
    <>
      <TextField
        label="Base URL"
        inputMode="url"
        placeholder="https://example.com/v1"
        spellCheck={false}
        value={choice.baseUrl}
        error={faults.baseUrl}
        onChange={(baseUrl) => {
          setListed([]);
          onChange(withAddress(choice, baseUrl));
        }}
      />
      <div>
        <TextField
          label="API key"
          type="password"
          autoComplete="off"
          placeholder={needsKey ? '' : 'Only if the service asks for one'}
          hint={`Sent only to ${originOf(service.baseUrl) ?? 'the address above'}, and cleared if you change the address.`}
          value={choice.apiKey}
          error={faults.apiKey}
          onChange={(typed) => onChange({ ...choice, apiKey: typed })}
        />
        <Checkbox label="Remember the key in this browser" checked={choice.rememberKey} onChange={remember} />
      </div>
      <div className="columns">
        <TextField label="Model" spellCheck={false} value={choice.model} error={faults.model} onChange={setModel} />
        {listed.length > 0 && (
          <Select
            label="Listed models"
            value={listed.some(({ id }) => id === choice.model) ? choice.model : ''}
            options={[{ value: '', label: 'Choose…' }, ...listed.map(({ id }) => id)]}
            onChange={setModel}
          />
        )}
      </div>
      <div className="row">
        <Button icon={List} onClick={list}>
          List models
        </Button>
        <Button icon={PlugZap} onClick={test}>
          Test connection
        </Button>
      </div>
      {report}
    </>
  );
}
