// A persona as the rules know it: its fields, and what the reader made of its prose.
import { z } from 'zod';
import { topicSchema } from './lexicon/topics.ts';
import { doingSchema, languageSchema, reportSchema, roleSchema, wishSchema } from './meanings.ts';
import { CALLINGS } from './sorts.ts';
import { dateSchema, daysSchema, minuteSchema } from './terms.ts';
import { whenSchema } from './time/when.ts';

const names = z.array(z.string());

/** Where a fact came from: a field of the persona and its sentence or line, or `default` for what is assumed. */
const sourceSchema = z.object({
  field: z.string(),
  text: z.string().optional(),
  /** Whose persona it is in, if not their own. */
  of: z.string().optional(),
});
export type Source = z.infer<typeof sourceSchema>;
const sources = z.array(sourceSchema);

export const TRADES = [
  'student',
  'coach',
  'scientist',
  'teacher',
  'baker',
  'chef',
  'bartender',
  'server',
  'shopkeeper',
  'carer',
  'performer',
  'artist',
  'writer',
  'engineer',
  'maker',
  'grower',
  'driver',
  'detective',
  'guard',
  'other',
] as const;
export type Trade = (typeof TRADES)[number];

const workSchema = z.object({
  /** "cafe owner". */
  as: z.string(),
  trade: z.enum(TRADES),
  calling: z.enum(CALLINGS).optional(),
  /** A leaf of the map. Work with no place in town is done at home. */
  place: z.string(),
  days: daysSchema,
  from: minuteSchema,
  to: minuteSchema,
  sources,
});
export type Work = z.infer<typeof workSchema>;

const habitSchema = z.object({
  doing: doingSchema,
  place: z.string().optional(),
  days: daysSchema,
  /** Without them it is fitted in, within `part` of the day if there is one. */
  from: minuteSchema.optional(),
  to: minuteSchema.optional(),
  part: z.enum(['morning', 'afternoon', 'evening']).optional(),
  /** How long it takes, where that is said and its end is not. */
  minutes: z.int().optional(),
  /** A second job, or other hours of the first. */
  isWork: z.boolean().optional(),
  with: names,
  sources,
});
export type Habit = z.infer<typeof habitSchema>;

/** A line of the example day. */
const dayLineSchema = z.object({
  at: minuteSchema,
  minutes: z.int(),
  role: roleSchema,
  /** "A class or an audition" is two ways. `parts` are its clauses, if it has several, and `places` would do equally well. */
  ways: z.array(z.object({ doing: doingSchema, parts: z.array(doingSchema), places: names, with: names })),
  /** It would not happen on a day off: work itself, the way home, lunch in the canteen. */
  needsWork: z.boolean(),
});
export type DayLine = z.infer<typeof dayLineSchema>;

const likingSchema = z.object({
  /** As the subject of a talk: "comic books". */
  subject: z.string(),
  language: languageSchema,
  topic: topicSchema,
  /** Where it is something to do in a free hour. */
  doing: doingSchema.optional(),
  place: z.string().optional(),
  sources,
});
export type Liking = z.infer<typeof likingSchema>;

const aversionSchema = z.object({
  subject: z.string(),
  /** What it rules out. All may be empty, and then it is only talked of. */
  topics: z.array(topicSchema),
  people: names,
  places: names,
  sources,
});
export type Aversion = z.infer<typeof aversionSchema>;

/** A gathering that someone holds, once or again and again. */
const occasionSchema = z.object({
  /** `routine` is company that the example day or a habit takes for granted: "dinner with Sam". */
  origin: z.enum(['host', 'routine']),
  /** "a shanty night". */
  what: z.string(),
  doing: doingSchema,
  /** A leaf of the map. */
  place: z.string(),
  date: dateSchema.optional(),
  days: daysSchema,
  from: minuteSchema,
  to: minuteSchema,
  /** Those who know of it without being asked. */
  guests: names,
  /** Anyone may be asked, and may pass it on. */
  open: z.boolean(),
  sources,
});
export type Occasion = z.infer<typeof occasionSchema>;

export const SIDES = ['sociable', 'warm', 'anxious', 'diligent', 'active', 'playful', 'bookish'] as const;
export type Side = (typeof SIDES)[number];

export const lifeSchema = z.object({
  /** A hash of what it was read from, so that a persona changed by a program is read again. */
  stamp: z.string(),
  language: languageSchema,
  pronoun: z.enum(['he', 'she']).nullable(),
  /** Each side from -1 to 1, and 0 where the persona says nothing of it. */
  temperament: z.record(z.enum(SIDES), z.number()),
  work: workSchema.nullable(),
  /** What says that they have no work. */
  idleSources: sources.optional(),
  /** They sleep `from` one time of day `to` another, each under 1440. */
  sleep: z.object({ from: minuteSchema, to: minuteSchema, sources }),
  /** From waking to bedtime. Empty with no example day. */
  day: z.array(dayLineSchema),
  habits: z.array(habitSchema),
  likes: z.array(likingSchema),
  avoids: z.array(aversionSchema),
  /** `next` is what they turn to once it is won. */
  goals: z.array(wishSchema.extend({ next: wishSchema.optional(), sources })),
  occasions: z.array(occasionSchema),
  /** What they could tell. `isNews` marks what others would pass on. */
  facts: z.array(reportSchema.extend({ isNews: z.boolean() })),
  /** What was not understood or cannot be played, and why. */
  doubts: z.array(z.object({ source: sourceSchema, note: z.string(), missingPlace: z.string().optional() })),
  /** Dates such as "on Friday", each with the item and field that a run fills in once it knows what day it is. */
  undated: z
    .array(
      z.object({
        list: z.enum(['facts', 'goals', 'occasions']),
        index: z.int(),
        field: z.enum(['date', 'until', 'by']),
        when: whenSchema,
      }),
    )
    .optional(),
  /** Where each tie that they do not list was read. */
  tieSources: z.record(z.string(), sourceSchema).optional(),
  /** They have a partner, who may not live in town. */
  isAttached: z.boolean().optional(),
});
export type Life = z.infer<typeof lifeSchema>;

/** What two people are to each other, beneath the word that a persona uses for it. */
const bondSchema = z.enum(['acquaintance', 'friend', 'family', 'partner', 'rival']);
export type Bond = z.infer<typeof bondSchema>;

export const tieSchema = z.object({
  relationship: z.string(),
  closeness: z.number(),
  /** An acquaintance, unless it says otherwise. */
  bond: bondSchema.optional(),
  /** What the other is to them. */
  kin: z.enum(['spouse', 'parent', 'child', 'sibling', 'grandparent', 'grandchild', 'other']).optional(),
  crush: z.boolean().optional(),
  /** A hurt that stands between them. One that is a `feud` lasts until they make up. `was` is their earlier word. */
  grudge: z
    .object({
      tick: z.int(),
      over: z.enum(['insult', 'quarrel', 'betrayal', 'stood-up', 'old']),
      feud: z.boolean(),
      was: z.string().optional(),
    })
    .optional(),
});
export type Tie = z.infer<typeof tieSchema>;

/** A feud that stood before the run began. */
export const OLD_FEUD: NonNullable<Tie['grudge']> = { tick: 0, over: 'old', feud: true };
