import { describe, expect, test } from 'vitest';
import { summaryOf } from '../../../tests/support/written-town.ts';

/** Each row is a persona called Nora Vale or 林岚, and what must be understood of her. */
const reads = (style, rows) =>
  describe(style, () => {
    test.each(rows.map(([persona, meant]) => [String(persona.description ?? persona).slice(0, 70), persona, meant]))(
      '%s',
      (_, persona, meant) => {
        expect(summaryOf(persona)).toMatchObject(meant);
      },
    );
  });

reads('a diary', [
  [
    'Dear diary. Woke at half five as usual and got the ovens going at Golden Crust by six. Finished at two, same as every day but Sunday. In bed by nine, shattered.',
    { work: 'Golden Crust Bakery MTWTFS- 06:00-14:00', sleep: '21:00-05:30' },
  ],
  [
    "Another Monday. Alarm at quarter to seven, ugh. I'm on the front desk at the library from nine till five all week, weekends excepted. Tom (my long-suffering husband) cooked. Lights out at half ten.",
    { at: 'Public Library', sleep: '22:30-06:45', kin: ['Tom spouse'] },
  ],
  [
    'Since I retired from the Post Office my days are my own. I get up about eight, potter down to Linden Park for ten and feed the ducks until noon. Bed at eleven.',
    { work: null, sleep: '23:00-08:00', habits: ['outdoors Linden Park MTWTFSS 10:00-12:00'] },
  ],
  [
    "Can't believe it's been three years since I left the hospital. These days I pull pints at the Red Lantern, six till midnight, Wednesday to Sunday. Never surface before ten.",
    { work: 'The Red Lantern Inn --WTFSS 18:00-00:00', sleep: expect.stringMatching(/-10:00$/) },
  ],
  [
    'Note to self: stop staying up. I always say I will be asleep by ten and it is always one in the morning. I wake at 8 regardless. Yesterday I got up at 5 to drive Ben to the station.',
    { sleep: expect.stringMatching(/-08:00$/), work: null },
  ],
  [
    'My shift at Mercy starts at seven in the evening and ends at seven the next morning, Monday to Wednesday. I get home, eat toast and sleep from half eight till four.',
    { work: 'Mercy Hospital MTW---- 19:00-07:00', sleep: '08:30-16:00' },
  ],
]);

reads('notes and a CV', [
  [
    'CURRICULUM VITAE\n2004-2012: Staff nurse, Mercy Hospital\n2012-present: Teacher, Millbrook Primary School (Mon-Fri, 08:30-15:30)\nInterests: hill walking, choral singing',
    { work: 'Millbrook Primary School MTWTF-- 08:30-15:30', likes: ['hill walking', 'choral singing'] },
  ],
  [
    'Current role: Senior Developer @ Corvid Software | Hours: 10-6 weekdays | Previous: barista, Bluebell Cafe | Wake 0730 | Bed 2330',
    { work: 'Corvid Software MTWTF-- 10:00-18:00', sleep: '23:30-07:30' },
  ],
  [
    'ex-police, now security guard at the paper mill; nights 2200-0600 sun-thu; sleeps 7am-2pm; divorced from Tom; daughter Pia',
    { work: 'Ashby Paper Mill MTWT--S 22:00-06:00', sleep: '07:00-14:00', kin: ['Pia child'] },
  ],
  [
    [
      'Occupation: Mechanic',
      'Workplace: Harker & Sons',
      'Shift: 7.30 to 4',
      'Days off: Sunday, Monday',
      'Family: Tom (husband), Pia (daughter), Ada (mother)',
    ],
    { work: 'Harker & Sons Garage -TWTFS- 07:30-16:00', kin: ['Ada parent', 'Pia child', 'Tom spouse'] },
  ],
  [
    'Postie. Post Office 6a-2p M-F. Up 5, bed 9. Gym Mon/Wed/Fri 5-6pm. No alcohol.',
    {
      work: 'Post Office MTWTF-- 06:00-14:00',
      sleep: '21:00-05:00',
      habits: ['gym Iron Works Gym M-W-F-- 17:00-18:00'],
      avoids: ['bar'],
    },
  ],
  [
    'Daily routine: 06:30 up, 08:00-16:00 on the till at Greenway Grocers, 18:00 swim at the lido, 22:30 bed.',
    { at: 'Greenway Grocers', sleep: '22:30-06:30', habits: ['swim Millbrook Lido MTWTFSS 18:00'] },
  ],
  [
    [
      'Hobbies:',
      '- knitting',
      '- crosswords',
      'Dislikes:',
      '- swimming',
      'Employed as a cleaner at Mercy Hospital since 2019, weekends only, 8 till 2.',
    ],
    { likes: ['knitting', 'crosswords'], avoids: ['swim'], work: 'Mercy Hospital -----SS 08:00-14:00' },
  ],
  [
    'Status: unemployed (made redundant from Ashby Paper Mill in May). Job-hunts at the library weekdays 10:00–13:00. Sleep: 00:30–08:30.',
    { work: null, sleep: '00:30-08:30', habits: [expect.stringMatching(/Public Library MTWTF-- 10:00-13:00/)] },
  ],
  [
    'Vet by training, never practised. Farmer - Hilltop Farm - dawn to 3pm, seven days a week.',
    { work: 'Hilltop Farm MTWTFSS 06:00-15:00' },
  ],
]);

