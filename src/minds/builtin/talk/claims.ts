// News as it is spoken of.
import { firstPerson } from '../../../reading/english/first-person.ts';
import type { Report, ReportKind } from '../../../reading/meanings.ts';
import type { Condition } from '../../../scenario/packs/catalogue.ts';
import { dayOf, TICKS_PER_DAY } from '../../../sim/clock.ts';
import { knowledgeOf, type View } from '../../../sim/mind.ts';
import { tenseOf } from '../../../sim/society/conditions.ts';
import { heldBy } from '../../../sim/society/news.ts';
import type { Claim, Held } from '../../../sim/types.ts';
import { dayFor, nameFor, ownWish, spoken } from './naming.ts';
import type { Scene } from './scene.ts';

const GOAL_ENDS = ['goal-won', 'goal-lost', 'goal-step', 'goal-setback'] as const;
const SORES = ['insult', 'quarrel', 'betrayal', 'stood-up', 'rebuffed'] as const;
/** The town makes these known itself, so they are worded from what they mean. */
const WORDED_KINDS = ['goal', ...GOAL_ENDS, ...SORES, 'made-up', 'crush', 'couple'] as const;

const isAmong = <Kind extends ReportKind>(kinds: readonly Kind[], kind: ReportKind): kind is Kind =>
  (kinds as readonly ReportKind[]).includes(kind);

export const isWorded = ({ kind }: Claim): boolean => isAmong(WORDED_KINDS, kind);
export const isGoalEnd = ({ kind }: Claim): boolean => isAmong(GOAL_ENDS, kind);
export const isSore = ({ kind }: Claim): boolean => isAmong(SORES, kind);

/** Announced to the whole town, so that anyone may be taken to have heard. */
export const isPublic = ({ id, local }: Claim): boolean => /^(?:event|announcement)\//.test(id) && !local;

export const isUntold = ({ partner }: Scene, { sharedWith, teller }: Held): boolean =>
  teller !== partner.name && !sharedWith.includes(partner.name);

/** Whether it is news to them. One that they do not hold at all was said in a talk that has yet to take effect. */
export function isFromThisTalk({ knows, view }: Scene, id: string): boolean {
  const held = heldBy(knows, id);
  return !held || (held.tick === view.tick && held.teller !== null);
}

/** Later news has overtaken it: the goal has ended, the two have made up, the danger is over. */
export function isOvertaken(view: View, claim: Claim): boolean {
  const later = knowledgeOf(view)
    .news.map((held) => held.claim)
    .filter(({ tick }) => tick > claim.tick);
  const isOfTheSame = ({ about }: Claim): boolean =>
    about.length === 2 && about.every((name) => claim.about.includes(name));
  if (claim.kind === 'goal') return later.some((other) => isGoalEnd(other) && other.goal === claim.goal);
  if (claim.kind === 'crush')
    return later.some((other) => (other.kind === 'couple' || other.kind === 'rebuffed') && isOfTheSame(other));
  if (claim.kind === 'made-up') return later.some((other) => isSore(other) && isOfTheSame(other));
  if (isSore(claim)) return later.some((other) => other.kind === 'made-up' && isOfTheSame(other));
  return (claim.closes === true || claim.keepsIn === true) && later.some(({ lifts }) => lifts);
}

/** What is over can be told only if there are words for it in the past. Anything else would tell it as coming. */
export const canBeTold = (view: View, claim: Report): boolean =>
  tenseOf(claim, view) !== 'past' || (claim.past !== undefined && claim.kind !== 'goal');

/** The latest news of the last hours that would leave them feeling as they do. */
export const causeOfMood = (view: View): Held | undefined =>
  knowledgeOf(view).news.findLast(
    ({ claim, tick, teller }) =>
      claim.mood === view.emotion &&
      claim.mood !== 'neutral' &&
      claim.kind !== 'goal' &&
      view.tick - tick < TICKS_PER_DAY / 3 &&
      (claim.about.includes(view.persona.name) || (teller === null && claim.about.length === 0)),
  );

function dated(scene: Scene, claim: Claim, gist: string | undefined): string | undefined {
  const { view } = scene;
  const { date, from, tick } = claim;
  // On the day that it arose, its own words for when still hold.
  if (!gist || !date || (dayOf(tick) === dayOf(view.tick) && date === view.date)) return undefined;
  const when = dayFor(scene, tenseOf(claim, view) === 'now' ? view.date : date, from);
  return scene.words.say('gist.dated', { news: gist, when }, { sentences: true });
}

/** With the contractions of speech, and no "just" once it is a day old. */
function aloud(scene: Scene, { about, tick }: Claim, sentence: string): string {
  const { tongue } = scene.words;
  const dated = (scene.isToday(tick) ? undefined : tongue.form('stale', sentence)) ?? sentence;
  return tongue.sentence(spoken(tongue.form('aloud', dated) ?? dated, about));
}

/** As a sentence that is true today. */
export function sentenceOf(scene: Scene, claim: Claim): string {
  const { kind, about, gist, past, text, mood } = claim;
  if (isAmong(WORDED_KINDS, kind)) {
    const isMine = about.includes(scene.me);
    const [who, other] = about.map((name) => nameFor(scene, name));
    const role = isMine
      ? about[0] === scene.me
        ? 'by me'
        : 'of me'
      : about[1] === scene.partner.name
        ? 'of you'
        : about[0] === scene.partner.name
          ? 'by you'
          : 'of others';
    const when: Condition[] = mood === 'afraid' ? [role, 'worry'] : [role];
    const wants = role === 'by me' || role === 'by you' ? ownWish(about[0] ?? '', claim.wants) : claim.wants;
    return scene.words.say(
      `gist.${kind}`,
      { who, other, wants },
      { key: scene.view.tick, when, sentences: true, exact: true },
    );
  }
  const sentence = tenseOf(claim, scene.view) === 'past' ? past : dated(scene, claim, gist);
  return aloud(scene, claim, sentence ?? text);
}

/** The same, by the one whom it is about. */
export function ownSentence(scene: Scene, claim: Claim): string {
  const { me, life, view } = scene;
  const own = (text: string | undefined): string | undefined =>
    text && firstPerson(text, { name: me, pronoun: life.pronoun });
  const sentence =
    tenseOf(claim, view) === 'past' ? own(claim.past) : (dated(scene, claim, own(claim.gist)) ?? claim.said);
  return sentence ? aloud(scene, claim, sentence) : sentenceOf(scene, claim);
}
