// No rule can foresee every wording. So whatever a persona says of its own times, days, places and doings is looked for
// in the finished life, and what is not found there is owned up to.
import { topicOf } from '../activity.ts';
import type { Topic } from '../lexicon/topics.ts';
import type { Life } from '../life.ts';
import { marksOf } from '../prose/marks.ts';
import type { Statement } from '../prose/statement.ts';
import type { Place } from '../terms.ts';
import { DAY, meaningsOf } from '../time/clock.ts';
import { daysIn } from '../time/days.ts';
import type { Surroundings } from '../town/surroundings.ts';
import type { Findings, Mention } from './findings.ts';
import { goesHome } from './frames/habits.ts';
import { isHobby } from './tastes.ts';

type Week = Pick<Life, 'work' | 'sleep' | 'habits' | 'occasions' | 'likes'>;

/** Besides hobbies, these would have a place in a day's plan. */
const PLANNED: readonly Topic[] = ['nap', 'chores', 'childcare', 'worship', 'study', 'class'];

const spellsIn = ({ work, habits, occasions }: Week) => [...(work ? [work] : []), ...habits, ...occasions];

function usesTimes({ statement: { marks }, source, took }: Mention, week: Week): boolean {
  // An assumed night may happen to have the same hours.
  const isOfSleep = took === 'hours' || week.sleep.sources.includes(source);
  const bounds = [...spellsIn(week), ...(isOfSleep ? [week.sleep] : [])].flatMap(({ from, to }) => [from, to]);
  const isBound = (minute: number): boolean => bounds.some((at) => at !== undefined && at % DAY === minute);
  return marksOf(marks, 'time')
    .flatMap(({ time }) => [time.from, time.to])
    .every((clock) => !clock || meaningsOf(clock).some(isBound));
}

const usesDays = ({ statement, source }: Mention, week: Week): boolean =>
  marksOf(statement.marks, 'days').every(
    ({ days: { days: said, isRough } }) =>
      isRough ||
      spellsIn(week).some(
        ({ days, sources }) =>
          days.every((day) => said.includes(day)) ||
          (sources.some(({ text }) => text === source.text) && said.some((day) => days.includes(day))),
      ),
  );

/** It names a place in town, and no part of their life is there. */
function leavesPlace({ places }: Statement, week: Week, { town: { map } }: Surroundings): boolean {
  const isVisited = ({ id, building }: Place): boolean =>
    [...spellsIn(week), ...week.likes].some(({ place }) => place?.startsWith(building ?? id));
  return places.some((place) => map.isPublic(place)) && !places.some(isVisited);
}

/** "Twice a week", with nothing in its sentence to say which two days. Five days a week need no naming. */
function onlyCountsDays({ statement: { marks, words }, source }: Mention): boolean {
  const runs = marksOf(marks, 'days').map(({ days }) => days);
  return (
    (runs.length > 0 || /\b(?:shifts|days|nights) (?:a|per) week\b/i.test(words)) &&
    runs.every(({ isRough, days }) => isRough && days.length < 5) &&
    daysIn(source.text ?? '').every(({ isRough }) => isRough)
  );
}

/** A frame took it, and a part of it may yet have been passed over or outweighed. */
function noteOnTaken(mention: Mention, week: Week, around: Surroundings, { work }: Findings): string | undefined {
  const { statement, took } = mention;
  const { words, negated } = statement;
  // The way home from work is left to the day's plan.
  if (took === 'other' || (goesHome(statement) && usesDays(mention, week))) return undefined;
  if (!usesTimes(mention, week)) return `A time in "${words}" is not used.`;
  if (took === 'hours') return undefined;
  if (onlyCountsDays(mention)) return `"${words}" does not say which days, so they are assumed.`;
  const namesDaysOff = work.some(({ daysOff, source }) => daysOff && source === mention.source);
  if (!namesDaysOff && !usesDays(mention, week)) return `The days in "${words}" are not used.`;
  return !negated && leavesPlace(statement, week, around) ? `The place in "${words}" is not used.` : undefined;
}

function saysWhenAlone({ marks, sense, negated, isRare, isAbility, isOngoing, thing }: Statement): boolean {
  if (marks.some(({ kind }) => kind === 'time')) return true;
  if (isRare || isAbility || !['do', 'be'].includes(sense)) return false;
  // "Is leaving on Friday" and "the fair is on Friday" are news, and no part of a week.
  const isNews = isOngoing || (thing !== '' && thing !== '@days');
  return (
    marksOf(marks, 'days').some(({ days }) => days.recurs || !isNews) ||
    (marks.some(({ kind }) => kind === 'part') && sense === 'do' && !thing && !negated)
  );
}

function namesDoing(statement: Statement, week: Week, around: Surroundings): boolean {
  const { deed, object, words, sense, thing, negated, isRare, isAbility, isAchieved, isOngoing } = statement;
  // A note such as "Netflix" has no verb.
  const does = sense === 'do' ? deed : sense === 'be' && words.startsWith(object) ? object : undefined;
  if (!does || does.startsWith('have ') || thing || negated || isRare || isAbility || isAchieved || isOngoing)
    return false;
  return isHobby(does) || PLANNED.includes(topicOf(does)) || (sense === 'do' && leavesPlace(statement, week, around));
}

/** Where fields or an example day outrank the description, much of it is rightly unused. */
export function doubtUnused(findings: Findings, week: Week, around: Surroundings, isOutranked: boolean): void {
  const noteOn = (mention: Mention): string | undefined => {
    const { statement, took } = mention;
    if (took) return isOutranked ? undefined : noteOnTaken(mention, week, around, findings);
    if (saysWhenAlone(statement)) return `"${statement.words}" was not understood.`;
    const isLiked = week.likes.some(({ sources }) => sources[0] === mention.source);
    if (isOutranked || isLiked || !namesDoing(statement, week, around)) return undefined;
    return `No day or time was found for "${statement.words}", so it is not planned.`;
  };
  for (const mention of findings.mentions) {
    const note = noteOn(mention);
    if (note) findings.doubt(mention.source, note);
  }
}
