import { TOPICS, type Topic } from '../../../reading/lexicon/topics.ts';
import type { Life } from '../../../reading/life.ts';
import type { Doing, Role } from '../../../reading/meanings.ts';
import { OPEN_AIR, type PersonId, type Place, type PlaceId } from '../../../scenario/types.ts';
import { addDays, DAWN, HOUR, MIDNIGHT, NEXT_DAWN, TICK_MINUTES, weekdayOf } from '../../../sim/clock.ts';
import { type Knowledge, knowledgeOf, type OptionTag, type View } from '../../../sim/mind.ts';
import { closureOf, isOpenAt, tenseOf } from '../../../sim/society/conditions.ts';
import type { Cue, Gathering } from '../../../sim/society/types.ts';
import { type Activity, isInHours } from '../activities/activity.ts';
import { Dice } from '../dice.ts';
import { type Filling, Phrasing } from '../phrasing.ts';
import { type Surroundings, surroundingsOf } from '../surroundings.ts';
import { tilted, type Weigh } from '../weighing.ts';
import {
  conditionsFor,
  hasOtherShift,
  isStated,
  isWorkday,
  knowsOfConditions,
  spanOf,
  wakingHours,
} from './calendar.ts';
import { isBarred } from './obstacles.ts';
import { type Block, HOLD, type Hold, overlapOf, type Span, Timetable } from './timetable.ts';

const CROWDED = ['bar', 'theatre', 'gym', 'restaurant'];
const PLANNED: Span = { from: DAWN, to: NEXT_DAWN };

/** The hours from one waking to the next bedtime, in minutes from today's midnight. */
export interface WakingDay extends Span {
  date: string;
  /** Its own midnight: 0 for today's. */
  midnight: number;
  isWorkday: boolean;
  hasOtherShift: boolean;
  /** How much later than usual they get up. */
  lieIn: number;
  dice: Dice;
}

/** With `isOff` they do not work, whatever the calendar says, and with `isTired` they go to bed early. */
interface Whim {
  isOff?: boolean;
  isTired?: boolean;
}

const EARLY_NIGHT = 30;

export const later = ({ from, to }: Span, by: number): Span => ({ from: from + by, to: to + by });

/** A day while it is being planned. */
export class Today {
  readonly around: Surroundings;
  readonly life: Life;
  readonly knows: Knowledge;
  readonly dice: Dice;
  readonly phrasing: Phrasing;
  readonly timetable: Timetable;
  /** Today's own, and for someone who is up at dawn or before it, yesterday's or tomorrow's too. */
  readonly days: WakingDay[];
  readonly day: WakingDay;
  /** Today's parties that they have said no to. */
  declined: Gathering[] = [];
  readonly #hasConditions: boolean;
  readonly #shunsCrowds: boolean;

  constructor(
    readonly view: View,
    readonly weigh: Weigh,
    whim: Whim = {},
  ) {
    this.around = surroundingsOf(view);
    this.life = this.around.life;
    this.knows = knowledgeOf(view);
    this.phrasing = new Phrasing(view);
    this.day = this.#wakingDay(0, whim);
    this.dice = this.day.dice;
    const usual = [wakingHours(this.life), ...(this.life.work ? [spanOf(this.life.work)] : [])];
    const touchesToday = (days: number): boolean =>
      usual.some(
        ({ from, to }) => overlapOf(later({ from: from - HOUR, to: to + HOUR }, days * MIDNIGHT), PLANNED) > 0,
      );
    this.days = [-1, 0, 1].flatMap((days) =>
      days === 0 ? this.day : touchesToday(days) ? this.#wakingDay(days, { isOff: whim.isOff }) : [],
    );
    const sleep = { id: 'plan.sleep', topic: 'sleep' } as const;
    this.timetable = new Timetable(this.block(sleep, this.around.bed.id, 'sleep'));
    this.#hasConditions = knowsOfConditions(view);
    this.#shunsCrowds =
      this.life.temperament.anxious >= 0 &&
      this.knows.news.some(
        ({ claim }) => claim.kind === 'illness' && claim.about.length === 0 && tenseOf(claim, view) === 'now',
      );
  }

