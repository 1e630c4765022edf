import { z } from 'zod';
import { topicSchema } from './lexicon/topics.ts';

interface ActTraits {
  /** What a player is told that their line was taken for. */
  means: string;
  /** How it lands on someone of the built-in mind, from -4 to 3, when nothing more is known of the line. */
  warmth?: number;
  /** The label of a button by which a player can do it in any talk. */
  button?: string;
  /** A model is offered it in any talk. Other acts are offered only when they fit, or are read from its words. */
  forModels?: true;
  /** What a player says who picks it and types nothing. */
  en?: string;
  zh?: string;
}

// biome-ignore format: a table reads best with a row on each line
const TABLE = {
  greet: { means: 'A greeting', en: 'Hello, {name}.', zh: '{name}，你好。' },
  chat: { means: 'A remark, which changes nothing', en: 'Go on.', zh: '嗯。' },
  // Passes on `claim`.
  tell: { means: 'News', button: 'Tell' },
  ask: { means: 'A question', button: 'Ask', forModels: true, en: 'How are you?', zh: '你好吗？' },
  answer: { means: 'An answer' },
  // Of `gathering`, like the two that follow.
  invite: { means: 'An invitation', warmth: 1, button: 'Invite', en: 'Will you come to {what} at {where}, {when}?', zh: '{date} {time}，来{where}参加{what}好吗？' },
  accept: { means: 'A yes', warmth: 2, en: 'Yes, gladly.', zh: '好啊。' },
  decline: { means: 'A no', warmth: -0.5, en: 'Not this time, thanks.', zh: '这次就不了，谢谢。' },
  // Offers help with the goal that `claim` tells of.
  offer: { means: 'An offer of help', warmth: 2, en: 'Let me help with that.', zh: '我来帮你吧。' },
  thank: { means: 'Thanks', warmth: 1, button: 'Thank', en: 'Thank you, {name}.', zh: '{name}，谢谢你。' },
  praise: { means: 'Praise', warmth: 2, button: 'Praise', en: 'You are wonderful, {name}.', zh: '{name}，你真棒。' },
  comfort: { means: 'Comfort', warmth: 2, button: 'Comfort', forModels: true, en: 'It will be all right, {name}.', zh: '{name}，会好起来的。' },
  tease: { means: 'Teasing', warmth: 0, button: 'Tease', forModels: true, en: 'Working hard, {name}, or hardly working?', zh: '{name}，又在偷懒啦？' },
  complain: { means: 'A complaint', warmth: -2, en: 'I am not happy with you, {name}.', zh: '{name}，我对你有意见。' },
  insult: { means: 'An insult', warmth: -4, button: 'Insult', forModels: true, en: 'You are a fool, {name}.', zh: '{name}，你真蠢。' },
  apologise: { means: 'An apology', warmth: 2, button: 'Apologise', forModels: true, en: 'I am sorry, {name}.', zh: '{name}，对不起。' },
  forgive: { means: 'Forgiveness', warmth: 2, en: 'It is forgotten.', zh: '没关系，都过去了。' },
  // Declares a crush, which is answered by `reciprocate` or `rebuff`. An apology may be rebuffed too.
  confess: { means: 'A declaration of love', en: 'I have feelings for you, {name}.', zh: '{name}，我喜欢你。' },
  reciprocate: { means: 'Love returned', warmth: 3, en: 'I feel the same.', zh: '我也喜欢你。' },
  rebuff: { means: 'A rebuff', warmth: -2, en: 'No. I am afraid not.', zh: '抱歉，不行。' },
  leave: { means: 'A goodbye', warmth: 0, en: 'See you, {name}.', zh: '{name}，再见。' },
} satisfies Record<string, ActTraits>;

export type ActKind = keyof typeof TABLE;
export const ACT_TRAITS: Readonly<Record<ActKind, ActTraits>> = TABLE;
export const ACTS = Object.keys(TABLE) as readonly ActKind[];

/** Why someone comes to a gathering, or does not. */
export const REASONS = [
  'closeness',
  'interest',
  'habit',
  'work',
  'commitment',
  'mood',
  'sleep',
  'distant',
  'dislike',
  'closed',
] as const;
export type Reason = (typeof REASONS)[number];

/** What a turn of a talk does. The world acts on this, and never on the words. */
export const actSchema = z.object({
  kind: z.enum(ACTS),
  claim: z.string().optional(),
  gathering: z.string().optional(),
  reason: z.enum(REASONS).optional(),
  topic: topicSchema.optional(),
});
export type Act = z.infer<typeof actSchema>;
