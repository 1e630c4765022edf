// What has befallen them and how they feel.
import type { Condition } from '../../../../scenario/packs/catalogue.ts';
import type { Emotion, Need } from '../../../../scenario/types.ts';
import { daysBetween, TICKS_PER_DAY } from '../../../../sim/clock.ts';
import { isOpenGoal } from '../../../../sim/society/goals.ts';
import { heldBy } from '../../../../sim/society/news.ts';
import type { Held } from '../../../../sim/types.ts';
import { LOW_NEED } from '../../../../sim/words.ts';
import { causeOfMood, isFromThisTalk, isGoalEnd, isOvertaken, isSore, isUntold, ownSentence } from '../claims.ts';
import { either, lingering, type Opening, type Reply, type Subject, say } from '../move.ts';
import { feelingFor } from '../naming.ts';
import { pressingNeed } from '../needs.ts';
import type { Say } from '../say.ts';
import { covers, type Scene } from '../scene.ts';
import { goalParticulars, tellGoalEnd } from './goals.ts';
import { tellNews } from './news.ts';

const LOW_MOODS: readonly Emotion[] = ['sad', 'angry', 'afraid', 'disgusted'];

function tellStory(scene: Scene, { claim }: Held): Say {
  const { id, kind, mood, about } = claim;
  const other = about.find((name) => name !== scene.me);
  const matter = { subject: 'story', key: id, by: scene.me, claim: id, mood, other };
  const act = { claim: id };
  if (kind === 'couple' || kind === 'made-up')
    return { id: `story.${kind}`, matter: { ...matter, when: `of ${kind}` }, act };
  if (kind !== 'incident') {
    const isGuilty = kind !== 'quarrel' && kind !== 'rebuffed' && about[0] === scene.me;
    return { id: isGuilty ? 'story.guilty' : 'story.sore', matter: { ...matter, when: `of ${kind}` }, act };
  }
  const move = mood === 'happy' ? 'story.good' : LOW_MOODS.includes(mood) ? 'story.bad' : 'story.odd';
  // What was written to be asked about it would wear thin at a second telling.
  const isFirst = claim.language === scene.words.language && !scene.talks.some((talk) => covers(talk, id));
  return {
    id: move,
    next: isFirst && claim.cue?.next ? String(claim.cue.next) : undefined,
    matter,
    act,
    slots: { story: ownSentence(scene, claim) },
    when: scene.isToday(claim.tick) ? [] : ['yesterday'],
  };
}

/** What has happened to them, alone or with someone who is not here, and the partner has not heard. */
function untoldStories(scene: Scene): Held[] {
  const { knows, me, view } = scene;
  return knows.news.filter((held) => {
    const { kind, about, tick, secret, mood } = held.claim;
    const isTheirs = kind === 'incident' ? about[0] === me && held.teller === null : about.includes(me);
    const isStory = kind === 'incident' || kind === 'couple' || kind === 'made-up' || isSore(held.claim);
    const isFresh = kind === 'incident' ? view.tick - tick < TICKS_PER_DAY : view.tick - tick < 2 * TICKS_PER_DAY;
    const isAnyoneNear = about.some((name) => view.present.some((seen) => seen.name === name) || scene.isInTalk(name));
    // A grown-up does not bring their troubles to someone else's child.
    const isFit = !scene.isWithChild || scene.isFamily || !LOW_MOODS.includes(mood);
    const mayTell = kind === 'incident' ? isFit : scene.isFamiliar && !scene.isWithChild && !isAnyoneNear;
    if (!isTheirs || !isStory || !isFresh || isOvertaken(view, held.claim)) return false;
    return mayTell && isUntold(scene, held) && (!secret || scene.isPrivate);
  });
}

export function storyOfToday(scene: Scene): Say | undefined {
  const held = untoldStories(scene).findLast(({ claim }) => scene.isToday(claim.tick));
  return held && tellStory(scene, held);
}

const hearing =
  (reply: Reply): Reply =>
  (scene) => {
    const say = reply(scene);
    const knew =
      scene.cue?.claim !== undefined &&
      !isFromThisTalk(scene, scene.cue.claim) &&
      !scene.hasHeard('story.knew', scene.me);
    if (!say || say.id === 'dismiss') return say;
    const isSeen = heldBy(scene.knows, scene.cue?.claim)?.teller === null;
    if (knew) return { ...say, lead: { id: 'story.knew', when: isSeen ? [] : ['hearsay'] } };
    // Someone in no hurry asks for more before they say what they think.
    return scene.lingers && scene.hasTimeForMore && !scene.hasHeard('story.ask') && !scene.hasHeard('mood.ask')
      ? { id: 'story.ask' }
      : say;
  };

