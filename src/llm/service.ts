import { isRecord, recordIn } from '../base/text.ts';
import { pauseFor } from './advice.ts';
import { type Fault, faultIn } from './faults.ts';
import { Gate, sleep } from './gate.ts';
import { httpTransport } from './http.ts';
import { textIn } from './loose.ts';
import { Meter, type Used } from './meter.ts';
import { ModelPause } from './pause.ts';
import { DEFAULT_CONCURRENCY, DEFAULT_TIMEOUT_SECONDS, priceNote, priceOf } from './presets.ts';
import type { ConnectOptions, Exchange, Route, ServiceSettings, Transport } from './types.ts';

/** How many attempts each kind of trouble gets. The first three wait about 2 minutes, 12 seconds and 1 second in all. */
const TRIES = { crowded: 11, broken: 6, neverReached: 3, late: 3, oversized: 2 };
const LONGEST_BACKOFF_MS = 30_000;
/** Asked to wait longer than this, we tell the user instead. */
const LONGEST_WAIT_MS = 300_000;

/** One request, ready to leave. */
export interface Outgoing {
  body: Record<string, unknown>;
  reckonedTokens: number;
  /** Says what the reply took. It is called before another request may leave, so that the budget knows of this one. */
  onReply: (body: Record<string, unknown>) => Used;
}

type Rejected = Extract<Fault, { remedy: 'adapt' }>;

export interface Call {
  route: Route;
  purpose: string;
  /** Called as each attempt leaves, so that it has what other requests have taught us meanwhile. */
  request: () => Outgoing;
  /** The last request with harmless words in place of its own. If that is answered, the words were what was refused. */
  control: () => Outgoing;
  /** Says whether it changed the request to suit what a rejection names. */
  learn?: (fault: Rejected) => boolean;
  /** Whether the service has answered a request of this form before. */
  isProven?: () => boolean;
  /** Says whether it made the request plainer, for a rejection that names nothing. */
  loosen?: () => boolean;
  signal?: AbortSignal;
}

type Setback = {
  remedy: 'retry';
  trouble: keyof typeof TRIES | 'impatient';
  said: string;
  answered: boolean;
  afterMs?: number;
};
type Answered = { remedy: 'none'; body: Record<string, unknown> };

export type Outcome =
  | Answered
  | { remedy: 'give-up'; said: string }
  | Extract<Fault, { remedy: 'shorten' | 'ask-again' | 'more-room' | 'refused' }>;

/** One call's turn at the gate. */
interface Turn {
  call: Call;
  earlierStop: ModelPause | null;
  crowded: () => void;
}

const setback = (trouble: Setback['trouble'], said: string, answered = true): Setback => ({
  remedy: 'retry',
  trouble,
  said,
  answered,
});

function causeOf(error: unknown): string {
  const { cause, code, message } = recordIn(error);
  return cause ? causeOf(cause) : textIn(code) || textIn(message);
}

/** One service: the limit on requests at once, the budget, deadlines, and waiting out trouble. */
export class Service {
  readonly settings: ServiceSettings;
  readonly meter: Meter;
  readonly #options: ConnectOptions;
  readonly #transport: Transport;
  readonly #gate: Gate;
  readonly #noticed = new Set<string>();
  #replies = 0;
  /** The latest stop. Calls begun before it share it without asking; a later call tries afresh. */
  #stop: ModelPause | null = null;

  constructor(settings: ServiceSettings, options: ConnectOptions) {
    this.settings = settings;
    this.meter = options.meter ?? new Meter();
    this.#options = options;
    this.#transport = options.transport ?? httpTransport(settings, options);
    this.#gate = new Gate(settings.concurrency ?? DEFAULT_CONCURRENCY);
    if (settings.price || !this.meter.priceOf(settings)) this.meter.setPrice(settings, priceOf(settings));
  }

