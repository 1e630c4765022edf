import type { ActKind } from '../../../reading/acts.ts';
import type { PersonId } from '../../../scenario/types.ts';
import { type Answers, type Question, VISITOR } from '../../../sim/mind.ts';
import { invitationTo } from '../../../sim/society/gatherings.ts';
import { heldBy } from '../../../sim/society/news.ts';
import { tilted } from '../weighing.ts';
import { cueOf, matterIn, particularsIn, toCue } from './cue.ts';
import type { Part } from './move.ts';
import { phrase } from './naming.ts';
import { bodilyLevel } from './needs.ts';
import { replyToAct } from './other-minds.ts';
import type { Matter, Say } from './say.ts';
import { FAMILIAR, type Scene } from './scene.ts';
import { grudgingReply } from './subjects/friction.ts';
import { aboutWords, moveOf, subjectOf, urgeOf } from './subjects/index.ts';
import { voiced } from './voicing.ts';

type Speech = Answers['speak'];

const SILENCE: Speech = { line: null, stop: true };
/** Within this many ticks of their last talk, two people have less to say. */
const JUST_MET = 12;
/** Each talk past this many in a day halves the wish to begin another. */
const TALKED_OUT = 3;
/** With a bodily need this low few start a chat or join one. Any lower, and the world does not even ask them. */
const PRESSED = 2;

/** Once this many have spoken on a matter, more would be a chorus. What is put to everyone is answered by everyone. */
const CHORUS = 4;
const PUT_TO_ALL = ['gathering', 'proposal', 'views'];

/** Someone who comes in at the end of one of these asks to be told. */
const RETOLD = ['news', 'gathering'];

/** Acts that would be taken amiss by the wrong person. */
const PERSONAL: readonly ActKind[] = ['ask', 'invite', 'tease', 'complain', 'praise', 'apologise'];

const partsOf = (say: Say | undefined): Part[] => (say ? [...partsOf(say.lead), { say, move: moveOf(say.id) }] : []);

/** Those in the talk who have said nothing on the present matter. */
function silentOnes({ others, turns, cue }: Scene): PersonId[] {
  const hasSpoken = (name: PersonId): boolean =>
    turns.some((turn) => turn.speaker === name && turn.cue?.key === cue?.key);
  return others.map(({ name }) => name).filter((name) => !hasSpoken(name));
}

function turnOf(from: Scene, say: Say): Speech {
  const scene = from.facing(say.to ?? undefined);
  const { cue, me, partner, turns, words } = scene;
  const move = moveOf(say.id);
  const isNew = say.matter?.subject !== undefined || !cue;
  const matter: Matter = { ...(isNew ? { subject: 'manners', key: 'manners', by: me } : matterIn(cue)), ...say.matter };
  const particulars = { ...(!isNew && particularsIn(cue)), ...say.particulars };
  const parts = partsOf(say);
  const { text, ids, theme, next, scripted, named } = voiced(scene, parts, matter, particulars);
  const yields = move.courtesy && silentOnes(scene).some((name) => name !== partner.name);
  const awaits = move.reply !== undefined && !yields;
  // In a group, it must be plain who is meant to answer.
  const isUnclear =
    scene.isGroup &&
    awaits &&
    PERSONAL.includes(move.act) &&
    say.id !== 'join.ask' &&
    !move.courtesy &&
    !say.lead &&
    say.to !== null &&
    !named &&
    turns.at(-1)?.speaker !== partner.name;
  const address = isUnclear ? voiced(scene, partsOf({ id: 'address' }), matter, {}).text : undefined;
  const act = { kind: move.act, ...(matter.topic && { topic: matter.topic }), ...say.act };
  const warmth = parts.reduce((sum, part) => sum + (part.move.warmth ?? 0), 0);
  return {
    line: {
      intent: phrase(scene, `intent.${act.kind}`),
      text: words.tongue.join([address, text]),
      ...(say.to !== null && { to: partner.name }),
      act,
      cue: toCue(
        { ...matter, move: say.id, language: words.language, warmth, next, scripted, named },
        { ...particulars, theme },
      ),
      words: ids,
      awaits,
      ...(say.news && { news: say.news }),
      ...(say.proposes && { proposes: say.proposes }),
    },
    stop: move.ends === true,
  };
}

