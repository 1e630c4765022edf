// Asking people to a gathering, and their answer.
import type { PersonId } from '../../../../scenario/types.ts';
import { daysBetween, TICKS_PER_DAY } from '../../../../sim/clock.ts';
import { tenseOf } from '../../../../sim/society/conditions.ts';
import { invitationTo, isPublic, isRoutine } from '../../../../sim/society/gatherings.ts';
import type { Gathering, Invitation } from '../../../../sim/types.ts';
import { decide } from '../../day/invitations.ts';
import { obstacleTo } from '../../day/obstacles.ts';
import { isUntold } from '../claims.ts';
import { lingering, type Opening, type Subject, say } from '../move.ts';
import { doingFor, gatheringParticulars } from '../naming.ts';
import type { Say } from '../say.ts';
import { FAMILIAR, type Scene } from '../scene.ts';
import { counterProposal, matterAbout, mayPropose, propose } from './proposals.ts';

/** An invitation this many ticks old or less needs no reminder. */
const FRESH = 16;
/** Nobody is asked to anything further off. */
const MOST_DAYS_NOTICE = 13;

export function about(scene: Scene, gathering: Gathering, id: Say['id'], more: Partial<Say> = {}): Say {
  return { id, matter: matterAbout(scene, gathering), particulars: gatheringParticulars(scene, gathering), ...more };
}

const knowsOf = ({ gathering, by, sharedWith, expects }: Invitation, name: PersonId): boolean =>
  [gathering.host, by, ...sharedWith, ...expects].includes(name);

/** The good news comes before the invitation to celebrate it. */
const hasYetToTell = (scene: Scene, { id }: Gathering): boolean =>
  scene.knows.news.some(
    (held) =>
      held.claim.kind === 'goal-won' &&
      id === `${held.claim.goal}/celebration` &&
      !held.claim.secret &&
      scene.isToday(held.claim.tick) &&
      isUntold(scene, held) &&
      !scene.turns.some(({ cue }) => cue?.claim === held.claim.id),
  );

/** How much they want to ask the partner: a host asks nearly anyone to an open gathering, and guests pass it on. */
function wishToInvite(scene: Scene, invitation: Invitation): number {
  const { gathering, status } = invitation;
  const { partner, me, view, tie, closeness } = scene;
  const { origin, host, open, doing, place } = gathering;
  if (!isPublic(gathering) || tenseOf(gathering, view) !== 'ahead') return 0;
  if (daysBetween(view.date, gathering.date) > MOST_DAYS_NOTICE) return 0;
  const isForAdults = doing.topic === 'bar' || scene.around.find(place)?.kind === 'bar';
  if (knowsOf(invitation, partner.name) || tie?.grudge || scene.isRival || (partner.young && isForAdults)) return 0;
  if (hasYetToTell(scene, gathering)) return 0;
  if (host === me) return status === 'going' && (open || closeness >= FAMILIAR - 1) ? 60 : 0;
  // It is for the host to ask whoever is standing beside them, or lives where it is held.
  const isForTheHost = host && (scene.isInTalk(host) || scene.around.find(place)?.owners.includes(partner.name));
  if (!open || status === 'called-off' || isForTheHost) return 0;
  if (origin === 'event') return status === 'going' ? (scene.isFamiliar ? 8 : 4) : 0;
  return (status === 'declined' ? 4 : 22) * (scene.isStranger ? 0.6 : 1);
}

function inviting(scene: Scene, invitation: Invitation): Say {
  const { gathering, status } = invitation;
  const isNewToAll = scene.others.every(({ name }) => !knowsOf(invitation, name));
  const { id, host, origin } = gathering;
  const line = host === scene.me ? 'invite.host' : origin === 'event' || !host ? 'invite.event' : 'invite.pass';
  const when: Say['when'] = status === 'going' ? ['going'] : [];
  return about(scene, gathering, line, {
    act: { gathering: id },
    when,
    ...(scene.isGroup && gathering.open && isNewToAll && { to: null }),
  });
}

/** A yes or a no, with the true reason. */
export function answerInvitation(scene: Scene): Say {
  const { knows, view, turns, means, cue } = scene;
  const asking = turns.findLast(({ act, proposes }) => act?.gathering !== undefined || proposes !== undefined);
  const id = asking?.act?.gathering ?? cue?.gathering;
  // A talk that is only staged has yet to put its proposal to anyone.
  const proposed = asking?.proposes && { ...asking.proposes, id: '', origin: 'promise' as const, host: asking.speaker };
  const held = invitationTo(knows, id);
  const asked = held ?? (proposed && { gathering: proposed });
  if (!asked) return { id: 'invite.maybe' };
  const { gathering } = asked;
  const isSettled = held?.status === 'going' || held?.status === 'declined';
  const decided = isSettled
    ? { going: held.status === 'going', reason: held.reason }
    : decide(view, asked, means.weigh);
  // Having just offered help, they can be kept away but cannot be unwilling.
  const isBound = scene.hasHeard('goal.offer', scene.me) && (decided.reason === 'mood' || decided.reason === 'distant');
  const { going, reason } = isBound ? { going: true, reason: 'closeness' as const } : decided;
  const act = { gathering: id, reason };
  const isKnown = held !== undefined && held.tick < view.tick && cue?.move !== 'invite.remind';
  const particulars = cueIsAbout(scene, id) ? undefined : gatheringParticulars(scene, gathering);
  const matter = cueIsAbout(scene, id)
    ? { gathering: id }
    : { subject: 'gathering', key: `invite/${id}`, by: scene.partner.name, ...matterAbout(scene, gathering) };
  const line = { act, matter, particulars };
  if (cue?.move === 'invite.remind' && going) return { id: 'invite.reassure', ...line };
  const when: Say['when'] = reason ? [`because ${reason}`] : [];
  if (going && cue?.move === 'propose.counter') return { id: 'propose.agree', ...line };
  if (going) return { id: isKnown && isSettled ? 'invite.already' : 'invite.accept', ...line, when };
  if (cue?.move === 'propose.help') return { id: 'propose.not-then', ...line };
  const obstacle = reason === 'commitment' ? obstacleTo(view, gathering, id) : undefined;
  const slots = obstacle?.gathering
    ? { booked: gatheringParticulars(scene, obstacle.gathering).what }
    : { clash: doingFor(scene, obstacle?.doing?.text) };
  const declining: Say = {
    id: reason === 'dislike' && scene.isRival ? 'invite.spurn' : 'invite.decline',
    ...line,
    when,
    slots,
  };
  const isWilling = reason === 'work' || reason === 'commitment' || reason === 'sleep';
  return (
    (isWilling && gathering.origin === 'promise' ? counterProposal(scene, gathering, declining) : undefined) ??
    declining
  );
}

