// What a pack's "when" can ask. It only picks among wordings.
import { perText } from '../../../base/memo.ts';
import { firstName } from '../../../base/names.ts';
import { kindOf } from '../../../reading/lexicon/topics.ts';
import type { CommonCondition } from '../../../scenario/packs/ids/talk.ts';
import { OPEN_AIR, type PlaceKind } from '../../../scenario/types.ts';
import { HOUR } from '../../../sim/clock.ts';
import { VISITOR } from '../../../sim/mind.ts';
import type { Matter } from './say.ts';
import { CLOSE, type Scene } from './scene.ts';

const COUNTERS: readonly PlaceKind[] = ['cafe', 'restaurant', 'bar', 'bakery', 'shop', 'market'];

const isAtHome = ({ around, here }: Scene): boolean => around.isHome(here.id);
const isAtWork = ({ around, here, isWorking }: Scene): boolean => isWorking && around.isAtWork(here.id);
const isColleague = ({ tie }: Scene): boolean =>
  /colleague|co-?worker|classmate|boss|同事|同学/i.test(tie?.relationship ?? '');
const hourOf = ({ view }: Scene): number => view.minute / HOUR;
const ageOf = ({ view }: Scene): number => view.persona.age;
export const isAChild = (scene: Scene): boolean => ageOf(scene) < 13;

const TESTS: Record<CommonCondition, (scene: Scene, matter: Matter) => boolean> = {
  early: (scene) => hourOf(scene) < 9.5,
  morning: (scene) => hourOf(scene) < 12,
  afternoon: (scene) => hourOf(scene) >= 12 && hourOf(scene) < 17,
  evening: (scene) => hourOf(scene) >= 17,
  night: (scene) => hourOf(scene) >= 21.5,
  weekend: ({ view }) => view.weekday === 'Saturday' || view.weekday === 'Sunday',
  again: ({ hasTalkedToday }) => hasTalkedToday,
  // Asked why they look so glad, they still have to say which goal it is.
  asked: ({ turns }, { goal }) => turns.at(-1)?.act?.kind === 'ask' && (!goal || turns.at(-1)?.cue?.goal === goal),
  group: ({ isGroup }) => isGroup,

  stranger: ({ isStranger }) => isStranger,
  familiar: ({ isFamiliar }) => isFamiliar,
  close: ({ closeness }) => closeness >= CLOSE,
  friend: ({ isFamiliar, isFamily }) => isFamiliar && !isFamily,
  family: ({ isFamily }) => isFamily,
  housemate: ({ isHousemate }) => isHousemate,
  colleague: isColleague,
  rival: ({ isRival }) => isRival,
  crush: ({ tie }) => tie?.crush === true,
  'to partner': ({ tie }) => tie?.bond === 'partner' || tie?.kin === 'spouse',
  married: ({ tie }) => tie?.kin === 'spouse',
  'to parent': ({ tie }) => tie?.kin === 'parent',
  'to child': ({ tie }) => tie?.kin === 'child',
  'to sibling': ({ tie }) => tie?.kin === 'sibling',
  'to grandparent': ({ tie }) => tie?.kin === 'grandparent',
  'to grandchild': ({ tie }) => tie?.kin === 'grandchild',
  'to young': ({ partner }) => partner.young === true,
  'to visitor': ({ partner }) => partner.name === VISITOR,

  child: isAChild,
  young: (scene) => ageOf(scene) < 18,
  adults: (scene) => ageOf(scene) >= 18 && !scene.partner.young,
  old: (scene) => ageOf(scene) >= 65,
  employed: ({ life }) => life.work !== null && life.work.trade !== 'student',

  home: isAtHome,
  out: (scene) => !isAtWork(scene) && scene.around.town.some(({ room }) => room === scene.here.room),
  'at work': isAtWork,
  outdoors: ({ here }) => OPEN_AIR.includes(here.kind),
  meal: ({ view, partner }) => kindOf(view.step.topic) === 'meal' && kindOf(partner.topic) === 'meal',
  customer: (scene) =>
    COUNTERS.includes(scene.here.kind) && !scene.around.isAtWork(scene.here.id) && scene.partner.topic === 'serve',
  serving: (scene) =>
    COUNTERS.includes(scene.here.kind) &&
    isAtWork(scene) &&
    !isColleague(scene) &&
    kindOf(scene.partner.topic) !== 'duty',

  grave: (_, { mood }) => mood === 'sad' || mood === 'afraid' || mood === 'angry' || mood === 'disgusted',
  mine: ({ me }, { by }) => by === me,
  'about food': (_, { topic }) => kindOf(topic) === 'meal' || topic === 'coffee',
};

/** Conditions of two words, by their first. */
const FAMILIES: Record<string, (scene: Scene, matter: Matter, value: string) => boolean> = {
  about: (_, { topic }, value) => topic === value,
  as: ({ life }, _, value) => life.work?.trade === value,
  in: ({ here, around }, _, value) => here.kind === value && !around.isAtWork(here.id),
  feeling: ({ view }, _, value) => view.emotion === value,
  mood: (_, { mood }, value) => mood === value,
  to: ({ partner: { name } }, _, value) => name === value || firstName(name) === value,
};

const partsOf = perText((condition): [family: string, value: string] => {
  const [family = '', ...value] = condition.split(' ');
  return [family, value.join(' ')];
});

/** `given` are those that hold for this line alone. Until a wording has set the `theme`, any may. */
export function conditionsOf(
  scene: Scene,
  matter: Matter,
  given: readonly string[],
  theme?: string,
): (condition: string) => boolean {
  const known = new Map<string, boolean>();
  for (const condition of given) known.set(condition, true);
  for (const condition of matter.when?.split(',') ?? []) known.set(condition, true);
  const test = (condition: string): boolean => {
    if (Object.hasOwn(TESTS, condition)) return TESTS[condition as CommonCondition](scene, matter);
    const [family, value] = partsOf(condition);
    if (family === 'on') return (theme ?? condition) === condition;
    return FAMILIES[family]?.(scene, matter, value) ?? false;
  };
  return (condition) => {
    let holds = known.get(condition);
    if (holds === undefined) {
      holds = test(condition);
      known.set(condition, holds);
    }
    return holds;
  };
}
