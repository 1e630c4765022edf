// Reads one line of a talk: what it does, and what it asks, tells or proposes.

import { minBy } from 'es-toolkit';
import { capitalised } from '../../base/wording.ts';
import type { Act, ActKind } from '../acts.ts';
import { asSentence } from '../language.ts';
import { readEmotion } from '../lexicon/read-emotion.ts';
import { TOPICS } from '../lexicon/topics.ts';
import type { Doing, Report } from '../meanings.ts';
import { reportIn } from '../news/events.ts';
import type { Place, PlaceId, PlaceKind } from '../terms.ts';
import { DAY, HOUR, meaningsOf, timesIn } from '../time/clock.ts';
import { EATERIES } from '../town/surroundings.ts';
import { actOf, HEARSAY, INVITES, isRude, WEIGHTIEST_FIRST, yesOrNo } from './acts.ts';
import type { Asked, Remarked } from './asked.ts';
import type { Hearer } from './hearer.ts';
import { type Mentions, mentionsIn } from './mentions.ts';
import { isQuestion, readQuestion } from './questions.ts';
import { plainly, sentencesOf } from './wording.ts';

export interface Proposal {
  what: string;
  doing: Doing;
  place: PlaceId;
  date: string;
  from: number;
  to: number;
}

export interface Utterance {
  act: Act;
  meaning?: Asked | Remarked;
  news?: Report;
  proposal?: Proposal;
}

export interface Context {
  /** The act of the line that it answers. */
  after?: ActKind | undefined;
  /** It takes as news only what is announced as news. A mind that judges its own talks reports the rest itself. */
  isWary?: boolean;
}

const ANSWERS: Partial<Record<ActKind, [yes: ActKind, no: ActKind]>> = {
  invite: ['accept', 'decline'],
  confess: ['reciprocate', 'rebuff'],
  apologise: ['forgive', 'rebuff'],
};
const AS_NEWS =
  /^(?:(?:did|have) you (?:hear|heard|know)(?: the news)?(?: that|[,:?])?(?! about| of| any| from| wh| how| the (?:news|latest)\W*$)|i (?:just )?(?:heard|hear)(?: that)?|guess what\W*|apparently,?|rumou?r has it(?: that)?|word is(?: that)?|they say(?: that)?|(?:just so|so) you know,?|fyi,?|(?:我|你)?听说了?吗?|告诉你)[,，:：]? ?/i;
const HUSH =
  /\b(?:(?:do not|don['’]t) tell any\w+|between (?:us|you and me)|keep (?:it|this) (?:quiet|secret|to yourself)|(?:it['’]s|it is|this is|can you keep) a secret)\b[,.:!?]?(?: but)?|别告诉别人|保密/i;
const HAS_VERB =
  /\b(?:is|are|was|were|has|have|had|will|got|won|lost|left|quit|broke|said|\w{2,}ed|\w{3,}s)\b|\p{Script=Han}{4}/u;
const FILLER =
  /^(?:ok|okay|yes|yeah|yep|no|nope|sure|right|cool|nice|great|wow|oh|ah|hm+|lol|(?:ha)+|i see|me too|same|go on|interesting|fair enough|really|tell me more|what else|anything else|and|好的?|嗯+|哦|哈+|真的吗|还有呢)\W*$/;
