// What the opening words of a predicate do. Each pattern is tried on a clause's shape, and takes in all but the object.
import { type Label, SENSE_OF_LABEL } from '../prose/passages.ts';
import type { VerbSense } from '../prose/statement.ts';
import { type Clause, tokensIn } from './clauses.ts';
import { shapeOf } from './tokens.ts';

const HOW = '(?:(?:\\w+ly|very|super|so|quite|rather|a bit|a little|too|also|still|dead|much|somewhat) )*';
const BE = `(?:be|feel|get|become) ${HOW}`;
const OWN = '(?:my|your|his|her|their|our|the)';
export const GATHERING =
  /\b(?:part(?:y|ies)|night|evening|dinner|supper|lunch|brunch|breakfast|barbecue|bbq|picnic|potluck|feast|banquet|tea|coffee morning|get-together|gathering|meeting|meet-?up|club|circle|group|quiz|tournament|contest|competition|concert|recital|gig|jam|session|reading|screening|show|exhibition|launch|opening|fair|fete|fête|festival|sale|auction|fundraiser|workshop|talk|lecture|tasting|dance|ceilidh|disco|ball|social|celebration|reception|wedding|housewarming|reunion|vigil|rally|sing-?along|open mic|bash|do|swap|drive|game|match|karaoke|bingo|soir[ée]e|salon|event|clean-?up|bonfire|demonstration)\b/i;

interface Pattern {
  sense: VerbSense;
  words: RegExp;
  /** It has this sense only when it is denied, only when it is going on, or only after "would". */
  needs?: 'denial' | 'ongoing' | 'would';
}

const pattern = (sense: VerbSense, words: string, needs?: Pattern['needs']): Pattern => ({
  sense,
  words: new RegExp(`^(?:${words})(?:(?= |$)|(?<=^))`),
  needs,
});

const LIKES = `(?:love|like|enjoy) nothing (?:more|better) than|love|like|enjoy|adore|relish|prefer|live for|care (?:for|about)|${BE}(?:(?:big|massively|heavily) into|into|fond of|keen on|big on|passionate about|interested in|obsessed with|(?:mad|crazy|nuts|wild) (?:about|for|on)|addicted to|devoted to|partial to|happiest(?: when)?)|be (?:an? |no )(?:\\S+ ){0,2}(?:fan|lover) of|be one for|have an? (?:\\S+ )?(?:passion|love|weakness|soft spot|fondness|taste|interest) (?:for|of|in)|have (?:\\S+ )?(?:interests|hobbies) ,? ?(?:including|like|such as)|take up`;

const PATTERNS: Pattern[] = [
  pattern(
    'crush',
    `(?:have|nurse|harbou?r|develop) (?:an? )?(?:\\S+ ){0,3}(?:crush on|feelings for|thing for)|${BE}(?:in love with|sweet on|smitten (?:with|by)|besotted with|infatuated with|attracted to)|carry a torch for|pine for|fancy(?= @person)|fall (?:in love with|for)(?= @person)|(?:secret )?crush on|in love with`,
  ),
  pattern(
    'feud',
    `fall out(?: with)?|feud(?: with)?|(?:be|have) (?:\\S+ ){0,4}(?:feud|grudge|vendetta|falling-out)(?: with| against)?|(?:hold|bear|nurse) an? (?:\\S+ )?grudge against|${BE}(?:estranged(?: from)?|at war with|at odds with|(?:sworn|bitter) enemies)`,
  ),
  pattern(
    'feud',
    'speak(?: (?:to|with)(?= @person))?(?= @person| since| for| in|$)|be on speaking terms(?: with)?|forgive',
    'denial',
  ),
  pattern('want', '(?:love|like)(?= to | an? | some )', 'would'),
  pattern(
    'dislike',
    `stand|bear|abide|stomach|get (?:on|along) with|trust(?= @person)|(?:want|wish) to see|see(?= @person)|touch|set foot in|go near|be (?:caught|seen) dead (?:in|at)|${LIKES}`,
    'denial',
  ),
  pattern(
    'dislike',
    `hate|dislike|loathe|detest|despise|resent|avoid|shun|refuse(?: to (?:set foot in|go (?:to|near|into)))?|steer clear of|(?:stay|keep) (?:well )?(?:away from|out of|clear of)|go out of ${OWN} way to avoid|${BE}(?:allergic to|(?:afraid|scared|terrified|frightened) of(?! \\w+ing )|banned from|barred from)|have no (?:time|patience|use) for|have an? (?:\\S+ )?(?:fear|horror|hatred|dislike) of|swear off`,
  ),
  pattern(
    'worry',
    `(?:worry|fret|${BE}(?:worried|anxious|nervous|concerned|stressed))(?: about| over)?|fear|dread|${BE}(?:afraid|scared|terrified|frightened)(?: of)?`,
  ),
  pattern(
    'host',
    `(?:plan (?:on |to )?|be (?:\\S+ )?to (?:be )?(?:planning )?|want to )?(?:host|hosting|throw|throwing|hold|holding|organi[sz]e|organi[sz]ing|put on|putting on|arrange|convene)|invite (?:\\S+ ){1,4}?(?:to|for)`,
  ),
  pattern('dream', 'dream(?: of| about)?|aspire|long(?= to| for)|yearn'),
  pattern(
    'want',
    `want|hope(?: for)?|wish|aim|(?:plan|intend|mean)(?= to )|plan on|${BE}(?:determined|desperate|eager|keen|hoping)(?= to )|have ${OWN} (?:heart|sights) set on`,
  ),
  pattern(
    'project',
    '(?=(?:work on|work towards|write|build|compose|create|restore|research|learn|save|train for|prepare for|study for|revise for|practi[cs]e for|rehearse for|apply|run for|stand for|hunt for|plan|develop|look for an? (?:new )?(?:job|flat|house)) )|try(?= to )|think (?:of|about)(?= \\w+ing )',
    'ongoing',
  ),
  pattern('like', `${LIKES}|spend (?:\\S+ ){0,3}(?:free|spare) time|(?:relax|unwind) (?:by|with)`),
  pattern(
    'live',
    'live(?! on)|reside|lodge|rent|share (?:an?|the|\\S+) (?:\\S+ )?(?:flat|house|apartment|room|home|cottage)',
  ),
  pattern(
    'think',
    'think|know|believe|say(?! (?:\\S+ )?(?:prayers?|mass))|feel|reckon|suspect|claim|insist|tell|consider|regard|view|find|wonder|seem|look(?= like)|remember|hear|need|miss|owe|wear|speak|possess|lack|call(?= (?:@person|him|her|them)\\b(?!.*@(?:days|time|part)))|mean',
  ),
  pattern('be', 'be|remain|become'),
];