reads('a wiki', [
  [
    'Nora Elizabeth Vale (born 4 May 1983) is a British librarian and amateur astronomer.[1] Vale has served as head of the Public Library since 2015, where she is on duty between 9:00 and 17:00 from Monday through Friday. She previously taught at Northfield College. She is the younger sister of Tom Vale.',
    { work: 'Public Library MTWTF-- 09:00-17:00', kin: ['Tom sibling'] },
  ],
  [
    'Nora Vale is the proprietor of the Bluebell Cafe. The cafe opens at 7:30 a.m. and closes at 3:30 p.m. It is closed on Mondays. Vale is known to rise at 6 a.m. and retire at 10 p.m. She is the daughter of Ada and Hugo Marsh.',
    { work: 'Bluebell Cafe -TWTFSS 07:30-15:30', sleep: '22:00-06:00', kin: ['Ada parent', 'Hugo parent'] },
  ],
  [
    'A former sergeant, Nora Vale left the Police Station in 2018 and has since worked as a groundskeeper at Linden Park. Her working day runs from seven until three. She married Tom Vale in 2005; the couple divorced in 2015.',
    { work: 'Linden Park MTWTF-- 07:00-15:00', kin: [] },
  ],
  [
    "Nora Vale is the vicar of St Anne's. She can usually be found at the church from 8 a.m. to 1 p.m., except on Fridays. Contrary to popular belief, she is not related to Tom Vale.",
    { at: "St Anne's Church", kin: [] },
  ],
  [
    'Nora Vale is a novelist who writes at home between ten and four. Her husband, Tom Vale, is a surgeon at Mercy Hospital, where he works nights. They have one daughter, Pia.',
    { work: 'Vale Cottage MTWTF-- 10:00-16:00', kin: ['Pia child', 'Tom spouse'] },
  ],
]);

reads('the second person', [
  [
    "Okay so, you're the one who opens up the Bluebell every morning (7 sharp!) and you don't get out of there till 3. You drag yourself out of bed at 6 and you're out cold by 10. Ben? That's your big brother.",
    { work: 'Bluebell Cafe MTWTFSS 07:00-15:00', sleep: '22:00-06:00', kin: ['Ben sibling'] },
  ],
  [
    "You used to be a nurse, but that was another life. Now you teach Year 4 over at the primary school, half eight to half three, and honestly you love it. You wouldn't be caught dead in a gym.",
    { work: 'Millbrook Primary School MTWTF-- 08:30-15:30', avoids: ['gym'] },
  ],
  [
    "You only work Saturdays and Sundays, 10 to 4, as a lifeguard at the Lido. The rest of the week you're at the library from 9 till 12, revising. You hit the sack around half past eleven and your alarm's set for seven.",
    {
      work: 'Millbrook Lido -----SS 10:00-16:00',
      sleep: '23:30-07:00',
      habits: ['study Public Library MTWTF-- 09:00-12:00'],
    },
  ],
  [
    "Your best mate Cleo runs the bakery and she's up at 4 every day, poor thing. You? You sleep till 11. You call Ada your second mum.",
    { work: null, sleep: expect.stringMatching(/-11:00$/), kin: [] },
  ],
  [
    'You and Tom have been married for twelve years. Pia is your kid. You do nights on the ward at Mercy, ten till six, so you sleep from seven to two.',
    { work: 'Mercy Hospital MTWTF-- 22:00-06:00', sleep: '07:00-14:00', kin: ['Pia child', 'Tom spouse'] },
  ],
]);

