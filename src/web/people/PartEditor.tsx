import { Copy, Trash2 } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useMemo, useRef } from 'react';
import type { Problem } from '../../base/problems.ts';
import { mapIn } from '../../scenario/edit/map-file.ts';
import type { Scenario, TextFile } from '../../scenario/types.ts';
import { notify, useTown } from '../store/index.ts';
import { IconButton, Loading, listText, Portrait, Segmented } from '../ui/index.ts';
import { edit, type Part, showPart, showText, useDraft } from './draft.ts';
import { renamesBetween, withRenamesCarried } from './edit/changes.ts';
import { needsIn } from './edit/needs-file.ts';
import { nameOf, readField, sitterOf } from './edit/persona-file.ts';
import { copyPerson } from './edit/rename.ts';
import { type Files, isSameText, nameFault, removePerson, rosterOf } from './edit/roster.ts';
import { EventsForm } from './forms/EventsForm.tsx';
import { NeedsForm } from './forms/NeedsForm.tsx';
import { PersonaForm } from './forms/PersonaForm.tsx';
import { PlacesForm } from './forms/PlacesForm.tsx';
import { undoAction } from './forms/shared.tsx';
import { TOWN_PARTS } from './PartList.tsx';
import { fileOf, withFile } from './parts.ts';

const CodeEditor = lazy(() => import('./CodeEditor.tsx'));

const TOWN_FORMS = { map: PlacesForm, needs: NeedsForm, events: EventsForm };

interface PartEditorProps {
  files: Files;
  part: Part;
  problems: Problem[];
  /** The last version that had no problems. */
  sound: Scenario | null;
}

/** On a narrow screen the editor lies below the list of people. */
function revealIfSought(editor: HTMLElement | null): void {
  if (!editor || !useTown.getState().seeksEditor) return;
  editor.scrollIntoView({ block: 'nearest' });
  useTown.setState({ seeksEditor: false });
}

export function PartEditor({ files, part, problems, sound }: PartEditorProps): ReactNode {
  const asText = useDraft((draft) => draft.asText);
  const file = fileOf(files, part);
  const own = useMemo(() => problems.filter((problem) => problem.file === file?.name), [problems, file?.name]);
  const followName = useNameFollower(part);
  if (!file) return null;
  const isPerson = typeof part === 'number';
  const language = isPerson || part === 'needs' ? 'JSON' : 'YAML';
  const title = isPerson ? nameOf(file) : TOWN_PARTS[part].label;
  const write = (changed: TextFile): void => void edit((all) => withFile(all, part, changed), { isTyping: true });
  const TownForm = isPerson ? null : TOWN_FORMS[part];
  const views = [
    { value: 'form', label: 'Form' },
    { value: 'text', label: language },
  ];
  return (
    <section ref={revealIfSought} className="part-editor card" aria-label={`Editor of ${title}`}>
      <header>
        {isPerson && <Portrait persona={sitterOf(file)} emotion={readField(file, 'emotion').value} size={44} />}
        <div className="part-title">
          <h3 className="truncate">{title}</h3>
          <p className="small muted truncate">{file.name}</p>
        </div>
        {isPerson && <PersonActions files={files} index={part} name={title} />}
        <Segmented
          label="Edit as"
          value={asText ? 'text' : 'form'}
          options={views}
          onChange={(view) => showText(view === 'text')}
        />
      </header>
      {asText ? (
        <Suspense fallback={<Loading />}>
          <CodeEditor
            label={`${isPerson ? 'Persona' : title} as ${language}`}
            language={language}
            text={file.content}
            problems={own}
            onChange={(content) => write({ ...file, content })}
            {...followName}
          />
        </Suspense>
      ) : (
        <div className="part-form">
          {isPerson && (
            <PersonaForm
              files={files}
              index={part}
              file={file}
              onChange={write}
              town={sound}
              isStale={problems.length > 0}
            />
          )}
          {TownForm && <TownForm files={files} file={file} onChange={write} />}
        </div>
      )}
    </section>
  );
}

/** A name that is changed in the text is followed once the editor is left, as it is in the form. */
function useNameFollower(part: Part): { onFocus(): void; onBlur(): void } {
  const known = useRef<Files | null>(null);
  return {
    onFocus() {
      known.current ??= useDraft.getState().files;
    },
    onBlur() {
      const [before, { files }] = [known.current, useDraft.getState()];
      if (!before || !files || !isLegible(files, part)) return;
      known.current = null;
      const renames = renamesBetween(before, files);
      const followed = withRenamesCarried(files, renames);
      if (renames.length > 0) edit(() => followed);
      if (isSameText(followed, files)) return;
      const told = listText(renames.map(({ from, to }) => `${from} is now ${to}`));
      notify(`${told}, in every file.`, { action: undoAction() });
    },
  };
}

function isLegible(files: Files, part: Part): boolean {
  const file = fileOf(files, part);
  if (!file || !mapIn(files.map)) return false;
  if (typeof part !== 'number') return part !== 'needs' || needsIn(files) !== undefined;
  return nameFault(readField(file, 'name').value ?? '', rosterOf(files).toSpliced(part, 1)) === null;
}

function PersonActions({ files, index, name }: { files: Files; index: number; name: string }): ReactNode {
  const copy = (): void => {
    if (edit((all) => copyPerson(all, index))) showPart(files.personas.length);
  };
  const remove = (): void => {
    if (edit((all) => removePerson(all, index))) showPart(Math.max(0, index - 1));
  };
  return (
    <>
      <IconButton variant="quiet" icon={Copy} label={`Copy ${name}`} onClick={copy} />
      <IconButton
        variant="quiet"
        icon={Trash2}
        label={`Remove ${name}`}
        disabled={files.personas.length === 1}
        onClick={remove}
      />
    </>
  );
}
