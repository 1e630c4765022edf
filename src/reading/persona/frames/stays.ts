// There is no end to the verbs with which people start and stop ("unbolts the door", "logs off", "hangs up her apron").
// So hours are gathered into stays by where they stand in the text, and a stay is work if its place and length say so.
import { kindOf, topicOf } from '../../activity.ts';
import { languageOf } from '../../language.ts';
import { isOfOtherDays, marksOf } from '../../prose/marks.ts';
import type { Sentence, Statement } from '../../prose/statement.ts';
import type { PlaceKind } from '../../terms.ts';
import { HOUR, rangeOf } from '../../time/clock.ts';
import type { Surroundings } from '../../town/surroundings.ts';
import type { Findings, HabitClue, Mention, Timing, WorkClue } from '../findings.ts';
import { isMeal } from '../placing.ts';
import { isPastime } from '../tastes.ts';
import { jobNamed, TRADE_INFO } from '../trades.ts';
import { stayAt } from './deeds.ts';
import { addHabit, goesHome } from './habits.ts';
import { type Frame, isCurrent, isOfOneDay, isOfRoutine, placesOf, type Reading, timingOf } from './reading.ts';
import { otherEndOfSleep } from './sleep.ts';
import { ENDS } from './work.ts';

const ONLY_WHEN =
  /^(?:be|stay|remain|sit|go|start|begin|last)?(?: ?(?:@(?:time|days|part|length)|there|it|on|and|usually|mostly|only|[,:()—]))*$/;
/** Places where people pass hours for pleasure, so that only a verb makes those hours work. */
const FOR_LEISURE: readonly PlaceKind[] = [
  'park',
  'garden',
  'waterside',
  'street',
  'library',
  'gym',
  'bar',
  'cafe',
  'studio',
];
const PENSION_AGE = 65;
/** Nobody does one thing for this long, so these are the hours for which they are up. */
const WHOLE_DAY = 14 * HOUR;
const ONLY_THERE = /^(?:spend time|go|head|be|stay|sit|hang|arrive|get to)\b|^(?:去|到|待在|在)@?[^，]*$/;

/** "Does not leave until five" and "never there before nine" each give a time at which it happens. */
export function withoutLateDenial(statement: Statement): Statement {
  const [first, ...more] = statement.times;
  const isLate = first && more.length === 0 && (first.time.to ? !first.time.from : first.time.lead === 'before');
  if (!isLate || !(statement.negated || statement.isRare)) return statement;
  const time = { ...first.time, from: first.time.from ?? first.time.to, to: undefined, lead: 'until' };
  return { ...statement, negated: false, isRare: false, times: [{ ...first, time }] };
}

/** It names nothing of its own that is done, so its hours belong to whatever was last spoken of. */
function isLoose(statement: Statement, { around, focus, findings }: Reading): boolean {
  const { deed, object, shape, times, places } = statement;
  const words = deed ?? object;
  const isHomeward = goesHome(statement);
  if (places.length > 0 && !isHomeward)
    return (
      focus?.kind === 'habit' &&
      !focus.clue.to &&
      places[0]?.building === focus.clue.places?.[0]?.building &&
      places[0] !== around.house
    );
  const isRepeated =
    focus?.kind === 'habit' && languageOf(words) === 'zh' && words.length < 3 && focus.clue.does.includes(words);
  const topic = topicOf(words);
  const isPrivate =
    ['meal', 'leisure', 'care', 'sleep'].includes(kindOf(words)) ||
    ['cook', 'childcare', 'pet', 'study', 'class', 'shop'].includes(topic);
  const isOfTrade =
    findings.work.some(({ job }) => job && TRADE_INFO[job.trade].topics.includes(topic)) && focus?.kind === 'work';
  const isOwnThing =
    isMeal(words) ||
    /\b(?:pick|drop)-?(?:up|off)\b/.test(words) ||
    (isPrivate && !isOfTrade && !['other', 'rest', 'think', 'visit', 'call'].includes(topic));
  const [first] = times;
  const isEnd =
    times.length === 1 &&
    !isMeal(words) &&
    (ENDS.test(first?.before ?? '') || (first?.time.lead === 'until' && !first.time.to));
  return ONLY_WHEN.test(shape) || isRepeated || isHomeward || !isOwnThing || isEnd;
}

/** What a stay still lacks, from these hours. Undefined if they cannot be part of it. */
function missingIn(stay: Timing, { from, to, days, part }: Timing): Timing | undefined {
  const rest = { days: stay.days ?? days, part: stay.part ?? part };
  if (!from && !to) return rest;
  if (stay.from && (stay.to || (from && to))) return undefined;
  if (stay.days && days && String(stay.days) !== String(days) && days.length < 5) return undefined;
  return stay.from ? { ...rest, to: to ?? from } : { ...rest, from, to: stay.to ?? to };
}

