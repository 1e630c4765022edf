// Days of the week in prose: "Mon-Fri", "every day but Sunday", "weekends", "周一到周六".
import { perText } from '../../base/memo.ts';
import { matchesIn, type Span } from '../language.ts';
import { WEEKDAYS, type Weekday } from '../terms.ts';

export const EVERY_DAY: Weekday[] = [...WEEKDAYS.slice(1), 'Sunday'];
export const WORKING_WEEK: Weekday[] = EVERY_DAY.slice(0, 5);
const WEEKEND: Weekday[] = EVERY_DAY.slice(5);

export type PartOfDay = 'morning' | 'afternoon' | 'evening' | 'night';

export interface Days extends Span {
  days: Weekday[];
  /** "On Fridays" and "every Friday" come round again; "on Friday" may be one day. */
  recurs: boolean;
  /** It names no days: "most days", "twice a week". */
  isRough: boolean;
  /** "Except on Mondays", with no word on the other days. */
  excepted?: Weekday[];
  /** The days that its words end on, where they are the ones left out: "every day but Sunday". */
  but?: Weekday[];
  part?: PartOfDay;
}

const NAME = String.raw`(?:(?:mon|tues|wednes|thurs|fri|satur|sun)days?|mon|tues?|weds?|thu(?:rs?)?|fri|sat|sun)\b\.?`;
const CLASS = String.raw`(?:week ?(?:day|night|end)s?|(?<=(?:during|\bin) the )week(?! (?:of|before|after))|(?:work(?:ing)?|school) ?(?:day|night)s|(?<=every |each )(?:work(?:ing)?|school) ?day)\b`;
/** In "on Mondays Eve visits" she is a person. */
const PART = '(?:morn(?:ing)?|afternoon|arvo|eve(?:ning|(?=s))|(?<!days? )eve|night|nite|lunchtime)';
const THROUGH = ' ?(?:[-–—~]|to|through(?: to)?|thru|till|until) ?';
const ITEM = `(?:${NAME}(?:(?: ${PART}s?)?${THROUGH}${NAME})?|${CLASS})(?: ${PART}s?| [ap]m\\b)?`;
/** In "weekdays and Saturday mornings" only the Saturdays are mornings, so the two are no list. Nor are "Mon-Thu, Fridays off". */
const UNLIKE = `(?<=days|${THROUGH}[a-z]+)(?<!(?:mon|tues|wednes|thurs|fri|satur|sun)days(?<!${THROUGH}[a-z]+))\\W+(?:and )?(?:on )?${NAME} (?:${PART}|off\\b)`;
const LIST = `${ITEM}(?:(?!${UNLIKE})(?: ?[,/&+] ?(?:and )?| and | or | )(?:on )?${ITEM})*`;
const LETTER = '(?:Tu|Th|Sa|Su|M|T|W|F)';
/** "M-F", "Tu/Th", "MWF", and one alone only before its hours: "W 9-5". */
const LETTERS = String.raw`(?<![\d.'’])(?:${LETTER}(?:[-/]?${LETTER})+|${LETTER}(?= \d[\d:.]*[ap]?m? ?-))`;
const COUNT =
  '(?:once|twice|(?:one|two|three|four|five|six|seven|[1-7]|a few|several|a couple of) ?(?:x|times|(?:long |full |short )?days?|shifts|' +
  `${PART}s?))`;
const ALL = `(?:(?:just about |nearly |almost )?(?:every|each) ?(?:single )?(?:day(?: of the (?:week|year))?|${PART})|daily|nightly|all week|7/7|24/7)`;
const BUT = `,? \\(?(?:except|but|bar|apart from|other than|save|excluding)(?: not)?(?: for| on| at)?(?: the)? `;
const ENGLISH = new RegExp(
  [
    `\\b(?:(?<all>${ALL})(?:${BUT}(?<but>${LIST})\\)?)?`,
    `|(?:except|apart from|other than|excluding|bar|save(?= on)|but not|(?<=\\()not)(?: for| on| at)?(?: the)? (?<except>${LIST})`,
    `|(?<count>${COUNT})(?: a| per| each| every| ?/) ?w(?:ee)?k|(?:on )?(?<most>most (?:days|${PART}s))|(?<weekly>weekly|every week|every other day)`,
    `|(?<lead>(?:(?:on|at|from|every|each|most|over(?= the)|during|in(?= the week)|only|the|other|(?<=every )second) )*)(?<list>${LIST})(?: only)?|(?<letters>${LETTERS}))(?![\\p{L}'’])`,
  ].join(''),
  'giu',
);
const ZH_DAY = '(?:周|週|星期|礼拜)[一二三四五六日天]';
const ZH_ITEM = `(?:${ZH_DAY}(?:[到至~～-](?:周|週|星期|礼拜)?[一二三四五六日天]|(?:、?[一二三四五六日](?![点點起个次天]))*)|[周週]末|双休日|工作日|平日)`;
const ZH_LIST = `${ZH_ITEM}(?:[、和与及跟]?${ZH_ITEM})*`;
const CHINESE = new RegExp(
  `除了?(?<but>${ZH_LIST})(?:以?外)?，?(?:每天|天天)?|(?<count>[每一](?:周|星期)[一二两三四五六七][次天回])|(?<lead>每逢?个?)?(?<list>${ZH_LIST})|(?<all>每天|每日|天天|每(?=[晚早])|全年无休)`,
  'g',
);

