// Meeting at a gathering, and looking back on it.
import { TICKS_PER_DAY } from '../../../../sim/clock.ts';
import { tenseOf } from '../../../../sim/society/conditions.ts';
import { invitationTo, isRoutine } from '../../../../sim/society/gatherings.ts';
import type { Invitation } from '../../../../sim/types.ts';
import { lingering, type Opening, type Reply, type Subject, say } from '../move.ts';
import { namesFor, ownWish } from '../naming.ts';
import type { Say } from '../say.ts';
import { covers, type Scene } from '../scene.ts';
import { tellProgress } from './goals.ts';
import { about } from './invitations.ts';

const hasTalkedAt = ({ talks }: Scene, id: string): boolean => talks.some((talk) => covers(talk, `at/${id}`));

/** Those who meet by arrangement talk about what they came for. */
function arriving(scene: Scene): Opening[] {
  const { meeting, me, partner, knows } = scene;
  const { gathering } = meeting;
  if (!gathering || isRoutine(gathering)) return [];
  const { host, origin, goal, id } = gathering;
  if (goal && origin === 'promise') {
    const claim = knows.news.find((held) => held.claim.kind === 'goal' && held.claim.goal === goal)?.claim;
    const matter = { subject: 'goal', key: `at/${id}`, by: host ?? me, goal, claim: claim?.id };
    const say = (): Say => ({
      id: host === me ? 'party.help-begin' : 'party.help',
      matter,
      particulars: { wants: ownWish(host ?? me, claim?.wants) },
    });
    return [{ key: `at/${id}`, weight: 3000, say }];
  }
  const line =
    origin === 'promise'
      ? 'party.met'
      : host === me
        ? 'party.welcome'
        : host === partner.name
          ? 'party.arrive'
          : scene.isGroup && scene.dice.happens(0.5, 'round')
            ? 'party.round'
            : 'party.remark';
  const say = (): Say => about(scene, gathering, line, line === 'party.round' ? { to: null } : {});
  return [{ key: `at/${id}`, weight: !hasTalkedAt(scene, id) || host === me ? 3000 : 12, say }];
}

function lookingBack(scene: Scene, { gathering, status, met, expects }: Invitation): Opening[] {
  const { partner, me, view } = scene;
  const { id, host, origin } = gathering;
  if (isRoutine(gathering) || tenseOf(gathering, view) !== 'past' || scene.tie?.grudge || gathering.goal) return [];
  const opening = (line: Say['id'], weight: number, by = me): Opening[] => {
    const say = (): Say => {
      const said = about(scene, gathering, line, { slots: { people: guestsFor(scene, met) } });
      return { ...said, matter: { ...said.matter, by } };
    };
    return [{ key: `after/${id}`, weight, rests: 2 * TICKS_PER_DAY, say }];
  };
  if (status === 'came' && met.includes(partner.name))
    return gathering.date < view.date ? opening('party.recall', origin === 'promise' ? 3 : 9) : [];
  if (origin === 'promise') return [];
  if (status === 'came' && host === me && expects.includes(partner.name)) return opening('party.no-show', 10);
  if (status === 'came') return met.length > 0 && scene.closeness >= 2 ? opening('party.tell', 3) : [];
  // Someone who only happened to be there has no need to ask.
  return status !== 'called-off' && !hasTalkedAt(scene, id) && (host === partner.name || expects.includes(partner.name))
    ? opening('party.ask', 8, partner.name)
    : [];
}

const guestsFor = (scene: Scene, met: readonly string[]): string | undefined =>
  namesFor(scene, met.filter((name) => scene.isAcquaintedWith(name) && !scene.isInTalk(name)).slice(0, 3));

const report: Reply = (scene) => {
  const held = invitationTo(scene.knows, scene.cue?.gathering);
  if (held?.status !== 'came') return { id: 'party.not-there' };
  if (held.met.length === 0) return { id: 'party.empty' };
  return {
    id: 'party.report',
    slots: { people: guestsFor(scene, held.met) },
    when: held.met.length > 3 ? ['crowded'] : [],
  };
};

/** In company a greeting is left for others to add to. */
const settlingIn: Reply = ({ isGroup }) => (isGroup ? undefined : { id: 'party.begin' });

export const OCCASION: Subject = {
  name: 'occasion',
  about: 'about.gathering',
  moves: {
    'party.welcome': { act: 'greet', warmth: 1.5, reply: say('party.glad') },
    'party.arrive': { act: 'greet', warmth: 1.5, reply: say('party.host-glad') },
    'party.met': { act: 'greet', warmth: 1.5, reply: say('party.glad') },
    'party.glad': { act: 'greet', warmth: 1.5, stirs: 'happy', follows: true, courtesy: true, reply: settlingIn },
    'party.host-glad': { act: 'greet', warmth: 1.5, stirs: 'happy', follows: true, courtesy: true, reply: settlingIn },
    'party.begin': { act: 'chat', warmth: 0.5, reply: say('party.reply') },
    'party.round': { act: 'ask', warmth: 0.5, reply: say('party.chime') },
    'party.remark': { act: 'chat', warmth: 0.5, reply: say('party.reply') },
    'party.reply': { act: 'chat', warmth: 1, follows: true, reply: say('party.close') },
    'party.close': { act: 'chat', warmth: 0.5, follows: true },
    'party.chime': { act: 'chat', warmth: 1 },
    'party.too': { act: 'greet', warmth: 1 },
    'party.help': { act: 'ask', warmth: 2, reply: tellProgress },
    'party.help-begin': { act: 'thank', warmth: 1.5, reply: say('party.help') },
    'party.recall': { act: 'chat', warmth: 1.5, reply: say('party.recall-reply') },
    'party.recall-reply': {
      act: 'chat',
      warmth: 1.5,
      stirs: 'happy',
      follows: true,
      courtesy: true,
      reply: lingering('party.recall-close'),
    },
    'party.recall-close': { act: 'chat', follows: true },
    'party.tell': { act: 'chat', warmth: 0.5, reply: say('party.wish') },
    'party.ask': { act: 'ask', warmth: 1, reply: report },
    'party.report': { act: 'answer', warmth: 0.5, reply: say('party.wish') },
    'party.empty': { act: 'answer', reply: say('party.empty-reply') },
    'party.empty-reply': { act: 'comfort', warmth: 2 },
    'party.not-there': { act: 'answer', warmth: 0.5 },
    'party.wish': { act: 'chat', warmth: 1 },
    'party.no-show': { act: 'chat', reply: say('party.excuse') },
    'party.excuse': { act: 'apologise', warmth: 1, reply: say('party.next-time') },
    'party.next-time': { act: 'chat', warmth: 0.5 },
  },
  openings: (scene) => [...arriving(scene), ...scene.knows.invitations.flatMap((each) => lookingBack(scene, each))],
  chime(scene) {
    const held = invitationTo(scene.knows, scene.cue?.gathering);
    if (scene.hasHeard('party.reply')) return scene.hasHeard('chat.chime') ? undefined : { id: 'chat.chime' };
    if (scene.cue?.key.startsWith('at/')) return { id: scene.hasHeard('party.round') ? 'party.chime' : 'party.too' };
    if (!scene.hasHeard('party.recall') && !scene.hasHeard('party.wish')) return undefined;
    return { id: held?.status === 'came' ? 'party.recall-chime' : 'party.wish' };
  },
};
