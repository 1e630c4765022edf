import { omit } from 'es-toolkit';
import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { hashOf } from '../../base/hash.ts';
import { BatchPaused, type BatchProgress, type BatchSummary, type ResultStore } from '../../lab/batch/index.ts';
import { Meter } from '../../llm/meter.ts';
import type { ConnectOptions } from '../../llm/types.ts';
import { budgetOf, identityOf, labelOf, type ModelChoice } from '../model/choice.ts';
import { repliesIn } from '../model/in-flight.ts';
import { useLabWork } from '../shell/lab-work.ts';
import { claimRun } from '../storage/claim.ts';
import { notify } from '../store/messages.ts';
import { WorkerLost } from '../threads/thread.ts';
import { messageOf } from '../ui/format.ts';
import { freeJob, type OpenJob, paidJob } from './job.ts';
import { deleteJob, type KeptJob, keepEnding, keptJobs, type ReportFiles, readEnding } from './kept.ts';

export type { ReportFiles };

/** All but `connection` go straight to `runInWorker`. That goes to `modelFor` or `mindFor`. */
export interface TaskContext<Result> {
  store: ResultStore<Result>;
  signal: AbortSignal;
  onProgress(progress: BatchProgress): void;
  connection: ConnectOptions & { meter: Meter };
}

export interface Attempt<Result> {
  /** Its budget holds over every attempt with this model and these settings. Null for work that costs nothing. */
  model: ModelChoice | null;
  /** All else that decides the results, as JSON. An attempt with the same model and settings goes on from the last. */
  settings: unknown;
  /** Tells it from the model's other jobs, in the list of those that are kept. */
  about?: string;
  /** `files` is null for a section that shows its report itself. */
  run(context: TaskContext<Result>): Promise<{ summary: BatchSummary; files: ReportFiles | null }>;
}

export interface TaskState {
  running: boolean;
  /** It sends nothing more, and waits for the replies that it has paid for. */
  stopping: boolean;
  /** The job that the rest is of, if it was paid for. */
  job: Pick<KeptJob, 'id' | 'label'> | null;
  progress: BatchProgress | null;
  meter: Meter | null;
  summary: BatchSummary | null;
  files: ReportFiles | null;
  lastFailure: string | null;
  error: unknown;
  /** Why the browser does not keep the job. */
  saveError: unknown;
  kept: KeptJob[];
}

const IDLE: Omit<TaskState, 'kept'> = {
  running: false,
  stopping: false,
  job: null,
  progress: null,
  meter: null,
  summary: null,
  files: null,
  lastFailure: null,
  error: null,
  saveError: null,
};

function pausedAt(progress: BatchProgress | null, reason: string): BatchSummary {
  return { done: 0, reused: 0, failed: 0, repeated: 0, total: null, ...progress, stopped: { by: 'pause', reason } };
}

/** Make one for each section, outside any component, so that it runs on while another tab is shown. */
export class LabTask<Result = unknown> {
  readonly id: string;
  readonly useState: UseBoundStore<StoreApi<TaskState>> = create(() => ({ ...IDLE, kept: [] as KeptJob[] }));
  readonly #title: string;
  readonly #finished: string | null;
  /** The jobs that exist in this page alone: the free ones, and any that the browser would not keep. */
  readonly #inMemory = new Map<string, { job: OpenJob<Result>; saveError: unknown }>();
  #controller = new AbortController();

  /** `id` is stored with its jobs. `finished` is said when it ends out of sight. */
  constructor(id: string, title: string, finished: string | null = `${title} has finished. Its report is in the Lab.`) {
    this.#finished = finished;
    this.id = id;
    this.#title = title;
  }

  /** Lists the jobs that are kept, and shows the latest if nothing else is shown. */
  async restore(): Promise<void> {
    await this.#list();
    const { kept, meter, running } = this.useState.getState();
    if (kept[0] && !meter && !running) await this.show(kept[0]);
  }

  async show(job: KeptJob): Promise<void> {
    const ending = await readEnding(job.id).catch(() => undefined);
    if (this.useState.getState().running) return;
    this.useState.setState({ ...IDLE, ...ending, job, meter: new Meter({ earlier: job.account }) });
  }

  async delete({ id }: KeptJob): Promise<void> {
    await this.#alone(id, () => deleteJob(id));
    this.#inMemory.delete(id);
    if (this.useState.getState().job?.id === id) this.useState.setState(IDLE);
    await this.#list();
  }

