import { topicOf } from '../../activity.ts';
import { marksOf } from '../../prose/marks.ts';
import type { Statement } from '../../prose/statement.ts';
import type { Place } from '../../terms.ts';
import { allBut, daysIn, ONE_OF_THE_DAYS, type PartOfDay, WORKING_WEEK } from '../../time/days.ts';
import type { Timing, WorkClue } from '../findings.ts';
import { isMeal } from '../placing.ts';
import { isPastime } from '../tastes.ts';
import { jobNamed } from '../trades.ts';
import { impliedJob, NOT_YET_OR_STILL, OWN, STUDIES, titledJob } from './jobs.ts';
import { type Frame, isCurrent, placesOf, type Reading, timingOf } from './reading.ts';
import { onlyPlacesWork, placingOf } from './remote.ts';

const NO_JOB =
  /(?<!semi-)\b(?:retired|retiree|pensioner|unemployed|jobless|out of (?:work|a job)|between jobs|stay-at-home|stay at home (?:dad|mum|mom|father|mother|parent)|house(?:wife|husband)|homemaker|full-time (?:dad|mum|mom|father|mother|parent)|on (?:\w+ )?(?:leave|sabbatical)|laid off|made redundant|job-?seeker|job-hunting)\b|^(?:retire|look for (?:work|a job))\b|退休(?!前)|失业|待业|无业|家庭主[妇夫]|全职(?:妈妈|爸爸|太太)|下岗|休产假/;
const HAS_NO_JOB =
  /^(?:have (?:no |an? )?(?:\w+ )?(?:job|work)|work(?: any ?more| any longer| at all| now| these days| at the moment)?$|be (?:employed|working)$|be (?:job|work)$)|^(?:工作|上班)了?$/;
const LEFT_JOB = new RegExp(
  `^(?:retire\\b|(?:lose|quit|give up|leave) ${OWN}?(?:job|work)\\b|be (?:laid off|made redundant|sacked|fired))`,
);
const WORKS = new RegExp(
  [
    `^(?:work(?! (?:out|through|towards?|hard|up|well)\\b| on (?!@place|the (?:\\w+ )?(?:farm|ward|till|desk|counter|boats?|docks|line|floor)))|be (?:wfh|(?:\\w+ly )?remote(?= @|$)|employed|based|stationed|self-employed|on (?:duty|shift|call)|at work|in charge of)|(?:earn|make) ${OWN}living|have ${OWN}(?:\\S+ )?(?:job|shifts?|post|position)|moonlight|freelance|do @days at (?:the )?@place|put in (?:\\w+ )?(?:@length|hours|days)|(?:do|take) (?:\\w+ )?(?:freelance|contract|agency|shift|paid)|keep (?:\\S+ )?hours (?:at|in)|(?:come|go) in(?= (?:only )?@(?:time|days))|commute|go to work|staff|man)\\b`,
    `\\b(?:for a living|by trade|(?:split|double|rotating) shifts?)\\b|^be (?:(?:\\w+ )?hours @time|@days (?:job|shift)s?\\b)`,
    `^(?:be|do|have|take|cover|start|begin|finish|end|stand|sit|pull|spend|stay|run|get|put|serve|(?=clock))(?:(?! to (?!@place|the)).)*\\b(?:shifts?\\b(?! (?:the|his|her))|behind the (?:\\w+ )?(?:counter|bar|till|desk|wheel|@place)|(?:at|on) the (?:counter|till|register|checkout|front desk|desk|ovens|wards?)|on (?:permanent )?(?:nights|earlies|lates|days)|(?:full|part).time|clock (?:in|on|off|out))`,
    '上班|工作|任职|就职|供职|打工|值班|当班|[夜早晚白]班|坐诊|出诊|看店|干活|营业|摆摊|出摊|办公|兼职|为生',
  ].join('|'),
);
const OF_WORK =
  /\b(?:shifts?|hours|job|work|workday|working (?:day|week)|rota|rounds?|class(?:es)?|lectures|lessons|school|doors|surgery|service|office|commute|placement)\b/;