const SPREAD: Weekday[][] = [
  [],
  ['Wednesday'],
  ['Tuesday', 'Thursday'],
  ['Monday', 'Wednesday', 'Friday'],
  ['Monday', 'Tuesday', 'Thursday', 'Friday'],
  WORKING_WEEK,
  EVERY_DAY.slice(0, 6),
  EVERY_DAY,
];
const COUNTS = [
  /^$/,
  /once|one|1|.一/,
  /twice|two|2|couple|[二两]/,
  /three|3|few|several|三/,
  /four|4|四/,
  /five|5|五/,
  /six|6|六/,
];

export const inWeekOrder = (days: readonly Weekday[]): Weekday[] => EVERY_DAY.filter((day) => days.includes(day));
export const allBut = (days: readonly Weekday[], among: readonly Weekday[] = EVERY_DAY): Weekday[] =>
  among.filter((day) => !days.includes(day));

function indexOfDay(word: string): number {
  const chinese = '一二三四五六日天'.indexOf(word);
  return chinese >= 0
    ? Math.min(chinese, 6)
    : EVERY_DAY.findIndex((day) => day.toLowerCase().startsWith(word.slice(0, 3)));
}

function listed(list: string): Weekday[] {
  const days: Weekday[] = [];
  let last = -1;
  let isRange = false;
  const words =
    list.toLowerCase().match(/(?:week|work|working|school) ?[a-z]+|[a-z]+|[周週]末|双休日|工作日|平日|\S/g) ?? [];
  for (const word of words) {
    const index = word.length > 2 || /\p{sc=Han}/u.test(word) ? indexOfDay(word) : -1;
    if (/^week ?end|末|双休/.test(word)) days.push(...WEEKEND);
    else if (/^(?:week|work|school|工作|平日)/.test(word)) days.push(...WORKING_WEEK);
    else if (/^(?:[-–—~～到至]|to|thr\w+|till|until)$/.test(word)) isRange = true;
    else if (index >= 0) {
      for (let day: number = isRange ? last : index; day % 7 !== index; day++)
        days.push(EVERY_DAY[day % 7] ?? 'Monday');
      days.push(EVERY_DAY[index] ?? 'Monday');
      [last, isRange] = [index, false];
    }
  }
  return inWeekOrder(days);
}

export function partIn(words: string): PartOfDay | undefined {
  if (/morn|breakfast|dawn|first thing|as soon|[早晨]|上午/i.test(words)) return 'morning';
  if (/afternoon|arvo|lunch|after school|[下中]午|午后|放学/i.test(words)) return 'afternoon';
  if (/evening|\beves?\b|after (?:work|tea|dinner|supper|dark)|before bed|晚|下班|睡前/i.test(words)) return 'evening';
  return /night|nite|夜/i.test(words) ? 'night' : undefined;
}

function daysOf({ all, but, count, most, weekly, letters, list = '' }: Record<string, string | undefined>): Weekday[] {
  if (all || but || most) return allBut(but ? listed(but) : []);
  if (weekly) return SPREAD[/other/i.test(weekly) ? 3 : 1] ?? [];
  if (count) return SPREAD[COUNTS.findIndex((words) => words.test(count.toLowerCase()))] ?? EVERY_DAY;
  const inFull = (short: string): string =>
    ` ${EVERY_DAY.find((day) => day.toLowerCase().startsWith(short.toLowerCase()))} `;
  return listed(letters?.replace(new RegExp(LETTER, 'gi'), inFull) ?? list);
}

