import type { Trade } from '../../life.ts';
import type { Statement } from '../../prose/statement.ts';
import { placeKindsIn } from '../../town/place-names.ts';
import { WORK_ROOMS } from '../../town/surroundings.ts';
import type { Job, WorkClue } from '../findings.ts';
import { isMeal } from '../placing.ts';
import { isPastime } from '../tastes.ts';
import { jobCalled, jobNamed } from '../trades.ts';
import type { Reading } from './reading.ts';

export const OWN = '(?:(?:my|your|his|her|their|our|the|an?) )';
export const NOT_YET_OR_STILL =
  /\b(?:(?<!sixth[ -])former|ex|retired|one-time|aspiring|would-be|wannabe|future|failed|frustrated|budding|trained|qualified|armchair)\b|^ex-|^前|退休|未来/;
const FOR_PLEASURE =
  /\b(?:amateur|keen|avid|enthusiastic|hobby|weekend|volunteer|good|great|terrible|bad|awful|hopeless|decent|excellent|fine|hard|home|natural|born|passionate|slow|fast|careful|reckless|own|harsh|people)\b|业余/;
/** People are called these for a pastime as often as for a living. */
const MAY_BE_PASTIME =
  /\b(?:cook|baker|gardener|dancer|singer|painter|artist|writer|poet|photographer|musician|\w+ist|driver|rider|sailor|hunter|fisherman|athlete|boxer|potter|critic|philosopher|historian|comedian|student|owner|head|hand|guide|keeper|judge)$/;
const VISITOR =
  /\b(?:customer|regular|member|volunteer|visitor|resident|patient|guest|fixture|favou?rite|stranger|newcomer|lodger|neighbou?r|mother|father|sister|brother|daughter|partner|winner|swimmer|runner|reader|drinker|player|goer|worshipper|shopper|walker|face|sight|legend|parent|governor|fan|friend|hit|case|outpatient|inpatient)$/;
const RUNS = new RegExp(
  `^(?:run|own|manage|keep|operate|co-own|mind|head|look after|take over) (?:(?:and|,) \\w+ )?${OWN}?(?:(?!(?:in|at|to|a?round|along|through|past|by|from|with|for|on|@\\w+) )\\S+ ){0,4}?(@place|business|company|firm|practice|stall|\\w*(?:shop|store))|^(?:经营|打理|管理|掌管|开)[着了有]?(?:一[家间个])?.{0,6}(@place|店|馆|铺|公司)`,
);
export const STUDIES = new RegExp(
  `^(?:study|major in|read \\w+ at|be (?:enrolled|in (?:year|grade|${OWN}?\\w+ (?:year|grade|form)))|(?:do|take|finish|pursue) ${OWN}(?:\\S+ )?(?:phd|doctorate|master|mba|degree|a-levels|diploma|course|apprenticeship)|lecture(?= @)|be (?:an? )?(?:first|second|third|fourth|final)-year|(?:have|attend|take|go to|be in) (?:class(?:es)?|lectures|lessons|seminars))\\b|上学|读书(?!会)|就读|念书|上课|年级|读[大高初研博]|[念读上](?:小学|中学|初中|高中|大学)`,
);
const IN_BUSINESS =
  /^(?:be|do something) in (marketing|(?<=something in )it|hr|pr|tech|finance|sales|insurance|advertising|publishing|retail|banking|construction|recruitment|admin|consulting|logistics)\b/;
/** Verbs that are a trade's own, with what one who does that is called. */
const TRADE_VERBS: [RegExp, string, Trade][] = [
  [/^(?:teach|lecture|tutor)\b(?! (?:him|her|my|your)self)/, 'teacher', 'teacher'],
  [/教书|任教|教(?:语文|数学|英语|物理|化学|历史|音乐|美术|体育)|讲课/, '老师', 'teacher'],
  [/^(?:wait (?:on )?tables|waitress|serve|make (?:the )?coffees?)\b/, 'server', 'server'],
  [
    /^(?:tend (?:the )?(?:bar|@place)|pull pints|pour (?:drinks|pints)|mix (?:drinks|cocktails)|bartend)\b/,
    'bartender',
    'bartender',
  ],
  [/^(?:sell|stack|stock)\b/, 'shopkeeper', 'shopkeeper'],
  [/^(?:在@place)?卖/, '店员', 'shopkeeper'],
  [
    /^(?:fix|repair|mend|service) (?:\w+ )?(?:cars|engines|bikes|bicycles|boats|clocks|watches|shoes|tractors)\b/,
    'mechanic',
    'maker',
  ],
  [
    /^(?:deliver|drive for (?:an? (?:\w+ )?(?:@place|company|firm|living))|drive (?:an?|the) (?:\w+ )?(?:bus|taxi|cab|van|lorry|truck|ambulance|tram|train))\b/,
    'driver',
    'driver',
  ],
  [/^(?:see|treat|nurse|look after|care for) (?:the )?(?:patients|animals|sick|residents)\b/, 'carer', 'carer'],
  [/^bake (?:\w+ ){0,3}(?:at|for) (?:the )?@place/, 'baker', 'baker'],
  [/^cook (?:\w+ ){0,2}(?:at|for) (?:the )?@place/, 'cook', 'chef'],
  [/^(?:clean|mop|sweep) (?:\w+ ){0,3}(?:at |for )?(?:the )?@place/, 'cleaner', 'guard'],
  [/^coach (?:\w+ ){0,2}at (?:the )?@place/, 'coach', 'coach'],
  [/^(?:keep|do) the (?:books|accounts)\b/, 'bookkeeper', 'other'],
  [/^give (?:\w+ ){0,2}(?:lessons|classes)\b/, 'tutor', 'teacher'],
  [/^(?:cut|style|do) hair\b/, 'hairdresser', 'shopkeeper'],
  [/^(?:work|be on) the (?:register|tills|checkouts?)\b/, 'cashier', 'shopkeeper'],
  [/^(?:work|run|cover|be on) (?:the )?(?:front desk|reception)\b/, 'receptionist', 'other'],
  [/^(?:guard|patrol)\b/, 'guard', 'guard'],
  [/^farm\b/, 'farmer', 'grower'],
  [/^(?:code|program|write (?:code|software))\b/, 'programmer', 'engineer'],
];

