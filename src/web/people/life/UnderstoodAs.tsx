import { groupBy, uniq } from 'es-toolkit';
import { Pencil, Plus } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { asSentence } from '../../../reading/language.ts';
import type { Persona, Place, TextFile } from '../../../scenario/types.ts';
import { type Row, sourceText, type Understanding, understoodAs } from '../../../scenario/understood-as.ts';
import { Button, classes, counted, listText, Menu, SearchSelect } from '../../ui/index.ts';
import { withField } from '../edit/persona-file.ts';
import { asWritten, corrected, isSetByField, type LifeField, misreadIn } from './corrections.ts';
import { EditorBox, RowEditor } from './RowEditor.tsx';
import './life.css';

const ADDED: [LifeField, label: string, hint: string][] = [
  ['habits', 'A habit', 'Something that they do regularly'],
  ['likes', 'A liking', 'What they do in a free hour, and talk of'],
  ['avoids', 'Something to avoid', 'An activity, a place or a person'],
  ['goals', 'A goal', 'What they are working towards'],
  ['hosts', 'A gathering', 'Held once, or every week'],
  ['work', 'More work', 'Other hours, or a second job'],
];
const MOST_DOUBTS = 3;

export interface UnderstoodAsProps {
  persona: Persona;
  places: readonly Place[];
  file: TextFile;
  onChange(file: TextFile): void;
  /** Left out where their home cannot be changed. */
  onMove?(home: Place): void;
  /** More buttons beside Add. */
  children?: ReactNode;
}

/** Empty for what their own field says, since that needs no explaining. */
function originOf({ sources, isAssumed, field }: Row): string {
  const said = uniq(sources.filter((source) => source.text || source.of || source.field !== field).map(sourceText));
  const from =
    said.length > 0
      ? `From ${listText(
          said.map((each) => each.replace('the field example_day_plan', 'their ordinary day')),
          3,
        )}`
      : '';
  if (!isAssumed) return from;
  return sources.length === 0
    ? 'Assumed'
    : [from, from ? 'the rest is assumed' : 'Partly assumed'].filter(Boolean).join('; ');
}

/** The same across readings, so that an open editor stays with its row. */
const idOf = ({ label, text }: Row): string => `${label} ${text}`;

