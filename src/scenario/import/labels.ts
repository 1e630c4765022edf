// "Age: 24" in a card and the column "Age" of a roster are read in the same way.

import { fieldKey, nameKey, recordIn, tidy } from '../../base/text.ts';
import { capitalised } from '../../base/wording.ts';
import { relationCalled } from '../../reading/persona/bonds.ts';
import { numberField } from '../fields.ts';
import type { HairStyle, Look } from '../types.ts';
import type { Member, PersonaJson } from './format.ts';
import { itemsIn, lowered, plain, sentencesOf, statementsIn } from './prose.ts';

/** Says false for a value that its field cannot hold, which then stays in words. */
type Filler = (value: string, member: Member) => unknown;

const LONGEST_TRAIT = 4;

function append(fields: Record<string, unknown>, field: string, items: unknown[]): void {
  const known = fields[field];
  if (Array.isArray(known)) for (const item of items) known.push(item);
  else fields[field] = items;
}

const list =
  (field: string, split = itemsIn): Filler =>
  (value, { fields }) =>
    append(fields, field, split(value));

const part =
  (field: string, key: string): Filler =>
  (value, { fields }) => {
    const parts = recordIn(fields[field]);
    fields[field] = { ...parts, [key]: parts[key] ?? tidy(value) };
  };

const clauses = (value: string): string[] => value.split(/[;；]/).flatMap(statementsIn);

const AGE_WORDS = /^"|^(?:about|around|approx\.?|c\.|~) ?| ?(?:years?(?: old)?|yrs?|y\/?o|岁)?\.?"?$/gi;

function age(value: string, { fields }: Member): boolean {
  const { data: years } = numberField(0, 10_000).safeParse(tidy(value).replace(AGE_WORDS, ''));
  if (years !== undefined) fields.age ??= Math.floor(years);
  return years !== undefined;
}

/** Short items are traits. The rest is a description. */
function traits(value: string, { fields }: Member): void {
  for (const [index, sentence] of statementsIn(value).entries()) {
    const items = itemsIn(sentence).map(lowered);
    const isSentence = /^(?:i|you|he|she|they)\b/i.test(sentence) || sentence.includes(fields.name);
    const isList = index === 0 || items.every((item) => !item.includes(' '));
    if (isSentence || !isList || items.some((item) => item.split(' ').length > LONGEST_TRAIT)) {
      fields.description.push(sentence);
    } else append(fields, 'traits', items);
  }
}

function span(field: string): Filler {
  return (value, member) => {
    const [, from, to] =
      /^(\d[\d:.]* ?(?:[ap]\.?m\.?)?) ?(?:[-–—~]|to|until) ?(\d[\d:.]* ?(?:[ap]\.?m\.?)?)$/i.exec(tidy(value)) ?? [];
    if (!from || !to) return false;
    part(field, 'from')(from, member);
    return part(field, 'to')(to, member);
  };
}

function tie({ fields }: Member, other: string, relationship: string): void {
  fields.social_relationships = { ...recordIn(fields.social_relationships), [tidy(other)]: tidy(relationship) };
}

