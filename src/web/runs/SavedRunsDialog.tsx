import { FolderOpen, Upload } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { SavedRun } from '../storage/database.ts';
import { listRuns } from '../storage/saved-runs.ts';
import { closeDialog, retrySaving } from '../store/index.ts';
import { Dialog, EmptyState, FileButton, Loading, messageOf, Spinner, Upshot, useJob } from '../ui/index.ts';
import { importRun } from './import.ts';
import { SavedRunRow } from './SavedRunRow.tsx';
import './runs.css';

export default function SavedRunsDialog(): ReactNode {
  const [runs, setRuns] = useState<SavedRun[] | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const { isBusy, start } = useJob();

  /** Does some work, shows any failure here, and lists the runs again. */
  const attempt = (work: () => Promise<void>): void =>
    start(async () => {
      setFailure(null);
      await work().catch((error) => setFailure(messageOf(error)));
      setRuns(await listRuns().catch(() => []));
    });
  useEffect(() => attempt(retrySaving), []);

  const importFiles = async (files: File[]): Promise<void> => {
    for (const file of files) await importRun(file);
    closeDialog({ stayPaused: true });
  };
  const footer = (
    <>
      {runs?.length !== 0 && (
        <p className="small muted runs-note">Kept in this browser as they go. Export one to keep it for good.</p>
      )}
      {isBusy && <Spinner />}
      <FileButton icon={Upload} accept=".jsonl" multiple onFiles={(files) => attempt(() => importFiles(files))}>
        Import a run
      </FileButton>
    </>
  );
  return (
    <Dialog title="Saved runs" size="medium" footer={footer} onClose={closeDialog}>
      <Upshot text={failure} />
      {runs === null && <Loading />}
      {runs?.length === 0 && (
        <EmptyState icon={FolderOpen} title="No saved runs">
          This browser is not storing anything for the page. You can still import a run and watch it.
        </EmptyState>
      )}
      <ul>
        {runs?.map((run) => (
          <SavedRunRow key={run.id} run={run} attempt={attempt} />
        ))}
      </ul>
    </Dialog>
  );
}
