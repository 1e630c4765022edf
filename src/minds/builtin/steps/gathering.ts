import { union } from 'es-toolkit';
import { TOPICS, type Topic } from '../../../reading/lexicon/topics.ts';
import { needsMet } from '../../../reading/meets.ts';
import type { DayLineId } from '../../../scenario/packs/catalogue.ts';
import { HOUR, TICK_MINUTES } from '../../../sim/clock.ts';
import { knowledgeOf } from '../../../sim/mind.ts';
import { isPublic, isRoutine } from '../../../sim/society/gatherings.ts';
import type { Invitation } from '../../../sim/society/types.ts';
import type { Step } from '../../../sim/types.ts';
import { feeds, hungersOf } from '../day/cues.ts';
import { mealAt } from '../day/meals.ts';
import { mealSteps } from './home.ts';
import { byThemselves, carriedOn, laterLine, type Spell, WAITING_TICKS } from './spell.ts';

/** Topics that nobody can do by themselves. */
const SOCIABLE: readonly Topic[] = ['party', 'chat', 'visit', 'date', 'meeting', 'other'];
/** In ticks: a gathering this long has a beginning and an end, and something to eat. */
const LONG = 5;
const EATING = 3;
const MINGLES = 0.4;

/** Whether they are there over a mealtime, with no meal of their own near it. */
function missesMeal({ view, entry }: Spell, count: number): boolean {
  const end = entry.at + count * TICK_MINUTES;
  const isFed = view.plan.some(
    (each) => feeds(view, each) && each.at >= entry.at - 2.5 * HOUR && each.at <= end + HOUR,
  );
  return count >= LONG && !isFed && mealAt((entry.at + end) / 2) !== 'meal';
}

/** Each step meets their need for company, and says what they do if nobody is there. */
export function gatheringSteps(spell: Spell, first: Step, count: number, { gathering, expects }: Invitation): Step[] {
  const { view, phrasing, entry, dice } = spell;
  const { doing, host, origin } = gathering;
  const isParty = isPublic(gathering);
  const hosts = isParty && host === view.persona.name;
  const shared: Step = { ...first, meets: union(first.meets, needsMet(view.persona.needs, doing.topic, ['company'])) };
  const isMeal = doing.topic === 'meal';
  // Whoever is being helped with a goal works at it, and does not lend a hand.
  const isOwnGoal = knowledgeOf(view).goals.some(({ id }) => id === gathering.goal);
  const later = isOwnGoal ? 'goal.step' : (laterLine(doing.topic, doing.sort) ?? 'gathering.mingle');
  const own = isMeal ? mealSteps(spell, shared, count) : carriedOn(spell, shared, count, later);
  const awaited =
    origin === 'promise' ? expects : isRoutine(gathering) && host && host !== view.persona.name ? [host] : [];
  const waiting = (): string =>
    gathering.alone ??
    (awaited.length > 0
      ? phrasing.say('gathering.await', { friend: phrasing.names(awaited) })
      : phrasing.say('gathering.wait'));
  const as = (id: DayLineId): Step => ({
    ...shared,
    shows: 'neutral',
    activity: phrasing.say(id),
    cue: { w: id },
    alone: waiting(),
  });
  const eatsFrom = isParty && missesMeal(spell, count) ? Math.floor(count / 3) : count;
  const isLong = isParty && count >= LONG;
  return own.map((each, index): Step => {
    if (index >= eatsFrom && index < eatsFrom + EATING) {
      const eating = as('gathering.eat');
      return {
        ...eating,
        emoji: TOPICS.meal.emoji,
        meets: union(hungersOf(view), shared.meets),
        alone: eating.activity,
      };
    }
    if (isLong && index === count - 1) return as(hosts ? 'gathering.farewell' : 'gathering.leave');
    if (isLong && hosts && index === 0 && entry.at <= gathering.from) return as('gathering.welcome');
    const isAtTable = each.topic === 'meal';
    if (isParty && index > 1 && !isAtTable && (isMeal || dice.happens(MINGLES, 'mingle', index)))
      return {
        ...as(hosts ? 'gathering.hosting' : 'gathering.mingle'),
        ...(isMeal && { topic: 'party', emoji: TOPICS.party.emoji, meets: needsMet(view.persona.needs, 'party') }),
      };
    // A guest's own words for a usual meeting name its host, so other company will not do.
    if (isRoutine(gathering) && awaited[0] && each.activity === entry.activity)
      return { ...each, with: awaited[0], alone: isAtTable ? phrasing.say(`plan.${mealAt(entry.at)}`) : waiting() };
    if (isAtTable) return { alone: index === 0 ? phrasing.say(`plan.${mealAt(entry.at)}`) : each.activity, ...each };
    // What can be done alone goes on, and only does them less good. An event has a crowd of its own.
    const needsOthers = origin !== 'event' && (SOCIABLE.includes(doing.topic) || (!isParty && !each.cue));
    return {
      ...each,
      alone: needsOthers ? (index < WAITING_TICKS || hosts ? waiting() : byThemselves(spell)) : each.activity,
    };
  });
}
