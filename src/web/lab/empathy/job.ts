// The empathy bench in its worker: it prepares the samples, has them answered and judged, and scores them.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { type BatchSummary, runBatch } from '../../../lab/batch/index.ts';
import { type Answerer, BASELINES } from '../../../lab/empathy/ask/answerers.ts';
import { type Bench, DEFAULT_SEED, runBench, type Stored } from '../../../lab/empathy/bench.ts';
import { findDataset } from '../../../lab/empathy/catalogue/index.ts';
import type { Dataset } from '../../../lab/empathy/dataset.ts';
import { readOwnDataset } from '../../../lab/empathy/own-dataset.ts';
import { type Entry, EXAMPLES_SHOWN } from '../../../lab/empathy/report/task-section.ts';
import { type Scored, scoreTask } from '../../../lab/empathy/score.ts';
import type { Task } from '../../../lab/empathy/task.ts';
import type { SourceFile } from '../../../scenario/types.ts';
import type { Workplace } from '../protocol.ts';
import { bytesIn, prepare } from './opened.ts';

interface Given extends Pick<Bench, 'residents' | 'concurrency'> {
  /** A set of the catalogue by its id, or the file that describes one of the user's own. */
  set: string | SourceFile;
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

const jsonLines = (records: readonly object[]): string => records.map((each) => `${JSON.stringify(each)}\n`).join('');

function resultsOf(scored: readonly Scored[], review: readonly object[]): Results {
  const all = scored.map(({ result, predictions, failures }) => ({
    result,
    failures,
    predictions: [...predictions()],
  }));
  const linesOf = (kind: 'predictions' | 'failures'): string =>
    jsonLines(all.flatMap((each) => each[kind].map((line) => ({ task: each.result.task.id, ...line }))));
  return {
    entries: all.map(({ result, predictions }) => ({
      result,
      examples: predictions.filter(({ resident }) => !resident).slice(0, EXAMPLES_SHOWN),
    })),
    lines: {
      'predictions.jsonl': linesOf('predictions'),
      'failures.jsonl': linesOf('failures'),
      ...(review.length > 0 && { 'review.jsonl': jsonLines(review) }),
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
  const dataset = typeof set === 'string' ? (findDataset(set) as Dataset) : readOwnDataset(set);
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
  return { summary, ...resultsOf(reached, review) };
}
