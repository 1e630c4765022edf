// What kind of thing an event is, by its words. A word counts only as the head of its phrase: a fire drill is no fire.
import { CHINESE_GATHERING } from '../chinese/sentences.ts';
import { GATHERING } from '../english/senses.ts';
import type { Report, ReportKind } from '../meanings.ts';
import type { Emotion } from '../terms.ts';

interface Kind extends Pick<Report, 'weather'> {
  kind: ReportKind;
  words: RegExp;
  /** Trouble that is `everywhere` keeps people in even when a place is named. Trouble `onTheSpot` closes its place. */
  reach?: 'everywhere' | 'onTheSpot';
}

const row = (kind: ReportKind, english: string, chinese: string, more: Partial<Kind> = {}): Kind => ({
  kind,
  words: new RegExp(`\\b(?:${english})\\b|${chinese}`, 'g'),
  ...more,
});

/** The gravest come first. */
export const KINDS: Kind[] = [
  row(
    'danger',
    'earthquakes?|tornado(?:es)?|hurricane|typhoon|tsunami|volcano|wildfires?|meteor(?:ite)?|asteroid|curfew|lockdown|zombies?|(?<!tug[ -]of[ -]|bidding |price )war|invasion|invad\\w+|aliens|on the loose|(?:is|are) loose|escaped?|monster|dragon|riots?|killer|air raid',
    '地震|台风|海啸|龙卷风|宵禁|封城|僵尸|战争|逃脱|出没|暴乱',
    { reach: 'everywhere' },
  ),
  row(
    'danger',
    'fires?|blaze|ablaze|flames|burn(?:s|ing|t|ed) down|(?:is|are) burning|flood\\w*|gas leak|explo(?:sion|de[sd]?)|bomb|collaps(?:es?|ed)(?= ?$| (?:at|in|on) @(?:time|date))|evacuat\\w+|burglar\\w*|robber\\w*|robbed|break-ins?|(?<!heart |panic |asthma )attack(?:s|ed)?|murder(?:ed|er)?|shooting|sinkhole',
    '火灾|[着起失]火|大火|洪水|水淹|被淹|爆炸|煤气泄漏|倒塌|抢劫|小偷|失窃',
    { reach: 'onTheSpot' },
  ),
  row(
    'loss',
    'die[sd]|dead|death|passe[sd] away|funeral|killed|accident|crash(?:es|ed)?|injured|heart attack|collapse[sd]|clos(?:ing|es|ed) down|for good|laid off|layoffs|bankrupt|(?:is|gone|goes|went) missing',
    '去世|葬礼|事故|车祸|受伤|倒闭|失踪|裁员',
  ),
  row(
    'illness',
    'flu|virus|covid|outbreak|epidemic|pandemic|plague|fever|infection|illness|sickness|measles|a cold(?= is|$)|(?:stomach|tummy) bug|food poisoning|(?:is|are|fallen|falls?|taken) (?:ill|sick)',
    '流感|病毒|疫情|感冒|生病|中毒',
  ),
  row(
    'filth',
    'sewage|stench|stinks?|rats|cockroach\\w*|rotting|rubbish|garbage|(?:bad|foul|terrible|awful) smell',
    '恶臭|老鼠|垃圾|蟑螂',
  ),
  row(
    'nuisance',
    'power (?:cut|outage|failure|is out|is off)|blackout|strike|roadworks|cancell?ed|called off|postponed|clos(?:ed|es|ing)|will close|shuts?|traffic jam|(?:prices?|rents?|tax\\w*|fares?) (?:\\w+ ){0,3}(?:up|ris\\w+|doubl\\w+)|no (?:water|power|electricity|internet|heating|buses)|is down|burst pipe',
    '停电|停水|涨价|取消|推迟|关门|关闭|停业|歇业|闭馆|停课|堵车|罢工',
  ),
  row(
    'holiday',
    "holiday|day off|christmas(?: day)?|thanksgiving|new year 's day|diwali|eid|no (?:school|work)",
    '放假|春节|假期|中秋节?$|国庆节?$',
  ),
  row('foul-weather', 'blizzard|snow\\w*|sleet|freezing|icy|bitterly cold', '[下大暴小]雪|寒潮|结冰', {
    weather: 'snow',
  }),
  row(
    'foul-weather',
    '(?!brain)\\w*storms?|stormy|hail\\w*|gales?|thunder|lightning|high winds',
    '暴风|[雷暴]雨|大风|冰雹',
    { weather: 'storm' },
  ),
  row('foul-weather', 'rain(?:s|ing|ed|y|fall)?|pouring|downpour|drizzl\\w+|showers', '[下大小阵]雨', {
    weather: 'rain',
  }),
  row('foul-weather', 'fog(?:gy)?|smog|mist', '大雾|雾霾', { weather: 'fog' }),
  row('foul-weather', 'heat ?wave|scorching|sweltering|(?:very|boiling|extremely) hot', '高温|酷暑', {
    weather: 'heat',
  }),
  row(
    'fine-weather',
    'sunny|sunshine|sun (?:is|comes|has come|shines)|(?:beautiful|lovely|glorious|fine|warm|mild)(?: \\w+)? (?:day|weather|morning)|(?:is|turns) (?:warm|mild)|(?:clear|blue) sk\\w+',
    '晴|阳光|天气很好',
    { weather: 'sun' },
  ),
  row(
    'good-news',
    'won|wins|award\\w*|engaged|is born|was born|had a baby|re-?open\\w*|rescued|good news|birthday|promoted|passed (?:his|her|their)',
    '获奖|好消息|生日|夺冠|中奖|订婚|重新开[业张放]',
  ),
];