export const stayFrame: Frame = (statement, reading) => {
  const { findings, focus, source, lastPlaces, around } = reading;
  const { thing, shape, times, sense, marks } = statement;
  if (marks.length === 0 && times.length === 0) return false;
  const timing = timingOf(statement);
  const isBare = ONLY_WHEN.test(shape) && (timing.days ?? timing.part) !== undefined;
  const isOfThing =
    thing !== '' && !/^(?:it|that|this|(?:the |my |his |her |your )?(?:day|session|class|visit)s?)$/.test(thing);
  if (
    !isCurrent(statement) ||
    statement.negated ||
    statement.isRare ||
    isOfThing ||
    !['do', 'be', 'think', 'live'].includes(sense)
  )
    return false;
  if (
    (times.length === 0 && !isBare) ||
    (isOfOneDay(statement) && statement.standing !== 'diary') ||
    !(isLoose(statement, reading) || (thing === 'it' && statement.places.length === 0 && sense === 'do'))
  )
    return false;
  const isHomeward = goesHome(statement);

  const habit = focus?.kind === 'habit' ? focus.clue : undefined;
  if (habit?.from && habit.source === source && /\bagain$/.test(times[0]?.before ?? '')) {
    addHabit({ ...habit, from: timing.from, to: timing.to, part: timing.part }, reading);
    return true;
  }
  const isApart = habit?.days && marks.some(isOfOtherDays);
  const more = habit && !isApart && (habit.from || !isHomeward) && missingIn(habit, timing);
  if (habit && more && (habit.places || habit.source === source || ONLY_WHEN.test(shape)))
    return Boolean(Object.assign(habit, more));
  const { clue: pastime, sentence = 0, isOnlyLiked } = reading.pastime ?? {};
  if (
    pastime &&
    !isHomeward &&
    (ONLY_WHEN.test(shape) ? reading.sentences - sentence <= 1 : sentence === reading.sentences && !isOnlyLiked)
  ) {
    reading.pastime = undefined;
    addHabit({ ...pastime, ...timing }, reading);
    return true;
  }
  if (
    times.length === 0 ||
    /^(?:leave (?:home|the house|for)|set off|catch|commute|出门)|to (?:work|school)/.test(statement.deed ?? '')
  )
    return false;
  const stated = findings.work.filter(({ none }) => !none);
  const work = { from: stated.find(({ from }) => from)?.from, to: stated.find(({ to }) => to)?.to };
  // One bound of work is known, and this is the other.
  const bound = focus?.kind === 'work' && (work.from ? !work.to : work.to && !isHomeward) && missingIn(work, timing);
  if (bound) return findings.work.push({ source, ...bound, days: timing.days }) > 0;
  if (isHomeward) return false;
  const isRecent = lastPlaces !== undefined && reading.sentences - lastPlaces.sentence <= 1;
  const places =
    isRecent && focus?.kind !== 'habit' ? lastPlaces.places.filter((place) => around.town.map.isPublic(place)) : [];
  if (places.length === 0 && focus?.kind !== 'work') return false;
  const { deed = '' } = statement;
  const clue: HabitClue = {
    source,
    does: kindOf(deed) === 'duty' ? deed : '',
    ...timing,
    minutes: marksOf(marks, 'length')[0]?.minutes,
    ...(places.length > 0 && { places }),
  };
  findings.habits.push(clue);
  reading.focus = { kind: 'habit', clue };
  return true;
};

const NAMES_THEM = /\b(?:me|you|him|her|my|your|his|hers|mine|yours)\b|\uE000/;

/** Hours that no frame took are spent at the place named with them, or else may be the other end of the night. */
export function keepLeftHours(statement: Statement, { statements }: Sentence, reading: Reading): Mention['took'] {
  const { findings, source, lastPlaces, sentences } = reading;
  const { thing, shape, marks, people, sense, isRare, negated, times } = statement;
  if (times.length === 0 || negated) return undefined;
  const timing = timingOf(statement);
  const isTheirs =
    !thing || thing === 'it' || NAMES_THEM.test(`${thing} ${shape}`) || marksOf(marks, 'person').length > people.length;
  if (!(timing.from && timing.to && isTheirs && !isRare && ['do', 'be', 'think'].includes(sense)))
    return otherEndOfSleep(statement, reading) ? 'hours' : undefined;
  const isRecent = lastPlaces !== undefined && sentences - lastPlaces.sentence <= 2;
  const places =
    [statement, ...statements.filter((each) => isOfRoutine(each) && !each.negated)]
      .map((each) => placesOf(each, reading))
      .find(({ length }) => length > 0) ?? (isRecent ? lastPlaces.places : undefined);
  findings.habits.push({ source, does: '', places, ...timing });
  return 'week';
}

