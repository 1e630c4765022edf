// Turns a Chinese sentence into statements. Its clauses are parted by commas, and each keeps the subject of the last.
import { asSentence, type Span, without } from '../language.ts';
import { CHINESE_RELATIONS } from '../persona/bonds.ts';
import { type Mark, marksIn, marksOf, saysWhen } from '../prose/marks.ts';
import { type Passage, SENSE_OF_LABEL } from '../prose/passages.ts';
import type { Sentence, Statement, VerbSense } from '../prose/statement.ts';
import type { PersonId } from '../terms.ts';
import type { Surroundings } from '../town/surroundings.ts';
import { chineseKinships } from './kinships.ts';

const RELATION = `(?:${CHINESE_RELATIONS.join('|')}|(?<=其)[父母妻夫子女兄])`;
const ADVERBS =
  '(?:也|还|都|就(?![寝读职])|又|才|则|却|便|会|要|得|总是|总|常常|经常|常|一般|通常|平时|一直|一定|必定|准时|固定|雷打不动地?|很|非常|特别|十分|最|比较|挺|更|尤其|其实|现在|如今|目前|最近|后来|然后|再|并且?|而且?|但是?|不过|可是|所以|因此|已经?|偶尔|有时候?|私下|心里|只|大概|大约|基本上?|几乎|照例|从此|另外|同时|此外)*';
const OPENING = new RegExp(`^${ADVERBS}`);
const DENIAL =
  /^(?:从来?|绝|再也|并|一点[也都]|根本)?(?:不(?![错少管仅但过久]|得不)再?|没有?(?!事))(?:会|能|太|怎么|用)?/;
const PAST =
  /以前|从前|曾经?|过去|原[来先本]|[当做干教]过|年轻时|退休前|去年|小时候|当年|早年|[年月]前|之前(?:是|在)|[当做干教]了.{1,4}年/;
const PRESENT = /现在|如今|目前|现任|现为|退休后|后来|改行|平时|平常/;
export const CHINESE_GATHERING =
  /派对|聚会|聚餐|晚会|舞会|茶会|宴|比赛|大赛|音乐会|读书会|品[茶酒]会|故事会|分享会|沙龙|展|演出|活动|婚礼|庆祝|烧烤|野餐|之夜|讲座|.会$/;

/** Each takes in all of a clause but its object. */
const SENSES: [VerbSense, RegExp][] = [
  ['crush', /^(?:偷偷|悄悄|暗暗|默默)地?(?:喜欢|爱)[着上]?|^暗恋着?/],
  ['feud', /^[和跟与].{1,8}?(?:闹翻|吵翻|不和|有仇|结了?[仇怨]|绝交|不说话|不来往|有过节)/],
  ['dislike', /^(?:讨厌|厌恶|痛恨|恨|反感|受不了|看不惯|躲着|戒了|烦|不(?:太|怎么)?(?:喜欢|爱)|怕(?=.{1,2}$))/],
  ['worry', /^(?:担心|害怕|发愁|担忧|忧心|怕)着?/],
  ['host', /^.*?(?:举办|举行|主办|组织|筹办|张罗|[办开搞](?=一?[场个次]|生日|派对|晚会|聚会|舞会))(?:一?[场个次])?/],
  ['dream', /^(?:的?(?:梦想|理想)着?是?|做梦都想)/],
  ['want', /^(?:的?(?:目标|愿望|心愿)是|希望|想要?(?![念起到])|打算|计划|盼着|立志|渴望)(?:能够?|自己能?)?/],
  ['project', /^正?在?(?=准备|筹备|攒钱|备考)|^正在(?=写|学|练|创作|研究|申请)/],
  ['like', /^(?:的?(?:兴趣)?爱好(?:是|有|包括)?|喜欢|喜爱|热爱|酷爱|痴迷于?|迷上了|沉迷于?|爱(?![人情]))/],
  ['live', /^(?:[和跟与].+)?(?:住在|同住|合租|独居|一起住|住)/],
  ['think', /^(?:觉得|认为|知道|认识|听说|以为|相信|记得|把.+[当看][成作])/],
  ['be', /^(?:是|为|现任|担任|作为|性格|为人|今年|成了|改行[当做]了?)/],
];

interface Subject {
  who: Statement['who'];
  name?: PersonId;
}

/** Follows one persona's Chinese sentences in order. */
export class ChineseReader {
  readonly #around: Surroundings;
  readonly #pronoun: string | undefined;
  readonly #isThirdPerson: boolean;
  /** Someone else whom the last sentence was about. */
  #topic: Subject | undefined;

  constructor(around: Surroundings, texts: readonly string[]) {
    const whole = texts.join('。');
    this.#around = around;
    this.#isThirdPerson = !/(?:^|[。，])[我你]/.test(whole);
    this.#pronoun = this.#isThirdPerson ? /(?<!其)[他她](?!们)/.exec(whole)?.[0] : undefined;
  }

