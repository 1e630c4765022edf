import { topicOf } from '../activity.ts';
import { languageOf } from '../language.ts';
import type { Topic } from '../lexicon/topics.ts';
import { isVerb } from './verbs.ts';

const VERB_FOR: Partial<Record<Topic, string>> = {
  meal: 'have',
  snack: 'have',
  coffee: 'have',
  bar: 'have',
  tv: 'watch',
  game: 'play',
  sport: 'play',
  music: 'play the',
  yoga: 'do',
  study: 'do',
  chores: 'do',
};
/** Things that are had one at a time. */
const COUNTED = /^(meal|pint|beer|cocktail|sandwich|takeaway|burger|burrito|bagel|kebab|curry|salad|picnic)\b/i;
/** Words that name a time or a place, and so take no verb. */
const NO_THING = /ing$|^(lunch|dinner|tea)time$|^(pub|bar|cafe|restaurant|library|choir|band|orchestra|karaoke)$/i;

function withVerb(note: string): { verb: string; words: string } | undefined {
  const [first = '', second] = note.split(' ');
  const topic = topicOf(first);
  const verb = /\bon (?:the )?(?:telly|tv)\b/i.test(note) && topic !== 'other' ? 'watch' : VERB_FOR[topic];
  if (
    !verb ||
    isVerb(first) ||
    /^(?:an?|the)$/i.test(first) ||
    NO_THING.test(first) ||
    /^(time|break|night|practice|club|lessons?|class)$/.test(second ?? '')
  )
    return undefined;
  const words = topic === 'tv' || topic === 'game' ? note : first.toLowerCase() + note.slice(first.length);
  return { verb, words: COUNTED.test(words) ? `a ${words}` : words };
}

/** Gives a jotted line its verbs: "takeaway and FIFA with Jess" → "have a takeaway and play FIFA with Jess". */
export function fromJotting(line: string): string {
  if (languageOf(line) === 'zh' || !withVerb(line)) return line;
  let lastVerb = '';
  return line
    .split(' and ')
    .map((note) => {
      const { verb = lastVerb, words = note } = withVerb(note) ?? {};
      const isNew = verb !== lastVerb;
      lastVerb = verb;
      return isNew ? `${verb} ${words}` : words;
    })
    .join(' and ');
}
