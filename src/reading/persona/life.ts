// Puts a life together. A persona's fields outrank its example day, which outranks its description.
import { sortBy, uniqBy } from 'es-toolkit';
import { planTime } from '../../base/dates.ts';
import { topicOf } from '../activity.ts';
import { withoutPlace } from '../english/activities.ts';
import { type Language, languageOf } from '../language.ts';
import { callingOf } from '../lexicon/words/sorts.ts';
import type { DayLine, Habit, Life, Occasion, Source, Tie, Work } from '../life.ts';
import type { PersonId } from '../terms.ts';
import { type Clock, DAY, HOUR, minutesUntil } from '../time/clock.ts';
import { EVERY_DAY, inWeekOrder } from '../time/days.ts';
import type { When } from '../time/when.ts';
import { Surroundings } from '../town/surroundings.ts';
import type { Resident, Town } from '../town/town.ts';
import { doubtUnused } from './audit.ts';
import { dayLinesOf } from './day-lines.ts';
import { proseOf } from './description.ts';
import {
  lengthOf,
  possibleWorkIn,
  type TimedLine,
  type WakingDay,
  wakingDay,
  withRoles,
  workingDay,
} from './example-day.ts';
import { dropMisread, fieldCalled, readFields } from './fields.ts';
import { Findings, type Job, type SleepClue, type WorkClue } from './findings.ts';
import { habitOf, occasionOf } from './habits.ts';
import { AT_HOME, placesFor } from './placing.ts';
import { sleepOf } from './sleep.ts';
import { temperamentOf } from './temperament.ts';
import type { Ties } from './ties.ts';
import { jobCalled, jobNamed, TRADE_INFO } from './trades.ts';
import { cluesAbout, jobIn } from './work.ts';
import { workingWeekOf } from './working-week.ts';
import { workplaceOf } from './workplace.ts';

const EXAMPLE = 'example_day_plan';
const DAWN = 6 * HOUR;

/** A persona whose own words have been read, and not yet weighed. */
export interface Draft {
  around: Surroundings;
  findings: Findings;
  language: Language;
  pronoun: Life['pronoun'];
  foreign: string | undefined;
}

export function draftOf(resident: Resident, town: Town): Draft {
  const around = new Surroundings(town, resident);
  const findings = new Findings();
  const day = resident.exampleDay.map(({ activity }) => activity);
  const { pronoun, foreign, read } = proseOf(around);
  const speaker = { name: resident.name, pronoun };
  read(findings, speaker, readFields(around, findings, speaker));
  dropMisread(resident.extra.misread, findings);
  if (!foreign && day.length > 3 && day.filter((line) => topicOf(line) !== 'other').length < day.length / 3)
    findings.doubt({ field: EXAMPLE }, 'Most lines of the example day were not understood.');
  for (const line of foreign ? [] : resident.exampleDay) {
    const name = /\b(?:at|in|to) the (\p{Lu}\p{L}+(?: \p{Lu}\p{L}+)*)/u.exec(line.activity)?.[1];
    if (name && around.namedIn(line.activity).length === 0) findings.lacksPlace(sourceOf(line), name);
  }
  const written = (day.length > 0 ? day : resident.description).join(' ') || resident.name;
  return { around, findings, pronoun, foreign, language: foreign ? 'en' : languageOf(written) };
}

const exact = (minute: number): Clock => ({ minute: minute % DAY, dial: '24-hour' });
const sourceOf = ({ at, activity }: { at: number; activity: string }): Source => ({
  field: EXAMPLE,
  text: `${planTime(at)}: ${activity}`,
});

/** The example day's clues go after those of the field, and before the description's. */
function ranked<Clue extends { source: Source }>(
  clues: readonly Clue[],
  field: string,
  example: readonly Clue[],
): Clue[] {
  return [
    ...clues.filter(({ source }) => source.field === field),
    ...example,
    ...clues.filter(({ source }) => source.field !== field),
  ];
}

