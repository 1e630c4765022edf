// Where a job is done.
import { maxBy } from 'es-toolkit';
import type { Trade } from '../life.ts';
import type { Place, PlaceKind } from '../terms.ts';
import { COLLEGE_AGE, stageAt, stageIn, stageOf } from '../town/schooling.ts';
import { type Surroundings, WORK_ROOMS } from '../town/surroundings.ts';
import type { Findings, Job, WorkClue } from './findings.ts';
import { TRADE_INFO } from './trades.ts';

/** The leaf that a job is done at: where they say, or else the town's place for such work, or else at home. */
export function workplaceOf(job: Job, clues: readonly WorkClue[], around: Surroundings): Place {
  const { map } = around.town;
  const { name, age } = around.resident;
  const kinds = [...job.kinds, ...WORK_ROOMS];
  const words = job.as;
  const purpose = {
    kinds: TRADE_INFO[job.trade].topics.includes('cook') ? ['kitchen' as const, ...kinds] : kinds,
    words,
    isWork: job.trade !== 'student',
  };
  const isShared = around.house.owners.length > 4 || map.isPublic(around.house);
  const atHome = (): Place =>
    around.atHome({
      ...purpose,
      kinds: ['office', 'studio', 'workshop', ...(isShared ? (['bedroom'] as const) : [])],
    });
  const said = clues.find(({ places, isElsewhere }) => places?.length || isElsewhere);
  const isSigned = (place: Place): boolean => job.sign?.test(place.id) ?? false;
  const stage = stageIn(job.as) ?? (job.trade === 'student' ? stageAt(age) : undefined);
  const isOfStage = (place: Place): boolean => stage !== undefined && stageOf(place) === stage;
  const named = maxBy(
    [...(said?.places ?? [])],
    (place) => 4 * Number(isOfStage(place)) + 2 * Number(isSigned(place)) + Number(job.kinds.includes(place.kind)),
  );
  // A later sentence may say which room of it.
  const room = clues
    .map(({ places }) => places?.[0])
    .find((place) => place?.level === 'room' && place.building === named?.id && place !== named);
  if (room && named !== around.house) return around.leafOf(room, purpose);
  if (named) return named === around.house && !map.isPublic(named) ? atHome() : around.leafOf(named, purpose);
  const fitting = job.kinds.flatMap((kind) => map.closest(map.ofKind(kind), around.house, 6));
  const isFree = ({ owners }: Place): boolean => owners.length === 0 || owners.includes(name);
  const suits = (room: Place): number =>
    8 * Number(room.owners.includes(name)) +
    6 * Number(isOfStage(room)) +
    4 * Number(isSigned(room)) +
    2 * Number(room.building === around.house.id) -
    job.kinds.indexOf(room.kind);
  // A town hall or a post office is no place for just any office worker.
  const isOpen = (room: Place): boolean =>
    isSigned(room) ||
    room.owners.includes(name) ||
    !/\b(?:post(?:al)?|police|fire|bank|hall|vet\w*|dent\w+)\b|邮|派出所|银行/i.test(map.buildingOf(room).name);
  const isMain = (room: Place): boolean =>
    room.kind === job.kinds[0] ||
    isSigned(room) ||
    room.owners.includes(name) ||
    ['server', 'shopkeeper', 'bartender', 'chef', 'grower'].includes(job.trade);
  const isGrownStudent = job.trade === 'student' && age >= COLLEGE_AGE;
  // A grown student does not sit among children, even where theirs is the only school.
  const isForOthers = (room: Place): boolean => isGrownStudent && (stageOf(room) ?? 'higher') !== 'higher';
  const best = maxBy(
    fitting.filter(
      (place) =>
        isFree(place) &&
        isOpen(place) &&
        (isMain(place) || isGrownStudent) &&
        !isForOthers(place) &&
        (!said?.isElsewhere || !job.sign || isSigned(place)),
    ),
    suits,
  );
  return best ? around.leafOf(best, purpose) : atHome();
}

/** Trades whose work is out and about, or in a place of its own that a town seldom has. */
const ROAMING: readonly Trade[] = ['driver', 'guard', 'maker', 'detective'];
/** Any business may be one of these. */
const GENERAL: readonly PlaceKind[] = ['office', 'shop', 'workshop', 'street'];

/** Owns up to a workplace that was taken for want of a fitting one. */
export function doubtWorkplace(job: Job, clues: readonly WorkClue[], around: Surroundings, findings: Findings): void {
  const { workplace: place, town, resident } = around;
  const source = (clues.find((clue) => clue.job) ?? clues[0])?.source;
  if (!place || !source || job.kinds.length === 0 || clues.some(({ places, isElsewhere }) => places ?? isElsewhere))
    return;
  const isOwn = job.sign?.test(place.id) || (place.owners.includes(resident.name) && job.kinds.includes(place.kind));
  const isAtHome = around.isHome(place);
  if (isOwn || !(isAtHome || (GENERAL.includes(place.kind) && (job.sign || ROAMING.includes(job.trade))))) return;
  const where = isAtHome ? 'home' : town.map.buildingOf(place).name;
  findings.doubt(source, `The map has no place that is meant for this work, so it is done at ${where}.`);
}
