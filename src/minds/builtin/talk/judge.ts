import { sumBy, uniqBy } from 'es-toolkit';
import { ACT_TRAITS, type ActKind } from '../../../reading/acts.ts';
import type { Emotion, PersonId } from '../../../scenario/types.ts';
import type { Answers } from '../../../sim/mind.ts';
import { heldBy } from '../../../sim/society/news.ts';
import type { Regard } from '../../../sim/society/outcomes.ts';
import type { Rsvp, Turn } from '../../../sim/types.ts';
import { decide } from '../day/invitations.ts';
import { tilted } from '../weighing.ts';
import { cueOf } from './cue.ts';
import { namesFor, phrase } from './naming.ts';
import { FAMILIAR, keysText, type Scene } from './scene.ts';
import { aboutWords, moveOf } from './subjects/index.ts';

/** How a line lands whose act has no warmth of its own. */
const CIVIL = 0.5;
/** The sum of someone's lines from which they have hurt, soured the talk, or made it matter. */
const WOUNDING = -4;
const SOUR = -0.75;
const HEARTFELT = 3;

const warmthOf = (turn: Turn): number => cueOf(turn)?.warmth ?? ACT_TRAITS[turn.act?.kind ?? 'chat'].warmth ?? CIVIL;

function stirredBy(turn: Turn): Emotion | undefined {
  const cue = cueOf(turn);
  if (cue) return moveOf(cue.move).stirs;
  return turn.act?.kind === 'insult' ? 'angry' : warmthOf(turn) >= 2 ? 'happy' : undefined;
}

const saidTo = ({ turns }: Scene, from: PersonId, to: PersonId): Turn[] =>
  turns.filter((turn) => turn.speaker === from && (turn.to ?? to) === to);

/** What passed between them and another. Their own harsh words sour it too, though less. */
function warmthWith(scene: Scene, other: PersonId): number {
  const { me } = scene;
  return sumBy(saidTo(scene, other, me), warmthOf) + Math.min(0, sumBy(saidTo(scene, me, other), warmthOf)) / 2;
}

function regardFor(scene: Scene, other: PersonId, fellFlat: boolean): Regard {
  const { me, turns, others } = scene;
  const heard = saidTo(scene, other, me);
  const lastOf = (lines: readonly Turn[], kind: ActKind): number =>
    turns.indexOf(lines.findLast(({ act }) => act?.kind === kind) as Turn);
  const said = saidTo(scene, me, other);
  const insulted = lastOf(heard, 'insult');
  if (Math.max(lastOf(said, 'forgive'), lastOf(heard, 'forgive')) > insulted) return 'warmer';
  if (lastOf(heard, 'confess') >= 0 || lastOf(said, 'confess') >= 0)
    return [...heard, ...said].some(({ act }) => act?.kind === 'reciprocate') ? 'warmer' : 'same';
  if (insulted > lastOf(heard, 'apologise') || sumBy(heard, warmthOf) <= WOUNDING) return 'hurt';
  const warmth = warmthWith(scene, other);
  const isCruelToAFriend = others.some(
    ({ name }) =>
      name !== other && scene.facing(name).closeness >= FAMILIAR && lastOf(saidTo(scene, other, name), 'insult') >= 0,
  );
  if (warmth < SOUR || isCruelToAFriend) return 'cooler';
  // A dull talk is held against someone only if it was with them alone.
  if (fellFlat) return scene.isGroup ? 'same' : 'cooler';
  return warmth >= CIVIL ? 'warmer' : 'same';
}

function emotionAfter(scene: Scene, warmth: number, isSour: boolean): Emotion {
  const { view, dice, turns, me } = scene;
  const heard = turns.filter((turn) => turn.speaker !== me && (turn.to ?? me) === me);
  const stirred = heard.flatMap((turn) => stirredBy(turn) ?? []);
  if (isSour) return stirred.findLast((emotion) => emotion === 'sad' || emotion === 'angry') ?? 'angry';
  if (heard.some(({ act }) => act?.kind === 'comfort')) return 'neutral';
  const fresh = scene.knows.news.findLast(({ tick, teller }) => tick === view.tick && teller && scene.isInTalk(teller));
  const latest = stirred.at(-1) ?? (fresh && (fresh.claim.mood === 'afraid' ? 'afraid' : 'surprised'));
  if (latest && dice.happens(latest === 'happy' ? 0.7 : 0.35, 'stirred')) return latest;
  if (warmth > HEARTFELT && dice.happens(0.35, 'cheered')) return 'happy';
  // A few polite words calm nobody's fear.
  return view.emotion === 'happy' || (warmth < HEARTFELT && view.emotion === 'afraid') ? view.emotion : 'neutral';
}

