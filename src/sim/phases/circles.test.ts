import { expect, test } from 'vitest';
import { allDayAt, KITCHEN, PARK, say, smallTown, startTown, stepOf } from '../../../tests/support/small-town.ts';
import { viewOf } from '../view.ts';

const chatty = { plan: allDayAt(KITCHEN), speak: () => say('Hello', true) };
const ticksWithTalks = (frames) => frames.filter(({ talks }) => talks.length > 0).map(({ tick }) => tick);

test('a pair meets again after an hour and a half', async () => {
  expect(ticksWithTalks(await (await startTown({ script: chatty })).play(13))).toEqual([0, 6, 12]);
});

test('someone who has just talked waits three quarters of an hour for anyone else', async () => {
  const town = await startTown({ scenario: smallTown({ Ann: {}, Bo: {}, Cy: {} }), script: chatty });
  expect(ticksWithTalks(await town.play(4))).toEqual([0, 3]);
});

test.each([
  ['lifelike', 2],
  ['paper', 1],
])('under %s rules four strangers in a room hold %i talks at once', async (rules, talks) => {
  const scenario = smallTown({ Ann: {}, Bo: {}, Cy: {}, Di: {} }, { apart: true });
  const [frame] = await (await startTown({ scenario, script: { ...chatty, plan: allDayAt(PARK) }, rules })).play(1);
  expect(frame.talks).toHaveLength(talks);
});

test.each([1, 2, 3, 4, 5])('acquaintances find each other before strangers do (seed %i)', async (seed) => {
  const knows = (name) => ({ social_relationships: { [name]: { relationship: 'friend', closeness: 5 } } });
  const people = { Ann: knows('Cy'), Bo: knows('Di'), Cy: knows('Ann'), Di: knows('Bo') };
  const scenario = smallTown(people, { apart: true });
  const [frame] = await (await startTown({ scenario, script: { ...chatty, plan: allDayAt(PARK) }, seed })).play(1);
  expect(frame.talks.map((talk) => talk.people.toSorted().join()).sort()).toEqual(['Ann,Cy', 'Bo,Di']);
});

test('a talk that was declined is not the last time that two met', async () => {
  const speak = ({ view }) => (view.tick === 0 ? { line: null, stop: true } : say('Hello', true));
  const town = await startTown({ script: { ...chatty, speak } });
  const [first, second] = ticksWithTalks(await town.play(20));
  const lastMetAt = (tick) => town.asked('speak').find(({ view }) => view.tick === tick).lastMet;
  expect([0, first, second].map(lastMetAt)).toEqual([null, null, first]);
});

test('in a crowded room a friend is always noticed, and any stranger may be', async () => {
  const names = [...'ABCDEFGHIJKLMN'].map((letter) => `${letter}ay`);
  const people = Object.fromEntries(names.map((name) => [name, {}]));
  people.Aay = { social_relationships: { Nay: { relationship: 'friend', closeness: 9 } } };
  const town = await startTown({ scenario: smallTown(people, { apart: true }), script: { plan: allDayAt(PARK) } });
  const noticed = [];
  while (noticed.length < 12) {
    await town.play(1);
    noticed.push(viewOf(town.run.state, 'Aay').present.map(({ name }) => name));
  }
  expect(noticed.filter((seen) => !seen.includes('Nay'))).toEqual([]);
  expect([...new Set(noticed.flat())].sort()).toEqual(names.slice(1));
});

test.each([
  [1, 0],
  [2, 1],
])('someone whose fullness is %i has %i talks', async (value, talks) => {
  const town = await startTown({ script: chatty });
  await town.run.command({ kind: 'need', person: 'Ann', need: 'fullness', value, pin: false });
  expect((await town.play(1))[0].talks).toHaveLength(talks);
});

test('someone who changes their plan to be with another speaks to them once, when that other comes', async () => {
  const joining = { at: 360, steps: Array(6).fill(stepOf('eat with Bo', KITCHEN, { with: 'Bo' })), reason: 'Lonely' };
  const line = (at, place) => ({ at, activity: 'potter', place, asleep: false });
  const plan = ({ view }) => ({
    entries: view.persona.name === 'Ann' ? [line(360, PARK)] : [line(360, PARK), line(390, KITCHEN)],
  });
  const scenario = smallTown({ Ann: { basic_needs: { social: 0 } }, Bo: {}, Cy: {} });
  const town = await startTown({ scenario, script: { ...chatty, plan, reconsider: () => ({ patch: joining }) } });
  const pairs = (await town.play(4)).map(({ talks }) => talks.map(({ people }) => people.toSorted().join()));
  expect(pairs).toEqual([['Bo,Cy'], [], ['Ann,Bo'], []]);
});
