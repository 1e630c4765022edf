import { minuteOfSlot, TICKS_PER_DAY } from '../clock.ts';
import { type Draft, memoryIds } from '../draft.ts';
import type { QuestionKind, View } from '../mind.ts';
import { entryAt, examplePlan, plainStep, sleepStep, tidyPlan } from '../plans.ts';
import { enter, isRoutine, plansToBeAt, reply } from '../society/gatherings.ts';
import type { Memory, Person, Step } from '../town.ts';
import { detailed, wakingSlots } from './detail.ts';
import { keepInsights } from './night.ts';

/** Few requests, each with an answer that a small model can still finish. */
const MAX_BLOCK_TICKS = 20;

/** System 2: everyone at dawn, and at other times those whose day an edit or some news has upset. */
export async function plan(draft: Draft, isPlanner: (person: Person) => boolean): Promise<void> {
  const days = await Promise.all(draft.state.people.filter(isPlanner).map((person) => planDay(draft.branch(), person)));
  for (const { branch, person, view, steps, emotion, failed, isLate } of days) {
    draft.merge(branch);
    for (const question of failed) draft.fellBack(person, question);
    const patches = person.patches.filter(({ at }) => at < draft.minute);
    const memories = memoryIds(view);
    draft.record({
      kind: 'plan',
      person: person.name,
      plan: view.plan,
      steps,
      memories,
      ...(patches.length > 0 && { patches }),
      ...(isLate && { detailedTo: draft.slot }),
    });
    const event = view.events.at(-1);
    if (emotion && emotion !== 'neutral')
      draft.feel(person, emotion, event ? { kind: 'event', detail: event } : { kind: 'thought' });
    for (const { gathering, status } of person.invitations) {
      const isTheirRoutine = isRoutine(gathering) && plansToBeAt(draft, person, gathering);
      // A plan that has them there is answer enough.
      const isPlanned = isTheirRoutine || steps.some((step) => step.gathering === gathering.id);
      if (status === 'invited' && isPlanned)
        reply(draft, person, { gathering: gathering.id, going: true, reason: 'habit' });
      if (!isTheirRoutine) enter(draft, person, gathering.id, draft.slot);
    }
  }
}

interface PlannedDay {
  /** Their replies to invitations. */
  branch: Draft;
  person: Person;
  /** With the new plan. */
  view: View;
  steps: Step[];
  emotion: View['emotion'] | undefined;
  failed: QuestionKind[];
  /** Its steps are asked for as their time comes. */
  isLate: boolean;
}

async function planDay(draft: Draft, person: Person): Promise<PlannedDay> {
  const { scenario } = draft.state;
  const persona = draft.persona(person);
  const recalled = await draft.viewAbout(person, {
    text: `plans for today ${draft.view(person, []).events.join(' ')}`,
  });
  const asked = { ...recalled, memories: [...new Set([...lastReflections(person), ...recalled.memories])] };
  const answer = await draft.ask({ kind: 'plan', view: asked });
  const usable = answer?.entries.length ? answer : null;
  const entries = usable?.entries ?? (person.plan.length > 0 ? person.plan : examplePlan(persona));
  keepInsights(draft, person, usable?.insights ?? []);
  for (const rsvp of usable?.replies ?? []) reply(draft, person, rsvp);
  const view = { ...draft.view(person, asked.memories), plan: tidyPlan(scenario, persona, entries) };
  const failed: QuestionKind[] = usable ? [] : ['plan'];

  const plain = new Map(view.plan.map((entry) => [entry, plainStep(persona, entry)]));
  const steps = Array.from({ length: TICKS_PER_DAY }, (_, slot) => {
    const entry = entryAt(view.plan, minuteOfSlot(slot));
    const lived = slot < draft.slot ? person.steps[slot] : undefined;
    return lived ?? (entry && plain.get(entry)) ?? sleepStep(persona);
  });
  const isLate = draft.options.isCostly?.(person.name) ?? false;
  const waking = isLate ? [] : wakingSlots(steps, draft.slot, TICKS_PER_DAY);
  const blocks = await Promise.all(blocksOf(waking).map((slots) => detailed(draft, view, steps, slots)));
  for (const block of blocks) {
    if (!block) failed.push('detail');
    for (const [slot, step] of block ?? []) steps[slot] = step;
  }
  return { branch: draft, person, view, steps, emotion: usable?.emotion, failed, isLate };
}

function lastReflections({ memories }: Person): Memory[] {
  const reflections = memories.filter(({ kind }) => kind === 'reflection');
  return reflections.filter(({ tick }) => tick === reflections.at(-1)?.tick);
}

/** Blocks of like size that keep whole hours together. */
function blocksOf(slots: readonly number[]): number[][] {
  const size = 4 * Math.ceil(slots.length / Math.ceil(slots.length / MAX_BLOCK_TICKS) / 4);
  const blocks: number[][] = [];
  for (let start = 0; start < slots.length; start += size) blocks.push(slots.slice(start, start + size));
  return blocks;
}
