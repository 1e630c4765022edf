import { memoize } from 'es-toolkit';
import { Download, FolderOpen } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { describeProblem } from '../../../base/problems.ts';
import type { Sweep } from '../../../lab/experiments/sweep-file/sweep-file.ts';
import { type ModelChoice, useConnectedModel } from '../../model/index.ts';
import { useTown, useWorlds } from '../../store/index.ts';
import { Button, download, FileButton, listText, Notice, TextArea } from '../../ui/index.ts';
import { MindField, NO_MODEL } from '../MindField.tsx';
import { ModelButton } from '../ModelButton.tsx';
import { OPEN_TOWN } from '../open-town.ts';
import { gridEstimate, gridMindOf } from '../play-grid.ts';
import { RunPanel } from '../RunPanel.tsx';
import { type Reading, useReading } from '../use-reading.ts';
import { openFiles, runStudy, SHIPPED, STUDY_TASK, useForm } from './form.ts';

/** Checking loads every arm's town, so it waits for a pause in the typing. */
const PAUSE_MS = 500;

/** The same object for the same model, so that a form which is shown again is not checked again. */
const mindOf = memoize((model: ModelChoice | null) => gridMindOf(model));

function useChecked(model: ModelChoice | null): Reading<Sweep> {
  const { study, others } = useForm();
  const shelf = useWorlds((state) => state.shelf);
  const open = useTown((town) => (study.content.includes(OPEN_TOWN) ? town.history?.latest.scenario.files : undefined));
  const mind = mindOf(model);
  return useReading('study', { study, others, shelf, open, mind }, PAUSE_MS);
}

function Arms({ sweep }: { sweep: Sweep }): ReactNode {
  const { worlds } = sweep.grid;
  const arms = worlds.flatMap(({ name: world, design }) =>
    (design?.arms ?? []).map(({ name, steps }) => ({ name: worlds.length > 1 ? `${world} · ${name}` : name, steps })),
  );
  if (arms.length === 0) return null;
  return (
    <details className="lab-folded">
      <summary>What each arm does, as it was understood</summary>
      <dl className="stack lab-arms">
        {arms.map(({ name, steps }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{steps.join('\n') || 'Nothing is changed.'}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}

export default function StudiesSection(): ReactNode {
  const { study, others, openFault, mind } = useForm();
  const connected = useConnectedModel();
  const model = mind === 'model' ? connected : null;
  // What is stale stays in view, so that the page does not jump.
  const { value: sweep, fault, isStale, retry } = useChecked(model);
  const lacksModel = mind === 'model' && !model;
  const ready = isStale || lacksModel ? undefined : sweep;
  const estimate = useMemo(() => ready && gridEstimate(ready.grid, model), [ready, model]);
  const missing = lacksModel ? NO_MODEL : isStale ? 'Checking…' : retry ? '' : 'Mend the study first.';

  return (
    <>
      <p className="muted">
        Change something between arms, and compare them over many seeds. The same file runs with{' '}
        <code>humanoid-town sweep</code>. Here, <code>worlds: {OPEN_TOWN}</code> is the town that you have open.
      </p>
      <RunPanel
        task={STUDY_TASK}
        noun="runs"
        runLabel="Run study"
        canRun={ready !== undefined}
        estimate={estimate ?? { text: missing }}
        onRun={() => ready && void runStudy(ready, model)}
      >
        <div className="row">
          {SHIPPED.map((shipped) => (
            <Button key={shipped.name} onClick={() => useForm.setState({ study: shipped })}>
              Start from {shipped.name.replace('.yaml', '')}
            </Button>
          ))}
          <FileButton icon={FolderOpen} multiple accept=".yaml,.yml,.json" onFiles={(files) => void openFiles(files)}>
            Open files
          </FileButton>
          <Button icon={Download} onClick={() => download(study.name, study.content)}>
            Save
          </Button>
        </div>
        <TextArea
          label={`The study (${study.name})`}
          className="lab-source"
          rows={18}
          wrap="off"
          spellCheck={false}
          value={study.content}
          hint={others.length > 0 && `Opened with it: ${listText(others.map(({ name }) => name))}`}
          onChange={(content) => useForm.setState({ study: { ...study, content } })}
        />
        {(openFault ?? fault) && (
          <Notice
            tone="error"
            title={openFault ? 'That file cannot be opened' : 'This study cannot be run'}
            actions={retry && <Button onClick={retry}>Try again</Button>}
          >
            {openFault ?? fault}
          </Notice>
        )}
        {sweep && sweep.cautions.length > 0 && (
          <Notice tone="warning">{sweep.cautions.map(describeProblem).join('\n')}</Notice>
        )}
        {sweep && <Arms sweep={sweep} />}
        <div className="row lab-picker">
          <MindField value={mind} onChange={(mind) => useForm.setState({ mind })} />
          {mind === 'model' && <ModelButton />}
        </div>
      </RunPanel>
    </>
  );
}
