import type { PersonId } from '../scenario/types.ts';
import type { StepOptions } from '../sim/draft.ts';
import { freshMemories } from '../sim/memory.ts';
import type { Answers, Ask, Seen } from '../sim/mind.ts';
import { recall } from '../sim/recall.ts';
import { personOf } from '../sim/roster.ts';
import type { TownState, Turn } from '../sim/types.ts';
import { viewOf } from '../sim/view.ts';

/** Words asked of someone between ticks. Asking changes nothing in the town. */
export interface Aside {
  state: TownState;
  speaker: PersonId;
  partner: Seen;
  turns: Turn[];
  /** Another number gives another answer to the same question. */
  variant?: number;
}

export async function speakAside(
  { state, speaker, partner, turns, variant = 0 }: Aside,
  ask: Ask,
  { aspects, recallOf }: StepOptions,
): Promise<Answers['speak'] | null> {
  const person = personOf(state, speaker);
  const query = { text: `${partner.name} ${turns.at(-1)?.text ?? partner.activity}`, people: [partner.name] };
  const memories = await recall(person, query, Math.max(0, state.tick), recallOf?.(speaker), ask);
  const view = viewOf(state, speaker, { memories, aspects });
  const recent = freshMemories(person.memories);
  return ask({ kind: 'speak', view: { ...view, seed: view.seed + variant }, partner, turns, lastMet: null, recent });
}