/** An example day with hours of work in it has a job, even if nothing names it. */
function jobShownBy({ lines }: WakingDay, language: Language): Job | undefined {
  const titled = lines
    .map(({ activity }) => jobNamed(/\bas an? ([\w -]+?)(?:,| at | in |$)/.exec(activity)?.[1] ?? ''))
    .find(Boolean);
  const minutesOf = (topics: string[]): number =>
    lines.reduce(
      (sum, { at, activity }, index) =>
        sum +
        (possibleWorkIn(activity).some((topic) => topics.includes(topic))
          ? (lines[index + 1]?.at ?? at + HOUR) - at
          : 0),
      0,
    );
  const shown = (
    [
      ['student', ['class']],
      ['teacher', ['teach']],
      ['other', ['work', 'serve', 'meeting', 'code', 'research', 'farm']],
    ] as const
  ).find(([, topics]) => minutesOf([...topics]) >= 2 * HOUR)?.[0];
  const isOnStage = lines.some(({ activity }) => /\b(?:auditions?|rehears\w+)\b|试镜|排练/.test(activity));
  const trade = shown === 'other' && isOnStage ? 'performer' : shown;
  return titled ?? (trade && jobCalled(TRADE_INFO[trade].called[language === 'zh' ? 1 : 0], trade));
}

function workShownBy(all: readonly TimedLine[], around: Surroundings, isPlaced: boolean): WorkClue[] {
  // Where their workplace is known and the day goes there, an audition beforehand is no part of its hours.
  const isElsewhere = ({ role, activity }: TimedLine): boolean => {
    const places = role === 'work' && isPlaced ? around.namedIn(activity) : [];
    return places.length > 0 && !places.some((place) => around.isAtWork(place));
  };
  const arrival = all.findIndex((line) => line.role === 'work' && !isElsewhere(line));
  const lines = all.slice(Math.max(0, arrival));
  const { first, last } = workingDay(lines);
  const [start, end] = [lines[first], lines[last]];
  if (!start || !end) return [];
  const named = lines
    .filter(({ role }) => role === 'work')
    .filter(({ activity }) => !AT_HOME.test(activity))
    .map((line) => ({ line, places: around.namedIn(line.activity).filter((place) => around.town.map.isPublic(place)) }))
    .filter(({ places }) => places.length > 0);
  const agrees = isPlaced && named.some(({ places }) => places.some((place) => around.isAtWork(place)));
  // A place that they only call at during the day is not where they work.
  const isBase = (line: TimedLine): boolean => !isPlaced && (line === start || line.span >= 3 * HOUR);
  const [placed] = agrees
    ? []
    : named.filter(({ line }) => isBase(line) || /\b(?:work|shift|open)\b(?! on)|上班|工作/.test(line.activity));
  const to = end.at + (end.role === 'work' ? lengthOf(end, end === lines.at(-1)) : 0);
  return [
    ...(placed ? [{ source: sourceOf(placed.line), places: placed.places }] : []),
    { source: sourceOf(start), from: exact(start.at), to: exact(to) },
  ];
}

/** Company that a line or a habit takes for granted is a gathering, so that the others know of it. */
function routinesOf(
  day: readonly DayLine[],
  habits: readonly Habit[],
  work: Work | null,
  around: Surroundings,
): Occasion[] {
  const spells = [
    ...day.flatMap(({ at, minutes, ways: [way, other], needsWork, role }) =>
      way && !other && role !== 'work' && role !== 'wake'
        ? [
            {
              ...way,
              place: way.places[0],
              days: needsWork && work ? work.days : EVERY_DAY,
              from: at,
              to: at + minutes,
              sources: [{ field: EXAMPLE }],
            },
          ]
        : [],
    ),
    ...habits.filter(({ isWork }) => !isWork),
  ];
  return spells.flatMap(({ doing, place, days, from, to, with: guests, sources }): Occasion[] => {
    if (guests.length === 0 || from === undefined || from < DAWN || from >= DAY) return [];
    const meal = /\b(?:breakfast|brunch|lunch|dinner|supper|coffee|tea)\b|[早午晚][饭餐]/.exec(doing.text)?.[0];
    const what = meal ?? withoutPlace(doing.text.replace(/,? with .*/, ''));
    const leaf = place ?? placesFor(doing.text, around)[0]?.id ?? around.bed.id;
    return [
      {
        origin: 'routine',
        what,
        doing,
        place: leaf,
        days,
        from,
        to: Math.min(to ?? from + HOUR, DAY),
        guests,
        open: false,
        sources,
      },
    ];
  });
}

