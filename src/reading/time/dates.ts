// Dates in prose: "on 14 March 2023", "February 14th", "next Friday", "tomorrow", "3月14日".
import { readDate } from '../../base/dates.ts';
import { matchesIn, overlaps, type Span } from '../language.ts';
import { WEEKDAYS } from '../terms.ts';
import { chineseNumber } from './clock.ts';
import { type PartOfDay, partIn } from './days.ts';
import type { When } from './when.ts';

export interface Dated extends Span {
  when: When;
  /** The word that leads up to it: "on", "by", "until". */
  lead: string;
  /** "Next week" names no day, and stands for one in the middle of it. */
  isRough: boolean;
  /** "Tonight" and "Friday morning" name a part of the day too. */
  part?: PartOfDay;
}

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH = String.raw`(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?`;
const DAY_NAME = String.raw`(mon|tues|wednes|thurs|fri|satur|sun)day\b`;
const NAMED = String.raw`(?:(?:this |next )?(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? \(?)?`;
const NTH = String.raw`(\d{1,2})(?:st|nd|rd|th)?(?![\d:]| ?[ap]m\b)`;
const YEAR = String.raw`(?:,? ((?:19|20)\d\d)\b)?\)?`;
const ZH = '([\\d一二三四五六七八九十]{1,3})';
const ZH_NAMED = '(?:[（(]?(?:周|星期|礼拜)[一二三四五六日天][)）]?)?';
const SMALL = 'a one two three four five six seven eight nine ten'.split(' ');
const LONGEST_MONTH = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

const monthOf = (word = ''): number => MONTHS.indexOf(word.slice(0, 3).toLowerCase()) + 1;
const weekdayOf = (word = ''): number => WEEKDAYS.findIndex((day) => day.toLowerCase().startsWith(word.toLowerCase()));

function written(text: string): When | undefined {
  const reading = readDate(text);
  return 'date' in reading ? reading : undefined;
}

function calendar(year: string | undefined, month: number, day: number): When | undefined {
  if (year) return written(`${year}-${month}-${day}`);
  return day >= 1 && day <= (LONGEST_MONTH[month - 1] ?? 0) ? { month, day } : undefined;
}

type Form = [pattern: string, read: (parts: (string | undefined)[]) => When | undefined, isRough?: true];

const NEAR: Record<string, number> = { yesterday: -1, last: -1, tomorrow: 1, the: 2, 昨: -1, 前: -2, 明: 1, 后: 2 };
const UNIT: Record<string, number> = { day: 1, week: 7, fortnight: 14, month: 30, 天: 1, 周: 7, 星期: 7, 月: 30 };

