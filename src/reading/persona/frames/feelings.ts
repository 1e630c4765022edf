// Likes and dislikes, of things and of people.
import { OLD_FEUD } from '../../life.ts';
import type { Statement } from '../../prose/statement.ts';
import { aversionOf, likingOf } from '../tastes.ts';
import { isQuality } from '../temperament.ts';
import { type Frame, isCurrent, named, type Reading } from './reading.ts';

/** The closeness of someone whom they cannot stand. */
const COLD = 0;
const LONGEST_ITEM = 8;
const NO_THING =
  /^(?:it|them|him|her|that|this|you|which|because|when|how|what|everyone|everything|life|people|others|nothing|not)\b(?! [a-z]+ing)|^(?:his|her|their|the) (?:job|work|family|life|wife|husband|son|daughter|kids|children|friends|\w+ (?:family|job))\b|^(?:自己的)?(?:家人|工作|孩子)$|^[他她它]/i;
const TRAILING =
  /,? (?:very much|a lot|so much|dearly|deeply|too much|most|best|more than .*|above all.*|with a passion|at all.*|ever|to (?:feel|relax|unwind).*|such as .*|like .*|as long(?: as.*)?|provided.*|\(.*|— .*)$/;
/** What someone is called for their pastime, and the pastime. */
const HOBBYISTS = new Map(
  Object.entries({
    gamer: 'video games',
    bookworm: 'reading',
    reader: 'reading',
    cinephile: 'films',
    birder: 'birdwatching',
    birdwatcher: 'birdwatching',
    angler: 'fishing',
    cyclist: 'cycling',
    cook: 'cooking',
    photographer: 'photography',
    dancer: 'dancing',
    baker: 'baking',
    hiker: 'hiking',
  }),
);
const RULED_OUT: [RegExp, string, ReturnType<typeof aversionOf>['topics']][] = [
  [/\b(?:wheelchair|housebound|bedridden|crutches)\b|轮椅|腿脚不便/, 'walking', ['walk', 'run', 'cycle', 'dance']],
  [
    /\b(?:teetotal\w*|sober|non-drinker|recovering alcoholic)\b|^(?:give up|quit|stop) (?:drink|alcohol|the booze)|滴酒不沾|戒了?酒/,
    'alcohol',
    ['bar'],
  ],
];

function pastimeOf(title: string): string | undefined {
  const fan =
    /^(?:(?:huge|big|massive|lifelong|keen|avid|die-?hard|devoted|total) )*(.+?)[ -](?:mad|rat|bro|bunny|junkie|fanatic|nut|freak|fan|supporter|nerd|geek|buff|enthusiast|lover|addict|player|collector)$|^个?(.+)迷$/.exec(
      title,
    );
  if (fan && !/^(?:huge|big|massive|keen|avid|total|team)$/.test(fan[1] ?? '')) return fan[1] ?? fan[2];
  const last = title.split(' ').at(-1) ?? '';
  const isKeen =
    /\b(?:keen|avid|amateur|enthusiastic|passionate|voracious|dedicated|big(?= reader))\b/.test(title) ||
    /^(?:gamer|bookworm|cinephile|birder|birdwatcher|runner|jogger|swimmer|knitter|hiker)$/.test(last);
  return isKeen ? (HOBBYISTS.get(last) ?? (/..er$/.test(last) ? last.replace(/er$/, 'ing') : undefined)) : undefined;
}

/** What any statement may say in passing: a side of their character, a pastime, a thing that they cannot do. */
export function notePassing(statement: Statement, { around, findings, source }: Reading): void {
  const { shape, titles, negated, sense, object, thing } = statement;
  if (negated || thing) return;
  const [, subject, topics] = RULED_OUT.find(([words]) => words.test(shape)) ?? [];
  if (subject && topics && (isCurrent(statement) || /^(?:give|quit|stop)/.test(shape)))
    findings.avoids.push({ subject, topics, people: [], places: [], sources: [source] });
  if (statement.standing !== 'now') return;
  for (const pastime of titles.flatMap((title) => pastimeOf(title) ?? []))
    findings.likes.push(likingOf(pastime, source, around));
  if (sense === 'be' || /^come across as\b/.test(shape))
    findings.qualities.push(...object.split(/,|、| and | but /).filter(isQuality));
  const pet =
    /^(?:have|own|keep) (?:an?|one|two|three) (?:\S+ ){0,2}?(dog|cat|rabbit|parrot|hamster|horse)s?\b(?! allerg)/.exec(
      shape,
    )?.[1];
  if (pet)
    findings.likes.push({
      ...likingOf(`${pet}s`, source, around),
      ...(pet === 'dog' && { doing: around.doing('walk the dog') }),
    });
}

export const feelingFrame: Frame = (statement, reading) => {
  const { around, findings, source } = reading;
  const { sense, people, negated, standing } = statement;
  const isLasting = standing === 'now' || (standing === 'past' && /^fall (?:out|in love|for)/.test(statement.shape));
  if (!isLasting || negated) return sense === 'like' || sense === 'dislike';
  if (sense === 'crush' || sense === 'feud') {
    for (const other of people.slice(0, sense === 'crush' ? 1 : undefined))
      findings.ties.push({
        source,
        other,
        ...(sense === 'crush' ? { crush: true } : { grudge: OLD_FEUD, closeness: COLD }),
      });
    return people.length > 0;
  }
  if (sense !== 'like' && sense !== 'dislike') return false;
  const thing = named(statement.object, reading)
    .replace(TRAILING, '')
    .replace(/^(?:a good|all|any|doing) /, '');
  const isMutual = /^(?:each other|one another)/.test(statement.shape);
  const isPerson =
    people.length > 0 &&
    (isMutual || /^(?:\S+ ){0,3}(?:@person|him|her)(?: (?!'s)|$)|^.{0,4}@person$/.test(statement.shape)) &&
    !/\bwith\b/.test(statement.shape);
  if (isPerson) {
    for (const other of sense === 'dislike' ? people : []) {
      findings.ties.push({ source, other, closeness: COLD });
      if (isMutual) findings.ties.push({ source, holder: other, other: around.resident.name, closeness: COLD });
      findings.avoids.push({ subject: other, topics: [], people: [other], places: [], sources: [source] });
    }
    return sense === 'dislike';
  }
  if (
    !thing ||
    (people.length > 0 && /^(?:his|her|their) /.test(thing)) ||
    (/^(?:his|her|their) /.test(statement.shape) && /^you\b/i.test(source.text ?? '')) ||
    NO_THING.test(thing) ||
    thing.split(' ').length > LONGEST_ITEM ||
    /^\p{sc=Han}{13}/u.test(thing)
  )
    return false;
  if (sense === 'like') {
    const liking = likingOf(thing, source, around);
    findings.likes.push(liking);
    // "Loves swimming, and goes every Tuesday".
    if (liking.doing && reading.focus?.kind !== 'habit')
      reading.pastime = { clue: { source, does: liking.doing.text }, sentence: reading.sentences, isOnlyLiked: true };
  } else
    findings.avoids.push({
      ...aversionOf(thing, source, around),
      ...((reading.headingDays || statement.marks.some(({ kind }) => kind === 'days' || kind === 'time')) && {
        topics: [],
        places: [],
      }),
    });
  return true;
};
