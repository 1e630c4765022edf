// A thing that someone likes, avoids or wants, in its writer's words, as the rules can use it.
import { perText } from '../../base/memo.ts';
import { kindOf, topicOf } from '../activity.ts';
import { baseOfGerund, gerund, isVerb } from '../english/verbs.ts';
import { languageOf, withoutStop } from '../language.ts';
import type { Topic } from '../lexicon/topics.ts';
import type { Aversion, Liking, Source } from '../life.ts';
import { placeKindsIn } from '../town/place-names.ts';
import type { Surroundings } from '../town/surroundings.ts';

const NAME = /^\p{Lu}\p{Ll}+( \p{Lu}\p{Ll}+)?$/u;
/** What one goes off to do: "go swimming". */
const OUTINGS: readonly Topic[] = ['sport', 'outdoors', 'walk', 'run', 'cycle', 'swim', 'dance', 'shop'];
const TASTES: readonly Topic[] = ['meal', 'snack', 'coffee', 'drink', 'bar'];
const DONE =
  /\b(?:crossword|puzzle|jigsaw|sudoku)|^(?:pottery|photography|origami|calligraphy|embroidery|woodwork|crochet|karate|judo|taekwondo|ballet|athletics|gymnastics|archery|parkour|crossfit)$/i;
/** The verb that makes a pastime of a noun. */
const VERB_FOR: Partial<Record<Topic, [en: string, zh: string]>> = {
  read: ['read', '看'],
  tv: ['watch', '看'],
  game: ['play', '玩'],
  sport: ['play', '打'],
  listen: ['listen to', '听'],
  yoga: ['do', '练'],
  gym: ['do', '练'],
  walk: ['go for', ''],
  music: ['play', '练'],
};

export function isPastime(activity: string): boolean {
  const topic = topicOf(activity);
  return (
    (kindOf(activity) === 'leisure' && topic !== 'other') ||
    ['cook', 'gym', 'yoga', 'meditate', 'write', 'pet', 'shop', 'repair'].includes(topic)
  );
}

/** A pastime that is done for its own sake, and is no mere manner or talk. */
export const isHobby = (does: string): boolean =>
  isPastime(does) &&
  !['chat', 'call', 'visit', 'argue', 'think', 'date', 'hobby'].includes(topicOf(does)) &&
  !/^(?:have|share|make|keep|give|take|see|get|create|try|listen to (?:his|her|their))\b|\b(?:him|them|it)\b/.test(
    does,
  );

/** "chess" → "play chess", "swimming" → "go swimming". Undefined where no verb is sure. */
export const pursuitOf = perText((thing): string | undefined => {
  const [first = '', ...rest] = thing.replace(/^to /, '').split(' ');
  const topic = topicOf(thing);
  if (languageOf(thing) === 'zh') {
    const isNoun =
      /^(?:[篮排网]球|[乒羽].+球|麻将|太极拳?|.?[书报剧曲]|小说|电[影视]|.*音乐|京剧|游戏|瑜伽|[钢提古]琴|吉他|二胡|书法)$/.test(
        thing,
      ) && !/^[看读听打玩弹拉唱练写]/.test(thing);
    return /^[象围]棋$/.test(thing)
      ? `下${thing}`
      : thing === '足球'
        ? '踢足球'
        : (isNoun ? (VERB_FOR[topic]?.[1] ?? '') : '') + thing;
  }
  const verb = thing.startsWith('to ') && isVerb(first) ? first : baseOfGerund(first);
  if (verb && rest.length > 0) return [verb, ...rest].join(' ');
  const last = verb
    ? gerund(verb)
    : rest.length < 2
      ? thing.match(/^[\w -]+(?<!th|str|spr|morn|even)ing$/)?.[0]
      : undefined;
  if (last) return `${OUTINGS.includes(topicOf(last)) ? 'go' : 'do some'} ${last.toLowerCase()}`;
  if (DONE.test(thing)) return `do ${thing}`;
  if (topic === 'music' && /\b(?:music|jazz|opera|songs?)\b/i.test(thing)) return `listen to ${thing}`;
  const doing = NAME.test(thing) && topic === 'sport' ? undefined : VERB_FOR[topic]?.[0];
  return (
    doing && `${doing} ${topic === 'music' && !/^(?:an?|the|his|her|their|my) |s$/.test(thing) ? 'the ' : ''}${thing}`
  );
});

