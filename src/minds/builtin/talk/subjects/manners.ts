// Hellos and goodbyes, getting acquainted, and talk about nothing much.
import { kindOf } from '../../../../reading/lexicon/topics.ts';
import { TICKS_PER_DAY } from '../../../../sim/clock.ts';
import { lingering, type Opening, type Reply, type Subject, say } from '../move.ts';
import type { Say } from '../say.ts';
import type { Scene } from '../scene.ts';
import { tellLike } from './likes.ts';

export const MANNERS: Subject = {
  name: 'manners',
  about: 'about.nothing',
  moves: {
    greet: { act: 'greet' },
    'greet.open': { act: 'greet', warmth: 0.5, reply: say('greet.reply') },
    'greet.reply': { act: 'greet', warmth: 0.5, follows: true, reply: (scene) => scene.raise() },
    'greet.back': { act: 'greet', warmth: 0.5 },
    'join.ask': { act: 'ask', reply: say('join.tell') },
    'join.tell': { act: 'answer', warmth: 0.5, reply: say('join.listen') },
    'join.listen': { act: 'chat', warmth: 0.5 },
    listen: { act: 'chat', warmth: 0.5 },
    leave: { act: 'leave', ends: true },
    'leave.back': { act: 'leave', ends: true },
    welcome: { act: 'chat', warmth: 0.5 },
    praise: { act: 'praise', warmth: 2.5, stirs: 'happy', reply: say('praise.back') },
    'praise.back': { act: 'thank', warmth: 1, follows: true, reply: say('praise.close') },
    'praise.close': { act: 'chat', follows: true },
    'praise.taken': { act: 'thank', warmth: 1 },
  },
};

/** Someone with a gathering to fill or news to tell comes to it as soon as they have a name to use. */
const afterNames: Reply = (scene) => {
  const pressing =
    scene.raise(['gathering', 'occasion']) ?? (scene.lingers ? scene.raise(['news', 'meeting']) : undefined);
  return pressing ? { ...pressing, lead: { id: 'meet.pleased' } } : { id: 'meet.welcome' };
};

function tellWork({ life, me }: Scene): Say {
  const { work } = life;
  if (!work) return { id: 'know.no-work', matter: { by: me } };
  return { id: 'know.work', matter: { by: me, when: `of ${work.trade}` }, particulars: { trade: work.as } };
}

function tellPast({ life, me, dice, means }: Scene): Say {
  const pasts = life.facts.filter(
    ({ kind, said, secret }) => kind === 'past' && said && !secret && means.isOwnLanguage,
  );
  if (pasts.length === 0) return { id: 'know.no-past' };
  return { id: 'know.past', matter: { by: me }, slots: { fact: dice.pick(pasts, 'past').said } };
}

function gettingAcquainted(scene: Scene): Opening[] {
  if (scene.isFamiliar || scene.isRival) return [];
  const ask = (id: 'know.ask-work' | 'know.ask-fun' | 'know.ask-past', weight: number): Opening => ({
    key: `${id}/${scene.partner.name}`,
    weight,
    say: () => ({ id, matter: { by: scene.partner.name } }),
  });
  // Those who were written as knowing each other are past the first questions.
  const isNew = scene.view.persona.ties[scene.partner.name] === undefined && scene.closeness <= 2;
  const areAdults = !scene.partner.young && scene.view.persona.age >= 18;
  const isSeenAtWork = kindOf(scene.partner.topic) === 'duty' || scene.isWorking;
  return [
    ask('know.ask-work', isNew && areAdults && !isSeenAtWork ? 4 : 0),
    ask('know.ask-fun', isNew ? 3 : 0.7),
    ask('know.ask-past', areAdults ? 0.4 : 0),
  ];
}

export const MEETING: Subject = {
  name: 'meeting',
  about: 'about.meeting',
  moves: {
    'meet.hello': {
      act: 'greet',
      warmth: 0.5,
      reply: ({ isStranger }) => ({ id: isStranger ? 'meet.back' : 'meet.known' }),
    },
    'meet.back': { act: 'greet', warmth: 1, reply: afterNames },
    'meet.known': { act: 'greet', warmth: 1, reply: afterNames },
    'meet.pleased': { act: 'greet', warmth: 0.5 },
    'meet.welcome': { act: 'chat', warmth: 1 },
    'meet.too': { act: 'greet', warmth: 1 },
    'know.ask-work': { act: 'ask', warmth: 0.5, reply: tellWork },
    'know.work': { act: 'answer', reply: say('know.work-reply') },
    'know.no-work': { act: 'answer', reply: say('know.no-work-reply') },
    'know.work-reply': { act: 'chat', warmth: 1, reply: say('know.work-close') },
    'know.work-close': { act: 'chat', warmth: 0.5, follows: true },
    'know.no-work-reply': { act: 'chat', warmth: 0.5 },
    'know.ask-fun': { act: 'ask', warmth: 0.5, reply: tellLike },
    'know.ask-past': { act: 'ask', warmth: 0.5, reply: tellPast },
    'know.past': { act: 'answer', warmth: 1, reply: say('know.past-reply') },
    'know.no-past': { act: 'answer', courtesy: true, reply: lingering('know.no-past-reply') },
    'know.past-reply': { act: 'ask', warmth: 1, reply: say('know.past-close') },
    'know.past-close': { act: 'answer', warmth: 0.5, follows: true },
  },
  openings: gettingAcquainted,
  chime: ({ isStranger, cue }) => (isStranger && cue?.key === 'meeting' ? { id: 'meet.too' } : undefined),
};

export const SMALL_TALK: Subject = {
  name: 'small talk',
  about: 'about.nothing',
  moves: {
    'chat.small': { act: 'chat', warmth: 0.5, reply: say('chat.reply') },
    'chat.reply': { act: 'chat', warmth: 1, follows: true, reply: say('chat.close') },
    'chat.close': { act: 'chat', warmth: 0.5, follows: true },
    'chat.chime': { act: 'chat', warmth: 0.5, follows: true },
  },
  openings: (scene) => [
    { key: `small talk/${scene.view.tick}`, weight: scene.isFamily ? 7 : 5, say: () => ({ id: 'chat.small' }) },
    {
      key: `praise/${scene.partner.name}`,
      weight:
        scene.isFamiliar && !scene.tie?.grudge && !scene.isRival ? (scene.view.emotion === 'happy' ? 1.5 : 0.6) : 0,
      tags: ['help'],
      rests: 3 * TICKS_PER_DAY,
      say: () => ({ id: 'praise' }),
    },
  ],
  chime: (scene) => (scene.hasHeard('chat.chime') || scene.hasHeard('praise') ? undefined : { id: 'chat.chime' }),
};
