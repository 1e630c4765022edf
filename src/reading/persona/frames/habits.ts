// What someone does regularly, does for pleasure, or never does.
import { remove } from 'es-toolkit';
import { topicOf } from '../../activity.ts';
import { gerund } from '../../english/verbs.ts';
import { languageOf } from '../../language.ts';
import { marksOf } from '../../prose/marks.ts';
import type { Statement } from '../../prose/statement.ts';
import { HOUR } from '../../time/clock.ts';
import { allBut } from '../../time/days.ts';
import type { HabitClue } from '../findings.ts';
import { isMeal } from '../placing.ts';
import { aversionOf, isHobby, isPastime, likingOf, pursuitOf } from '../tastes.ts';
import { SECRET } from './aims.ts';
import { deedOf } from './deeds.ts';
import { type Frame, inSequence, isAgain, isCurrent, named, placesOf, type Reading, timingOf } from './reading.ts';

const ALWAYS = /\b(?:always|usually|without fail)\b|总是|都会/i;
const JOURNEY =
  /^(?:(?:go|get|come|head|return|walk|drive|cycle|be)(?: back)? home|get back|leave|set off|commute|catch the|(?:walk|drive|cycle|ride|bike|take the \w+) to (?:work|school|the office))\b|^(?:回家?|出门|到家)$/;
/** "Cycles home at five", "home by five". */
export const goesHome = ({ deed, object }: Statement): boolean =>
  JOURNEY.test(deed ?? object) || /^(?:back )?home\b/i.test(object);

const APPOINTMENT =
  /^have (?:an?|my|his|her|your|their) (?:\S+ ){0,2}(?:interview|exam|test|appointment|audition|date|deadline|flight|operation)\b/;
const HAUNTS = /^(?:spend time|go to|visit|hang out|eat|drink|have)\b|^[去到]/;

/** It only says where they go, and what they do there may follow. */
const isArrival = ({ does, places }: HabitClue): boolean =>
  places !== undefined &&
  /^(?:stay|spend time|sit|arrive|\w+ (?:(?:down|over|up|off|out|round|along|across) )?(?:to|into) )|^[去到]/.test(
    does,
  );

/** The habit that this very sentence last told of. */
const habitJustTold = ({ focus }: Reading, source: HabitClue['source']): HabitClue | undefined =>
  focus?.kind === 'habit' && focus.clue.source === source ? focus.clue : undefined;

/** "Never goes to the gym", "cannot swim", "no alcohol". Not on Sundays is no aversion. */
export const neverFrame: Frame = (statement, reading) => {
  const { around, findings, source } = reading;
  const { negated, sense, thing, object } = statement;
  if (!negated) return false;
  const { days, from } = timingOf(statement);
  const deed =
    sense === 'be' && /(?:^|[:,—] )no /i.test(source.text ?? '') && !thing
      ? object.replace(/,.*/, '')
      : sense === 'do'
        ? statement.deed
        : undefined;
  if (!deed || days || reading.headingDays || from || !isCurrent(statement)) return false;
  // "Is supposed to run on Saturdays, but never does".
  const last = habitJustTold(reading, source);
  if (/^(?:do|go)$/.test(deed)) remove(findings.habits, (clue) => clue === last);
  const aversion = aversionOf(
    named(languageOf(deed) === 'zh' ? deed : (gerund(deed) ?? deed), reading),
    source,
    around,
  );
  if (aversion.topics.includes('walk') && /\bcan/.test(source.text ?? '')) aversion.topics.push('run');
  if (aversion.topics.length + aversion.places.length > 0) findings.avoids.push(aversion);
  return true;
};

/** "Gym every day, rest day Sunday" and "but never on Sundays" take days from the habit before them. */
export const exceptFrame: Frame = (statement, reading) => {
  const habit = habitJustTold(reading, reading.source);
  if (!habit) return false;
  const { days } = timingOf(statement);
  const [, verb = ''] = /^(\w+) @days$/.exec(statement.shape) ?? [];
  const isLeftOut = statement.negated
    ? ['be', 'do', 'go', habit.does.split(' ')[0]].includes(verb)
    : /\brest days?\b/.test(statement.shape);
  if (!days || !isLeftOut) return false;
  const rest = allBut(days, habit.days);
  if (rest.length > 0) habit.days = rest;
  return rest.length > 0;
};

