import { perObject } from '../../../base/memo.ts';
import type { Topic } from '../../../reading/lexicon/topics.ts';
import { needsMet } from '../../../reading/meets.ts';
import { type Need, OPEN_AIR, type PersonId, type Place } from '../../../scenario/types.ts';
import { DAWN, HOUR, NEXT_DAWN, TICK_MINUTES } from '../../../sim/clock.ts';
import type { View } from '../../../sim/mind.ts';
import { FULL_NEED } from '../../../sim/words.ts';
import { type Activity, fitOf, isInHours } from '../activities/activity.ts';
import { EARLY, IDLING, INTEREST, LINGERING, PASTIMES, WAITING } from '../activities/pastimes.ts';
import { TENDING } from '../activities/remedies.ts';
import { closenessTo, friendsOf, type Surroundings, seesDaily } from '../surroundings.ts';
import type { Weigh } from '../weighing.ts';
import { type Block, HOLD, type Span } from './timetable.ts';
import { kindsOf, type Today } from './today.ts';

/** A pastime that this person has somewhere to do. */
interface Open {
  pastime: Activity;
  place: Place;
  isOut: boolean;
  meets: string[];
  /** How much they like it, whatever the day. */
  weight: number;
  /** The index of the liking, or the need, that it serves. */
  like?: number;
  need?: number;
}

/** Beside the weights of the common pastimes. */
const WEIGHT = { own: 7, tending: 15 };
/** What multiplies a pastime's appeal. */
const APPEAL = {
  likedTopic: 2.5,
  outOnDayOff: 1.6,
  wanted: 1.6,
  doneToday: 0.03,
  exercised: 0.3,
  solitary: 1.8,
  doneYesterday: 0.6,
};
const EXERCISE: readonly string[] = ['walk', 'run', 'gym', 'yoga', 'sport', 'swim', 'cycle'];
/** A liking of one of these topics is a subject, where "helping people" is not. */
const READ_ABOUT: readonly Topic[] = [
  'study',
  'show',
  'tv',
  'craft',
  'art',
  'music',
  'listen',
  'news',
  'sport',
  'game',
  'read',
  'museum',
  'pet',
];
const MOST_PLACES = 3;
const WANTED = 4;

function common(around: Surroundings): Open[] {
  const { needs } = around.persona;
  const isSolitary = around.household.length === 0 || around.worksAtHome;
  const liked = around.life.likes.map(({ topic }) => topic);
  return PASTIMES.flatMap((pastime): Open[] => {
    const { out, room, topic, gives, company, id } = pastime;
    const isForPupils = id === 'pastime.homework' && around.life.work?.trade !== 'student';
    const weight =
      fitOf(pastime, around) *
      (liked.includes(topic) ? APPEAL.likedTopic : 1) *
      (isSolitary && pastime.tags?.includes('company') ? APPEAL.solitary : 1);
    if (weight === 0 || isForPupils || (company === 'anyone' && around.household.length === 0)) return [];
    const atHome = room ? around.home.filter(({ kind }) => kind === room).slice(0, 1) : [around.atHome(kindsOf(topic))];
    const places = out ? around.inTown(out).slice(0, MOST_PLACES) : atHome;
    const meets = needsMet(needs, topic, gives);
    return places.map((place) => ({ pastime, place, isOut: !!out, meets, weight: weight / places.length }));
  });
}

function own(around: Surroundings): Open[] {
  const { needs } = around.persona;
  return around.life.likes.flatMap(({ doing, place: named, topic: subject }, like): Open[] => {
    if (!doing) {
      const weight = READ_ABOUT.includes(subject) && around.mayDo('read') ? fitOf(INTEREST, around) : 0;
      return [
        {
          pastime: INTEREST,
          place: around.atHome(),
          isOut: false,
          meets: needsMet(needs, INTEREST.topic),
          weight,
          like,
        },
      ];
    }
    const { topic, meets } = doing;
    const [place = around.bed] = named ? [around.find(named)] : around.placesFor(topic);
    const isOut = !around.isHome(place.id);
    const needsOpenAir = OPEN_AIR.includes(kindsOf(topic)[0] ?? 'living') && !isOut && !OPEN_AIR.includes(place.kind);
    if (needsOpenAir || !around.mayDo(topic) || around.isAtWork(place.id) || ['meal', 'sleep', 'work'].includes(topic))
      return [];
    const hours =
      topic === 'bar' || doing.sort === 'stars'
        ? ([19, 23] as const)
        : isOut || OPEN_AIR.includes(place.kind)
          ? ([8, 19] as const)
          : ([8, 23] as const);
    return [
      { pastime: { id: INTEREST.id, topic, minutes: HOUR, hours }, place, isOut, meets, weight: WEIGHT.own, like },
    ];
  });
}

