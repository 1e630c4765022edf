// No rule can foresee every wording. So whatever a persona says of its own times, days and doings is looked for in the
// finished life, and what is not found there is owned up to.
import { topicOf } from '../activity.ts';
import type { Topic } from '../lexicon/topics.ts';
import type { Life } from '../life.ts';
import { marksOf } from '../prose/marks.ts';
import type { Statement } from '../prose/statement.ts';
import { DAY, meaningsOf } from '../time/clock.ts';
import { type Days, daysIn } from '../time/days.ts';
import type { Findings, Mention } from './findings.ts';
import { goesHome } from './frames/stays.ts';
import { isHobby } from './tastes.ts';

type Week = Pick<Life, 'work' | 'sleep' | 'habits' | 'occasions'>;

/** Besides pastimes, these would have a place in a day's plan. */
const PLANNED: readonly Topic[] = ['nap', 'chores', 'childcare', 'worship', 'study', 'class'];

function namesActivity({ deed, object, words: written, thing, shape, isAchieved, isOngoing }: Statement): boolean {
  // A note such as "Netflix" has no verb.
  const words = deed ?? (written.startsWith(object) || /^be at (?:the )?@place$/.test(shape) ? object : '');
  return (
    Boolean(words) &&
    !words.startsWith('have ') &&
    !(thing || isAchieved || isOngoing) &&
    (isHobby(words) || PLANNED.includes(topicOf(words)))
  );
}

function isInWeek(
  { statement, source }: Mention,
  { work, sleep, habits, occasions }: Week,
  of: 'times' | 'days',
): boolean {
  const spells = [...(work ? [work] : []), ...habits, ...occasions];
  if (of === 'times') {
    const bounds = [...spells, sleep].flatMap(({ from, to }) =>
      [from, to].flatMap((at) => (at === undefined ? [] : at % DAY)),
    );
    return marksOf(statement.marks, 'time')
      .flatMap(({ time }) => [time.from, time.to])
      .every((clock) => !clock || meaningsOf(clock).some((minute) => bounds.includes(minute)));
  }
  const runs = marksOf(statement.marks, 'days').filter(({ days }) => !days.isRough && days.days.length < 7);
  return runs.every(({ days: { days: said } }) =>
    spells.some(
      ({ days, sources }) =>
        days.every((day) => said.includes(day)) ||
        (sources.some(({ text }) => text === source.text) && said.some((day) => days.includes(day))),
    ),
  );
}

/** "Twice a week", with nothing to say which two days. */
const isGuessed = (runs: readonly Days[], { source, statement }: Mention): boolean =>
  (runs.length > 0 || /\b(?:shifts|days|nights) (?:a|per) week\b/i.test(statement.words)) &&
  runs.every(({ isRough, days }) => isRough && days.length !== 5) &&
  daysIn(source.text ?? '').every(({ isRough }) => isRough);

function noteOn(mention: Mention, week: Week, isOutranked: boolean): string | undefined {
  const { statement, took } = mention;
  const { marks, words, sense, negated, isRare, isAbility, isOngoing, thing } = statement;
  const hasTime = marks.some(({ kind }) => kind === 'time');
  if (took === 'other' || (took && isOutranked)) return undefined;
  if (took) {
    if (hasTime && !goesHome(statement) && !isInWeek(mention, week, 'times'))
      return `The time in "${words}" is not used.`;
    const runs = marksOf(marks, 'days').map(({ days }) => days);
    if (took === 'week' && isGuessed(runs, mention)) return `"${words}" does not say which days, so they are assumed.`;
    return took === 'week' && !isInWeek(mention, week, 'days') ? `The days in "${words}" are not used.` : undefined;
  }
  if (hasTime) return `"${words}" was not understood.`;
  if (isRare || isAbility || !['do', 'be'].includes(sense)) return undefined;
  // "Is leaving on Friday" and "the fair is on Friday" are news, and no part of a week.
  const hasDays = marksOf(marks, 'days').some(
    ({ days }) => days.recurs || !(isOngoing || (thing && thing !== '@days')),
  );
  const hasPart = marks.some(({ kind }) => kind === 'part') && sense === 'do' && !thing && !negated;
  if (isOutranked) return hasDays && !thing && !negated ? `"${words}" was not understood.` : undefined;
  if (hasDays || hasPart) return `"${words}" was not understood.`;
  return !negated && namesActivity(statement)
    ? `No day or time was found for "${words}", so it is not planned.`
    : undefined;
}

/** Where fields or an example day outrank the description, much of it is rightly unused. */
export function doubtUnused(findings: Findings, week: Week, isOutranked: boolean): void {
  for (const mention of findings.mentions) {
    const note = noteOn(mention, week, isOutranked);
    if (note) findings.doubt(mention.source, note);
  }
}
