import { once } from 'node:events';
import { hostname } from 'node:os';
import type { Job } from 'bullmq';
import packageJson from '../../../package.json' with { type: 'json' };
import { messageOf } from '../../base/problems.ts';
import { BatchPaused, type Host, jobSignals, type Notes, type Work } from '../../lab/batch/index.ts';
import { type ConnectOptions, originOf, type ServiceSettings } from '../../llm/index.ts';
import { secretsFor, transportFor, usualUrl } from '../options/model.ts';
import { admitRequest, reportingMeter } from './account.ts';
import { prepareWork } from './kinds.ts';
import { type Brief, type Connection, KEEP_SECONDS, KEYS, onceRestored, QUEUE, type Ticket } from './redis.ts';
import { type Verdict, verdictOf } from './verdict.ts';

/** A worker that is silent for this long is taken for dead, and its jobs go to the others. */
const LOCK_MS = 6000;
/** A job that has outlived so many workers is what kills them. */
const MAX_TAKEOVERS = 5;
/** How many sweeps' setups a worker keeps ready. */
const MAX_PREPARED = 8;

export interface WorkerOptions {
  /** How many jobs it runs at once. */
  jobs: number;
  /** Addresses, besides each provider's own, that may be sent this worker's keys. */
  trusted: readonly string[];
  signal: AbortSignal;
}

/** Anyone who can write to Redis can name an address in a job, so that alone never earns it a key. */
function workerSecrets(service: ServiceSettings, trusted: readonly string[], embedsApart?: boolean): ConnectOptions {
  const origin = originOf(service.baseUrl);
  const mayHaveKey =
    origin !== null && [usualUrl(service.provider), ...trusted].some((url) => originOf(url) === origin);
  return mayHaveKey ? secretsFor(service, embedsApart) : {};
}

function notesIn(redis: Connection['redis'], jobId: string, { batch, key }: Ticket): Notes {
  const [set, inbox] = [KEYS.notes(jobId), KEYS.inbox(batch)];
  return {
    read: async () => (await redis.smembers(set)).map((note) => JSON.parse(note)),
    async add(note) {
      const added = redis.multi().sadd(set, JSON.stringify(note)).rpush(inbox, JSON.stringify({ key, note }));
      await added.expire(set, KEEP_SECONDS).expire(inbox, KEEP_SECONDS).exec();
    },
  };
}

async function prepare(
  redis: Connection['redis'],
  ticket: Ticket,
  trusted: readonly string[],
): Promise<Work<unknown, unknown>> {
  const stored = await onceRestored(() => redis.get(KEYS.brief(ticket.sitting)));
  const { version, kind, setup, requestsPerMinute } = JSON.parse(stored) as Brief;
  if (version !== packageJson.version) {
    throw new BatchPaused(`It runs version ${packageJson.version} and the sweep ${version}. Install the same on both.`);
  }
  const meter = reportingMeter(redis, ticket.batch);
  const host: Host = (service, embedsApart) => {
    const origin = originOf(service.baseUrl) ?? '';
    const secrets = workerSecrets(service, trusted, embedsApart);
    if (!secrets.apiKey)
      console.error(`Sending no key to ${origin}. If it needs one, set it and add --trust ${origin}.`);
    return {
      ...secrets,
      meter,
      beforeRequest: (signal) => admitRequest(redis, { batch: ticket.batch, origin, requestsPerMinute }, signal),
      ...transportFor(service),
    };
  };
  // What cannot be set up, for want of a key say, would fail every job alike.
  return prepareWork(kind, setup, host).catch((error: unknown) => Promise.reject(new BatchPaused(messageOf(error))));
}

/** Takes jobs from the queue until `signal` aborts, and then hands back those that it has not finished. */
export async function serveQueue({ bullmq, redis, address }: Connection, options: WorkerOptions): Promise<void> {
  const name = `${hostname()}-${process.pid}`;
  const prepared = new Map<string, Promise<Work<unknown, unknown>>>();
  const withSignal = jobSignals(options.signal);

  function workFor(ticket: Ticket): Promise<Work<unknown, unknown>> {
    const work = prepared.get(ticket.sitting) ?? prepare(redis, ticket, options.trusted);
    prepared.set(ticket.sitting, work);
    for (const old of [...prepared.keys()].slice(0, -MAX_PREPARED)) prepared.delete(old);
    return work;
  }

  async function take(job: Job<Ticket, Verdict>, token?: string, lost?: AbortSignal): Promise<Verdict> {
    const { key, input } = job.data;
    const notes = notesIn(redis, job.id ?? '', job.data);
    const verdict = await withSignal((own) => {
      const signal = lost ? AbortSignal.any([own, lost]) : own;
      return verdictOf(async () => (await workFor(job.data))(input, { key, signal, notes }));
    });
    if (verdict.end !== 'done' && (options.signal.aborted || lost?.aborted)) {
      if (options.signal.aborted) await job.moveToWait(token);
      throw new bullmq.WaitingError();
    }
    console.error(`${verdict.end}: ${key}${verdict.end === 'done' ? '' : ` (${verdict.reason})`}`);
    return verdict.end === 'paused' ? { end: 'paused', reason: `Worker ${name}: ${verdict.reason}` } : verdict;
  }

  const worker = new bullmq.Worker<Ticket, Verdict>(QUEUE, take, {
    connection: redis,
    concurrency: options.jobs,
    lockDuration: LOCK_MS,
    lockRenewTime: LOCK_MS / 4,
    stalledInterval: LOCK_MS / 4,
    maxStalledCount: MAX_TAKEOVERS,
    runRetryDelay: 1000,
  });
  // Another worker has the job by now, and two must not pay for it.
  worker.on('lockRenewalFailed', (ids) => {
    for (const id of ids) worker.cancelJob(id);
  });
  worker.on('error', (error) => {
    if (redis.status === 'ready') console.error(error.message);
  });
  await worker.waitUntilReady();
  console.error(`Worker ${name} is ready for ${options.jobs} at a time from ${address}.`);
  if (!options.signal.aborted) await once(options.signal, 'abort');
  await worker.close(redis.status !== 'ready');
  redis.disconnect();
}
