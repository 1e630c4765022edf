import { Dices, Plus, X } from 'lucide-react';
import { type ReactNode, useId, useMemo, useState } from 'react';
import { create } from 'zustand';
import { collecting } from '../../base/problems.ts';
import { USUAL_AGE } from '../../scenario/edit/housing.ts';
import { loadScenario } from '../../scenario/load.ts';
import { closeDialog, notify, openDialog, showTab, startRun } from '../store/index.ts';
import {
  Button,
  Dialog,
  IconButton,
  messageOf,
  NumberField,
  Portrait,
  Select,
  TextArea,
  TextField,
  Upshot,
  useJob,
} from '../ui/index.ts';
import { type Bond, correctionsIn, householdTown, type Sketch, sketchedFields } from './edit/household.ts';
import { anotherLook } from './edit/look.ts';
import { nameFault } from './edit/roster.ts';
import { MemberReading } from './life/MemberReading.tsx';
import { useSettled } from './settled.ts';
import './household.css';

interface Row extends Sketch {
  id: number;
}

const EXAMPLES = [
  { name: 'Maya', about: 'nurse, loves running' },
  { name: 'Tom', about: 'teacher, enjoys cooking, hates noise' },
  { name: 'Ivy', about: 'student, into drawing' },
];
const BONDS = [
  { value: 'family', label: 'Family' },
  { value: 'friend', label: 'Friends' },
  { value: 'housemate', label: 'Housemates' },
] as const;

const blank = (id: number): Row => ({ id, name: '', age: null, about: '' });

const isUsed = (row: Row): boolean => Boolean(row.name.trim() || row.about.trim()) || row.age !== null;

/** Outside the dialog, so that closing it by mistake loses nothing. */
const useHousehold = create(() => ({ title: 'Our Town', bond: 'family' as Bond, rows: [0, 1, 2].map(blank) }));

export default function HouseholdDialog(): ReactNode {
  const { title, bond, rows } = useHousehold();
  const [failure, setFailure] = useState<string | null>(null);
  const form = useId();
  const { isBusy, submit } = useJob();
  const set = useHousehold.setState;
  const typed = useSettled(rows);
  const { town, named } = useMemo(() => {
    const named = typed.filter((row, index) => !nameFault(row.name, typed.slice(0, index)));
    return { named, town: collecting([], () => loadScenario(householdTown('Town', named, bond))) };
  }, [typed, bond]);

  async function moveIn(): Promise<void> {
    try {
      await startRun(loadScenario(householdTown(title, rows.filter(isUsed), bond)));
      closeDialog();
      showTab('town');
      const action = { label: 'Share the town', run: () => openDialog({ kind: 'share' }) };
      notify('They have moved in. The pencil on a card edits that person.', { tone: 'success', action });
    } catch (error) {
      setFailure(messageOf(error));
    }
  }

  const footer = (
    <>
      <Button onClick={() => closeDialog()}>Cancel</Button>
      <Button type="submit" form={form} variant="primary" disabled={isBusy || !rows.some(isUsed)}>
        Start the town
      </Button>
    </>
  );
  return (
    <Dialog title="Start with my household" size="medium" footer={footer} onClose={closeDialog}>
      <p className="muted">
        They get a home in a small town, and start living at once. You can change everything later, and the present run
        stays saved.
      </p>
      <form id={form} className="stack" onSubmit={submit(moveIn)}>
        <div className="columns">
          <TextField label="Name of the town" required value={title} onChange={(title) => set({ title })} />
          <Select label="They are" value={bond} options={BONDS} onChange={(bond) => set({ bond })} />
        </div>
        {rows.map((row, index) => {
          const example = EXAMPLES[index % EXAMPLES.length];
          const change = (fields: Partial<Row>): void => set({ rows: rows.with(index, { ...row, ...fields }) });
          const { description } = sketchedFields(row);
          const sitter = {
            name: row.name || (example?.name ?? ''),
            age: row.age ?? USUAL_AGE,
            description,
            look: row.look ?? {},
          };
          return (
            <fieldset key={row.id} className="member" aria-label={`Person ${index + 1}`}>
              <button
                type="button"
                className="member-look"
                aria-label="Another look"
                title="Another look"
                onClick={() => change({ look: anotherLook(sitter) })}
              >
                <Portrait persona={sitter} size={44} />
                <Dices aria-hidden />
              </button>
              <TextField
                label="Name"
                data-autofocus={index === 0 || undefined}
                required={isUsed(row)}
                placeholder={example?.name}
                value={row.name}
                error={row.name.trim() && nameFault(row.name, rows.slice(0, index))}
                onChange={(name) => change({ name })}
              />
              <NumberField
                label="Age"
                min={0}
                max={150}
                placeholder={String(USUAL_AGE)}
                value={row.age}
                onChange={(age) => change({ age })}
              />
              <TextArea
                label="About them"
                rows={1}
                className="member-about"
                placeholder={example?.about}
                value={row.about}
                onChange={(about) => change({ about })}
              />
              <IconButton
                variant="quiet"
                icon={X}
                label={`Remove person ${index + 1}`}
                onClick={() => set({ rows: rows.toSpliced(index, 1) })}
              />
              {town && (row.about.trim() || row.age !== null || row.corrections) && (
                <MemberReading
                  town={town}
                  index={named.findIndex(({ id }) => id === row.id)}
                  onChange={(before, after) => change(correctionsIn(row, before, after))}
                />
              )}
            </fieldset>
          );
        })}
        <div>
          <Button icon={Plus} onClick={() => set({ rows: [...rows, blank((rows.at(-1)?.id ?? 0) + 1)] })}>
            One more
          </Button>
        </div>
      </form>
      <Upshot text={failure} />
    </Dialog>
  );
}