reads('a role-play card', [
  [
    '[Character("Nora Vale") Age("40") Occupation("Baker at Golden Crust Bakery") Personality("shy" + "kind") Likes("chess" + "gardening") Dislikes("running" + "pubs") Schedule("works 5am-1pm" + "wakes at 4am" + "sleeps at 8pm")]',
    {
      work: 'Golden Crust Bakery MTWTF-- 05:00-13:00',
      sleep: '20:00-04:00',
      likes: ['chess', 'gardening'],
      avoids: ['run', 'bar'],
    },
  ],
  [
    "*wipes down the counter* {{char}} is the sharp-tongued barmaid of the Red Lantern Inn. {{char}}'s shift runs 4 PM to 11 PM daily. {{char}} is secretly in love with Ben Okafor. {{char}} will never speak for {{user}}.",
    { work: 'The Red Lantern Inn MTWTFSS 16:00-23:00', feels: ['Ben crush'] },
  ],
  [
    '**Name:** Nora Vale\n**Role:** Town doctor (Mercy Hospital, 8am–6pm, Mon–Thu)\n**Sleep schedule:** 11pm–6:30am\n**Relationships:** Tom Vale — husband; Ben Okafor — rival; Cleo Ruiz — like a sister to her\n**Goal:** to run a marathon',
    {
      work: 'Mercy Hospital MTWT--- 08:00-18:00',
      sleep: '23:00-06:30',
      kin: ['Tom spouse'],
      goals: ['dream: to run a marathon'],
    },
  ],
  [
    'Nora: gruff, loyal, tired. Job = night watchman at the Mill; Hours = 9pm–5am; Wakes = 2pm; Bedtime = 6:30am',
    { work: 'Ashby Paper Mill MTWTF-- 21:00-05:00', sleep: '06:30-14:00' },
  ],
]);

reads('hours', [
  [
    'Nora works at the garage from a quarter past eight to twenty to five.',
    { work: 'Harker & Sons Garage MTWTF-- 08:15-16:40' },
  ],
  [
    'Nora is a chef at the Red Lantern. She works 11-2 and 6-10, Tuesday to Sunday.',
    { work: 'The Red Lantern Inn -TWTFSS 11:00-14:00', habits: ['shift The Red Lantern Inn -TWTFSS 18:00-22:00'] },
  ],
  [
    'Nora works at Greenway Grocers 9 to 5 on weekdays and 9 to 1 on Saturdays.',
    { work: 'Greenway Grocers MTWTF-- 09:00-17:00', habits: ['shift Greenway Grocers -----S- 09:00-13:00'] },
  ],
  [
    'Nora clocks in at the mill at 14:00 and clocks off at 22:00. She has Wednesdays and Sundays off.',
    { work: 'Ashby Paper Mill MT-TFS- 14:00-22:00' },
  ],
  [
    "Nora is a cashier at Greenway Grocers, ten to six. She doesn't work Mondays.",
    { work: 'Greenway Grocers -TWTF-- 10:00-18:00' },
  ],
  [
    'Nora is a teacher at the primary school by day. On Friday and Saturday nights she works behind the bar at the Red Lantern from 7 to 11.',
    { at: 'Millbrook Primary School', habits: ['shift The Red Lantern Inn ----FS- 19:00-23:00'] },
  ],
  [
    'Nora is a baker. She starts at four and is done by noon. She is in bed by eight and up at three.',
    { work: 'Golden Crust Bakery MTWTF-- 04:00-12:00', sleep: '20:00-03:00' },
  ],
  ['Nora works a nine-to-five at Corvid Software.', { work: 'Corvid Software MTWTF-- 09:00-17:00' }],
  [
    'Nora gets up at 7 on weekdays and at 10 on weekends. She puts Pia to bed at 8 and turns in at 11 herself.',
    { sleep: '23:00-07:00' },
  ],
  ['Nora is rarely in bed before one and never up before nine.', { sleep: '01:00-09:00' }],
  ['Her day begins at 6.15 and ends at 22.45.', { sleep: '22:45-06:15', work: null }],
  [
    'Nora lives at 7 Elm Street with 2 cats, and has run the Post Office for 12 years, since 2011.',
    { work: 'Post Office MTWTF-- 09:00-17:00', habits: [] },
  ],
  ['Nora works an eight-hour shift at the mill starting at 6am.', { work: 'Ashby Paper Mill MTWTF-- 06:00-14:00' }],
]);

