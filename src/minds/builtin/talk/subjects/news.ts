// News that goes from mouth to mouth, and what the whole town has heard.
import type { ReportKind } from '../../../../reading/meanings.ts';
import { TICKS_PER_DAY } from '../../../../sim/clock.ts';
import { tenseOf } from '../../../../sim/society/conditions.ts';
import { heldBy } from '../../../../sim/society/news.ts';
import { tieOf } from '../../../../sim/society/ties.ts';
import type { Claim, Held } from '../../../../sim/types.ts';
import { tilted } from '../../weighing.ts';
import {
  canBeTold,
  isFromThisTalk,
  isOvertaken,
  isPublic,
  isSore,
  isUntold,
  isWorded,
  ownSentence,
  sentenceOf,
} from '../claims.ts';
import { lingering, type Opening, type Subject, say } from '../move.ts';
import { nameFor, placeFor } from '../naming.ts';
import type { Matter, Say } from '../say.ts';
import { FAMILIAR, type Scene } from '../scene.ts';

/** How eagerly each kind is passed on, where that is not 3. */
const INTEREST: Partial<Record<ReportKind, number>> = {
  danger: 20,
  loss: 10,
  illness: 8,
  couple: 14,
  rumour: 7,
  quarrel: 6,
  insult: 5,
  'goal-won': 6,
  'goal-lost': 4,
  'made-up': 2,
  'goal-step': 1,
  'goal-setback': 1,
  goal: 0.8,
  incident: 0.3,
  past: 0.5,
};

const OWN_NEWS = 12;
/** Whoever has a rumour and has yet to tell anyone is bursting to. */
const UNSHARED = 6;

export function matterOf(scene: Scene, claim: Claim): Matter {
  const { id, kind, mood, topic, about } = claim;
  const when = [`of ${kind}`, tenseOf(claim, scene.view) ?? 'undated', ...(isPublic(claim) ? ['public'] : [])];
  const other = about.find((name) => name !== scene.me);
  return { subject: 'news', key: id, by: scene.me, claim: id, mood, topic, other, when: when.join() };
}

/** It is credited to whoever told them. */
export function tellNews(scene: Scene, { claim, teller }: Held): Say {
  const isOwn = claim.about[0] === scene.me && teller === null;
  const isFirstHand = teller !== null && claim.about.includes(teller);
  const told = teller ? (isFirstHand ? 'news.firsthand' : 'news.pass') : isOwn ? 'news.own' : 'news.tell';
  const news = isOwn ? ownSentence(scene, claim) : sentenceOf(scene, claim);
  return {
    id: isPublic(claim) && !teller ? 'news.discuss' : told,
    act: { claim: claim.id },
    matter: matterOf(scene, claim),
    particulars: {
      place: claim.place && placeFor(scene, claim.place),
      gist: sentenceOf(scene, claim),
      own: isOwn ? news : undefined,
    },
    slots: { news, teller: teller ? nameFor(scene, teller) : undefined },
  };
}

/** News of someone is passed on by those who care about them, to those who are close. */
function interestIn(scene: Scene, held: Held): number {
  const { claim, tick, teller, sharedWith } = held;
  const { view, life, closeness } = scene;
  const [subject] = claim.about;
  const care =
    subject === undefined || subject === scene.me
      ? 1
      : (tieOf(view, subject)?.closeness ?? -1) >= FAMILIAR
        ? 1.2
        : tieOf(view, subject)
          ? 0.6
          : 0.25;
  const isLiked = claim.topic !== undefined && life.likes.some(({ topic }) => topic === claim.topic);
  // Their own big news is as fresh to each new hearer.
  if (claim.kind === 'fact' && subject === scene.me && tenseOf(claim, view) !== 'past')
    return OWN_NEWS * (scene.isFamiliar ? 1 : 0.6);
  const isImminent = claim.date === view.date && tenseOf(claim, view) !== 'past';
  const freshness = isImminent
    ? 1.5
    : tenseOf(claim, view) === 'past'
      ? 0.3
      : Math.max(0.3, 0.6 ** ((view.tick - tick) / TICKS_PER_DAY));
  const intimacy = scene.isFamiliar ? 1 + closeness / 20 : subject === undefined ? 0.8 : 0.35;
  const itch = claim.kind === 'rumour' && sharedWith.every((name) => name === teller) ? UNSHARED : 1;
  return (isPublic(claim) ? 10 : (INTEREST[claim.kind] ?? 3) * itch) * care * freshness * intimacy * (isLiked ? 2 : 1);
}

function isTellable(scene: Scene, held: Held): boolean {
  const { claim, teller } = held;
  const { me, view } = scene;
  const isOwnAffair =
    claim.about.includes(me) &&
    (claim.goal !== undefined || claim.kind === 'incident' || (claim.about.length > 1 && claim.said === undefined));
  const isOverheard = claim.about.some(
    (name) => scene.isInTalk(name) || (isSore(claim) && view.present.some((seen) => seen.name === name)),
  );
  const isForAdults = scene.isWithChild && (isSore(claim) || claim.kind === 'goal');
  const isTheirOwnWord = teller !== null && scene.isInTalk(teller);
  const isInvitation =
    claim.gathers !== undefined && scene.knows.invitations.some(({ gathering }) => gathering.id === claim.id);
  if (claim.secret || isOwnAffair || isOverheard || isForAdults || isTheirOwnWord || isInvitation) return false;
  return isUntold(scene, held) && canBeTold(scene.view, claim) && !isOvertaken(scene.view, claim);
}