export function titledJob({
  titles,
  shape,
  label,
  places,
  thing,
  times,
}: Statement): Pick<WorkClue, 'job' | 'isImplied'> | undefined {
  const isPlain =
    label === 'job' ||
    /^(?:work|be employed|earn|make|have|serve)\b.*\bas\b|\bby (?:trade|profession)\b|担任|^在.+[当做]/.test(shape) ||
    /(?:job|occupation|profession|trade)$/.test(thing);
  const current = titles.filter(
    (title) =>
      !NOT_YET_OR_STILL.test(title) &&
      (isPlain || !FOR_PLEASURE.test(title)) &&
      !/\bvolunteer|\b(?:dog|cat|pet|home) ?owner|\bjobs?$/.test(title),
  );
  const known = current
    .filter((title) => isPlain || times.length === 0 || !/^(?:hand|head|staff)$/.test(title))
    .map(jobNamed)
    .find(Boolean);
  if (known)
    return {
      job: known,
      isImplied: !isPlain && places.length === 0 && MAY_BE_PASTIME.test(known.as) && known.trade !== 'student',
    };
  const [title] = current;
  const isAgent =
    title !== undefined &&
    (/(?:er|or|ist|ian|man|ant|ess|[师员工匠])$/.test(title) ||
      (/^be an? /.test(shape) && places.some(({ kind }) => WORK_ROOMS.includes(kind)))) &&
    !VISITOR.test(title) &&
    !isMeal(title) &&
    !isPastime(title) &&
    /\b(?:at|for|of) (?:the )?@place|@place的/.test(shape);
  const isNone = /^(?:none|n\/a|nothing|无)$/i.test(title ?? '');
  return title &&
    !isNone &&
    title.split(' ').length < 5 &&
    ((isPlain && !/^(?:be )?@\w+$|^be @/.test(shape)) || isAgent)
    ? { job: jobCalled(title, 'other') }
    : undefined;
}

export function impliedJob(statement: Statement, { around }: Reading): Job | undefined {
  const { shape, places, marks, deed = '' } = statement;
  const isChinese = /\p{sc=Han}/u.test(shape);
  const [place] = places;
  const isPublic = place !== undefined && around.town.map.isPublic(place);
  const noun = place?.kind ?? placeKindsIn(deed)[0];
  const business = noun && /^(?:cafe|bar|bakery|shop|restaurant|farm|gym|gallery)$/.test(noun) ? `${noun} ` : '';
  const run = RUNS.exec(shape);
  if (run && (isPublic || (run[1] ?? run[2]) !== '@place' || !place) && !(shape.startsWith('keep') && !isPublic)) {
    return jobCalled(
      isChinese ? '老板' : `${business}${/^(?:manage|head|look|mind)/.test(shape) ? 'manager' : 'owner'}`,
      'other',
    );
  }
  const isAtSchool =
    place !== undefined && (place.kind === 'school' || around.town.map.buildingOf(place).kind === 'school');
  const isYoung = around.resident.age < 30;
  const attends = isAtSchool && /^(?:go to|attend|be (?:at|in)) (?:the )?@place/.test(shape) && isYoung;
  const isOwnStudy =
    STUDIES.test(shape) &&
    (isAtSchool ||
      (isYoung && places.length === 0 && !/\bonline\b|读书$/.test(shape)) ||
      /phd|doctorate|degree|mba|读[研博]/.test(shape));
  // Cleaning the kitchen is no job, and nor is coaching on one evening.
  const isOccasional = marks.some((mark) => mark.kind === 'days' && mark.days.days.length < 3);
  const mayBeTrade = (words: RegExp): boolean => !words.source.endsWith('@place') || (isPublic && !isOccasional);
  const [, called, trade] = TRADE_VERBS.find(([words]) => words.test(shape) && mayBeTrade(words)) ?? [];
  if (called && trade && !(shape.startsWith('lecture') && around.resident.age < 25))
    return jobNamed(called)?.trade === trade ? jobNamed(called) : jobCalled(called, trade);
  if ((attends || isOwnStudy) && (isYoung || !isOccasional) && !/\bto teach\b/.test(shape))
    return /phd|doctorate|master|mba/.test(shape)
      ? jobNamed('postgraduate')
      : jobCalled(isChinese ? '学生' : 'student', 'student');
  const field =
    /^work (?:\S+ly )?in ((?!the |an? )[a-z]+(?: [a-z]+)?)(?: [,@(]| at | for |$)|^do freelance ([a-z]+)/.exec(shape);
  const what = (field?.[1] ?? field?.[2] ?? IN_BUSINESS.exec(shape)?.[1])?.replace(/^(?:it|hr|pr)$/, (short) =>
    short.toUpperCase(),
  );
  if (what && !/^(?:town|silence|shifts|bed)$/.test(what)) return jobCalled(`${what} worker`, 'other');
  if (place) return undefined;
  if (/^work (?:in|at) an? @place/.test(shape)) return jobCalled(`${business}worker`, 'other');
  return /^work (?:for|at) /.test(shape) ? jobCalled('worker', 'other') : undefined;
}
