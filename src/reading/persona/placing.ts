// Where an activity is done and with whom, given what the lines around it say.
import { perText } from '../../base/memo.ts';
import { kindOf, reading, topicOf } from '../activity.ts';
import { clausesOf } from '../english/activities.ts';
import { indexOfWord } from '../language.ts';
import type { Topic } from '../lexicon/topics.ts';
import type { Tie } from '../life.ts';
import { OPEN_AIR, type PersonId, type Place, type PlaceKind } from '../terms.ts';
import type { Placing } from '../town/placings.ts';
import { EATERIES, type Surroundings } from '../town/surroundings.ts';

const BREAK = /\b(break|colleagues?|co-?workers?)\b|休息|同事/i;
const EATS = /\b(eat|breakfast|brunch|lunch|lunchtime|dinner|supper|meal|(?:new|at a) restaurant)\b|吃|[早午晚][饭餐]/i;
const GOES_OUT =
  /\b(?:(?:go|going|eat|dinner|lunch|night|drinks?) out|meet|attend|go (?:to|for) an? (?!walk|run|jog))\b(?!.*\b(?:virtual|online)\b)|参加|出去/;
/** Kinds of place for which a room at home will do. */
const INDOORS: readonly PlaceKind[] = [
  'living',
  'bedroom',
  'bathroom',
  'kitchen',
  'dining',
  'office',
  'lab',
  'studio',
  'workshop',
];
/** Where a class or a gathering might be held, in a town with no place made for it. */
const VENUES: readonly PlaceKind[] = ['studio', 'theatre', 'gallery', 'library', 'cafe', 'bar', 'restaurant'];
const MEALS_PLACE: readonly PlaceKind[] = ['dining', 'kitchen'];

export const GOES_HOME =
  /\b(?:head\w*|go\w*|went|return\w*|retreat\w*|walk\w*|driv\w+|com\w+|get\w*|back|commute|cycle)(?: back)? home\b|\bback to (?:his|her|their|my) (?:apartment|house|flat|place)|回家/i;
export const ENDS_WORK =
  /\b(?:finish\w*|leave|end|wrap up|clock (?:off|out of))(?: (?:his|her|their|my|the))? (?:work|shift|office|\p{Lu}\w+)\b|\b(?:close|lock|shut) (?:up\b|(?:the )?(?:shop|store|cafe|bar|pub)\b)|\b(?:clock|knock) (?:off|out)\b|下班|放学|关店|打烊|收摊/u;
export const AT_HOME = /\b(?:at|from) home\b|在家/i;
const SETS_OFF =
  /^(?:head|go|return|drive|commute|leave|arrive|stop by)\b(?! (?:for|over|through|to (?:bed|sleep)|\w+ing)\b)/;

/** Whether a line of a plan has eating in it, if only beside something else. */
export const isMeal = perText(
  (activity): boolean =>
    (EATS.test(activity) || topicOf(activity) === 'meal') &&
    !/^(?:buy|shop|pack|serve|sell)/i.test(activity) &&
    !/\b(?:after|before) (?:\w+ )?(?:breakfast|lunch|dinner)/i.test(activity),
);

export const isTravel = perText(
  (clause): boolean => kindOf(clause) === 'travel' || GOES_HOME.test(clause) || SETS_OFF.test(clause),
);

/** These may name someone who is not there. */
const AT_A_DISTANCE: readonly Topic[] = ['call', 'email', 'write', 'think', 'shop', 'plan'];

/** Whom an activity is done with: those named as more than owners, and for "family" or "her son" whoever that is. */
export function companyIn(activity: string, around: Surroundings, ties: Record<PersonId, Tie>): PersonId[] {
  if (AT_A_DISTANCE.includes(topicOf(activity))) return [];
  const { name: self } = around.resident;
  const named = around.town
    .namesIn(activity)
    .people.filter(
      ({ isPossessive, start, end }) =>
        !isPossessive && !/\b(?:about|for|of|like) $|[给为]$/.test(activity.slice(0, start)) && activity[end] !== '的',
    )
    .flatMap((naming) => around.person(naming) ?? []);
  const company = /\bwith\b.*|[和跟陪与带].*/.exec(activity)?.[0] ?? '';
  const isWithFamily = /\bfamily\b|家人|全家/.test(activity) && (company !== '' || isMeal(activity));
  const related = Object.entries(company || isWithFamily ? ties : {}).filter(([name, { relationship, kin, bond }]) => {
    if (!(kin || bond === 'partner') || !around.town.cast.has(name)) return false;
    const isAtHome = around.town.resident(name)?.home === around.resident.home;
    return isWithFamily ? isAtHome : indexOfWord(company, relationship.split(' ').at(-1) ?? '') >= 0;
  });
  return [...new Set(named.length > 0 ? named : related.map(([name]) => name))].filter((name) => name !== self);
}