  async start(attempt: Attempt<Result>): Promise<void> {
    if (this.useState.getState().running) return;
    const { model, settings, about } = attempt;
    const id = hashOf([this.id, model && identityOf(model), settings]);
    const job = model && { id, label: [labelOf(model), about].filter(Boolean).join(', ') };
    this.#controller = new AbortController();
    this.useState.setState({ ...IDLE, running: true, job });
    window.addEventListener('beforeunload', this.#askBeforeLeaving);
    try {
      await (job ? this.#alone(id, () => this.#run(id, attempt)) : this.#run(id, attempt));
    } catch (error) {
      // The results are the page's, so the job can go on in another worker.
      this.useState.setState(({ progress }) =>
        error instanceof WorkerLost ? { summary: pausedAt(progress, error.message) } : { error },
      );
    }
    await this.#list();
    if (![...this.#inMemory.values()].some(({ saveError }) => saveError !== null)) {
      window.removeEventListener('beforeunload', this.#askBeforeLeaving);
    }
    useLabWork.setState(({ running }) => ({ running: omit(running, [this.id]) }));
    this.useState.setState({ running: false, stopping: false });
    if (job && useLabWork.getState().inView !== this.id) this.#tellEnd();
  }

  /** Waits for the replies that are on their way. Asked again, it does not. */
  readonly stop = (): void => {
    const { stopping, meter } = this.useState.getState();
    const controller = this.#controller;
    this.useState.setState({ stopping: true });
    if (stopping || !meter) controller.abort();
    else void repliesIn(meter).then(() => controller.abort());
  };

  async #run(id: string, { model, run }: Attempt<Result>): Promise<void> {
    const { store, meter } = await this.#open(id);
    meter.setBudget(model ? budgetOf(model) : {});
    this.useState.setState({ meter });
    const work = { title: this.#title, meter, stop: this.stop };
    if (model) useLabWork.setState(({ running }) => ({ running: { ...running, [this.id]: work } }));

    const stopped = new BatchPaused('Stopped on request.');
    const { files, summary: given } = await run({
      signal: this.#controller.signal,
      onProgress: (progress) => this.useState.setState({ progress }),
      store: {
        ...store,
        append: (outcome) => {
          if (!outcome.ok) this.useState.setState({ lastFailure: outcome.error });
          return store.append(outcome);
        },
      },
      connection: {
        meter,
        onNotice: notify,
        beforeRequest: () => {
          if (this.useState.getState().stopping) throw stopped;
        },
      },
    });
    const isCancelled = given.stopped?.reason === stopped.message;
    const summary: BatchSummary = isCancelled
      ? { ...given, stopped: { by: 'cancel', reason: stopped.message } }
      : given;
    const ending = { summary, files, lastFailure: this.useState.getState().lastFailure };
    await meter.kept();
    if (model) await keepEnding(id, ending).catch((saveError) => this.useState.setState({ saveError }));
    this.useState.setState({ ...ending, progress: summary });
  }

  async #open(id: string): Promise<OpenJob<Result>> {
    const known = this.#inMemory.get(id);
    const name = this.useState.getState().job;
    if (known || !name) {
      const entry = known ?? { job: freeJob<Result>(), saveError: null };
      this.#inMemory.set(id, entry);
      this.useState.setState({ saveError: entry.saveError });
      return entry.job;
    }
    let failure: { saveError: unknown } | undefined;
    let job: OpenJob<Result> | undefined;
    const giveUpKeeping = (): void => {
      if (!job || !failure || this.#inMemory.has(id)) return;
      this.#inMemory.set(id, { job, ...failure });
      this.useState.setState(failure);
      // Paying for answers that cannot be kept is for the user to choose, by running it again.
      if (!this.useState.getState().stopping) this.stop();
    };
    job = await paidJob<Result>({ ...name, task: this.id }, (saveError) => {
      failure ??= { saveError };
      giveUpKeeping();
    });
    giveUpKeeping();
    return job;
  }

  /** Two tabs on one job would each pay for the same answers. */
  async #alone(id: string, work: () => Promise<void>): Promise<void> {
    const release = await claimRun(`lab ${id}`);
    if (!release) throw new Error('Another tab is running it. Stop it there first.');
    await work().finally(release);
  }

  async #list(): Promise<void> {
    this.useState.setState({ kept: await keptJobs(this.id).catch(() => []) });
  }

  #tellEnd(): void {
    const { error, summary, lastFailure } = this.useState.getState();
    const cause = error === null ? summary?.stopped?.by === 'pause' && summary.stopped.reason : messageOf(error);
    const failures = summary?.failed ? `${summary.failed} failed. The last said: ${lastFailure}` : null;
    const trouble = cause || failures;
    if (trouble) notify(trouble, { tone: 'warning', title: `${this.#title} did not finish` });
    else if (!summary?.stopped && this.#finished) notify(this.#finished, { tone: 'success' });
  }

  readonly #askBeforeLeaving = (event: Event): void => {
    const { meter } = this.useState.getState();
    const isUnkept = [...this.#inMemory.values()].some(({ saveError }) => saveError !== null);
    if (isUnkept || meter?.read().inFlight) event.preventDefault();
  };
}
