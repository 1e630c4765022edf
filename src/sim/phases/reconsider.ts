import { minuteOfSlot, TICKS_PER_DAY } from '../clock.ts';
import { type Draft, memoryIds } from '../draft.ts';
import type { Cause } from '../frame.ts';
import { type Answers, MAX_PATCH_STEPS } from '../mind.ts';
import { covers, onTick, tidyStep } from '../plans.ts';
import type { Prompts } from '../prompts.ts';
import { reply } from '../society/gatherings.ts';
import type { Person } from '../town.ts';
import { feelingsOf, LOW_NEED } from '../words.ts';

function isPressed({ needs, emotion }: Person): boolean {
  for (const need in needs) if ((needs[need] as number) <= LOW_NEED) return true;
  return emotion !== 'neutral';
}

/** An hour, in ticks. */
const SOON = 4;

/** A bad feeling, or a low need that their next steps will not meet. One that is barely low may wait twice as long. */
function isTroubled({ slot, tick, rules }: Draft, { emotion, needs, steps, reconsideredAt }: Person): boolean {
  const soon = steps.slice(slot, slot + SOON);
  const isLately = reconsideredAt !== null && tick - reconsideredAt < 2 * rules.reconsiderEvery;
  const isUnmet = ([need, level]: [string, number]): boolean =>
    level <= LOW_NEED - Number(isLately) && !soon.some(({ meets, asleep }) => asleep || meets.includes(need));
  return !['neutral', 'happy', 'surprised'].includes(emotion) || Object.entries(needs).some(isUnmet);
}

function isDue(draft: Draft, person: Person): boolean {
  const { rules, tick, slot, minute, options } = draft;
  if (rules.asksSparingly && options.isCostly?.(person.name) && !isTroubled(draft, person)) return false;
  if (person.steps[slot]?.asleep) return false;
  if (person.reconsideredAt !== null && tick - person.reconsideredAt < rules.reconsiderEvery) return false;
  // A promise is left open to second thoughts: that is how one comes to be broken. So is a whole day off.
  const duringPatch = person.patches.some(
    (patch) => patch.by !== 'promise' && patch.steps.length <= MAX_PATCH_STEPS && covers(patch, minute),
  );
  return rules.reconsidersDuringPatch || !duringPatch;
}

/** System 1: a low need, an emotion, some news or the user's word may patch the next steps. */
export async function reconsider(draft: Draft, prompted: Prompts): Promise<void> {
  const thinkers = draft.state.people.filter((person) => {
    if (person.played) return false;
    const prompts = prompted.get(person.name);
    if (prompts?.length) return true;
    return isPressed(person) && (prompts !== undefined || isDue(draft, person));
  });
  const thoughts = await Promise.all(
    thinkers.map(async (person) => {
      const given = prompted.get(person.name) ?? [];
      const prompts = given.map(({ text }) => text);
      const upcoming = person.steps.slice(draft.slot, draft.slot + MAX_PATCH_STEPS);
      const feelings = feelingsOf(draft.persona(person).needs, person.needs, person.emotion);
      const view = await draft.viewAbout(person, { text: [...feelings, ...prompts, upcoming[0]?.activity].join(' ') });
      const stimuli = given.map(({ stimulus }) => stimulus);
      const answer = await draft.ask({ kind: 'reconsider', view, upcoming, patches: person.patches, prompts, stimuli });
      return { person, view, prompts, stimuli, answer };
    }),
  );
  for (const { person, view, prompts, stimuli, answer } of thoughts) {
    const why = answer?.patch ? undefined : answer?.why;
    draft.record({ kind: 'reconsidered', person: person.name, memories: memoryIds(view), ...(why && { why }) });
    if (!answer) draft.fellBack(person, 'reconsider');
    const isNews = stimuli.some(({ kind }) => kind !== 'whisper');
    const cause: Cause = {
      kind: isNews ? 'event' : 'thought',
      ...(prompts.length > 0 && { detail: prompts.join(' ') }),
    };
    if (answer?.emotion) draft.feel(person, answer.emotion, cause);
    const errand = person.patches.findLast(({ by, tick }) => by === 'user' && tick === draft.tick);
    const freeFrom = draft.slot + (errand?.steps.length ?? 0);
    // "Take the day off" is not done in two hours.
    const longest = stimuli.some(({ kind }) => kind === 'whisper') ? TICKS_PER_DAY : MAX_PATCH_STEPS;
    // The patch comes first, since it may itself take in a gathering that they now say yes to.
    if (answer?.patch) changePlan(draft, person, answer.patch, freeFrom, longest);
    for (const rsvp of answer?.replies ?? []) reply(draft, person, rsvp, freeFrom);
  }
}

/** A mind's own change of plan, from the slot `earliest` at the soonest. One that takes in a gathering may be of any length. */
export function changePlan(
  draft: Draft,
  person: Person,
  { at, steps, ...why }: NonNullable<Answers['reconsider']['patch']>,
  earliest: number,
  longest = MAX_PATCH_STEPS,
): void {
  const persona = draft.persona(person);
  const isToAttend = steps.some(
    ({ gathering }) => gathering && !person.steps.some((step) => step.gathering === gathering),
  );
  draft.patch(person, {
    at: Math.max(minuteOfSlot(earliest), onTick(at)),
    steps: steps
      .slice(0, isToAttend ? undefined : longest)
      .map((step) => tidyStep(draft.state.scenario, persona, step, person.step.place)),
    ...why,
    by: isToAttend ? 'promise' : 'system1',
  });
  if (!isToAttend) draft.remember(person, { kind: 'plan', text: why.reason, importance: 3, emotion: person.emotion });
}
