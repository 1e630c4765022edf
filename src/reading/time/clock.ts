// The one parser of clock times: "7:30 pm", "half past four", "9-5", "from 8 until 10 in the evening", "下午两点半".
import { matchesIn, type Span } from '../language.ts';

export const HOUR = 60;
export const HALF_DAY = 720;
export const DAY = 1440;

/** A time of day as it was written. */
export interface Clock {
  /** Minutes from midnight, under 1440. */
  minute: number;
  /** `open` is "3:00", which may be morning or afternoon. */
  dial: 'am-pm' | '24-hour' | 'open';
}

/** One time, or a range. The span takes in the words that lead up to it, such as "from" and "at about". */
export interface Time extends Span {
  from?: Clock;
  to?: Clock;
  /** The word that leads up to it: "at", "by", "until". */
  lead: string;
}

const NUMBERS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const MINUTE_WORDS: Record<string, number> = {
  five: 5,
  ten: 10,
  fifteen: 15,
  quarter: 15,
  twenty: 20,
  twentyfive: 25,
  thirty: 30,
  half: 30,
  forty: 40,
  fortyfive: 45,
  fifty: 50,
};
/** Dawn and dusk move with the year, so each stands for its usual hour. */
const NAMED: Record<string, number> = { noon: 12, midday: 12, midnight: 0, dawn: 6, sunrise: 6, sunup: 6, daybreak: 6 };
Object.assign(NAMED, { lunchtime: 12, lunch: 12, teatime: 17, suppertime: 18, dinnertime: 18 });
Object.assign(NAMED, { dusk: 19, sunset: 19, sundown: 19, 正午: 12, 中午: 12, 午夜: 0, 半夜: 0, 天亮: 6, 天黑: 19 });

const HOUR_WORD = `(?:${NUMBERS.join('|')})\\b`;
const HALF = String.raw`(?:[ap]\.? ?m(?:[ap]m)?\b\.?|(?<=\d)[ap]\b)`;
const PART = String.raw`in the (?:early )?(?:morning|afternoon|evening|small hours)s?\b|at night\b|tonight\b`;
const ENGLISH = [
  String.raw`(?:\b(?<offset>half|(?:a )?quarter|twenty[- ]five|twenty|ten|five|[12]?[05](?= past))(?: minutes)?[- ](?<way>past|after|to)[- ]|\b(?<british>half) )?`,
  String.raw`(?:(?<![\d$£€#/]|\d[.:,])(?<digits>\d{1,2})(?:(?<colon>[:：.h]|(?=\d\d(?:\b|[ap]m|h)))(?<minutes>\d\d)(?::\d\d)?)?(?!\d|[.,]\d|%|st\b|nd\b|rd\b|th\b|s\b)`,
  String.raw`|\b(?<word>${HOUR_WORD})(?:[- ](?<spoken>fifteen|thirty|forty[- ]five|twenty|forty|fifty)\b)?`,
  String.raw`|\b(?:(?:12(?::00)?|twelve) ?)?(?<named>noon|midday|midnight|dawn|sunrise|sunup|daybreak|dusk|sunset|sundown|(?<=\b(?:until|till?) )(?:lunch|(?:lunch|tea|supper|dinner)time))\b)`,
  String.raw`(?<mark> ?o['’]? ?clock\b|h\b|(?<=\d{4}|:\d\d) ?h(?:ou)?rs\b)?(?: ?(?<half>${HALF}))?(?:-?ish\b| sharp\b| on the dot\b| or so\b)?(?: (?<part>${PART}))?`,
].join('');
const CHINESE_PART =
  '凌晨|清晨|早上|早晨|上午|中午|下午|傍晚|晚上|夜里|夜间|深夜|半夜|今晚|明晚|每晚|今早|明早|每早|早|晚';
const COUNT = '[零〇一二两兩三四五六七八九十]{1,3}';
const CHINESE = [
  `(?<part>${CHINESE_PART})? ?(?:(?<digits>\\d{1,2})[:：](?<minutes>\\d\\d)|(?<count>\\d{1,2}|${COUNT}) ?[点點时時](?![儿心点])钟?`,
  `(?<past>半|[一三]刻|\\d{1,2}(?!\\d)|(?:零.|[二三四五]?十[一二三四五六七八九]?))?分?)(?:左右|前后|整|多)?`,
  '|(?<named>正午|午夜|天亮|天黑|(?<=[到至])(?:中午|半夜))',
].join('');
const CLOCKS = { en: new RegExp(ENGLISH, 'gi'), zh: new RegExp(CHINESE, 'g') };

