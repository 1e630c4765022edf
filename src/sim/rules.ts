import type { RuleSetName } from './settings.ts';

/** Raised whenever the same answers would give other frames. */
export const RULES_VERSION = 2;

/** Spans are in ticks. The two rule sets differ in these settings and in `Need.decline`, and in nothing else. */
export interface Rules {
  /** The least time from one reconsidering to the next, unless the user steps in. */
  reconsiderEvery: number;
  reconsidersDuringPatch: boolean;
  /** Whether a costly mind is spared second thoughts about what is slight, or what the plan will soon mend. */
  asksSparingly: boolean;
  /** The least time from someone's talk to their next, and from a pair's meeting to its next. */
  talkEvery: number;
  pairEvery: number;
  /** Null for any number. */
  talksPerRoom: number | null;
  largestTalk: number;
  /** Whether someone who means to be with another goes after them. If not, only one who `seeks` them does. */
  followsCompany: boolean;
  /** Closeness rises ever more slowly towards this, and fades without contact. Null moves it by 1, without bounds. */
  mostCloseness: number | null;
  /** Whether people host gatherings and pursue goals, ties change their kind, and events act on the world. */
  society: boolean;
  /** Whether the hours from midnight to dawn move needs. */
  nightCounts: boolean;
  /** What a need's chance of falling is multiplied by in sleep. */
  declineAsleep: number;
  /** The chance that a need which is met rises, by its level. Levels not listed always rise. */
  riseChance: Partial<Record<number, number>>;
  /** Whether a persona's `emotion` lasts for the whole run, or is only where they start. */
  holdsPersonaEmotion: boolean;
  /** How long an emotion resists the one that an activity shows, and how long until it fades. */
  emotionResists: number;
  emotionLasts: number;
  /** The chance, each tick, that a need at 0 or 1 stirs an emotion. */
  neglectStirs: number;
}

export const RULE_SETS: Record<RuleSetName, Rules> = {
  lifelike: {
    reconsiderEvery: 4,
    reconsidersDuringPatch: false,
    asksSparingly: true,
    talkEvery: 3,
    pairEvery: 6,
    talksPerRoom: null,
    largestTalk: 5,
    followsCompany: false,
    mostCloseness: 20,
    society: true,
    nightCounts: true,
    declineAsleep: 0.3,
    riseChance: { 8: 0.6, 9: 0.25 },
    holdsPersonaEmotion: false,
    emotionResists: 2,
    emotionLasts: 4,
    neglectStirs: 0.15,
  },
  paper: {
    reconsiderEvery: 1,
    reconsidersDuringPatch: true,
    asksSparingly: false,
    talkEvery: 1,
    pairEvery: 1,
    talksPerRoom: 1,
    largestTalk: 2,
    followsCompany: true,
    mostCloseness: null,
    society: false,
    nightCounts: false,
    declineAsleep: 1,
    riseChance: {},
    holdsPersonaEmotion: true,
    emotionResists: 1,
    emotionLasts: 1,
    neglectStirs: 0,
  },
};
