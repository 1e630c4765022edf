// Whether what a clause says is so: now, no longer, not yet, or only in somebody's mind.
import type { Label } from '../prose/passages.ts';
import type { Statement } from '../prose/statement.ts';
import { type Clause, tokensIn } from './clauses.ts';
import type { Parsed } from './reword.ts';
import { shapeOf } from './tokens.ts';

const LONG_AGO =
  /\b(?:used to|ago|formerly|previously|once(?! an? )|back (?:then|when|in)|at the time|in those days|last (?:year|summer|winter|spring|autumn)|as an? (?:child|boy|girl|kid|teenager|young)|(?:in|until|till|from) (?:19|20)\d\d|(?:for|spent) (?:\S+ ){1,2}(?:years|decades)|retire(?:d|ment)|(?:when|before|until) (?:i|he|she|you|they) (?:was|were|\w+ed|took|left|had)|for once|old (?:job|days))\b/;
const ENDED_YEARS = /\b(?:19|20)\d\d ?(?:[-–—]|to) ?(?:19|20)?\d\d\b/;
const STILL_SO = /\b(?:now|nowadays|these days|currently|present|since|still|today)\b/;
/** What follows these is so. What follows "thinks", "wishes" or "worries" may not be. */
const VOUCHES =
  /^(?:know|admit|mean|say|tell|notice|swear|joke|be)\b(?!.*\b(?:afraid|worried|scared|told|convinced)\b)/;
const PARTICIPLE =
  /^(?:employed|based|enrolled|retired|married|engaged|divorced|closed|obsessed|interested|worried|determined|devoted|addicted|stationed|found)$/;

/** A note may open with a participle: "Employed at the mill". */
export const isParticipleNote = ({ group, subject, parent }: Clause): boolean =>
  subject.length === 0 && !parent && PARTICIPLE.test(group?.finite.word ?? '');

/** It has no tense of its own: a note, a participle, or the second verb of "used to teach and coach". */
function sharesTense({ group, subject, joint, parent }: Clause): boolean {
  if (subject.length > 0) return false;
  const sharesHelper = (parent?.group?.length ?? 0) > 1 && !joint.includes(',') && !joint.includes('but');
  return !group || group.form === 'ing' || (group.form === 'base' && group.length === 1 && sharesHelper);
}

export function standingOf(
  clause: Clause,
  parsed: Pick<Parsed, 'text' | 'tokens' | 'clauses'>,
  label: Label | undefined,
): Statement['standing'] {
  const { group, link, parent, subject } = clause;
  const own = shapeOf(tokensIn(clause));
  const inherited = parent && standingOf(parent, parsed, label);
  const isDoubted =
    link === 'report' && parent?.group !== undefined && !VOUCHES.test(`${parent.group.verb} ${shapeOf(parent.rest)}`);
  if (link === 'condition' || isDoubted || (inherited === 'unreal' && (subject.length === 0 || link !== 'main')))
    return 'unreal';
  if (/^(?:formerly|previously|once|ex)\b(?! an? (?:week|day))/.test(own)) return 'past';
  if (!group && /^after (?:\S+ ){0,3}(?:years|decades|lifetime|career)\b/.test(own)) return 'past';
  if (!group && /^(?:\S+ ){1,2}years (?:as )?an? (?!.*@time)/.test(own)) return 'past';
  if (/^(?:instead of|rather than)\b/.test(own) && subject.length === 0) return 'unreal';
  if (/\bby training\b/.test(own) && parsed.clauses.some(({ joint }) => joint.includes('but'))) return 'past';
  const hasEnded = ENDED_YEARS.test(parsed.text);
  const isStillSo = STILL_SO.test(own);
  if (!isStillSo && (label === 'past' || (hasEnded && (!group || group.form === 'ing')))) return 'past';
  if (inherited && !isStillSo && link !== 'apposition' && sharesTense(clause)) return inherited;
  if (!group) return 'now';
  // "She'll be at the pub by eight" is a habit, unless it has a date.
  const isHabitual =
    /@time|@days/.test(own) &&
    !/@date|\b(?:next|soon|when|from now)\b/.test(own) &&
    !clause.rest.some(({ mark }) => mark?.kind === 'days' && mark.dated);
  if (group.modal && !/^(?:can|must)$/.test(group.modal) && !group.negated) return 'unreal';
  if (group.tense === 'used-to' || (group.aspect === 'perfect' && /\bbefore$|in the past/.test(own))) return 'past';
  // "Won't go near the pool" is a refusal that holds now.
  if (group.tense === 'future' && group.negated && !/@date|@days|\b(?:next|until|till|again|tonight)\b/.test(own))
    return 'now';
  if (group.tense === 'future')
    return isHabitual && !/^(?:start|begin|join|move|host|throw|hold)$/.test(group.verb) ? 'now' : 'future';
  // "Determined to change, she lost weight" was so then.
  const leadsIntoPast = parsed.clauses.some(
    (next) => next.parent === clause && next.link === 'main' && next.subject.length > 0 && next.group?.tense === 'past',
  );
  // "Just started boxing on Wednesdays" goes on.
  if (/^(?:just |recently )(?:started|took up) \w+ing\b.*@days/.test(own.replace(/^(?:i|s?he|\uE000|@person) /, '')))
    return 'now';
  if (group.tense === 'present' || (isParticipleNote(clause) && !hasEnded && !leadsIntoPast)) return 'now';
  const whole = shapeOf(parsed.tokens);
  return /@time|as (?:usual|always|ever)/.test(whole) && !LONG_AGO.test(whole) ? 'diary' : 'past';
}