const servedAmong = perObject((needs: readonly Need[]) =>
  [...PASTIMES, { topic: 'meal' as const, gives: [] }].flatMap(({ topic, gives }) => needsMet(needs, topic, gives)),
);

/** A need that no common pastime or meal would meet gets time of its own. */
function tending(around: Surroundings): Open[] {
  const { needs } = around.persona;
  const served = servedAmong(needs);
  return needs.flatMap((each, need): Open[] => {
    if (served.includes(each.name)) return [];
    const topic = topicFor(each);
    const [place = around.bed] = around.placesFor(topic);
    return [
      {
        pastime: { ...TENDING, topic },
        place,
        isOut: !around.isHome(place.id),
        meets: [each.name],
        weight: WEIGHT.tending,
        need,
      },
    ];
  });
}

export const topicFor = ({ sense }: Need): Topic => sense?.topics[0] ?? 'other';

const openTo = perObject((weigh: Weigh) =>
  perObject((around: Surroundings) => {
    let open: Open[] | undefined;
    return (view: View, today: Today): Open[] => {
      open ??= [...own(around), ...tending(around), ...common(around)].map((each) => {
        const { pastime, place, meets, weight } = each;
        const activity = wordsFor(today, each);
        return {
          ...each,
          weight: weight * weigh(view, { activity, place: place.id, meets, tags: pastime.tags ?? [] }),
        };
      });
      return open;
    };
  }),
);

const wordsFor = ({ life, phrasing, around }: Today, { pastime, like, place }: Open): string =>
  life.likes[like ?? -1]?.doing?.text ?? phrasing.words.say(pastime.id, { place: around.nameOf(place) });

function appeal(today: Today, { pastime, place, isOut, meets, weight }: Open, { from, to }: Span): number {
  const { view, timetable } = today;
  const least = Math.max(Math.min(pastime.minutes, 30), pastime.minutes * (isOut ? 0.75 : 0.6));
  if (!isInHours(pastime, from) || to - from < least) return 0;
  if (!today.wouldGo(place, { from, to: Math.min(to, from + pastime.minutes) })) return 0;
  // Nobody drinks before a shift.
  if (pastime.topic === 'bar' && [1, 3, 5].some((hours) => timetable.at(from + hours * HOUR)?.role === 'work'))
    return 0;
  const isWanted = meets.some((need) => (view.needs[need] ?? FULL_NEED) <= WANTED);
  return (
    weight *
    today.weatherFor(place, from) *
    (isOut && today.isDayOff ? APPEAL.outOnDayOff : 1) *
    (isWanted ? APPEAL.wanted : 1)
  );
}

function blockOf(today: Today, { pastime, place, like, need }: Open, friend: PersonId | undefined): Block {
  const { life, view, phrasing } = today;
  const liking = life.likes[like ?? -1];
  if (like !== undefined && liking?.doing) return today.written(liking.doing, place.id, 'free', { like });
  const seeks = pastime.company === 'friend' && friend;
  const slots = {
    subject: liking?.subject,
    action: view.persona.needs[need ?? -1]?.action,
    friend: seeks ? phrasing.name(seeks) : undefined,
  };
  const block = today.block(pastime, place.id, 'free', slots);
  const cue = { ...block.cue, ...(like !== undefined && { like }), ...(need !== undefined && { need }) };
  return { ...block, cue, ...(seeks && { with: seeks }) };
}

/** With nothing else to do they rest at home, or wait wherever they can while home is closed. */
function lastResort(today: Today, minute: number): Open {
  const room = today.roomFor([], minute);
  const refuge = today.canBeAt(room.id, minute)
    ? undefined
    : today.around.town.find(({ id }) => today.canBeAt(id, minute));
  return { pastime: refuge ? WAITING : IDLING, place: refuge ?? room, isOut: !!refuge, meets: [], weight: 1 };
}

