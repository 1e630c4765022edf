// The things of a town that prose can speak of.
import { z } from 'zod';
import { meaningSchema, topicSchema } from './lexicon/topics.ts';
import { PLACE_KINDS } from './place-kinds.ts';

export { OPEN_AIR, PLACE_KINDS, type PlaceKind } from './place-kinds.ts';

export const EMOTIONS = ['neutral', 'happy', 'sad', 'angry', 'afraid', 'surprised', 'disgusted'] as const;
export const emotionSchema = z.enum(EMOTIONS);
export type Emotion = (typeof EMOTIONS)[number];

/** A person's name as their persona spells it. Unique in a town, and safe as an object key. */
export type PersonId = string;

/** A place's path, joined by " › ". Unique in a town. */
export type PlaceId = string;

export const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'] as const;
export type Weekday = (typeof WEEKDAYS)[number];
export const daysSchema = z.array(z.enum(WEEKDAYS));

/** `YYYY-MM-DD`. */
export const dateSchema = z.iso.date();
/** Minutes from a day's midnight. The small hours that follow it pass 1440. */
export const minuteSchema = z.int().min(0).max(2880);

const hoursSchema = z.object({
  days: daysSchema,
  from: minuteSchema,
  to: minuteSchema,
  /** Hours that the map states are enforced. Others are the usual ones of such a place, and only guide people. */
  stated: z.boolean(),
});
export type Hours = z.infer<typeof hoursSchema>;

export const placeSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** Names from the top level down to this place, without the world's root. */
  path: z.array(z.string()),
  parent: z.string().nullable(),
  children: z.array(z.string()),
  /**
   * An area holds buildings; a building holds rooms; a room is where people meet, and may hold objects.
   * A shop or a park with no rooms of its own is a room whose `building` is itself.
   */
  level: z.enum(['area', 'building', 'room', 'object']),
  /** An object has its room's kind. */
  kind: z.enum(PLACE_KINDS),
  /** The room that someone here is in: itself, an object's room, or the entrance room of a building or area. */
  room: z.string(),
  /** The building or open ground that holds it, or itself. Null for an area. */
  building: z.string().nullable(),
  /** Those in the town whose place this is: a bedroom's sleepers, a home's household, an office's holder. */
  owners: z.array(z.string()),
  /** Of a leaf. A `seat` stands for its room when any spot would do, and a `refectory` feeds those in `quarters`. */
  use: z.enum(['seat', 'refectory', 'quarters']).optional(),
  /** Of a leaf: its building as it is spoken of, where that differs from its name: "the park". */
  called: z.string().optional(),
  /** Of a leaf: when it is open. Without any, it always is. */
  hours: z.array(hoursSchema).optional(),
});
export type Place = z.infer<typeof placeSchema>;

/** What a need's `action` was read to mean. */
const senseSchema = z.object({
  /** It is met by whatever gives one of these, or has one of these topics, but for those in `except`. */
  gives: z.array(meaningSchema),
  topics: z.array(topicSchema),
  except: z.array(topicSchema),
  /** Company spoils it. */
  alone: z.boolean(),
  bySleep: z.boolean(),
  byTalk: z.boolean(),
  /** Hunger, thirst, tiredness and the like come before the rest. */
  bodily: z.boolean(),
  /** The emotion that its neglect stirs. */
  neglect: emotionSchema,
});
export type Sense = z.infer<typeof senseSchema>;

export const needSchema = z.object({
  name: z.string(),
  /** From 0 to 10. */
  start: z.number(),
  /** What someone is when it runs low: "hungry". */
  adjective: z.string(),
  /** What meets it: "eating food". */
  action: z.string(),
  /** The chance of falling by 1 in a tick that does not meet it, by rule set. A user's own file sets both alike. */
  decline: z.object({ lifelike: z.number(), paper: z.number() }),
  sense: senseSchema.optional(),
});
export type Need = z.infer<typeof needSchema>;
