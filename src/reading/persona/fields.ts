// A persona's own fields. None is ever refused: files of the first release may use these names in any shape.
import { remove } from 'es-toolkit';
import { fieldKey, isRecord, nameKey, nearest, quoted, tidy } from '../../base/text.ts';
import { tidyActivity } from '../english/activities.ts';
import type { Speaker } from '../english/first-person.ts';
import { isVerb } from '../english/verbs.ts';
import type { Source } from '../life.ts';
import type { PersonId, Place, Weekday } from '../terms.ts';
import { type Clock, readClock, timesIn } from '../time/clock.ts';
import { datesIn } from '../time/dates.ts';
import { daysIn, inWeekOrder, partIn } from '../time/days.ts';
import type { When } from '../time/when.ts';
import type { Surroundings } from '../town/surroundings.ts';
import type { Findings, Timing } from './findings.ts';
import { aversionOf, likingOf, pursuitOf } from './tastes.ts';
import { jobCalled, jobNamed } from './trades.ts';
import { kindOfUndated, wishOf } from './wishes.ts';

export const LIFE_FIELDS = ['work', 'sleep', 'habits', 'likes', 'avoids', 'goals', 'hosts'] as const;
export type LifeField = (typeof LIFE_FIELDS)[number];

const OTHER_NAMES: Record<LifeField | 'description', string[]> = {
  work: ['occupation', 'job', 'profession', 'career', '职业', '工作'],
  sleep: ['作息'],
  habits: ['routine', 'routines', '习惯'],
  likes: ['interests', 'hobbies', 'hobby', 'loves', '爱好', '喜欢'],
  avoids: ['dislikes', 'hates', '讨厌'],
  goals: ['goal', 'ambitions', 'longtermgoals', '目标'],
  hosts: [],
  description: ['bio', 'biography', 'background', 'backstory', 'about', 'lifestyle', '简介', '背景'],
};
const FIELD_CALLED = new Map(
  Object.entries(OTHER_NAMES).flatMap(([field, names]) =>
    [field, ...names].map((name) => [name, field as LifeField | 'description']),
  ),
);
/** "hobbies" fills `likes`. */
export const fieldCalled = (key: string): LifeField | 'description' | undefined => FIELD_CALLED.get(fieldKey(key));

/** Other parts of the project read these. */
const READ_ELSEWHERE = ['voice', 'empathy', 'personality', 'values', 'misread'];

const KEY_NAMES: Record<string, string> = {
  title: 'as',
  role: 'as',
  organization: 'at',
  organisation: 'at',
  employer: 'at',
  place: 'at',
  where: 'at',
  location: 'at',
  start: 'from',
  end: 'to',
  until: 'to',
  bed: 'from',
  bedtime: 'from',
  wake: 'to',
  day: 'days',
  activity: 'does',
  guests: 'with',
};
const KEYS: Partial<Record<LifeField, string[]>> = {
  work: ['as', 'at', 'days', 'from', 'to', 'hours'],
  sleep: ['from', 'to'],
  habits: ['does', 'at', 'days', 'from', 'to', 'part', 'minutes', 'with'],
  goals: ['wants', 'by', 'kind', 'secret', 'next'],
  hosts: ['what', 'at', 'date', 'days', 'from', 'to', 'with', 'open'],
};

/** Words in a field, for the reader of prose. `under` is the field that they fill. */
export interface Wording {
  source: Source & { text: string };
  under: LifeField | 'description';
}

const LONGEST_VALUE = 400;
const MOST_ITEMS = 100;

const textOf = (value: unknown): string | undefined =>
  typeof value === 'string' || typeof value === 'number'
    ? tidy(String(value).slice(0, LONGEST_VALUE)) || undefined
    : undefined;

/** One object of a field, with what can be made of each of its values. */
class Entry {
  readonly values: Record<string, unknown>;
  readonly source: Source;
  readonly #around: Surroundings;
  readonly #findings: Findings;

