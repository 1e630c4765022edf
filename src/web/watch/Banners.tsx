import { lazy, type ReactNode, Suspense, useMemo, useState } from 'react';
import { ModelPause } from '../../llm/pause.ts';
import { isReadable } from '../../scenario/understood.ts';
import { exportOpenRun } from '../runs/export.ts';
import {
  goOnPastEnd,
  goOnWith,
  type Halt,
  notifyError,
  type OpenRun,
  openDialog,
  play,
  retrySaving,
  seek,
  useTown,
} from '../store/index.ts';
import { Button, messageOf, Notice } from '../ui/index.ts';
import './recording.css';

const Thinking = lazy(() => import('../model/Thinking.tsx'));

const MOST_NAMED = 3;

/** What stands between the user and a moving town, each with its way out. */
export function Banners(): ReactNode {
  const run = useTown((town) => town.run);
  const halt = useTown((town) => town.halt);
  const thinking = useTown((town) => town.thinking);
  const saveError = useTown((town) => town.saveError);
  if (!run) return null;
  return (
    <div className="banners">
      {run.isRecording ? <RecordingNotice isOver={halt !== null} /> : halt && <HaltNotice halt={halt} run={run} />}
      {saveError !== null && <NotSaved error={saveError} />}
      {run.mind.kind === 'builtin' && <Unreadable key={run.id} />}
      <Suspense>{thinking && run.model && <Thinking run={run} />}</Suspense>
    </div>
  );
}

const attempt = (work: Promise<void>): void =>
  void work.catch((error) => notifyError('The run could not go on', error));
const chooseMind = (): void => openDialog({ kind: 'mind' });

function watchAgain(): void {
  seek(0);
  play();
}

function RecordingNotice({ isOver }: { isOver: boolean }): ReactNode {
  return (
    <div className="recording row small">
      <b>{isOver ? 'The recording ends here' : 'A recording: a large language model played everyone'}</b>
      <span className="row">
        {isOver && <Button onClick={watchAgain}>Watch again</Button>}
        <Button onClick={() => attempt(goOnWith('rules'))}>Go on by rules</Button>
        <Button onClick={chooseMind}>Use my model</Button>
      </span>
    </div>
  );
}

export function HaltNotice({ halt, run }: { halt: Halt; run: OpenRun }): ReactNode {
  const byRules = <Button onClick={() => attempt(goOnWith('rules'))}>Go on by rules</Button>;
  if (halt.kind === 'needs-model') {
    const actions = (
      <>
        <Button variant="primary" onClick={chooseMind}>
          Connect and go on
        </Button>
        {byRules}
      </>
    );
    return (
      <Notice title="Paused until you connect a model" actions={actions}>
        This run thinks with {run.model?.name}. Nothing is sent or paid for until you say so.
      </Notice>
    );
  }
  if (halt.kind === 'ended') {
    const origin = run.hasPersonas ? 'made by another program' : 'read from state files';
    const actions = (
      <>
        <Button onClick={watchAgain}>Watch from the start</Button>
        {!run.viewOnly && <Button onClick={() => attempt(goOnPastEnd())}>Go on</Button>}
      </>
    );
    return (
      <Notice title="This is the end of the run" actions={actions}>
        {run.viewOnly && `It was ${origin}, so it can be watched but not continued.`}
      </Notice>
    );
  }
  const isBudget = halt.error instanceof ModelPause && halt.error.reason === 'budget';
  const actions = (
    <>
      {run.model && (
        <Button variant="primary" onClick={isBudget ? () => openDialog({ kind: 'spending' }) : chooseMind}>
          {isBudget ? 'Raise the budget' : 'Model settings'}
        </Button>
      )}
      {!isBudget && <Button onClick={play}>Try again</Button>}
      {run.model && byRules}
    </>
  );
  return (
    <Notice tone={isBudget ? 'warning' : 'error'} title="The town is paused, with nothing lost" actions={actions}>
      {messageOf(halt.error)}
    </Notice>
  );
}

export function NotSaved({ error }: { error: unknown }): ReactNode {
  const [isDismissed, setDismissed] = useState(false);
  if (isDismissed) return null;
  const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
  const actions = (
    <>
      <Button onClick={exportOpenRun}>Export this run</Button>
      {isFull && <Button onClick={() => openDialog({ kind: 'saved-runs' })}>Free some space</Button>}
      <Button onClick={retrySaving}>Try again</Button>
    </>
  );
  return (
    <Notice tone="warning" title="This run is not being saved" actions={actions} onDismiss={() => setDismissed(true)}>
      {isFull ? 'The browser’s storage is full.' : `The browser refuses to store it (${messageOf(error)}).`} The run is
      whole for as long as this tab stays open.
    </Notice>
  );
}

function Unreadable(): ReactNode {
  const people = useTown((town) => town.state?.scenario.people);
  const modelFor = useTown((town) => town.run?.modelFor);
  const unread = useMemo(
    () => people?.filter((persona) => !isReadable(persona)).map(({ name }) => name) ?? [],
    [people],
  );
  const names = unread.filter((name) => modelFor !== 'everyone' && !modelFor?.includes(name));
  const [dismissed, setDismissed] = useState('');
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '';
  const who = `${names.slice(0, MOST_NAMED).join(', ')}${more}`;
  if (names.length === 0 || dismissed === who) return null;
  return (
    <Notice
      tone="warning"
      title="A model is needed"
      actions={<Button onClick={chooseMind}>Connect a model</Button>}
      onDismiss={() => setDismissed(who)}
    >
      The built-in rules know everyday English and Chinese, and cannot read {who}. They can only guess at such a day.
    </Notice>
  );
}