interface Reading extends Span, Clock {
  /** A number alone, which is a time only where its neighbours make it one. */
  isBare: boolean;
  /** "Ten to six" is a range, unless "at" comes before it. */
  orRange?: [Clock, Clock];
}

type Half = 'am' | 'pm' | undefined;

function halfOf(words: string, hour: number): Half {
  if (/night|[夜晚]/i.test(words) && words !== '傍晚') return hour === 12 || hour < 5 ? 'am' : 'pm';
  if (words === '中午') return hour === 11 || hour === 10 ? 'am' : 'pm';
  if (/^p|noon|evening|下午|傍晚/i.test(words)) return 'pm';
  return words ? 'am' : undefined;
}

function clockOf(hour: number, past: number, halfWords = '', isPadded = false): Clock | undefined {
  const half = halfOf(halfWords, hour);
  if (hour > 24 || past > 59 || (hour > 12 && /^a\.? ?m/i.test(halfWords))) return undefined;
  const full = half && hour <= 12 ? (hour % 12) + (half === 'pm' ? 12 : 0) : hour;
  const unmarked = hour >= 1 && hour <= 12 && !isPadded ? 'open' : '24-hour';
  return { minute: (full * HOUR + past + DAY) % DAY, dial: half ? 'am-pm' : unmarked };
}

export function chineseNumber(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  const digit = (character = ''): number =>
    /[两兩]/.test(character) ? 2 : '一二三四五六七八九'.indexOf(character) + 1;
  const [tens, ones] = text.replace(/^[零〇](?=.)/, '').split('十');
  if (ones === undefined) return tens?.length === 1 ? digit(tens) : Number.NaN;
  return 10 * (tens ? digit(tens) : 1) + (ones ? digit(ones) : 0);
}

const minutesIn = (words = ''): number =>
  Number(words) || (MINUTE_WORDS[words.toLowerCase().replace(/^a |[- ]/g, '')] ?? 0);

type Groups = Record<string, string | undefined>;
type Found = Omit<Reading, keyof Span> | undefined;

function english(groups: Groups): Found {
  const { offset, way, british, digits, colon, minutes, word, spoken, named, mark, half, part } = groups;
  const shift = british ? 30 : minutesIn(offset) * (way?.toLowerCase() === 'to' ? -1 : 1);
  const hour = Number(digits ?? NUMBERS.indexOf(word?.toLowerCase() ?? '') + 1);
  const past = Number(minutes ?? minutesIn(spoken));
  const isPadded = minutes !== undefined && digits?.length === 2 && (digits < '10' || !colon);
  const at = (by: number): Clock | undefined =>
    named
      ? { minute: ((NAMED[named.toLowerCase()] ?? 0) * HOUR + by + DAY) % DAY, dial: '24-hour' }
      : clockOf(hour, past + by, half ?? part, isPadded);
  const [clock, plain] = [at(shift), at(0)];
  if (!clock || !plain) return undefined;
  const mayBeRange = shift < 0 && /^(?:ten|five)$/i.test(offset ?? '');
  const isMarked = Boolean(mark ?? half ?? way ?? (colon && colon !== '.' ? colon : undefined));
  const isBare = named ? !/^(?:noon|mid)/i.test(named) : !isMarked && !part;
  return { ...clock, isBare, ...(mayBeRange && { orRange: [{ minute: -shift * HOUR, dial: 'open' }, plain] }) };
}

function chinese({ part, digits, minutes, count = '', past = '', named }: Groups): Found {
  if (named) return { minute: (NAMED[named] ?? 0) * HOUR, dial: '24-hour', isBare: false };
  const fraction = { 半: 30, 一刻: 15, 三刻: 45 }[past] ?? (past ? chineseNumber(past) : 0);
  const hour = digits ? Number(digits) : chineseNumber(count);
  const clock = clockOf(hour, Number(minutes ?? fraction), part, digits?.startsWith('0'));
  // 一点 is also "a little".
  return clock && !Number.isNaN(clock.minute) ? { ...clock, isBare: count === '一' && !part && !past } : undefined;
}

