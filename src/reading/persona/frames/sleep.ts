import { marksOf } from '../../prose/marks.ts';
import type { Statement } from '../../prose/statement.ts';
import { HOUR, minutesUntil, nearest, rangeOf } from '../../time/clock.ts';
import type { SleepClue } from '../findings.ts';
import { type Frame, isCurrent } from './reading.ts';

const OWN = '(?:my|your|his|her|their|the)';
const WAKING = new RegExp(
  [
    String.raw`\b(?:a?wak(?:e|es|ing|ens?|e-up|eup)|a?woken?|ris(?:e|es|ing|en|er)|rose|alarm|out of bed|surfac\w+|stir(?:s|ring)?$|reveille|conscious|emerg\w+)\b`,
    String.raw`(?:^|\b(?:be|am|is|are|was|were|been|get|gets|got|getting|me|you|him|her|\w+self|not|never|always|often|still|already|and|then|\w+ly) |[,:—(] |@\w+ )up\b(?! (?:to|the|a|at the|on|for|in the)\b)`,
    `\\bon ${OWN} feet$|\\b(?:day|morning|part)s? (?:\\w+ )?(?:starts?|begins?)|\\b(?:start|begin)s? ${OWN} day|\\beyes open|\\bopens? ${OWN} eyes`,
    '起床|起来|醒|起身|就起|才起|闹钟|^[才就便]?起$',
  ].join('|'),
  'g',
);
const RETIRING = new RegExp(
  [
    String.raw`(?<!out of |before |flower )\b(?:bed(?:time|s)?|abed)\b|\b(?:asleep|sleep(?:s|er)?|sleeping|slept|kips?|snoring|tucked (?:up|in)|turn(?:s|ed|ing)? in|retir(?:e|es|ing)|crash\w*|pillow|out (?:cold|like a light|for the count)|dead to the world)\b`,
    String.raw`\b(?:lights?|lamp|candle)(?: \w+)? (?:out|off)\b|\bout the (?:light|lamp|candle)|\bhits? the (?:hay|sack)|\bcalls? it a (?:night|day)|\b(?:nod|drop|drift|doze|conk|pass|flake|zonk)\w* (?:off|out)$|\bunder the (?:covers|duvet)|\bhead down|\bday (?:\w+ )?ends\b|\b(?:gets?|needs?) (?:\w+ ){0,3}@length ?[,:(—]?$`,
    '(?<!午)睡(?!前|午觉|醒)|就寝|上床|熄灯|关灯|歇下|躺下|入眠',
  ].join('|'),
  'g',
);
const STAYS_UP = /\b(?:up|awake)(?: \w+)?$|熬|不睡/;
const LIES_IN = /\b(?:lie-in|l(?:ie|ies|ying) in|sleeps? in)\b|赖床/;
const OF_OTHERS = new RegExp(
  `\\b(?:picks?|puts?|gets?|tucks?|wakes?|settles?|reads?|takes?|sends?) (?:(?:to )?${OWN} (?!light|lamp|head|self|way|out\\b|up\\b|to\\b)\\w+|@person|him|them)\\b|\\bpick\\w* her up|[哄叫喊催].{1,8}(?:睡|起)|\\bnap\\b|\\bgarden|\\bdough\\b`,
);
const LEANINGS: [RegExp, SleepClue['leaning']][] = [
  [/\bsleep (?:by day|days|all day|@part|(?:through|during) the day)|\bnocturnal\b|白天(?:睡|补觉)|昼伏夜出/, 'by-day'],
  [
    /\b(?:night owl|late riser|sleep (?:in$|late)|(?:sleep|lie) in(?= @days)|stay up late)|夜猫子|睡懒觉|熬夜|晚睡/,
    'late',
  ],
  [/\b(?:early (?:riser|bird)|morning person|lark|up early|rise early|wake early|up with the)\b|早起/, 'early'],
];

const lastIn = (words: RegExp, text: string): number => [...text.matchAll(words)].at(-1)?.index ?? -1;

function cueIn(text: string, prefers: 'last' | 'first'): 'wake' | 'bed' | undefined {
  const [wake, bed] = [WAKING, RETIRING].map((words) =>
    prefers === 'last' ? lastIn(words, text) : text.search(words),
  );
  if (wake === undefined || bed === undefined || Math.max(wake, bed) < 0) return undefined;
  return bed < 0 || (wake >= 0 && wake > bed === (prefers === 'last')) ? 'wake' : 'bed';
}

/** It tells of weekends, days off or some other few days, and not of an ordinary night. */
function isOfSomeDays({ marks, words }: Statement): boolean {
  const days = marksOf(marks, 'days').flatMap((mark) => mark.days.days);
  return (
    (days.length > 0 && days.length < 4) ||
    /(?<!\b(?:even|except|including|but not) (?:\w+ ){0,2})\b(?:(?:days?|nights?) off|free days?|holidays?)\b|休息日|不上班/i.test(
      words,
    )
  );
}

