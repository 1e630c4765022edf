// The example day as lines that each have a length and a part to play.
import { perText } from '../../base/memo.ts';
import { kindOf, reading, topicOf } from '../activity.ts';
import { clausesOf, tidyActivity } from '../english/activities.ts';
import { fromJotting } from '../english/jottings.ts';
import type { Language } from '../language.ts';
import type { Topic } from '../lexicon/topics.ts';
import type { Role } from '../meanings.ts';
import { DAY, HOUR } from '../time/clock.ts';
import type { Surroundings } from '../town/surroundings.ts';
import type { Job } from './findings.ts';
import { ENDS_WORK, GOES_HOME, isMeal, isTravel } from './placing.ts';
import { TRADE_INFO } from './trades.ts';

export interface Line {
  at: number;
  activity: string;
}

export interface TimedLine extends Line {
  /** Until the next line. */
  span: number;
  role: Role;
}

export interface WakingDay {
  lines: Line[];
  wakeAt: number;
  sleepAt: number;
  /** Whether a line says so. */
  saysWake: boolean;
  saysSleep: boolean;
}

export const QUARTER = 15;
const toQuarter = (minute: number): number => Math.round(minute / QUARTER) * QUARTER;

export const WAKE_UP: Record<Language, string> = { en: 'wake up and get ready for the day', zh: '起床洗漱' };
const LONGEST_LINE = 400;
const WAKING_HOURS = 15.5 * HOUR;
const LONGEST_SPELL_OF_WORK = 12 * HOUR;
/** A longer pause than this ends the working day. */
const LONGEST_BREAK = 3 * HOUR;
/** How long something lasts when the example day leaves more time than it could fill. */
const LONGEST: Partial<Record<Topic | Role, number>> = {
  wake: 45,
  meal: HOUR,
  bedtime: 30,
  wash: 30,
  dress: 30,
  coffee: 45,
  snack: 30,
  meditate: 45,
  call: 45,
  nap: 90,
  walk: 75,
  run: HOUR,
  gym: 90,
  yoga: HOUR,
  news: HOUR,
  cook: 75,
  party: 3 * HOUR,
};
const WORK_TOPICS: readonly Topic[] = ['work', 'meeting', 'serve', 'teach', 'research', 'code', 'farm'];
const DESK_TOPICS: readonly Topic[] = ['email', 'write', 'paperwork', 'plan', 'other'];
const PRIVATE_LIFE = /\b(breakfast|dinner|supper|personal|hobby|hobbies|family|bed|for fun)\b|[早晚]饭|家人|睡/i;
const BESIDE_WORK = /\bbreak\b|\b(?:about|after|reflect\w* on) (?:\S+ ){0,2}work\b/;
/** Work that is taken home comes after the working day. */
const HOMEWORK = /\bat home\b|^do (?:\w+ )?homework|在家|[写做]作业/;
const FOR_BED =
  /\b(?:ready|prepar\w+|wind(?:ing)? down) for (?:bed|sleep)|\b(?:bedtime|night(?:time)?) routine|准备睡/i;
const WAKES = /^(?:wake|woke|get up|got up|rise|awake|alarm|up$)\b|\bout of bed\b|起床|醒来/i;
const GOES_TO_BED =
  /^(?:(?:go|head|get|goes|went|retire|off)(?:ing)? (?:back )?(?:in)?to (?:bed|sleep)|(?:fall a)?sleep(?:s|ing)?\b(?! (?:study|lab|clinic))|(?:in )?bed(?:time)?$|lights? out|turn in|(?:collapse|fall|crawl|climb|tumble|crash)\w* into bed|hit the (?:hay|sack)|(?:crash|pass out)$)|(?<!准备|午)睡觉|就寝|入睡/i;

const isSleep = perText((activity) => clausesOf(activity).some((clause) => GOES_TO_BED.test(clause)));
const isWaking = ({ activity }: Line): boolean =>
  WAKES.test(activity) || topicOf(clausesOf(activity)[0] ?? '') === 'wake';
