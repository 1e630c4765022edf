import { isEqual, pick } from 'es-toolkit';
import { oneAtATime } from '../base/in-turn.ts';
import type { Spent } from '../base/spending.ts';
import type { PersonId, Scenario } from '../scenario/types.ts';
import { activeAspects } from '../sim/aspects/aspect.ts';
import { ASPECTS, type Aspect } from '../sim/aspects/index.ts';
import { type Command, checkCommand } from '../sim/commands.ts';
import { deltaOf } from '../sim/delta.ts';
import type { StepOptions } from '../sim/draft.ts';
import type { Frame } from '../sim/frame.ts';
import type { Answers, Ask, Mind, MindInfo } from '../sim/mind.ts';
import type { PlayerCommand } from '../sim/player/commands.ts';
import { settingsWith } from '../sim/settings.ts';
import { step } from '../sim/step.ts';
import type { Settings, Talk, TownState, Turn } from '../sim/types.ts';
import { Answering } from './answering.ts';
import { type Aside, speakAside } from './asides.ts';
import { isSameMind, playing } from './cast.ts';
import { asEdited, readCommand, readTurns, understood, withReading } from './door.ts';
import { checkPlayed, checkPlayer, playedIn } from './player/played.ts';
import { asSpoken, type Exchange, type PlayerTalk, type Rehearse, rehearsed, tryLine } from './player/talks.ts';
import { Position } from './position.ts';
import {
  type Header,
  type JournalRecord,
  type JournalSink,
  type Ruling,
  rulingOf,
  type SettingsRecord,
} from './records.ts';
import { startingHeader } from './start.ts';
import { TicksAhead } from './ticks-ahead.ts';
import { payVisit, visitSoFar } from './visits.ts';

export interface RunOptions {
  mind: Mind;
  /** Without one, nothing is kept but the present state. */
  journal?: JournalSink;
  aspects?: readonly Aspect[];
}

/** Plays a town tick by tick, and writes all that happens to its journal. */
export class Run {
  /** How many ticks to compute ahead of `next`, so that the town keeps moving while a model thinks. */
  lookAhead = 0;
  /** Whether to send later ticks' questions while one waits. For a caller who will play on, since they cost. */
  asksAhead = false;
  /** Sees each talk grow, line by line, before its tick is played. */
  onLine?: (talk: Pick<Talk, 'room' | 'turns'>, tick: number) => void;
  readonly #position: Position;
  readonly #journal: JournalSink | undefined;
  readonly #aspects: readonly Aspect[];
  readonly #answering: Answering;
  readonly #ahead: TicksAhead;
  #mind: Mind;
  /** Whether the journal is known to name today's rules. */
  #isRuled = false;
  #requests = new AbortController();
  /** One write at a time, so that a command's tick is still the next one when it is written. */
  readonly #inTurn = oneAtATime();
  readonly #oneLineAtATime = oneAtATime();

