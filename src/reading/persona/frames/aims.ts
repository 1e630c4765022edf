// What someone hopes for, works towards or worries about, and the gatherings that they hold.
import { CHINESE_GATHERING } from '../../chinese/sentences.ts';
import { GATHERING, HAS_GUESTS } from '../../english/senses.ts';
import { baseOfGerund, isVerb } from '../../english/verbs.ts';
import { languageOf } from '../../language.ts';
import type { Wish } from '../../meanings.ts';
import { marksOf } from '../../prose/marks.ts';
import type { Statement } from '../../prose/statement.ts';
import type { HostClue } from '../findings.ts';
import { kindOfUndated, wishOf } from '../wishes.ts';
import { dateOf, type Frame, type Reading, timingOf } from './reading.ts';

export const SECRET =
  /\b(?:secret(?:ly)?|nobody knows|no one knows|told (?:nobody|no one)|(?:hasn|haven)['’]t told|never told|in private|hiding)\b|秘密|偷偷|瞒着|没人知道|没告诉/i;
const ONE_DAY = /,? ?\b(?:one day|some ?day|eventually|when \w+ grows? up)\b|总?有一天|将来|以后|长大后/gi;
const LONGEST_WISH = 16;
/** What something that is under way is for. */
const AIMS: [RegExp, string][] = [
  [/^(?:work on|write|compose|create|build|develop) (?=an? |the |his |her |their )/, 'finish '],
  [/^(?:prepare|train|study|revise|practi[cs]e|rehearse) for /, 'be ready for '],
  [/^(?:hunt|look) for /, 'find '],
  [/^plan (?=an? |the |his |her )/, 'arrange '],
  [/^research for /, 'finish '],
];

export function wantsOf({ sense, object, shape }: Statement): string | undefined {
  const text = object.replace(ONE_DAY, '').replace(/^to:/, 'to').replace(/ {2,}/g, ' ').trim();
  if (text === '' || text.split(' ').length > LONGEST_WISH) return undefined;
  if (languageOf(text) === 'zh') return sense === 'worry' ? `不用再担心${text}` : text;
  if (sense === 'worry') return `to stop worrying ${/^(?:that|about) /.test(text) ? '' : 'about '}${text}`;
  const [first = ''] = text.split(' ', 1);
  const base = baseOfGerund(first);
  const plain = base ? base + text.slice(first.length) : text.replace(/^to /i, '');
  const [aim, words = ''] = sense === 'project' ? (AIMS.find(([opening]) => opening.test(plain)) ?? []) : [];
  if (aim) return `to ${plain.replace(aim, words).replace(/,? and \w+ing .*/, '')}`;
  if (base || /^to /i.test(text) || isVerb(first)) return `to ${plain.charAt(0).toLowerCase()}${plain.slice(1)}`;
  return /^(?:that|no|nothing|it|them)\b/.test(text) || /^wish/.test(shape) ? undefined : text;
}

export const aimFrame: Frame = (statement, { around, findings, source, speaker }) => {
  const { sense, standing, negated, object } = statement;
  if (!['want', 'dream', 'project', 'worry'].includes(sense) || standing !== 'now' || negated) return false;
  const wants = wantsOf(statement);
  if (!wants) return false;
  const when = dateOf(statement);
  const meant: Wish['kind'] = sense === 'worry' || sense === 'project' ? sense : 'hope';
  const isFarOff = meant === 'hope' && (sense === 'dream' || (source.text ?? object).search(ONE_DAY) >= 0);
  const kind = when ? meant : isFarOff ? 'dream' : kindOfUndated(wants, meant);
  const isSecret = SECRET.test(source.text ?? '') || statement.label === 'secret';
  findings.goals.push({
    source,
    when,
    wish: { ...wishOf(wants, kind, around, speaker), ...(isSecret && { secret: true }) },
  });
  return true;
};

const OPEN_TO_ALL =
  /\b(?:every(?:one|body)|any(?:one|body)|all (?:are )?welcome|whole (?:town|village|street)|open to|neighbou?rs|customers|public)\b|大家|所有人|全[镇村]|街坊|人人|每个人|逢人/i;
const PRIVATE = /\b(?:private|invitation only|just (?:for )?(?:the )?family|close friends)\b|只请/i;

function addDetails(clue: HostClue, statement: Statement, { source }: Reading): void {
  const timing = timingOf(statement);
  const recurs = marksOf(statement.marks, 'days').some(({ days }) => days.recurs);
  const isWeekly =
    recurs ||
    (statement.sense === 'host' &&
      statement.standing === 'now' &&
      !statement.isOngoing &&
      !marksOf(statement.marks, 'date').length &&
      /^(?:host|hold|run|lead) /.test(statement.shape) &&
      !statement.label);
  const isEnd = clue.from !== undefined && !timing.to && /^(?:end|finish|wrap)|结束/.test(statement.shape);
  const when = isWeekly ? undefined : dateOf(statement);
  if (when && (!clue.when || ('date' in when && !('date' in clue.when)))) clue.when = when;
  clue.days ??= isWeekly ? timing.days : undefined;
  clue.from ??= timing.from;
  clue.to ??= isEnd ? timing.from : timing.to;
  clue.part ??= timing.part;
  if (statement.places.length > 0) clue.places ??= statement.places;
  if (/\b(?:with|for|invite)\b|请/.test(statement.shape))
    clue.guests = [...new Set([...(clue.guests ?? []), ...statement.people])];
  if (PRIVATE.test(source.text ?? '')) clue.open = false;
  else if (OPEN_TO_ALL.test(source.text ?? '')) clue.open = true;
}

const nounOf = (what: string): string =>
  [...what.matchAll(new RegExp(GATHERING, 'gi'))].at(-1)?.[0].toLowerCase() ??
  CHINESE_GATHERING.exec(what)?.[0] ??
  what;

export const hostFrame: Frame = (statement, reading) => {
  const { findings, source, focus } = reading;
  const { sense, standing, negated, shape, thing, object } = statement;
  if (negated || standing === 'past' || standing === 'diary' || (standing === 'unreal' && sense === 'host'))
    return false;
  const what = HAS_GUESTS.test(shape)
    ? 'a get-together'
    : (object
        .split(/ (?:at|in|with|for|to|on|from) |[,(:—]/)[0]
        ?.replace(/^(?:his|her|their) /, 'a ')
        .trim() ?? '');
  const isOwnEvent =
    /^(?:my|his|her|your|our) .*\b(?:party|wedding|housewarming|barbecue)$/.test(thing) &&
    dateOf(statement) !== undefined;
  const known = findings.hosts.findLast((clue) =>
    new RegExp(
      `(?:\\b(?:the|my|his|her|your|our|an?) (?:\\S+ ){0,4}|\\p{sc=Han}|^)${nounOf(clue.what).replace(/[^\p{L} -]/gu, '')}`,
      'u',
    ).test(`${thing} ${shape}`),
  );
  const [earlier, later] = [known?.when, dateOf(statement)];
  const isAnother =
    sense === 'host' &&
    ((known?.what !== what && !/^the /.test(what) && languageOf(what) === 'en') ||
      (earlier !== undefined &&
        later !== undefined &&
        'day' in earlier &&
        'day' in later &&
        earlier.day !== later.day));
  const goesOn =
    focus?.kind === 'host' &&
    (/^(?:it|that|this|doors|the \w+)$/.test(thing) ||
      /^invite\b|^(?:时间|地点|定在|就在|从|邀请|欢迎)/.test(shape) ||
      (focus.clue.source === source && /^(?:be)?(?: ?(?:@\w+|at|in|the|[,:()—]|在))*$/.test(shape)));
  const clue = known && !isAnother ? known : goesOn && sense !== 'host' ? focus.clue : undefined;
  if (clue) addDetails(clue, statement, reading);
  else if ((sense === 'host' && what && !/^(?:it|them|one)$/.test(what)) || isOwnEvent) {
    const added: HostClue = { source, what: isOwnEvent ? thing.replace(/^\w+/, 'a') : what };
    addDetails(added, statement, reading);
    if (statement.unknownPlace && !added.places) findings.lacksPlace(source, statement.unknownPlace);
    else findings.hosts.push(added);
    reading.focus = { kind: 'host', clue: added };
  } else return false;
  return true;
};