const ASKED_ABOUT: readonly ReportKind[] = ['quarrel', 'insult', 'couple', 'made-up'];

/** They have heard something of the partner, from someone else or with their own eyes. */
function askingAbout(scene: Scene, held: Held): Opening[] {
  const { claim, teller } = held;
  const { partner, me, view } = scene;
  const other = claim.about.find((name) => name !== partner.name);
  const isNear = other === me || view.present.some(({ name }) => name === other) || scene.isInTalk(other);
  const isOfThem = ASKED_ABOUT.includes(claim.kind) && claim.about.includes(partner.name) && teller !== partner.name;
  if (!isOfThem || isNear || !scene.isFamiliar || view.tick - claim.tick < 4 || isOvertaken(scene.view, claim))
    return [];
  const matter = { ...matterOf(scene, claim), by: partner.name, other };
  const slots = { teller: teller ? nameFor(scene, teller) : undefined };
  return [{ key: claim.id, weight: 6, tags: ['help'], say: () => ({ id: 'news.ask-them', matter, slots }) }];
}

/** Of someone's own fortunes, for which what a voice says to any news would not do. */
const isPersonal = (claim: Claim): boolean => claim.kind === 'incident' || isWorded(claim);

function hearNews(scene: Scene): Say {
  const { cue, knows, dice } = scene;
  const claim = heldBy(knows, cue?.claim)?.claim;
  const isNew = cue?.claim === undefined || isFromThisTalk(scene, cue.claim);
  const isPassedOn = cue?.move === 'news.pass' || cue?.move === 'news.firsthand';
  if (isNew && isPassedOn && cue.other && !scene.isAcquaintedWith(cue.other)) return { id: 'news.know-them-not' };
  if (isNew && cue?.move === 'news.tell' && claim?.kind === 'rumour' && dice.happens(0.3, 'source'))
    return { id: 'news.ask-source' };
  const objects = claim && isSore(claim) && dice.happens(tilted(0.07, 1 / scene.liking(['gossip'])), 'refuse');
  if (objects) return { id: 'news.refuse' };
  const knew = !isNew && !cue?.when?.includes('public') && !scene.hasHeard('news.knew');
  const id = claim && isPersonal(claim) ? 'news.of-them' : 'news.react';
  return { id, when: isNew ? ['fresh'] : [], ...(knew && { lead: { id: 'news.knew' } }) };
}

function answerAsked(scene: Scene): Say {
  const { cue, view } = scene;
  const isStillSore = cue?.other !== undefined && tieOf(view, cue.other)?.grudge !== undefined;
  if (cue?.mood === 'happy') return { id: 'news.confirm-glad' };
  return { id: isStillSore ? 'news.confirm-sore' : 'news.play-down' };
}

export const NEWS: Subject = {
  name: 'news',
  about: 'about.news',
  moves: {
    'news.tell': { act: 'tell', warmth: 0.5, reply: hearNews },
    'news.pass': { act: 'tell', warmth: 0.5, reply: hearNews },
    'news.firsthand': { act: 'tell', warmth: 0.5, reply: hearNews },
    'news.discuss': { act: 'tell', warmth: 0.5, reply: hearNews },
    'news.own': { act: 'tell', warmth: 1, reply: say('news.own-reply') },
    'news.own-reply': { act: 'ask', warmth: 1, reply: say('news.own-close') },
    'news.own-close': { act: 'answer', warmth: 0.5, follows: true },
    'news.react': { act: 'chat', warmth: 1, reply: say('news.close') },
    'news.of-them': { act: 'chat', warmth: 1, reply: say('news.close') },
    'news.close': { act: 'chat', warmth: 0.5, follows: true },
    'news.chime': { act: 'chat', warmth: 0.5 },
    'news.ask-source': { act: 'ask', warmth: 0.5, reply: say('news.vouch') },
    'news.vouch': { act: 'answer', courtesy: true, reply: lingering('news.believe') },
    'news.know-them-not': { act: 'chat', warmth: 0.5, courtesy: true, reply: say('news.will-introduce') },
    'news.refuse': { act: 'complain', warmth: -1.5, reply: say('news.chastened') },
    'news.ask-them': { act: 'ask', warmth: 1, reply: answerAsked },
    'news.confirm-glad': { act: 'answer', warmth: 1, reply: say('story.rejoice') },
    'news.confirm-sore': { act: 'answer', warmth: 0.5, reply: say('story.mediate') },
    'news.play-down': { act: 'answer', courtesy: true, reply: say('news.let-it-lie') },
  },
  openings: (scene) =>
    scene.knows.news.flatMap((held): Opening[] => {
      if (!isTellable(scene, held)) return held.claim.secret ? [] : askingAbout(scene, held);
      const isOwn = held.claim.about[0] === scene.me;
      return [
        {
          key: held.claim.id,
          weight: interestIn(scene, held),
          tags: isOwn ? [] : ['gossip'],
          say: () => tellNews(scene, held),
        },
      ];
    }),
  urge: (scene) => (scene.knows.news.some((held) => held.claim.kind === 'danger' && isTellable(scene, held)) ? 2 : 1),
  chime(scene) {
    if (scene.hasHeard('news.ask-them') || scene.hasHeard('news.refuse')) return undefined;
    const isNew = isFromThisTalk(scene, scene.cue?.claim ?? '');
    if (!isNew) return scene.hasHeard('news.knew') ? undefined : { id: 'news.knew' };
    return { id: scene.hasHeard('news.own') ? 'news.own-chime' : 'news.chime', when: ['fresh'] };
  },
};