function wantsToBegin(scene: Scene, lastMet: number | null): boolean {
  const { view, partner, meeting, knows, dice } = scene;
  const isSought = view.step.with === partner.name;
  const body = knows.society ? bodilyLevel(view) : Number.POSITIVE_INFINITY;
  if (scene.here.kind === 'bathroom') return false;
  const hasJustMet = lastMet !== null && view.tick - lastMet < JUST_MET;
  const isMeeting = isSought || (meeting.gathering !== undefined && !hasJustMet);
  const usual = isMeeting ? 0.96 : scene.isStranger ? 0.3 : scene.isFamiliar ? 0.85 : 0.65;
  const isLonely = view.persona.needs.some(({ name, sense }) => sense?.byTalk && (view.needs[name] ?? 10) <= 3);
  const urge = urgeOf(scene);
  const wish =
    urge *
    scene.liking(['company']) *
    (isLonely ? 3 : 1) *
    (body <= PRESSED ? 0.15 : 1) *
    (scene.isWorking ? 0.4 : 1) *
    (hasJustMet ? 0.25 : 1) *
    (isMeeting || urge > 1 ? 1 : 0.5 ** Math.max(0, scene.talksToday.length - TALKED_OUT)) *
    (scene.closeness < 0 || scene.isRival ? 0.3 : 1);
  return dice.happens(tilted(usual, wish), 'begin');
}

function begin(scene: Scene, lastMet: number | null): Say | undefined {
  if (scene.partner.name === VISITOR) return { id: 'answer.hello' };
  if (!wantsToBegin(scene, lastMet)) return undefined;
  if (scene.isStranger) return { id: 'meet.hello', matter: { subject: 'meeting', key: 'meeting', by: scene.me } };
  const say = scene.raise();
  if (!say) return undefined;
  const faced = scene.facing(say.to ?? undefined);
  const { act, warmth = 0 } = moveOf(say.id);
  const isCivil = act !== 'greet' && warmth >= 0 && !faced.tie?.grudge;
  // Nobody breezes up to someone in tears, or says hello in the middle of a party.
  if (!isCivil || say.id === 'mood.ask' || say.matter?.subject === 'occasion' || say.lead || faced.hasTalkedToday)
    return say;
  // Those in no hurry say hello and are answered before they come to anything. The rest say it in passing.
  if (!scene.isGroup && act !== 'invite' && scene.lingers && scene.dice.happens(0.35, 'hello'))
    return { id: 'greet.open' };
  return scene.dice.happens(0.6, 'greet') ? { ...say, lead: { id: 'greet' } } : say;
}

/** Someone who has overheard a little speaks up, or lets it pass. */
function join(scene: Scene): Say | undefined {
  const { cue, others, view, dice } = scene;
  const dearest = Math.max(...others.map(({ name }) => scene.facing(name).closeness));
  const isBarred = others.some(({ name }) => scene.facing(name).isRival) || bodilyLevel(view) <= PRESSED;
  const wish = scene.liking(['company']) * (scene.isWorking ? 0.25 : 1) * (view.step.gathering ? 3 : 1);
  if (!cue || isBarred || !dice.happens(tilted(dearest >= FAMILIAR ? 0.85 : 0.4, wish), 'join')) return undefined;
  const owner = scene.facing(cue.by);
  const isUnheard = cue.claim
    ? !heldBy(scene.knows, cue.claim)
    : cue.gathering && !invitationTo(scene.knows, cue.gathering);
  return isUnheard && RETOLD.includes(cue.subject) ? { id: 'join.ask', to: owner.partner.name } : chime(scene);
}

