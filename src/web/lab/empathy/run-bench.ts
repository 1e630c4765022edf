import { refuseOversize } from '../../../base/decode.ts';
import { type Answerer, DEFAULT_ROUTING, DEFAULT_SAMPLING, modelAnswerer } from '../../../lab/empathy/ask/answerers.ts';
import { modelJudge } from '../../../lab/empathy/ask/judge.ts';
import { type MediaReader, MOST_MEDIA_BYTES } from '../../../lab/empathy/ask/media.ts';
import type { Stored } from '../../../lab/empathy/bench.ts';
import type { Media } from '../../../lab/empathy/dataset.ts';
import type { Task } from '../../../lab/empathy/task.ts';
import type { Resident } from '../../../lab/resident.ts';
import { DEFAULT_CONCURRENCY } from '../../../llm/index.ts';
import type { SourceFile } from '../../../scenario/types.ts';
import { identityOf, withModel } from '../../model/choice.ts';
import { type ModelChoice, modelFor, serviceOf } from '../../model/index.ts';
import { runInWorker } from '../in-worker.ts';
import { LabTask } from '../task.ts';
import { type Form, setOf } from './form.ts';
import { bytesIn } from './opened.ts';
import { addResults, nameInReport, restoreResults, resultsKept } from './results.ts';

export interface Design {
  form: Form;
  tasks: Task[];
  /** A baseline, or else the page's model. */
  who: { baseline: Answerer } | { model: ModelChoice };
  residents: Resident[];
}

export const BENCH_TASK = new LabTask<Stored>('empathy', 'The empathy bench');

/** Another model of the answerer's service has a price of its own, and none of the answerer's parameters. */
export function judgeOf({ judge, judgePrices }: Form, answerer: ModelChoice): ModelChoice | undefined {
  if (!judge.trim()) return undefined;
  if (judge.trim() === answerer.model.trim()) return answerer;
  return { ...withModel(answerer, judge), ...judgePrices, parameters: '' };
}

function openedMedia(files: readonly SourceFile[]): MediaReader {
  const noVideo = (): Promise<never> => Promise.reject(new Error('video is read only on the command line'));
  async function bytes(media: Media): Promise<Uint8Array> {
    const found = bytesIn(files, media);
    refuseOversize(media.path, found.length, MOST_MEDIA_BYTES);
    return found;
  }
  return { bytes, frames: noVideo, soundtrack: noVideo };
}

export function startBench({ form, tasks, who, residents }: Design): Promise<void> {
  const choice = 'model' in who ? who.model : undefined;
  const service = choice && serviceOf(choice);
  return BENCH_TASK.start({
    model: choice ?? null,
    // A job's key holds its sample, its task and its resident, so a wider run keeps the answers already paid for.
    settings: ['baseline' in who && who.baseline.name, form.modalities],
    async run({ connection, ...batch }) {
      await restoreResults();
      const settings = { ...DEFAULT_SAMPLING, ...DEFAULT_ROUTING, modalities: form.modalities };
      const answerer = choice && modelAnswerer(await modelFor(choice, connection), settings, openedMedia(form.files));
      const judging = choice && judgeOf(form, choice);
      const judge = judging && modelJudge(await modelFor(judging, connection));
      const name = 'model' in who ? nameInReport(who.model) : who.baseline.name;
      const given = {
        set: setOf(form),
        files: form.files,
        limit: form.limit,
        tasks,
        answerer: { name, isModel: 'model' in who },
        judge: judge?.name,
        residents,
        concurrency: service?.concurrency ?? DEFAULT_CONCURRENCY,
      };
      const asking = { answer: answerer?.answer, verdict: judge?.verdict };
      const { summary, entries, lines } = await runInWorker('bench', given, { ...batch, ...asking });
      addResults({ entries, lines });
      if (choice && entries.length > 0) {
        addResults({ models: new Map([[name, choice]]), identities: new Map([[name, identityOf(choice)]]) });
      }
      await resultsKept();
      return { summary, files: null };
    },
  });
}
