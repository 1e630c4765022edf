import type { ReactNode } from 'react';
import { priceNote, priceOf } from '../../llm/presets.ts';
import type { Price } from '../../llm/types.ts';
import { NumberField } from '../ui/index.ts';
import { type Limits, type Prices, serviceOf } from './choice.ts';
import type { Faults } from './faults.ts';
import type { FormProps } from './form.ts';

interface FieldsProps<Values> {
  values: Values;
  faults: Faults;
  onChange(change: Partial<Values>): void;
}

function Amounts<Name extends keyof Faults>(
  props: FieldsProps<Record<Name, number | null>> & { fields: [Name, string, number | string][]; hint: string },
): ReactNode {
  const { fields, hint, values, faults, onChange } = props;
  return fields.map(([name, label, placeholder]) => (
    <NumberField
      key={name}
      label={label}
      hint={hint}
      placeholder={String(placeholder)}
      min={0}
      step="any"
      value={values[name]}
      error={faults[name]}
      onChange={(value) => onChange({ [name]: value } as Record<Name, number | null>)}
    />
  ));
}

/** `listed` is what holds while they are empty. */
export function PriceFields({ listed, ...props }: FieldsProps<Prices> & { listed: Price | null }): ReactNode {
  const fields: [keyof Prices, string, number | string][] = [
    ['inputPrice', 'Input price', listed?.input ?? 'Unknown'],
    ['outputPrice', 'Output price', listed?.output ?? 'Unknown'],
  ];
  return <Amounts {...props} fields={fields} hint="$ a million tokens" />;
}

export function LimitFields(props: FieldsProps<Limits>): ReactNode {
  const fields: [keyof Limits, string, string][] = [
    ['maxRequests', 'Most requests', 'No limit'],
    ['maxCost', 'Most dollars', 'No limit'],
  ];
  return <Amounts {...props} fields={fields} hint="Then it pauses" />;
}

/** Prices, and the budget at which requests stop. */
export function MoneyFields({ choice, faults, onChange }: FormProps): ReactNode {
  const service = serviceOf(choice);
  const props = { values: choice, faults, onChange: (change: object) => onChange({ ...choice, ...change }) };
  return (
    <>
      <div className="money-fields">
        <PriceFields {...props} listed={priceOf({ ...service, price: undefined })} />
        <LimitFields {...props} />
      </div>
      {priceNote(service) && <p className="small muted">{priceNote(service)}</p>}
    </>
  );
}
