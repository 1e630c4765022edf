// The parts of a sentence that are read whole, in any language: its times, days, places and people.
import { matchesIn, overlaps, type Span } from '../language.ts';
import { chineseNumber, HOUR, type Time, timesIn } from '../time/clock.ts';
import { type Dated, datesIn } from '../time/dates.ts';
import { type Days, daysIn, type PartOfDay, partIn } from '../time/days.ts';
import type { Naming } from '../town/cast.ts';
import type { Placing } from '../town/placings.ts';
import type { Town } from '../town/town.ts';

export type Mark = Span &
  (
    | { kind: 'time'; time: Time }
    /** "On Friday" is a day of the week and a date, until its verb decides. */
    | { kind: 'days'; days: Days; dated?: Dated }
    | { kind: 'date'; dated: Dated }
    | { kind: 'part'; part?: PartOfDay; beside?: 'after' | 'before' | 'off'; recurs: boolean }
    | { kind: 'length'; minutes: number; isDaily: boolean }
    | { kind: 'place'; placing: Placing }
    | { kind: 'person'; naming: Naming }
  );

export const marksOf = <Kind extends Mark['kind']>(marks: readonly Mark[], kind: Kind): (Mark & { kind: Kind })[] =>
  marks.filter((mark): mark is Mark & { kind: Kind } => mark.kind === kind);

/** "On her days off", "the rest of the week". */
export const isOfOtherDays = (mark: Mark | undefined): boolean => mark?.kind === 'part' && mark.beside === 'off';

export const saysWhen = (mark: Mark | undefined): boolean =>
  mark !== undefined && mark.kind !== 'place' && mark.kind !== 'person';

const PART = new RegExp(
  [
    String.raw`\b(?:(?:(?:early|late|first thing) )?(?:in|during|through|of) (?:the|an?) (?:early |late )?(?:morning|afternoon|evening|night|day(?:time)?)s?(?! (?:shift|class|school|room|market))`,
    '|(?:late )?(?:at|by) (?:night|day|lunch ?time)|overnight|after dark|over breakfast|first thing|as soon(?= as [a-z]+ (?:wakes?|gets? up))|all (?:morning|afternoon|evening|night|day)(?: long)?',
    '|(?:for |during )?the rest of the week|on (?:my|his|her|your|their) (?:days? off|(?:off|free) days?)|on (?:the )?other days',
    '|(?:early |late )?(?:morning|afternoon|evening|night|lunchtime)s',
    String.raw`|(?:straight |right )?(?:after|before) (?:(?:my|his|her|your|their|the|a|every|each) )?(?:work|school|class(?:es)?|lectures|shifts?|closing|breakfast|lunch|tea|dinner|supper|bed))\b`,
    '|(?:下班|放学|收工|打烊|上班|上学|[早午晚]饭)[以之]?[前后]|不上班的(?:时候|日子)|休息日|睡前|一大早|清晨|早上|早晨|上午|中午|下午|午后|傍晚|晚上|夜里|夜间|白天|(?<=每)[早晚]',
  ].join(''),
  'gi',
);
const COUNTS = 'an one two three four five six seven eight nine ten eleven twelve'.split(' ');
const LENGTH = new RegExp(
  String.raw`\b(?:for )?(?:(?:about|around|at least|over|up to|a good) )?(?:(half an)|(\d+(?:\.\d)?|a couple of|a few|${COUNTS.join('|')}))(?: |-(?=hour (?:day|shift)))(hour|hr|minute|min)s?( and a half)?( (?:a|per|each|every) day)?\b|(半|[\d一两二三四五六七八九十]+)个?(半)?(小时|钟头|分钟)`,
  'gi',
);

function lengthsIn(text: string): Mark[] {
  return matchesIn(text, LENGTH).map(
    ({ 0: words, 1: half, 2: count = '', 3: unit, 4: more, 5: daily, 6: zh, 7: zhMore, 8: zhUnit, index }) => {
      const english = Number(count) || (/^a /i.test(count) ? 2 : Math.max(1, COUNTS.indexOf(count.toLowerCase())));
      const amount = (half || zh === '半' ? 0.5 : zh ? chineseNumber(zh) || 1 : english) + (more || zhMore ? 0.5 : 0);
      const minutes = Math.round(amount * (/^m|分/i.test(zhUnit ?? unit ?? '') ? 1 : HOUR));
      return { kind: 'length', start: index, end: index + words.length, minutes, isDaily: Boolean(daily) };
    },
  );
}

function partsIn(text: string): Mark[] {
  return matchesIn(text, PART).map(({ 0: words, index }): Mark => {
    if (/rest of|\boff\b|free|other|不上班|休息/i.test(words))
      return { kind: 'part', start: index, end: index + words.length, beside: 'off', recurs: true };
    const isOfWork = /work|school|class|lecture|shift|closing|班|学|工|烊/i.test(words);
    const beside = isOfWork ? (/before|前/i.test(words) ? 'before' : 'after') : undefined;
    const part =
      beside === 'before' || /before lunch|午饭[以之]?前/i.test(words)
        ? 'morning'
        : /before (?:dinner|supper)|晚饭[以之]?前/i.test(words)
          ? 'afternoon'
          : (partIn(words) ?? (beside && 'evening'));
    return { kind: 'part', start: index, end: index + words.length, part, beside, recurs: /s$/i.test(words) };
  });
}

const spanOf = ({ start, end }: Span): Span => ({ start, end });

/** In the order of the text. Where two overlap, the surer is kept. */
export function marksIn(text: string, town: Town): Mark[] {
  const { places, people } = town.namesIn(text);
  const dates = datesIn(text);
  const isWeekday = ({ when, isRough, start, end }: Dated): boolean =>
    'weekday' in when && when.week === 0 && !isRough && !/this|next|[这本下]/i.test(text.slice(start, end));
  const place = (placing: Placing): Mark => ({ kind: 'place', ...spanOf(placing), placing });
  const date = (dated: Dated): Mark => ({ kind: 'date', ...spanOf(dated), dated });
  const candidates: Mark[] = [
    ...places.filter(({ named }) => named.length > 0).map(place),
    ...dates.filter(({ when }) => 'date' in when || 'day' in when).map(date),
    ...people.map((naming): Mark => ({ kind: 'person', ...spanOf(naming), naming })),
    ...lengthsIn(text),
    ...timesIn(text).map((time): Mark => ({ kind: 'time', ...spanOf(time), time })),
    ...dates.filter((dated) => !isWeekday(dated)).map(date),
    ...daysIn(text).map((days): Mark => {
      const dated = days.recurs ? undefined : dates.find((each) => overlaps(each, days));
      return { kind: 'days', start: Math.min(days.start, dated?.start ?? days.start), end: days.end, days, dated };
    }),
    ...partsIn(text),
    ...places.map(place),
  ];
  const marks: Mark[] = [];
  for (const mark of candidates) {
    const clash = marks.find((other) => overlaps(other, mark));
    // In 每晚十点 and "tomorrow at 7 tonight", two marks share a word.
    if (!clash) marks.push(mark);
    else if (
      clash.kind === 'time' &&
      saysWhen(mark) &&
      mark.kind !== 'part' &&
      (mark.start < clash.start || mark.end === clash.end)
    )
      marks.push({ ...mark, start: Math.min(mark.start, clash.start), end: clash.start });
  }
  return marks.sort((a, b) => a.start - b.start || a.end - b.end);
}
