import { expect, test } from 'vitest';
import {
  allDayAt,
  changesOf,
  KITCHEN,
  scriptedMind,
  smallTown,
  startTown,
  stepOf,
} from '../../../tests/support/small-town.ts';

const hungry = smallTown({ Ann: { basic_needs: { fullness: 0 } } });
const patchOf = (at, length) => ({
  patch: { at, steps: Array(length).fill(stepOf('cook', KITCHEN)), reason: 'Hungry' },
});

test('nobody reconsiders in the middle of their own change of plan', async () => {
  const town = await startTown({ scenario: hungry, script: { reconsider: ({ view }) => patchOf(view.minute, 6) } });
  await town.play(7);
  expect(town.asked('reconsider').map(({ view }) => view.tick)).toEqual([0, 6]);
});

test('a change of plan that is dated in the past begins now', async () => {
  const town = await startTown({ scenario: hungry, script: { reconsider: () => patchOf(360, 1) } });
  expect(changesOf(await town.play(5), 'patch').map(({ patch }) => patch.at)).toEqual([360, 420]);
});

test('only a whisper may change more than two hours, and such a change is open to second thoughts', async () => {
  const town = await startTown({ scenario: hungry, script: { reconsider: ({ view }) => patchOf(view.minute, 20) } });
  await town.run.command({ kind: 'whisper', person: 'Ann', text: 'Take the day off' });
  const patches = changesOf(await town.play(5), 'patch').map(({ patch }) => [patch.tick, patch.steps.length]);
  expect(patches).toEqual([
    [0, 20],
    [4, 8],
  ]);
});

test("a mind's own steps for a gathering that it accepts stand in place of the plain ones", async () => {
  const reconsider = ({ stimuli: [{ gathering }] }) => ({
    patch: { at: 600, steps: Array(12).fill(stepOf('dance', KITCHEN, { gathering: gathering.id })), reason: 'Going' },
    replies: [{ gathering: gathering.id, going: true }],
  });
  const town = await startTown({ script: { reconsider } });
  await town.play(1);
  await town.run.command({
    kind: 'gathering',
    person: 'Bo',
    what: 'a dance',
    place: KITCHEN,
    date: '2023-01-03',
    from: 600,
    to: 780,
    guests: ['Ann'],
  });
  const patches = changesOf(await town.play(1), 'patch').filter(({ person }) => person === 'Ann');
  expect(patches.map(({ patch }) => [patch.by, patch.steps.length, patch.steps[0].activity])).toEqual([
    ['promise', 12, 'dance'],
  ]);
});

test.each([
  [3, [0, 8]],
  [2, [0, 4, 8]],
])('with a need at %i, a costly mind is asked at ticks %j', async (fullness, ticks) => {
  const mind = { ...scriptedMind({ plan: allDayAt(KITCHEN) }), costly: { slots: 1 } };
  const town = await startTown({ scenario: smallTown({ Ann: { basic_needs: { fullness } } }), mind });
  await town.play(10);
  expect(town.asked('reconsider').map(({ view }) => view.tick)).toEqual(ticks);
});
