// The empathy bench in its worker: it prepares the samples, has them answered and judged, and scores them.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { joined, jsonLines } from '../../../base/text.ts';
import { type BatchSummary, runBatch } from '../../../lab/batch/index.ts';
import { type Answerer, BASELINES } from '../../../lab/empathy/ask/answerers.ts';
import { type Bench, DEFAULT_SEED, runBench, type Stored } from '../../../lab/empathy/bench.ts';
import { type Entry, EXAMPLES_SHOWN } from '../../../lab/empathy/report/task-section.ts';
import { type Scored, scoreTask } from '../../../lab/empathy/score.ts';
import type { Task } from '../../../lab/empathy/task.ts';
import type { SourceFile } from '../../../scenario/types.ts';
import type { Workplace } from '../protocol.ts';
import { bytesIn, datasetOf, prepare, type SetName } from './opened.ts';

interface Given extends Pick<Bench, 'residents' | 'concurrency'> {
  set: SetName;
  files: SourceFile[];
  limit: number | null;
  tasks: Task[];
  answerer: { name: string; isModel: boolean };
  judge?: string;
}

interface Results {
  entries: Entry[];
  /** Files of JSON Lines, by name. */
  lines: Record<string, string>;
}

async function resultsOf(scored: readonly Scored[], review: readonly object[]): Promise<Results> {
  const all = scored.map(({ result, predictions, failures }) => ({
    result,
    failures,
    predictions: [...predictions()],
  }));
  const linesOf = (kind: 'predictions' | 'failures'): Promise<string> =>
    joined(jsonLines(all.flatMap((each) => each[kind].map((line) => ({ task: each.result.task.id, ...line })))));
  return {
    entries: all.map(({ result, predictions }) => ({
      result,
      examples: predictions.filter(({ resident }) => !resident).slice(0, EXAMPLES_SHOWN),
    })),
    lines: {
      'predictions.jsonl': await linesOf('predictions'),
      'failures.jsonl': await linesOf('failures'),
      ...(review.length > 0 && { 'review.jsonl': await joined(jsonLines(review)) }),
    },
  };
}

function benchOf(
  { answerer: { name, isModel }, judge, residents, concurrency }: Given,
  page: Workplace<Stored>['page'],
): Bench {
  return {
    answerer: isModel
      ? { name, canAnswer: () => true, answer: (asking, signal) => page.call('answer', asking, signal) }
      : (BASELINES.find((baseline) => baseline.name === name) as Answerer),
    judge: judge ? { name: judge, verdict: (judged, signal) => page.call('verdict', judged, signal) } : undefined,
    residents,
    repeats: 1,
    seed: DEFAULT_SEED,
    concurrency,
  };
}

export async function benchJob(
  given: Given,
  { page, ...batch }: Workplace<Stored>,
): Promise<Results & { summary: BatchSummary }> {
  const { set, files, limit, tasks } = given;
  const dataset = datasetOf(set);
  const prepared = tasks.map((task) => prepare({ dataset, files, limit }, task));
  for (const media of prepared.flatMap(({ items }) => items.flatMap((item) => item.media ?? []))) {
    media.sha256 = bytesToHex(sha256(bytesIn(files, media)));
  }
  const bench = benchOf(given, page);
  const { summary, outcomes } = await runBench(prepared, bench, batch.store, (jobs) => runBatch({ ...batch, ...jobs }));
  const scored = prepared.map((each) => scoreTask(each, bench, outcomes));
  // A task that was not reached must not replace an earlier result.
  const reached = scored.filter(({ result }) => result.counts.scored + result.counts.failed > 0);
  const review = prepared.flatMap((each) => each.review);
  return { summary, ...(await resultsOf(reached, review)) };
}