export const STIRS: Partial<Record<ReportKind, Emotion>> = {
  danger: 'afraid',
  loss: 'sad',
  illness: 'afraid',
  filth: 'disgusted',
  nuisance: 'angry',
  holiday: 'happy',
  gathering: 'happy',
  'foul-weather': 'surprised',
  'fine-weather': 'happy',
  'good-news': 'happy',
};

/** After a word for trouble, these still mean the trouble itself. */
const STILL_TROUBLE =
  /^ (?:warning|alert|waters?|damage|threat|scare|season|outbreak|cut|outage|weather|conditions|winds?|heat|cold|sweep|hit|spread|rage)/;
/** After one, these make it the name of something else. Any other noun does too, in front of a gathering. */
const SOMETHING_ELSE =
  /^[ -](?:drills?|station|brigade|engine|fighters?|pit|place|side|works?|sale|safety|mystery|memorial|museum|film|movie|games?|story|stories|walk|run|shower|jabs?|shots?|vaccin\w+|defen[cs]es?|insurance|training|boat|ceremony|time|collection|dance|eaters?|show|costumes?|ball|men|man|tired|end)\b|^(?:演习|演练|知识|讲座|电影|疫苗|纪念|分类)/;
const ONLY_A_SUBJECT =
  /\b(?:about|against|prevent\w*|themed?|like an?|anniversary of|history of|remember\w*|victims|raise money for|in aid of)(?: \S+){0,2} $|[预防]$/;
const DENIED = /\b(?:no|not|never|without)(?: \S+){0,3} $|(?:没有?|不会?|无)(?:发生|再)?$/;
const OVER =
  /\b(?:(?:is|are|was|be) (?:now |finally )?(?:over|out$|gone|lifted|under control|open again|back on|safe)|(?:has|have|had) (?:now |finally )?(?:stopped|ended|passed|cleared|receded|melted|lifted)|(?:stops|ends|clears|recedes|lifts)\b|put out|all clear|been (?:caught|found|lifted|fixed|restored)|false alarm|hoax|re-?open(?:s|ed)?|open again)\b|停了|结束了|解除|扑灭|退了|恢复|重新开|虚惊/;

export interface Match extends Omit<Kind, 'words'> {
  word: string;
  isDenied: boolean;
}

