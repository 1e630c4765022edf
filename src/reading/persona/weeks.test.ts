import { describe, expect, test } from 'vitest';
import { play } from '../../../bench/support/society.ts';
import { summaryOf, writtenTown } from '../../../tests/support/written-town.ts';
import { fieldsOf } from '../../scenario/life-fields.ts';
import { dayOf, minuteOf } from '../../sim/clock.ts';

/** Each row is a persona called Nora Vale, and what must be understood of her, with no doubt unless it names one. */
const reads = (kind, rows) =>
  describe(kind, () => {
    test.each(rows.map(([persona, meant]) => [persona.description ?? persona, persona, meant]))(
      '%s',
      (_, persona, meant) => {
        expect(summaryOf(persona)).toMatchObject({ doubts: [], ...meant });
      },
    );
  });
const doubt = (words) => ({ doubts: [expect.stringContaining(words)] });

const HYBRID = 'Developer at Corvid Software, 9-5, hybrid, in the office Tuesdays.';

reads('a week that is parted between home and work', [
  [HYBRID, { work: 'Corvid Software -T----- 09:00-17:00', habits: ['shift Vale Cottage M-WTF-- 09:00-17:00'] }],
  [
    'Accountant at Corvid Software, 8-4. WFH Mondays and Fridays.',
    { work: 'Corvid Software -TWT--- 08:00-16:00', habits: ['shift Vale Cottage M---F-- 08:00-16:00'] },
  ],
  [
    'Works remotely for Corvid Software, 10-6, and comes into the office on Thursdays.',
    { work: 'Corvid Software ---T--- 10:00-18:00', habits: ['shift Vale Cottage MTW-F-- 10:00-18:00'] },
  ],
  [
    'Works at Corvid Software 9-5, in the office Monday and Tuesday and at home the rest of the week. Fridays off.',
    { work: 'Corvid Software MT----- 09:00-17:00', habits: ['shift Vale Cottage --WT--- 09:00-17:00'] },
  ],
  ['Writer. Works from home Monday to Thursday, 9-3.', { work: 'Vale Cottage MTWT--- 09:00-15:00', habits: [] }],
  ['Nora wfh as an accountant, normal office hours.', { work: 'Vale Cottage MTWTF-- 09:00-17:00' }],
  ['Works at Corvid Software, hybrid.', { at: 'Corvid Software', ...doubt('which days are worked at home') }],
  ['Works at Corvid Software and drives a hybrid.', { habits: [] }],
]);

reads('days with other hours', [
  [
    'Works at the library 9-5, Fridays 9-1.',
    { work: 'Public Library MTWT--- 09:00-17:00', habits: ['shift Public Library ----F-- 09:00-13:00'] },
  ],
  [
    'Librarian, but finishes at 1 on Fridays.',
    { work: 'Public Library MTWT--- 09:00-17:00', habits: ['shift Public Library ----F-- 09:00-13:00'] },
  ],
  ['Works at the library 9-5. Starts at 10 on Mondays.', { habits: ['shift Public Library M------ 10:00-17:00'] }],
  ['mechanic, 8-6 weekdays and sat mornings', { habits: ['shift Harker & Sons Garage -----S- 08:00-13:00'] }],
  ['Chef at the Red Lantern\n2pm-11pm, closed Sun & Mon', { work: 'The Red Lantern Inn -TWTFS- 14:00-23:00' }],
  [
    'Works at the library 9-5, half day Wednesday.',
    { work: 'Public Library MTWTF-- 09:00-17:00', ...doubt('No hours') },
  ],
  [
    'Her shifts are Monday 9-5, Tuesday 12-8 and Saturday 10-2 at Greenway Grocers.',
    { habits: ['shift Greenway Grocers -T----- 12:00-20:00', 'shift Greenway Grocers -----S- 10:00-14:00'] },
  ],
  ['Librarian, 9-5, and works Saturdays too.', { work: 'Public Library MTWTFS- 09:00-17:00', habits: [] }],
  ['Librarian, works Saturdays but gets Wednesday off.', { work: 'Public Library MT-TFS- 09:00-17:00' }],
  ['Librarian, 9-5, Friday afternoons off.', { habits: ['shift Public Library ----F-- 09:00-13:00'] }],
  ['Doctor. On call Thursday nights.', { work: 'Mercy Hospital MTWTF-- 08:00-17:00', ...doubt('No hours') }],
  ['Night shifts at the mill, 10-6.', { work: 'Ashby Paper Mill MTWTF-- 22:00-06:00' }],
  ['Librarian. Leaves at 8, gets back around 6:30.', { work: 'Public Library MTWTF-- 09:00-17:00' }],
  ['Owns Golden Crust. 5-2, not Sundays.', { work: 'Golden Crust Bakery MTWTFS- 05:00-14:00' }],
  ['Librarian, 8-4 mon to thurs, fridays off.', { work: 'Public Library MTWT--- 08:00-16:00' }],
  ['Lecturer. On campus Tues-Thurs 9-5, swims on Mondays.', { work: 'Northfield College -TWT--- 09:00-17:00' }],
  ['Care worker, 7am-2pm.', { work: 'Mercy Hospital MTWTF-- 07:00-14:00' }],
  ['Library assistant, Tu/Th 10-2. WTF.', { work: 'Public Library -T-T--- 10:00-14:00' }],
  ['nora’s a cashier at greenway, works sat 8-2', { work: 'Greenway Grocers -----S- 08:00-14:00' }],
  [
    'Tutors kids on Saturdays 10-12. Works at Corvid Software.',
    { at: 'Corvid Software', habits: ['shift Millbrook Primary School -----S- 10:00-12:00'] },
  ],
]);