const STARTS =
  /\b(?:open\w*|unlock\w*|start\w*|begin\w*|clock\w* (?:in|on)|arriv\w+|report\w*|log\w* (?:on|in)|sign\w* (?:on|in)|due|(?:be|am|is|are|get|gets|got) in|^in|fir\w+ up)\b|开门|开店|开放|开工|开张|营业|上班|出摊|到岗|开始|上学|到校|接班/;
export const ENDS =
  /\b(?:clos\w+|shut\w*|lock\w*|finish\w*|end\w*|knock\w* off|clock\w* (?:off|out)|(?:get|gets|got|be|am|is|are|^) ?(?:off|out)$|get\w* (?:out|away)|done|leave|leaves|left|wrap\w* up|pack\w* up|cash\w* up|down tools|hand\w* over|log\w* off|sign\w* (?:off|out)|lets? out|last orders)\b|关门|关店|打烊|下班|收工|收摊|放学|结束|交班|闭馆|离校/;
const DAY_OFF =
  /\b(?:off|closed|close|shut|free|rest|day of rest)\b(?! (?:to|at @place|the|up))|休息|休$|歇|放假|闭馆|关门|店休|公休/;
const SHUT_ON = /\b(?:closed|shut|off) @days(?! @time)|@days (?:off|closed)$/;

function shiftIn({ shape, titles, marks, thing }: Statement): PartOfDay | undefined {
  const words = `${thing} ${shape} ${titles.join(' ')}`;
  if (
    /\b(?:night|overnight|graveyard|third(?=[ -]shift))[ -](?!owl|off|out|class|school)\w|\bnights\b|夜班|通宵/.test(
      words,
    )
  )
    return 'night';
  if (/\b(?:early|morning|breakfast) (?:shift|turn)|\bearlies\b|早班/.test(words)) return 'morning';
  if (/\b(?:late|evening|closing) (?:shift|turn)|\blates\b|晚班/.test(words)) return 'evening';
  return (
    marksOf(marks, 'days').find(({ days }) => days.part)?.days.part ??
    marksOf(marks, 'part').find(({ part, beside }) => part && !beside)?.part
  );
}

/** A single time is the start of work or its end, by the words beside it. */
function hoursIn(statement: Statement): Timing & Pick<WorkClue, 'daysOff'> {
  const timing = timingOf(statement);
  const [first, second] = statement.times;
  const isEnd = ({ before, after }: Statement['times'][number]): boolean =>
    (ENDS.test(before) && !STARTS.test(before.split(ENDS).at(-1) ?? '')) ||
    (!STARTS.test(before) && ENDS.test(after) && !STARTS.test(after) && !/^(?:till|til|until|to) /.test(after));
  const hours = first && !second && !first.time.to && isEnd(first) ? { from: undefined, to: first.time.from } : {};
  const [run, other] = marksOf(statement.marks, 'days');
  // "2pm to 11pm, closed Mondays".
  if (run && !other && SHUT_ON.test(statement.shape))
    return { ...timing, ...hours, days: undefined, daysOff: run.days.days, part: shiftIn(statement) };
  const off = other ? undefined : run?.days.excepted;
  // "Except on Mondays" leaves the rest of the working week.
  const days = off?.every((day) => WORKING_WEEK.includes(day)) ? allBut(off, WORKING_WEEK) : timing.days;
  return { ...timing, ...hours, days, part: shiftIn(statement) };
}

const isPlainVerb = ({ sense, shape }: Statement): boolean =>
  sense === 'be' || sense === 'do' || (sense === 'project' && STUDIES.test(shape));
const isOnNights = ({ shape, marks }: Statement): boolean =>
  /^(?:be (?:\w+ )?on|do) @part/.test(shape) && marksOf(marks, 'part')[0]?.part === 'night';
function isOfWork(statement: Statement): boolean {
  const { shape, thing, label } = statement;
  return (
    isOnNights(statement) ||
    WORKS.test(shape) ||
    OF_WORK.test(thing === 'it' ? (/^be (\w+) @time/.exec(shape)?.[1] ?? '') : thing) ||
    label === 'hours' ||
    label === 'workplace'
  );
}

