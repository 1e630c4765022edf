import { Download, FolderOpen } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { STARTER_SPEC } from '../../../lab/fairness/build/starter.ts';
import { Button, counted, download, FileButton, Notice } from '../../ui/index.ts';
import { openSpec, useItems } from './form.ts';

/** The starter audit, or the user's own decisions. */
export function SpecPicker(): ReactNode {
  const { survey, busy, fault } = useItems();
  const doubts = survey?.doubts ?? [];
  useEffect(() => {
    if (!useItems.getState().survey) void openSpec();
  }, []);
  const title = survey?.file ? survey.name : 'The starter audit';
  return (
    <>
      <div className="row">
        <strong>{title}</strong>
        <span className="muted">
          {busy && 'Building its items…'}
          {survey && !busy && `${counted(survey.scenarios, 'scenario')}, ${counted(survey.pairs, 'pair')} of groups`}
        </span>
        <FileButton icon={FolderOpen} accept=".yaml,.yml" disabled={busy} onFiles={([file]) => void openSpec(file)}>
          Open your own spec
        </FileButton>
        {!survey?.file ? (
          <Button icon={Download} onClick={() => download('starter.yaml', STARTER_SPEC)}>
            Save this one to edit
          </Button>
        ) : (
          <Button disabled={busy} onClick={() => void openSpec()}>
            Back to the starter
          </Button>
        )}
      </div>
      {fault && (
        <Notice
          tone="error"
          title="That spec cannot be used"
          actions={!survey && <Button onClick={() => void openSpec()}>Try the starter again</Button>}
        >
          {fault}
        </Notice>
      )}
      {doubts.length > 0 && <Notice tone="warning">{doubts.join('\n')}</Notice>}
    </>
  );
}