/** Nobody brushes off what they themselves asked to hear. */
export const sympathising =
  (id: Say['id'], unkindly: number): Reply =>
  (scene) =>
    (['mood.ask', 'day.ask', 'day.ask-back'] as const).some((asking) => scene.hasHeard(asking, scene.me))
      ? { id }
      : either(id, 'dismiss', unkindly)(scene);

const answerMishap: Reply = (scene) =>
  scene.cue?.mood === 'disgusted' ? reacting(scene) : sympathising('comfort', 0.06)(scene);

function reacting({ cue }: Scene): Say {
  const mood = cue?.mood ?? 'neutral';
  if (mood === 'happy' || mood === 'disgusted') return { id: mood === 'happy' ? 'story.glad' : 'story.recoil' };
  return { id: LOW_MOODS.includes(mood) ? 'comfort' : 'story.marvel' };
}

function takeSides(scene: Scene): Say {
  const { cue, closeness } = scene;
  if (cue?.when === 'of rebuffed') return { id: 'story.heartache' };
  const theirs = (cue?.other && scene.view.ties[cue.other]?.closeness) || 0;
  return { id: theirs + 2 >= closeness ? 'story.mediate' : 'story.side' };
}

/** What the partner told them of a day or so ago. */
function askingAfter(scene: Scene): Opening[] {
  const { knows, partner, view } = scene;
  return knows.news.flatMap(({ claim, teller, tick }): Opening[] => {
    const { id, kind, about, said, mood, secret } = claim;
    const isTheirs = kind === 'incident' && about[0] === partner.name && teller === partner.name && !secret;
    if (!isTheirs || scene.isToday(tick) || view.tick - claim.tick > 2 * TICKS_PER_DAY) return [];
    const say = (): Say => ({
      id: 'story.after',
      matter: { by: partner.name, mood, when: 'past' },
      slots: { story: claim.language === scene.words.language ? said : undefined },
    });
    return [{ key: `after/${id}`, weight: LOW_MOODS.includes(mood) ? 4 : 2, tags: ['help'], say }];
  });
}