const TOOK_UP = new RegExp(
  [
    `^(?:(?:take|get|land|find|accept|start) ${OWN}(?:\\S+ )?(?:job|post|position)|(?:be|get) (?:hired|appointed|made(?! redundant)|promoted|taken on|elected)`,
    `|join(?= (?:the )?@place (?:\\S+ ){0,3}as )|start (?:work(?:ing)? )?(?:at|as)|(?:open|buy|found|inherit|take over) (?:the )?@place|become`,
    `|be (?:\\S+ ){1,2}years (?:as )?an?)(?= |$)|^(?:move|come|arrive|relocate|return)\\b.* to (?=(?:teach|work|run|manage|open|nurse|study|be|become|take) )`,
    '|调到|分配到|应聘到|入职|当上|考[进入]|接手|盘下',
  ].join(''),
);

export const isTakenUp = ({ who, standing, negated, shape }: Statement): boolean =>
  who === 'self' && standing === 'past' && !negated && TOOK_UP.test(shape);

/** "Took a job at the mill", "moved here to teach". */
export const takenUpFrame: Frame = (statement, reading) => {
  const { around, findings, source } = reading;
  if (!isTakenUp(statement) || /\b(?:until|before|left|quit|lasted|sold|once|then|first)\b/i.test(source.text ?? ''))
    return false;
  const shape = statement.shape.replace(/^(?:move|come|arrive|relocate|return)\b.* to (?!@|the )/, '');
  const [, called = ''] =
    /\b(?:as|made|appointed|elected|promoted to|become|be(?! made| appointed| elected| promoted)|years) (?:an? |the )?([a-z -]+?)(?= (?:at|of|in|for) | @|$)/.exec(
      shape,
    ) ?? [];
  const job =
    jobNamed(called) ??
    impliedJob({ ...statement, shape: shape.replace(/^(?:open|buy|found|inherit)/, 'own') }, reading);
  const places = statement.places.filter((place) => around.town.map.isPublic(place));
  if (job || places.length > 0)
    findings.takenUp.push({ source, job, isImplied: true, ...(places.length > 0 && { places }) });
  return false;
};

/** "Is retired", "lost her job", "does not work". */
export const idleFrame: Frame = (statement, { findings, source }) => {
  const { shape, thing, negated, label, standing, marks, times, titles } = statement;
  const hasNone = negated
    ? HAS_NO_JOB.test(shape) && marks.length === 0
    : NO_JOB.test(shape) || (label === 'job' && /^(?:be )?(?:none|n \/ a|无)$/.test(shape));
  if (
    !isPlainVerb(statement) ||
    !(standing === 'past' ? !negated && LEFT_JOB.test(shape) : standing === 'now' && !thing && hasNone)
  )
    return false;
  findings.work.push({ source, none: true, isOnLeave: /on (?:\w+ )?(?:leave|sabbatical)\b|产假/.test(shape) });
  return (
    times.length === 0 &&
    !titles.some((title) => jobNamed(title) && !NOT_YET_OR_STILL.test(title) && /\bnow\b/.test(shape))
  );
};

/** "Has Mondays off", "closed on Sundays", "never works weekends". */
export const dayOffFrame: Frame = (statement, reading) => {
  const { shape, negated, label, sense, times, deed } = statement;
  if (statement.marks.length === 0) return false;
  const { days, part } = timingOf(statement);
  if (!days || days.length === 7 || !isPlainVerb(statement) || !isCurrent(statement)) return false;
  const staysAway =
    isOfWork(statement) ||
    (shape.startsWith('have') && OF_WORK.test(shape)) ||
    /^(?:open|teach|go in|be (?:in|open))\b|^(?:开门|开店|上课|上学)/.test(shape) ||
    (shape === 'be @days' && reading.focus?.kind === 'work');
  const isOff =
    DAY_OFF.test(shape) &&
    times.length === 0 &&
    (sense === 'be' || /^(?:have|take|get|close|shut|rest|keep)\b|\p{sc=Han}/u.test(shape));
  if (label !== 'off' && !(negated ? staysAway : isOff)) return false;
  const { source, findings } = reading;
  // "Friday afternoons off" leaves the morning.
  if (part === 'morning' || part === 'afternoon')
    findings.variations.push({ source, days, part: part === 'morning' ? 'afternoon' : 'morning' });
  else if (!part || !negated) findings.work.push({ source, daysOff: days });
  if (/\b(?:so|then|when)\b/.test(reading.source.text ?? '')) reading.headingDays = days;
  return !deed || !isPastime(deed);
};