function lengthOf({ from, to, minutes = 0 }: HabitClue): number {
  const range = from && to && rangeOf(from, to, 10 * HOUR);
  return range ? range.to - range.from : minutes;
}

function isSchoolDay(stay: HabitClue, { town, resident }: Surroundings): boolean {
  const [place] = stay.places ?? [];
  return (
    resident.age < 19 &&
    place !== undefined &&
    town.map.buildingOf(place).kind === 'school' &&
    lengthOf(stay) >= 3 * HOUR
  );
}

function isWork(stay: HabitClue, clues: readonly WorkClue[], { town }: Surroundings): boolean {
  const { does, days, places: [place] = [] } = stay;
  const jobs = clues.filter(({ none, daysOff }) => !none && !daysOff);
  if (/\bvolunteer|志愿|义工/.test(does) || (jobs.length === 0 && clues.some(({ none }) => none))) return false;
  const length = lengthOf(stay);
  const isOnlyThere = does === '' || ONLY_THERE.test(does);
  const isLeisure = !isOnlyThere && (isMeal(does) || isPastime(does));
  const hasHours = jobs.some(({ from, to }) => from && to);
  // A student's evenings in the library come on top of their classes.
  if (stay.part === 'evening' && place?.kind === 'library' && jobs.some(({ job }) => job?.trade === 'student'))
    return false;
  const isRegular = (days?.length ?? 5) > 1;
  if (!place && (does === '' || (!isLeisure && topicOf(does) === 'other')) && stay.from && !stay.to)
    return jobs.some(({ to }) => to) && !jobs.some(({ from }) => from);
  if (!place || !town.map.isPublic(place)) {
    // Hours of painting may be a painter's work, but hours of gaming are no student's classes.
    const mayBeJob = isLeisure ? jobs.some(({ job }) => job && job.trade !== 'student') : jobs.length > 0;
    return mayBeJob && !hasHours && isRegular && length >= (isLeisure ? 5 : 3) * HOUR;
  }
  const stated = jobs.flatMap(({ places = [] }) => places);
  const isWorkplace =
    stated.length > 0
      ? stated.some(({ building }) => building === place.building)
      : jobs.some(({ job }) => job?.kinds.includes(place.kind) || job?.sign?.test(place.id));
  if (isWorkplace)
    return (
      length >= 3 * HOUR ||
      (!isLeisure && (length > 0 || (!hasHours && does !== '' && !/\b(?:stud|read)/.test(does.replace(/ at .*/, '')))))
    );
  if (stated.length > 0 || hasHours || !isRegular) return false;
  if (jobs.length > 0) return length >= 4 * HOUR;
  const isVisit =
    FOR_LEISURE.includes(place.kind) &&
    (/^(?:spend time|sit|hang|drink|eat|have|write|read|study|revise)\b/.test(does) ||
      (isLeisure && !['cafe', 'bar'].includes(place.kind)));
  return length >= (topicOf(does) === 'work' ? 3 : 5) * HOUR && !isVisit;
}

/** Which stays are work is known only once all has been read. */
export function settleStays(findings: Findings, around: Surroundings): void {
  // A job that they once took is theirs still, unless another is named or they have none.
  const isSuperseded = findings.work.some(({ none, places, isElsewhere }) => none || isElsewhere || places);
  const [taken] = isSuperseded || around.resident.age >= PENSION_AGE ? [] : findings.takenUp.slice(-1);
  const titled = findings.work.find(({ job }) => job)?.job;
  if (taken && (!titled || !taken.job || titled.trade === taken.job.trade)) findings.work.push(taken);
  const clues = [...findings.work];
  // What they have given up in one sentence they may have taken up again in another.
  const done = [...findings.habits.map(({ does }) => topicOf(does)), ...findings.likes.map(({ topic }) => topic)];
  findings.avoids.push(...findings.givenUp.filter(({ topics }) => !topics.some((topic) => done.includes(topic))));
  for (const stay of [...findings.habits]) {
    const { source, places, days, from, to, part, does } = stay;
    const [place] = places ?? [];
    if (!place && from && to && lengthOf(stay) >= WHOLE_DAY) {
      findings.habits.splice(findings.habits.indexOf(stay), 1);
      findings.sleep.push({ source, from: to, to: from, isWeak: true });
      continue;
    }
    const job = isSchoolDay(stay, around)
      ? jobNamed(languageOf(source.text ?? '') === 'zh' ? '学生' : 'student')
      : undefined;
    const worked = job !== undefined || isWork(stay, clues, around);
    if (!worked && does !== '') continue;
    if (!worked && place && from && to) {
      stay.does = stayAt(place, around, languageOf(source.text ?? ''));
      continue;
    }
    findings.habits.splice(findings.habits.indexOf(stay), 1);
    if (worked) findings.work.push({ source, job, places, days, from, to, part, minutes: stay.minutes });
  }
}
