import { z } from 'zod';
import { REASONS } from '../../reading/acts.ts';
import { doingSchema, reportSchema, wishSchema } from '../../reading/meanings.ts';
import { dateSchema, minuteSchema } from '../../reading/terms.ts';

const names = z.array(z.string());

/** A mind's own notes on something that it made, such as the id of its words. The world passes them on unread. */
export const cueSchema = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]));
export type Cue = z.infer<typeof cueSchema>;

/** News as a mind brings it up. The same `key` from the same person is the same news. */
export const newClaimSchema = reportSchema.extend({ key: z.string().optional(), cue: cueSchema.optional() });
export type NewClaim = z.infer<typeof newClaimSchema>;

/** A piece of news. It never changes, whoever holds it. */
const claimSchema = reportSchema.extend({
  id: z.string(),
  /** When it arose, and the tick after which nobody holds it. */
  tick: z.int(),
  lapses: z.int(),
  /** Of news about a goal: its id, and what is wanted. */
  goal: z.string().optional(),
  wants: z.string().optional(),
  cue: cueSchema.optional(),
});
export type Claim = z.infer<typeof claimSchema>;

/** A claim as one person holds it. */
export const heldSchema = z.object({
  claim: claimSchema,
  /** Null for what they saw, lived, or heard announced. */
  teller: z.string().nullable(),
  tick: z.int(),
  /** Those in whose hearing they have told it or heard it. */
  sharedWith: names,
});
export type Held = z.infer<typeof heldSchema>;

/** A gathering as a mind proposes it. */
export const newGatheringSchema = z.object({
  /** "a shanty night", "dinner". */
  what: z.string(),
  /** What those who come do there, and what one does who finds nobody else. */
  doing: doingSchema,
  alone: z.string().optional(),
  /** A leaf of the map. */
  place: z.string(),
  date: dateSchema,
  from: minuteSchema,
  to: minuteSchema,
  /** Guests may pass it on. */
  open: z.boolean(),
  /** The goal that it helps with or celebrates. */
  goal: z.string().optional(),
  cue: cueSchema.optional(),
});
export type NewGathering = z.infer<typeof newGatheringSchema>;

/** A promise, a standing dinner, a party. It never changes: who comes is in each person's `Invitation`. */
const gatheringSchema = newGatheringSchema.extend({
  id: z.string(),
  /** `promise` was made in a talk, `routine` is a persona's usual company, and `celebration` follows a goal won. */
  origin: z.enum(['promise', 'routine', 'host', 'event', 'celebration']),
  host: z.string().nullable(),
});
export type Gathering = z.infer<typeof gatheringSchema>;

/** A gathering as one person knows it. */
export const invitationSchema = z.object({
  gathering: gatheringSchema,
  status: z.enum(['invited', 'going', 'declined', 'came', 'missed', 'called-off']),
  reason: z.enum(REASONS).optional(),
  /** Who told them. Null for its host, a regular, or someone who heard it announced. */
  by: z.string().nullable(),
  tick: z.int(),
  /** Those whom they know to have heard of it, and those who have said in their hearing that they will come. */
  sharedWith: names,
  expects: names,
  /** Those whom they found there. */
  met: names,
});
export type Invitation = z.infer<typeof invitationSchema>;

/** Someone's decision about an invitation. To go to one is to give up any other at the same time. */
export const replySchema = z.object({ gathering: z.string(), going: z.boolean(), reason: z.enum(REASONS).optional() });
export type Rsvp = z.infer<typeof replySchema>;

export const goalSchema = wishSchema.extend({
  id: z.string(),
  since: z.int(),
  /** The day on which the world answers: `by`, or one of its own choosing. */
  due: dateSchema,
  /** Ticks of work put in, and how many would do it justice. */
  effort: z.int(),
  needed: z.int(),
  helpers: names,
  /** 1 at first. */
  attempt: z.int(),
  next: wishSchema.optional(),
  outcome: z.enum(['won', 'lost']).optional(),
  endedAt: z.int().optional(),
});
export type Goal = z.infer<typeof goalSchema>;

/** A day's event or an announcement, for as long as it bears on the town. */
export const noticeSchema = z.object({
  from: z.enum(['event', 'announcement']),
  text: z.string(),
  tick: z.int(),
  claims: z.array(claimSchema),
});
export type Notice = z.infer<typeof noticeSchema>;