function chime(scene: Scene): Say | undefined {
  const { cue, turns, me } = scene;
  const speakers = new Set(turns.filter((turn) => turn.cue?.key === cue?.key).map(({ speaker }) => speaker));
  if (!cue || speakers.has(me) || (speakers.size >= CHORUS && !PUT_TO_ALL.includes(cue.subject))) return undefined;
  const faced = scene.facing(cue.by);
  const say = subjectOf(cue.subject)?.chime?.(faced);
  return say && { to: faced.partner.name, ...say };
}

/** Once a matter is closed, someone who has only listened may have one of their own on the same subject. */
function inTurn(scene: Scene): Say | undefined {
  const { cue, turns, me } = scene;
  const cues = turns.flatMap((turn) => cueOf(turn) ?? []).filter(({ subject }) => subject !== 'manners');
  const isSmooth = cues.every(({ warmth, by }) => warmth >= 0 && by !== me && scene.isInTalk(by));
  const isFirst = new Set(cues.map(({ key }) => key)).size === 1;
  return cue && isSmooth && isFirst && scene.hasTimeForMore && scene.lingers
    ? subjectOf(cue.subject)?.inTurn?.(scene)
    : undefined;
}

/** People who stay side by side let a talk trail off. Others take their leave. */
function farewell(scene: Scene): Say | undefined {
  const { view, nextStep, turns, meeting, dice } = scene;
  const last = turns.at(-1);
  if (last?.act?.kind === 'leave' || !turns.some(({ speaker }) => speaker === scene.me)) return undefined;
  const isSolemn = turns.some((turn) => Math.abs(cueOf(turn)?.warmth ?? 0) >= 2.5);
  const isOff =
    nextStep !== undefined && (nextStep.asleep || scene.around.find(nextStep.place)?.room !== scene.here.room);
  const isPassing = scene.isWorking || (!scene.isFamiliar && !meeting.gathering && !view.step.with && !scene.isGroup);
  if (isSolemn || !dice.happens(isOff ? 0.6 : isPassing ? 0.45 : 0, 'leave')) return undefined;
  return {
    id: 'leave',
    when: [nextStep?.asleep || nextStep?.role === 'bedtime' ? 'bedtime' : isOff ? 'going' : 'staying'],
  };
}

function answer(scene: Scene): Say | undefined {
  const { turns, me } = scene;
  const last = turns.at(-1);
  const cue = cueOf(last);
  const isForThem = (last?.to ?? me) === me;
  if (!last) return undefined;
  if (!cue) return isForThem ? replyToAct(scene, last) : (chime(scene) ?? { id: 'listen' });
  if (cue.move === 'join.ask' && isForThem) return retold(scene);
  if (cue.move === 'join.tell' && isForThem) return subjectOf(cue.subject)?.chime?.(scene) ?? { id: 'join.listen' };
  const reply = isForThem ? (grudgingReply(scene) ?? moveOf(cue.move).reply?.(scene)) : undefined;
  return reply ?? chime(scene) ?? inTurn(scene) ?? farewell(scene);
}

/** A newcomer is told the news or asked to the gathering, if that is what it was about. Otherwise they get the gist. */
function retold(scene: Scene): Say {
  const { cue } = scene;
  const again =
    cue && scene.hasTimeForMore
      ? subjectOf(cue.subject)
          ?.openings?.(scene)
          .find(({ key }) => key === cue.key)
      : undefined;
  const say = again && again.weight > 0 ? again.say() : undefined;
  return (
    (say && { ...say, to: scene.partner.name }) ?? { id: 'join.tell', slots: { about: cue && aboutWords(scene, cue) } }
  );
}

/** One turn of a talk. */
export function speak(scene: Scene, { turns, lastMet, joins }: Question<'speak'>): Speech {
  const say = turns.length === 0 ? begin(scene, lastMet) : joins ? join(scene) : answer(scene);
  return say ? turnOf(scene, say) : SILENCE;
}
