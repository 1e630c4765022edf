import { type Meaning, TOPICS, type Topic } from './lexicon/topics.ts';
import type { Need } from './terms.ts';

/** The names of the needs that a typed activity meets. `more` is what it gives beyond its topic. It needs no lexicon. */
export function needsMet(needs: readonly Need[], topic: Topic, more: readonly Meaning[] = []): string[] {
  const given = more.length > 0 ? [...TOPICS[topic].gives, ...more] : TOPICS[topic].gives;
  const isMet = ({ sense }: Need): boolean => {
    if (!sense || sense.except.includes(topic) || (sense.alone && given.includes('company'))) return false;
    return sense.topics.includes(topic) || sense.gives.some((meaning) => given.includes(meaning));
  };
  return needs.filter(isMet).map(({ name }) => name);
}