/** "The cafe opens at seven", of the cafe that they work in. */
function isOfWorkplace({ thing, places, times: [first] }: Statement, { findings, focus }: Reading): boolean {
  // "The bell rings at nine and lets out at three".
  const isBound = first && thing && places.length === 0 && topicOf(thing) === 'other' && ENDS.test(first.before);
  if ((thing === 'it' && places.length === 0) || isBound) return focus?.kind === 'work';
  const isTheirs = (place: Place): boolean =>
    findings.work.some((clue) =>
      clue.places ? clue.places[0]?.building === place.building : clue.job?.kinds.includes(place.kind),
    );
  return thing !== '' && places.some(isTheirs);
}

/** "Opens at seven", "is done by noon". With no job yet, only opening or closing a place will do. */
function keepsHours(statement: Statement, reading: Reading): boolean {
  const {
    shape,
    times: [first],
    places,
    thing,
    deed,
  } = statement;
  const words = `${shape} ${first?.before}`;
  const isBound =
    first !== undefined && !first.time.to !== !first.time.from && (STARTS.test(words) || ENDS.test(words));
  const opens = /^(?:open|close|lock|unlock|shut)\b|开门|关门|开放|打烊/.test(shape);
  const starts = /^(?:start|begin|report|clock \w+) (?:@time )?at (?:the )?@place/.test(shape);
  const hasJob = reading.findings.work.some(({ none }) => !none);
  const isOfHabit = reading.focus?.kind === 'habit' && !reading.focus.clue.to && !opens;
  if (!(isBound || /^(?:be )?open\b/.test(shape)) || isOfHabit || (thing && !isOfWorkplace(statement, reading)))
    return false;
  if (
    /^(?:leave (?:home|the house|for)|be in bed)/.test(shape) ||
    // Whoever leaves and comes back has left home.
    (shape === 'leave @time' && /\b(?:back|home)\b/.test(reading.source.text?.split(statement.words)[1] ?? '')) ||
    (deed &&
      !opens &&
      !starts &&
      (isMeal(deed) || (isPastime(deed) && !/^(?:clock|knock)/.test(deed) && topicOf(deed) !== 'visit')))
  )
    return false;
  return hasJob || starts || (opens && (places.length > 0 || /^\w+ up\b/.test(shape)));
}

const ONLY_CIRCUMSTANCES =
  /^(?:be|do)?(?: ?(?:@(?:time|days|part|place)|place|home|location|time|there|here|in|on|at|the|and|only|usually|mostly|from|[,:()—]|都?是|在))*$/;

/** "Has cut down to weekends". */
const ONLY_DAYS = /^\w+ (?:(?:down|back|in|to|only|just) )+@days(?: only)?$/;

/** "Mon to Fri", after a job has been named. */
function onlyAdds(statement: Statement, { focus, findings }: Reading): boolean {
  const { shape, thing, marks, places } = statement;
  const namesWorkplace = !findings.work.some((clue) => clue.places) && marks.every(({ kind }) => kind === 'place');
  return (
    focus?.kind === 'work' &&
    !thing &&
    marks.length > 0 &&
    (ONLY_CIRCUMSTANCES.test(shape) ||
      SHUT_ON.test(shape) ||
      (ONLY_DAYS.test(shape) && topicOf(statement.deed ?? '') === 'other')) &&
    (places.length === 0 || namesWorkplace)
  );
}

/** "Works late on Thursdays" does not say which days they work. */
const OTHER_HOURS =
  /^(?:(?:work|stay|start|finish|close|leave) (?:late|later|early|earlier|overtime)|do overtime) @days|\b(?:half.days?|on call) @days/;