/** Subjects that give a clause its sense: "her dream is to…", "his hobbies include…". */
const SUBJECT_SENSES: [RegExp, VerbSense][] = [
  [
    /\b(?:hobby|hobbies|interests|passions?|pastimes?|(?:great|true|first|other) loves?|favou?rite \w+|joy|pleasures?|idea of (?:a good \w+|fun|heaven|bliss))$/,
    'like',
  ],
  [/\b(?:pet (?:hates?|peeves?)|dislikes)$/, 'dislike'],
  [/\b(?:dream|ambition)$/, 'dream'],
  [/\b(?:goal|aim|hope|plan|wish)$/, 'want'],
  [/\b(?:worry|fear)$/, 'worry'],
];

const IS_PASSION = new RegExp(
  `^be ${OWN} (?:\\S+ ){0,2}(?:passion|hobby|love|joy|obsession|thing|escape|pleasure|vice)$`,
);

const MAY_HOLD = /^(?:have|give|run|plan(?: on having| to have)?|do|lead)(?= (?:an?|the|my|his|her|our|your) )/;

export const HAS_GUESTS = /^have (?:\S+ ){0,3}(?:people|friends|mates|everyone|guests) (?:over|a?round)\b/;

/** "Is having a party" and "runs a book club on Mondays" hold a gathering. "Has a meeting" does not. */
function holding(shape: string, clause: Clause): string | undefined {
  const { group } = clause;
  if (HAS_GUESTS.test(shape) && (group?.aspect === 'progressive' || /@days|@date/.test(shapeOf(tokensIn(clause)))))
    return 'have';
  const verb = MAY_HOLD.exec(shape)?.[0];
  if (!verb || !GATHERING.test(shape.split(/ (?:at|in|with|for|to|@\w+)\b/)[0] ?? '')) return undefined;
  const isHeld =
    group?.aspect === 'progressive' || group?.tense === 'future'
      ? /part(?:y|ies)|everyone|invit|welcome|barbecue|celebration|housewarming|night\b/.test(shape)
      : /^(?:run|lead)$/.test(verb) &&
        !/\bnight (?:shift|desk)/.test(shape) &&
        tokensIn(clause).some(({ word }) => word === '@days');
  return isHeld ? verb : undefined;
}

export interface Predicate {
  sense: VerbSense;
  /** How many words of the shape give the sense, and come before the object. */
  length: number;
  /** The denial is part of the sense, as in "cannot stand". */
  takesDenial?: boolean;
  /** It is the subject that is liked: "knitting is her passion". */
  isOfSubject?: boolean;
}

export function predicateOf(
  shape: string,
  clause: Clause,
  said: { thing: string; label?: Label; negated: boolean },
): Predicate {
  const { group } = clause;
  const lengthOf = (words: string): number => (words ? words.split(' ').length : 0);
  const ofSubject = /^(?:be|include)\b/.test(shape) && SUBJECT_SENSES.find(([words]) => words.test(said.thing))?.[1];
  if (ofSubject) return { sense: ofSubject, length: 1 };
  if (said.thing && IS_PASSION.test(shape)) return { sense: 'like', length: 1, isOfSubject: true };
  const ofLabel = !group && said.label && SENSE_OF_LABEL[said.label];
  if (ofLabel) return { sense: ofLabel, length: 1 };
  const holds = holding(shape, clause);
  if (holds) return { sense: 'host', length: lengthOf(holds) };
  const isSo = { denial: said.negated, would: group?.modal === 'would', ongoing: group?.aspect === 'progressive' };
  for (const { sense, words, needs } of PATTERNS) {
    const [opening] = (!needs || isSo[needs] ? words.exec(shape) : null) ?? [];
    if (opening === undefined) continue;
    if (sense !== 'host' || /^host|^invite/.test(shape) || GATHERING.test(shape.slice(opening.length)))
      return { sense, length: lengthOf(opening), takesDenial: needs === 'denial' || opening.startsWith('have no') };
  }
  return { sense: 'do', length: 1 };
}
