// Puts what the rules have decided into words. Nothing here bears on what anyone does.
import { intersection, mapValues } from 'es-toolkit';
import { firstName } from '../../../base/names.ts';
import { withoutPlace } from '../../../reading/english/activities.ts';
import { VOICES } from '../../../reading/voices.ts';
import { type Wording, wordingId } from '../../../scenario/packs/wordings.ts';
import { voiceOf } from '../../../scenario/voice.ts';
import { VISITOR } from '../../../sim/mind.ts';
import type { Worded } from '../packs/words.ts';
import { conditionsOf, isAChild } from './conditions.ts';
import { cueOf, type LineCue } from './cue.ts';
import type { Part } from './move.ts';
import { doingFor, nameFor, placeFor } from './naming.ts';
import type { Matter, Particulars } from './say.ts';
import { FAMILIAR, type Scene } from './scene.ts';
import { currentSpell } from './spells.ts';
import { interestsOf } from './subjects/likes.ts';
import { heardAt, namesAListener, wearOf } from './wear.ts';

/** Parts a wording from what is written to follow it. */
const NEXT = /\s*>>\s*/;
/** How often a goodbye is rounded off with a saying, until that day's has been said. Anywhere else it would jar. */
const SAYS = 0.6;
/** A greeting is left off where it would make a speech of more sentences than this. */
const MOST_WITH_GREETING = 3;

export interface Voiced extends Pick<Worded, 'text' | 'ids'>, Pick<LineCue, 'next' | 'scripted' | 'named'> {
  /** The condition `on …` of the first wording in the matter to name one. */
  theme: string | undefined;
}

/** The slots that any line may use, each worked out only when a wording has it. */
const COMMON: Record<string, (scene: Scene, matter: Matter) => string | undefined> = {
  me: ({ me }) => firstName(me),
  here: (scene) => placeFor(scene, scene.here.id),
  weekday: ({ words, view }) => words.tongue.weekday(view.weekday),
  job: ({ life, means }) => (means.isOwnLanguage ? life.work?.as : undefined),
  workplace: ({ around }) => (around.workplace && !around.worksAtHome ? around.nameOf(around.workplace) : undefined),
  doing(scene) {
    const { gathering, activity, with: other } = currentSpell(scene)?.step ?? scene.view.step;
    return gathering || other ? undefined : doingFor(scene, withoutPlace(activity));
  },
  next(scene) {
    const { nextStep, view } = scene;
    const entry = view.plan.findLast(({ at }) => at <= view.minute + 15 && at > view.minute);
    const isGoing =
      entry && nextStep?.place === entry.place && !entry.asleep && entry.topic !== 'travel' && entry.role !== 'free';
    return isGoing ? doingFor(scene, entry.activity) : undefined;
  },
  who: (scene, { by }) => nameFor(scene, by),
  other: (scene, { other }) => other && nameFor(scene, other),
  lore: freshLore,
  hobby({ life, means, dice }, { topic }) {
    const others = life.likes.filter((like) => like.topic !== topic);
    return means.isOwnLanguage && others.length > 0 ? dice.pick(others, 'hobby').subject : undefined;
  },
  friend(scene, { other }) {
    const isAway = (name: string): boolean =>
      !scene.view.present.some((seen) => seen.name === name) && !scene.isInTalk(name);
    const friends = Object.entries(scene.view.ties).filter(
      ([name, { closeness, grudge }]) =>
        closeness >= FAMILIAR && !grudge && name !== other && name !== VISITOR && isAway(name),
    );
    return friends.length > 0 ? nameFor(scene, scene.dice.pick(friends, 'friend')[0]) : undefined;
  },
};

/** Something that they know about the matter's subject, and have not lately said. */
function freshLore(scene: Scene, { key, topic = 'other' }: Matter): string | undefined {
  const { persona } = scene.view;
  const akin = interestsOf(persona).filter((interest) => interest.topic === topic && topic !== 'other');
  // Of two likes of one kind, it is not known which they were at.
  const named = key.startsWith('like/') ? key : akin.length === 1 ? (akin[0]?.subject ?? '') : '';
  const known = [...voiceOf(persona).knows].filter(([subject]) => named.toLowerCase().includes(subject));
  return known.flatMap(([, lore]) => lore).find((lore) => heardAt(scene, wordingId(lore)) === undefined);
}

function sayingOf(scene: Scene): string | undefined {
  const says = voiceOf(scene.view.persona).says.filter((saying) => !namesAListener(scene, saying));
  if (says.length === 0 || !scene.means.isOwnLanguage || !scene.dice.happens(SAYS, 'saying')) return undefined;
  const heard = says.map((saying) => heardAt(scene, wordingId(saying)) ?? -1);
  const isSaidToday = heard.some((tick) => tick >= 0 && scene.isToday(tick));
  return isSaidToday ? undefined : says[heard.indexOf(Math.min(...heard))];
}

