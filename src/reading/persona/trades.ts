import { perText } from '../../base/memo.ts';
import { wordSet } from '../language.ts';
import type { Topic } from '../lexicon/topics.ts';
import type { Trade } from '../life.ts';
import type { PlaceKind } from '../terms.ts';
import type { Job } from './findings.ts';

export interface TradeInfo {
  /** What one who does it is called, in English and Chinese. */
  called: [en: string, zh: string];
  placeKinds: PlaceKind[];
  /** The hours of a day that states none. */
  hours: [from: number, to: number];
  /** Activities that are work for this trade, though they are chores or pastimes for others. */
  topics: Topic[];
}

const info = (en: string, zh: string, placeKinds: PlaceKind[], hours: TradeInfo['hours'], topics: Topic[] = []) => ({
  called: [en, zh] as TradeInfo['called'],
  placeKinds,
  hours,
  topics,
});

export const TRADE_INFO: Record<Trade, TradeInfo> = {
  student: info('student', '学生', ['school', 'library'], [9, 15], ['study', 'class']),
  coach: info('coach', '教练', ['gym', 'park'], [9, 17]),
  scientist: info('researcher', '研究员', ['lab', 'office', 'school'], [9, 17]),
  teacher: info('teacher', '老师', ['school', 'office'], [8, 16]),
  baker: info('baker', '面包师', ['bakery', 'cafe', 'shop'], [6, 14], ['cook']),
  chef: info('cook', '厨师', ['restaurant', 'cafe'], [11, 20], ['cook']),
  bartender: info('bartender', '调酒师', ['bar', 'restaurant', 'cafe'], [16, 23]),
  server: info('server', '服务员', ['cafe', 'restaurant', 'bar'], [10, 18]),
  shopkeeper: info('shopkeeper', '店员', ['shop', 'market'], [9, 18], ['shop', 'errands']),
  carer: info('carer', '医护人员', ['clinic'], [8, 17], ['doctor', 'medicine', 'help']),
  performer: info('performer', '演员', ['theatre', 'studio'], [11, 18], ['show', 'dance', 'class']),
  artist: info('artist', '艺术家', ['studio', 'gallery', 'workshop'], [10, 17], ['art', 'music', 'craft']),
  writer: info('writer', '作家', ['office', 'library', 'studio'], [9, 17], ['read', 'news', 'journal']),
  engineer: info('engineer', '工程师', ['office', 'lab', 'workshop'], [9, 17]),
  maker: info('craftsperson', '工人', ['workshop', 'studio', 'shop'], [8, 17], ['repair', 'craft']),
  grower: info(
    'grower',
    '农民',
    ['farm', 'garden', 'waterside', 'park'],
    [7, 16],
    ['farm', 'garden', 'pet', 'outdoors'],
  ),
  driver: info('driver', '司机', ['street', 'office', 'shop'], [7, 15], ['errands', 'travel', 'commute']),
  detective: info('detective', '侦探', ['office'], [9, 17]),
  guard: info('guard', '保安', ['office', 'street'], [8, 17]),
  other: info('worker', '职员', ['office', 'workshop', 'studio'], [9, 17]),
};

type Particulars = Partial<Pick<Job, 'kinds' | 'sign' | 'hours'>>;

