import { union } from 'es-toolkit';
import { perObject } from '../../../base/memo.ts';
import { TOPICS, type Topic } from '../../../reading/lexicon/topics.ts';
import type { Doing } from '../../../reading/meanings.ts';
import { needsMet } from '../../../reading/meets.ts';
import type { PlaceKind } from '../../../scenario/types.ts';
import { DAWN, HOUR, MIDNIGHT, slotAt, TICK_MINUTES } from '../../../sim/clock.ts';
import { type Answers, knowledgeOf, type View } from '../../../sim/mind.ts';
import { invitationTo } from '../../../sim/society/gatherings.ts';
import type { PlanEntry, Step } from '../../../sim/types.ts';
import { activityOf, companyOf, doingsOf } from '../day/cues.ts';
import { mealAt } from '../day/meals.ts';
import { Dice } from '../dice.ts';
import { Phrasing } from '../phrasing.ts';
import { surroundingsOf } from '../surroundings.ts';
import { gatheringSteps } from './gathering.ts';
import { impliedMeal, mealSteps, morningSteps, nightSteps } from './home.ts';
import { withIncidents } from './incidents.ts';
import { byThemselves, carriedOn, laterLine, opening, roomFor, type Spell, WAITING_TICKS } from './spell.ts';
import { workSteps } from './work.ts';

const GROOMING: readonly Topic[] = ['wake', 'wash', 'dress'];
const ROOM_BOUND: readonly Topic[] = [...GROOMING, 'toilet', 'cook', 'meal'];
/** Topics that say less about an outing than its place does. */
const VAGUE: readonly Topic[] = ['other', 'think', 'hobby'];
/** In a line with no role, which another mind made, these are work. */
const AT_WORK: readonly Topic[] = ['work', 'serve', 'teach', 'research', 'code', 'class'];
const FACE_TO_FACE: readonly Topic[] = ['chat', 'visit', 'date'];
/** A pleasant thing is no great joy every time. */
const DELIGHTS = 0.3;
/** What one does at a place, when the plan says only that one goes there. */
const TOPIC_AT: Partial<Record<PlaceKind, Topic>> = {
  bar: 'bar',
  cafe: 'coffee',
  park: 'walk',
  waterside: 'walk',
  shop: 'shop',
  market: 'shop',
  gym: 'gym',
  theatre: 'show',
  gallery: 'museum',
  library: 'read',
  school: 'class',
  worship: 'worship',
  living: 'rest',
};

const isBrief = ({ topic }: Doing): boolean => topic === 'wake' || TOPICS[topic].kind === 'travel';

/** Going somewhere and waking take one step each, and the other parts of a line share what is left. */
function shares(parts: readonly Doing[], count: number): number[] {
  const isMeal = parts.some(({ topic }) => topic === 'meal');
  const long = parts.map(
    (part, index) =>
      (isMeal && count <= 4 ? part.topic === 'meal' : !isBrief(part)) ||
      (index === parts.length - 1 && parts.every(isBrief)),
  );
  let spare = count - parts.length;
  let sharers = long.filter(Boolean).length;
  return long.map((isLong) => {
    if (!isLong) return 1;
    const extra = Math.floor(spare / sharers--);
    spare -= extra;
    return 1 + extra;
  });
}

/** Someone who is only said to go somewhere does what people do there. */
function pastimeSteps(spell: Spell, first: Step, count: number, doing?: Doing): Step[] {
  const { view, around, entry } = spell;
  const { topic = 'other' } = first;
  const own = activityOf(entry);
  const isVague = TOPICS[topic].kind === 'travel' || (VAGUE.includes(topic) && !around.isHome(entry.place));
  const there = isVague && !own && !doing?.sort ? TOPIC_AT[around.find(entry.place)?.kind ?? 'other'] : undefined;
  if (!there || !around.mayDo(there)) {
    const slots = { subject: around.life.likes[Number(entry.cue?.like)]?.subject };
    const isStriving = entry.goal !== undefined && !doing?.sort && (topic === 'plan' || !laterLine(topic));
    return carriedOn(spell, first, count, own?.later ?? (isStriving ? 'goal.step' : laterLine(topic, doing?.sort)), {
      slots,
      namesAgain: !doing?.isOnset,
    });
  }
  const meets = union(first.meets, needsMet(view.persona.needs, there));
  const settled = { ...first, topic: there, emoji: TOPICS[there].emoji, meets };
  return carriedOn(spell, settled, count, laterLine(there), { namesAgain: false }).with(0, first);
}

/** `topics` are those of all the line's parts. */
function partSteps(spell: Spell, doing: Doing | undefined, count: number, topics: readonly Topic[]): Step[] {
  const { entry, around, dice, view } = spell;
  const plain = opening(spell, doing);
  const { topic = 'other' } = plain;
  const shows = doing && (doing.shows !== 'happy' || dice.happens(DELIGHTS, 'stirs', topic)) ? doing.shows : 'neutral';
  const moves = ROOM_BOUND.includes(topic) && entry.role !== 'work' && topics.length > 1;
  const first = { ...plain, shows, place: moves ? roomFor(spell, TOPICS[topic].placeKinds) : plain.place };
  const invitation = invitationTo(knowledgeOf(view), entry.gathering);
  const isWritten = entry.cue?.line !== undefined || entry.cue?.habit !== undefined;
  if (invitation && !isWritten) return gatheringSteps(spell, first, count, invitation);
  if (topic === 'meal') return mealSteps({ ...spell, entry: { ...entry, place: first.place } }, first, count);
  const isEatenLater = (): boolean =>
    view.plan.some((each) => each.topic === 'meal' && each.at > entry.at && each.at <= entry.at + 2 * HOUR);
  if (entry.role === 'meal' && !topics.includes('meal') && topic === (topics.at(-1) ?? topic) && !isEatenLater())
    return impliedMeal(spell, first, count);
  if (entry.role === 'bedtime' && (topic === 'sleep' || GROOMING.includes(topic) || VAGUE.includes(topic)))
    return nightSteps(spell, { ...first, topic: 'wash' }, count);
  if (GROOMING.includes(topic) && (entry.role === 'wake' || topic === 'wake'))
    return morningSteps(spell, first, count, topics);
  const isWork = entry.role ? entry.role === 'work' : AT_WORK.includes(topic) && around.life.work !== null;
  return isWork && !activityOf(entry)
    ? workSteps(spell, first, count, doing)
    : pastimeSteps(spell, first, count, doing);
}