reads('hours that are morning or evening by what they are for', [
  ['Runs the Bluebell Cafe, open 7-10.', { work: 'Bluebell Cafe MTWTF-- 07:00-22:00' }],
  ['Runs the Bluebell Cafe, open 7-10am.', { work: 'Bluebell Cafe MTWTF-- 07:00-10:00' }],
  ['Baker, works 7-10.', { work: 'Golden Crust Bakery MTWTF-- 07:00-10:00' }],
  ['Works at the pub fri + sat nights.', { work: 'The Red Lantern Inn ----FS- 17:00-23:00' }],
  [{ age: 8, description: 'In third grade.' }, { work: 'Millbrook Primary School MTWTF-- 09:00-15:00' }],
  ['Never in bed later than 10.30, up at 6.', { sleep: '22:30-06:00' }],
]);

reads('where work is done', [
  ['Bus driver.', { at: 'Vale Cottage', ...doubt('no place that is meant for this work') }],
  ['Electrician.', { at: 'Harker & Sons Garage', ...doubt('so it is done at Harker & Sons Garage') }],
  ['Sculptor.', { at: 'Vale Cottage', ...doubt('so it is done at home') }],
  ['Novelist.', { at: 'Vale Cottage' }],
  ['Vegan, works at the bakery.', { at: 'Golden Crust Bakery' }],
  ['Owner of Golden Crust.', { at: 'Golden Crust Bakery' }],
  ['Nurse at Mercy Hospital.', { as: 'nurse' }],
  [{ age: 22, description: 'Student.' }, { at: 'Northfield College' }],
  [{ age: 22, description: 'Studying history at uni.' }, { at: 'Northfield College' }],
  [{ age: 9, description: 'Student.' }, { at: 'Millbrook Primary School' }],
]);