const TO_KIN = /^stranger$|^to (?:partner|(?:grand)?(?:parent|child)|sibling)$/;
const TO_THE_YOUNG = /^stranger$|^to (?:grand)?child$/;

/** How one speaks to kin or to a stranger outweighs a general voice. Someone with a pack of their own keeps more of it. */
function favouredBy({ view: { persona } }: Scene): (wording: Wording) => boolean {
  const { like } = voiceOf(persona);
  const ties = like === undefined || Object.hasOwn(VOICES, like) ? TO_KIN : TO_THE_YOUNG;
  return ({ when }) => when.some((condition) => ties.test(condition));
}

const longWordsIn = (text: string): string[] => text.toLowerCase().match(/\p{L}{4,}/gu) ?? [];
const echoes = (one: string, other: string): boolean => intersection(longWordsIn(one), longWordsIn(other)).length > 0;

/** It would make the speech too long, or call the listener "honey" twice. */
function isGreetingSpare(greeting: string, speech: string): boolean {
  const sentences = [greeting, speech].flatMap((text) => text.split(/[.!?]+ |[。！？](?!$)/));
  return sentences.length > MOST_WITH_GREETING || echoes(greeting, speech);
}

/** The parts of one turn, as one speech. */
export function voiced(scene: Scene, parts: readonly Part[], matter: Matter, particulars: Particulars): Voiced {
  const { words, me, partner, turns, view } = scene;
  const name = partner.name === VISITOR ? undefined : nameFor(scene, partner.name);
  // What its owner calls "my", the others call "your".
  const carried =
    matter.by === me ? particulars : mapValues(particulars, (text) => text && words.tongue.form('yours', text));
  let mayName = scene.isGroup || !turns.some((turn) => turn.speaker === me && turn.cue?.named);
  const isChild = isAChild(scene);
  const ids: string[] = [];
  const sentences: string[] = [];
  let { theme } = particulars;
  const add = ({ text, ids: own }: Pick<Worded, 'text' | 'ids'>): void => {
    sentences.push(text);
    ids.push(...own);
    if (name && text.includes(name)) mayName = false;
  };
  const worded = (part: Part, index: number): Worded => {
    const { id, slots, when = [] } = part.say;
    let lore: string | undefined;
    const common = (slot: string): string | undefined => {
      if (slot === 'name') return mayName ? name : undefined;
      const value = COMMON[slot]?.(scene, matter);
      if (slot === 'lore') lore = value;
      return value;
    };
    const line = words.line(
      id,
      { ...carried, ...slots },
      {
        key: `${view.seed} ${view.tick} ${me} ${turns.length} ${index}`,
        when: conditionsOf(scene, matter, when, theme),
        sentences: true,
        exact: id.startsWith('answer.'),
        common,
        wear: wearOf(scene, part),
        // Those lines were written for older mouths than a child's.
        favours: isChild ? undefined : favouredBy(scene),
      },
    );
    theme ??= line.when.find((condition) => condition.startsWith('on '));
    return lore && line.text.includes(lore) ? { ...line, ids: [...line.ids, wordingId(lore)] } : line;
  };

  let next: string[] = [];
  const isCarefree = matter.mood === undefined || matter.mood === 'happy' || matter.mood === 'neutral';
  const before = parts[0]?.move.follows ? cueOf(turns.at(-1)) : undefined;
  // The usual last word answers the usual line, and not the end of an exchange that was written whole.
  const isCoda = before?.scripted && isCarefree && /close$/.test(parts[0]?.say.id ?? '');
  for (const [index, { say, move }] of parts.entries()) {
    const written = index === 0 ? before?.next : undefined;
    const line = written
      ? { text: written, ids: [] }
      : worded({ say: index === 0 && isCoda ? { id: 'coda' } : say, move }, index);
    const [text = '', ...rest] = line.text.split(NEXT);
    add({ text: say.id === 'answer.quote' ? text : words.accent(words.tongue.after('', text)), ids: line.ids });
    next = rest.length === 0 && say.next ? [say.next] : rest;
  }
  const [first = '', speech] = sentences;
  if (speech && parts[0]?.say.id === 'greet' && isGreetingSpare(first, speech)) sentences.shift();
  const saying = isCarefree && parts[0]?.say.id === 'leave' ? sayingOf(scene) : undefined;
  if (saying && !echoes(saying, first)) add({ text: saying, ids: [wordingId(saying)] });
  const whole = words.tongue.join(sentences);
  return {
    text: whole,
    ids,
    theme,
    next: next.join(' >> ') || undefined,
    scripted: before?.next !== undefined,
    named: name !== undefined && whole.includes(name),
  };
}