/** A step of a line that is done with someone says what becomes of it if they are not there. */
function inCompany(spell: Spell, step: Step, index: number): Step {
  const { view, entry, phrasing } = spell;
  const { with: other, role, gathering, cue } = entry;
  const own = activityOf(entry);
  const company = own?.company;
  if (company === 'anyone') return { ...step, alone: byThemselves(spell) };
  // An hour in a cafe is company only if someone is there.
  if (own?.gives?.includes('company')) return { ...step, alone: step.activity };
  if (step.asleep) return step;
  const { topic = 'other' } = step;
  if (!other) {
    // Their own words for it may be of people who live elsewhere, but nobody swaps stories with an empty room.
    const needsEars = step.cue && !gathering && role !== 'work' && FACE_TO_FACE.includes(topic);
    return needsEars && knowledgeOf(view).society ? { alone: byThemselves(spell), ...step } : step;
  }
  const friend = phrasing.name(other);
  if (company === 'friend' || (!cue && !gathering && index === 0))
    return {
      ...step,
      with: other,
      seeks: true,
      alone: phrasing.say('call.missed', { friend }),
      ...(cue?.claim && { cue: { ...step.cue, claim: cue.claim } }),
    };
  // Under the paper's rules people go after their company, but not once the meal is over.
  if (!knowledgeOf(view).society) return role === 'meal' && step.topic !== 'meal' ? step : { ...step, with: other };
  const isTalk = TOPICS[topic].gives.includes('company');
  if (step.cue && !isTalk) return { alone: step.activity, ...step };
  const meal = index === 0 ? (`plan.${mealAt(entry.at)}` as const) : 'meal.eat';
  const without = topic === 'meal' ? meal : isTalk ? undefined : laterLine(topic);
  // Someone who means to talk with another looks for them first, wherever they are.
  if (isTalk && index === 0)
    return { ...step, with: other, seeks: true, alone: phrasing.say('call.missed', { friend }) };
  const waits = index < WAITING_TICKS && !without;
  const others = step.cue ? [] : companyOf(view, entry).filter((name) => name !== other);
  return {
    ...step,
    with: other,
    ...(others.length > 0 && { others }),
    alone: waits ? phrasing.say('gathering.await', { friend }) : without ? phrasing.say(without) : byThemselves(spell),
  };
}

function stepsOfEntry(view: View, phrasing: Phrasing, entry: PlanEntry, count: number): Step[] {
  const dice = new Dice(view.seed, view.date, view.persona.name, 'detail', entry.at);
  const spell = { view, around: surroundingsOf(view), phrasing, entry, dice };
  if (entry.asleep) return new Array<Step>(count).fill(opening(spell));
  const all = doingsOf(view, entry);
  const [main] = [...all.filter(({ topic }) => topic === 'meal'), ...all.filter((part) => !isBrief(part)), ...all];
  // With too little time for every part, the line is done as one, and a meal in it is not missed.
  const isWhole = all.length === 1 || all.length + Number(main?.topic === 'meal') > count;
  const parts = main && isWhole ? [{ ...main, text: entry.activity }] : all;
  const topics = parts.map(({ topic }) => topic);
  const counts = shares(parts, count);
  const steps = main
    ? parts.flatMap((part, index) => partSteps(spell, part, counts[index] ?? 1, topics))
    : partSteps(spell, undefined, count, []);
  const { role, gathering, goal } = entry;
  const marks = {
    ...(role && role !== 'free' && role !== 'fixed' && { role }),
    ...(gathering && { gathering }),
    ...(goal && { goal }),
  };
  const isMarked = Object.keys(marks).length > 0;
  return steps.map((step, index) => inCompany(spell, isMarked ? { ...step, ...marks } : step, index));
}

/** The whole day is worked out at once, so that it comes out the same however it is cut into questions. */
const stepsOfDay = perObject((view: View): Step[] => {
  const phrasing = new Phrasing(view, 'steps');
  const steps = view.plan.flatMap((entry, index) => {
    const from = index === 0 ? DAWN : Math.max(DAWN, entry.at);
    const count = slotAt(Math.min(view.plan[index + 1]?.at ?? MIDNIGHT, MIDNIGHT)) - slotAt(from);
    return count > 0 ? stepsOfEntry(view, phrasing, entry, count) : [];
  });
  return withIncidents(view, phrasing, steps);
});

/** Breaks the plan into quarter hours. */
export function detail(view: View, minutes: readonly number[]): Answers['detail'] {
  const steps = stepsOfDay(view);
  return { steps: minutes.map((minute) => steps[slotAt(Math.min(minute, MIDNIGHT - TICK_MINUTES))] ?? view.step) };
}