/** "Ann: sister; Bo (friend)". */
function ties(value: string, member: Member): boolean {
  const pairs = itemsIn(value).map((item) =>
    /^(\p{L}[^:：(]{0,60}?) ?(?:[:：]|\(| [-–] ) ?([^()]{1,40})\)?$/u.exec(item),
  );
  if (pairs.includes(null)) return false;
  for (const [, first = '', second = ''] of pairs.filter((pair) => pair !== null)) {
    // "Sister: Ann" is the other way about.
    if (relationCalled(first.toLowerCase())) tie(member, second, first.toLowerCase());
    else tie(member, first, second);
  }
  return true;
}

const kin =
  (relationship: string): Filler =>
  (value, member) => {
    const names = itemsIn(value).flatMap((item) => item.split(/ and | & /));
    // Under "Children" a roster may as well have "2" or "Yes".
    if (
      !names.every(
        (name) => /^(?!(?:yes|no|true|false|one|two|three)$)[\p{Lu}\p{Lo}]./iu.test(name) && !/^\p{Ll}/u.test(name),
      )
    )
      return false;
    for (const name of names) tie(member, name, relationship);
    return true;
  };

const HAIR_COLOURS: Record<string, string> = {
  black: '#2b2233',
  brown: '#6b4428',
  blond: '#e0b854',
  blonde: '#e0b854',
  red: '#b5452f',
  ginger: '#c8672e',
  auburn: '#8c3b24',
  grey: '#a9a9b3',
  gray: '#a9a9b3',
  silver: '#c9ccd6',
  white: '#eeeeee',
  pink: '#ee8fb4',
  blue: '#4f7fd1',
  green: '#4f9e63',
  purple: '#8657b8',
};
const HAIR_WORDS: HairStyle[] = ['bald', 'ponytail', 'bun', 'bob', 'curly', 'spiky', 'long', 'short'];

/** The words stay too, since the picture shows only a little of them. */
const look =
  (isHair: boolean): Filler =>
  (value, { fields }) => {
    const items = itemsIn(value.toLowerCase());
    const words = items
      .filter((item) => isHair || /\b(?:hair|bald|ponytail)\b/.test(item))
      .flatMap((item) => item.split(/ with | and /).filter((each) => isHair || /hair|bald|ponytail/.test(each)))
      .flatMap((item) => item.split(/\W+/));
    const colour = words.find((word) => Object.hasOwn(HAIR_COLOURS, word));
    const hairStyle = HAIR_WORDS.find((style) => words.includes(style));
    const glasses = items.some((item) => /(?<!no )\bglasses\b/.test(item));
    const seen: Look = {
      ...(colour && { hair: HAIR_COLOURS[colour] }),
      ...(hairStyle && { hairStyle }),
      ...(glasses && { glasses }),
    };
    fields.look = { ...seen, ...recordIn(fields.look) };
    return false;
  };

function home(value: string, member: Member): void {
  member.home ??= tidy(value);
}

function job(value: string, member: Member): unknown {
  if (sentencesOf(value).length > 1 || value.length > 60) return false;
  return part('work', 'as')(itemsIn(value).join(', '), member);
}

const FILLERS: [labels: string, Filler][] = [
  ['age, years, 年龄, 年齢, 나이, âge, edad, alter, idade, età, возраст', age],
  ['traits, trait, personality, character, temperament, 性格', traits],
  [
    'description, about, bio, biography, background, backstory, notes, summary, 简介, 描述, 备注',
    list('description', clauses),
  ],
  ['job, job title, occupation, profession, work, works as, 职业, 工作', job],
  ['workplace, works at, employer, place of work, 工作地点, 单位', part('work', 'at')],
  ['work days, working days, days, 工作日', part('work', 'days')],
  ['work hours, working hours, hours, shift, 工作时间', span('work')],
  ['work from, work start, starts work, start, start time, 上班', part('work', 'from')],
  ['work to, work end, ends work, end, end time, finish, 下班', part('work', 'to')],
  ['sleep, sleeps, 睡眠', span('sleep')],
  ['bedtime, goes to bed, 睡觉', part('sleep', 'from')],
  ['wakes, wake, wakes up, wake up, wake time, gets up, 起床', part('sleep', 'to')],
  ['likes, loves, hobbies, hobby, interests, 爱好, 兴趣, 喜欢', list('likes')],
  ['dislikes, hates, avoids, 讨厌', list('avoids')],
  ['habits, habit, 习惯', list('habits', clauses)],
  ['goals, goal, wants, ambition, 目标', list('goals', clauses)],
  ['example day plan, day plan, daily plan, schedule, 日程', list('example_day_plan', (value) => [value])],
  ['home, household, house, address, lives at, lives in, 住址, 家', home],
  ['relationships, social relationships, relations, 关系', ties],
  ['speech, manner, voice, speaking style, speech style, 说话方式', part('voice', 'manner')],
  [
    'catchphrase, catchphrases, sayings, says, 口头禅',
    (value, { fields }) => {
      fields.voice = recordIn(fields.voice);
      append(
        recordIn(fields.voice),
        'says',
        value
          .split(/[;；\n]/)
          .map(tidy)
          .filter(Boolean),
      );
    },
  ],
  ['appearance, body, looks, features, 外貌', look(false)],
  ['hair', look(true)],
];

const BY_LABEL = new Map(
  FILLERS.flatMap(([labels, fill]) => labels.split(', ').map((label) => [fieldKey(label), fill] as const)),
);

/** "Age (years)" is "Age", and any word for a relationship is a label too. */
function fillerOf(written: string): Filler | undefined {
  const label = nameKey(written.replace(/\(.*|[:*?]+$/, ''));
  const one = label.replace(/ren$|(?<!s)s$/, '');
  return BY_LABEL.get(fieldKey(label)) ?? (relationCalled(one) && kin(one));
}

export const isKnownLabel = (label: string): boolean => fillerOf(label) !== undefined;

/** How tables say that a cell is empty. */
export const isBlank = (value: string): boolean =>
  /^(?:[-–—?]*|n\/?a|#[\w/]+[!?]|#n\/a|none|null|nan|unknown|无)$/i.test(value.trim());

/** Puts a value in the field that its label names, or else in the description with its label. */
export function addLabelled(member: Member, label: string, value: string): void {
  if (isBlank(value)) return;
  const fill = fillerOf(label);
  if (fill && fill(value, member) !== false) return;
  const [first = '', ...rest] = statementsIn(value.replace(/"\s*[,+]\s*"/g, ', ').replace(/^\s*"([^"]*)"\s*$/, '$1'));
  member.fields.description.push(`${capitalised(tidy(label))}: ${first}`, ...rest);
}

export const personaNamed = (name: string): PersonaJson => ({ name: plain(name), description: [] });
