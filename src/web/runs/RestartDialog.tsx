import { Dices } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import type { RuleSetName, TownState } from '../../sim/types.ts';
import { namesIn } from '../engine/casting.ts';
import { Estimate } from '../model/Estimate.tsx';
import { useTownModel } from '../model/town-model.ts';
import {
  closeDialog,
  editedWorld,
  isOnModel,
  loadWorld,
  NO_PERSONAS,
  restartRun,
  startRun,
  useTown,
} from '../store/index.ts';
import { Button, Checkbox, Dialog, messageOf, NumberField, Select, TextField, Upshot, useJob } from '../ui/index.ts';
import '../model/model.css';
import './runs.css';

const RULES: Record<RuleSetName, string> = {
  lifelike: 'Needs rise and fall as a day does, sleep restores, and emotions fade.',
  paper: 'As published: the paper’s likelihoods, a rethink at every tick, and no recovery overnight.',
};

export default function RestartDialog(): ReactNode {
  const state = useTown((town) => town.history?.latest);
  const hasPersonas = useTown((town) => town.run?.hasPersonas);
  if (hasPersonas) return state && <Form state={state} />;
  return (
    <Dialog title="No town to restart" isLight onClose={closeDialog}>
      <p>{NO_PERSONAS}</p>
    </Dialog>
  );
}

function Form({ state: { scenario, settings, people } }: { state: TownState }): ReactNode {
  const model = useTownModel();
  const wasOnModel = useTown(isOnModel);
  const modelFor = useTown(({ run }) => (run?.model ? run.modelFor : 'everyone'));
  const [seed, setSeed] = useState<number | null>(settings.seed);
  const [startDate, setStartDate] = useState(settings.startDate);
  const [rules, setRules] = useState(settings.rules);
  const [mind, setMind] = useState(model && wasOnModel ? 'model' : 'rules');
  const [edited] = useState(editedWorld);
  const [keepsEdits, setKeepsEdits] = useState(true);
  const [failure, setFailure] = useState<string | null>(null);
  const form = useId();
  const { isBusy, submit } = useJob();

  async function restart(): Promise<void> {
    try {
      const change = { seed: seed ?? settings.seed, startDate, rules };
      const onModel = mind === 'model';
      const original = edited && !keepsEdits && (await loadWorld(edited));
      if (original) await startRun(original.scenario, change, { onModel, world: original.world });
      else await restartRun(change, { onModel });
      closeDialog();
    } catch (error) {
      setFailure(messageOf(error));
    }
  }

  const footer = (
    <>
      {model && mind === 'model' && <Estimate choice={model} people={namesIn(modelFor, people).length} rules={rules} />}
      <Button onClick={() => closeDialog()}>Cancel</Button>
      <Button type="submit" form={form} variant="primary" disabled={isBusy}>
        Restart
      </Button>
    </>
  );
  return (
    <Dialog title={`Restart ${scenario.title}`} footer={footer} onClose={closeDialog}>
      <form id={form} className="stack" onSubmit={submit(restart)}>
        <div className="seed-field">
          <NumberField label="Seed" required step={1} value={seed} onChange={setSeed} />
          <Button icon={Dices} onClick={() => setSeed(Math.ceil(Math.random() * 9999))}>
            Another
          </Button>
        </div>
        <TextField label="First day" type="date" required max="9000-12-31" value={startDate} onChange={setStartDate} />
        <Select
          label="Rule set"
          hint={RULES[rules]}
          value={rules}
          options={[
            { value: 'lifelike', label: 'Lifelike' },
            { value: 'paper', label: 'Paper' },
          ]}
          onChange={setRules}
        />
        {model && (
          <Select
            label="Mind"
            value={mind}
            options={[
              { value: 'rules', label: 'Built-in rules, not a model' },
              { value: 'model', label: model.model.replace(/^https?:.*\//, '') },
            ]}
            onChange={setMind}
          />
        )}
        {edited && (
          <Checkbox label="Keep my edits to people and places" checked={keepsEdits} onChange={setKeepsEdits} />
        )}
        <p className="small muted">On the built-in rules, the same seed gives the same days.</p>
        <Upshot text={failure} />
      </form>
    </Dialog>
  );
}