reads('jotted habits', [
  ['Librarian, yoga Tuesdays.', { work: 'Public Library MTWTF-- 09:00-17:00', habits: ['yoga -T-----'] }],
  ['Librarian, gym in the evenings.', { habits: ['gym Iron Works Gym MTWTFSS evening'] }],
  ['swimming tues, pub friday', { habits: ['swim Millbrook Lido -T-----', 'bar The Red Lantern Inn ----F--'] }],
  [
    'Gym on Mondays at 6pm, then the pub.',
    { habits: ['gym Iron Works Gym M------ 18:00', 'bar The Red Lantern Inn M------ 19:00'] },
  ],
  ['Librarian, 9-5. Gym after.', { habits: ['gym Iron Works Gym MTWTF-- 17:15'] }],
  ['Goes to the gym on Mondays at 6 and Saturdays at 10.', { does: ['go to the gym', 'go to the gym'] }],
  [
    'Runs every evening apart from Fridays, when she is at the pub.',
    { habits: ['run MTWT-SS evening', 'bar The Red Lantern Inn ----F-- evening'] },
  ],
  [
    'Librarian. Gym every day, rest day Sunday.',
    { work: 'Public Library MTWTF-- 09:00-17:00', habits: ['gym Iron Works Gym MTWTFS-'] },
  ],
  ['Goes to the pub most nights but never on Sundays.', { habits: ['bar The Red Lantern Inn MTWTFS- evening'] }],
  ['Pub quiz night on Tuesdays.', { habits: ['game The Red Lantern Inn -T----- evening'] }],
  ['Sees her mum on Sundays. Laundry on Mondays.', { does: ['see her mum', 'do laundry'] }],
  ['Stays up till 2 watching films.', { habits: ['tv MTWTFSS evening'] }],
  ['Has friends over on Friday nights.', { hosts: ['a get-together: Vale Cottage ----F-- 19:30-21:30'] }],
  ['She has a guitar that she plays every evening.', { does: ['play the guitar'] }],
  ['She has a bike she rides on Sundays.', { does: ['ride the bike'] }],
  ['She has a feeling that she swims on Sundays.', { habits: [] }],
  ['Loves swimming, goes every Tuesday at 7pm.', { habits: ['swim Millbrook Lido -T----- 19:00'] }],
  ['Just started swimming on Wednesdays.', { habits: ['swim Millbrook Lido --W----'] }],
  ['Librarian, 9-5. Gym after work, except Fridays.', { habits: ['gym Iron Works Gym MTWT--- 17:15'] }],
  ['Swims (Fri am).', { habits: ['swim Millbrook Lido ----F-- morning'], does: ['swim'] }],
  ['Zumba starts at 7pm on Mondays. Rose swims on Fridays.', { habits: [expect.stringContaining('M------ 19:00')] }],
  ['Waters the plants on Sundays.', { habits: ['garden ------S'] }],
  ['Librarian, 10-6. Mass on Sundays at 9.', { habits: ['worship ------S 09:00'] }],
  ['Naps after lunch and watches the news at 6.', { habits: ['nap MTWTFSS afternoon', 'news MTWTFSS 18:00'] }],
  ['Her son plays rugby on Wednesdays.', { habits: [] }],
  ['Cycles on Sundays with her club.', { habits: ['cycle ------S'] }],
  ['On her Xbox from 8 till midnight every night.', { habits: ['game MTWTFSS 20:00-00:00'] }],
  ['Stopped going to choir on Tuesdays.', { habits: [] }],
  ['Won’t go near the pool. Wouldn’t be seen dead in a gym. No TV, ever.', { avoids: ['swim', 'gym', 'tv'] }],
]);

reads('what is left over', [
  ['Librarian, Scouts on Wednesday.', { doubts: ['"Scouts on Wednesday" was not understood.'] }],
  ['Works at the library from 9 to 5 with an hour for lunch at 1.', doubt('A time in')],
  ['Is supposed to go running on Saturdays but never does.', { habits: [], ...doubt('The days in') }],
  [
    'Teaches yoga at the gym on Tuesdays. Her day job is at Mercy Hospital.',
    { at: 'Mercy Hospital', ...doubt('The days in') },
  ],
  ['Librarian. Her job is at Mercy Hospital too. Works at the bakery.', doubt('The place in')],
  ['Swims twice a week.', doubt('does not say which days')],
  ['Naps when she can.', { doubts: ['No day or time was found for "Naps", so it is not planned.'] }],
  ['Gets up at 10 on her days off.', doubt('Sleep has the same hours')],
  ['Librarian, 9-5, home by 6. Her sister swims on Mondays at 7.', { habits: [] }],
  [{ description: 'Works at the library 9-5.', work: { at: 'Bluebell Cafe', from: '07:00', to: '15:00' } }, {}],
]);