/** Where to eat in a working day: the building's own canteen, or else on the spot. */
function canteenOf(around: Surroundings): Place {
  const { workplace, town } = around;
  if (!workplace || !town.map.isPublic(workplace)) return around.atHome({ kinds: MEALS_PLACE });
  const rooms = town.map.within(town.map.buildingOf(workplace)).filter(({ level }) => level === 'room');
  const canteen = [...EATERIES, 'kitchen'].map((kind) => rooms.find((room) => room.kind === kind)).find(Boolean);
  return canteen ? around.leafOf(canteen) : workplace;
}

const deskOf = (around: Surroundings): Place =>
  around.workplace ?? around.atHome({ kinds: ['office', 'studio', 'workshop'], isWork: true });

/** What the lines before and after say about where a line happens. */
export interface Context {
  isWork: boolean;
  /** It lies between two spells of work. */
  inWorkingDay: boolean;
  /** They have gone home for the day. */
  isHomeAgain: boolean;
  isDark: boolean;
}

const FREE_TIME: Context = { isWork: false, inWorkingDay: false, isHomeAgain: true, isDark: false };

export const kindsFor = perText((activity): readonly PlaceKind[] => {
  const main = clausesOf(activity).findLast((clause) => !isTravel(clause) && !ENDS_WORK.test(clause)) ?? '';
  return isMeal(activity) ? [...MEALS_PLACE, ...EATERIES] : reading(main).placeKinds;
});

/** The leaves that would do equally well for an activity: never none. */
export function placesFor(activity: string, around: Surroundings, context: Context = FREE_TIME): Place[] {
  const kinds = kindsFor(activity);
  const purpose = { kinds, words: activity, isWork: context.isWork };
  const named = around.namedIn(activity);
  if (GOES_HOME.test(activity) || AT_HOME.test(activity) || named[0] === around.house) {
    const isShop = named[0] === around.house && around.town.map.isPublic(around.house) && !/\bhome\b/.test(activity);
    if (!isShop)
      return [around.atHome({ ...purpose, kinds: context.isWork ? ['office', 'studio', 'bedroom'] : kinds })];
  }
  const { workplace } = around;
  const holdsDesk = (place: Place): boolean =>
    workplace !== undefined && (place.id === workplace.building || place.id === workplace.room);
  // To a waiter at work, "the restaurant" is their own.
  const isOwnKind = ({ noun }: Placing): boolean =>
    workplace !== undefined && noun?.keys.length === 1 && noun.kind === around.town.map.buildingOf(workplace).kind;
  const placings = around.town.namesIn(activity).places;
  if (workplace && context.isWork && (named.some(holdsDesk) || (placings.length > 0 && placings.every(isOwnKind))))
    return [workplace];
  if (named.length > 0) return named.map((place) => around.leafOf(place, purpose));
  if (context.isWork)
    return [
      context.isHomeAgain ? around.atHome({ ...purpose, kinds: ['office', 'studio', 'bedroom'] }) : deskOf(around),
    ];
  if (ENDS_WORK.test(activity)) return [deskOf(around)];
  if (context.inWorkingDay && isMeal(activity)) return [canteenOf(around)];
  const [likeliest = 'living'] = kinds;
  const canStay = INDOORS.includes(likeliest) || around.rooms.some(({ kind }) => kind === likeliest);
  if (context.inWorkingDay && (canStay || BREAK.test(activity))) return [deskOf(around)];
  const isOuting = GOES_OUT.test(activity);
  const venues = EATERIES.includes(likeliest) && isTravel(activity) ? EATERIES : isOuting ? VENUES : [];
  const alike = OPEN_AIR.includes(likeliest) ? OPEN_AIR : isMeal(activity) ? [] : venues;
  const sought = isOuting || !canStay ? [...kinds, ...alike] : [];
  const outings = around.inTown(
    sought.filter((kind) => !context.isDark || kind === likeliest || !OPEN_AIR.includes(kind)),
  );
  return outings.length > 0 ? outings.map((place) => around.leafOf(place, purpose)) : [around.atHome(purpose)];
}
