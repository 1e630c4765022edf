// What one part of a persona says, before it is weighed against the rest. Times are still as they were written.
import type { Aversion, Life, Liking, Source, Tie, Trade } from '../life.ts';
import type { Report, Wish } from '../meanings.ts';
import type { Statement } from '../prose/statement.ts';
import type { PersonId, Place, PlaceKind, Weekday } from '../terms.ts';
import type { Clock } from '../time/clock.ts';
import type { PartOfDay } from '../time/days.ts';
import type { When } from '../time/when.ts';

export interface Timing {
  days?: Weekday[];
  from?: Clock;
  to?: Clock;
  part?: PartOfDay;
}

export interface Job {
  as: string;
  trade: Trade;
  /** Where such work is done, most fitting first, and a word that its workplace's name would have. */
  kinds: readonly PlaceKind[];
  sign?: RegExp;
  hours: readonly [from: number, to: number];
}

export interface WorkClue extends Timing {
  source: Source;
  job?: Job;
  /** The job is only implied, as by "fixes cars". A stated one outranks it. */
  isImplied?: boolean;
  places?: readonly Place[];
  /** They name a workplace, and the map lacks it. */
  isElsewhere?: boolean;
  daysOff?: Weekday[];
  minutes?: number;
  isPartTime?: boolean;
  /** Its hours are those for which a business is open, and so are long. */
  isOpening?: boolean;
  /** It says when work starts or ends, and not that there is any. */
  isBound?: boolean;
  /** Its days come on top of the usual week: "works Saturdays too". */
  isExtra?: boolean;
  /** Some of the week is worked at home. */
  isHybrid?: boolean;
  /** Its days are those on which they go in: "in the office on Tuesdays". */
  isOnSite?: boolean;
  /** The workplace that is named for work done at home. */
  employer?: readonly Place[];
  /** A second job that follows the first: "after school". */
  isAfterWork?: boolean;
  /** They have no job. */
  none?: boolean;
  /** They have one, and are away from it. */
  isOnLeave?: boolean;
}

/** How the work of some days differs from that of the rest. */
export interface Variation extends Timing {
  source: Source;
  days: Weekday[];
  isAtHome?: boolean;
}

/** Something that they say of their own routine, and what a frame took from it: a part of their week, only hours, or neither. */
export interface Mention {
  source: Source;
  statement: Statement;
  took?: 'week' | 'hours' | 'other';
}

export interface SleepClue {
  source: Source;
  from?: Clock;
  to?: Clock;
  leaning?: 'early' | 'late' | 'by-day';
  /** It may be an exception, or someone else's. */
  isWeak?: boolean;
}

export interface HabitClue extends Timing {
  source: Source;
  does: string;
  places?: readonly Place[];
  minutes?: number;
  with?: PersonId[];
  /** It was told before any hours of work were. */
  isToldFirst?: boolean;
  /** When it begins, if it follows on from what was told before it. */
  inSequence?: number;
  /** The habit that it comes straight after, where it has no days or hours of its own. */
  follows?: HabitClue;
  /** It follows work, comes before it, or is for days off. */
  beside?: 'after' | 'before' | 'off';
}

export interface HostClue extends Timing {
  source: Source;
  what: string;
  places?: readonly Place[];
  when?: When;
  guests?: PersonId[];
  open?: boolean;
}

export interface TieClue extends Partial<Tie> {
  source: Source;
  /** Whose tie it is, where a persona tells of two others. */
  holder?: PersonId;
  other: PersonId;
}

export type Doubt = Life['doubts'][number];

export class Findings {
  readonly work: WorkClue[] = [];
  /** Jobs that they are said to have begun, with no word on whether they still have them. */
  readonly takenUp: WorkClue[] = [];
  readonly variations: Variation[] = [];
  readonly sleep: SleepClue[] = [];
  readonly habits: HabitClue[] = [];
  readonly likes: Liking[] = [];
  readonly avoids: Aversion[] = [];
  /** What they used to do. It is avoided, unless they also say that they do it. */
  readonly givenUp: Aversion[] = [];
  readonly goals: { source: Source; wish: Wish; next?: Wish; when?: When }[] = [];
  readonly hosts: HostClue[] = [];
  readonly ties: TieClue[] = [];
  readonly facts: { report: Report; isNews: boolean; when?: When; until?: When }[] = [];
  readonly doubts: Doubt[] = [];
  readonly mentions: Mention[] = [];
  /** Words that they are said to be: "shy", "a bit of a grump". */
  readonly qualities: string[] = [];
  /** They have a partner, in town or not. */
  isAttached = false;

  doubt(source: Source, note: string, missingPlace?: string): void {
    if (this.doubts.some((doubt) => doubt.note === note && doubt.source.text === source.text)) return;
    this.doubts.push({ source, note, ...(missingPlace && { missingPlace }) });
  }

  lacksPlace(source: Source, name: string): void {
    this.doubt(source, `The map has no place called "${name}".`, name);
  }
}
