import { expect, test } from 'vitest';
import { historyOf } from '../../../tests/support/chronicle.ts';
import { betrayal, exam, picnic } from '../../../tests/support/dramas.ts';
import { LIVELY, smallTown, startTown } from '../../../tests/support/small-town.ts';
import { report, whereabouts } from '../../../tests/support/society.ts';
import { History } from '../../runs/history.ts';
import { explain } from './explain.ts';

async function livelyDay() {
  const { run, records } = await startTown({
    scenario: smallTown(undefined, { decline: 0.3 }),
    script: LIVELY,
    days: 2,
  });
  for (let tick = 0; tick < 80; tick++) {
    if (tick === 20) await run.command({ kind: 'need', person: 'Ann', need: 'fullness', value: 10, pin: false });
    await run.next();
  }
  return History.of(records);
}

const history = await livelyDay();
const ann = (tick) => history.stateAt(tick).people[0];
const firstTickWith = (isWanted) => history.framesBetween().find(({ changes }) => changes.some(isWanted)).tick;

test('at every tick, the causes given for a need add up to its change', () => {
  for (const { tick } of history.framesBetween()) {
    for (const need of Object.keys(ann(tick).needs)) {
      const { reasons } = explain(history, tick, { kind: 'need', person: 'Ann', need });
      const explained = reasons.filter((reason) => reason.tick === tick).reduce((sum, { change }) => sum + change, 0);
      expect(explained, `${need} at ${tick}`).toBe(ann(tick).needs[need] - ann(tick - 1).needs[need]);
    }
  }
});

test('a jump that the user caused says so', () => {
  const { reasons } = explain(history, 20, { kind: 'need', person: 'Ann', need: 'fullness' });
  expect(reasons.map(({ text }) => text).join()).toMatch(/to 10 because you stepped in/);
});

test('a change in closeness leads to its talk, and to the questions behind that', () => {
  const tick = firstTickWith(
    ({ kind, person, cause }) => kind === 'closeness' && person === 'Ann' && cause.kind === 'talk',
  );
  const [reason] = explain(history, tick, { kind: 'closeness', person: 'Ann', other: 'Bo' }).reasons;
  expect(reason.talk).toBe(history.frameAt(tick).talks[0]);
  expect(reason.decisions).toMatchObject([{ tick, person: 'Ann', questions: ['speak', 'judge'] }]);
});

test("a patched activity gives System 1's reason, and then the plan that gave way", () => {
  const tick = firstTickWith(
    ({ kind, person, patch }) => kind === 'patch' && person === 'Ann' && patch.by === 'system1',
  );
  const { reasons } = explain(history, tick, { kind: 'activity', person: 'Ann' });
  expect(reasons.map(({ text }) => text)).toEqual([
    expect.stringMatching(/^They changed the plan .*Felt like it/),
    expect.stringMatching(/^They planned the day .* “read”/),
  ]);
});

const textsOf = (...asked) => explain(...asked).reasons.map(({ text }) => text);

test('a guest who came, one who said no and one who said yes in vain each have their reasons', async () => {
  const day = await picnic();
  const { id } = day.latest.people[0].invitations[0].gathering;
  const why = (person) => textsOf(day, 71, { kind: 'invitation', person, id });
  expect(why('Bo')).toEqual([
    'They came, and have met Ann.',
    'They decided to go, for the company.',
    'Ann asked them.',
  ]);
  expect(why('Di')).toEqual(['They decided not to go, because of work.', 'Cy told them of it.']);
  expect(why('Cy').slice(0, 3)).toEqual([
    'It ended without them.',
    expect.stringContaining('“nap”'),
    expect.stringContaining('Worn out'),
  ]);
  expect(explain(day, 50, { kind: 'activity', person: 'Bo' }).summary).toContain(
    'here for Ann’s picnic, for the company',
  );
});

test('news is traced back to its source, and a feud to its talk', async () => {
  const day = await betrayal();
  const { id } = day.latest.people[0].news[0].claim;
  expect(textsOf(day, 71, { kind: 'news', person: 'Cy', id })).toEqual([
    'Bo told Cy.',
    'Ann told Bo.',
    'You put it into Ann’s head.',
  ]);
  const { summary, reasons } = explain(day, 71, { kind: 'closeness', person: 'Ann', other: 'Bo' });
  expect(summary).toContain('a feud over a secret given away');
  expect(reasons[0].text).toBe('Ann began a feud with Bo over a secret given away.');
});

test('a goal has its work, its odds and its end', async () => {
  const day = await exam();
  const { summary, reasons } = explain(day, 71, { kind: 'goal', person: 'Ann', id: day.latest.people[0].goals[0].id });
  expect(summary).toContain('the chance was 65%');
  expect(reasons.map(({ text }) => text).join(' ')).toMatch(/^It (did not )?work.*hours of work, from “study”/);
});

test('someone who carries on, and someone who is turned away, are told why', async () => {
  const script = { plan: whereabouts({ Ann: 'Cafe' }), reconsider: () => ({ patch: null, why: 'Lunch is soon' }) };
  const day = await historyOf(
    { script, days: 1 },
    {
      4: { kind: 'whisper', person: 'Ann', text: 'Food', read: {} },
      20: { kind: 'announce', text: 'Fire', read: [report('Fire', { place: 'Cafe', closes: true })] },
    },
  );
  const why = (tick) => textsOf(day, tick, { kind: 'activity', person: 'Ann' })[0];
  expect(why(5)).toBe('They thought again (System 1), and carried on. Lunch is soon.');
  expect(why(12)).toMatch(/^They planned the day/);
  expect(why(22)).toBe('Was turned away from “potter”, because the place is closed: “Fire”.');
});
