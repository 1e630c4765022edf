// Finds the news and gatherings that some words name.
import { maxBy } from 'es-toolkit';
import { perText } from '../../base/memo.ts';
import { type Span, without } from '../language.ts';
import type { Report, ReportKind } from '../meanings.ts';
import { timesIn } from '../time/clock.ts';
import { datesIn } from '../time/dates.ts';
import type { Town } from '../town/town.ts';
import type { Nameable } from '../utterance/hearer.ts';
import { termsOf } from '../utterance/wording.ts';
import type { Things } from './probe.ts';
import { beyond } from './stem.ts';

export interface Thing extends Nameable {
  isGathering: boolean;
  date?: string | undefined;
  /** It is known where it happens, so it is not the same thing anywhere else. */
  isPlaced?: boolean;
  /** With its people the other way round, it is other news. */
  isOneWay?: boolean;
  /** It is only wanted, and to want to win is not to have won. */
  isWish?: boolean;
}

/** Its host and its place name it too: "Elke's party", "the party in the park". */
export const wordsOfGathering = ({ what, host, place }: { what: string; host: string | null; place: string }): string =>
  `${what} ${host ?? ''} ${place}`;

/** The town words these itself, and a question may well call them something else. */
const KIND_WORDS: Partial<Record<ReportKind, string>> = {
  quarrel: 'quarrel',
  insult: 'insult quarrel',
  couple: 'couple',
  'made-up': 'reconciled',
  'goal-won': 'won',
  'goal-lost': 'failed',
};
const OUTCOMES: [RegExp, string][] = [
  [/(?:\bnot|n['’]t) (?:work(?:ed)? out|succeed(?:ed)?)\b/gi, ' failed'],
  [/\b(?:worked out|succeeded)\b/gi, 'won'],
  // Both words are too small to count by themselves. To make up a story is something else.
  [/\bma[dk]e (?:it )?up\b(?=\s*(?:with\b|again\b|yet\b|[^\w\s]|$))/gi, 'reconciled'],
];

const ONE_WAY: readonly ReportKind[] = ['crush', 'insult', 'betrayal', 'stood-up', 'rebuffed'];
export const isOneWay = ({ kind }: Report): boolean => ONE_WAY.includes(kind);

export const wordsOfNews = ({ text, about, place = '', kind }: Report): string =>
  `${text} ${about.join(' ')} ${place} ${KIND_WORDS[kind] ?? ''}`;

const OCCASIONS = termsOf(
  'party parties celebration celebrate gathering gather get-together bash shindig soiree festivity festivities event occasion 聚会 派对',
);
const ALIKE = [
  OCCASIONS,
  ...[
    'close closure shut',
    'quarrel argument argue fight fought row fell falling',
    'couple dating romance sweetheart',
    'election elect candidate candidacy campaign running run',
    'mayor mayoral mayorship',
    'fire blaze burn burned burnt',
    'storm thunderstorm gale',
    'died die death dead',
    'ill illness sick sickness',
    'won win',
    'lost lose missing',
    'stolen stole theft robbery robbed burglary',
    'wedding marry married marriage',
    'leave leaving move moving',
    'cancel cancelled canceled',
    'outage blackout',
    'concert gig recital',
    'shop store',
  ].map(termsOf),
];
/** News that lacks one of these is other news, however much else it shares. */
const TURNING = new Set(
  termsOf('cancel cancelled canceled postponed delayed moved won lost died dead failed quit reopen open close'),
);

const ASKING = `aware knew known learn learned learnt told mention mentioned inform informed rumour rumor gossip story talk reach reached
  wind word catch caught familiar first invite invited invitation attend attending intend expect likely show turn join accept
  upcoming forthcoming recent recently latest new lately planned host hosted hosting throw throwing thrown hold held holding organise
  organised organising organize organized organizing supposed apparently town local down soon fact mr mrs ms dr people else taking place
  告诉 消息 参加 邀请`;
const unexplained = beyond(ASKING);
const termSetOf = perText((words) => new Set(termsOf(words)));
/** With so many of the words, and every name, it is the thing that is meant. With the lesser share it may be. */
const [SURE, NEAR] = [2 / 3, 1 / 2];

export interface Naming {
  /** What it says of the thing, apart from people and places. */
  content: string[];
  people: string[];
  /** A word of each name, in the order in which they are named. */
  order: string[];
  places: string[];
  date?: string | undefined;
}

export function namingIn(text: string, town: Town, date?: string): Naming {
  const names = town.namesIn(text);
  const { places } = names;
  const termsAt = (spans: readonly Span[]): string[] =>
    unexplained(spans.map(({ start, end }) => text.slice(start, end)).join(' '));
  const times = [...datesIn(text), ...timesIn(text)].filter(
    ({ start, end }) => !/valentine|christmas|year|hallow|easter/i.test(text.slice(start, end)),
  );
  const said = without(text, [...names.people, ...places, ...times]);
  const content = unexplained(OUTCOMES.reduce((words, [outcome, word]) => words.replace(outcome, word), said));
  const order = names.people.flatMap((span) => termsAt([span]).slice(0, 1));
  return { content, order, people: termsAt(names.people), places: termsAt(places), date };
}

export const isOccasion = ({ content }: Naming): boolean => content.some((term) => OCCASIONS.includes(term));

function isReversed([first = '', second]: readonly string[], { isOneWay, words }: Thing): boolean {
  if (!isOneWay || !second) return false;
  const terms = [...termSetOf(words)];
  return terms.indexOf(first) > terms.indexOf(second);
}

function fitOf({ content, people, order, places, date }: Naming, thing: Thing, isLoose: boolean): number {
  const own = termSetOf(thing.words);
  const holds = (term: string): boolean =>
    own.has(term) ||
    (isLoose &&
      !(thing.isWish && TURNING.has(term)) &&
      ALIKE.some((alike) => alike.includes(term) && alike.some((other) => own.has(other)))) ||
    (isLoose && thing.isGathering && /^(?:event|gather|occasion)$/.test(term));
  const missing = content.filter((term) => !holds(term));
  if (!people.every(holds) || missing.some((term) => TURNING.has(term))) return 0;
  if (thing.isPlaced && !places.some(holds) && places.length > 0) return 0;
  const isThere = places.every(holds) && (!date || !thing.date || date === thing.date);
  if (content.length === 0) return Number(isThere);
  return (1 - missing.length / content.length) * (isThere && !isReversed(order, thing) ? 1 : NEAR);
}

/** Of all that anyone in town knows, those that best fit. Its very words outrank words of like meaning. */
export function thingsNamed(naming: Naming, things: readonly Thing[]): Things {
  const fits = [false, true].map((isLoose) =>
    things.map((thing) => ({ id: thing.id, fit: fitOf(naming, thing, isLoose) })),
  );
  const bestOf = (each: readonly { fit: number }[]): number => each.reduce((best, { fit }) => Math.max(best, fit), 0);
  const chosen = maxBy(fits, bestOf) ?? [];
  const best = bestOf(chosen);
  const from = (least: number): string[] => chosen.flatMap(({ id, fit }) => (fit >= least ? id : []));
  return best >= SURE - 1e-9 ? { sure: from(best), near: [] } : { sure: [], near: from(NEAR) };
}