/** A habit of the description gives way to the example day, unless it is of particular days or fills a gap. */
function isOutranked(
  { doing, days, from, to = (from ?? 0) + 30, sources }: Habit,
  day: readonly DayLine[],
  fields: readonly Habit[],
): boolean {
  if (sources[0]?.field === 'habits') return false;
  const isDaily = days.length >= 5;
  const same = (other: { topic: string; text: string }): boolean =>
    other.topic === doing.topic &&
    (!['meal', 'other'].includes(doing.topic) || other.text.includes(doing.text.split(' ')[1] ?? doing.text));
  if (fields.some((field) => same(field.doing) && days.every((each) => field.days.includes(each)))) return true;
  return (
    isDaily &&
    day.some(
      ({ at, minutes, ways, role }) =>
        ways.some((way) => same(way.doing)) ||
        (from !== undefined && role !== 'wake' && at < to && from < at + minutes),
    )
  );
}

function noteSmallHours(life: Pick<Life, 'work' | 'sleep' | 'habits' | 'occasions'>, findings: Findings): void {
  const isInSmallHours = ({ from, to = from }: { from?: number; to?: number }): boolean =>
    from !== undefined && (from < DAWN || (to ?? 0) > DAY);
  const { sleep } = life;
  const waking = { from: sleep.to, to: sleep.to + minutesUntil(sleep.to, sleep.from), sources: sleep.sources };
  const spell = [life.work ?? {}, ...life.habits, ...life.occasions, waking].find(isInSmallHours);
  const source =
    spell && 'sources' in spell ? (spell.sources as Source[]).findLast(({ field }) => field !== 'default') : undefined;
  if (source) findings.doubt(source, 'The hours from midnight to 06:00 are not played.');
}

