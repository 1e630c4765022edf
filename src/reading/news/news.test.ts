import { describe, expect, test } from 'vitest';
import { writtenTown } from '../../../tests/support/written-town.ts';
import { townOf } from '../../scenario/understand.ts';
import { Surroundings } from '../town/surroundings.ts';
import { reportsIn } from './events.ts';
import { whisperIn } from './whispers.ts';

const MONDAY = '2023-03-13';
const [ENGLISH, CHINESE] = ['Nora is a librarian', '林岚是老师'].map((description) => writtenTown(description));
const scenarioFor = (text) => (/\p{sc=Han}/u.test(text) ? CHINESE : ENGLISH);
const reports = (text) => reportsIn(text, townOf(scenarioFor(text)), MONDAY);

describe('an event', () => {
  test.each([
    ['Nora has an audition for a play at the library on Friday', undefined],
    ['The rehearsal for the spring concert is at the library on Friday', undefined],
    ['The deadline for the photo contest is Friday at the library', undefined],
    ['Nora has tickets for a concert at the library on Friday', 'the concert'],
  ])('"%s" calls people to %s', (text, what) => {
    expect(reports(text).map(({ gathers }) => gathers?.what)).toEqual([what]);
  });

  test.each([
    'A tug of war in the park',
    'Murder mystery party',
    'There is no flood',
    'A fire drill at the school at 10',
    'A talk about the great flood at the library',
    'A meteor shower is visible tonight',
    'Last night the post office was robbed',
    'The street fair is cancelled',
    'It is not going to rain',
    '今天没有下雨',
  ])('"%s" keeps nobody in, and closes nothing', (text) => {
    expect(reports(text).map(({ keepsIn, closes }) => keepsIn ?? closes)).toEqual([undefined]);
  });

  test.each([
    ['The cafe is closed until Friday', { closes: true, place: 'Bluebell Cafe', date: MONDAY, until: '2023-03-16' }],
    ['The lido is shut for three days', { closes: true, place: 'Millbrook Lido', until: '2023-03-15' }],
    ['A fire breaks out at the bakery at 3pm', { kind: 'danger', closes: true, local: true, from: 900 }],
    ['The fire at the bakery has been put out', { kind: 'good-news', lifts: true, place: 'Golden Crust Bakery' }],
    ['The rain has stopped', { lifts: true, lifted: 'foul-weather' }],
    ['Heavy rain this afternoon', { weather: 'rain', keepsIn: true, from: 720, to: 1080 }],
    ['A bear is on the loose in the park', { kind: 'danger', keepsIn: true }],
    ['Everyone must stay indoors until 2pm', { keepsIn: true, to: 840 }],
    ['Ada Marsh has died', { kind: 'loss', about: ['Ada Marsh'], mood: 'sad' }],
    ['A tug of war in the park', { kind: 'gathering', place: 'Linden Park', gathers: { what: 'the tug of war' } }],
    [
      'There will be a quiz night at the pub on Thursday from 8 to 10. Everyone is welcome.',
      { date: '2023-03-16', from: 1200, to: 1320, gathers: { what: 'the quiz night', doing: { topic: 'game' } } },
    ],
    [
      'A famous critic is coming to the Red Lantern on Friday',
      {
        date: '2023-03-17',
        gist: 'A famous critic is coming to the Red Lantern.',
        past: 'A famous critic came to the Red Lantern.',
      },
    ],
    ['松风茶馆停业三天', { closes: true, place: '松风茶馆', until: '2023-03-15' }],
    ['明天晚上七点在文化中心举办音乐会', { date: '2023-03-14', from: 1140, gathers: { what: '音乐会' } }],
  ])('"%s"', (text, report) => {
    expect(reports(text)).toMatchObject([report]);
  });

  test('that tells of two things gives a report of each', () => {
    expect(reports('The sun is out, and a band plays a free concert in the park at 6 pm.')).toMatchObject([
      { text: 'The sun is out.', weather: 'sun' },
      { text: 'A band plays a free concert in the park at 6 pm.', kind: 'gathering', from: 1080 },
    ]);
  });
});

describe('a whisper', () => {
  const whisper = (text) => {
    const scenario = scenarioFor(text);
    const around = new Surroundings(townOf(scenario), scenario.people[0]);
    return whisperIn(text, { around, pronoun: 'she', ties: {}, today: MONDAY, minute: 600 });
  };

  test.each([
    ['I should go for a run', { urge: { doing: { text: 'go for a run' }, place: 'Linden Park' } }],
    ['I want to visit Ben', { urge: { with: ['Ben Okafor'] } }],
    ['I need a nap', { urge: { doing: { text: 'take a nap' } } }],
    ["I'd like some cake", { urge: { doing: { meets: ['fullness'] } } }],
    ['You should call your mother', { urge: { doing: { text: 'call her mother' } } }],
    ["Why don't you bake a cake?", { urge: { place: 'Vale Cottage › Kitchen' } }],
    ["Let's go swimming tonight", { urge: { doing: { text: 'go swimming' }, at: 1140 } }],
    ['I should have dinner with Tom at 7', { urge: { with: ['Tom Vale'], at: 1140 } }],
    ["I'm starving", { need: 'fullness' }],
    ['You are so happy', { feeling: 'happy' }],
    ["Don't go to work today", { stop: 'work' }],
    ['I must finish my novel by Friday', { wish: { wants: 'to finish her novel', by: '2023-03-17' } }],
    ['The bakery is on fire', { report: { kind: 'danger', place: 'Golden Crust Bakery' } }],
    ['我应该去跑步', { urge: { doing: { topic: 'run' }, place: '滨河公园' } }],
    ['别上班了', { stop: 'work' }],
  ])('"%s"', (text, meant) => {
    expect(whisper(text)).toMatchObject(meant);
  });

  test.each(['blorp', 'I went for a run', 'Work has been strange'])('"%s" urges nothing', (text) => {
    expect(whisper(text).urge).toBeUndefined();
  });
});