reads('what is not so', [
  [
    'Nora dreams of being a doctor at Mercy Hospital. For now she stacks shelves at Greenway Grocers.',
    { at: 'Greenway Grocers' },
  ],
  ['People think Nora is a teacher, but she has never set foot in the school.', { work: null }],
  ['Nora applied for a job at the library and did not get it.', { work: null }],
  [
    'If Nora worked at the bakery she would have to get up at four.',
    { work: null, sleep: expect.not.stringMatching(/04:00/) },
  ],
  ['Nora will start at the Post Office next month.', { work: null }],
  ['Nora is a terrible cook, a good listener and a regular at the Red Lantern.', { work: null }],
  [
    'Nora drops Pia at the primary school at 8:30 every weekday.',
    { work: null, habits: [expect.stringMatching(/School MTWTF-- 08:30/)] },
  ],
  ['Nora lives opposite the hospital with Ben, a porter who works nights there.', { work: null }],
  [
    'Nora is a retired teacher. She volunteers at the library on Mondays from 10 to 2.',
    { work: null, habits: [expect.stringMatching(/Public Library M------ 10:00-14:00/)] },
  ],
  [
    'Nora used to swim at the Lido every morning but gave it up. She quit the garage last year.',
    { work: null, habits: [] },
  ],
  ['Nora is a nurse at Mercy Hospital, currently on maternity leave.', { work: null }],
  [
    "Nora's sister Cleo is a nurse at Mercy Hospital. She works nights.",
    { work: null, kin: ['Cleo sibling'], doubts: [expect.stringMatching(/not clear/)] },
  ],
  ['Nora works out at the gym and is working on her temper.', { work: null }],
  ['Nora runs in Linden Park every morning at 7.', { work: null, habits: ['run Linden Park MTWTFSS 07:00'] }],
  [
    'Nora is a dentist at Brightside Dental.',
    { at: 'Vale Cottage', doubts: ['The map has no place called "Brightside Dental".'] },
  ],
]);

reads('family', [
  ['Nora lives with her partner Ben and their daughter Pia.', { kin: ['Ben partner', 'Pia child'] }],
  ["Nora is Tom's wife and Pia's mum.", { kin: ['Pia child', 'Tom spouse'] }],
  ['Nora and Cleo are twins. Their parents are Ada and Hugo.', { kin: ['Ada parent', 'Cleo sibling', 'Hugo parent'] }],
  ["Nora is friends with Ada and her husband Hugo, and with Tom's daughter Pia.", { kin: [] }],
  ["Ben is Nora's business partner. Tom is her ex-husband. Ada is her mother-in-law.", { kin: ['Ada other'] }],
  ["I'm mum to Pia and married to a wonderful man called Tom.", { kin: ['Pia child', 'Tom spouse'] }],
  ["My brother's wife, Cleo, is my best friend. Ben is like a brother to me.", { kin: [] }],
  ['Nora has a younger brother, Ben, and two cats.', { kin: ['Ben sibling'] }],
  ['Ada, her mother, phones daily. Her father Hugo never does.', { kin: ['Ada parent', 'Hugo parent'] }],
  ['Nora wishes Ben were her brother. Everyone mistakes Cleo for her sister.', { kin: [] }],
  [
    'Spouse: Tom Vale. Children: Pia (12). Parents: Ada & Hugo Marsh.',
    { kin: ['Ada parent', 'Hugo parent', 'Pia child', 'Tom spouse'] },
  ],
  ['Nora teaches Pia, whose father Tom she went to school with.', { kin: [] }],
  [
    "Nora fell out with Cleo years ago and they still aren't speaking. She has a crush on Ben.",
    { feels: ['Cleo feud', 'Ben crush'] },
  ],
]);