/** In "nine to five, except on Thursdays when she is there till eight", the second hours are Thursday's. */
function onExceptedDays(timing: Timing, { focus, source }: Reading): Timing {
  const usual = focus?.kind === 'work' ? focus.exception : undefined;
  if (usual?.source !== source || timing.days || !(timing.from ?? timing.to)) return timing;
  return { ...timing, days: usual.days, from: timing.from ?? usual.from, to: timing.to ?? usual.to };
}

export const workFrame: Frame = (statement, reading) => {
  const { around, findings, source, focus } = reading;
  const { shape, thing, negated, standing, marks, unknownPlace } = statement;
  if (
    !isPlainVerb(statement) ||
    !isCurrent(statement) ||
    statement.isRare ||
    statement.isAbility ||
    (focus?.kind === 'host' && thing)
  )
    return false;
  if (negated) return isOfWork(statement);
  const isPlainlyWork =
    isOfWork(statement) || onlyPlacesWork(statement, reading) || (focus?.kind === 'work' && OTHER_HOURS.test(shape));
  const timing = onExceptedDays(hoursIn(statement), reading);
  if (OTHER_HOURS.test(shape) && statement.times.length === 0 && timing.days && timing.days.length < 4) {
    findings.doubt(source, 'No hours are given for these days, so they are like any other.');
    Object.assign(timing, { days: undefined, part: undefined });
  }
  const titled = titledJob(statement);
  const implied = thing ? undefined : impliedJob(statement, reading);
  const givesHours =
    keepsHours(statement, reading) ||
    onlyAdds(statement, reading) ||
    (isOfWorkplace(statement, reading) && (timing.from ?? timing.days));
  if (!(titled || implied || isPlainlyWork || givesHours)) return false;

  // Its sentence was parsed before it was known where they work, and so which office is theirs.
  if (around.workplace && /\bthe office\b/.test(statement.words) && marksOf(marks, 'place').length === 1)
    statement.places = [around.town.map.buildingOf(around.workplace)];
  const places = placesOf(statement, reading);
  const isElsewhere = places.length === 0 && unknownPlace !== undefined && (titled !== undefined || isPlainlyWork);
  if (isElsewhere) findings.lacksPlace(source, unknownPlace);
  const isOneDay =
    !/\bthis (?:week|month|term)\b/i.test(source.text ?? '') &&
    marks.some((mark) => mark.kind === 'date' && !('inDays' in mark.dated.when && mark.dated.when.inDays <= 0));
  if (timing.days?.length === 7 && /\bmost days\b/i.test(statement.words))
    findings.doubt(source, 'It is not said which days are free, so all are worked.');
  const placing = placingOf(statement, reading);
  findings.work.push({
    source,
    job: titled?.job ?? implied,
    isImplied: titled ? titled.isImplied : implied !== undefined,
    ...placing,
    ...(isElsewhere && { isElsewhere }),
    ...(!isOneDay && timing),
    ...(standing === 'diary' && timing.days?.length === 1 && { days: undefined }),
    minutes: marksOf(marks, 'length')[0]?.minutes,
    isAfterWork: marksOf(marks, 'part').some(({ beside }) => beside === 'after'),
    isOpening: /\bopen(?:ing hours)? (?:@days )?@time/.test(`${thing} ${shape}`),
    isBound: ENDS.test(statement.times[0]?.before ?? ''),
    isExtra: /\b(?:too|as well|also)\b/.test(statement.words),
    isPartTime: /part.time|兼职/.test(shape),
  });
  const [included] = daysIn(ONE_OF_THE_DAYS.exec(source.text ?? '')?.[0] ?? '');
  if (included && (timing.from || isPlainlyWork)) findings.work.push({ source, days: included.days, isExtra: true });
  const [excepted] = marksOf(marks, 'days').flatMap(({ days }) => (days.excepted ? [days.excepted] : []));
  reading.focus = { kind: 'work', exception: excepted && { source, days: excepted, from: timing.from, to: timing.to } };
  const [workplace] = placing.employer ?? places;
  if (workplace && around.town.map.isPublic(workplace)) around.workplace ??= workplace;
  return true;
};
