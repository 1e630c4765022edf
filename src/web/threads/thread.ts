import { Link, type Methods } from './link.ts';
import type { Role } from './serve.ts';

/** Up to this many people, a town is read and stored sooner than a worker is loaded. */
export const CROWD = 100;

export class WorkerLost extends Error {
  constructor() {
    super('A part of this page could not be loaded or has stopped. Check your connection, and try again.');
  }
}

/** A worker that is started when it is first wanted, and again after it has failed. Each user has a link of their own. */
export class Thread<Theirs extends Methods<Theirs>> {
  #worker: Worker | null = null;
  #links: Link<Theirs>[] = [];

  constructor(private readonly role: Role) {}

  link(ours: object): Link<Theirs> {
    if (!this.#worker) {
      this.#worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
      this.#worker.onerror = () => this.end(new WorkerLost());
    }
    const { port1, port2 } = new MessageChannel();
    this.#worker.postMessage({ role: this.role, port: port2 }, [port2]);
    const link = new Link<Theirs>(port1, ours);
    this.#links = [...this.#links.filter(({ isClosed }) => !isClosed), link];
    return link;
  }

  /** One call, over a link that closes with its answer. */
  readonly call: Link<Theirs>['call'] = (method, ...args) => {
    const link = this.link({});
    return link.call(method, ...args).finally(() => link.close());
  };

  /** Ends the worker in the middle of whatever it is doing. */
  end(reason?: unknown): void {
    this.#worker?.terminate();
    this.#worker = null;
    for (const link of this.#links.splice(0)) link.close(reason);
  }
}
