import { omitBy } from 'es-toolkit';
import { Plus, X } from 'lucide-react';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { collecting, InputError } from '../../../base/problems.ts';
import { tidy } from '../../../base/text.ts';
import { readEvents } from '../../../scenario/events.ts';
import { dateOf, weekdayOf } from '../../../sim/clock.ts';
import { useTown } from '../../store/index.ts';
import { Button, dateText, IconButton, TextField } from '../../ui/index.ts';
import { withEvents } from '../edit/events-file.ts';
import { type FormProps, OnlyAsText, Section, TypedField, UNREADABLE } from './shared.tsx';

export function EventsForm({ file, onChange }: FormProps): ReactNode {
  const today = useTown(({ state }) => (state ? dateOf(state.settings.startDate, Math.max(0, state.tick)) : ''));
  const [date, setDate] = useState(today);
  const [text, setText] = useState('');
  const events = collecting([], () => readEvents(file));
  if (!events) return <OnlyAsText>{UNREADABLE}</OnlyAsText>;

  const set = (day: string, event: string): void => {
    onChange(withEvents(file, omitBy({ ...events, [day]: event }, (what) => what === '') as Record<string, string>));
  };
  const reword = (day: string, typed: string): void => {
    if (tidy(typed) !== '') set(day, tidy(typed));
    else
      throw new InputError({ file: file.name, problem: 'the event is empty', fix: 'Say what happens, or remove it' });
  };
  const add = (event: SyntheticEvent): void => {
    event.preventDefault();
    set(date, tidy(`${events[date] ?? ''} ${text}`));
    setText('');
  };
  return (
    <Section
      title="What happens when"
      hint={`Everyone hears of it that day, and plans and talks with it in mind. In the town it is ${dateText(today)}.`}
    >
      {Object.entries(events).map(([day, event]) => (
        <div key={day} className="event-row">
          <TypedField label={`${weekdayOf(day)} ${day}`} value={event} onChange={(typed) => reword(day, typed)} />
          <IconButton variant="quiet" icon={X} label={`Remove the event of ${day}`} onClick={() => set(day, '')} />
        </div>
      ))}
      <form className="add-row" onSubmit={add}>
        <TextField label="New event" required placeholder="Snow falls all day." value={text} onChange={setText} />
        <TextField
          label="Date"
          type="date"
          required
          min="1000-01-01"
          max="9000-12-31"
          value={date}
          onChange={setDate}
        />
        <Button type="submit" icon={Plus}>
          Add event
        </Button>
      </form>
    </Section>
  );
}