export function lifeOf({ around, findings, language, pronoun, foreign }: Draft, ties: Ties, stamp: string): Life {
  const { resident } = around;
  const known: Record<PersonId, Tie> = { ...ties.implied, ...ties.listed };
  const example = resident.exampleDay.length > 0 ? wakingDay(resident.exampleDay, language, resident.age) : undefined;
  const [rising, retiring] = [example?.lines[0], resident.exampleDay.at(-1)];
  const shown =
    example && rising && retiring
      ? {
          wake: { source: sourceOf(rising), to: exact(example.wakeAt) },
          bed: { source: sourceOf(retiring), from: exact(example.sleepAt) },
        }
      : undefined;
  const sleepClues: SleepClue[] = [
    ...ranked(sortBy(findings.sleep, [({ isWeak }) => Number(isWeak ?? 0)]), 'sleep', [
      ...(shown && example?.saysWake ? [shown.wake] : []),
      ...(shown && example?.saysSleep ? [shown.bed] : []),
    ]),
    ...(shown ? [shown.wake, shown.bed].map((clue) => ({ ...clue, source: { field: EXAMPLE } })) : []),
  ];

  const isIdle = findings.work.some(({ none, source }) => none && source.field === 'work');
  const stated = jobIn(findings.work, resident.age, language);
  const worked =
    stated ??
    (example && (isIdle || !findings.work.some(({ none }) => none)) ? jobShownBy(example, language) : undefined);
  if (worked) around.workplace = workplaceOf(worked, cluesAbout(worked, findings.work), around);
  const lines = example ? withRoles(example, worked, around) : [];
  const clues = ranked(
    findings.work,
    'work',
    workShownBy(
      lines,
      around,
      findings.work.some(({ places }) => places),
    ),
  );
  const job =
    isIdle || !worked
      ? undefined
      : (jobIn(stated ? clues : [{ source: { field: EXAMPLE }, job: worked }, ...clues], resident.age, language) ??
        worked);
  around.workplace = undefined;
  const waking = { wakes: sleepClues.find(({ to }) => to)?.to };
  const { work = null, shifts = [] } = job ? workingWeekOf(job, clues, waking, { around, findings, language }) : {};
  // A day at home, or with other hours, is a working day too.
  const week = work && { ...work, days: inWeekOrder([work, ...shifts].flatMap(({ days }) => days)) };
  const timed = (sleep?: Life['sleep']): Habit[] =>
    findings.habits.map((clue) => habitOf(clue, { work: week, sleep }, around));
  const saysSleep = sleepClues.some(({ from, to }) => from ?? to);
  const busy = [
    ...(work ? [work] : []),
    ...[...shifts, ...(saysSleep ? [] : timed())].flatMap(({ from, to }) =>
      from === undefined || from < 4 * HOUR ? [] : { from, to: to ?? from + HOUR },
    ),
  ];
  const sleep = sleepOf(sleepClues, busy, resident);

  const ofField = findings.work.filter(({ source }) => source.field === 'work');
  const overruled = {
    hours: ofField.some(({ from, to, part, none }) => from ?? to ?? part ?? none),
    place: ofField.some(({ places }) => places),
  };
  const frame = { language, work, wakeAt: sleep.to, sleepAt: sleep.to + minutesUntil(sleep.to, sleep.from), overruled };
  const day = example ? dayLinesOf(lines, frame, around, known) : [];
  const all = uniqBy(timed(sleep), ({ doing, days, from, part }) => [doing.text, days, from, part].join());
  const fielded = all.filter(({ sources }) => sources[0]?.field === 'habits');
  const habits = [
    ...uniqBy(shifts, ({ days, from }) => [days, from].join()),
    ...all.filter((habit) => !isOutranked(habit, day, fielded)),
  ];

  const undated: NonNullable<Life['undated']> = [];
  const dated = <Field extends 'date' | 'until' | 'by'>(
    list: 'facts' | 'goals' | 'occasions',
    index: number,
    field: Field,
    when: When | undefined,
  ) => {
    if (when && !('date' in when)) undated.push({ list, index, field, when });
    return when && 'date' in when ? { [field]: when.date } : {};
  };
  const hosted = findings.hosts.filter(
    ({ when, days, source }) =>
      when ?? days ?? findings.doubt(source, 'This gathering has no date and no day of the week, so it is not held.'),
  );
  const occasions = [
    ...hosted.map((clue, index) => ({
      ...occasionOf(clue, { work: null, sleep }, around),
      ...dated('occasions', index, 'date', clue.when),
    })),
    ...routinesOf(day, habits, work, around),
  ];
  const avoids = uniqBy(findings.avoids, ({ subject }) => subject.toLowerCase()).map((aversion) => ({
    ...aversion,
    // Someone who never drinks may still keep a pub.
    places: aversion.places.filter((id) => !around.isAtWork(around.town.map.at(id))),
  }));
  const isRuledOut = (subject: string): boolean =>
    avoids.some(
      (aversion) =>
        aversion.sources[0]?.field === 'avoids' &&
        (aversion.subject === subject || aversion.topics.includes(topicOf(subject))),
    );
  const calling = work && work.trade !== 'student' ? callingOf(work) : undefined;
  const life = {
    work: work && { ...work, ...(calling && { calling }) },
    sleep,
    day,
    habits: habits.filter(({ doing, sources }) => sources[0]?.field === 'habits' || !isRuledOut(doing.text)),
    likes: uniqBy(findings.likes, ({ subject }) => subject.toLowerCase()).filter(
      ({ subject, sources }) => sources[0]?.field === 'likes' || !isRuledOut(subject),
    ),
    avoids,
    goals: uniqBy(findings.goals, ({ wish }) => wish.wants).map(({ wish, next, source, when }, index) => ({
      ...wish,
      ...dated('goals', index, 'by', when),
      ...(next && { next }),
      sources: [source],
    })),
    occasions,
    facts: findings.facts.map(({ report, isNews, when, until }, index) => ({
      ...report,
      ...dated('facts', index, 'date', when),
      ...dated('facts', index, 'until', until),
      isNews,
    })),
  };
  const hasFields = Object.keys(resident.extra).some((key) =>
    /^(?:work|sleep|habits|misread)$/.test(fieldCalled(key) ?? key),
  );
  doubtUnused(findings, life, around, example !== undefined || hasFields);
  noteSmallHours(life, findings);
  const idle = findings.work.find(({ none }) => none);
  const tieSources = Object.entries(ties.sources).filter(([, { field }]) => field !== 'default');
  return {
    stamp,
    language: foreign ?? language,
    pronoun,
    temperament: temperamentOf(resident.traits, findings.qualities),
    ...life,
    doubts: findings.doubts,
    ...(!work && idle && { idleSources: [idle.source] }),
    ...(undated.length > 0 && { undated }),
    ...(tieSources.length > 0 && { tieSources: Object.fromEntries(tieSources) }),
    ...(findings.isAttached && { isAttached: true }),
  };
}