  /** Each `topic` is spoken of once. */
  notice(text: string, topic = text): void {
    if (!this.#noticed.has(topic)) this.#options.onNotice?.(text);
    this.#noticed.add(topic);
  }

  async call(call: Call): Promise<Outcome> {
    const [earlierStop, earlierReplies] = [this.#stop, this.#replies];
    for (let tries = 1; ; ) {
      const result = await this.#gate.pass((crowded) => this.#attempt({ call, earlierStop, crowded }), call.signal);
      if (result === 'adapted') continue;
      if (result.remedy === 'refused') {
        this.notice(`The service refused a prompt for its content (${result.said}).`, 'refused');
      }
      if (result.remedy !== 'retry') return result;

      const { trouble, said, answered, afterMs } = result;
      if (trouble === 'impatient') continue;
      if (tries >= TRIES[trouble] || this.#options.retries === false) {
        if (trouble === 'crowded') throw this.#halt('service', said);
        if (!answered && this.#replies === earlierReplies) throw this.#halt('unreachable', said);
        const advice = trouble === 'late' ? '; allow it more time, or fewer requests at once' : '';
        return { remedy: 'give-up', said: said + advice };
      }
      const backoff = Math.min((this.#options.backoffMs ?? 500) * 2 ** (tries - 1), LONGEST_BACKOFF_MS);
      // Jitter keeps requests that failed together from coming back together.
      const wait = afterMs === undefined ? backoff * (0.5 + Math.random() / 2) : afterMs * (1 + Math.random() / 10);
      if (wait > 5000) this.notice(`Waiting for the service (${said}).`);
      await sleep(wait, call.signal);
      tries += 1;
    }
  }

  async #attempt(turn: Turn): Promise<Outcome | Setback | 'adapted'> {
    const result = await this.#send(turn, turn.call.request);
    if (result.remedy === 'adapt') return this.#adapt(turn, result);
    if (result.remedy !== 'stop') return result;
    const verdict = result.mayBeContent && (await this.#blameContent(turn, result));
    if (verdict) return verdict;
    throw this.#halt(result.reason, result.said);
  }

  /** A rejection that names nothing is of the request's form or of its words. The likelier is tried first. */
  async #adapt(turn: Turn, fault: Rejected): Promise<Outcome | Setback | 'adapted'> {
    const { learn, isProven, loosen } = turn.call;
    if (learn?.(fault)) return 'adapted';
    const wordsFirst = isProven?.();
    const verdict = wordsFirst && (await this.#blameContent(turn, fault));
    if (verdict) return verdict;
    if (loosen?.()) return 'adapted';
    return (!wordsFirst && (await this.#blameContent(turn, fault))) || { remedy: 'give-up', said: fault.said };
  }

  /**
   * Every host words a refusal in its own way, so it is known by experiment: harmless words are answered, and then the
   * request is rejected again. Null if harmless words fail too.
   */
  async #blameContent(turn: Turn, { said }: Fault): Promise<Outcome | Setback | null> {
    const control = await this.#send(turn, turn.call.control);
    if (control.remedy === 'retry') return control;
    if (!['none', 'more-room', 'ask-again'].includes(control.remedy)) return null;
    const again = await this.#send(turn, turn.call.request);
    return again.remedy === 'adapt' || again.remedy === 'stop' ? { remedy: 'refused', said, twice: true } : again;
  }

  /** Every request leaves here, so that the meter counts each. */
  async #send(turn: Turn, make: () => Outgoing): Promise<Answered | Setback | Exclude<Fault, { remedy: 'wait' }>> {
    const { call, earlierStop, crowded } = turn;
    await this.#options.beforeRequest?.(call.signal);
    if (this.#stop !== earlierStop) throw this.#stop;
    call.signal?.throwIfAborted();
    const request = make();
    const settle = this.meter.admit(call.purpose, this.settings, request.reckonedTokens);
    try {
      await this.meter.kept();
      const exchange = await this.#exchange(call, request.body);
      if ('remedy' in exchange) {
        // The service was at work on it when we gave up.
        if (exchange.answered) settle('cut');
        if (exchange.trouble === 'late') crowded();
        return exchange;
      }
      this.#replies += 1;
      const fault = faultIn(exchange);
      if (fault) return fault.remedy === 'wait' ? this.#waitOut(fault, crowded) : fault;
      if (!isRecord(exchange.body)) return this.#notJson(exchange);
      settle(request.onReply(exchange.body));
      this.#gate.succeeded();
      const note = priceNote(this.settings);
      if (note) this.notice(note);
      return { remedy: 'none', body: exchange.body };
    } finally {
      settle(call.signal?.aborted ? 'cut' : 'failed');
    }
  }

  #waitOut({ said, afterMs, crowded: isCrowded }: Extract<Fault, { remedy: 'wait' }>, crowded: () => void): Setback {
    if ((afterMs ?? 0) > LONGEST_WAIT_MS) {
      throw this.#halt('service', `${said}; it asks to wait ${Math.ceil((afterMs ?? 0) / 60_000)} min`);
    }
    if (isCrowded) crowded();
    this.#gate.hold(afterMs ?? 0);
    return { ...setback(isCrowded ? 'crowded' : 'broken', said), afterMs };
  }

  #notJson({ body }: Exchange): Setback {
    if (/^\s*</.test(textIn(body)) && this.#replies === 1) throw this.#halt('address', 'it sent a web page');
    return setback('broken', 'its reply was not JSON');
  }

  async #exchange({ route, signal }: Call, body: Record<string, unknown>): Promise<Exchange | Setback> {
    const seconds = this.settings.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS;
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(setback('late', `timed out after ${seconds} s`)), seconds * 1000);
    const ended = this.#options.onRequest?.(() => deadline.abort(setback('impatient', '')));
    try {
      const either = AbortSignal.any([deadline.signal, ...(signal ? [signal] : [])]);
      const exchange = await this.#transport(route, body, either);
      return exchange.tooLarge ? setback('oversized', exchange.tooLarge) : exchange;
    } catch (error) {
      signal?.throwIfAborted();
      if (error instanceof ModelPause) throw error;
      if (deadline.signal.aborted) return deadline.signal.reason;
      return setback(this.#replies > 0 ? 'broken' : 'neverReached', causeOf(error), false);
    } finally {
      ended?.();
      clearTimeout(timer);
      // The SDK leaves its listener on the signal, and Node keeps such a signal until it aborts.
      deadline.abort();
    }
  }

  #halt(reason: Parameters<typeof pauseFor>[0], said: string): ModelPause {
    this.#stop = pauseFor(reason, this.settings, said, this.#options);
    return this.#stop;
  }
}