/** Names of jobs. Where a job's workplace is more particular than its trade's, its row says how. */
const TITLES: [Trade, string, Particulars?][] = [
  [
    'student',
    'pupil schoolboy schoolgirl schoolchild schoolkid grader sixth-former sixth+former schooler kindergartner 小学生 中学生 初中生 高中生',
    { sign: /school|[小中]学|学校/i },
  ],
  [
    'student',
    'undergraduate undergrad postgraduate postgrad freshman fresher sophomore phd+student grad+student graduate+student university+student college+student phd+candidate doctoral+candidate major 大学生 研究生 博士生 硕士生 留学生',
    { sign: /college|universit|institute|大学|学院/i, kinds: ['library', 'school'], hours: [9, 16] },
  ],
  ['student', 'student cadet 学生'],
  [
    'coach',
    'lifeguard swimming+instructor swimming+teacher swimming+coach 救生员',
    { sign: /pool|lido|baths|swim|beach|泳/i },
  ],
  [
    'coach',
    'coach trainer fitness+instructor yoga+instructor yoga+teacher gym+instructor athlete footballer boxer 教练 运动员',
  ],
  [
    'scientist',
    'scientist researcher physicist chemist biologist astronomer mathematician botanist economist statistician postdoc lab+technician lab+tech lab+assistant research+assistant research+fellow alchemist inventor 科学家 研究员 学家',
  ],
  ['teacher', 'professor lecturer dean academic 教授 讲师', { sign: /college|universit|institute|大学|学院/i }],
  [
    'teacher',
    'teacher tutor instructor principal deputy+head head+teacher headteacher headmaster headmistress schoolteacher schoolmaster schoolmistress educator teaching+assistant classroom+assistant 老师 教师 校长 班主任 幼师',
    { sign: /school|[小中]学|学校/i },
  ],
  ['baker', 'baker pastry+chef confectioner chocolatier patissier 面包师 糕点师 烘焙师'],
  [
    'chef',
    'chef cook caterer sous-chef dishwasher kitchen+porter kitchen+hand kitchen+assistant dinner+lady restaurateur fryer 厨师 大厨 主厨 厨子 帮厨',
  ],
  [
    'bartender',
    'bartender barman barmaid barkeep barkeeper publican innkeeper mixologist sommelier bouncer 调酒师 酒保',
  ],
  ['server', 'barista 咖啡师 茶艺师', { kinds: ['cafe', 'bakery'], hours: [8, 16] }],
  ['server', 'waiter waitress server busboy 服务员 跑堂 伙计'],
  ['shopkeeper', 'pharmacist apothecary herbalist 药剂师 药师', { sign: /pharm|chemist|drug|apothec|药/i }],
  ['shopkeeper', 'florist 花艺师', { sign: /flor|flower|bloom|花/i }],
  ['shopkeeper', 'bookseller', { sign: /book/i }],
  [
    'shopkeeper',
    'barber hairdresser stylist hairstylist beautician manicurist 理发师 美容师 发型师',
    { sign: /barber|salon|hair|beauty|[理美]发|美容/i },
  ],
  [
    'shopkeeper',
    'grocer greengrocer stallholder fishmonger butcher cheesemonger 摊主 菜贩 屠夫',
    { kinds: ['market', 'shop'] },
  ],
  [
    'shopkeeper',
    'shopkeeper shop+keeper storekeeper cashier salesman saleswoman salesperson shop+assistant sales+assistant sales+associate store+clerk merchant vendor trader newsagent ironmonger jeweller jeweler dealer retailer seller stacker 店主 店员 店长 售货员 收银员 掌柜 导购',
  ],
  ['carer', 'vet veterinarian veterinary+nurse veterinary+surgeon vet+tech 兽医', { sign: /\bvet|animal|宠物|兽/i }],
  ['carer', 'dentist hygienist orthodontist 牙医', { sign: /dent|牙|口腔/i }],
  [
    'carer',
    'doctor nurse ward+sister physician surgeon paramedic therapist physiotherapist physio psychotherapist midwife carer caregiver care+worker care+assistant healthcare+assistant gp medic pathologist cardiologist radiologist neurologist oncologist dermatologist psychologist psychiatrist paediatrician pediatrician anaesthetist anesthesiologist optician optometrist radiographer counsellor counselor dietitian orderly matron healer emt rn 医生 护士 护士长 大夫 医师 护工 中医',
    { sign: /hospital|医院/i },
  ],
  [
    'performer',
    'actor actress performer comedian comic dancer ballerina magician acrobat clown busker bard dj projectionist usher stagehand choreographer 演员 舞者 主持人',
  ],
  [
    'artist',
    'musician composer singer songwriter pianist violinist guitarist cellist drummer organist artist painter sculptor designer photographer illustrator animator cartoonist potter ceramicist filmmaker printmaker tattooist 画家 音乐家 设计师 摄影师 歌手 艺术家 插画师 作曲家',
  ],
  ['artist', 'streamer youtuber vlogger podcaster influencer creator 主播 博主', { kinds: [] }],
  ['writer', 'librarian archivist library+assistant 图书管理员 图书馆员 馆员', { kinds: ['library'] }],
  ['writer', 'curator docent 策展人 讲解员', { kinds: ['gallery', 'library'] }],
  [
    'writer',
    'journalist reporter editor columnist correspondent 记者 编辑',
    { sign: /news|gazette|herald|times|press|报/i },
  ],
  [
    'writer',
    'writer author novelist poet playwright screenwriter copywriter blogger translator interpreter proofreader historian philosopher scholar scribe critic 作家 诗人 翻译 编剧 撰稿人',
    { kinds: [] },
  ],
  ['engineer', 'programmer developer dev coder engineer data+scientist sysadmin 程序员 工程师 码农'],
  ['maker', 'mechanic 修车工 汽修工', { sign: /garage|motor|auto|[修汽]车|汽修/i }],
  ['maker', 'blacksmith smith farrier armourer 铁匠', { sign: /forge|smith|铁/i }],
  [
    'maker',
    'carpenter plumber electrician builder tailor seamstress dressmaker technician welder joiner mason stonemason bricklayer roofer plasterer decorator cobbler weaver miller brewer cooper machinist fitter handyman repairman locksmith upholsterer shipwright boatbuilder glassblower bookbinder printer restorer tuner miner labourer laborer foreman packer docker factory+worker warehouse+worker construction+worker operative artisan craftsman craftswoman woodworker tanner 木匠 裁缝 工人 师傅 电工 技工 修理工 焊工 钳工 鞋匠',
  ],
  [
    'grower',
    'fisherman fisherwoman fisher sailor skipper deckhand ferryman boatman harbourmaster harbormaster harbour+master lighthouse+keeper 渔民 渔夫 船夫 船长',
    { kinds: ['waterside'] },
  ],
  [
    'grower',
    'gardener groundskeeper groundsman ranger park+keeper landscaper forester woodcutter lumberjack hunter gamekeeper zookeeper 园丁 护林员 园艺师',
    { kinds: ['park', 'garden', 'farm'] },
  ],
  [
    'grower',
    'farmer farmhand rancher shepherd shepherdess beekeeper grower herder stablehand groom dairymaid vintner 农民 农夫 菜农 果农 茶农 牧民',
    { kinds: ['farm'] },
  ],
  [
    'driver',
    'postman postwoman postie mailman mail+carrier letter+carrier postal+worker postmaster postmistress 邮递员 邮差',
    { sign: /post|邮/i },
  ],
  ['driver', 'driver courier cabbie chauffeur trucker pilot conductor rider messenger 司机 快递员 外卖员 骑手 的哥'],
  ['detective', 'detective investigator inspector sleuth spy 侦探 刑警', { sign: /police|detective|派出所|警/i }],
  [
    'guard',
    'policeman policewoman police+officer constable sergeant sheriff deputy cop 警察 民警 警官',
    { sign: /police|sheriff|派出所|警/i },
  ],
  ['guard', 'firefighter fireman 消防员', { sign: /fire|消防/i }],
  [
    'guard',
    'guard guardsman watchman security+officer caretaker janitor custodian keeper porter warden doorman concierge soldier knight sentry cleaner sweeper 保安 门卫 保洁 保洁员 清洁工 环卫工 士兵',
  ],
  [
    'other',
    'priest priestess vicar pastor minister rabbi imam monk nun chaplain curate rector verger cleric reverend 牧师 神父 和尚 道士 住持',
    { kinds: ['worship'] },
  ],
  ['other', 'mayor councillor councilor 镇长 市长 村长 公务员', { sign: /(?:town|city) hall|council|政府|委/i }],
  ['other', 'masseur masseuse massage+therapist 按摩师', { sign: /spa\b|massage|salon|按摩/i }],
  ['other', 'dog+walker', { kinds: ['park'] }],
  ['other', 'banker teller 柜员', { sign: /bank|银行/i }],
  ['other', 'freelancer nanny childminder babysitter housekeeper maid butler 自由职业者 保姆', { kinds: [] }],
  [
    'other',
    `manager accountant bookkeeper auditor lawyer solicitor barrister attorney paralegal judge notary analyst clerk front+desk
    consultant secretary estate+agent travel+agent letting+agent insurance+agent secret+agent literary+agent special+agent officer architect receptionist assistant intern recruiter marketer administrator executive director
    supervisor coordinator planner surveyor broker adviser advisor actuary realtor entrepreneur businessman businesswoman ceo
    founder owner co-owner proprietor proprietress landlord landlady boss head worker employee operator dispatcher controller attendant apprentice
    trainee guide specialist representative rep official politician servant undertaker auctioneer producer presenter publisher hand staff
    职员 会计 律师 经理 老板 老板娘 秘书 文员 主管 顾问 员工 前台 销售 建筑师 白领 主任 导游 学徒 管理员 厂长 馆长 站长 出纳 客服`,
  ],
];