reads('couples', [
  ['Nora was dating Ben.', { ties: ['Ben ex'] }],
  ['Nora is dating her colleague Ben.', { kin: ['Ben partner'] }],
  ['Nora is married to Tom. She dated a lot. She wants to date Ben.', { kin: ['Tom spouse'] }],
]);

test('a parted week that is written back as fields is the same week', () => {
  const [{ life }] = writtenTown(HYBRID).people;
  const { work, habits } = summaryOf(HYBRID);
  expect(summaryOf({ description: HYBRID, ...fieldsOf(life) })).toMatchObject({ work, habits });
});

test('on a day at home they work there, and do not go to the office for lunch', async () => {
  const places = [new Set(), new Set()];
  await play(writtenTown(HYBRID), { seed: 1, days: 2, startDate: '2023-03-13' }, ({ tick }, { people: [nora] }) => {
    if (minuteOf(tick) >= 9 * 60 && minuteOf(tick) < 17 * 60) places[dayOf(tick)].add(nora.step.place.split(' › ')[0]);
  });
  expect([...places[0]]).toContain('Vale Cottage');
  expect([...places[0]]).not.toContain('Corvid Software');
  expect([...places[1]]).toContain('Corvid Software');
});

reads('shorthand for when', [
  ['climbing weds eves', { habits: ['sport --W---- evening'] }],
  ['surfing sat arvo', { habits: ['sport -----S- afternoon'] }],
  ['On Mondays Eve visits her', { habits: [], ...doubt('not understood') }],
]);

test('a word that sums up the days is no part of the deed', () => {
  const [{ life }] = writtenTown('Bowls on Tuesdays and Fridays, both at 2pm').people;
  expect(life.habits).toMatchObject([{ doing: { text: 'bowl' }, from: 840 }]);
});

reads('days that are worked, wherever and however long', [
  [
    'Developer at Corvid Software, 9-5, hybrid, in the office Tuesdays. Swims after work. Hikes on her days off.',
    { habits: ['shift Vale Cottage M-WTF-- 09:00-17:00', 'swim Millbrook Lido MTWTF-- 17:15', 'walk -----SS'] },
  ],
  ['Librarian, works 9-5 including Saturdays', { work: 'Public Library MTWTFS- 09:00-17:00' }],
]);

reads('words that only look like days or work', [
  ["Jogs every morning and doesn't drink on weekdays", { habits: ['run MTWTFSS morning'], doubts: expect.anything() }],
  ['Hikes up Mt Hood on Saturdays', { habits: ['walk -----S-'] }],
  ['Librarian. Enjoys sun and long walks. Her parents wed in June.', { habits: [] }],
  ['Librarian for the TSA', { work: 'Public Library MTWTF-- 09:00-17:00', doubts: expect.anything() }],
  ['She is a wolf hybrid', { work: null }],
  ['Gets up at 6 even on holidays', { sleep: expect.stringMatching(/-06:00$/) }],
]);

reads('a description by somebody who knows them', [
  ...[
    'My sister Nora works at the library. She swims on Fridays.',
    'My flatmate, Nora, works at the library and swims on Fridays.',
    'my roommate!! shes a librarian. she swims on fridays',
    'Where do I start with Nora! She works at the library, and swims on Fridays.',
    'Nora is my aunt. She works at the library. I run on Mondays, and she swims on Fridays.',
    "Norrie's a librarian. She swims on Fridays.",
    'My name is Nora. I work at the library, and swim on Fridays.',
    'My husband works at the bakery. I work at the library, and swim on Fridays.',
  ].map((text) => [text, { at: 'Public Library', habits: ['swim Millbrook Lido ----F--'] }]),
  ['My wife works at the library. She swims on Fridays.', { at: 'Public Library', ...doubt('taken to be Nora') }],
  ['My husband Tom works at the library.', { work: null }],
  ['My mother and father work at the library.', { work: null }],
  ['My parents work at the library.', { work: null }],
]);

test('how its writer knows them is nothing that they tell of themselves', () => {
  expect(writtenTown('Nora is my mother and a keen reader.').people[0].life.facts).toEqual([]);
});