const NAMING =
  /\b(?:[Mm]y name(?: is|['’]s)|[Cc]all me) (\p{L}+)|\b(?:I am|I['’]m) (\p{Lu}\p{Ll}+)\b(?! \p{Ll})|我叫(\p{Script=Han}{1,3})/u;

/** What is left of a line that asks to be kept quiet, and nothing for any other. */
export const confidedIn = (text: string): string | undefined =>
  (HUSH.test(text) && text.replace(HUSH, '').trim()) || undefined;

function newsIn(sentence: string, hearer: Hearer, { isWary }: Context): Report | undefined {
  const told = sentence
    .replace(HUSH, '')
    .trim()
    .replace(AS_NEWS, '')
    .replace(/[?？]$/, '')
    .trim();
  const isAnnounced = AS_NEWS.test(sentence.replace(HUSH, '').trim());
  const plain = plainly(told);
  if ((!isAnnounced && (isWary || isQuestion(plainly(sentence)))) || /\b(?:i|my|me|we|you|your)\b|[我你]/.test(plain))
    return undefined;
  if (!HAS_VERB.test(plain) || plain.length < 6 || /^(?:it|that|this|he|she|they)\b/.test(plain)) return undefined;
  const { local, ...report } = reportIn(asSentence(told), hearer.town, hearer.date, hearer.around);
  const isOfNote = report.kind !== 'other' || report.about.length > 0 || report.place !== undefined || isAnnounced;
  return isOfNote ? { ...report, kind: report.kind === 'other' ? 'rumour' : report.kind } : undefined;
}

const AT_SPEAKERS = /\b(?:my (?:place|house|home|flat|apartment)|(?:at|to) mine|come (?:over|round))\b|我家/;
const LATE = 21 * HOUR;

/** A town with no cafe still has somewhere to sit over a coffee. */
function venueFor(kinds: readonly PlaceKind[], { plain, places }: Mentions, hearer: Hearer): Place | undefined {
  const { around, town, speaker } = hearer;
  const host = AT_SPEAKERS.test(plain) ? town.resident(speaker ?? '') : undefined;
  if (host) return town.map.at(host.home);
  const isRefreshment = kinds.some((kind) => EATERIES.includes(kind));
  return places[0] ?? around.inTown(isRefreshment ? [...kinds, ...EATERIES] : kinds)[0];
}

/** An hour with no "am" or "pm": dinner at 7 is in the evening, and tomorrow at 10 in the morning. */
function hourMeant(sentence: string, from: number, { plain, part }: Mentions, isToday: boolean): number {
  const clock = timesIn(sentence)[0]?.from;
  const [early, late] = clock ? meaningsOf(clock).toSorted((a, b) => a - b) : [];
  if (early === undefined || late === undefined) return from;
  if (part === 'dinner' || /\b(?:evening|night|tonight|drinks?|party)\b|晚/.test(plain)) return late;
  return part === 'breakfast' || (!isToday && late >= LATE) ? early : from;
}

/** Only what says when, and what or where, is a proposal that can be kept. */
function proposalIn(sentence: string, hearer: Hearer): Proposal | undefined {
  const { around, minute, date: today } = hearer;
  const wish = sentence.replace(/^.*?\b(?:to|we|us|about|for|fancy|let['’]s)\b |^.*?(?:一起|请你)/i, '');
  const mentions = mentionsIn(`will ${sentence}`, hearer);
  const { hours, places, plain } = mentions;
  const text = wish
    .replace(/^(?:come (?:over |round )?(?:to|for) )?(?:(?:my (?:place|house)|mine)\b.*? for )?/i, '')
    .replace(/ (?:at|on|in|with me|together|tonight|tomorrow|today|this|later|now|right now)\b.*$|[?!.？。！吧]+$/i, '')
    .trim();
  const doing = around.doing(text);
  const date = hours.date ?? today;
  const from = /\bnow\b|现在/.test(plain) ? minute : hours.from;
  const kinds = TOPICS[doing.topic].placeKinds;
  const named = venueFor(kinds, mentions, hearer);
  if (from === undefined || !named || (doing.topic === 'other' && places.length === 0)) return undefined;
  // "Tonight" is a stretch of hours, of which the second will do.
  const start =
    (hours.to ?? from) - from > 3 * HOUR ? from + 2 * HOUR : hourMeant(sentence, from, mentions, date === today);
  const isOnlyWhere = /\bcome\b/.test(plain) && (/^(?:my |come\b)/i.test(text) || around.namedIn(text).length > 0);
  return {
    what: isOnlyWhere ? 'meet' : text,
    doing,
    place: around.leafOf(named, { kinds }).id,
    date,
    from: start,
    to: Math.min(DAY, start + HOUR),
  };
}

function remarkIn(text: string, hearer: Hearer): Remarked {
  const plain = plainly(text);
  const name = NAMING.exec(text)?.slice(1).find(Boolean);
  if (name) return { remarks: 'name', name: capitalised(name) };
  if (FILLER.test(plain)) return { remarks: 'filler' };
  const { person } = mentionsIn(text, hearer);
  if (
    person &&
    /\byou\b|你/.test(plain) &&
    (HEARSAY.test(plain) || /\b(?:hates|likes|loves|misses|not like) you\b/.test(plain))
  )
    return { remarks: isRude(plain) ? 'stung' : 'flattered', person };
  if (/\byou (?:should|could|ought|need to|must)\b|^(?:go|try|take|get|stop|do not)\b|你应该|你要多/.test(plain))
    return { remarks: 'advice' };
  if (!/\b(?:i|my|me)\b|我/.test(plain)) return { remarks: 'other' };
  const emotion = readEmotion(text);
  if (emotion === 'happy' || /\bi (?:just |have |finally )*(?:got|passed|won|finished)\b.*!/.test(plain))
    return { remarks: 'glad' };
  return {
    remarks:
      ['sad', 'afraid', 'angry'].includes(emotion) || /\b(?:died|lost my|fired|sick|ill)\b|去世|死了/.test(plain)
        ? 'low'
        : 'self',
  };
}

/** Acts that are answered before any question that comes with them. */
const PRESSING: readonly (ActKind | undefined)[] = ['insult', 'confess', 'apologise', 'forgive'];

export function readUtterance(text: string, hearer: Hearer, context: Context = {}): Utterance {
  const sentences = sentencesOf(text);
  const plains = sentences.map(plainly);
  const act = minBy(
    plains.flatMap((plain) => actOf(plain) ?? []),
    (kind) => WEIGHTIEST_FIRST.indexOf(kind),
  );
  const answers = context.after && ANSWERS[context.after];
  const agrees = answers && act !== 'insult' ? yesOrNo(plainly(text)) : undefined;
  if (answers && agrees !== undefined) return { act: { kind: answers[agrees ? 0 : 1] } };
  if (act && PRESSING.includes(act)) return { act: { kind: act } };

  const inviting = sentences.find(
    (_, index) =>
      INVITES.test(plains[index] ?? '') &&
      !/^(?:what|when|where|who|did)\b|[谁哪]|什么|[了过]吗/.test(plains[index] ?? ''),
  );
  if (inviting) return { act: { kind: 'invite' }, proposal: proposalIn(inviting, hearer) };
  const hushed = HUSH.test(text) && { secret: true };
  const asNews = /^(?:guess what|(?:did|have) you heard?(?: the news)?)\W*$/.test(plains[0] ?? '')
    ? { isWary: false }
    : context;
  const news = sentences.flatMap((sentence) => newsIn(sentence, hearer, asNews) ?? [])[0];
  if (news) return { act: { kind: 'tell' }, news: { ...news, ...hushed } };

  const questions = sentences.filter(
    (_, index) => isQuestion(plains[index] ?? '') && !FILLER.test(plains[index] ?? ''),
  );
  const asked = questions.map((question) => readQuestion(question, hearer));
  const meaning = asked.findLast(({ asks }) => asks !== 'unknown') ?? (act && act !== 'greet' ? undefined : asked[0]);
  if (meaning) return { act: { kind: 'ask', ...(meaning.topic && { topic: meaning.topic }) }, meaning };
  const remark = remarkIn(text, hearer);
  return act && (act !== 'greet' || remark.remarks !== 'name')
    ? { act: { kind: act } }
    : { act: { kind: 'chat' }, meaning: remark };
}
