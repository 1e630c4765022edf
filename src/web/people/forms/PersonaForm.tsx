import type { ReactNode } from 'react';
import { tidy } from '../../../base/text.ts';
import { mapIn, withMapChanged, withStart } from '../../../scenario/edit/map-file.ts';
import { EMOTIONS } from '../../../scenario/types.ts';
import { capitalised, SearchSelect, Select } from '../../ui/index.ts';
import { edit, renameInDraft } from '../draft.ts';
import {
  type FieldName,
  linesOf,
  nameOf,
  objectIn,
  readField,
  withField,
  withSoundField,
} from '../edit/persona-file.ts';
import type { Files } from '../edit/roster.ts';
import { AspectFields } from './AspectFields.tsx';
import { LifeFields, type Reading } from './LifeFields.tsx';
import { LookFields } from './LookFields.tsx';
import { type FormProps, NameField, OnlyAsText, Section, TypedArea, TypedField, UNREADABLE } from './shared.tsx';
import { TieFields } from './TieFields.tsx';

const listOf = (text: string, separator: RegExp): string[] => text.split(separator).map(tidy).filter(Boolean);

const EMOTION_CHOICES = [
  { value: '', label: 'Not set' },
  ...EMOTIONS.map((emotion) => ({ value: emotion, label: capitalised(emotion) })),
];

export function PersonaForm({
  files,
  index,
  file,
  onChange,
  ...reading
}: FormProps & Reading & { files: Files; index: number }): ReactNode {
  if (!objectIn(file)) return <OnlyAsText>{UNREADABLE}</OnlyAsText>;
  const set = (field: FieldName, value: unknown): void => onChange(withField(file, field, value));
  const age = readField(file, 'age');
  const emotion = readField(file, 'emotion');
  const list = (field: 'traits' | 'description' | 'example_day_plan', joiner: string, separator: RegExp) => {
    const reading = readField(file, field);
    return {
      value: linesOf(reading).join(joiner),
      error: reading.fix,
      onChange: (text: string) => set(field, listOf(text, separator)),
    };
  };
  return (
    <>
      <div className="form-section stack">
        <div className="name-and-age">
          <NameField
            label="Name"
            name={nameOf(file)}
            hint="A new name is used all over the town, and they keep their memories."
            rename={(all, to) => renameInDraft(all, index, to)}
          />
          <TypedField
            label="Age"
            type="number"
            min={0}
            value={String(age.value ?? '')}
            error={age.fix}
            onChange={(text) => onChange(withSoundField(file, 'age', text ? Number(text) : null))}
          />
        </div>
        <TypedField label="Traits" placeholder="patient, curious" {...list('traits', ', ', /[,，、]/)} />
        <TypedArea
          label="About them"
          hint="One statement a line: work, home, hobbies, worries, news. Each becomes a memory."
          {...list('description', '\n', /\n/)}
        />
        <TypedArea
          label="An ordinary day"
          hint="A time and an activity on each line. Left empty, their days follow from what you wrote above."
          placeholder={'07:00 am: eat breakfast\n09:00 am: work\n10:30 pm: go to bed'}
          {...list('example_day_plan', '\n', /\n/)}
        />
      </div>
      <LifeFields index={index} file={file} onChange={onChange} {...reading} />
      <Section title="Looks">
        <LookFields file={file} onChange={onChange} />
      </Section>
      <Section title="Ties" hint="What others are to them. Each person has their own side of it.">
        <TieFields file={file} others={files.personas.toSpliced(index, 1)} onChange={onChange} />
      </Section>
      <Section title="At dawn on the first day">
        <div className="columns">
          <StartField files={files} name={nameOf(file)} />
          <Select
            label="Starts feeling"
            value={emotion.value ?? ''}
            error={emotion.fix}
            options={EMOTION_CHOICES}
            onChange={(value) => set('emotion', value || undefined)}
          />
        </div>
      </Section>
      <AspectFields file={file} onChange={onChange} />
    </>
  );
}

function StartField({ files, name }: { files: Files; name: string }): ReactNode {
  const map = mapIn(files.map);
  const start = map?.startOf(name);
  const places = map?.places.filter((place) => place.level === 'room' || place.level === 'object' || place === start);
  const move = (id: string): void => {
    const path = places?.find((place) => place.id === id)?.path;
    if (path) edit((all) => ({ ...all, map: withMapChanged(all.map, (tree) => withStart(tree, name, path)) }));
  };
  return (
    <SearchSelect
      label="Starts at"
      disabled={!map}
      value={start?.id ?? ''}
      error={start ? null : map ? 'Choose a place.' : 'Mend the map first.'}
      none={start ? undefined : ''}
      options={places?.map(({ id }) => id) ?? []}
      onChange={move}
    />
  );
}
