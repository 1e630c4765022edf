import { type ReactNode, useEffect, useState } from 'react';
import { modelKey } from '../../base/spending.ts';
import type { TownState } from '../../sim/types.ts';
import { namesIn } from '../engine/casting.ts';
import { closeDialog, goOnWith, type OpenRun, restartRun, useTown } from '../store/index.ts';
import { Button, Dialog, messageOf, Notice, TextField, Upshot } from '../ui/index.ts';
import { serviceOf } from './choice.ts';
import { chooseModel } from './chosen.ts';
import { Estimate } from './Estimate.tsx';
import { useModelForm } from './form.ts';
import { ModelForm } from './ModelForm.tsx';
import { PlayersField } from './PlayersField.tsx';
import { useTownChoice } from './town-model.ts';

const LANGUAGES = ['English', 'Chinese', 'Spanish', 'French', 'German', 'Japanese', 'Portuguese', 'Korean'];

export default function MindDialog(): ReactNode {
  const run = useTown((town) => town.run);
  const state = useTown((town) => town.history?.latest);
  return run && state && <Minds run={run} state={state} />;
}

function Minds({ run, state }: { run: OpenRun; state: TownState }): ReactNode {
  const model = run.isRecording ? null : run.model;
  const isOnModel = model !== null;
  const { given, offered, offeredFor } = useTownChoice.getState();
  const form = useModelForm(offered ?? ((isOnModel && given) || undefined));
  // A card's switch speaks of the moment in view.
  const [fromView] = useState(offeredFor !== null);
  const [modelFor, setModelFor] = useState(offeredFor ?? (model ? run.modelFor : 'everyone'));
  const people = namesIn(modelFor, state.people).length;
  useEffect(() => useTownChoice.setState({ offered: null, offeredFor: null }), []);
  const [language, setLanguage] = useState(state.settings.language ?? '');
  const [failure, setFailure] = useState<string | null>(null);
  const [isBusy, setBusy] = useState(false);
  const chosen = serviceOf(form.choice);
  const isSwitch =
    chosen.model && chosen.baseUrl && modelKey(chosen) !== modelKey({ baseUrl: model?.baseUrl, model: model?.name });

  async function apply(change: () => Promise<void>): Promise<void> {
    setBusy(true);
    setFailure(null);
    try {
      await change();
      closeDialog();
    } catch (error) {
      useTownChoice.setState({ given });
      setFailure(messageOf(error));
      setBusy(false);
    }
  }

  function withModel(change: (language: string | null) => Promise<void>): void {
    if (!form.check()) return;
    chooseModel(form.choice);
    useTownChoice.setState({ given: form.choice });
    void apply(() => change(language.trim() || null));
  }

  const goesOn = isOnModel || fromView || run.isRecording;
  const footer = (
    <>
      <Estimate choice={form.choice} people={people} rules={state.settings.rules} />
      <Button
        variant={goesOn ? 'plain' : 'primary'}
        disabled={isBusy || people === 0}
        onClick={() => withModel((spoken) => restartRun({ language: spoken }, { onModel: true, modelFor }))}
      >
        Start a new run
      </Button>
      {!run.viewOnly && (
        <Button
          variant={goesOn ? 'primary' : 'plain'}
          disabled={isBusy || people === 0}
          onClick={() => withModel((spoken) => goOnWith('model', { language: spoken, modelFor, fromView }))}
        >
          Go on from here
        </Button>
      )}
    </>
  );
  const byRules = (
    <Button disabled={isBusy} onClick={() => void apply(() => goOnWith('rules'))}>
      Go on by the built-in rules instead
    </Button>
  );
  const languageField = (
    <TextField
      label="Language"
      placeholder="That of the personas"
      maxLength={60}
      suggestions={LANGUAGES}
      value={language}
      onChange={setLanguage}
    />
  );

  return (
    <Dialog title="Think with a language model" size="medium" footer={footer} onClose={closeDialog}>
      {run.mind.kind === 'builtin' && !isOnModel && (
        <Notice>
          People now follow built-in rules, which are not a language model. With a model, every plan, change of plan and
          spoken line is the model’s. Requests go from this page straight to the service.
        </Notice>
      )}
      {run.isRecording && (
        <Notice actions={byRules}>
          The recording stays as it is. Your model goes on from the moment in view, in a copy.
        </Notice>
      )}
      {model && (
        <Notice tone={isSwitch ? 'warning' : 'info'} actions={byRules}>
          This run thinks with {model.name}
          {model.baseUrl && ` at ${model.baseUrl}`}.
          {isSwitch && ` Going on changes that to ${chosen.model} at ${chosen.baseUrl}.`}
        </Notice>
      )}
      {state.people.length > 1 && <PlayersField roster={state.people} value={modelFor} onChange={setModelFor} />}
      <ModelForm {...form} townFields={languageField} />
      {isBusy && run.meter.read().inFlight > 0 && <Notice>Waiting for the replies that are on their way.</Notice>}
      <Upshot text={failure} />
    </Dialog>
  );
}