  get pronoun(): 'he' | 'she' | null {
    return this.#pronoun ? (this.#pronoun === '他' ? 'he' : 'she') : null;
  }

  beginItem(): void {
    this.#topic = undefined;
  }

  /** The subject that a clause opens with, and its length. */
  #subjectOf(shape: string, marks: readonly Mark[], last: Subject): [Subject, number] | undefined {
    const { name: own } = this.#around.resident;
    const [first, second] = marksOf(marks, 'person').map(({ naming }) => this.#around.person(naming));
    const opening = new RegExp(
      `^(?:(@person|[我你他她]们?|其)(?:[和跟与]@person(?=是|都|一起))?)?(?:家?的?(?:大|小|好)?(${RELATION})(?![们节]|的?(?:时候|是$))(@person)?)?`,
    ).exec(shape);
    const [words = '', head, relation] = opening ?? [];
    if (!words) return undefined;
    // "老板" and "老师" that open a note say what the persona is.
    if (
      relation &&
      (head || !/^(?:老板|老师|师傅|学生|房东|顾客|常客)$/.test(relation) || words.length < shape.length - 2)
    )
      return [{ who: 'other', name: head === '@person' ? second : first }, words.length];
    if (!head) return undefined;
    if (head === '@person')
      return [
        first === own || (second === own && words.includes('@person', 1))
          ? { who: 'self' }
          : { who: 'other', name: first },
        words.length,
      ];
    if (/[我你]/.test(head)) return [{ who: 'self' }, words.length];
    if (!this.#isThirdPerson || (head.length === 1 && head !== '其' && head !== this.#pronoun))
      return [{ who: 'other', name: last.name }, words.length];
    return [{ who: last.who === 'other' && this.#topic === last ? 'unsure' : 'self' }, words.length];
  }

  read({ text, label }: Passage): Sentence {
    const around = this.#around;
    const all = marksIn(text, around.town);
    const statements: Statement[] = [];
    const subjects: (Span & Subject)[] = [];
    let subject: Subject = { who: 'self' };
    let isPast = label === 'past';
    let carried: Mark[] = [];
    const isList = label === 'like' || label === 'dislike';
    for (const { 0: clause, index: start } of text.matchAll(/(?:[^，,：:（）()]|[:：](?= ?\d))+/g)) {
      const end = start + clause.length;
      const own = all.filter((mark) => mark.start >= start && mark.end <= end);
      const shapeWith = (kept: (mark: Mark) => boolean, from = start, to = end): string =>
        own
          .filter((mark) => mark.start >= from && mark.end <= to)
          .reduceRight(
            (words, mark) =>
              words.slice(0, mark.start - from) + (kept(mark) ? `@${mark.kind}` : '') + words.slice(mark.end - from),
            text.slice(from, to),
          )
          .trim();
      const timeless = shapeWith((mark) => !saysWhen(mark)).replace(OPENING, '');
      if (
        timeless === '' &&
        end < text.length - 1 &&
        (marksOf(own, 'time').length === 0 || (statements.length === 0 && !label && !/休/.test(text)))
      ) {
        carried = own;
        continue;
      }
      const [named, length = 0] =
        this.#subjectOf(timeless, own, subjects.length > 0 ? subject : (this.#topic ?? subject)) ?? [];
      // After "妻子是…" and "女儿叫…" the sentence goes back to its persona, if it turns to a daily round.
      subject =
        named ??
        (subject.who === 'other' &&
        /^(?:是|叫)?@person$|^$/.test(statements.at(-1)?.shape ?? '') &&
        marksOf(own, 'time').length > 0
          ? { who: 'unsure' }
          : subject);
      subjects.push({ start, end, ...subject });
      isPast = PAST.test(clause) || (isPast && !PRESENT.test(clause) && !/退休/.test(clause));
      const predicate = timeless.slice(length).replace(OPENING, '');
      const denial = SENSES[2]?.[1].test(predicate) ? '' : (DENIAL.exec(predicate)?.[0] ?? '');
      const shape = predicate.slice(denial.length).replace(OPENING, '');
      const [stated, pattern] =
        SENSES.find(([each, words]) => words.test(shape) && (each !== 'host' || CHINESE_GATHERING.test(shape))) ?? [];
      const sense = stated ?? (label && SENSE_OF_LABEL[label]) ?? 'do';
      const unmarked = (words: string): string => {
        const names = own.filter((mark) => !saysWhen(mark)).slice(-(words.match(/@/g)?.length ?? 0));
        return words
          .replace(/@(?:place|person)/g, () => text.slice(names[0]?.start, names.shift()?.end))
          .replace(/[了啦呢吧啊]$/, '');
      };
      const object = unmarked(pattern ? shape.replace(pattern, '') : shape);
      const hasDays = own.some((mark) => mark.kind === 'days' || mark.kind === 'date');
      const marks = [...(hasDays ? [] : carried), ...own];
      const isOff = /休息|不上班|不开门|不营业|歇|放假|休$/.test(clause);
      carried = isOff
        ? []
        : hasDays
          ? own.filter((mark) => mark.kind === 'days' || mark.kind === 'date')
          : carried.filter(({ kind }) => kind !== 'time');
      const timed = marksOf(marks, 'time');
      const names = {
        places: marksOf(own, 'place').map(({ placing }) => placing),
        people: marksOf(own, 'person').map(({ naming }) => naming),
      };
      const people = names.people
        .flatMap((naming) => around.person(naming) ?? [])
        .filter((name) => name !== around.resident.name);
      const places = around.meantBy(names, text);
      const title =
        /(?:^(?:是|为|现任|担任|作为)|(?:当|做|担任|任)了?)(?:.*的|.*@place里?)?(?:一[名位个]|个|名)?([^@]+)$/.exec(
          shape,
        )?.[1] ??
        (sense === 'be' || shape.replace('@place', '').length <= 6 ? shape.replace(/.*(?:的|@place)/, '') : '');
      const base = {
        who: subject.who,
        standing: isPast
          ? 'past'
          : /^(?:如果|要是|假如)/.test(clause)
            ? 'unreal'
            : /将|即将|明年|以后|将来|长大后/.test(clause.replace(/麻将/g, '')) && sense !== 'want' && sense !== 'dream'
              ? 'future'
              : /今天|今早/.test(text) && sense === 'do' && !/要|打算/.test(text)
                ? 'diary'
                : 'now',
        negated: denial !== '',
        isRare: /偶尔|有时|很少|难得/.test(clause),
        isOngoing: /正在/.test(clause),
        words: clause.trim(),
        sense,
        label,
        shape,
        thing: '',
        deed: sense === 'do' ? object : undefined,
        titles: title.split(/[、兼和]|也是/).filter(Boolean),
        marks,
        times: timed.map(({ time, start: from, end: to }, index) => ({
          time,
          before: shapeWith(() => true, timed[index - 1]?.end ?? start, from),
          after: shapeWith(() => true, to, timed[index + 1]?.start ?? end),
        })),
        places: places.length === 0 && /在家|居家|家里/.test(clause) ? [around.house] : places,
        people,
        company: /[和跟与陪同找约]@person/.test(timeless) ? people : [],
      } satisfies Omit<Statement, 'object'>;
      const items =
        (sense === 'like' || sense === 'dislike' || isList) && !/[和跟与]@person/.test(shape)
          ? object.split(/、|和|以及|还有|与/)
          : [object];
      statements.push(...items.map((item) => ({ ...base, object: item })));
    }
    const [first] = subjects;
    const introduces =
      /^(?:是|叫)/.test(statements[0]?.shape ?? '') && /@person|[他她我你]的/.test(statements[0]?.shape ?? '');
    this.#topic = first?.who === 'other' && !introduces ? { who: 'other', name: first.name } : undefined;
    return {
      statements,
      people: marksOf(all, 'person').flatMap(({ naming }) => around.person(naming) ?? []),
      kinships: chineseKinships(text, all, subjects, around, this.#pronoun),
      telling: label ? undefined : this.#tellingOf(text, all),
    };
  }

  #tellingOf(text: string, marks: readonly Mark[]): Sentence['telling'] {
    const { name } = this.#around.resident;
    const opening = [name, name.slice(1), '我', '你', this.#pronoun].find(
      (subject) => subject && text.startsWith(subject),
    );
    if (!opening || /^.们/.test(text) || text.length > 40) return undefined;
    const rest = text.slice(opening.length);
    const dates = marks.filter((mark) => mark.kind === 'date' || (mark.kind === 'days' && mark.dated));
    const gist = (from: number, lead: string): { gist?: string } =>
      dates.length > 0
        ? { gist: asSentence(lead + without(text, [{ start: 0, end: from }, ...marks.filter(saysWhen)])) }
        : {};
    const heard = /^(?:最近)?听说[，,]?/.exec(rest)?.[0];
    if (heard)
      return {
        text: asSentence(rest.slice(heard.length).replaceAll('我', name)),
        ...gist(opening.length + heard.length, ''),
        heard: true,
      };
    const own = new RegExp(
      `${opening === '你' || opening === '我' ? opening : `${name}|${this.#pronoun ?? name}(?=的)`}`
        .replace(/[.*+?^${}[\]\\]/g, '\\$&')
        .replace('(\\?=', '(?='),
      'g',
    );
    const said = `我${rest.replace(own, '我')}`;
    return /[他她]/.test(said)
      ? undefined
      : {
          text: asSentence(name + rest.replace(/[我你]/g, '自己')),
          said: asSentence(said),
          ...gist(opening.length, name),
        };
  }
}
