import { isSameMind } from '../../runs/cast.ts';
import type { History } from '../../runs/history.ts';
import { playedIn } from '../../runs/player/played.ts';
import type { JournalRecord } from '../../runs/records.ts';
import type { PersonId } from '../../scenario/types.ts';
import type { Mind } from '../../sim/mind.ts';
import type { TownState } from '../../sim/types.ts';
import { factsOf } from '../threads/far-mind.ts';
import type { Link } from '../threads/link.ts';
import { Thread } from '../threads/thread.ts';
import { type Casting, infoOfCasting } from './casting.ts';
import type { Cast, PageSide, Playing, WorkerSide } from './protocol.ts';

const thread = new Thread<WorkerSide>('run');

/** Records as a journal stores them, which for a crowd is too slow for the page's thread. */
export function linesInWorker(records: JournalRecord[]): Promise<string[]> {
  return thread.call('linesOf', records);
}

/** `append` must add each record to the history. */
type Listener = Pick<PageSide, 'append'> & Partial<Pick<PageSide, 'hearLine'>>;

/**
 * Plays a history on, in the worker. The history is the truth and the worker holds a copy of its end, which is sent
 * when there is first something to do, and again if the worker was lost.
 */
export class Engine {
  readonly #history: History;
  readonly #listener: Listener;
  #cast: Cast = { model: null, modelFor: [] };
  /** The worker asks each by its place here. An earlier one may be asked until the worker has heard of the change. */
  readonly #models: Mind[] = [];
  #link: Link<WorkerSide> | null = null;
  #isStopped = false;

  constructor(history: History, listener: Listener) {
    this.#history = history;
    this.#listener = listener;
  }

  get state(): TownState {
    return this.#history.latest;
  }

  get dueTick(): number {
    return this.#history.end.dueTick;
  }

  get done(): boolean {
    return this.#history.end.done;
  }

  /** Those whom the user plays, or is about to. */
  get players(): PersonId[] {
    const { state, commands } = this.#history.end;
    return playedIn(state, commands);
  }

  async setMind(casting: Casting): Promise<void> {
    const { model, modelFor } = casting;
    this.#cast = { model: model && { ...factsOf(model), index: this.#models.push(model) - 1 }, modelFor };
    if (this.#link || !isSameMind(infoOfCasting(casting), this.#history.mind))
      await this.#worker.call('setMind', this.#cast);
  }

  async play(playing: Partial<Playing>, signal?: AbortSignal): Promise<void> {
    await this.#worker.call('play', { most: 1, lookAhead: 0, asksAhead: false, showsLines: false, ...playing }, signal);
  }

  readonly command: WorkerSide['command'] = async (command) => this.#worker.call('command', command);
  readonly changeSettings: WorkerSide['changeSettings'] = async (to) => this.#worker.call('changeSettings', to);
  readonly visit: WorkerSide['visit'] = async (...visit) => this.#worker.call('visit', ...visit);
  readonly talkOf: WorkerSide['talkOf'] = async (person) => this.#worker.call('talkOf', person);
  readonly say: WorkerSide['say'] = async (command) => this.#worker.call('say', command);

  /** For good. It resolves once the answers that were on their way have been written. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    // A worker that is lost has nothing left to write.
    await this.#link?.call('stop').catch(() => {});
    this.#link?.close();
  }

  get #worker(): Link<WorkerSide> {
    if (this.#isStopped) throw new Error('That run has been closed.');
    if (this.#link && !this.#link.isClosed) return this.#link;
    const ask: PageSide['ask'] = (model, question, signal) => (this.#models[model] as Mind).ask(question, signal);
    const link = thread.link({ ...this.#listener, ask });
    link.call('resume', this.#history.snapshot(), this.#cast).catch((error) => link.close(error));
    this.#link = link;
    return link;
  }
}