const worded = perText((activity) => fromJotting(tidyActivity(activity.slice(0, LONGEST_LINE))));

export function usualBedtime(wakeAt: number, age: number): number {
  const awake = age < 13 ? 13 * HOUR : age < 18 || age >= 70 ? 14.5 * HOUR : WAKING_HOURS;
  const isEarlyEnough = wakeAt % DAY <= 9 * HOUR;
  return wakeAt + (isEarlyEnough ? Math.min(awake, 23 * HOUR - (wakeAt % DAY)) : awake);
}

/** The lines from waking to sleeping, wherever in the example the night falls. */
export function wakingDay(example: readonly Line[], language: Language, age: number): WakingDay {
  const lines = example.map(({ at, activity }) => ({ at: toQuarter(at), activity: worded(activity) }));
  const spanOf = (index: number): number =>
    (lines[index + 1]?.at ?? (lines[0]?.at ?? 0) + DAY) - (lines[index]?.at ?? 0);
  const night = lines.findLastIndex((line, index) => isSleep(line.activity) && spanOf(index) >= 3 * HOUR);
  const nextDay = lines.slice(0, night + 1).map((line) => ({ ...line, at: line.at + DAY }));
  const day = [...lines.slice(night + 1), ...nextDay];
  const bedLine = night >= 0 ? day.pop() : undefined;
  const [first = { at: (bedLine?.at ?? 0) - WAKING_HOURS + 45, activity: '' }] = day;
  const saysWake = isWaking(first);
  if (!saysWake) {
    const lead = isMeal(first.activity) ? 30 : HOUR;
    // A day that is first heard of in the afternoon still began in the morning, unless it runs through the night.
    const isDaytime = (bedLine?.at ?? day.at(-1)?.at ?? 0) - first.at + (first.at % DAY) <= DAY + HOUR;
    const sinceMorning = isDaytime ? (first.at % DAY) - 8 * HOUR : 0;
    day.unshift({ at: first.at - Math.max(lead, sinceMorning), activity: WAKE_UP[language] });
  }
  const wakeAt = day[0]?.at ?? 0;
  const last = day.at(-1) ?? first;
  // "Read and go to sleep" has something to do before the sleep.
  const lastThing =
    bedLine && clausesOf(bedLine.activity).find((clause, index) => index === 0 && !GOES_TO_BED.test(clause));
  if (bedLine && lastThing) day.push({ at: bedLine.at, activity: lastThing });
  const endsInBed = /\bbed|睡/i.test(last.activity);
  const unsaid = endsInBed ? last.at + 30 : Math.max(last.at + 45, usualBedtime(wakeAt, age));
  const sleepAt = Math.min(bedLine ? bedLine.at + (lastThing ? QUARTER : 0) : unsaid, wakeAt + DAY - HOUR);
  const shift = Math.floor(wakeAt / DAY) * DAY;
  return {
    lines: day.map(({ at, activity }) => ({ at: at - shift, activity })),
    wakeAt: wakeAt - shift,
    sleepAt: sleepAt - shift,
    saysWake,
    saysSleep: bedLine !== undefined || endsInBed,
  };
}

/** The topics of those clauses that are not plainly private life. One that says "work" is work, whatever else it says. */
export const possibleWorkIn = perText((activity): Topic[] =>
  clausesOf(activity)
    .filter((clause) => !ENDS_WORK.test(clause) && !PRIVATE_LIFE.test(clause) && !BESIDE_WORK.test(clause))
    .map((clause) =>
      /\b(work|working|shift|meeting|auditions?|customers|clients|patients|inventory)\b(?! out| up)|^open (?:up|the (?:\w+ )?(?:shop|store|cafe|bar|pub))\b|上班|工作|开店/.test(
        clause,
      )
        ? 'work'
        : /\b(?:take|attend|have) (?:classes|lectures|lessons)\b/.test(clause)
          ? 'class'
          : topicOf(clause),
    ),
);