  /** Stated hours of sleep hold on every day. Others bend to a day off, and a little to chance. */
  #wakingDay(days: number, { isOff, isTired }: Whim): WakingDay {
    const { view, life } = this;
    const date = days === 0 ? view.date : addDays(view.date, days);
    const dice = new Dice(view.seed, date, view.persona.name, 'plan');
    const works = isWorkday(view, date);
    const usual = later(wakingHours(life), days * MIDNIGHT);
    const bends = !isStated(life.sleep.sources) && !isOff;
    const shift = hasOtherShift(view, date);
    const isFree = life.work !== null && !works && !shift;
    const lieIn = bends && isFree ? TICK_MINUTES * (2 + dice.below(4, 'lie in')) : 0;
    const isEve =
      bends &&
      life.work !== null &&
      !life.work.days.includes(weekdayOf(addDays(date, 1))) &&
      !hasOtherShift(view, addDays(date, 1));
    const staysUp = bends ? TICK_MINUTES * (dice.below(life.day.length > 0 ? 1 : 2, 'bedtime') + Number(isEve)) : 0;
    const to = Math.min(usual.to + (isTired ? -EARLY_NIGHT : staysUp), usual.from + MIDNIGHT - HOUR);
    const from = Math.min(usual.from + lieIn, to - TICK_MINUTES);
    return {
      from,
      to,
      date,
      midnight: days * MIDNIGHT,
      isWorkday: works && !isOff,
      hasOtherShift: shift && !isOff,
      lieIn: from - usual.from,
      dice,
    };
  }

  get isDayOff(): boolean {
    return this.life.work !== null && !this.day.isWorkday && !this.day.hasOtherShift;
  }

  /** A line of the plan in the pack's words. */
  block(
    { id, topic }: Pick<Activity, 'id' | 'topic'>,
    place: PlaceId,
    role: Role = 'free',
    slots: Filling = {},
  ): Block {
    const activity = this.phrasing.daily(id, { place: () => this.around.nameOf(place), ...slots });
    return { activity, place, asleep: topic === 'sleep' || topic === 'nap', topic, role, cue: { w: id } };
  }

  /** One in the persona's own. The cue says where in their life it is written. */
  written({ text, topic }: Doing, place: PlaceId, role: Role, cue: Cue, company: readonly PersonId[] = []): Block {
    const [other] = company;
    const asleep = topic === 'nap' || (topic === 'sleep' && role !== 'bedtime' && role !== 'wake');
    return { activity: text, place, asleep, topic, role, cue, ...(other && { with: other }) };
  }

  /** Whether they take a chance that their character and aspects have a say in. */
  wishes(likelihood: number, tags: OptionTag[], ...purpose: (string | number)[]): boolean {
    return this.dice.happens(tilted(likelihood, this.weigh(this.view, { activity: '', meets: [], tags })), ...purpose);
  }

  isClosed(place: PlaceId, minute: number): boolean {
    return this.#hasConditions && closureOf(conditionsFor(this.view, this.view.date, minute), place) !== undefined;
  }

  /** Whether they can be there then: nothing in the news is against it, and nor are the hours that the map states. */
  canBeAt(id: PlaceId, minute: number): boolean {
    const { view, around } = this;
    if (this.#hasConditions && isBarred(view, id, view.date, minute)) return false;
    const place = around.find(id);
    const isShut = place?.hours?.some(({ stated }) => stated) && !isOpenAt(place, view.weekday, minute);
    return !isShut || around.isAtWork(id) || around.isHome(id);
  }

  /** Whether they would go there of their own accord, which takes its usual hours and a safe town too. */
  wouldGo(place: Place, { from, to }: Span): boolean {
    const { view } = this;
    const last = to - TICK_MINUTES;
    if (!this.canBeAt(place.id, from) || !this.canBeAt(place.id, last)) return false;
    if (this.around.isHome(place.id)) return true;
    const isTheParty = (party: Gathering): boolean =>
      this.around.find(party.place)?.room === place.room && overlapOf(party, { from, to }) > 0;
    if (this.declined.some(isTheParty)) return false;
    if (this.#shunsCrowds && CROWDED.includes(place.kind)) return false;
    return isOpenAt(place, view.weekday, from) && isOpenAt(place, view.weekday, last) && !this.isUnsafe(from);
  }

  /** Danger keeps people from going out at all, where bad weather only keeps them under a roof. */
  isUnsafe(minute: number): boolean {
    return this.#hasConditions && conditionsFor(this.view, this.view.date, minute).keepsIn?.kind === 'danger';
  }

  /** How the weather bears on spending free time there. */
  weatherFor({ id, kind }: Place, minute: number): number {
    const { weather } = this.#hasConditions ? conditionsFor(this.view, this.view.date, minute) : { weather: undefined };
    if (!weather) return 1;
    if (OPEN_AIR.includes(kind)) return weather === 'sun' ? 4 : 0.15;
    return weather === 'sun' || this.around.isHome(id) ? 1 : 0.5;
  }

  /** A room at home for it, and another if that one is closed. */
  roomFor(kinds: Parameters<Surroundings['atHome']>[0], minute: number): Place {
    const best = this.around.atHome(kinds);
    if (this.canBeAt(best.id, minute)) return best;
    return this.around.home.find(({ id, kind }) => kind !== 'bathroom' && this.canBeAt(id, minute)) ?? best;
  }

  /** Puts a block wherever in the span its place can be had. Work and gatherings go on whatever the hours on the door. */
  lay(span: Span, block: Block, hold: Hold, over: Hold = HOLD.sleep): void {
    for (let from = span.from; from < span.to; from += TICK_MINUTES) {
      const canBe =
        hold >= HOLD.work || block.asleep ? !this.isClosed(block.place, from) : this.canBeAt(block.place, from);
      if (canBe && this.timetable.holdAt(from) <= over)
        this.timetable.put({ from, to: from + TICK_MINUTES }, block, hold);
    }
  }

  /** The part of today's waking hours that is played, and still to come. */
  get ahead(): Span {
    return { from: Math.max(this.day.from, this.view.minute), to: Math.min(this.day.to, MIDNIGHT) };
  }

  /** Finds time near `at` for something new, displacing as little as it can and nothing firmer than `over`. */
  findTime(
    at: number,
    minutes: number,
    over: Hold,
    suits?: (span: Span) => boolean,
    bounds = this.ahead,
  ): Span | undefined {
    const { timetable } = this;
    const wished = { from: at, to: at + minutes };
    // Nobody leaves a film in its middle, and comes back to it.
    const isAtEdge = (span: Span): boolean => !timetable.cutsInTwo(span) && (suits?.(span) ?? true);
    for (let hold: number = HOLD.empty; hold <= over; hold++) {
      const span =
        timetable.room(wished, bounds, hold as Hold, isAtEdge) ??
        (hold > HOLD.empty ? timetable.room(wished, bounds, hold as Hold, suits) : undefined);
      if (span) return span;
    }
    return undefined;
  }

  /** Fits in one of the mind's own activities, at any of the places that it can be done in. */
  fitIn(what: Activity, at: number, over: Hold, slots?: Filling, more?: Partial<Block>): Span | undefined {
    const { around } = this;
    const places = what.out
      ? what.out.flatMap((kind) => around.inTown([kind]))
      : [this.roomFor(kindsOf(what.topic), at)];
    const openIn = (span: Span): Place[] =>
      isInHours(what, span.from) ? places.filter((place) => this.wouldGo(place, span)) : [];
    const span = this.findTime(at, what.minutes, over, (each) => openIn(each).length > 0);
    if (!span) return undefined;
    const place = this.dice.pick(openIn(span), 'place', what.id, at);
    this.lay(span, { ...this.block(what, place.id, 'fixed', slots), ...more }, HOLD.fixed);
    return span;
  }
}

/** The rooms of a home that suit a topic. Nobody idles in the bathroom or the hall. */
export const kindsOf = (topic: Topic): Place['kind'][] => TOPICS[topic].placeKinds.filter((kind) => kind !== 'hall');
