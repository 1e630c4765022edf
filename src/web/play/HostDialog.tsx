import { groupBy, range } from 'es-toolkit';
import { type ReactNode, useId, useState } from 'react';
import { gatheringName } from '../../chronicle/gatherings.ts';
import { namerOf } from '../../chronicle/words.ts';
import type { PersonId } from '../../scenario/types.ts';
import { addDays, minuteOf, todayIn } from '../../sim/clock.ts';
import { findPerson } from '../../sim/roster.ts';
import { isRoutine } from '../../sim/society/gatherings.ts';
import { tieOf } from '../../sim/society/ties.ts';
import type { TownState } from '../../sim/types.ts';
import { ForkWarning } from '../steer/ForkWarning.tsx';
import { GatheringFields } from '../steer/GatheringFields.tsx';
import { LONGEST_TEXT } from '../steer/limits.ts';
import { commandOf, type Planting, plantingFor, refusalOf } from '../steer/planting.ts';
import { closeDialog, useTown } from '../store/index.ts';
import { playerIn } from '../store/player.ts';
import { Button, capitalised, Dialog, listText, Notice, TextField } from '../ui/index.ts';
import { arrange } from './actions.ts';

const OCCASIONS = ['dinner', 'a housewarming party', 'a games night', 'a picnic', 'a film night'];
const MOST_GUESTS = 8;
const DAYS_TRIED = 7;

/** The guests who have said yes to something else at that time, by what it is. A mere custom may give way. */
function clashesOf({ guests, date, from, to }: Planting, state: TownState): Record<string, { name: PersonId }[]> {
  const named = namerOf(state.people);
  const busy = guests.flatMap((name) => {
    const other = findPerson(state, name)?.invitations.find(
      ({ status, gathering }) =>
        status === 'going' &&
        !isRoutine(gathering) &&
        gathering.date === date &&
        gathering.from < to &&
        gathering.to > from,
    );
    return other ? { name, what: gatheringName(other.gathering, named) } : [];
  });
  return groupBy(busy, ({ what }) => what);
}

/** On the first evening that most are free, with those who know the host. In a small town that is everyone. */
function dinnerAt(state: TownState, host: PersonId): Planting {
  const form = plantingFor(state, host);
  const others = state.people.filter(({ name }) => name !== host);
  const guests = others
    .filter((other) => others.length <= MOST_GUESTS || tieOf(other, host))
    .slice(0, MOST_GUESTS)
    .map(({ name }) => name);
  const dinner = { ...form, words: { ...form.words, gathering: 'dinner' }, guests };
  return (
    range(minuteOf(state.tick + 1) < form.from ? 0 : 1, DAYS_TRIED)
      .map((days) => ({ ...dinner, date: addDays(todayIn(state), days) }))
      .find((evening) => Object.values(clashesOf(evening, state)).flat().length <= guests.length / 2) ?? dinner
  );
}

export default function HostDialog(): ReactNode {
  const [town] = useState(useTown.getState);
  const host = playerIn(town);
  return town.state && host && <Form state={town.state} host={host} />;
}

function Form({ state, host }: { state: TownState; host: PersonId }): ReactNode {
  const [form, setForm] = useState(() => dinnerAt(state, host));
  const change = (part: Partial<Planting>): void => setForm({ ...form, ...part });
  const id = useId();
  const command = commandOf('gathering', form, state);
  const refusal = command ? refusalOf(command, state) : undefined;
  const named = namerOf(state.people);
  const clashes = Object.entries(clashesOf(form, state)).map(
    ([what, busy]) => `${listText(busy.map(({ name }) => named(name)))} will be at ${what} then.`,
  );
  const footer = (
    <>
      <Button onClick={() => closeDialog()}>Cancel</Button>
      <Button type="submit" form={id} variant="primary" disabled={!command || refusal !== undefined}>
        Send the invitations
      </Button>
    </>
  );
  return (
    <Dialog title="Host something" footer={footer} onClose={closeDialog}>
      <form
        id={id}
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (!command || refusal) return;
          closeDialog({ stayPaused: true });
          void arrange(command);
        }}
      >
        <ForkWarning />
        <TextField
          label="What is it?"
          data-autofocus
          hint="Each guest decides whether to come. Those who like you come more readily."
          autoComplete="off"
          maxLength={LONGEST_TEXT}
          suggestions={OCCASIONS}
          value={form.words.gathering}
          onChange={(gathering) => change({ words: { ...form.words, gathering } })}
        />
        <GatheringFields form={form} state={state} onChange={change} />
        {clashes.length > 0 && <Notice tone="warning">{clashes.join(' ')}</Notice>}
        {refusal && <Notice tone="error">{capitalised(refusal)}</Notice>}
      </form>
    </Dialog>
  );
}
