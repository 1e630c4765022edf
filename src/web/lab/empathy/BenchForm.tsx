import type { ReactNode } from 'react';
import { BASELINES } from '../../../lab/empathy/ask/answerers.ts';
import { DIMENSION_TITLES, DIMENSIONS, type Task } from '../../../lab/empathy/task.ts';
import { priceOf } from '../../../llm/presets.ts';
import { NO_PRICES, serviceOf } from '../../model/choice.ts';
import { isPriced, priceFaults } from '../../model/faults.ts';
import { useConnectedModel } from '../../model/index.ts';
import { PriceFields } from '../../model/MoneyFields.tsx';
import { useTown } from '../../store/index.ts';
import { Checkbox, type Choice, NumberField, Select, TextField } from '../../ui/index.ts';
import { ModelButton } from '../ModelButton.tsx';
import { ResidentStates, residentsOf } from '../ResidentStates.tsx';
import { RunPanel } from '../RunPanel.tsx';
import { useReading } from '../use-reading.ts';
import { DataPicker } from './DataPicker.tsx';
import { estimateOf } from './estimate.ts';
import { PAGE_MODEL, setOf, useForm } from './form.ts';
import { BENCH_TASK, judgeOf, startBench } from './run-bench.ts';

const ANSWERERS: Choice<string>[] = [
  { value: PAGE_MODEL, label: 'A model' },
  { value: 'builtin', label: 'Built-in rules' },
  { value: 'random', label: 'Blind guessing' },
];

const toggled = <Item,>(items: readonly Item[], item: Item, on: boolean): Item[] => [
  ...items.filter((other) => other !== item),
  ...(on ? [item] : []),
];

function TaskChoices({ isPossible }: { isPossible(task: Task): boolean }): ReactNode {
  const { dataset, skipped } = useForm();
  return DIMENSIONS.map((dimension) => {
    const tasks = dataset.tasks.filter((task) => task.dimension === dimension);
    if (tasks.length === 0) return null;
    return (
      <fieldset key={dimension} className="row lab-choices">
        <legend>{DIMENSION_TITLES[dimension]}</legend>
        {tasks.map((task) => (
          <Checkbox
            key={task.id}
            label={task.id}
            disabled={!isPossible(task)}
            checked={isPossible(task) && !skipped.includes(task.id)}
            onChange={(on) => useForm.setState({ skipped: toggled(skipped, task.id, !on) })}
          />
        ))}
      </fieldset>
    );
  });
}

export function BenchForm(): ReactNode {
  const form = useForm();
  const model = useConnectedModel();
  const people = useTown((town) => (town.run?.hasPersonas ? town.state?.scenario.people : undefined));
  const answerer = form.answerer ?? (model ? PAGE_MODEL : 'builtin');
  const baseline = BASELINES.find(({ name }) => name === answerer);
  const who = baseline ? { baseline } : model && { model };
  const persona = baseline ? undefined : people?.find(({ name }) => name === form.resident);

  const reading = useReading('sizes', { set: setOf(form), files: form.files });
  const sizes = reading.isStale ? undefined : reading.value;
  const hasJudge = !baseline && form.judge.trim() !== '';
  const isPossible = (task: Task): boolean =>
    sizes?.tasks.has(task.id) === true &&
    (baseline ? baseline.canAnswer(task) : task.evaluator !== 'judge' || hasJudge);
  const tasks = form.dataset.tasks.filter((task) => isPossible(task) && !form.skipped.includes(task.id));
  const isLimitSound = form.limit === null || (Number.isInteger(form.limit) && form.limit > 0);
  const judge = !baseline && model ? judgeOf(form, model) : undefined;
  const otherJudge = judge !== model && judge?.provider !== 'in-page' ? judge : undefined;
  const judgeFaults = otherJudge ? priceFaults(otherJudge) : {};
  const lacks = [
    !who && 'Connect a model first.',
    !form.dataset.bundled &&
      form.files.length === 0 &&
      `${form.dataset.download ? 'Download' : 'Open'} the set’s files first.`,
    reading.isStale && 'Counting the samples…',
    tasks.length === 0 && 'Choose a task that can be answered.',
    otherJudge &&
      otherJudge.maxCost !== null &&
      !isPriced(serviceOf(otherJudge)) &&
      'A budget in dollars needs the judge’s prices.',
    Object.keys(judgeFaults).length > 0 && 'Put the judge’s prices right.',
    !isLimitSound && 'Say how many samples.',
  ].find(Boolean);
  const residents = residentsOf(persona, form.state);
  const media = form.dataset.modalities.filter((modality) => modality === 'image' || modality === 'audio');
  const estimate = who && sizes && !lacks ? estimateOf({ form, tasks, who, residents }, sizes) : { text: lacks || '' };

  return (
    <RunPanel
      task={BENCH_TASK}
      noun="answers"
      runLabel="Run the bench"
      canRun={!lacks}
      estimate={estimate}
      onRun={() => who && void startBench({ form, tasks, who, residents })}
    >
      <DataPicker reading={reading.isStale ? undefined : reading} />
      <div className="columns">
        <Select
          label="Who answers"
          hint={baseline && 'The greyed tasks need a model.'}
          value={answerer}
          options={ANSWERERS}
          onChange={(answerer) => useForm.setState({ answerer })}
        />
        <NumberField
          label="Most samples a task"
          min={1}
          placeholder="All"
          value={form.limit}
          error={isLimitSound ? null : 'Give a whole number above 0, or nothing for all.'}
          onChange={(limit) => useForm.setState({ limit })}
        />
      </div>
      {!baseline && (
        <div className="columns">
          <TextField
            label="Judge"
            hint="A model of the same service. The greyed safety tasks need one."
            suggestions={model ? [model.model] : []}
            value={form.judge}
            onChange={(judge) => useForm.setState({ judge, judgePrices: NO_PRICES })}
          />
          <Select
            label="Compare with a resident"
            value={persona?.name ?? ''}
            options={[{ value: '', label: 'Nobody' }, ...(people ?? []).map(({ name }) => name)]}
            onChange={(resident) => useForm.setState({ resident })}
          />
        </div>
      )}
      {otherJudge && (
        <fieldset>
          <legend>The judge’s prices</legend>
          <div className="columns">
            <PriceFields
              values={form.judgePrices}
              listed={priceOf({ ...serviceOf(otherJudge), price: undefined })}
              faults={judgeFaults}
              onChange={(change) => useForm.setState({ judgePrices: { ...form.judgePrices, ...change } })}
            />
          </div>
        </fieldset>
      )}
      {persona && (
        <ResidentStates persona={persona} state={form.state} onChange={(state) => useForm.setState({ state })} />
      )}
      <TaskChoices isPossible={isPossible} />
      <div className="row lab-choices">
        <ModelButton />
        {media.map((modality) => (
          <Checkbox
            key={modality}
            label={`The model takes ${modality}`}
            checked={form.modalities.includes(modality)}
            onChange={(on) => useForm.setState({ modalities: toggled(form.modalities, modality, on) })}
          />
        ))}
      </div>
    </RunPanel>
  );
}
