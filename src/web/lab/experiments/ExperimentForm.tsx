import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { create } from 'zustand';
import { EXPERIMENTS, type ExperimentName } from '../../../lab/experiments/experiments.ts';
import { PAPER } from '../../../lab/experiments/paper.ts';
import type { RuleSetName } from '../../../sim/types.ts';
import { useConnectedModel } from '../../model/index.ts';
import { useTown, useWorlds } from '../../store/index.ts';
import { Checkbox, type Choice, messageOf, NumberField, Select } from '../../ui/index.ts';
import { MindField, type MindKind, NO_MODEL } from '../MindField.tsx';
import { ModelButton } from '../ModelButton.tsx';
import { OPEN_TOWN } from '../open-town.ts';
import { gridEstimate } from '../play-grid.ts';
import { RunPanel, type WorkEstimate } from '../RunPanel.tsx';
import { type Design, EXPERIMENT_TASKS, gridOf, runExperiment } from './run-experiment.ts';

const MAX_SEEDS = 200;

interface Form {
  worlds: string[];
  seeds: number | null;
  rules: RuleSetName;
  mind: MindKind;
}

const useForm = create<Form>(() => ({ worlds: PAPER.worlds, seeds: 10, rules: 'paper', mind: 'builtin' }));

const RULES: Choice<RuleSetName>[] = [
  { value: 'paper', label: 'The paper’s' },
  { value: 'lifelike', label: 'Lifelike' },
];

/** `design` may be what is missing instead. */
function useEstimate(design: Design | string): WorkEstimate {
  const [estimate, setEstimate] = useState<WorkEstimate>({ text: '' });
  useEffect(() => {
    if (typeof design === 'string') return;
    let wanted = true;
    void gridOf(design)
      .then((grid) => gridEstimate(grid, design.model))
      .catch((error) => ({ text: messageOf(error) }))
      .then((made) => wanted && setEstimate(made));
    return () => {
      wanted = false;
    };
  }, [design]);
  return typeof design === 'string' ? { text: design } : estimate;
}

export function ExperimentForm({ experiment }: { experiment: ExperimentName }): ReactNode {
  const form = useForm();
  const known = useWorlds((state) => state.worlds);
  const model = useConnectedModel();
  const hasTown = useTown((town) => town.run?.hasPersonas);
  const choices = useMemo(
    () => (hasTown ? [...known, { id: OPEN_TOWN, title: 'The open town, as edited' }] : known),
    [known, hasTown],
  );
  const seedsFit = form.seeds !== null && Number.isInteger(form.seeds) && form.seeds >= 1 && form.seeds <= MAX_SEEDS;

  /** Or else what is missing. */
  const design = useMemo((): Design | string => {
    const worlds = choices.map(({ id }) => id).filter((id) => form.worlds.includes(id));
    if (worlds.length === 0) return 'Choose a world.';
    if (!seedsFit) return 'Say how many seeds.';
    if (form.mind === 'model' && !model) return NO_MODEL;
    return {
      experiment,
      worlds,
      seeds: form.seeds ?? 1,
      rules: form.rules,
      model: form.mind === 'model' ? model : null,
    };
  }, [choices, experiment, form, model, seedsFit]);
  const estimate = useEstimate(design);

  const choose = (id: string, chosen: boolean): void =>
    useForm.setState({ worlds: chosen ? [...form.worlds, id] : form.worlds.filter((other) => other !== id) });

  return (
    <RunPanel
      task={EXPERIMENT_TASKS[experiment]}
      noun="runs"
      runLabel="Run experiment"
      canRun={typeof design !== 'string'}
      estimate={estimate}
      onRun={() => typeof design !== 'string' && void runExperiment(design)}
    >
      <strong>{EXPERIMENTS[experiment].question}</strong>
      <fieldset>
        <legend>Worlds</legend>
        <div className="row lab-choices">
          {choices.map(({ id, title }) => (
            <Checkbox
              key={id}
              label={title}
              checked={form.worlds.includes(id)}
              onChange={(chosen) => choose(id, chosen)}
            />
          ))}
        </div>
      </fieldset>
      <div className="columns">
        <NumberField
          label="Seeds"
          min={1}
          max={MAX_SEEDS}
          value={form.seeds}
          error={seedsFit ? null : `Give a whole number from 1 to ${MAX_SEEDS}.`}
          onChange={(seeds) => useForm.setState({ seeds })}
        />
        <Select label="Rule set" options={RULES} value={form.rules} onChange={(rules) => useForm.setState({ rules })} />
        <MindField value={form.mind} onChange={(mind) => useForm.setState({ mind })} />
      </div>
      {form.mind === 'model' && (
        <div className="row">
          <ModelButton />
        </div>
      )}
    </RunPanel>
  );
}
