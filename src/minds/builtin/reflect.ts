import { sortBy } from 'es-toolkit';
import { needsMet } from '../../reading/meets.ts';
import { addDays, dayOf } from '../../sim/clock.ts';
import { type Answers, knowledgeOf, type View } from '../../sim/mind.ts';
import { isMetBySleep } from '../../sim/needs.ts';
import { isPublic } from '../../sim/society/gatherings.ts';
import { isOpenGoal, progressOf } from '../../sim/society/goals.ts';
import { tieOf } from '../../sim/society/ties.ts';
import { FULL_NEED, LOW_NEED } from '../../sim/words.ts';
import { fitOf } from './activities/activity.ts';
import { FILM, PHONE_CALL, STRETCHING, WALK } from './activities/pastimes.ts';
import { hasOtherShift, isWorkday } from './day/calendar.ts';
import { daysLeft } from './day/goals.ts';
import { aboutResolving } from './day/resolutions.ts';
import { Dice } from './dice.ts';
import { Phrasing } from './phrasing.ts';
import { ADULT, closenessTo, seesDaily, shuns, surroundingsOf } from './surroundings.ts';
import { tilted, type Weigh } from './weighing.ts';

type Insight = Answers['reflect']['insights'][number];

interface Night {
  view: View;
  phrasing: Phrasing;
  dice: Dice;
  weigh: Weigh;
}

const MOST_INSIGHTS = 3;
const RESOLVES = { mend: 0.7, visit: 0.3 };
/** What could be planned for a need that the day left low. */
const AMENDS = [WALK, STRETCHING, FILM, PHONE_CALL];
const KNOWN_WELL = 5;
const DWELLS = 0.5;
/** When it has gone well, and when badly. */
const THOUGHT_AT_END = {
  hope: ['thought.won', 'thought.lost'],
  project: ['thought.won', 'thought.lost'],
  dream: ['thought.nearer', 'thought.setback'],
  worry: ['thought.eased', 'thought.uneasy'],
} as const;

/** The talk that went worst and the one that went best, each the last with that person. */
function ofPeople({ view, phrasing, dice, weigh }: Night): Insight[] {
  const withOthers = view.memories.filter(
    ({ kind, source = '' }) => (kind === 'talk' || kind === 'promise') && view.acquaintances.includes(source),
  );
  const latest = withOthers.filter(
    ({ source, id }) => !withOthers.some((later) => later.source === source && later.id > id),
  );
  const sore = latest.find(({ emotion }) => emotion === 'angry' || emotion === 'sad');
  const glad = latest.find(({ emotion }) => emotion === 'happy');
  return [sore, glad].flatMap((memory): Insight[] => {
    const { source: other, emotion } = memory ?? {};
    if (!other) return [];
    const isSore = memory === sore;
    const resolve = isSore ? 'mend' : 'visit';
    const friend = phrasing.name(other);
    // The young do not go calling on someone whom they have barely met.
    const isTooNew = view.persona.age < ADULT && closenessTo(view, other) < KNOWN_WELL;
    const isUnwilling = shuns(view, other) || isTooNew || (seesDaily(view, other) && !isSore);
    // Being sad with someone is no falling out, nor is a tiff that ended in an apology, unless a grudge is left.
    const isSlight = emotion === 'sad' || memory?.about?.acts?.some(({ kind }) => kind === 'apologise');
    if (isSore && isSlight && knowledgeOf(view).society && !tieOf(view, other)?.grudge) return [];
    const odds = weigh(view, { activity: '', meets: [], tags: [isSore ? 'help' : 'company'] });
    const resolves = !isUnwilling && dice.happens(tilted(RESOLVES[resolve], odds), resolve);
    const text = phrasing.words.tongue.join([
      phrasing.sentence(isSore ? 'thought.soured' : 'thought.warmed', { friend }),
      resolves ? phrasing.sentence(isSore ? 'thought.mend' : 'thought.seek') : undefined,
    ]);
    const about = resolves ? aboutResolving({ resolve, friend: other }) : { people: [other] };
    return [{ text, importance: isSore ? 7 : 6, source: other, emotion, about }];
  });
}

