import { afterEach, expect, test, vi } from 'vitest';
import { startStandIn } from '../../../bench/stand-in/index.ts';
import { closePage, messages, stepTo, town } from '../../../tests/support/page.ts';
import { scriptedMind, smallTown, startTown } from '../../../tests/support/small-town.ts';
import { builtinMind } from '../../minds/builtin/mind.ts';
import { castMind } from '../../runs/cast.ts';
import { choiceFor } from '../model/choice.ts';
import { chooseModel } from '../model/chosen.ts';
import { useTownChoice } from '../model/town-model.ts';
import { stampOfWorld } from '../people/follow/entry.ts';
import { listRuns } from '../storage/saved-runs.ts';
import {
  applyScenario,
  fork,
  goOnWith,
  loadWorld,
  openRecords,
  openWorld,
  pause,
  play,
  restartRun,
  seek,
  setSpeed,
  startRun,
  steer,
  switchPlayer,
  useWorlds,
} from './index.ts';
import { currentSession } from './session.ts';
import { AT_ONCE, useTown } from './state.ts';

const until = (isTrue) => vi.waitUntil(isTrue, { timeout: 60_000, interval: 5 });
const savedNames = async () => (await listRuns()).map(({ name }) => name).sort();

afterEach(closePage);

test('the picker calls every world by the name that its headings use, and none seems changed', async () => {
  for (const { id, title } of useWorlds.getState().worlds) {
    const { scenario, world } = await loadWorld(id);
    expect(title).toContain(scenario.title);
    expect(await stampOfWorld(id)).toBe(world.stamp);
  }
});

test('a world goes on where it was left, and neither switching nor restarting adds a repeat', async () => {
  await openWorld('friends');
  await stepTo(20);
  await openWorld('lin-family');
  await openWorld('friends');
  expect(town().tick).toBeGreaterThanOrEqual(20);
  await restartRun({});
  expect(await savedNames()).toEqual(['Friends, seed 1', 'Lin Family, seed 1']);

  await stepTo(1);
  await steer({ kind: 'announce', text: 'Rain' });
  await restartRun({});
  expect(await savedNames()).toEqual(['Friends, seed 1', 'Friends, seed 1', 'Lin Family, seed 1']);
});

test('stepping in while viewing the past forks, and leaves the first run as it was', async () => {
  await startRun(smallTown());
  await stepTo(12);
  const { history, run, lastTick } = town();
  seek(5);
  await steer({ kind: 'need', person: 'Ann', need: 'fullness', value: 1, pin: true });

  expect(town()).toMatchObject({ tick: 6, playing: false, run: { forkOf: { id: run.id, tick: 5 } } });
  expect(town().state.people[0].needs.fullness).toBe(1);
  expect([history.lastTick, history.commands]).toEqual([lastTick, []]);
});

test('an edit joins a paused town at once', async () => {
  await startRun(smallTown());
  await stepTo(3);
  await applyScenario(smallTown({ Ann: {}, Bo: {}, Cy: {} }));
  expect(town().state.people.map(({ name }) => name)).toEqual(['Ann', 'Bo', 'Cy']);
});

test.each([
  ['custom', 'ended'],
  ['model', 'needs-model'],
])('a journal of a %s mind replays to its end and stops there', async (kind, halt) => {
  const { run, records } = await startTown({ mind: scriptedMind({}, { kind }) });
  for (let tick = 0; tick < 4; tick++) await run.next();
  await openRecords(records, 'Theirs');
  seek(0);
  setSpeed('top');
  play();
  await until(() => !town().playing);
  expect(town()).toMatchObject({ tick: 3, lastTick: 3, halt: { kind: halt } });
  await expect(applyScenario(smallTown())).rejects.toThrow();
});

test('a speed that is chosen while a tick is being played holds for that tick', async () => {
  await openWorld('big-bang');
  await stepTo(20);
  const shown = new Promise((resolve) => useTown.subscribe(({ tick, pace }) => tick > 20 && resolve(pace)));
  play();
  setSpeed('top');
  expect(await shown).toEqual(AT_ONCE);
});

test('Pause holds back requests that have not left, and Play sends none of them twice', async () => {
  const bodies = [];
  const service = await startStandIn({
    intercept: ({ body }) => {
      if (bodies.push(JSON.stringify(body)) === 1) pause();
    },
  });
  chooseModel({ ...choiceFor('custom'), baseUrl: service.url, model: 'stand-in', concurrency: 1 });
  await startRun(smallTown(), {}, { onModel: true });
  await until(() => town().history.answersBetween().length === 1);
  await currentSession().saver.save();
  expect(town().run.meter.read().total.requests).toBe(1);

  await stepTo(0);
  service.close();
  expect(town().tick).toBe(0);
  expect(new Set(bodies).size).toBe(bodies.length);
});

test("a fork goes on with the town's model, whatever the Lab has connected since", async () => {
  const [towns, labs] = [await startStandIn(), await startStandIn()];
  useTownChoice.setState({ given: { ...choiceFor('custom'), baseUrl: towns.url, model: 'alpha' } });
  await startRun(smallTown(), {}, { onModel: true });
  await stepTo(0);
  chooseModel({ ...choiceFor('custom'), baseUrl: labs.url, model: 'beta' });
  await fork();
  expect(town().run).toMatchObject({ forkOf: { tick: 0 }, mind: { name: 'alpha' } });
  for (const { close } of [towns, labs]) close();
});

test('a card hands one person to the model and back, through a renaming, a fork and a restart', async () => {
  const service = await startStandIn();
  const asked = () =>
    new Set(
      town()
        .history.answersBetween()
        .map(({ person }) => person),
    );
  await startRun(smallTown());
  await stepTo(1);
  await switchPlayer('Bo');
  expect([town().dialog, town().run.model]).toEqual([{ kind: 'mind' }, null]);

  useTownChoice.setState({ given: { ...choiceFor('custom'), baseUrl: service.url, model: 'alpha' } });
  await restartRun({}, { onModel: true, modelFor: useTownChoice.getState().offeredFor });
  await stepTo(2);
  expect(asked()).toEqual(new Set(['Bo']));
  await applyScenario(smallTown({ Ann: {}, Cy: {} }), { people: { Bo: 'Cy' } });
  expect(town().run.mind.cast).toMatchObject([{ people: ['Cy'], mind: { name: 'alpha' } }]);
  await switchPlayer('Ann');
  expect(messages()).toMatch(/now plays Ann and Cy\. Estimate for one day: \d+ requests/);

  seek(1);
  await switchPlayer('Bo');
  expect(town().run).toMatchObject({ forkOf: { tick: 1 }, model: null, mind: { kind: 'builtin' } });
  service.close();
});

test('a journal with a model for some waits for that model, and is not played by rules unasked', async () => {
  const mind = castMind(builtinMind(), [{ people: ['Bo'], mind: scriptedMind({}, { kind: 'model' }) }]);
  const { run, records } = await startTown({ mind });
  await run.next();
  await openRecords(records, 'Theirs');
  expect(town()).toMatchObject({ halt: { kind: 'needs-model' }, run: { modelFor: ['Bo'] } });
  await goOnWith('rules');
  expect(town().history.mind).toEqual(builtinMind().info);
});
