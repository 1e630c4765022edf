// The map's own `Hours:`. The first release ignored that section, so whatever is wrong in it is only noted.
import { collecting, type Problem } from '../../base/problems.ts';
import { quoted } from '../../base/text.ts';
import { DAY, HOUR, rangeOf, timesIn } from '../../reading/time/clock.ts';
import { allBut, daysIn, EVERY_DAY, inWeekOrder } from '../../reading/time/days.ts';
import type { Hours, Place } from '../types.ts';
import type { MapReading } from './read.ts';
import { placeFinder } from './starts.ts';

const CLOSED = /\b(?:closed?|shut|except|not)\b|休息|关门|闭馆|不营业/i;
const ALWAYS = /\b(?:always|24 ?h(?:ou)?rs?|all day)\b|24\/7|全天/i;

/** "7am-4pm", "Mon-Fri 9-17, Sat 10-14", "10:00-18:00, closed Mondays". Undefined if it is none of these. */
export function hoursIn(text: string): Hours[] | undefined {
  const [open = '', ...rest] = text.split(CLOSED);
  const runs = [...daysIn(open)];
  const ranges = timesIn(open.replace(ALWAYS, (words) => ' '.repeat(words.length)));
  const [shutIn, trailing] = [
    daysIn(rest.join(' ')),
    CLOSED.test(text) && (runs.at(-1)?.end ?? -1) >= open.trimEnd().length && /[,;，；] ?\S+ ?$/.test(open),
  ];
  // "Sunday closed" names its day first.
  const shut = (shutIn.length === 0 && trailing ? runs.splice(-1) : shutIn).flatMap(({ days }) => days);
  if (ranges.length === 0) {
    if (open.trim() === '' && CLOSED.test(text) && shut.length === 0)
      return [{ days: [], from: 0, to: 0, stated: true }];
    const days = runs.length > 0 ? inWeekOrder(runs.flatMap((run) => run.days)) : EVERY_DAY;
    return ALWAYS.test(text) || runs.length + shut.length > 0
      ? [{ days: allBut(shut, days), from: 0, to: DAY, stated: true }]
      : undefined;
  }
  const daysLead = (runs[0]?.start ?? 0) < (ranges[0]?.start ?? 0);
  const hours: Hours[] = [];
  for (const { start, from, to } of ranges) {
    if (!from || !to) return undefined;
    const run = daysLead ? runs.findLast((each) => each.start < start) : runs.find((each) => each.start > start);
    const days = allBut(shut, run?.days ?? EVERY_DAY);
    const earlier = hours.findLast((each) => String(each.days) === String(days));
    hours.push({ days, ...rangeOf(from, to, earlier ? earlier.to + 3 * HOUR : 10.5 * HOUR), stated: true });
  }
  return hours;
}

/** Gives each leaf the hours of the innermost place that states any. Returns what could not be used. */
export function stateHours(places: readonly Place[], { hours: lines = [] }: Pick<MapReading, 'hours'>): Problem[] {
  const problems: Problem[] = [];
  const find = lines.length > 0 ? placeFinder(places) : undefined;
  const stated = new Map<string | null, Hours[]>();
  for (const { place: name, open, at } of lines) {
    const place = collecting(problems, () => find?.(name, at));
    const hours = hoursIn(open);
    if (!hours)
      problems.push({
        ...at(),
        problem: `${quoted(open)} was not understood as opening hours`,
        fix: 'Write them as "07:00-16:00, Monday to Saturday"',
      });
    else if (place) stated.set(place.id, hours);
  }
  // Parents come before their children.
  for (const place of stated.size > 0 ? places : []) {
    const hours = stated.get(place.id) ?? stated.get(place.parent);
    if (!hours || (place.kind === 'bedroom' && !stated.has(place.id))) continue;
    stated.set(place.id, hours);
    if (place.children.length === 0) place.hours = hours;
  }
  return problems;
}