/** Even a civil talk can be a chore, for someone worn out or who would rather have been left alone. */
function fallsFlat(scene: Scene, warmth: number): boolean {
  const { view, closeness, dice } = scene;
  const reluctance =
    Math.max(0.7, scene.liking(['solitude'])) *
    (view.emotion === 'angry' || scene.isOutOfSorts ? 2.5 : 1) *
    (closeness < FAMILIAR ? 1.3 : 0.8);
  return warmth < HEARTFELT && !scene.isStranger && dice.happens(tilted(0.12, reluctance), 'flat');
}

/** To invitations that they heard and got no word in to answer. */
function unspokenReplies(scene: Scene): Rsvp[] {
  const { knows, view, turns, means } = scene;
  return knows.invitations
    .filter(({ status, gathering }) => status === 'invited' && gathering.origin !== 'promise')
    .filter(({ gathering }) => turns.some(({ act }) => act?.gathering === gathering.id))
    .map((invitation) => decide(view, invitation, means.weigh));
}

const QUOTABLE = ['day', 'plans', 'story', 'likes', 'news', 'gathering', 'proposal', 'views', 'small talk', 'teasing'];

/** The first thing of substance that was said, unless it was said in confidence. */
function quotable({ turns, knows }: Scene): Turn | undefined {
  return turns.find((turn) => {
    const { subject = '', claim, move } = cueOf(turn) ?? {};
    const isQuestion = move !== undefined && moveOf(move).act === 'ask' && subject !== 'views';
    return QUOTABLE.includes(subject) && !isQuestion && !heldBy(knows, claim)?.claim.secret;
  });
}

/** How a talk went for one of those in it, from how the others' lines landed. */
export function judge(scene: Scene): Answers['judge'] {
  const { turns, others, partner, me, words } = scene;
  const warmth = sumBy(others, ({ name }) => warmthWith(scene, name));
  const isDull = fallsFlat(scene, warmth);
  const toward = Object.fromEntries(others.map(({ name }) => [name, regardFor(scene, name, isDull)]));
  const isHurt = Object.values(toward).includes('hurt');
  const isSour = isHurt || (toward[partner.name] !== 'warmer' && warmthWith(scene, partner.name) < SOUR);
  const fellFlat = isDull && !isSour;

  const cues = turns.flatMap((turn) => cueOf(turn) ?? []);
  const matters = uniqBy(cues, ({ key }) => key).filter(({ subject }) => subject !== 'manners');
  const about = words.tongue.list([...new Set(matters.map((cue) => aboutWords(scene, cue)))]);
  const gist = phrase(
    scene,
    'memory.talk',
    {
      people: namesFor(
        scene,
        others.map(({ name }) => name),
      ),
      about,
    },
    about ? [] : ['brief'],
  );
  const verdict = isSour ? phrase(scene, 'memory.sour') : fellFlat ? phrase(scene, 'memory.flat') : undefined;
  const plan = cues.findLast(({ until, by }) => until !== undefined && by !== me);
  const topic = matters.find((matter) => matter.topic)?.topic;
  const quote = quotable(scene);
  const notes = {
    keys: keysText(cues.map(({ key }) => key).filter((key, index, all) => all.indexOf(key) === index)),
    ...(about && { about }),
    ...(quote && { quote: quote.text, quoteBy: quote.speaker }),
    ...(isSour && { sour: true }),
    ...(plan && {
      planBy: plan.by,
      planUntil: plan.until ?? 0,
      planTopic: plan.topic ?? 'other',
      plan: Reflect.get(plan, '$plan') ?? '',
    }),
  };
  return {
    enjoyed: !isSour && !fellFlat,
    emotion: emotionAfter(scene, warmth, isSour),
    remember: words.tongue.join([gist, verdict]),
    importance: isSour ? 7 : warmth >= HEARTFELT ? 6 : 4,
    news: [],
    promise: null,
    toward,
    replies: unspokenReplies(scene),
    about: { cue: notes, ...(topic && { topic }) },
  };
}