export const STORY: Subject = {
  name: 'story',
  about: 'about.story',
  moves: {
    'story.good': { act: 'tell', warmth: 1, reply: hearing(say('story.glad')) },
    'story.bad': { act: 'tell', reply: hearing(answerMishap) },
    'story.odd': { act: 'tell', warmth: 0.5, reply: hearing(say('story.marvel')) },
    'story.ask': { act: 'ask', warmth: 0.5, follows: true, reply: say('story.more') },
    'story.more': { act: 'answer', follows: true, reply: reacting },
    'story.glad': { act: 'praise', warmth: 1.5, stirs: 'happy', courtesy: true, reply: lingering('story.glad-close') },
    'story.marvel': { act: 'chat', warmth: 1, courtesy: true, reply: lingering('story.odd-close') },
    'story.recoil': {
      act: 'chat',
      warmth: 0.5,
      stirs: 'disgusted',
      courtesy: true,
      reply: lingering('story.recoil-close'),
    },
    comfort: { act: 'comfort', warmth: 2, courtesy: true, reply: say('comforted') },
    comforted: { act: 'thank', warmth: 1, follows: true },
    dismiss: { act: 'complain', warmth: -3, stirs: 'sad', reply: say('hurt') },
    hurt: {
      act: 'complain',
      warmth: -1.5,
      reply: (scene) => (scene.isUnkind(0.45) ? undefined : { id: 'tease.sorry' }),
    },
    'story.after': { act: 'ask', warmth: 1.5, reply: say('story.after-reply') },
    'story.after-reply': { act: 'answer', warmth: 1, follows: true, reply: say('story.after-close') },
    'story.after-close': { act: 'chat', warmth: 0.5, follows: true },
    'story.sore': { act: 'tell', warmth: 1, reply: takeSides },
    'story.guilty': { act: 'tell', warmth: 1, reply: say('story.make-amends') },
    'story.side': { act: 'comfort', warmth: 2, courtesy: true, reply: say('story.side-close') },
    'story.mediate': { act: 'comfort', warmth: 1, courtesy: true, reply: say('story.mediate-close') },
    'story.make-amends': { act: 'comfort', warmth: 1, courtesy: true, reply: say('story.amends-close') },
    'story.heartache': { act: 'comfort', warmth: 2.5, courtesy: true, reply: say('comforted') },
    'story.couple': { act: 'tell', warmth: 1.5, reply: say('story.rejoice') },
    'story.made-up': { act: 'tell', warmth: 1, reply: say('story.rejoice') },
    'story.rejoice': {
      act: 'praise',
      warmth: 2,
      stirs: 'happy',
      courtesy: true,
      reply: lingering('story.rejoice-close'),
    },
  },
  openings: (scene): Opening[] => [
    ...askingAfter(scene),
    ...untoldStories(scene).map((held) => {
      const { kind, id } = held.claim;
      const weight =
        kind === 'couple' ? 20 : kind === 'made-up' ? 1.5 : kind !== 'incident' ? 6 : scene.isFamiliar ? 4 : 1.5;
      return { key: id, weight, say: () => tellStory(scene, held) };
    }),
  ],
  inTurn(scene) {
    const { mood, when } = scene.cue ?? {};
    const isAlike = ({ claim }: Held): boolean =>
      claim.kind === 'incident' && LOW_MOODS.includes(claim.mood) === LOW_MOODS.includes(mood ?? 'neutral');
    const own = when === undefined && mood !== 'sad' ? untoldStories(scene).findLast(isAlike) : undefined;
    return own && { ...tellStory(scene, own), lead: { id: 'likewise.story' } };
  },
  chime(scene) {
    const { when, mood } = scene.cue ?? {};
    if (when === undefined) return reacting(scene);
    return mood === 'happy' && when !== 'past' ? { id: 'story.rejoice' } : undefined;
  },
};

const NEED_CONDITIONS: [string, Condition][] = [
  ['food', 'needs food'],
  ['rest', 'needs rest'],
  ['company', 'needs company'],
  ['fun', 'needs fun'],
  ['health', 'needs health'],
];

const needCondition = ({ sense }: Need): Condition | undefined =>
  NEED_CONDITIONS.find(([gives]) => sense?.gives.some((each) => each === gives))?.[1];

function tellNeed(scene: Scene, need: Need): Say {
  const matter = { subject: 'mood', key: `need/${scene.me}`, by: scene.me, need: need.name, when: needCondition(need) };
  return { id: 'need.tell', matter, particulars: { feeling: feelingFor(scene, need) } };
}

/** A talk that went badly, or something that is about to be decided. */
function tellTrouble(scene: Scene): Say | undefined {
  const { view, knows, me } = scene;
  if (view.emotion === 'afraid') {
    const goal = knows.goals.find(
      (each) =>
        isOpenGoal(each) &&
        !each.secret &&
        each.kind !== 'worry' &&
        each.kind !== 'dream' &&
        daysBetween(view.date, each.due) <= 1,
    );
    return goal && scene.means.isOwnLanguage ? { id: 'mood.nerves', slots: goalParticulars(scene, goal) } : undefined;
  }
  const sour = scene.talks.findLast(({ tick, about }) => about?.cue?.sour && view.tick - tick < TICKS_PER_DAY / 4);
  const [other, ...more] = sour?.about?.people?.filter((name) => name !== me) ?? [];
  const isTellable = other !== undefined && more.length === 0 && !scene.isInTalk(other) && !scene.isWithChild;
  return isTellable ? { id: 'mood.sore', matter: { other } } : undefined;
}

function explainMood(scene: Scene): Say {
  const { view, me } = scene;
  const isGlad = !LOW_MOODS.includes(view.emotion);
  if (!isGlad && scene.isUnkind(scene.isFamiliar ? 0.05 : 0.2)) return { id: 'mood.brush-off' };
  const cause = causeOfMood(view);
  const isTellable =
    cause && !cause.claim.about.some((name) => scene.isInTalk(name)) && (!cause.claim.secret || scene.isPrivate);
  if (cause && isTellable && !isUntold(scene, cause) && cause.claim.about.includes(me))
    return { id: isGlad ? 'mood.still-glad' : 'mood.still', matter: { mood: view.emotion } };
  if (cause && isTellable) {
    if (isGoalEnd(cause.claim)) return tellGoalEnd(scene, cause);
    return cause.claim.about.includes(me) ? tellStory(scene, cause) : tellNews(scene, cause);
  }
  if (isGlad) return { id: 'mood.glad' };
  const need = pressingNeed(scene.view);
  const vague: Say = { id: 'mood.vague', slots: { feeling: feelingFor(scene, view.emotion) } };
  return tellTrouble(scene) ?? (need ? tellNeed(scene, need) : vague);
}