  constructor(written: Record<string, unknown>, field: LifeField, around: Surroundings, findings: Findings) {
    [this.#around, this.#findings, this.source] = [around, findings, { field }];
    const known = KEYS[field] ?? [];
    const entries = Object.entries(written).filter(([, value]) => value !== null && value !== '');
    const named = (key: string): string =>
      (Object.hasOwn(KEY_NAMES, fieldKey(key)) && KEY_NAMES[fieldKey(key)]) || fieldKey(key);
    this.values = Object.fromEntries(entries.map(([key, value]) => [named(key), value]));
    for (const [key] of entries.filter(([key]) => !known.includes(named(key))))
      this.doubt(
        `${quoted(key)} in "${field}" is not used. Its parts are ${known.filter((part) => part !== 'hours').join(', ')}.`,
      );
  }

  doubt(note: string): undefined {
    this.#findings.doubt(this.source, note);
  }

  text(key: string): string | undefined {
    return textOf(this.values[key]);
  }

  #read<Value>(key: string, read: (text: string) => Value | undefined, example: string): Value | undefined {
    if (this.values[key] === undefined) return undefined;
    const text = [this.values[key]].flat().map(textOf).join(', ');
    return (
      read(text) ??
      this.doubt(`${quoted(text)} was not understood as "${key}" of "${this.source.field}". Write it as ${example}.`)
    );
  }

  /** In a field, "10:00" is on the 24-hour clock. */
  clock(key: string): Clock | undefined {
    const clock = this.#read(key, readClock, '"07:30" or "7:30 am"');
    return clock && /^\d\d:\d\d$/.test(this.text(key) ?? '') ? { ...clock, dial: '24-hour' } : clock;
  }

  timing(): Timing {
    const days = (text: string): Weekday[] | undefined => {
      const named = inWeekOrder(
        daysIn(text.replace(/\b[a-z]/g, (first) => first.toUpperCase())).flatMap((run) => run.days),
      );
      return named.length > 0 ? named : undefined;
    };
    const hours = this.#read('hours', (text) => timesIn(text)[0], '"09:00-17:00"');
    return {
      days: this.#read('days', days, '"Monday to Friday", "every day" or ["Mon", "Thu"]'),
      from: this.clock('from') ?? hours?.from,
      to: this.clock('to') ?? hours?.to,
      part: this.#read('part', partIn, '"morning", "afternoon" or "evening"'),
    };
  }

  when(key: string): When | undefined {
    return this.#read(key, (text) => datesIn(text)[0]?.when, '"2023-03-17"');
  }