/** The fullest forms come first. */
const FORMS: Form[] = [
  [String.raw`\b${NAMED}(\d{4}-\d\d?-\d\d?|\d\d?[/.]\d\d?[/.]\d{4})\b\)?`, ([date = '']) => written(date)],
  [
    String.raw`\b${NAMED}(?:the )?${NTH}(?: of)? ${MONTH}${YEAR}`,
    ([day, month, year]) => calendar(year, monthOf(month), Number(day)),
  ],
  [
    String.raw`\b${NAMED}${MONTH} (?:the )?${NTH}${YEAR}`,
    ([month, day, year]) => calendar(year, monthOf(month), Number(day)),
  ],
  [
    `(?:(\\d{4})年)?${ZH}月${ZH}[日号]${ZH_NAMED}`,
    ([year, month = '', day = '']) => calendar(year, chineseNumber(month), chineseNumber(day)),
  ],
  [
    String.raw`\b${NAMED}the (\d\d?)(?:st|nd|rd|th)\b(?! (?!at|from|in|and|to|for|with)[a-z])`,
    ([day]) => (Number(day) <= 31 ? { day: Number(day) } : undefined),
  ],
  [
    String.raw`\b(?<!every |each |most )(?:(this coming|this|next|last) )?${DAY_NAME}(?!['’]s)( next week)?`,
    ([which = '', day, later]) => ({
      weekday: weekdayOf(day),
      week: /last/i.test(which) ? -1 : Number(/next/i.test(which) || !!later),
    }),
  ],
  [
    '(?<!每|每个|每逢)(这个?|本|下个?|上个?)?(?:周|星期|礼拜)([一二三四五六日天])',
    ([which = '', day = '']) => ({
      weekday: ('一二三四五六'.indexOf(day) + 1) % 7,
      week: which.startsWith('上') ? -1 : Number(which.startsWith('下')),
    }),
  ],
  [
    String.raw`\b(today|tonight|this (?:morning|afternoon|evening)|the day after tomorrow|tomorrow|yesterday|last night)\b(?!['’]s)|([今明后昨前])(?:天|日|(?=[晚早]))`,
    ([words, character]) => ({ inDays: NEAR[character ?? words?.toLowerCase().split(' ')[0] ?? ''] ?? 0 }),
  ],
  [
    String.raw`\b(?:(?:this|next) |(?<=(?:at|by|until|till) )the )weekend\b|[这本下]个?周末`,
    () => ({ weekday: 6, week: 0 }),
  ],
  [String.raw`\b(?:the end of the|(?:later )?this) week\b|本周|这周`, () => ({ weekday: 5, week: 0 }), true],
  [
    String.raw`\bin (\d\d?|${SMALL.join('|')}) (day|week|fortnight|month)s?(?:['’]s? time)?|([\d一两二三四五六七八九十]{1,2})个?(天|周|星期|月)[以之]?[后内]`,
    ([count = '', unit, zh, zhUnit]) => ({
      inDays:
        (zh ? chineseNumber(zh) : Number(count) || Math.max(1, SMALL.indexOf(count.toLowerCase()))) *
        (UNIT[zhUnit ?? unit?.toLowerCase() ?? ''] ?? 1),
    }),
  ],
  [
    String.raw`\b(next|last) (week|month)\b(?!['’]s)|([下上])个?(周|星期|月)`,
    ([which, unit, zh, zhUnit]) => ({
      inDays: (/last|上/i.test(which ?? zh ?? '') ? -1 : 1) * (UNIT[zhUnit ?? unit?.toLowerCase() ?? ''] ?? 7),
    }),
    true,
  ],
];
const PATTERNS = FORMS.map(([pattern]) => new RegExp(pattern, 'gi'));
const LEAD = /(?:\b(on|by|before|until|till|through|from|for|since|at|to) |(直到|到|至|从|在|于))$/i;
const MAY_BE_DATED = /\d|day|night|week|month|this|morrow|[天日号周月期拜今明昨]/i;

/** Every date that a text names, in its order. */
export function datesIn(text: string): Dated[] {
  if (!MAY_BE_DATED.test(text)) return [];
  const found: Dated[] = [];
  for (const [index, [, read, isRough = false]] of FORMS.entries()) {
    for (const match of matchesIn(text, PATTERNS[index] ?? /$^/g)) {
      const led = LEAD.exec(text.slice(Math.max(0, match.index - 10), match.index));
      const words = match[0].includes('(') ? match[0] : match[0].replace(/\)$/, '');
      const span = { start: match.index - (led?.[0].length ?? 0), end: match.index + words.replace(/\.$/, '').length };
      const when = found.some((other) => overlaps(other, span)) ? undefined : read(match.slice(1));
      const closing =
        /^ (?:morning|afternoon|evening|night)\b|^[晚早]上?/.exec(text.slice(span.end, span.end + 11))?.[0] ?? '';
      const part = partIn((words + closing).replace(/fortnight|last night/i, ''));
      const end = span.end + (closing.startsWith(' ') ? closing.length : 0);
      if (when) found.push({ ...span, end, when, lead: (led?.[1] ?? led?.[2] ?? '').toLowerCase(), isRough, part });
    }
  }
  return found.sort((a, b) => a.start - b.start);
}
