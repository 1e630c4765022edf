import { TICKS_PER_DAY } from '../sim/clock.ts';
import type { Command } from '../sim/commands.ts';
import type { StepOptions } from '../sim/draft.ts';
import type { Ask, Mind } from '../sim/mind.ts';
import { step } from '../sim/step.ts';
import type { TownState } from '../sim/types.ts';
import type { Answering } from './answering.ts';
import { asEdited, withReading } from './door.ts';
import type { Position } from './position.ts';
import { Scouts } from './scout.ts';

type Played = Awaited<ReturnType<typeof step>> & { used: Set<string> };

/** The settings of a `Run` that its caller may change at any moment. */
interface Wishes {
  lookAhead: number;
  asksAhead: boolean;
  onLine?: (talk: Parameters<NonNullable<StepOptions['onLine']>>[0], tick: number) => void;
}

interface Course {
  mind: Mind;
  options: StepOptions;
  signal: AbortSignal;
}

interface NextTick {
  played: Played;
  /** Whether it has been discarded or taken meanwhile. */
  isStale(): boolean;
  /** To be called once it is in the journal. */
  take(): void;
}

/** The ticks that are being computed, and are not yet in the journal. */
export class TicksAhead {
  readonly scouts: Scouts;
  /** The next one is first. Replacing the list discards them. */
  #ticks: Promise<Played>[] = [];

  constructor(
    private readonly answering: Answering,
    private readonly wishes: Readonly<Wishes>,
  ) {
    this.scouts = new Scouts(answering);
  }

  discard(): void {
    this.#ticks = [];
    this.scouts.recall();
  }

  /** The tick after `position`, or nothing if it was discarded while it was being computed. */
  async next(position: Position, course: Course): Promise<NextTick | undefined> {
    this.#fill(position, course);
    const ticks = this.#ticks;
    const [next] = ticks;
    const isStale = (): boolean => ticks !== this.#ticks || ticks[0] !== next;
    try {
      const played = await next;
      return played && { played, isStale, take: () => void ticks.shift() };
    } catch (error) {
      if (isStale()) return undefined;
      this.discard();
      throw error;
    }
  }

  #fill({ state, commands, later }: Position, course: Course): void {
    const ticks = this.#ticks;
    const left = (state.settings.days ?? Number.POSITIVE_INFINITY) * TICKS_PER_DAY - (state.tick + 1);
    const play = (from: TownState, inputs: readonly Command[]): Promise<Played> =>
      this.#play(from, inputs, course, () => ticks === this.#ticks);
    while (ticks.length < Math.min(1 + this.wishes.lookAhead, left)) {
      const tick =
        ticks.at(-1)?.then((previous) => play(previous.state, previous.state.tick === state.tick + 1 ? later : [])) ??
        withReading(state, commands).then((inputs) => play(state, inputs));
      // A failure is reported when its tick's turn comes, not before.
      tick.catch(() => {});
      ticks.push(tick);
    }
  }

  async #play(from: TownState, commands: readonly Command[], course: Course, isWanted: () => boolean): Promise<Played> {
    const { answering, scouts, wishes } = this;
    const { mind, options, signal } = course;
    const tick = from.tick + 1;
    const town = asEdited(from, commands);
    const used = new Set<string>();
    let failure: { error: unknown } | undefined;
    const ask: Ask = async (question) => {
      // A tick that has failed or been discarded makes no further requests.
      if (failure) throw failure.error;
      if (!isWanted()) throw new Error('This tick was discarded');
      try {
        const answer = answering.ask(mind, question, { tick, town, signal, used });
        if (answering.inFlight > 0) scouts.nudge();
        return await answer;
      } catch (error) {
        failure ??= { error };
        throw error;
      }
    };
    const onLine: StepOptions['onLine'] =
      wishes.onLine && ((talk) => (isWanted() ? wishes.onLine?.(talk, tick) : undefined));
    const stepping = step(from, commands, ask, { ...options, onLine });
    const isScouted = wishes.asksAhead && isWanted();
    return { ...(await (isScouted ? scouts.during({ from, commands, ...course }, stepping) : stepping)), used };
  }
}
