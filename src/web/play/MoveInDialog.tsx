import { type ReactNode, useId, useState } from 'react';
import { tidy } from '../../base/text.ts';
import { USUAL_AGE } from '../../scenario/edit/housing.ts';
import type { TownState } from '../../sim/types.ts';
import { sketchedFields } from '../people/edit/household.ts';
import { nameFault } from '../people/edit/roster.ts';
import { ForkWarning } from '../steer/ForkWarning.tsx';
import { LONGEST_TEXT } from '../steer/limits.ts';
import { closeDialog, useTown } from '../store/index.ts';
import { Button, Dialog, NumberField, SearchSelect, Segmented, TextField, Upshot, useJob } from '../ui/index.ts';
import { moveIn, refusalText } from './actions.ts';
import './play.css';

const WAYS = [
  { value: 'new', label: 'As someone new' },
  { value: 'resident', label: 'As someone who lives here' },
] as const;

export default function MoveInDialog(): ReactNode {
  const [{ state, selected }] = useState(useTown.getState);
  return state && <Form state={state} first={selected ?? state.people[0]?.name ?? ''} />;
}

function Form({ state, first }: { state: TownState; first: string }): ReactNode {
  const [way, setWay] = useState<'new' | 'resident'>('new');
  const [resident, setResident] = useState(first);
  const [name, setName] = useState('');
  const [age, setAge] = useState<number | null>(null);
  const [about, setAbout] = useState('');
  const [home, setHome] = useState('');
  const [isTried, setTried] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);
  const { isBusy, submit } = useJob();
  const form = useId();
  const fault = nameFault(name, state.people);
  const { places, files } = state.scenario;
  const homes = places.filter(({ id, building, kind, level }) =>
    files.art ? id === building : kind === 'home' && level === 'building',
  );

  async function arrive(): Promise<void> {
    setTried(true);
    if (way === 'new' && fault) return;
    const { description } = sketchedFields({ name, age, about });
    const arriving =
      way === 'new'
        ? moveIn(tidy(name), { age: age ?? USUAL_AGE, description, ...(home && { home }) })
        : moveIn(resident);
    await arriving.catch((error) => setFailure(refusalText(error)));
  }

  const footer = (
    <>
      <Button onClick={() => closeDialog()}>Cancel</Button>
      <Button type="submit" form={form} variant="primary" disabled={isBusy}>
        Move in
      </Button>
    </>
  );
  return (
    <Dialog title="Move in" footer={footer} onClose={closeDialog}>
      <form id={form} className="stack" onSubmit={submit(arrive)}>
        <p className="muted">
          You choose where to go, what to do and what to say, and the town waits for you. People will remember it. You
          can hand your person back at any time.
        </p>
        <ForkWarning />
        <div>
          <Segmented label="Who you are" value={way} options={WAYS} onChange={setWay} />
        </div>
        {way === 'resident' ? (
          <SearchSelect
            label="Whom you play"
            hint="You take over their home, ties, news and invitations."
            value={resident}
            options={state.people.map((person) => person.name)}
            onChange={setResident}
          />
        ) : (
          <>
            <div className="newcomer">
              <TextField
                label="Your name"
                data-autofocus
                autoComplete="off"
                value={name}
                error={isTried || name.trim() ? fault : null}
                onChange={setName}
              />
              <NumberField
                label="Age"
                min={0}
                max={150}
                placeholder={String(USUAL_AGE)}
                value={age}
                onChange={setAge}
              />
            </div>
            <TextField
              label="About you, if you like"
              placeholder="loves jazz; works as a baker"
              hint="It shapes their days once you hand them back."
              autoComplete="off"
              maxLength={LONGEST_TEXT}
              value={about}
              onChange={setAbout}
            />
            <SearchSelect
              label="You live in"
              value={home}
              none={files.art ? 'Any home on the map' : 'A new house'}
              options={homes.map(({ id }) => id)}
              onChange={setHome}
            />
          </>
        )}
        <Upshot text={failure} />
      </form>
    </Dialog>
  );
}
