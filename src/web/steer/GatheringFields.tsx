import { range } from 'es-toolkit';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { clockText, DAWN, MIDNIGHT, TICK_MINUTES, todayIn } from '../../sim/clock.ts';
import type { TownState } from '../../sim/types.ts';
import { Button, Checkbox, type Choice, SearchSelect, Select, TextField } from '../ui/index.ts';
import { type Planting, venueOf, venuesIn } from './planting.ts';
import './steer.css';

export const LAST_DATE = '9000-12-31';

const timesFrom = (first: number, last: number): Choice<string>[] =>
  range(first, last + 1, TICK_MINUTES).map((minute) => ({
    value: String(minute),
    label: minute === MIDNIGHT ? '24:00' : clockText(minute),
  }));

export function GatheringFields(props: {
  form: Planting;
  state: TownState;
  onChange(part: Partial<Planting>): void;
}): ReactNode {
  const { form, state, onChange } = props;
  const guests = form.guests.filter((name) => name !== form.person);
  const others = state.people.map(({ name }) => name).filter((name) => name !== form.person && !guests.includes(name));
  const startAt = (from: number): void => onChange({ from, to: Math.min(MIDNIGHT, from + form.to - form.from) });
  return (
    <>
      <SearchSelect
        label="Where"
        value={venueOf(form, state)}
        options={venuesIn(state).map(({ id }) => id)}
        onChange={(place) => onChange({ place })}
      />
      <div className="plant-when">
        <TextField
          type="date"
          label="Date"
          required
          min={todayIn(state)}
          max={LAST_DATE}
          value={form.date}
          onChange={(date) => onChange({ date })}
        />
        <Select
          label="From"
          value={String(form.from)}
          options={timesFrom(DAWN, MIDNIGHT - TICK_MINUTES)}
          onChange={(from) => startAt(Number(from))}
        />
        <Select
          label="To"
          value={String(form.to)}
          options={timesFrom(form.from + TICK_MINUTES, MIDNIGHT)}
          onChange={(to) => onChange({ to: Number(to) })}
        />
      </div>
      <SearchSelect
        label="Guests who know of it at once"
        none={guests.length > 0 ? 'Add another…' : 'Nobody: the host spreads the word'}
        value=""
        options={others}
        onChange={(name) => name && onChange({ guests: [...guests, name] })}
      />
      {guests.length > 0 && (
        <ul className="row plant-guests">
          {guests.map((name) => (
            <li key={name}>
              <Button
                className="small"
                aria-label={`Remove ${name}`}
                onClick={() => onChange({ guests: guests.filter((other) => other !== name) })}
              >
                {name} <X aria-hidden />
              </Button>
            </li>
          ))}
        </ul>
      )}
      <Checkbox
        label="Guests may bring it up with others"
        checked={form.isOpen}
        onChange={(isOpen) => onChange({ isOpen })}
      />
    </>
  );
}