const BY_TITLE = new Map<string, [Trade, Particulars]>();
for (const [trade, titles, particulars = {}] of TITLES)
  for (const title of wordSet(titles)) BY_TITLE.set(title, [trade, particulars]);
const CHINESE_TITLES = [...BY_TITLE.keys()]
  .filter((title) => /\p{sc=Han}/u.test(title))
  .sort((a, b) => b.length - a.length);
const BY_ENDING: [RegExp, Trade][] = [
  [/..ologist$/, 'scientist'],
  [/...(?<!trouble|home|peace|match|merry)(?:maker|smith|wright)$/, 'maker'],
  [/...(?<!gossip|war|rumour)(?:monger|seller)$/, 'shopkeeper'],
];
/** Those who run or staff a place of this kind. */
const TRADE_AT: Partial<Record<PlaceKind, Trade>> = {
  cafe: 'server',
  restaurant: 'server',
  bar: 'bartender',
  bakery: 'baker',
  shop: 'shopkeeper',
  market: 'shopkeeper',
  farm: 'grower',
  garden: 'grower',
  park: 'grower',
  workshop: 'maker',
  lab: 'scientist',
  library: 'writer',
  studio: 'artist',
};
const RUNS_OR_STAFFS =
  /(?:owner|proprietor|proprietress|landlord|landlady|boss|manager|assistant|worker|employee|clerk|hand|staff|apprentice|trainee|attendant|supervisor|老板娘?|经理|员工|学徒|管理员)$/i;