reads('habits and tastes', [
  [
    'Nora never misses choir practice at the Village Hall on Thursdays at 7.',
    { habits: ['music Village Hall ---T--- 19:00'] },
  ],
  [
    'On Mondays and Wednesdays, Nora swims at the Lido from 6 to 7 in the evening.',
    { habits: ['swim Millbrook Lido M-W---- 18:00-19:00'] },
  ],
  [
    "You'll find her in the Bluebell most afternoons between two and four, doing the crossword.",
    { habits: ['game Bluebell Cafe MTWTFSS 14:00-16:00'] },
  ],
  [
    'Mondays are for painting. Nora plays chess with Hugo in the park every Sunday at 3.',
    { habits: ['art M------', 'game Linden Park ------S 15:00'] },
  ],
  [
    'Nora heads to the Red Lantern at eight every night and stays until ten.',
    { habits: [expect.stringMatching(/Red Lantern Inn MTWTFSS 20:00-22:00/)] },
  ],
  ['Nora knits, and is mad about birdwatching and old films.', { likes: ['knitting', 'birdwatching', 'old films'] }],
  ["Nora doesn't drink, can't swim and isn't keen on dancing.", { avoids: ['bar', 'swim', 'dance'] }],
  ['Nora hates olives and losing at chess, and avoids Ben.', { avoids: ['Ben Okafor'] }],
  [
    'Nora walks the dog in the park before work. She is a clerk at the Post Office.',
    { habits: [expect.stringMatching(/Linden Park MTWTF-- morning/)] },
  ],
]);

reads('hopes and gatherings', [
  [
    'I am saving up for a boat, and I worry that my knee will give out.',
    { goals: ['dream: to save up for a boat', 'worry: to stop worrying that their knee will give out'] },
  ],
  [
    'Nora hopes to pass her driving test on 17 March 2023. Her dream is to see Peru.',
    { goals: ['hope: to pass her driving test', 'dream: to see Peru'] },
  ],
  [
    'Nora hosts a quiz night at the Red Lantern every Thursday from 8 till 10.',
    { hosts: ['a quiz night: The Red Lantern Inn ---T--- 20:00-22:00'] },
  ],
  [
    "I'm having a birthday party on Saturday 18 March 2023! It's at the Village Hall. It starts at 7 and ends at 10, and everyone is welcome.",
    { hosts: ['a birthday party: Village Hall 2023-03-18 19:00-22:00'] },
  ],
  [
    'Nora is organising a seed swap in Linden Park, 2-4pm on March 15, 2023.',
    { hosts: ['a seed swap: Linden Park 2023-03-15 14:00-16:00'] },
  ],
  ['Nora threw a party at the Village Hall last year. Ben is hosting a barbecue on Friday.', { hosts: [] }],
  ['Nora is planning a party.', { hosts: [], doubts: [expect.stringMatching(/no date/)] }],
]);

reads('a job that was taken up in the past', [
  [
    'Nora came to Millbrook last spring to manage Greenway Grocers, and she is there from 8 till 6 on weekdays.',
    { work: 'Greenway Grocers MTWTF-- 08:00-18:00' },
  ],
  [
    'She took a job at the Post Office in 2019 and has been there ever since, nine to five.',
    { work: 'Post Office MTWTF-- 09:00-17:00' },
  ],
  [
    'Nora was made head nurse at Mercy Hospital last year and does 7 to 3.',
    { as: 'head nurse', work: 'Mercy Hospital MTWTF-- 07:00-15:00' },
  ],
  ['林岚去年调到青石小学教语文，平时七点半到校，下午四点离校。', { work: '青石小学 MTWTF-- 07:30-16:00' }],
  ['She got a job at the Post Office in 1999. She retired last year.', { work: null }],
  ['She took a job at the Post Office and lasted a week.', { work: null }],
  ['Twenty years a policewoman, now caretaker at Millbrook Primary School from 7 to 3.', { as: 'caretaker' }],
]);