/** The words on either side of each time say whether it is one of waking or of going to bed. */
export const sleepFrame: Frame = (statement, reading) => {
  const { findings, source } = reading;
  if (!isCurrent(statement)) return false;
  const { negated, shape, marks, isRare } = statement;
  const isChinese = /\p{sc=Han}/u.test(source.text ?? '');
  const isByNight = marksOf(marks, 'part').some(({ part }) => part !== undefined && part !== 'morning');
  const leaning = LEANINGS.find(([words]) =>
    words.test(isChinese && /白天/.test(source.text ?? '') && !isByNight ? `白天${shape}` : shape),
  )?.[1];
  const isException = isOfSomeDays(statement);
  if (leaning && !isException && !(leaning === 'by-day' && isByNight) && (!negated || leaning === 'early'))
    findings.sleep.push({ source, leaning: negated ? 'late' : leaning });

  const before = statement.times.length;
  statement.times = statement.times.filter(({ time, before: lead, after }) => {
    const [ahead, behind] = [cueIn(lead, 'last'), cueIn(after, 'first')];
    const isNear = after.split(' ').length < 8 && !/^(?:to|for|so|,|and)\b/.test(after);
    const rests =
      /^(?:就|便|准时)?休息/.test(after) &&
      /晚|夜/.test(source.text?.slice(Math.max(0, time.start - 3), time.end + 8) ?? '');
    const cue = rests
      ? 'bed'
      : LIES_IN.test(lead) && time.to
        ? 'bed'
        : /\bstay\w* (?:up|awake)\b/.test(lead)
          ? 'wake'
          : isChinese
            ? (behind ?? ahead)
            : (ahead ?? (isNear ? behind : undefined));
    if (!cue || OF_OTHERS.test(`${lead} ${after}`.replace(/ (?:to|for|and) .*(?<!bed)$/, ''))) return true;
    const { from, to } = time;
    const isDenied = negated || isRare || /^(?:not|never)\b/.test(lead);
    let clue: Pick<SleepClue, 'from' | 'to'>;
    if (from && to) {
      const night = rangeOf(from, to, 23 * HOUR);
      if (night.to - night.from < 4 * HOUR) return true;
      clue = cue === 'bed' ? { from, to } : { from: to, to: from };
    } else if (to && !isDenied && !/才/.test(after))
      clue = cue === 'bed' && !STAYS_UP.test(lead) ? { to } : { from: to };
    else if (isDenied && /\blater than\b/.test(statement.words)) clue = cue === 'bed' ? { from } : { to: from };
    else if (isDenied && /^(?:past|after)$/.test(time.lead))
      clue =
        cue === 'bed' && /sleep|in bed/.test(lead) && !/\bto (?:bed|sleep)/.test(lead)
          ? { to: from }
          : (cue === 'wake' && /\b(?:stay|stays|awake|is|am|are)\b/.test(lead) && from?.dial !== 'am-pm') ||
              (from?.minute ?? 0) > 18 * HOUR ||
              cue === 'bed'
            ? { from }
            : { to: from };
    else if (isDenied && !to && time.lead !== 'before' && negated) return false;
    else clue = cue === 'bed' || /\bstays? up\b/.test(lead) ? { from: from ?? to } : { to: from ?? to };
    if (isException) {
      if (statement.who === 'self')
        findings.doubt(source, 'Sleep has the same hours on every day, so those of particular days are not used.');
      return false;
    }
    reading.sleepSentence = reading.sentences;
    findings.sleep.push({
      source,
      ...clue,
      isWeak:
        (/\balarm\b/.test(lead) && /\bbut\b/.test(source.text ?? '')) ||
        statement.who === 'unsure' ||
        (isRare && !/before|until|past/.test(time.lead)) ||
        marks.some(({ kind }) => kind === 'date'),
    });
    return false;
  });
  if (statement.times.length < before && otherEndOfSleep(statement, reading)) statement.times = [];
  return statement.times.length === 0 && (before > 0 || (leaning !== undefined && statement.titles.length < 2));
};

/** A lone time that follows one end of the night is its other end: "up at seven and back in it by eleven". */
export const otherEndOfSleep: Frame = (statement, { findings, source, sentences, sleepSentence }) => {
  const { times, places, sense } = statement;
  const [clock, other] = times.flatMap(({ time }) => [time.from, time.to]).filter((each) => each !== undefined);
  const [bed, rising] = [findings.sleep.find(({ from }) => from)?.from, findings.sleep.find(({ to }) => to)?.to];
  const known = bed ? (rising ? undefined : nearest(bed, 23 * HOUR)) : rising && nearest(rising, 7 * HOUR);
  const follows = sleepSentence !== undefined && sentences - sleepSentence <= 1;
  if (
    !clock ||
    other ||
    known === undefined ||
    !follows ||
    places.length > 0 ||
    sense !== 'be' ||
    isOfSomeDays(statement)
  )
    return false;
  const night = bed
    ? minutesUntil(known, nearest(clock, known + 8 * HOUR))
    : minutesUntil(nearest(clock, known - 8 * HOUR), known);
  if (night < 6 * HOUR || night > 10.5 * HOUR) return false;
  return findings.sleep.push({ source, [bed ? 'to' : 'from']: clock, isWeak: true }) > 0;
};