/** "Used to jog", "gave up the gym". */
export const givenUpFrame: Frame = ({ standing, negated, deed, times }, { around, findings, source }) => {
  const [, ended] = /^(?:give up|quit|stop) (?:on )?(.+)/.exec(deed ?? '') ?? [];
  const isOver = standing === 'past' && times.length === 0 && /\bused to\b|以前|曾经/i.test(source.text ?? '');
  const thing = ended ?? (isOver && deed ? (gerund(deed) ?? deed) : undefined);
  const aversion = thing && !negated && standing !== 'unreal' ? aversionOf(thing, source, around) : undefined;
  const topics = aversion?.topics.filter((topic) => !['walk', 'cook', 'shop'].includes(topic)) ?? [];
  if (aversion && topics.length > 0) findings.givenUp.push({ ...aversion, topics, places: [] });
  return false;
};

/** What is done. Empty where there are hours and no more; undefined where it tells of no doing at all. */
function doneIn(statement: Statement, reading: Reading): string | undefined {
  const { thing, shape, object } = statement;
  const places = placesOf(statement, reading);
  const hasHours = statement.times.some(({ time }) => time.from && time.to);
  const isSet = hasHours || statement.marks.some(({ kind }) => kind === 'days');
  const orHours = (deed: string | undefined): string | undefined => deed ?? (hasHours ? '' : undefined);
  if (!thing) return orHours(deedOf(places === statement.places ? statement : { ...statement, places }, reading));
  if (/\b(?:birthday|anniversary|wedding|funeral)$/.test(thing)) return undefined;
  // "Mondays are for painting", "choir is on Tuesdays".
  const isDays = /^(?:(?:my|his|her|your) )?(?:@(?:days|part)|(?:\S+ )?(?:ritual|routine|habit|treat))$/.test(thing);
  if (
    !/^(?:be|mean|start|begin|end|run|meet|go)\b/.test(shape) ||
    (!isDays && /^be (?!at |in |on |@)/.test(shape) && !/^(?:it|that)$/.test(thing)) ||
    !(isDays || topicOf(thing) !== 'other' || (isSet && /^(?:it|that)$/.test(thing)))
  )
    return undefined;
  const named =
    isDays || /^(?:it|that)$/.test(thing)
      ? object.replace(
          /^(?:(?:reserved |kept |(?:his|her|their) \w+ )?for|spent|to|with) |^(?:(?:his|her|their) )?(?=.+ day$)| day$/g,
          '',
        )
      : thing.replace(/^(?:my|his|her|your|the) |@\w+(?: 's)?/g, '').trim();
  return orHours(deedOf({ ...statement, places, object: named, sense: 'be', deed: undefined, titles: [] }, reading));
}

export function addHabit(told: HabitClue, reading: Reading): void {
  const { findings, headingDays } = reading;
  const isToldFirst = ![...findings.work, ...findings.habits].some(({ from }) => from);
  const earlier = habitJustTold(reading, told.source);
  // What is told of Sundays does not follow on from the hours of another day.
  const isOtherDay = told.days !== undefined && told.days.length < 3 && String(told.days) !== String(earlier?.days);
  const lastMinute = earlier?.part === 'afternoon' && !earlier.from ? 15 * HOUR : reading.lastMinute;
  const next = isOtherDay ? undefined : inSequence(told.from, { lastMinute });
  const clue = { ...told, days: told.days ?? headingDays, isToldFirst, inSequence: next };
  // "Stays at home from ten to one and paints" is one habit.
  const isSame =
    earlier &&
    isArrival(earlier) &&
    !clue.places &&
    !(clue.from && earlier.from) &&
    String(earlier.days) === String(clue.days ?? earlier.days);
  if (isSame)
    Object.assign(earlier, {
      does: clue.does || earlier.does,
      from: earlier.from ?? clue.from,
      to: earlier.to ?? clue.to,
    });
  else {
    findings.habits.push(clue);
    reading.focus = { kind: 'habit', clue };
  }
}

/** "Prays first thing on waking at six" and "stays up till two reading" tell of a habit as well as of sleep. */
export const besideSleepFrame: Frame = (statement, reading) => {
  const [, deed] = /^(.+?) (?:on|upon|after) (?:waking|rising|getting up)\b/.exec(statement.deed ?? '') ?? [];
  const [, pastime = ''] = /\b(?:up|awake) (\w+ing\b.*)/.exec(statement.deed ?? statement.object) ?? [];
  const late = isPastime(pastime) ? pursuitOf(pastime) : undefined;
  const [, purpose = ''] = /^(?:wake|get|rise|up)(?: up)? to (.+)/.exec(statement.deed ?? statement.object) ?? [];
  const early = deed ?? (isHobby(purpose) ? purpose : undefined);
  const does = early ?? late;
  if (does) addHabit({ source: reading.source, does, part: early ? 'morning' : 'evening' }, reading);
  return does !== undefined;
};

export const habitFrame: Frame = (statement, reading) => {
  const { around, findings, source, focus } = reading;
  const { sense, shape, marks, standing, isOngoing } = statement;
  const isDone =
    isCurrent(statement) &&
    !statement.negated &&
    !statement.isAbility &&
    ['do', 'be', 'like', 'project'].includes(sense);
  const last = habitJustTold(reading, source);
  const does = isDone ? (statement.isRepeat && last?.does) || doneIn(statement, reading) : undefined;
  if (does === undefined) return false;
  const topic = topicOf(does);
  const isOneOff =
    marks.some((mark) => mark.kind === 'date' && standing !== 'diary') ||
    ((isOngoing || APPOINTMENT.test(shape)) && marksOf(marks, 'days').some(({ dated }) => dated));
  const places = placesOf(statement, reading);
  const [place] = places;
  // Straight after a job, "at home on Fridays" may be a day off or a day's work there.
  if (focus?.kind === 'work' && shape === 'be at home @days') return false;
  const isJourney = JOURNEY.test(does) || (!statement.deed && goesHome(statement));
  if (isJourney && (!place || place === around.house || / to the office\b/.test(does))) return true;
  // Going, with nowhere to go, is what is left of words that were misread.
  if (topic === 'travel' && !place) return false;
  if (isOneOff || topic === 'sleep' || topic === 'wake' || /^(?:do|get|have|make|take|start|begin)$/.test(does))
    return false;

  const timing = timingOf(statement);
  if (/\bin bed\b/.test(shape) && isHobby(does) && !timing.from) timing.part ??= 'evening';
  const followsOn = statement.isNext && !timing.from && !timing.to && !timing.part && topic !== 'other';
  const follows = followsOn && last && (place || !isArrival(last)) ? last : undefined;
  const beside =
    marksOf(marks, 'part').find((mark) => mark.beside)?.beside ??
    (followsOn && focus?.kind === 'work' && topic !== 'work' ? 'after' : undefined);
  const isTimed = Boolean(timing.days ?? timing.from ?? timing.to ?? timing.part ?? beside ?? follows);
  const isCustom = isTimed || (ALWAYS.test(source.text ?? '') && sense === 'do' && (isMeal(does) || topic === 'cook'));
  const isSomething =
    topic !== 'other' ||
    place !== undefined ||
    timing.from !== undefined ||
    (timing.days !== undefined && sense === 'do');
  if (
    isCustom &&
    !statement.isRare &&
    isSomething &&
    (sense !== 'like' || timing.days || timing.from || isPastime(does))
  ) {
    if (!place && statement.unknownPlace) findings.lacksPlace(source, statement.unknownPlace);
    const minutes = marksOf(marks, 'length')[0]?.minutes;
    const clue = {
      source,
      does,
      ...timing,
      ...(place && { places }),
      with: statement.company,
      minutes,
      beside,
      follows,
    };
    addHabit(clue, reading);
    for (const { time } of statement.times.slice(1).filter(isAgain))
      findings.habits.push({ ...clue, part: undefined, from: time.from, to: time.to });
    return sense !== 'like';
  }
  if (
    sense === 'do' &&
    !place &&
    isPastime(does) &&
    focus?.kind === 'habit' &&
    focus.clue.source === source &&
    isArrival(focus.clue)
  ) {
    focus.clue.does = does;
    return true;
  }
  const isAway =
    place !== undefined &&
    around.town.map.isPublic(place) &&
    !findings.work.some((clue) => clue.places?.[0]?.building === place.building);
  const isHaunt =
    isAway &&
    ((HAUNTS.test(does) && !/^have an? @place$/.test(shape)) || sense === 'be') &&
    (sense === 'do' ||
      (sense === 'be' && /\bregular|fixture/.test(shape)) ||
      (sense === 'be' && ALWAYS.test(source.text ?? '')));
  // What they like they talk of freely.
  if (SECRET.test(source.text ?? '')) return false;
  if (standing === 'diary' || statement.isAchieved || !(isHaunt || (sense === 'do' && isHobby(does) && !isOngoing)))
    return false;
  findings.likes.push({
    ...likingOf(languageOf(does) === 'zh' ? does : `to ${does}`, source, around),
    ...(isHaunt && { doing: around.doing(does) }),
    ...(place && { place: around.leafOf(place, { words: does }).id }),
  });
  reading.pastime = { clue: { source, does, ...(place && { places }) }, sentence: reading.sentences };
  return true;
};