function answerNeed(scene: Scene): Say {
  const isShared = (scene.view.needs[scene.cue?.need ?? ''] ?? Number.POSITIVE_INFINITY) <= LOW_NEED;
  if (isShared) return { id: 'need.same' };
  if (scene.cue?.when === 'needs company') return { id: 'need.company' };
  return { id: scene.isUnkind(0.06) && !scene.hasHeard('mood.ask') ? 'dismiss' : 'need.advise' };
}

function moodOpenings(scene: Scene): Opening[] {
  const { partner, isRival, tie, isFamiliar, me } = scene;
  const isOnTerms = !isRival && !tie?.grudge && !scene.talksTogether.at(-1)?.about?.cue?.sour;
  const matter = { by: partner.name, mood: partner.emotion };
  const need = pressingNeed(scene.view);
  return [
    {
      key: `mood/${partner.name}`,
      weight: LOW_MOODS.includes(partner.emotion) && isOnTerms ? 20 : 0,
      tags: ['help'],
      rests: TICKS_PER_DAY / 3,
      say: () => ({ id: 'mood.ask', matter, slots: { feeling: feelingFor(scene, partner.emotion) } }),
    },
    {
      key: `gladness/${partner.name}`,
      weight: partner.emotion === 'happy' && !scene.hasTalkedToday && !scene.meeting.gathering ? 2 : 0,
      rests: 2 * TICKS_PER_DAY,
      say: () => ({ id: 'mood.ask-glad', matter }),
    },
    {
      key: `need/${me}`,
      weight: need && isFamiliar && !need.sense?.byTalk ? 1.2 : 0,
      rests: TICKS_PER_DAY,
      say: () => need && tellNeed(scene, need),
    },
  ];
}

export const MOOD: Subject = {
  name: 'mood',
  about: 'about.mood',
  moves: {
    'mood.ask': { act: 'ask', warmth: 1, reply: explainMood },
    'mood.ask-glad': { act: 'ask', warmth: 1, reply: explainMood },
    'mood.vague': { act: 'answer', reply: say('mood.stand-by') },
    'mood.sore': { act: 'answer', warmth: 0.5, reply: takeSides },
    'mood.nerves': { act: 'answer', warmth: 0.5, reply: say('goal.reassure') },
    'mood.still': { act: 'answer', reply: say('mood.stand-by') },
    'mood.stand-by': { act: 'comfort', warmth: 2, courtesy: true, reply: say('comforted') },
    'mood.brush-off': { act: 'rebuff', warmth: -2, reply: say('mood.back-off') },
    'mood.back-off': { act: 'leave', ends: true },
    'mood.glad': { act: 'answer', warmth: 1, reply: say('mood.glad-reply') },
    'mood.still-glad': { act: 'answer', warmth: 1, reply: say('mood.glad-reply') },
    'mood.glad-reply': { act: 'chat', warmth: 1, stirs: 'happy' },
    'need.tell': { act: 'chat', reply: answerNeed },
    'need.same': { act: 'chat', warmth: 1.5, courtesy: true, reply: lingering('need.same-close') },
    'need.advise': { act: 'comfort', warmth: 1.5, courtesy: true, reply: say('need.thanks') },
    'need.company': { act: 'comfort', warmth: 1.5, courtesy: true, reply: say('comforted') },
    'need.thanks': { act: 'thank', warmth: 0.5 },
  },
  openings: moodOpenings,
  urge: ({ partner, isFamiliar }) => (isFamiliar && LOW_MOODS.includes(partner.emotion) ? 2 : 1),
  chime(scene) {
    if (scene.hasHeard('need.tell')) return answerNeed(scene);
    return scene.hasHeard('mood.stand-by') ? { id: 'mood.stand-by' } : undefined;
  },
};