  places(): readonly Place[] | undefined {
    const at = this.text('at');
    if (!at) return undefined;
    const found = placesCalled(at, this.#around);
    if (found.length === 0) this.#findings.lacksPlace(this.source, at);
    return found.length > 0 ? found : undefined;
  }

  people(): PersonId[] {
    const names = [this.values.with].flat().flatMap((value) => textOf(value)?.split(/ ?[,、] ?| and /) ?? []);
    return names.flatMap((name) => {
      const [naming] = this.#around.town.cast.namedIn(name);
      return (naming && this.#around.person(naming)) ?? this.doubt(`Nobody in town is called ${quoted(name)}.`) ?? [];
    });
  }
}

/** A place as a field gives it: its path, its name, or what one would call it. */
function placesCalled(name: string, around: Surroundings): readonly Place[] {
  const exact = around.town.map.find(name.replace(/ ?[>›] ?/g, ' › '));
  if (exact) return [exact];
  if (/^(?:at )?home$|^在?家里?$/i.test(name)) return [around.house];
  return around.namedIn(
    /\p{sc=Han}/u.test(name)
      ? `在${name}`
      : `at ${/^the /i.test(name) ? '' : 'the '}${name.replace(/ ?[>›] ?/g, ', at the ')}`,
  );
}

type Reader = (entry: Entry, findings: Findings, around: Surroundings, speaker: Speaker) => void;

const READERS: Partial<Record<LifeField, Reader>> = {
  work(entry, findings) {
    const as = entry.text('as');
    const places = entry.places();
    const job = as
      ? (jobNamed(as) ?? jobNamed(as.split(/ (?:of|at|in|for|and) |[,(/]/)[0]?.trim() ?? '') ?? jobCalled(as, 'other'))
      : undefined;
    const timing = entry.timing();
    const part = timing.part ?? (/\bnights?\b|夜班/i.test(as ?? '') ? 'night' : undefined);
    findings.work.push({ source: entry.source, job: job && as ? { ...job, as } : job, places, ...timing, part });
  },
  sleep(entry, findings) {
    findings.sleep.push({ source: entry.source, from: entry.clock('from'), to: entry.clock('to') });
  },
  habits(entry, findings) {
    const written = entry.text('does');
    if (!written) return entry.doubt('A habit needs "does", such as "swim".');
    const plain = tidyActivity(written);
    const does = isVerb(plain.split(' ')[0] ?? '') ? plain : (pursuitOf(plain) ?? plain);
    const minutes = Math.min(Math.round(Number(entry.text('minutes'))), 1440);
    findings.habits.push({
      source: entry.source,
      does,
      places: entry.places(),
      ...entry.timing(),
      with: entry.people(),
      ...(minutes > 0 && { minutes }),
    });
  },
  goals(entry, findings, around, speaker) {
    const [wants, next] = [entry.text('wants'), entry.text('next')];
    if (!wants) return entry.doubt('A goal needs "wants", such as "to pass her sailing test".');
    const when = entry.when('by');
    const kind =
      (['hope', 'worry', 'project', 'dream'] as const).find((each) => each === entry.text('kind')) ??
      (when ? 'hope' : kindOfUndated(wants));
    const wish = { ...wishOf(wants, kind, around, speaker), ...(entry.values.secret === true && { secret: true }) };
    findings.goals.push({
      source: entry.source,
      wish,
      when,
      next: next ? wishOf(next, kindOfUndated(next), around, speaker) : undefined,
    });
  },
  hosts(entry, findings) {
    const what = entry.text('what');
    if (!what) return entry.doubt('A gathering needs "what", such as "a quiz night".');
    const { open } = entry.values;
    const clue = {
      source: entry.source,
      what,
      places: entry.places(),
      when: entry.when('date'),
      ...entry.timing(),
      guests: entry.people(),
    };
    if (entry.values.at !== undefined && !clue.places) return;
    findings.hosts.push({ ...clue, ...(typeof open === 'boolean' && { open }) });
  },
};

/** Reads what is typed into `findings`, and gives back what is only words. */
export function readFields(around: Surroundings, findings: Findings, speaker: Speaker): Wording[] {
  const wordings: Wording[] = [];
  const fields = Object.entries(around.resident.extra).map(([key, value]) => ({
    key,
    value,
    field: fieldCalled(key),
  }));
  // A field under its own name outranks one under another.
  for (const { key, value, field } of fields.toSorted(
    (a, b) => Number(b.key === b.field) - Number(a.key === a.field),
  )) {
    if (!field) {
      const near = nearest(key, LIFE_FIELDS);
      const hint = near ? `Did you mean "${near}"?` : 'Put what matters of it in "description".';
      if (!READ_ELSEWHERE.includes(key))
        findings.doubt({ field: key }, `The field ${quoted(key)} is kept, but not used. ${hint}`);
      continue;
    }
    if (field === 'work' && value === false) findings.work.push({ source: { field }, none: true });
    else
      for (const item of [value]
        .flat()
        .filter((each) => each !== null && each !== '')
        .slice(0, MOST_ITEMS)) {
        const reader = field === 'description' ? undefined : READERS[field];
        const text = typeof item === 'string' ? tidy(item) : undefined;
        if (text && Array.isArray(value) && (field === 'likes' || field === 'avoids') && text.length < 80) {
          if (field === 'likes') findings.likes.push(likingOf(text, { field }, around));
          else findings.avoids.push(aversionOf(text, { field }, around));
        } else if (text)
          wordings.push({ source: { field: field === 'description' ? key : field, text }, under: field });
        else if (reader && field !== 'description' && isRecord(item))
          reader(new Entry(item, field, around, findings), findings, around, speaker);
        else
          findings.doubt(
            { field: key },
            `The field ${quoted(key)} is kept, but not used: it is not in a shape that can be read as "${field}".`,
          );
      }
  }
  return wordings;
}

/** A list field adds to what the description gives, so `misread` is how an item of the description is taken away. */
export function dropMisread(misread: unknown, findings: Findings): void {
  if (misread === undefined || misread === null) return;
  if (!isRecord(misread)) {
    findings.doubt({ field: 'misread' }, 'The field "misread" is kept, but not used. Write it as {"likes": ["jazz"]}.');
    return;
  }
  const drop = <Item>(field: LifeField, items: Item[], read: (item: Item) => [string, Source | undefined]): void => {
    const wrong = [misread[field]].flat().map((item) => nameKey(textOf(item) ?? ''));
    remove(items, (item) => wrong.includes(nameKey(read(item)[0])) && read(item)[1]?.field !== field);
  };
  drop('work', findings.work, ({ source }) => [textOf(source.text) ?? source.field, source]);
  drop('work', findings.variations, ({ source }) => [textOf(source.text) ?? source.field, source]);
  drop('habits', findings.habits, ({ does, source }) => [does, source]);
  drop('likes', findings.likes, ({ subject, sources }) => [subject, sources[0]]);
  drop('avoids', findings.avoids, ({ subject, sources }) => [subject, sources[0]]);
  drop('goals', findings.goals, ({ wish, source }) => [wish.wants, source]);
  drop('hosts', findings.hosts, ({ what, source }) => [what, source]);
}