export function jobCalled(as: string, trade: Trade, particulars: Particulars = {}): Job {
  return { as, trade, kinds: TRADE_INFO[trade].placeKinds, hours: TRADE_INFO[trade].hours, ...particulars };
}

/** The job that a noun phrase names by its last words: "head chef", but not "chef's knife". */
export const jobNamed = perText((phrase): Job | undefined => {
  const words = phrase.toLowerCase().split(' ');
  const last = words.at(-1) ?? '';
  const title = [
    words.slice(-2).join(' '),
    last,
    last.split('-').at(-1) ?? '',
    /\p{sc=Han}/u.test(last) ? CHINESE_TITLES.find((each) => last.endsWith(each)) : undefined,
  ];
  const [trade, particulars] = title.map((each) => BY_TITLE.get(each ?? '')).find(Boolean) ?? [
    BY_ENDING.find(([ending]) => ending.test(last))?.[1],
  ];
  return trade && jobCalled(phrase, trade, particulars);
});

/** An owner, a clerk or a manager takes the trade of the place. */
export function jobAt(job: Job, kind: PlaceKind | undefined): Job {
  const trade = kind && job.trade === 'other' && RUNS_OR_STAFFS.test(job.as) ? TRADE_AT[kind] : undefined;
  return trade && kind
    ? jobCalled(/^(?:owner|manager|worker)$/.test(job.as) && kind !== 'market' ? `${kind} ${job.as}` : job.as, trade, {
        kinds: [kind, ...TRADE_INFO[trade].placeKinds],
      })
    : job;
}