/** What the rules made of a persona, each thing with its sentence. Any of it can be corrected. */
export function UnderstoodAs({ persona, places, file, onChange, onMove, children }: UnderstoodAsProps): ReactNode {
  const { rows, doubts, remembered } = understoodAs(persona);
  const [open, setOpen] = useState<string | null>(null);
  const list = useRef<HTMLDListElement>(null);
  const close = (): void => {
    setOpen(null);
    // The row's own button may go with the correction.
    list.current?.focus({ preventScroll: true });
  };
  const write = (changed: TextFile): void => {
    onChange(changed);
    close();
  };

  function editorOf(field: Row['field'], row?: Row): ReactNode {
    if (field === 'home') return <HomeEditor home={persona.home} places={places} onMove={onMove} onClose={close} />;
    const save = (value: unknown): void => write(corrected(file, { field, row, value }, rows));
    const isWhole = field === 'sleep' || row?.label === 'Work';
    const value =
      field === 'social_relationships'
        ? Object.values(Object(row?.value)).map((tie) => Object(tie).relationship)[0]
        : row?.value;
    return (
      <RowEditor key={open} field={field} value={value} places={places} onSave={save} onCancel={close}>
        {row && isWhole && isSetByField(row) && (
          <Button variant="quiet" onClick={() => write(asWritten(file, field === 'sleep' ? field : 'work'))}>
            Go by the text
          </Button>
        )}
        {row?.value && field !== 'sleep' ? (
          <Button variant="quiet" onClick={() => save(null)}>
            {isWhole ? 'No job' : 'Remove'}
          </Button>
        ) : null}
      </RowEditor>
    );
  }

  const adding = ADDED.find(([field]) => field === open);
  const misread = misreadIn(file).map(([, item]) => item);
  return (
    <div className="life stack">
      <dl ref={list} tabIndex={-1}>
        {Object.entries(groupBy(rows, ({ label }) => label)).map(([label, labelled]) => (
          <div key={label}>
            <dt>{label}</dt>
            {Object.entries(groupBy(labelled, originOf)).map(([origin, group]) => (
              <dd
                key={origin}
                className={classes(
                  ['likes', 'avoids', 'social_relationships'].includes(group[0]?.field ?? '') && 'life-short',
                )}
              >
                {group.map((row) =>
                  row.field === 'home' && !onMove ? (
                    <span key={idOf(row)} className="life-item">
                      {row.text}
                    </span>
                  ) : (
                    <button
                      key={idOf(row)}
                      type="button"
                      className="life-item"
                      aria-label={`Correct ${label.toLowerCase()}: ${row.text}`}
                      aria-expanded={open === idOf(row)}
                      onClick={() => setOpen(open === idOf(row) ? null : idOf(row))}
                    >
                      {row.text}
                      <Pencil aria-hidden />
                    </button>
                  ),
                )}
                {origin && (
                  <p className="life-origin small muted" title={origin}>
                    {origin}
                  </p>
                )}
                {group
                  .flatMap((row) => (open === idOf(row) ? <div key={open}>{editorOf(row.field, row)}</div> : []))
                  .slice(0, 1)}
              </dd>
            ))}
          </div>
        ))}
      </dl>
      {adding && editorOf(adding[0])}
      <Doubts doubts={doubts} />
      <Remembered statements={remembered} />
      {misread.length > 0 && (
        <p className="small muted">
          Not taken from the text: {listText(misread, 6)}.{' '}
          <button type="button" className="life-link" onClick={() => onChange(withField(file, 'misread', undefined))}>
            Put back
          </button>
        </p>
      )}
      <div className="row">
        <Menu
          label="Add"
          icon={Plus}
          items={ADDED.map(([field, label, hint]) => ({ label, hint, onSelect: () => setOpen(field) }))}
        />
        {children}
      </div>
    </div>
  );
}

function Doubts({ doubts }: Pick<Understanding, 'doubts'>): ReactNode {
  const items = Object.entries(groupBy(doubts, ({ note }) => note)).map(([note, group]) => (
    <li key={note}>
      {asSentence(note)}
      {uniq(group.flatMap(({ source }) => source.text ?? [])).map((text) => (
        <q key={text} className="life-origin" title={text}>
          {text}
        </q>
      ))}
    </li>
  ));
  if (items.length === 0) return null;
  const list = <ul aria-label="Not understood, or not played">{items}</ul>;
  return doubts.length <= MOST_DOUBTS ? (
    <div className="life-doubts small">{list}</div>
  ) : (
    <details className="life-doubts small">
      <summary>{counted(doubts.length, 'thing')} not understood, or not played</summary>
      {list}
    </details>
  );
}

function Remembered({ statements }: { statements: string[] }): ReactNode {
  if (statements.length === 0) return null;
  return (
    <details className="life-remembered small" open={statements.length <= MOST_DOUBTS}>
      <summary>Not used above: {counted(statements.length, 'statement')}</summary>
      {uniq(statements).map((text) => (
        <q key={text} className="life-origin" title={text}>
          {text}
        </q>
      ))}
      <p className="muted">They remember and may talk of such things. To make one a part of their day, add it.</p>
    </details>
  );
}

function HomeEditor({
  home,
  places,
  onMove,
  onClose,
}: Pick<UnderstoodAsProps, 'places' | 'onMove'> & { home: string; onClose(): void }): ReactNode {
  const [chosen, setChosen] = useState(home);
  const homes = places.filter(({ id, kind, building }) => id === home || (kind === 'home' && id === building));
  const save = (): void => {
    const place = homes.find(({ id }) => id === chosen);
    if (place && chosen !== home) onMove?.(place);
    onClose();
  };
  return (
    <EditorBox canSave onSave={save} onCancel={onClose}>
      <SearchSelect
        label="Lives in"
        className="life-wide"
        hint="They get a bedroom there."
        value={chosen}
        options={homes.map(({ id }) => id)}
        onChange={setChosen}
      />
    </EditorBox>
  );
}