/** `shape` is a sentence in lower case, with its marks as `@place` and so on. */
export function kindIn(shape: string): Match | undefined {
  for (const { words, ...kind } of KINDS) {
    for (const { 0: word, index } of shape.matchAll(words)) {
      const [before, after] = [shape.slice(0, index), shape.slice(index + word.length)];
      const namesGathering =
        new RegExp(`^(?: [a-z-]+){0,2}? ${GATHERING.source}`).test(after) &&
        !/^ (?:at|in|on|the|an?|all|during|before|after|is|has|will|for|and|of|@)/.test(after);
      if ((!STILL_TROUBLE.test(after) && (SOMETHING_ELSE.test(after) || namesGathering)) || ONLY_A_SUBJECT.test(before))
        continue;
      return {
        ...kind,
        word,
        isDenied: DENIED.test(before) || /^ (?:did|does|will|is|has) not (?:happen|come|real|true)/.test(after),
      };
    }
  }
  return undefined;
}

export const isOver = (shape: string): boolean =>
  OVER.test(shape) && !/\bnot (?:\w+ )?(?:over|stopped|out|been)|还没|尚未/.test(shape);

const EVENT = new RegExp(
  `${GATHERING.source}|\\b(?:tug[ -]of[ -]war|parade|fireworks|market day|carnival|circus|race|fun run|marathon|regatta|live music|performance|play|film|movie|ceremony|free \\w+)\\b`,
  'g',
);
const NOT_BY_ITSELF =
  /^(?:do|drive|night|evening|game|club|group|circle|social|talk|reading|opening|play|show|dance|match|tea|ball|event|sale|fair|film|lunch|dinner|breakfast)$/;
/** The day and place of "an audition for a play" are not the play's. */
const LEADS_UP_TO =
  /\b(?:audition|callback|casting|try-?out|trial|rehearsal|practice|interview|fitting|deadline)s? (?:for|of) (?:an? |the |\w+'s |his |her |their |my )?$/;
export const CALLS_PEOPLE =
  /\b(?:invited|come (?:to|along|and)|join us|all (?:are )?welcome|gather\w*|everyone (?:meet|to))\b|欢迎|邀请|集合/;

/** The words that name a gathering, as a range of `shape`'s words. */
export function gatheringIn(shape: string): { first: number; last: number } | undefined {
  const words = shape.split(' ');
  const found = [...shape.matchAll(EVENT)].flatMap(({ 0: noun, index }) => {
    const head = shape.slice(0, index).split(' ').length - 1;
    let first = head;
    while (
      first > 0 &&
      head - first < 4 &&
      !/^(?:an?|the|is|are|was|be|at|in|on|to|for|of|and|has|have|\w+s(?<!ss|'s|christmas)|\w+ing(?= an?)|@(?!place|person)\w+|[^\w@'].*)$/.test(
        words[first - 1] ?? '',
      )
    )
      first--;
    if (LEADS_UP_TO.test(`${words.slice(0, first).join(' ')} `)) return [];
    const hasArticle = /^(?:an?|the)$/.test(words[first - 1] ?? '');
    const isNamed =
      !NOT_BY_ITSELF.test(noun) ||
      (first < head &&
        (first === 0 || hasArticle) &&
        !/^(?:is|all|last|@place|@person)$/.test(words[head - 1] ?? '')) ||
      (hasArticle && !/^(?:night|evening|group|do|drive)$/.test(noun));
    return isNamed ? { first: hasArticle ? first - 1 : first, last: head + noun.split(' ').length - 1 } : [];
  });
  return found.findLast(({ first }) => first === found[0]?.first);
}

export const chineseGatheringIn = (shape: string): string | undefined =>
  new RegExp(
    `(?:(?!举[办行]|[有办开在将场个的，@a-z]).){0,6}(?:${CHINESE_GATHERING.source.replace('|.会$', '')}|庙会|集市|游行|烟花|[\\p{sc=Han}]节(?![目约省]))`,
    'u',
  ).exec(shape.replace(/举[办行]/g, '，'))?.[0];