const cueIsAbout = ({ cue, turns }: Scene, id: string | undefined): boolean =>
  cue !== undefined &&
  turns.at(-1)?.cue !== undefined &&
  (cue.gathering ?? id) === id &&
  turns.some(({ cue }) => cue?.$when);

function reminding(scene: Scene, { gathering, status, expects, tick }: Invitation): Opening[] {
  const { view, partner } = scene;
  const isDue = status === 'going' && expects.includes(partner.name) && tenseOf(gathering, view) === 'ahead';
  const isTheirOwn = gathering.host === partner.name && gathering.origin !== 'promise';
  if (!isDue || isTheirOwn || view.tick - tick < FRESH || isRoutine(gathering)) return [];
  const act = { gathering: gathering.id };
  const weight = gathering.date === view.date ? 4 : 0.7;
  return [{ key: `remind/${gathering.id}`, weight, say: () => about(scene, gathering, 'invite.remind', { act }) }];
}

export const GATHERING: Subject = {
  name: 'gathering',
  about: 'about.gathering',
  moves: {
    'invite.host': { act: 'invite', warmth: 1.5, reply: answerInvitation },
    'invite.pass': { act: 'invite', warmth: 1, reply: answerInvitation },
    'invite.event': { act: 'invite', warmth: 1, reply: answerInvitation },
    'invite.remind': { act: 'ask', warmth: 0.5, reply: answerInvitation },
    'invite.accept': { act: 'accept', warmth: 2, stirs: 'happy', courtesy: true, reply: say('invite.glad') },
    'invite.already': { act: 'accept', warmth: 1.5, courtesy: true, reply: say('invite.see-you') },
    'invite.reassure': { act: 'accept', warmth: 1, courtesy: true, reply: lingering('invite.see-you') },
    'invite.decline': { act: 'decline', courtesy: true, reply: say('invite.pity') },
    'invite.spurn': { act: 'decline', warmth: -2.5, stirs: 'sad', reply: say('hurt') },
    'invite.maybe': { act: 'chat', warmth: 0.5 },
    'invite.glad': { act: 'chat', warmth: 1, follows: true },
    'invite.see-you': { act: 'chat', warmth: 1 },
    'invite.pity': { act: 'chat', warmth: 0.5 },
  },
  openings: (scene) =>
    scene.knows.invitations.flatMap((invitation): Opening[] => [
      {
        key: `invite/${invitation.gathering.id}`,
        weight: wishToInvite(scene, invitation),
        tags: ['gossip'],
        say: () => inviting(scene, invitation),
      },
      ...reminding(scene, invitation),
    ]),
  urge: (scene) => 1 + Math.max(0, ...scene.knows.invitations.map((each) => wishToInvite(scene, each))) / 4,
  chime(scene) {
    const held = invitationTo(scene.knows, scene.cue?.gathering);
    if (!held || held.gathering.host === scene.me) return undefined;
    // A reminder is for those who are going, and one "already going" is enough.
    const isSettled = held.status === 'going' || held.status === 'declined';
    const isAsked = isSettled
      ? held.status === 'going' && !scene.hasHeard('invite.already')
      : !scene.hasHeard('invite.remind');
    return isAsked ? answerInvitation(scene) : undefined;
  },
};

export const PROPOSAL: Subject = {
  name: 'proposal',
  about: 'about.proposal',
  moves: {
    propose: { act: 'invite', warmth: 1.5, reply: answerInvitation },
    'propose.help': { act: 'invite', warmth: 1.5, reply: answerInvitation },
    'propose.agree': { act: 'accept', warmth: 2, stirs: 'happy', courtesy: true, reply: say('invite.glad') },
    'propose.not-then': { act: 'decline', courtesy: true, reply: say('propose.some-time') },
    'propose.some-time': { act: 'chat', warmth: 0.5 },
    'propose.counter': { act: 'invite', warmth: 1.5, reply: answerInvitation },
  },
  openings: (scene) => [
    {
      key: 'proposal',
      weight:
        scene.closeness >= 3 && scene.view.persona.age >= 6 && mayPropose(scene) ? (scene.isHousemate ? 1.2 : 2.5) : 0,
      tags: ['company'],
      rests: TICKS_PER_DAY,
      say: () => propose(scene),
    },
  ],
  chime(scene) {
    const id = scene.turns.findLast(({ act }) => act?.kind === 'invite')?.act?.gathering;
    return scene.knows.invitations.some(({ gathering }) => gathering.id === id) ? answerInvitation(scene) : undefined;
  },
};