function ofGoals({ view, phrasing }: Night): Insight[] {
  return knowledgeOf(view).goals.flatMap((goal): Insight[] => {
    const slots = { wants: goal.said ?? goal.wants };
    if (goal.endedAt !== undefined && dayOf(goal.endedAt) === dayOf(view.tick)) {
      const isWon = goal.outcome === 'won';
      const id = THOUGHT_AT_END[goal.kind === 'dream' && goal.by ? 'hope' : goal.kind][isWon ? 0 : 1];
      return [
        {
          text: phrasing.sentence(id, slots),
          importance: 8,
          emotion: isWon ? 'happy' : 'sad',
          about: { goal: goal.id },
        },
      ];
    }
    if (!isOpenGoal(goal) || daysLeft(goal, view.date) > 2) return [];
    const isReady = progressOf(goal) >= 0.7;
    const about = { goal: goal.id, ...(!isReady && aboutResolving({ resolve: 'goal', id: goal.id })) };
    return [
      {
        text: phrasing.sentence(isReady ? 'thought.ready' : 'thought.unready', slots),
        importance: 6,
        about,
        ...(!isReady && { emotion: 'afraid' }),
      },
    ];
  });
}

function ofGatherings({ view, phrasing }: Night): Insight[] {
  return knowledgeOf(view).invitations.flatMap(({ gathering, status, met }): Insight[] => {
    const { id, what, date, host } = gathering;
    const hosted = host === view.persona.name;
    if (date !== view.date || status !== 'came' || !isPublic(gathering) || (!hosted && met.length < 2)) return [];
    const text = phrasing.sentence(
      hosted ? (met.length > 0 ? 'thought.hosted' : 'thought.deserted') : 'thought.attended',
      { what },
    );
    return [{ text, importance: hosted ? 8 : 6, emotion: met.length > 0 ? 'happy' : 'sad', about: { gathering: id } }];
  });
}

function ofNeeds({ view, phrasing }: Night): Insight[] {
  const around = surroundingsOf(view);
  const { needs } = view.persona;
  // A working day leaves no daylight for an outing.
  const tomorrow = addDays(view.date, 1);
  const works = isWorkday(view, tomorrow) || hasOtherShift(view, tomorrow);
  const level = ({ name }: { name: string }): number => view.needs[name] ?? FULL_NEED;
  for (const need of sortBy(
    needs.filter((each) => level(each) < LOW_NEED),
    [level],
  )) {
    const amends = AMENDS.find(
      (each) => needsMet(needs, each.topic).includes(need.name) && fitOf(each, around) > 0 && !(each.out && works),
    );
    const [place] = amends?.out ? around.inTown(amends.out) : [around.bed];
    if (!isMetBySleep(need) && !(amends && place)) continue;
    const id = isMetBySleep(need) ? undefined : amends?.id;
    const activity = phrasing.say(id ?? 'thought.early-night', { place: place && around.nameOf(place) });
    const text = phrasing.sentence('thought.neglected', { feeling: phrasing.feeling(need), activity });
    return [
      { text, importance: 5, about: aboutResolving(id ? { resolve: 'pastime', id } : { resolve: 'early-night' }) },
    ];
  }
  return [];
}

function ofIncidents({ view, phrasing, dice }: Night): Insight[] {
  const own = knowledgeOf(view).news.findLast(
    ({ claim }) =>
      claim.kind === 'incident' && claim.about[0] === view.persona.name && dayOf(claim.tick) === dayOf(view.tick),
  );
  if (!own || !dice.happens(DWELLS, 'dwells')) return [];
  const { id, said, text, mood } = own.claim;
  return [
    {
      text: phrasing.sentence('thought.stirred', { news: said ?? text }),
      importance: 4,
      emotion: mood,
      about: { claim: id },
    },
  ];
}

/** Draws a few lasting thoughts from the day. Those that hold a resolution shape tomorrow's plan. */
export function reflect(view: View, weigh: Weigh): Answers['reflect'] {
  const phrasing = new Phrasing(view, 'night');
  const night = { view, phrasing, weigh, dice: new Dice(view.seed, view.date, view.persona.name, 'reflect') };
  const insights = [ofGoals, ofGatherings, ofPeople, ofNeeds, ofIncidents].flatMap((faculty) => faculty(night));
  const kept = sortBy(insights, [({ importance }) => -importance]).slice(0, MOST_INSIGHTS);
  return { insights: kept.length > 0 ? kept : [{ text: phrasing.sentence('thought.quiet'), importance: 2 }] };
}
