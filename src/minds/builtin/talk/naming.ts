// Words for people, places, times and doings. They fill slots, and no rule looks at them.
import { capitalize } from 'es-toolkit';
import { firstName } from '../../../base/names.ts';
import { firstPerson, ownActivity } from '../../../reading/english/first-person.ts';
import { indexOfWord, languageOf, replaceWord } from '../../../reading/language.ts';
import type { Condition, TalkLineId } from '../../../scenario/packs/catalogue.ts';
import type { Emotion, Need, PersonId, PlaceId } from '../../../scenario/types.ts';
import { daysBetween, HOUR, weekdayOf } from '../../../sim/clock.ts';
import { VISITOR } from '../../../sim/mind.ts';
import { tieOf } from '../../../sim/society/ties.ts';
import type { Gathering } from '../../../sim/types.ts';
import type { Particulars } from './say.ts';
import { CLOSE, type Scene } from './scene.ts';

/** A word or phrase from the packs, for a slot. */
export function phrase(scene: Scene, id: TalkLineId, slots: Particulars = {}, when: Condition[] = []): string {
  return scene.words.say(id, slots, { key: `${scene.view.tick} ${scene.me}`, when, exact: true });
}

const PET_NAME =
  /^(?:m[ou]m(?:my)?|dad(?:dy)?|ma|pa|mama|papa|nana?|gran(?:ny|dma|dpa|dad)?|[爸妈爷奶]{1,2}|外[公婆]|姥[姥爷])$/i;
const ELDERS: [RegExp, TalkLineId][] = [
  [/grandfather|祖父/i, 'name.grandfather'],
  [/grandmother|祖母/i, 'name.grandmother'],
  [/father|父/i, 'name.father'],
  [/mother|母/i, 'name.mother'],
];

/** What they call someone: "Leonard", "Dad". */
export function nameFor(scene: Scene, person: PersonId): string {
  if (person === VISITOR) return phrase(scene, 'name.visitor');
  const { kin, relationship = '', closeness = 0, grudge } = tieOf(scene.view, person) ?? {};
  if (kin === 'parent' || kin === 'grandparent') {
    const word = grudge?.was ?? relationship;
    if (PET_NAME.test(word)) return capitalize(word);
    const [, id] = ELDERS.find(([words]) => words.test(word)) ?? [];
    if (id) return phrase(scene, id);
  }
  const first = firstName(person);
  const isShared = [scene.me, ...scene.view.acquaintances].some(
    (other) => other !== person && firstName(other) === first,
  );
  if (isShared && person !== scene.partner.name && person !== scene.me) return person;
  // Those close to 王小雨 call her 小雨.
  return closeness >= CLOSE && /^\p{Script=Han}{3}$/u.test(first) ? first.slice(1) : first;
}

export const namesFor = (scene: Scene, people: readonly PersonId[]): string | undefined =>
  scene.words.tongue.list(people.map((person) => nameFor(scene, person))) || undefined;

/** Prose as it is spoken, in which people go by their first names. */
export function spoken(text: string, people: readonly PersonId[] = []): string {
  return people.reduce((words, person) => replaceWord(words, person, firstName(person)), text);
}

/** After "at": "the park", "my place". */
export function placeFor(scene: Scene, place: PlaceId, host?: PersonId | null): string {
  const { around, isHousemate } = scene;
  if (around.isHome(place)) return phrase(scene, isHousemate ? 'place.home' : 'place.mine');
  // A place that they know nothing of is somebody's home.
  const owners = around.find(place)?.owners ?? (host ? [host] : []);
  const isTheirHome = !around.town.some(({ room }) => room === around.find(place)?.room) && owners.length > 0;
  if (isTheirHome && owners.includes(scene.partner.name)) return phrase(scene, 'place.yours');
  const owner = owners.find((name) => name === host) ?? owners[0];
  return isTheirHome && owner ? phrase(scene, 'place.theirs', { who: nameFor(scene, owner) }) : around.nameOf(place);
}

/** An activity in their own mouth. Undefined where it would name a listener, or is in another language. */
export function doingFor(scene: Scene, activity: string | undefined): string | undefined {
  const { me, life, others, means } = scene;
  if (!activity || !means.isOwnLanguage) return undefined;
  if (others.some(({ name }) => indexOfWord(activity, firstName(name)) >= 0)) return undefined;
  const pronouns: readonly ('he' | 'she')[] = life.pronoun ? [life.pronoun] : (['he', 'she'] as const);
  const own = (words: string, pronoun: 'he' | 'she'): string => ownActivity(words, { name: me, pronoun });
  return languageOf(activity) === 'en' ? pronouns.reduce<string>(own, activity) : activity;
}

/** A wish in its owner's mouth: "to prove that she can" is "to prove that I can". */
export function ownWish(owner: PersonId, wants: string | undefined): string | undefined {
  if (!wants || languageOf(wants) !== 'en') return wants;
  const said = (['he', 'she'] as const).map((pronoun) =>
    firstPerson(`${owner} wants ${wants}`, { name: owner, pronoun }),
  );
  return said.find(Boolean)?.replace(/^I want |\.$/g, '') ?? wants;
}

/** "worried", or "hungry". */
export const feelingFor = ({ words }: Scene, of: Need | Emotion): string =>
  typeof of === 'string' ? words.say(`feeling.${of}`) : (words.tongue.form('feeling', of.adjective) ?? of.adjective);

const EVENING = 18 * HOUR;
const partOfDay = (minute: number): Condition =>
  minute < 12 * HOUR ? 'morning' : minute < EVENING ? 'afternoon' : 'evening';

/** "tonight", "on Friday", "last night". */
export function dayFor(scene: Scene, date: string, minute?: number): string {
  const days = daysBetween(scene.view.date, date);
  const slots = { weekday: scene.words.tongue.weekday(weekdayOf(date)), days: String(Math.abs(days)) };
  const near = (['when.yesterday', 'when.today', 'when.tomorrow'] as const)[days + 1];
  const far =
    days < -6
      ? 'when.long-ago'
      : days < 0
        ? 'when.last'
        : days < 7
          ? 'when.weekday'
          : days < 14
            ? 'when.next'
            : 'when.later';
  return phrase(scene, near ?? far, slots, minute === undefined ? [] : [partOfDay(minute)]);
}

/** "seven", or from as far off as the morning "seven tonight". */
export function timeFor(scene: Scene, minute: number): string {
  const time = scene.words.tongue.time(minute);
  return minute >= EVENING && scene.view.minute < 12 * HOUR ? phrase(scene, 'when.tonight', { time }) : time;
}

/** "tomorrow evening at seven". */
export function whenFor(scene: Scene, date: string, minute?: number): string {
  const day = dayFor(scene, date, minute);
  return minute === undefined ? day : phrase(scene, 'when.at', { day, time: scene.words.tongue.time(minute) });
}

export function gatheringParticulars(scene: Scene, gathering: Gathering): Particulars {
  const { what, origin, host, place, date, from, doing } = gathering;
  const outing = gathering.cue?.outing as string | undefined;
  return {
    what: origin === 'celebration' ? phrase(scene, 'outing.celebration') : spoken(what, host ? [host] : []),
    outing: outing || origin === 'promise' ? doing.text : undefined,
    place: placeFor(scene, place, host),
    day: dayFor(scene, date, from),
    time: scene.words.tongue.time(from),
    when: whenFor(scene, date, from),
  };
}