  private constructor(position: Position, { mind, journal, aspects = ASPECTS }: RunOptions) {
    for (const persona of position.state.scenario.people) activeAspects(aspects, persona);
    this.#position = position;
    this.#mind = mind;
    this.#journal = journal;
    this.#aspects = aspects;
    this.#answering = new Answering({
      find: (key) => position.answers.get(key),
      save: (record) => this.#inTurn(() => this.#write(record)).then(() => void this.#ahead.scouts.nudge()),
    });
    this.#ahead = new TicksAhead(this.#answering, this);
  }

  static async start(options: RunOptions & { scenario: Scenario; settings?: Partial<Settings> }): Promise<Run> {
    const header = await startingHeader({ ...options, mind: options.mind.info });
    const run = new Run(new Position(header), options);
    await options.journal?.append(header);
    return run;
  }

  /** Goes on from a journal's end. `journal` gets only the records that are new. */
  static async resume(
    options: RunOptions & { records: Iterable<JournalRecord> | AsyncIterable<JournalRecord> | Position },
  ): Promise<Run> {
    const { records } = options;
    const run = new Run(records instanceof Position ? records : await Position.of(records), options);
    await run.setMind(options.mind);
    return run;
  }

  get header(): Header {
    return this.#position.header;
  }

  get mindInfo(): MindInfo {
    return this.#position.mind;
  }

  /** The town after the last tick played. */
  get state(): TownState {
    return this.#position.state;
  }

  get done(): boolean {
    return this.#position.done;
  }

  /** How many answers were unusable, so that the rules fell back. */
  get fallbacks(): number {
    return this.#position.fallbacks;
  }

  get counts(): Position['counts'] {
    return this.#position.counts;
  }

  /** All that has been spent on it. */
  get spent(): readonly Spent[] {
    return this.#position.spent;
  }

  /** The rules that played its latest frames, if it is about to go on under others. */
  get formerRuling(): Ruling | undefined {
    const { ruling, state } = this.#position;
    const fields = ['rulesVersion', 'rules', 'aspects'] as const;
    return isEqual(pick(ruling, fields), pick(rulingOf(state.settings, this.#aspects), fields)) ? undefined : ruling;
  }

  /** The records of a small journal that goes on from here. */
  snapshot(): JournalRecord[] {
    return this.#position.snapshot();
  }

  /** Adds to the run's account. */
  spend(spent: Spent): Promise<void> {
    return this.#inTurn(() => this.#write({ type: 'spent', spent }));
  }

  /** Plays a tick. If the mind or the journal fails, it rejects and loses nothing: call it again to go on. */
  async next(signal?: AbortSignal): Promise<Frame> {
    const stop = (): void => this.#cancel(signal?.reason);
    signal?.addEventListener('abort', stop);
    try {
      for (;;) {
        signal?.throwIfAborted();
        if (this.done) throw new Error('The run has ended');
        const frame = await this.#playNext();
        if (frame && this.done) await this.#answering.settled();
        if (frame) return frame;
      }
    } catch (error) {
      await this.#answering.settled();
      throw error;
    } finally {
      signal?.removeEventListener('abort', stop);
    }
  }

  /** Plays every tick that is left. */
  async *[Symbol.asyncIterator](): AsyncGenerator<Frame> {
    while (!this.done) yield await this.next();
  }

  /** The tick at which a command would take effect. */
  get dueTick(): number {
    return this.#position.dueTick;
  }

  /** The user steps in. It takes effect at `dueTick`. */
  async command(command: Command): Promise<void> {
    if (command.kind === 'say') return void (await this.say(command));
    await this.#intervene(async () => {
      const { commands, later } = this.#position;
      const tick = this.dueTick;
      const town = asEdited({ ...this.state, tick: tick - 1 }, [...commands, ...later]);
      checkCommand(town, command);
      checkPlayer(town, [...commands, ...later], command);
      if (command.kind === 'scenario')
        for (const persona of command.scenario.people) activeAspects(this.#aspects, persona);
      if (command.kind === 'move-in' && command.newcomer) {
        const { withNewcomer } = await import('./player/newcomer.ts');
        const scenario = withNewcomer(town.scenario, command.person, command.newcomer);
        await this.#write({ type: 'command', tick, command: await readCommand({ kind: 'scenario', scenario }, town) });
        return { type: 'command', tick, command: { kind: 'move-in', person: command.person } };
      }
      return { type: 'command', tick, command: await readCommand(command, town) };
    });
  }

  /** Those whom the user plays, or is about to. */
  get players(): PersonId[] {
    return playedIn(this.state, this.#position.commands);
  }

  /** The talk of the coming tick that waits for a player's line, or that they have had. Asking changes nothing. */
  async talkOf(person: PersonId): Promise<PlayerTalk | null> {
    checkPlayed(this.state, this.#position.commands, person);
    const talk = this.done ? null : (await rehearsed(this.#rehearse, person)).talk;
    return talk && asSpoken(talk);
  }

  /** A player speaks, in the coming tick, and is answered. */
  say(given: PlayerCommand<'say'>): Promise<Exchange> {
    return this.#oneLineAtATime(async () => {
      for (;;) {
        if (this.done) throw new Error('The run has ended');
        const { state, commands } = this.#position;
        const town = asEdited(state, commands);
        checkCommand(town, given);
        checkPlayer(town, commands, given);
        const { command, exchange } = await tryLine(this.#rehearse, given);
        // A tick or a command that came in meanwhile may have changed the answer.
        const isFresh = (): boolean => state === this.state && commands === this.#position.commands;
        if (await this.#intervene(() => (isFresh() ? { type: 'command', tick: state.tick + 1, command } : undefined)))
          return exchange;
      }
    });
  }

  /** A model's answer is journalled like any other. */
  async aside(aside: Aside): Promise<Answers['speak'] | null> {
    const state = await understood(aside.state);
    const tick = Math.max(0, aside.state.tick);
    const ask: Ask = (question) =>
      this.#answering.ask(this.#mind, question, { tick, town: state, signal: this.#requests.signal });
    const turns = await readTurns(aside.turns, [aside.speaker, aside.partner.name], state);
    return speakAside({ ...aside, state, turns }, ask, this.#stepOptions);
  }

  /** The user says something to a person, who will remember it. Null is silence, or sleep. `earlier` is this visit so far. */
  async visit(
    person: PersonId,
    said: string,
    earlier: readonly Turn[] = visitSoFar(this.#position.commands, person),
  ): Promise<string | null> {
    const visit = await payVisit(this.state, { person, said, earlier }, (aside) => this.aside(aside));
    if (visit) await this.command(visit.command);
    return visit?.reply ?? null;
  }

  /** The journal records any change of mind. The same model with a mended key is no change. */
  setMind(mind: Mind): Promise<void> {
    return this.#inTurn(async () => {
      const isAnother = !isSameMind(mind.info, this.#position.mind);
      if (isAnother) await this.#write({ type: 'mind', tick: this.state.tick + 1, mind: mind.info });
      this.#mind = mind;
      this.#cancel();
    });
  }

  async changeSettings(settings: SettingsRecord['settings']): Promise<void> {
    await this.#intervene(() => {
      settingsWith(settings);
      return { type: 'settings', settings };
    });
  }

  /** Cancels requests and forgets the ticks computed ahead. Their answers stay in the journal. */
  async stop(): Promise<void> {
    this.#cancel();
    await this.#answering.settled();
    await this.#inTurn(async () => {});
  }

  get #stepOptions(): StepOptions {
    const mind = this.#mind;
    return {
      aspects: this.#aspects,
      isCostly: (person) => playing(mind, person).costly !== undefined,
      recallOf(person) {
        const { kind, embeddingModel } = playing(mind, person).info;
        return kind === 'builtin' ? 'people' : embeddingModel === undefined ? 'words' : 'meaning';
      },
    };
  }

  #cancel(reason?: unknown): void {
    this.#ahead.discard();
    this.#requests.abort(reason);
    this.#requests = new AbortController();
  }

  /** Gives nothing if an intervention discarded the tick while it was being computed. */
  async #playNext(): Promise<Frame | undefined> {
    const course = { mind: this.#mind, options: this.#stepOptions, signal: this.#requests.signal };
    const next = await this.#ahead.next(this.#position, course);
    if (!next) return undefined;
    return this.#inTurn(async () => {
      if (next.isStale()) return undefined;
      const { state, frame, used } = next.played;
      const paid = [...this.#position.answers.values()].flatMap(({ key, tick }) => (tick === frame.tick ? key : []));
      const unused = [...new Set([...paid, ...this.#answering.awaited(frame.tick)])].filter((key) => !used.has(key));
      this.#ahead.scouts.tally(used.size, unused.length);
      await this.#write(
        { type: 'frame', ...deltaOf(this.state, state, frame), ...(unused.length > 0 && { unused }) },
        state,
      );
      next.take();
      return frame;
    });
  }

  readonly #rehearse: Rehearse = async (more, onPlayer) => {
    const { state, commands } = this.#position;
    const asking = { tick: state.tick + 1, town: state, signal: this.#requests.signal };
    const ask: Ask = (question) => this.#answering.ask(this.#mind, question, asking);
    return step(state, [...(await withReading(state, commands)), ...more], ask, { ...this.#stepOptions, onPlayer });
  };

  /** Says whether there was a record to write. */
  #intervene(recordOf: () => JournalRecord | undefined | Promise<JournalRecord>): Promise<boolean> {
    return this.#inTurn(async () => {
      const record = await recordOf();
      if (!record) return false;
      await this.#write(record);
      this.#ahead.discard();
      return true;
    });
  }

  /** A journal that is only opened is left as it was: the record of new rules waits for the first thing to add. */
  async #write(record: JournalRecord, played?: TownState): Promise<void> {
    if (!this.#isRuled && record.type !== 'rules' && this.formerRuling) {
      await this.#write({ type: 'rules', tick: this.state.tick + 1, ...rulingOf(this.state.settings, this.#aspects) });
    }
    await this.#journal?.append(record);
    this.#position.add(record, played);
    this.#isRuled = true;
  }
}
