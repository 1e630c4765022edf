// What was understood of a persona, in words, for a user to check. It needs no reader.
import { clockText } from '../base/dates.ts';
import type { Habit, Life, Source, Tie } from '../reading/life.ts';
import { passageReader } from '../reading/prose/passages.ts';
import { daysText } from '../reading/time/days.ts';
import { aversionField, dateIn, goalField, habitField, hostField, sleepField, workField } from './life-fields.ts';
import type { Persona, PlaceId } from './types.ts';
import { isReadable } from './understood.ts';

/** The field of the persona that corrects a row. `home` is corrected on the map. */
export type RowField =
  'home' | 'work' | 'sleep' | 'habits' | 'likes' | 'avoids' | 'goals' | 'hosts' | 'social_relationships';

export interface Row {
  /** "Work", "Likes", "Family". */
  label: string;
  /** "baker at Morningtide Bakery, Monday to Saturday, 05:00 to 13:00". */
  text: string;
  field: RowField;
  /** The item as its field would hold it. A tie's is keyed by the other's name. */
  value?: unknown;
  /** Of an item in a list: what to write under `misread` to take it away. */
  key?: string;
  /** The fields and sentences that it was read from. */
  sources: Source[];
  /** Some or all of it is stated nowhere. */
  isAssumed: boolean;
}

export interface Understanding {
  rows: Row[];
  doubts: Life['doubts'];
  /** The sentences of the description that shaped nothing and raised no doubt. */
  remembered: string[];
}

const listed = (names: readonly string[]): string => new Intl.ListFormat('en-GB').format(names);
const joined = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(', ');
const at = (place: PlaceId | undefined): string => (place ? ` at ${place}` : '');

function hoursText({ from, to, part, minutes }: Pick<Habit, 'from' | 'to' | 'part' | 'minutes'>): string {
  const start =
    from === undefined
      ? part && `in the ${part}`
      : to === undefined
        ? `at ${clockText(from)}`
        : `${clockText(from)} to ${clockText(to)}`;
  return joined(start, minutes !== undefined && `for ${minutes} minutes`);
}

function row(
  label: string,
  field: RowField,
  text: string,
  from: readonly Source[],
  more: Pick<Row, 'value' | 'key'> = {},
): Row {
  const sources = from.filter((source) => source.field !== 'default');
  return { label, text, field, ...more, sources, isAssumed: sources.length < from.length };
}

function tieRows({ ties, impliedTies }: Persona, { tieSources = {} }: Life): Row[] {
  const isNotable = ([name, { kin, bond, crush, grudge }]: [string, Tie]): boolean =>
    Boolean(kin ?? crush ?? grudge) || bond === 'partner' || Object.hasOwn(tieSources, name);
  return Object.entries({ ...impliedTies, ...ties })
    .filter(isNotable)
    .map(([name, { relationship, closeness, kin, bond, crush, grudge }]) => {
      const sources = [
        ...(Object.hasOwn(ties, name) ? [{ field: 'social_relationships' }] : []),
        ...(Object.hasOwn(tieSources, name) ? [tieSources[name] ?? []].flat() : []),
      ];
      const value = { [name]: { relationship, closeness, ...(crush && { crush }), ...(grudge && { feud: true }) } };
      const text = `${name} (${joined(relationship, crush && 'a crush', grudge && 'a feud')})`;
      const label = kin || bond === 'partner' ? 'Family' : crush || grudge ? 'Feelings' : 'Knows';
      return row(label, 'social_relationships', text, sources, { value });
    });
}

function sentencesBeside(sources: readonly Source[], { name, description }: Persona): string[] {
  const used = new Set(sources.map(({ text }) => text));
  return description
    .flatMap(passageReader(name))
    .flatMap(({ written, label }) => (label === 'aside' || used.has(written) ? [] : written));
}

/** Empty for a persona that has not been read. */
export function understoodAs(persona: Persona): Understanding {
  const { life, home } = persona;
  if (!life) return { rows: [], doubts: [], remembered: [] };
  const { work, sleep } = life;
  const habitRow = (habit: Habit): Row => {
    const { doing, place, days, with: company, sources, isWork } = habit;
    const text = joined(
      doing.text + (place && !doing.text.includes(place) ? ` (${place})` : ''),
      daysText(days),
      hoursText(habit),
      company.length > 0 && `with ${listed(company)}`,
    );
    return isWork && work
      ? row('Also works', 'work', joined(place, daysText(days), hoursText(habit)), sources, {
          value: workField({ ...habit, as: work.as }),
        })
      : row('Habit', 'habits', text, sources, { value: habitField(habit), key: doing.text });
  };
  const rows = [
    row('Home', 'home', home, []),
    work
      ? row('Work', 'work', joined(work.as + at(work.place), daysText(work.days), hoursText(work)), work.sources, {
          value: workField(work),
        })
      : row('Work', 'work', 'none', life.idleSources ?? [{ field: 'default' }], { value: false }),
    ...life.habits.filter(({ isWork }) => isWork).map(habitRow),
    row('Sleep', 'sleep', hoursText(sleep), sleep.sources, { value: sleepField(sleep) }),
    ...life.habits.filter(({ isWork }) => !isWork).map(habitRow),
    ...life.likes.map(({ subject, doing, sources }) =>
      row('Likes', 'likes', doing ? subject : `${subject} (only to talk of)`, sources, {
        value: subject,
        key: subject,
      }),
    ),
    ...life.avoids.map((aversion) => {
      const { subject, topics, people, places, sources } = aversion;
      const rulesOut = topics.length + people.length + places.length > 0;
      return row('Avoids', 'avoids', rulesOut ? subject : `${subject} (only to talk of)`, sources, {
        value: aversionField(aversion),
        key: subject,
      });
    }),
    ...life.goals.map(({ wants, secret, sources }, index) => {
      const by = dateIn(life, 'goals', index);
      return row(
        'Wants',
        'goals',
        joined(wants, by && `by ${by}`.replace('by in', 'in'), secret && 'in secret'),
        sources,
        {
          value: goalField(life, index),
          key: wants,
        },
      );
    }),
    ...life.occasions.flatMap((occasion, index) => {
      const { origin, what, place, days, guests, open, sources } = occasion;
      const company = open ? 'open to all' : guests.length > 0 && `with ${listed(guests)}`;
      const text = joined(
        what + at(place),
        dateIn(life, 'occasions', index) ?? daysText(days),
        hoursText(occasion),
        company,
      );
      return origin === 'host'
        ? row('Hosts', 'hosts', text, sources, { value: hostField(life, index, occasion), key: what })
        : [];
    }),
    ...tieRows(persona, life),
  ];
  const used = [...rows.flatMap(({ sources }) => sources), ...life.doubts.map(({ source }) => source)];
  return { rows, doubts: life.doubts, remembered: isReadable(persona) ? sentencesBeside(used, persona) : [] };
}

/** Where something was read, in a few words: a sentence in quotes, or the name of a field. */
export function sourceText({ field, text, of }: Source): string {
  return `${text ? `"${text}"` : `the field ${field}`}${of ? ` in the persona of ${of}` : ''}`;
}
