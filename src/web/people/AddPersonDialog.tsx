import { Sparkles } from 'lucide-react';
import { type ReactNode, type SyntheticEvent, useEffect, useId, useRef, useState } from 'react';
import { priceOf } from '../../llm/presets.ts';
import { draftRequest } from '../../minds/model/reading/draft.ts';
import { estimateOf, fieldsFrom } from '../../minds/model/reading/request.ts';
import { USUAL_AGE } from '../../scenario/edit/housing.ts';
import { mapIn } from '../../scenario/edit/map-file.ts';
import { ModelButton } from '../lab/ModelButton.tsx';
import { type ModelChoice, modelFor, serviceOf, useConnectedModel } from '../model/index.ts';
import { spentText } from '../model/spent-text.ts';
import { useTown } from '../store/index.ts';
import {
  Button,
  Dialog,
  messageOf,
  NumberField,
  SearchSelect,
  Spinner,
  TextArea,
  TextField,
  Upshot,
} from '../ui/index.ts';
import { edit, showPart } from './draft.ts';
import { sketchedFields } from './edit/household.ts';
import { addPerson, type Files, type Newcomer, nameFault, rosterOf } from './edit/roster.ts';

export function AddPersonDialog({ files, onClose }: { files: Files; onClose(): void }): ReactNode {
  const [name, setName] = useState('');
  const [age, setAge] = useState<number | null>(null);
  const [about, setAbout] = useState('');
  const [home, setHome] = useState('');
  const [isTried, setTried] = useState(false);
  const [isDrafting, setDrafting] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);
  const model = useConnectedModel();
  const request = useRef<AbortController>(null);
  const form = useId();
  useEffect(() => () => request.current?.abort(), []);

  const homes = mapIn(files.map)?.places.filter(({ kind, level }) => kind === 'home' && level === 'building') ?? [];
  const fault = nameFault(name, rosterOf(files));
  const wish = { sentence: about, name: name.trim() || undefined, age: age ?? undefined };
  const drafting = draftRequest(wish, { people: rosterOf(files), places: mapIn(files.map)?.places ?? [] });

  function add(fields: Newcomer['fields']): void {
    const added = addPerson(files, { fields, home: homes.find(({ id }) => id === home) ?? null });
    edit(() => added);
    showPart(files.personas.length);
    onClose();
  }

  function addAsTyped(event: SyntheticEvent): void {
    event.preventDefault();
    setTried(true);
    try {
      if (!fault) add(sketchedFields({ name, age, about }));
    } catch (error) {
      setFailure(messageOf(error));
    }
  }

  async function draftWith(choice: ModelChoice): Promise<void> {
    request.current = new AbortController();
    const { signal } = request.current;
    setDrafting(true);
    setFailure(null);
    try {
      // It goes on the open run's account, where the user sees it.
      const meter = useTown.getState().run?.meter;
      const fields = await fieldsFrom(await modelFor(choice, { meter }), drafting, signal);
      if (!signal.aborted) add({ ...fields, name: String(fields.name) });
    } catch (error) {
      setFailure(messageOf(error));
    }
    setDrafting(false);
  }

  const isNameWrong = fault !== null && name.trim() !== '';
  const footer = (
    <>
      {isDrafting && <Spinner />}
      <Button onClick={onClose}>Cancel</Button>
      {model && (
        <Button icon={Sparkles} disabled={isDrafting || isNameWrong || !about.trim()} onClick={() => draftWith(model)}>
          {isDrafting ? 'Drafting…' : 'Draft with the model'}
        </Button>
      )}
      <Button type="submit" form={form} variant="primary" disabled={isDrafting}>
        Add
      </Button>
    </>
  );
  return (
    <Dialog title="Add a person" footer={footer} onClose={onClose}>
      <form id={form} className="stack" onSubmit={addAsTyped}>
        <div className="name-and-age">
          <TextField
            label="Name"
            data-autofocus
            value={name}
            error={isTried || isNameWrong ? fault : null}
            onChange={setName}
          />
          <NumberField label="Age" min={0} max={150} placeholder={String(USUAL_AGE)} value={age} onChange={setAge} />
        </div>
        <TextArea
          label="About them"
          rows={3}
          maxLength={2000}
          placeholder="works as a baker; loves birdwatching; worries about the rent"
          hint="Work, hobbies and worries shape their days. Short notes will do."
          value={about}
          onChange={setAbout}
        />
        <SearchSelect
          label="Lives in"
          value={home}
          none="A new house"
          options={homes.map(({ id }) => id)}
          onChange={setHome}
        />
      </form>
      <div className="model-offer">
        <p className="small muted">
          A model can draft a whole persona from one sentence, for you to edit.
          {model && ` Estimate: ${spentText(estimateOf([drafting], priceOf(serviceOf(model))))}.`}
        </p>
        <ModelButton />
      </div>
      <Upshot text={failure} />
    </Dialog>
  );
}