reads('hours that stand apart from their verb', [
  ['Seven is when I get up, and eleven is when I go to bed.', { sleep: '23:00-07:00' }],
  ['The smell of bread reaches her at five, which is when she wakes. By nine she is asleep.', { sleep: '21:00-05:00' }],
  ["I'm usually out of bed by 7:15 and back in it by 11.", { sleep: '23:00-07:15', doubts: [] }],
  ["She's up at 6 and down by 11.", { sleep: '23:00-06:00' }],
  ['She keeps long hours: 5am to 9pm.', { sleep: '21:00-05:00', habits: [] }],
  [
    'From nine until five, Monday to Friday, the Post Office counter belongs to Nora.',
    { work: 'Post Office MTWTF-- 09:00-17:00' },
  ],
  ['Up at 6:45, at the Post Office by 8, home by 5.', { work: 'Post Office MTWTF-- 08:00-17:00' }],
  [
    'The only job she could find is cleaning at Mercy Hospital, 6 to 11 every morning.',
    { work: 'Mercy Hospital MTWTFSS 06:00-11:00' },
  ],
  [
    'Porter at Mercy Hospital. On lates all this week, Monday included: 14:00-22:00.',
    { work: 'Mercy Hospital MTWTF-- 14:00-22:00' },
  ],
  ['The library is open from 9 to 5.', { work: null, habits: [] }],
  ['Her sister works nights at Mercy Hospital.', { work: null, habits: [] }],
  [
    'Nurse at Mercy Hospital, 2-10pm all week, Monday included. Swims at the Lido 10:30-11:30 before each shift.',
    { work: 'Mercy Hospital MTWTFSS 14:00-22:00', habits: ['swim Millbrook Lido MTWTFSS 10:30-11:30'] },
  ],
  [
    'I cook at the Red Lantern. We are shut on Mondays, so that is my day for weeding at Hilltop Farm, ten to one.',
    { habits: ['garden Hilltop Farm M------ 10:00-13:00'] },
  ],
  ['Likes: knitting, which she does every evening', { likes: ['knitting'], habits: ['craft MTWTFSS evening'] }],
  [
    'She meditates first thing on waking at seven.',
    { sleep: expect.stringMatching(/-07:00$/), habits: ['meditate MTWTFSS morning'] },
  ],
  [
    'Jobs: two jobs. Cleaner at Northfield College 7-10am, then cook at the Red Lantern 5-10pm.',
    { work: 'Northfield College MTWTF-- 07:00-10:00', habits: ['shift The Red Lantern Inn MTWTF-- 17:00-22:00'] },
  ],
]);

reads('a label', [[['Hopes to: afford a flat of his own'], { goals: ['dream: to afford a flat of his own'] }]]);

reads('what is no pastime', [
  ['Nora has just written a song about a pigeon. She can still fix an engine.', { likes: [], work: null }],
  ['Nora secretly listens to music outside the hall.', { likes: [] }],
  ['You work the till at Greenway Grocers, 1pm to 7pm.', { as: 'cashier', likes: [] }],
  ['Nora has played the cello for thirty years.', { likes: ['playing the cello'] }],
  [{ avoids: ['chores'] }, { avoids: ['chores'] }],
]);

reads('several relations in one sentence', [
  [
    'Mum to Pia, wife to Tom, and daughter of Ada and Hugo.',
    { kin: ['Ada parent', 'Hugo parent', 'Pia child', 'Tom spouse'] },
  ],
  ["Daughter of Hugo and Ada, Ben's big sister.", { kin: ['Ada parent', 'Ben sibling', 'Hugo parent'] }],
  ['Ada has been a second mother to Nora. Ben is her work husband.', { kin: [] }],
  ['Unlike her sister, who runs every morning, Nora likes chess.', { habits: [], likes: ['chess'] }],
]);

