import { maxBy, sumBy } from 'es-toolkit';
import type { Reason } from '../../../reading/acts.ts';
import type { Emotion } from '../../../scenario/types.ts';
import { HOUR, MIDNIGHT } from '../../../sim/clock.ts';
import { knowledgeOf, type OptionTag, type View } from '../../../sim/mind.ts';
import { isAttending, isRoutine } from '../../../sim/society/gatherings.ts';
import { tieOf } from '../../../sim/society/ties.ts';
import type { Gathering, Invitation, Rsvp } from '../../../sim/society/types.ts';
import { Dice } from '../dice.ts';
import { closenessTo, shuns, surroundingsOf } from '../surroundings.ts';
import { tilted, type Weigh } from '../weighing.ts';
import { wakingHours } from './calendar.ts';
import { clash } from './meals.ts';
import { type Obstacle, obstaclesTo } from './obstacles.ts';
import { overlapOf } from './timetable.ts';

/** How long an adult stays up past bedtime for something that they want to be at. A child has half as long. */
export const stayingUp = ({ persona }: View): number => (persona.age < 13 ? HOUR / 2 : HOUR);
/** Less than this of a party is not worth coming for. */
const WORTH_COMING = HOUR;
const OUT_OF_SORTS: readonly Emotion[] = ['sad', 'angry', 'afraid'];
/** The likelihood of a yes, by the closeness of the dearest who will be there. */
const WILLING = [
  { closeness: 10, likelihood: 0.92 },
  { closeness: 5, likelihood: 0.82 },
  { closeness: 2, likelihood: 0.68 },
  { closeness: Number.NEGATIVE_INFINITY, likelihood: 0.55 },
];
/** What multiplies the odds of it. */
const ODDS = { liked: 3, announced: 1.5, custom: 0.45, mood: 0.3, hurt: 0.1, lateNight: 0.6 };
const CLOSE = 5;

type Asked = Pick<Invitation, 'gathering'> & Partial<Pick<Invitation, 'by' | 'expects'>>;

/** What rules it out, whatever they would like. A party may be joined late or left early; a promise is kept whole. */
function barTo(view: View, gathering: Gathering, obstacles: readonly Obstacle[]): Obstacle | undefined {
  const firm = obstacles.filter(({ isCustom }) => !isCustom);
  const whole = firm.find(({ reason }) => reason === 'closed' || reason === 'commitment');
  if (whole) return whole;
  const hours = { from: gathering.from, to: Math.min(gathering.to, MIDNIGHT) };
  const bedtime = wakingHours(surroundingsOf(view).life).to;
  const lost = (obstacle: Obstacle): number =>
    overlapOf(
      hours,
      obstacle.from === bedtime && obstacle.reason === 'sleep'
        ? { ...obstacle, from: bedtime + stayingUp(view) }
        : obstacle,
    );
  const length = hours.to - hours.from;
  const needed = gathering.origin === 'promise' ? length : Math.min(length, Math.max(WORTH_COMING, length / 3));
  return length - sumBy(firm, lost) < needed ? maxBy(firm, lost) : undefined;
}

/** Whether they will come, and why. Asked again they answer the same, unless their mood or their diary has changed. */
export function decide(view: View, { gathering, by, expects = [] }: Asked, weigh: Weigh): Required<Rsvp> {
  const { id, host, origin, doing, place } = gathering;
  const around = surroundingsOf(view);
  const answer = (going: boolean, reason: Reason): Required<Rsvp> => ({ gathering: id, going, reason });
  const obstacles = obstaclesTo(view, gathering, id);
  const bar = barTo(view, gathering, obstacles);
  if (host === view.persona.name && !isRoutine(gathering) && bar?.reason !== 'closed') return answer(true, 'habit');
  const company = [host, by, ...expects].flatMap((name) => (name && name !== view.persona.name ? name : []));
  const isUnwelcome = company.some((name) => (name === host || !gathering.open) && shuns(view, name));
  if (isUnwelcome || !around.mayDo(doing.topic) || !around.mayGo(place)) return answer(false, 'dislike');
  if (bar) return answer(false, bar.reason);
  if (isRoutine(gathering)) return answer(true, 'habit');
  const isSpokenFor = knowledgeOf(view).invitations.some(
    (held) =>
      held.gathering.id !== id && !isRoutine(held.gathering) && isAttending(held) && clash(held.gathering, gathering),
  );
  if (isSpokenFor) return answer(false, 'commitment');

  const closeness = Math.max(0, ...company.map((name) => closenessTo(view, name)));
  const isLiked = [...around.life.likes, ...around.life.habits].some((each) => each.doing?.topic === doing.topic);
  // Nobody gives up their usual company for the very people whom it is with.
  const custom = obstacles.some(
    (each) => each.isCustom && !(each.gathering?.host && company.includes(each.gathering.host)),
  );
  const isLate = obstacles.some(({ reason }) => reason === 'sleep');
  const isOutOfSorts = gathering.date === view.date && OUT_OF_SORTS.includes(view.emotion);
  const tags: OptionTag[] = gathering.goal ? ['company', 'help'] : ['company', 'novelty'];
  const odds =
    weigh(view, { activity: doing.text, place, meets: doing.meets, tags }) *
    (isLiked ? ODDS.liked : 1) *
    (origin === 'event' ? ODDS.announced : 1);
  const usual = WILLING.find((band) => closeness >= band.closeness)?.likelihood ?? 0;
  const roll = new Dice(view.seed, view.persona.name, id, 'invitation');
  // One roll meets ever lower odds, so the reason given is the one that tipped it.
  let against = 1;
  for (const [applies, by, reason] of [
    [true, 1, closeness < CLOSE ? 'distant' : 'mood'],
    [custom, ODDS.custom, 'commitment'],
    [isLate, ODDS.lateNight, 'sleep'],
    [isOutOfSorts, ODDS.mood, 'mood'],
    [host !== null && tieOf(view, host)?.grudge !== undefined, ODDS.hurt, 'mood'],
  ] as const) {
    against *= applies ? by : 1;
    if (!roll.happens(tilted(usual, odds * against))) return answer(false, reason);
  }
  return answer(true, closeness >= CLOSE && !isLiked ? 'closeness' : 'interest');
}