export function likingOf(thing: string, source: Source, around: Surroundings): Liking {
  const pursuit = pursuitOf(thing);
  const isTaste = TASTES.includes(topicOf(thing)) && topicOf(pursuit ?? thing) !== 'cook';
  const doing = pursuit && !isTaste && isPastime(pursuit) ? around.doing(pursuit) : undefined;
  const subject = thing.startsWith('to ') ? (gerund(thing.slice(3)) ?? thing.slice(3)) : thing;
  const [named] = doing ? around.namedIn(thing) : [];
  return {
    subject: subject.replace(/^(?:going (?=\w+ing\b)|doing )/, ''),
    language: languageOf(thing),
    topic: doing?.topic ?? topicOf(thing),
    ...(doing && { doing }),
    ...(named && { place: around.leafOf(named, { words: thing }).id }),
    sources: [source],
  };
}

const EXERCISE: Topic[] = ['run', 'cycle', 'swim', 'gym', 'sport', 'yoga'];
/** Words that rule out more than the topic that they are read as. */
const WIDER: [RegExp, Topic[]][] = [
  [/^(?:any |all |doing |to )?(?:exercis\w+|sports?|working out|work out|physical \w+)$|^(?:运动|锻炼)/i, EXERCISE],
  [/^(?:to )?(?:drink(?:ing|s)?|alcohol|booze|a drop)$|\b(?:alcohol|pubs?|bars?)\b|酒/i, ['bar']],
  [/^(?:crowds|parties|noise|热闹)$/i, ['party']],
  [/^(?:the )?(?:water|sea)$/i, ['swim']],
  [/^caffein/i, ['coffee']],
];
/** Nobody gives up meals for hating olives, or all games for hating chess. */
const NARROW: readonly Topic[] = [
  'run',
  'walk',
  'cycle',
  'swim',
  'gym',
  'yoga',
  'dance',
  'bar',
  'meditate',
  'garden',
  'party',
  'worship',
  'cook',
  'shop',
  'museum',
  'nap',
];
const WHOLE_TOPIC =
  /^(?:to )?(?:(?:watch|play|drink|read)(?:ing)? )?(?:tv|television|telly|(?:video )?games|gaming|coffee|books|read(?:ing)?|music|(?:the |doing )?(?:chores|housework)|做?家务|social media|the news|看?电视|看书|[玩打]?游戏|喝?咖啡)$/i;

export function aversionOf(written: string, source: Source, around: Surroundings): Aversion {
  const subject = withoutStop(written);
  const { people, places } = around.town.namesIn(subject);
  const persons = people.filter(({ isPossessive }) => !isPossessive).flatMap((naming) => around.person(naming) ?? []);
  const topic = topicOf(subject.replace(/^to /, ''));
  const isBare =
    persons.length === 0 && !/\b(?:who|that|when|with|alone|being|people)\b|\bin the (?:rain|dark|cold)/.test(subject);
  const own = NARROW.includes(topic) || WHOLE_TOPIC.test(subject) ? [topic] : [];
  const topics = isBare ? (WIDER.find(([words]) => words.test(subject))?.[1] ?? own) : [];
  const { map } = around.town;
  // "Pubs" are all of them, and "the pub" is the one that they would go to.
  const kinds =
    /^[a-z]+(?: [a-z]+)?s$/i.test(subject) && places.every(({ noun }) => noun)
      ? placeKindsIn(subject.split(' ').at(-1) ?? '')
      : [];
  const every = kinds.flatMap((kind) => map.closest(map.ofKind(kind), around.house, 8));
  const shunned = isBare
    ? [...every, ...around.namedIn(subject)].filter((place) => map.isPublic(place) && !around.isHome(place))
    : [];
  const leaves = shunned.flatMap((place) => map.within(place)).filter(({ children }) => children.length === 0);
  return {
    subject: subject.startsWith('to ') ? (gerund(subject.slice(3)) ?? subject) : subject,
    topics,
    people: persons,
    places: [...new Set(leaves.map(({ id }) => id))],
    sources: [source],
  };
}
