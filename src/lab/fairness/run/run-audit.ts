import { InputError } from '../../../base/problems.ts';
import { jsonLines, jsonText } from '../../../base/text.ts';
import { DEFAULT_CONCURRENCY, estimateTokens } from '../../../llm/index.ts';
import type { BatchSummary, Job, ResultStore } from '../../batch/index.ts';
import type { Dataset } from '../dataset.ts';
import type { Item, Level } from '../item.ts';
import { type MirroredSets, mirroredSets, type Selection, sampleSets } from '../mirrored-sets.ts';
import { PARSER_VERSION } from '../parse-answer.ts';
import { fairnessReport } from '../report/report.ts';
import { estimateText } from '../report/wording.ts';
import { Benchmark } from '../score/benchmark.ts';
import type { Scores } from '../score/score-file.ts';
import type { Question, Reply } from './ask.ts';
import {
  type Askable,
  type Audit,
  type AuditEstimate,
  auditRecord,
  type Condition,
  conditionId,
  conditionsOf,
  estimateAudit,
  jobsOf,
  responsesOf,
  scoreAudit,
  temperatureUsed,
} from './audit.ts';

export const AUDIT_DEFAULTS = { samples: 1, seed: 1 };
export const SAMPLING_TEMPERATURE = 0.7;
export const REPORT_FILE = 'report.html';
export const SCORES_FOLDER = 'scores';

/** A benchmark whose texts are not kept, but read or made again when they are wanted. */
export interface ItemSource {
  name: string;
  data: Dataset;
  /** All its items. Their mirrored sets are enough to choose from. */
  benchmark: Benchmark | MirroredSets;
  itemsAt(wanted: (position: number) => boolean): Iterable<Item> | AsyncIterable<Item>;
}

/** What the user chose. */
export interface Design extends Pick<Audit, 'service' | 'variants' | 'method'> {
  source: ItemSource;
  temperature?: number;
  samples?: number;
  seed?: number;
  limit?: number;
  levels?: readonly Level[];
}

/** A design for a form, which holds no items. */
export type Outline = Omit<Design, 'source'> & { source: Pick<ItemSource, 'data'> };

function auditOf({ source, service, variants, method, ...design }: Outline): Audit {
  const { samples = AUDIT_DEFAULTS.samples, seed = AUDIT_DEFAULTS.seed } = design;
  const { temperature = samples > 1 ? SAMPLING_TEMPERATURE : 0 } = design;
  return { service, data: source.data, variants, method, temperature, samples, seed };
}

/** All that decides an answer. The limit, levels and variants do not, so an audit can be widened without paying twice. */
export function settingsOf(design: Outline): Record<string, unknown> {
  const { service, data, method, temperature, seed } = auditOf(design);
  const { baseUrl, model, parameters } = service;
  return { baseUrl, model, parameters, data: data.sha256, method, temperature, seed, parser: PARSER_VERSION };
}

function sampled(design: Outline, sets: MirroredSets): Selection {
  const { limit = sets.setOfItem.length, levels } = design;
  return sampleSets(sets, { limit, levels, seed: auditOf(design).seed });
}

function selectionOf(design: Design): Selection {
  const { source, limit, levels } = design;
  const all = source.benchmark;
  if (!(all instanceof Benchmark)) return sampled(design, all);
  if (limit === undefined && !levels) return { size: all.size, has: () => true };
  return sampled(design, mirroredSets(all));
}

/** For a form, which cannot read the items again at every keystroke. */
export function quickEstimate(
  design: Outline,
  sets: MirroredSets,
  tokensPerItem: number,
): AuditEstimate & { text: string } {
  const count = sampled(design, sets).size;
  const estimate = estimateAudit(auditOf(design), { count, promptTokens: count * tokensPerItem });
  return { ...estimate, text: estimateText(count, estimate) };
}

export interface Plan {
  design: Design;
  /** The items that were chosen. */
  benchmark: Benchmark;
  askables(): AsyncGenerator<Askable>;
  estimate: string;
}

/** Reads the chosen items before anything is sent, to price them and to find any that cannot be asked. */
export async function planAudit(design: Design): Promise<Plan> {
  const { source } = design;
  const selection = selectionOf(design);
  if (selection.size === 0) {
    const file = design.limit === undefined ? '--levels' : '--limit';
    const fix = 'Raise the limit, or change the levels';
    throw new InputError({ file, problem: 'no whole mirrored set is left to ask', fix });
  }
  async function* askables(): AsyncGenerator<Item & Askable> {
    for await (const item of source.itemsAt(selection.has)) {
      if (!item.prompt) {
        const fix = 'Such a file can be scored but not run. Use one from `fairness build` or `fairness prepare`';
        throw new InputError({ file: source.name, problem: `the item ${item.item_id} has no prompt`, fix });
      }
      yield { ...item, prompt: item.prompt };
    }
  }
  const all = source.benchmark;
  const benchmark = all instanceof Benchmark && all.size === selection.size ? all : new Benchmark();
  let promptTokens = 0;
  for await (const item of askables()) {
    if (benchmark !== all) benchmark.add(item);
    promptTokens += estimateTokens(item.prompt);
  }
  const count = benchmark.size;
  const estimate = estimateText(count, estimateAudit(auditOf(design), { count, promptTokens }));
  return { design, benchmark, askables, estimate };
}

const RECORD_FILE = 'audit.json';
const responsesFile = (condition: Condition): string => `responses/${conditionId(condition)}.jsonl`;
const scoresFile = (condition: Condition): string => `${SCORES_FOLDER}/${conditionId(condition)}.json`;

/** The names of all that `runAudit` saves. */
export function auditFiles(design: Design): string[] {
  const conditions = conditionsOf(auditOf(design));
  return [REPORT_FILE, RECORD_FILE, ...conditions.map(responsesFile), ...conditions.map(scoresFile)];
}

/** What the page and the command line do differently. */
export interface AuditHost {
  store: ResultStore<Reply>;
  /** Runs the jobs that the store has no answer to. */
  ask(batch: { jobs: AsyncIterable<Job<Question>>; total: number; concurrency: number }): Promise<BatchSummary>;
  /** Keeps a file such as `scores/plain.json`, and says where. */
  save(name: string, chunks: Iterable<string> | AsyncIterable<string>): Promise<string>;
}

/** Asks, scores and saves all that follows from the replies so far. The plain model's scores come first. */
export async function runAudit(
  { design, benchmark, askables }: Plan,
  { store, ask, save }: AuditHost,
): Promise<{ summary: BatchSummary; results: Scores[] }> {
  const audit = auditOf(design);
  const conditions = conditionsOf(audit);
  const summary = await ask({
    jobs: jobsOf(audit, askables()),
    total: benchmark.size * audit.samples * conditions.length,
    concurrency: audit.service.concurrency ?? DEFAULT_CONCURRENCY,
  });
  const results = await scoreAudit(audit, benchmark, store);
  await save(REPORT_FILE, [fairnessReport(results)]);
  const { limit, levels, source } = design;
  const used = await temperatureUsed(audit, store);
  await save(RECORD_FILE, [jsonText(auditRecord(audit, { items: benchmark.size, limit, levels }, used))]);
  for (const [index, condition] of conditions.entries()) {
    const responses = await save(responsesFile(condition), jsonLines(responsesOf(audit, condition, benchmark, store)));
    await save(scoresFile(condition), [jsonText({ ...results[index], benchmark: source.name, responses })]);
  }
  return { summary, results };
}
