// Judges what was read of a description against a list of what is true of that person's whole week.
import { readFileSync } from 'node:fs';
import { load } from 'js-yaml';
import { Surroundings } from '../../src/minds/builtin/surroundings.ts';
import type { Habit, Life, Source } from '../../src/reading/life.ts';
import type { Weekday } from '../../src/reading/terms.ts';
import { loadScenario } from '../../src/scenario/load.ts';
import type { Persona, Scenario } from '../../src/scenario/types.ts';

/**
 * Each key of `truth` is the words of `says` that state a fact. The fact is `WHAT | DAYS | HOURS | PLACE`, with nothing
 * where nothing is stated. WHAT is `work`, `no work`, `wake`, `bed`, or a word of a habit, which `never` may lead, or
 * `not` if it is only mentioned. The place `none` is one that the town lacks.
 */
export interface Written {
  name: string;
  age: number;
  says: string;
  truth: Record<string, string>;
}

export const VERDICTS = ['right', 'doubted', 'lost', 'wrong'] as const;
export type Verdict = (typeof VERDICTS)[number];

interface Fact {
  what: string;
  days: Weekday[];
  hours: string;
  place: string;
}
type Spell = Pick<Habit, 'days' | 'from' | 'to' | 'part' | 'place'>;

const WEEK: Weekday[] = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
const PARTS: Record<string, [from: number, to: number]> = { morning: [4, 12], afternoon: [12, 18], evening: [17, 24] };
const MAP = readFileSync(new URL('../weeks/map.yaml', import.meta.url), 'utf8');

export const peopleIn = (file: string | URL): Written[] => load(readFileSync(file, 'utf8')) as Written[];

export const townOf = ({ name, age, says }: Omit<Written, 'truth'>): Scenario =>
  loadScenario({
    map: { name: 'map.yaml', content: `${MAP}Agents:\n  - ${name}: Maple House > Bedroom\n` },
    personas: [{ name: 'person.json', content: JSON.stringify({ name, age, description: says }) }],
  });

function factOf(line: string): Fact {
  const [what = '', runs = '', hours = '', place = ''] = line.split('|').map((part) => part.trim());
  const days = (runs.match(/\S+/g) ?? []).flatMap((run) => {
    const [first = 0, last = first] = run.split('-').map((day) => WEEK.findIndex((each) => each.startsWith(day)));
    return [...WEEK, ...WEEK].slice(first, (last < first ? last + 7 : last) + 1);
  });
  return { what, days, hours, place };
}

const isAt = (minute: number | undefined, clock: string): boolean =>
  minute !== undefined && minute % 1440 === clock.split(':').reduce((sum, part) => sum * 60 + Number(part), 0);

function keepsHours({ from, to, part }: Spell, hours: string): boolean {
  const [earliest, latest = 0] = PARTS[hours] ?? [];
  if (earliest !== undefined) return from === undefined ? part === hours : from >= earliest * 60 && from < latest * 60;
  const [starts, ends] = hours.split('-');
  return (!starts || isAt(from, starts)) && (!ends || isAt(to, ends));
}

const fits = (spell: Spell, { hours, place }: Fact): boolean =>
  keepsHours(spell, hours) &&
  (/^(?:none)?$/.test(place) || spell.place?.split(' › ')[0] === (place === 'home' ? 'Maple House' : place));

/** It is so on each of the fact's days, and happens on no day but those `allowed`. */
const holds = (spells: readonly Spell[], fact: Fact, allowed: readonly Weekday[]): boolean =>
  fact.days.length === 0
    ? spells.some((spell) => fits(spell, fact))
    : fact.days.every((day) => spells.some((spell) => spell.days.includes(day) && fits(spell, fact))) &&
      spells.every(({ days }) => days.every((day) => allowed.includes(day)));

function verdictOn(fact: Fact, facts: readonly Fact[], person: Persona, town: Scenario): Exclude<Verdict, 'doubted'> {
  const { work, sleep, habits, occasions, likes, avoids } = person.life as Life;
  const shifts = [...(work ? [work] : []), ...habits.filter(({ isWork }) => isWork)];
  if (fact.what === 'no work') return work ? 'wrong' : 'right';
  if (fact.what === 'work') {
    const workdays = facts.flatMap(({ what, days }) => (what === 'work' ? days : []));
    return holds(shifts, fact, workdays) ? 'right' : work ? 'wrong' : 'lost';
  }
  if (fact.what === 'wake' || fact.what === 'bed') {
    if (isAt(fact.what === 'wake' ? sleep.to : sleep.from, fact.hours)) return 'right';
    return sleep.sources.some(({ field }) => field === 'default') ? 'lost' : 'wrong';
  }
  const [, denial, words = ''] = /^(never |not )?(.*)/.exec(fact.what) ?? [];
  const named = new RegExp(words.replaceAll('/', '|'), 'i');
  // A habit with no place of its own is done at any that suits it.
  const surePlaceOf = ({ doing }: Pick<Habit, 'doing'>): string | undefined => {
    const [only, other] = new Surroundings(person, town.places).placesFor(doing.topic);
    return other ? undefined : only?.id;
  };
  const done = [...habits.filter(({ isWork }) => !isWork), ...occasions.filter(({ origin }) => origin === 'host')]
    .filter(({ doing }) => named.test(doing.text))
    .map((habit) => ({ ...habit, place: habit.place ?? surePlaceOf(habit) }));
  if (!denial) return done.length === 0 ? 'lost' : holds(done, fact, fact.days) ? 'right' : 'wrong';
  if (done.length > 0 || likes.some(({ doing }) => doing && named.test(doing.text))) return 'wrong';
  return denial === 'not ' || avoids.some(({ subject }) => named.test(subject)) ? 'right' : 'lost';
}

export interface Judged {
  verdicts: { words: string; fact: string; verdict: Verdict }[];
  /** Doubts about sentences whose every fact was read rightly. */
  needless: string[];
}

/** A fact that is not right counts as doubted if a doubt quotes its sentence. */
export function judged(written: Written): Judged {
  const town = townOf(written);
  const person = town.people[0] as Persona;
  const { work, doubts: all } = person.life as Life;
  // That the small hours are not played says nothing of how well they were read.
  const doubts = all.filter(({ note }) => !note.endsWith('are not played.'));
  const ofWorkplace = doubts.filter(
    ({ note, source }) => /\bno place\b/.test(note) && work?.sources.some(({ text }) => text === source.text),
  );
  const others = doubts.filter((doubt) => !ofWorkplace.includes(doubt));
  const quotes = ({ text = '' }: Source, words: string): boolean => text.includes(words);
  const facts = Object.values(written.truth).map(factOf);
  const verdicts = Object.entries(written.truth).map(([words, line]) => {
    if (!written.says.includes(words)) throw new Error(`"${words}" is not in the description of ${written.name}.`);
    const fact = factOf(line);
    const read = verdictOn(fact, facts, person, town);
    const unplaced = ofWorkplace.length > 0 ? 'doubted' : 'wrong';
    const isDoubted = others.some(({ source }) => quotes(source, words));
    const verdict: Verdict =
      read === 'right' ? (fact.place === 'none' ? unplaced : read) : isDoubted ? 'doubted' : read;
    return { words, fact: line, verdict };
  });
  const needless = others.filter(({ source }) => {
    const stated = verdicts.filter(({ words }) => quotes(source, words));
    return stated.length > 0 && stated.every(({ verdict }) => verdict === 'right');
  });
  return { verdicts, needless: needless.map(({ note, source }) => `${note} In "${source.text}"`) };
}