reads('a group that has hours of its own', [
  [
    'Nora is a barista (7-3, closed Sundays) and plays drums in a band that rehearses Wednesday evenings.',
    { work: 'Bluebell Cafe MTWTFS- 07:00-15:00', habits: ['music --W---- evening'] },
  ],
  [
    "Nora's a primary school teacher (8:30-4) and she's in a netball team that trains on Thursday nights.",
    { work: 'Millbrook Primary School MTWTF-- 08:30-16:00', does: ['play netball'], habits: ['sport ---T--- evening'] },
  ],
  [
    'Nora is an electrician. She belongs to a running club. It meets on Wednesdays at 6.30pm.',
    { work: expect.stringContaining('MTWTF--'), habits: ['run --W---- 18:30'] },
  ],
  [
    'Nora is a nurse and has a van that breaks down on Mondays.',
    { work: expect.stringContaining('MTWTF--'), habits: [] },
  ],
  ['Nora is a teacher at a school that starts at 8.15.', { work: expect.stringContaining('MTWTF-- 08:15') }],
  [
    'Nora runs a book club on Mondays at the library.',
    { work: null, hosts: ['a book club: Public Library M------ 19:00-21:00'] },
  ],
  ['Nora goes to chess club on Fridays at 7.', { habits: ['game ----F-- 19:00'] }],
]);

reads('a job in few words', [
  [
    'Chef at the Red Lantern, does 2pm till close, off Mondays and Tuesdays.',
    { work: expect.stringMatching(/^The Red Lantern Inn --WTFSS 14:00/) },
  ],
  [
    'Nora is a paramedic and her days off are Tuesday and Wednesday.',
    { as: 'paramedic', work: expect.stringContaining('M--TFSS') },
  ],
  ['Nora works in a shop that closes on Sundays.', { as: 'shop worker', work: expect.stringContaining('MTWTFS-') }],
  [
    "Nora is a librarian. Her shifts are 9-5, apart from Thursdays when she's there till 8.",
    { work: 'Public Library MTW-F-- 09:00-17:00', habits: ['shift Public Library ---T--- 09:00-20:00'] },
  ],
  [
    'Nora works at the library 9 to 5 except on Fridays, when she finishes at 1.',
    { work: 'Public Library MTWT--- 09:00-17:00', habits: ['shift Public Library ----F-- 09:00-13:00'] },
  ],
  ['Nora works in IT for the council.', { as: 'IT worker' }],
  ['Nora gets up at 6.30 during the week.', { sleep: expect.stringMatching(/-06:30$/) }],
]);

reads('days that are no whole week', [
  ['Nora runs at 6 every morning, even on weekends.', { habits: ['run MTWTFSS 06:00'], does: ['run'] }],
  [
    'Nora is a hairdresser and works late on Thursdays.',
    { work: expect.stringContaining('MTWTF--'), doubts: [expect.stringContaining('No hours')] },
  ],
  ['Nora is unemployed but has an interview at Corvid on Thursday.', { habits: [] }],
  ['Nora is a nurse, 7am to 7pm. On her days off she sleeps in.', { sleep: '21:30-06:00' }],
]);

reads('everyday wordings', [
  ['Nora has a dog that she walks every morning at 7.', { habits: [expect.stringContaining('MTWTFSS 07:00')] }],
  ['Nora drives for a delivery company, Tuesday to Friday.', { as: 'driver', habits: [] }],
  ["She's super into rock climbing.", { likes: ['rock climbing'] }],
  ["Tom and Nora can't stand each other.", { avoids: ['Tom Vale'] }],
]);

reads('what cannot be followed', [
  [
    'Nora is a postman who also DJs on Friday nights.',
    { as: 'postman', doubts: ['"also DJs on Friday nights" was not understood.'] },
  ],
  [
    'Nora is a pharmacist, Monday to Friday and every other Saturday.',
    { doubts: [expect.stringContaining('every week')] },
  ],
  ['Nora swims on the first Sunday of the month.', { doubts: [expect.stringContaining('every week')] }],
  ["Nora's birthday is on Saturday.", { habits: [] }],
]);