/** "Works sat" and "every sun" are of days, where "she sat", "her parents wed in June" and "enjoys sun" are not. */
function isShortDay(word: string, before: string, after: string): boolean {
  if (/^ ?\d/.test(after) || /\b(?:on|every|each|works) $/i.test(before)) return true;
  const followsVerb = /\b(?!(?:was|is|has|his|always|sometimes) )[a-z]+s $/i.test(before);
  return followsVerb && !word.startsWith('sun') && !/^ (?:in|on|down|up|there|by|for)\b/.test(after);
}

/** Days come in the week's order, which tells "MWF" from "WTF" and "FM". */
const DAY_LETTERS = /^(?:\w+-\w+|(?!M\/?F$)(?:M\/?)?(?:Tu?\/?)?(?:W\/?)?(?:Th\/?)?(?:F\/?)?(?:Sa\/?)?(?:Su)?)$/i;
/** With no hours after them, only their capitals tell "TSa" from the TSA, and "MT" from Mt Hood. */
const PLAINLY_DAYS = new RegExp(`^(?:${LETTER}+|mwf|tth|TTH)$|[-/]`);

const areDayLetters = (letters: string, after: string): boolean =>
  DAY_LETTERS.test(letters) && (PLAINLY_DAYS.test(letters) || /^,? (?:at |from )?\d/.test(after));

/** Every run of days that a text names, in its order. */
export const daysIn = perText((text): readonly Days[] => {
  return matchesIn(text, /[\u3400-\u9fff]/.test(text) ? CHINESE : ENGLISH).flatMap((match): Days[] => {
    const { 0: words, index: start, groups = {} } = match;
    const { list, lead = '' } = groups;
    const after = text.slice(start + words.length);
    // "The sun" and "sat" are no days, and neither is "the daily news".
    const isOtherWord =
      (groups.letters !== undefined && !areDayLetters(groups.letters, after)) ||
      (/^(?:sun|sat|wed)\.?$/.test(list ?? '') && !isShortDay(list ?? '', text.slice(0, start) + lead, after)) ||
      (/^(?:sun|mon)\.?$/i.test(list ?? '') && /the $/i.test(lead)) ||
      /^ (?:news|paper|plans?|routine|life|roast|best)\b/i.test(after);
    if (isOtherWord) return [];
    const days = daysOf({ ...groups, but: groups.but ?? groups.except });
    const isOneWeekend = /^(?:week ?end|[周週]末)$/i.test(list ?? '');
    const recurs =
      !list ||
      (days.length > 1 && !isOneWeekend) ||
      /every|each|most|每/i.test(lead) ||
      /(?:day|ing|noon|night|end|time)s\b/i.test(list);
    const part = partIn(
      words
        .replace(/(?:week|school) ?night/i, 'evening')
        .replace(/ am$/i, ' morning')
        .replace(/ pm$/i, ' afternoon')
        .replace(new RegExp(`${BUT}.*`, 'i'), ''),
    );
    const end = start + words.replace(/(?<=day|days)\.$/i, '').length;
    const isRough = Boolean(groups.count ?? groups.weekly) && days.length < 7;
    const but = (groups.but ?? groups.except) ? allBut(days) : undefined;
    return [{ start, end, days, recurs, isRough, but, ...(groups.except ? { excepted: but } : part && { part }) }];
  });
});

/** "Monday included" names one of the days, and not all. */
export const ONE_OF_THE_DAYS =
  /(?:, | (?=incl))(?:(?:[a-z]+day|weekend)s? included|(?:including|incl\.?|even(?: on| at)?(?: the)?) (?:[a-z]+day|weekend)s?\b)/i;

/** "Monday to Friday", "every day", "Tuesday and Thursday". `daysIn` reads it back. */
export function daysText(days: readonly Weekday[]): string {
  if (days.length === 7) return 'every day';
  const first = EVERY_DAY.findIndex(
    (day, index) => days.includes(day) && !days.includes(EVERY_DAY.at(index - 1) ?? day),
  );
  const run = days.map((_, offset) => EVERY_DAY[(first + offset) % 7] ?? 'Monday');
  if (days.length > 2 && run.every((day) => days.includes(day))) return `${run[0]} to ${run.at(-1)}`;
  return new Intl.ListFormat('en-GB').format(inWeekOrder(days));
}
