import { expect, test } from 'vitest';
import { KITCHEN, PARK, smallTown, startTown } from '../../../tests/support/small-town.ts';

const scenario = smallTown({
  Ann: { example_day_plan: ['06:00 am: get up', '07:00 am: chat with Bo in the kitchen', '09:00 am: read'] },
  Bo: {},
});

/** What Bo does from 07:00 to 09:00, half an hour at a time, when he says yes to the meeting and plans this. */
async function bosMorning(lines) {
  const plan = ({ view }) => ({
    entries: (view.persona.name === 'Bo' ? lines : [[360, 'potter', KITCHEN]]).map(([at, activity, place]) => ({
      at,
      activity,
      place,
      asleep: false,
    })),
    replies: view.knows.invitations.map(({ gathering }) => ({ gathering: gathering.id, going: true })),
  });
  const frames = await (await startTown({ scenario, script: { plan } })).play(12);
  return [4, 6, 8, 10].map((tick) => frames[tick].people[1].step.activity);
}

test('a guest who plans to look in on a usual meeting leaves when they meant to', async () => {
  const lines = [
    [360, 'visit Ann', KITCHEN],
    [450, 'jog', PARK],
  ];
  expect(await bosMorning(lines)).toEqual(['visit Ann', 'jog', 'jog', 'jog']);
});

test('a guest who says yes and plans nothing for it is with the host, and not with himself', async () => {
  expect(await bosMorning([[360, 'jog', PARK]])).toEqual(Array(4).fill('chat with Ann'));
});