reads('couples and company', [
  ['Going out with Tom. She used to date Ben.', { ties: ['Tom partner', 'Ben ex'] }],
  ['Nora and Ben are a couple. She dated Tom for two years.', { ties: ['Ben partner', 'Tom ex'] }],
  ['Nora and Ben split up last year. She broke up with Tom in June.', { ties: ['Ben ex', 'Tom ex'] }],
  ['Nora and Cleo went to college together and are really close.', { ties: ['Cleo close friend'] }],
  [
    'Nora goes out with Cleo on Fridays. She is going out with Ben tonight. Nora and Ada split up the chores. Nora and Tom are a couple of idiots. She never dated Hugo.',
    { ties: ['Cleo', 'Ben', 'Ada', 'Tom', 'Hugo'].map((name) => `${name} acquaintance`) },
  ],
  [
    'Nora is having a few friends round on Friday at 7.',
    { hosts: [expect.stringMatching(/^a get-together: Vale Cottage .* 19:00/)] },
  ],
  ['Nora met Ben. Nora dated Ben.', { ties: ['Ben ex'], doubts: [] }],
  ['Nora loves chess, honestly.', { likes: ['chess'] }],
]);

reads('Chinese', [
  [
    '林岚是青石小学的语文老师，周一到周五早上八点到下午四点在学校上课。她每天六点半起床，晚上十点半睡觉。她的丈夫是周大海，女儿叫周小满。',
    { work: '青石小学 MTWTF-- 08:00-16:00', sleep: '22:30-06:30', kin: ['周大海 spouse', '周小满 child'] },
  ],
  [
    '我在镇卫生院当护士，上夜班，晚上十点到第二天早上六点。早上七点半睡，下午三点起。我弟弟赵启明在纺织厂上班。',
    { work: '镇卫生院 MTWTF-- 22:00-06:00', sleep: '07:30-15:00', kin: ['赵启明 sibling'] },
  ],
  [
    '林岚以前是纺织厂的工人，现在退休了。每天早上七点到九点在滨河公园打太极拳。她从不喝酒。',
    { work: null, habits: ['yoga 滨河公园 MTWTFSS 07:00-09:00'], avoids: ['bar'] },
  ],
  [
    '职业：面包师\n工作地点：老街面包房\n工作时间：5:00-13:00，周日休息\n作息：4点起床，20点睡觉\n爱好：象棋、钓鱼\n讨厌：跑步',
    { work: '老街面包房 MTWTFS- 05:00-13:00', sleep: '20:00-04:00', likes: ['象棋', '钓鱼'], avoids: ['run'] },
  ],
  [
    '你经营着松风茶馆，每天上午九点开门，晚上八点打烊，周一不营业。你和周大海是夫妻。你把孙晓燕当成亲妹妹。',
    { work: '松风茶馆 -TWTFSS 09:00-20:00', kin: ['周大海 spouse'] },
  ],
  [
    '林岚只在周末去惠民超市做收银员，十点到六点。平时她一觉睡到九点，夜里十二点才睡。她想当医生。',
    { work: '惠民超市 -----SS 10:00-18:00', sleep: '00:00-09:00', goals: ['dream: 当医生'] },
  ],
  [
    '林岚是陈秀英和陈德福的女儿。她暗恋赵启明。每周二、四晚上七点她去健身房锻炼。她妈妈每天五点起床。',
    {
      kin: ['陈德福 parent', '陈秀英 parent'],
      feels: ['赵启明 crush'],
      sleep: expect.not.stringMatching(/05:00/),
      habits: ['gym 健身房 -T-T--- 19:00'],
    },
  ],
  [
    '林岚打算2023年3月14日晚上六点到八点在文化中心举办一场读书会，邀请大家都来。',
    { hosts: ['读书会: 文化中心 2023-03-14 18:00-20:00'] },
  ],
  [
    '林岚，图书馆管理员，朝九晚五，双休。不上夜班。每晚十一点就寝，早上七点一刻起床。',
    { work: '图书馆 MTWTF-- 09:00-17:00', sleep: '23:00-07:15' },
  ],
]);
