import { type ReactNode, useId, useState } from 'react';
import { todayIn } from '../../sim/clock.ts';
import { RULE_SETS } from '../../sim/rules.ts';
import type { TownState } from '../../sim/types.ts';
import { closeDialog, steer, useTown } from '../store/index.ts';
import type { Seed } from '../store/state.ts';
import { Button, Checkbox, capitalised, Dialog, Notice, SearchSelect, Segmented, TextField } from '../ui/index.ts';
import { ForkWarning } from './ForkWarning.tsx';
import { GatheringFields, LAST_DATE } from './GatheringFields.tsx';
import { LONGEST_TEXT } from './limits.ts';
import { commandOf, type Planting, plantingFor, refusalOf } from './planting.ts';
import { Understanding } from './Understanding.tsx';
import './steer.css';

const SEEDS = {
  rumour: {
    who: 'Who hears it first',
    label: 'What do they hear?',
    placeholder: 'The bakery is closing for good',
    hint: 'Nobody else knows it until they pass it on.',
  },
  goal: {
    who: 'Whose goal it is',
    label: 'What do they want?',
    placeholder: 'to pass a driving test',
    hint: 'They work at it, may find help, and on its day learn whether it worked out.',
  },
  gathering: {
    who: 'Who hosts it',
    label: 'What is it?',
    placeholder: 'a games night',
    hint: 'The host asks those whom they meet. Each decides whether to come.',
  },
} satisfies Record<Seed, object>;

const CHOICES = (Object.keys(SEEDS) as Seed[]).map((value) => ({ value, label: `A ${value}` }));

export default function PlantDialog({ first }: { first: Seed }): ReactNode {
  // As the town stood when the dialog opened, so that a tick which ends late changes nothing under the user's hand.
  const [{ state, selected }] = useState(useTown.getState);
  const person = state?.people.find(({ name }) => name === selected) ?? state?.people[0];
  return state && person && <Form first={first} person={person.name} state={state} />;
}

function Form({ first, person, state }: { first: Seed; person: string; state: TownState }): ReactNode {
  const [seed, setSeed] = useState(first);
  const [form, setForm] = useState(() => plantingFor(state, person));
  const change = (part: Partial<Planting>): void => setForm({ ...form, ...part });
  const id = useId();
  const command = commandOf(seed, form, state);
  const refusal = command ? refusalOf(command, state) : undefined;
  const { who, ...wordsField } = SEEDS[seed];
  const footer = (
    <>
      <Button onClick={() => closeDialog()}>Cancel</Button>
      <Button type="submit" form={id} variant="primary" disabled={!command || refusal !== undefined}>
        Plant the {seed}
      </Button>
    </>
  );
  return (
    <Dialog title="Plant something" footer={footer} onClose={closeDialog}>
      <form
        id={id}
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (command && !refusal) void steer(command);
        }}
      >
        <ForkWarning />
        {RULE_SETS[state.settings.rules].society ? (
          <div>
            <Segmented label="What to plant" value={seed} options={CHOICES} onChange={setSeed} />
          </div>
        ) : (
          <p className="muted">The paper’s rules have no goals or gatherings, so only a rumour can be planted.</p>
        )}
        <SearchSelect
          label={who}
          value={form.person}
          options={state.people.map(({ name }) => name)}
          onChange={(name) => change({ person: name })}
        />
        <TextField
          data-autofocus
          {...wordsField}
          autoComplete="off"
          maxLength={LONGEST_TEXT}
          value={form.words[seed]}
          onChange={(text) => change({ words: { ...form.words, [seed]: text } })}
        />
        {seed === 'rumour' && (
          <Checkbox
            label="It is a secret, told only in confidence"
            checked={form.isSecret}
            onChange={(isSecret) => change({ isSecret })}
          />
        )}
        {seed === 'goal' && (
          <TextField
            type="date"
            label="By when, if it has a date"
            min={todayIn(state)}
            max={LAST_DATE}
            value={form.by}
            onChange={(by) => change({ by })}
          />
        )}
        {seed === 'gathering' && <GatheringFields form={form} state={state} onChange={change} />}
        {refusal ? (
          <Notice tone="error">{capitalised(refusal)}</Notice>
        ) : (
          <Understanding key={seed} command={command} />
        )}
      </form>
    </Dialog>
  );
}