/** Nobody goes home for half an hour between two things in town. */
function pauseBetween(today: Today, previous: Block, next: Block, span: Span): Block | undefined {
  const { around } = today;
  if (span.to - span.from > EARLY.minutes || around.isHome(previous.place) || around.isHome(next.place))
    return undefined;
  const [here, there] = [around.find(previous.place), around.find(next.place)];
  const isPublic = there && around.town.some(({ room }) => room === there.room);
  const isAwaited = next.gathering !== undefined || next.role === 'work';
  if (isPublic && isAwaited && there.building !== here?.building && today.wouldGo(there, span))
    return today.block(EARLY, there.id);
  return here && today.wouldGo(here, span) ? today.block(LINGERING, here.id) : undefined;
}

/** Two films are the same sort of thing, but two likings with no known topic need not be. */
const sortOf = ({ topic, cue }: Pick<Block, 'topic' | 'cue'>): string =>
  topic === 'other' ? `${cue?.like} ${cue?.need}` : (topic ?? '');

/** Fills every empty stretch of the day with pastimes, and with none twice while there is another. */
export function fillFreeTime(today: Today): void {
  const { timetable, around, dice, view, knows } = today;
  const options = openTo(today.weigh)(around)(view, today);
  const sorts = options.map(({ pastime, like = '', need = '' }) =>
    sortOf({ topic: pastime.topic, cue: { like, need } }),
  );
  const stretches = timetable.stretches({ from: DAWN, to: NEXT_DAWN });
  const done = new Set(
    stretches.flatMap(({ block }) => (block?.role === 'free' || block?.role === 'fixed' ? sortOf(block) : [])),
  );
  const yesterday = new Set(knows.yesterday.map(({ cue }) => cue?.w));
  const friends = friendsOf(view).filter((name) => !seesDaily(view, name));
  for (const gap of stretches.filter(({ block }) => !block)) {
    for (let from = gap.from; from < gap.to; ) {
      const left = { from, to: gap.to };
      const previous = timetable.at(from - 1);
      const mayRunOn =
        previous &&
        !previous.asleep &&
        !previous.with &&
        !previous.gathering &&
        previous.role !== 'work' &&
        previous.role !== 'bedtime';
      if (gap.to - from < 30 && mayRunOn && today.canBeAt(previous.place, from)) {
        timetable.put(left, previous, HOLD.spare);
        break;
      }
      const next = timetable.at(gap.to);
      const pause = previous && next && pauseBetween(today, previous, next, left);
      if (pause) {
        timetable.put(left, pause, HOLD.spare);
        break;
      }
      const friend = today.isUnsafe(from)
        ? undefined
        : dice.weighted(friends, (name) => closenessTo(view, name), 'friend', from);
      const neighbours = [previous, next].map((block) => block && sortOf(block));
      const hasExercised = EXERCISE.some((sort) => done.has(sort));
      const weights = options.map((open, index) => {
        const sort = sorts[index] ?? '';
        if (neighbours.includes(sort) || (open.pastime.company === 'friend' && !friend)) return 0;
        const staleness = done.has(sort)
          ? APPEAL.doneToday
          : open.like === undefined && yesterday.has(open.pastime.id)
            ? APPEAL.doneYesterday
            : 1;
        return appeal(today, open, left) * staleness * (hasExercised && EXERCISE.includes(sort) ? APPEAL.exercised : 1);
      });
      const index = dice.weighted([...weights.keys()], (each) => weights[each] ?? 0, 'pastime', from);
      const chosen = options[index ?? -1] ?? lastResort(today, from);
      const longer = chosen.pastime.company === 'friend' ? 0 : TICK_MINUTES * dice.below(2, 'longer', from);
      const wished = Math.min(gap.to, from + chosen.pastime.minutes + longer);
      const to = today.wouldGo(chosen.place, { from, to: wished })
        ? wished
        : Math.min(gap.to, from + chosen.pastime.minutes);
      timetable.put({ from, to }, blockOf(today, chosen, friend), HOLD.pastime);
      done.add(sorts[index ?? -1] ?? '');
      from = to;
    }
  }
}
