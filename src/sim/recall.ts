import type { Soon } from '../base/ready.ts';
import type { PersonId } from '../scenario/types.ts';
import { lexicalRelevance, RECALLED, retrieve } from './memory.ts';
import type { Ask } from './mind.ts';
import type { Memory, Person } from './town.ts';

/** By whom a memory is about, for a mind that reads no prose; by shared words; or by the mind's own scores. */
export type Recall = 'people' | 'words' | 'meaning';

export interface Query {
  text: string;
  people?: readonly PersonId[];
}

/** The few memories that best fit a question. */
export function recall(
  { name, memories }: Person,
  { text, people = [] }: Query,
  tick: number,
  by: Recall | undefined,
  ask: Ask,
): Soon<Memory[]> {
  if (by === 'people') {
    const concerns = ({ source, about }: Memory): boolean =>
      people.some((other) => other === source || about?.people?.includes(other));
    return people.length > 0 ? memories.filter(concerns).slice(-RECALLED).reverse() : [];
  }
  const best = (scores = lexicalRelevance(memories, text)): Memory[] => retrieve(memories, scores, tick);
  if (by !== 'meaning' || memories.length <= RECALLED) return best();
  const texts = memories.map((memory) => memory.text);
  return ask({ kind: 'relevance', person: name, query: text, texts }).then((answer) => best(answer?.scores));
}