/** No sentence is longer, and the work grows with the square of the numbers in one. */
const LONGEST_TEXT = 1000;

function readingsIn(whole: string): Reading[] {
  const text = whole.slice(0, LONGEST_TEXT);
  const readings: Reading[] = [];
  for (const language of /[\u3400-\u9fff]/.test(text) ? (['zh', 'en'] as const) : (['en'] as const)) {
    for (const match of matchesIn(text, CLOCKS[language])) {
      const [start, end] = [match.index + Number(match[0].startsWith(' ')), match.index + match[0].length];
      const found = (language === 'en' ? english : chinese)(match.groups ?? {});
      if (found && !readings.some((other) => other.start < end && start < other.end))
        readings.push({ ...found, start, end });
    }
  }
  return readings.sort((a, b) => a.start - b.start);
}

const ROUGHLY =
  '(?:(?:about|around|roughly|approximately|approx\\.?|maybe|like|nearly|almost|gone|exactly|precisely|the crack of|(?:just|well|shortly|not long|a little|a bit) (?:after|before|past)|~) ?)';
const LEAD = new RegExp(
  `(?:(?:\\b(starting (?:at|from)|starting|at|by|from|between|until|till|til|to|before|after|past|(?:later|earlier) than|since|around|about|(?<=(?:early|late),? )like|(?<=(?:set|up|there|in|work|bed|home|park|school) )for)|(@|~)) ?${ROUGHLY}*|(从|從|自|到|至|直到|在|于)(?:大约|大概)?|大约|大概)$`,
  'i',
);
const JOINT = new RegExp(
  `^ ?(?:-to-|-till?-|[-–—~～→]+|(?:right |straight )?(?:to|until|['’]?till?|through(?: to| until| till)?|thru)|(and)|(?:开始|起)?(?:一直)?[干做忙上]?[到至](?:第二天|次日|隔天)?) ?${ROUGHLY}*$`,
  'i',
);
/** What may follow a bare number that is a time. "At 7 she gets up" is one; "at 7 Elm Street" and "by two goals" are not. */
const AFTER_BARE =
  /^(?: ?$| ?[,.;:!?)\]|/(–—，。]| -| (?:is when|and|or|but|so|then|when|while|if|to|at|in|on|for|with|from|until|till|by|after|before|every|each|most|daily|nightly|except|without|because|as|the|a|an|i|he|she|you|we|they|it|there|my|his|her|your|today|tomorrow|this|next|usually|always|lol|haha|tbh|too|though|like|no|come|whether|shifts?|job|week(?:day|end|night)s?|(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:days?)?|m-f|(?:five|six|seven|[3-7]) (?:days|nights)|(?!morning|evening)[a-z]{2,}ing)\b)/i;
const PLAIN_WORD =
  /^ (?!(?:year|month|week|day|hour|minute|per|percent|point|of|hundred|thousand|million|people|children|men|women|feet|foot|stone|different|other|more|separate|local|small|big|large)\b)[a-z]+(?<![^s]s)\b/;
const BEFORE_NO_TIME =
  /\b(?:age[sd]?|years?|grades?|number|no\.|rooms?|pages?|of|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec|january|february|march|april|may|june|july|august|september|october|november|december)(?: from| between)? $|\d-$/i;
/** Jottings put a time straight after these. */
const TIMED_WORD =
  /\b(?:up|bed|bedtime|wakes?|rises?|retires?|asleep|sleeps?|alarm|lights out|starts?|finish(?:es)?|opens|closes|breakfast|lunch|dinner|supper):? (?:is )?$/i;

const clockIn = ({ minute, dial }: Clock): Clock => ({ minute, dial });
/** "At 10 every night". */
function withPartAfter(clock: Clock, following: string): Clock {
  const part =
    clock.dial === 'open'
      ? /^ (?:every|each|most|on \w+day) (morning|afternoon|evening|night)/i.exec(following)?.[1]
      : undefined;
  return (part && clockOf(Math.floor(clock.minute / HOUR) || 12, clock.minute % HOUR, part)) || clock;
}

const isYear = (text: string, { start, end }: Span): boolean => /^(?:19|20)\d\d$/.test(text.slice(start, end));