/** Whether an activity is this person's job. `isLong` lets hours of something unreadable count. */
function isWork(activity: string, job: Job | undefined, isLong: boolean): boolean {
  if (!job) return false;
  const { topics } = TRADE_INFO[job.trade];
  return possibleWorkIn(activity).some(
    (topic) => WORK_TOPICS.includes(topic) || topics.includes(topic) || (isLong && DESK_TOPICS.includes(topic)),
  );
}

function roleOf(activity: string, span: number, job: Job | undefined, around: Surroundings): Role {
  if (FOR_BED.test(activity) || (isSleep(activity) && span < HOUR)) return 'bedtime';
  if (GOES_HOME.test(activity) || ENDS_WORK.test(activity)) return 'fixed';
  if (isMeal(activity) && !(span > 2 * HOUR && isWork(activity, job, true))) return 'meal';
  if (isWork(activity, job, span >= 2 * HOUR)) return 'work';
  const { workplace } = around;
  if (!job || !workplace) return 'free';
  const namesWorkplace =
    around.town.map.isPublic(workplace) && around.namedIn(activity).some((place) => around.isAtWork(place));
  const isDuty = clausesOf(activity).every(
    (clause) => isTravel(clause) || kindOf(clause) === 'duty' || topicOf(clause) === 'other',
  );
  const isShift =
    span >= 3 * HOUR && job.kinds.includes(workplace.kind) && workplace.kind === reading(activity).placeKinds[0];
  return (namesWorkplace && (isDuty || span >= 3 * HOUR)) || isShift ? 'work' : 'free';
}

export function withRoles({ lines, sleepAt }: WakingDay, job: Job | undefined, around: Surroundings): TimedLine[] {
  return lines.map((line, index) => {
    const span = (lines[index + 1]?.at ?? sleepAt) - line.at;
    return { ...line, span, role: index === 0 ? 'wake' : roleOf(line.activity, span, job, around) };
  });
}

export function lengthOf({ activity, role, span }: TimedLine, isLast: boolean): number {
  if (role === 'work') return Math.min(span, isLast && span > 5 * HOUR ? 4 * HOUR : LONGEST_SPELL_OF_WORK);
  const clauses = clausesOf(activity);
  const longest = (clause: string): number => {
    if (isTravel(clause) || ENDS_WORK.test(clause)) return clauses.length === 1 && role === 'free' ? 2 * HOUR : QUARTER;
    return LONGEST[topicOf(clause)] ?? LONGEST[role] ?? 2 * HOUR;
  };
  const whole = clauses.reduce((sum, clause) => sum + longest(clause), 0);
  const isGettingUp = role === 'wake' && clauses.every((clause) => WAKES.test(clause) || kindOf(clause) === 'care');
  const most = isGettingUp ? 45 : clauses.length > 1 ? 75 : HOUR;
  const natural = role === 'wake' || role === 'meal' ? Math.min(whole, most) : whole;
  // Less than half an hour is no time to start anything else.
  return span - natural < 30 ? span : natural;
}

/** The first line of work, and the line at which it is over: the one that says so, or the last before a long pause. */
export function workingDay(lines: readonly TimedLine[]): { first: number; last: number } {
  const first = lines.findIndex(({ role }) => role === 'work');
  let last = first;
  for (let index = last + 1; last >= 0 && index < lines.length; index++) {
    const pause = (lines[index]?.at ?? 0) - (lines[last + 1]?.at ?? 0);
    const isClosing = lines[index]?.role === 'fixed' && ENDS_WORK.test(lines[index]?.activity ?? '');
    if (pause > LONGEST_BREAK && !isClosing) break;
    if (lines[index]?.role === 'fixed') return { first, last: index };
    if (
      lines[index]?.role === 'work' &&
      !(HOMEWORK.test(lines[index]?.activity ?? '') && !HOMEWORK.test(lines[first]?.activity ?? ''))
    )
      last = index;
  }
  return { first, last };
}
