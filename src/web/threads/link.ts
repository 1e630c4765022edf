// Calls between the page and a worker. Arguments and results are cloned, and messages arrive in the order of sending.
import { InputError, messageOf } from '../../base/problems.ts';
import { BatchPaused } from '../../lab/batch/pause.ts';
import { ModelPause } from '../../llm/pause.ts';

/** An `AbortSignal` may be the last argument. The other side gets one that follows it. */
export type Methods<Side> = Record<keyof Side, (...args: never[]) => unknown>;

type ArgsOf<Method> = Method extends (...args: infer Args) => unknown ? Args : never;
type ResultOf<Method> = Method extends (...args: never[]) => infer Result ? Awaited<Result> : never;

type Message =
  | { kind: 'call'; id: number; method: string; args: unknown[]; hasSignal: boolean }
  | { kind: 'abort'; id: number }
  | { kind: 'result'; id: number; value: unknown }
  | { kind: 'failure'; id: number; failure: Failure }
  | { kind: 'closed' };

type Failure =
  Pick<InputError, 'problems'> | Pick<ModelPause, 'reason' | 'message'> | { batchPaused: string } | { error: unknown };

/** A clone of one of our own errors would be a plain `Error`. */
function failureOf(error: unknown): Failure {
  if (error instanceof InputError) return { problems: error.problems };
  if (error instanceof ModelPause) return { reason: error.reason, message: error.message };
  if (error instanceof BatchPaused) return { batchPaused: error.message };
  if (error instanceof DOMException) return { error };
  return { error: new Error(messageOf(error)) };
}

function errorOf(failure: Failure): unknown {
  if ('problems' in failure) return new InputError(failure.problems);
  if ('batchPaused' in failure) return new BatchPaused(failure.batchPaused);
  return 'reason' in failure ? new ModelPause(failure.reason, failure.message) : failure.error;
}

/** One end of a channel: it answers with `ours`, and calls the methods of the other end. */
export class Link<Theirs extends Methods<Theirs>> {
  readonly #port: MessagePort;
  readonly #ours: object;
  readonly #waiting = new Map<number, { resolve(value: never): void; reject(error: unknown): void }>();
  readonly #answering = new Map<number, AbortController>();
  #nextId = 0;
  #closedBy: { reason: unknown } | null = null;

  constructor(port: MessagePort, ours: object) {
    this.#port = port;
    this.#ours = ours;
    port.onmessage = ({ data }) => this.#hear(data);
  }

  get isClosed(): boolean {
    return this.#closedBy !== null;
  }

  call<Name extends keyof Theirs & string>(
    method: Name,
    ...args: ArgsOf<Theirs[Name]>
  ): Promise<ResultOf<Theirs[Name]>> {
    const id = this.#nextId++;
    const last: unknown = args.at(-1);
    const signal = last instanceof AbortSignal ? last : undefined;
    const abort = (): void => this.#send({ kind: 'abort', id });
    return new Promise<ResultOf<Theirs[Name]>>((resolve, reject) => {
      if (this.#closedBy) throw this.#closedBy.reason;
      signal?.throwIfAborted();
      this.#send({ kind: 'call', id, method, args: signal ? args.slice(0, -1) : args, hasSignal: Boolean(signal) });
      this.#waiting.set(id, { resolve, reject });
      signal?.addEventListener('abort', abort);
    }).finally(() => {
      this.#waiting.delete(id);
      signal?.removeEventListener('abort', abort);
    });
  }

  /** For news that needs no answer. If the other end fails to take it, the error is reported there. */
  tell<Name extends keyof Theirs & string>(method: Name, ...args: ArgsOf<Theirs[Name]>): void {
    this.#send({ kind: 'call', id: -1, method, args, hasSignal: false });
  }

  /** Calls that are waiting, and any that follow, reject with `reason`. Those being answered are aborted. */
  close(reason: unknown = new Error('The work was stopped.')): void {
    if (this.#closedBy) return;
    this.#send({ kind: 'closed' });
    this.#closedBy = { reason };
    this.#port.close();
    for (const { reject } of this.#waiting.values()) reject(reason);
    for (const answering of this.#answering.values()) answering.abort(reason);
  }

  #send(message: Message): void {
    if (!this.#closedBy) this.#port.postMessage(message);
  }

  #hear(message: Message): void {
    switch (message.kind) {
      case 'call':
        void (message.id < 0 ? this.#invoke(message.method, message.args) : this.#answer(message));
        break;
      case 'abort':
        this.#answering.get(message.id)?.abort();
        break;
      case 'result':
        this.#waiting.get(message.id)?.resolve(message.value as never);
        break;
      case 'failure':
        this.#waiting.get(message.id)?.reject(errorOf(message.failure));
        break;
      case 'closed':
        this.close();
    }
  }

  #invoke(method: string, args: unknown[]): unknown {
    return Reflect.apply(Reflect.get(this.#ours, method), this.#ours, args);
  }

  async #answer({ id, method, args, hasSignal }: Extract<Message, { kind: 'call' }>): Promise<void> {
    const answering = hasSignal ? new AbortController() : undefined;
    if (answering) this.#answering.set(id, answering);
    try {
      const value = await this.#invoke(method, answering ? [...args, answering.signal] : args);
      this.#send({ kind: 'result', id, value });
    } catch (error) {
      this.#send({ kind: 'failure', id, failure: failureOf(error) });
    } finally {
      this.#answering.delete(id);
    }
  }
}