/** Every time and range that a text names, in its order. */
export function timesIn(text: string): Time[] {
  const readings = readingsIn(text);
  const times: Time[] = [];
  for (let index = 0; index < readings.length; index++) {
    const [first, second] = [readings[index], readings[index + 1]];
    if (!first) break;
    const before = text.slice(Math.max(0, first.start - 40), first.start);
    const led = LEAD.exec(before);
    const leadWords = (led?.[1] ?? led?.[2] ?? led?.[3] ?? '').toLowerCase();
    const lead = { 'later than': 'after', 'earlier than': 'before' }[leadWords] ?? leadWords;
    const start = first.start - (led?.[0].length ?? 0);
    const joint = second && JOINT.exec(text.slice(first.end, second.start));
    const last = joint && second && (!joint[1] || lead === 'between') ? second : first;
    const following = text.slice(last.end, last.end + 30);
    const isFollowedWell =
      AFTER_BARE.test(following) ||
      (PLAIN_WORD.test(following) &&
        !/one$/i.test(text.slice(0, last.end)) &&
        (last !== first || /^(?:at|until|till?)$/.test(lead))) ||
      (start === 0 && led !== null);
    const isCued =
      last !== first ||
      (led !== null && lead !== 'to' && lead !== '在') ||
      TIMED_WORD.test(before) ||
      following.startsWith(' is when ') ||
      /^\d\d?\.[0-5][05]$/.test(text.slice(first.start, first.end));
    const isDoubtful = (first.isBare && last.isBare) || (last === first && first.orRange !== undefined);
    if (
      first.isBare &&
      (BEFORE_NO_TIME.test(before) || (isYear(text, first) && (last === first || isYear(text, last))))
    )
      continue;
    if (isDoubtful && !((isCued || first.orRange) && isFollowedWell)) continue;
    const span = { start, end: last.end, lead };
    if (last !== first) {
      times.push({ ...span, from: clockIn(first), to: clockIn(last) });
      index++;
    } else if (first.orRange && !/^(?:at|by|around|about|until|till)$/.test(lead)) {
      times.push({ ...span, from: first.orRange[0], to: first.orRange[1] });
    } else
      times.push({
        ...span,
        [/^(?:until|till?|to|直?到|至)$/.test(lead) ? 'to' : 'from']: withPartAfter(clockIn(first), following),
      });
  }
  return times;
}

/** A value that is a time and nothing else: "07:30", "7pm", "half six", "9". */
export function readClock(text: string): Clock | undefined {
  const [first] = readingsIn(text);
  return first && clockIn(first);
}

/** Minutes from one time of day to the next time that it is another. */
export const minutesUntil = (from: number, to: number): number => (((to - from) % DAY) + DAY) % DAY;

/** The minutes of the day that a clock may mean. */
export const meaningsOf = ({ minute, dial }: Clock): number[] =>
  dial === 'open' ? [minute % HALF_DAY, (minute % HALF_DAY) + HALF_DAY] : [minute];

const distance = (a: number, b: number): number => Math.min(minutesUntil(a, b), minutesUntil(b, a));

/** What a clock means when it is expected at about `usual`. */
export const nearest = (clock: Clock, usual: number): number =>
  meaningsOf(clock).reduce((best, minute) => (distance(minute, usual) < distance(best, usual) ? minute : best));

/** The first time after `minute` that a clock can mean. It passes 1440 on the next day. */
export const nextAfter = (clock: Clock, minute: number): number =>
  minute + Math.min(...meaningsOf(clock).map((each) => minutesUntil(minute, each) || DAY));

/** A range that is expected to begin at about `usual`. A plain end settles an open start: "1-3pm", "11-1pm". */
export function rangeOf(from: Clock, to: Clock, usual: number): { from: number; to: number } {
  const length = (start: number): number => minutesUntil(start, to.minute) || DAY;
  const start =
    to.dial === 'open'
      ? nearest(from, usual)
      : meaningsOf(from).reduce((best, minute) => (length(minute) < length(best) ? minute : best));
  // "7 to 8pm" is an hour, but nobody who writes "7:00-20:00" means that.
  const isLiteral =
    from.dial === 'open' && to.dial === '24-hour' && to.minute > 13 * HOUR - 1 && to.minute !== 19 * HOUR;
  const begins = isLiteral ? from.minute : start;
  return { from: begins, to: nextAfter(to, begins) };
}
