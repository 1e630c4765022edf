import { clockText } from '../../src/base/dates.ts';
import { loadScenario } from '../../src/scenario/load.ts';

const ENGLISH = {
  title: 'Millbrook',
  self: ['Nora Vale', 'Vale Cottage'],
  others: { 'Tom Vale': 42, 'Pia Vale': 12, 'Ada Marsh': 68, 'Hugo Marsh': 70, 'Ben Okafor': 38, 'Cleo Ruiz': 35 },
  places: [
    'The Red Lantern Inn',
    'Bluebell Cafe',
    'Millbrook Primary School',
    'Northfield College',
    { 'Mercy Hospital': ['Ward', 'Canteen'] },
    'Public Library',
    'Harker & Sons Garage',
    'Linden Park',
    'Golden Crust Bakery',
    'Millbrook Lido',
    'Iron Works Gym',
    'Village Hall',
    'Greenway Grocers',
    'Post Office',
    'Police Station',
    "St Anne's Church",
    'Hilltop Farm',
    'Ashby Paper Mill',
    'Corvid Software',
  ],
  home: (name) => `${name.split(' ')[0]}'s flat`,
  rooms: ['Kitchen', 'Living room', 'Bedroom'],
};

const CHINESE = {
  title: '青石镇',
  self: ['林岚', '林家小院'],
  others: { 周大海: 42, 周小满: 12, 陈秀英: 68, 陈德福: 70, 赵启明: 38, 孙晓燕: 35 },
  places: [
    '松风茶馆',
    '青石小学',
    '镇卫生院',
    '图书馆',
    '滨河公园',
    '老街面包房',
    '惠民超市',
    '文化中心',
    '纺织厂',
    '夜色酒吧',
    '健身房',
  ],
  home: (name) => `${name}的公寓`,
  rooms: ['厨房', '客厅', '卧室'],
};

/** A town in which one person is written as given, and the others not at all. */
export function writtenTown(persona, { events = undefined, hours = undefined } = {}) {
  const fields = typeof persona === 'string' || Array.isArray(persona) ? { description: persona } : persona;
  const { title, self, others, places, home, rooms } = /\p{sc=Han}/u.test(JSON.stringify([fields, events]))
    ? CHINESE
    : ENGLISH;
  const homes = [self, ...Object.keys(others).map((name) => [name, home(name)])];
  const map = {
    Title: title,
    World: [...homes.map(([, house]) => ({ [house]: rooms })), ...places],
    Agents: homes.map(([name, house]) => ({ [name]: `${house} > ${rooms[2]}` })),
    ...(hours && { Hours: hours }),
  };
  const people = [
    { name: self[0], age: 40, description: [], ...fields },
    ...Object.entries(others).map(([name, age]) => ({ name, age, description: [] })),
  ];
  return loadScenario({
    map: { name: 'map.yaml', content: JSON.stringify(map) },
    personas: people.map((person) => ({ name: `${person.name}.json`, content: JSON.stringify(person) })),
    ...(events && { events: { name: 'events.yaml', content: events } }),
  });
}

const WEEK = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
const week = (days) => WEEK.map((day) => (days.includes(day) ? day[0] : '-')).join('');
const building = (id) => id?.split(' › ')[0];
const spell = ({ from, to }) =>
  from !== undefined && [from, to].flatMap((at) => (at === undefined ? [] : clockText(at))).join('-');
const line = (...parts) => parts.filter(Boolean).join(' ');

/** The written person's life in short strings. Days are a letter each, from Monday: `MTWTF--`. */
export function summaryOf(persona) {
  const [{ life, ties, impliedTies }] = writtenTown(persona).people;
  const { work, sleep, habits, likes, avoids, goals, occasions, doubts } = life;
  const all = Object.entries({ ...impliedTies, ...ties });
  return {
    as: work?.as,
    at: building(work?.place),
    work: work && line(building(work.place), week(work.days), spell(work)),
    sleep: spell(sleep),
    habits: habits.map((habit) =>
      line(
        habit.isWork ? 'shift' : habit.doing.topic,
        building(habit.place),
        week(habit.days),
        spell(habit) || habit.part,
      ),
    ),
    does: habits.map(({ doing }) => doing.text),
    likes: likes.map(({ subject }) => subject),
    avoids: avoids.flatMap(({ topics, people }) => [...topics, ...people]),
    goals: goals.map(({ kind, wants }) => `${kind}: ${wants}`),
    hosts: occasions
      .filter(({ origin }) => origin === 'host')
      .map((each) => line(`${each.what}:`, building(each.place), each.date ?? week(each.days), spell(each))),
    kin: all
      .flatMap(([name, { kin, bond }]) => (kin || bond === 'partner' ? `${name.split(' ')[0]} ${kin ?? bond}` : []))
      .sort(),
    ties: all.map(([name, { relationship }]) => `${name.split(' ')[0]} ${relationship}`),
    feels: all.flatMap(([name, { crush, grudge }]) =>
      crush || grudge ? `${name.split(' ')[0]} ${crush ? 'crush' : 'feud'}` : [],
    ),
    doubts: doubts.map(({ note }) => note).filter((note) => !note.endsWith('are not played.')),
  };
}
