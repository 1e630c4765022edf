// The fairness audit in its worker: it expands a spec into items, has them answered, and scores the answers.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { describeProblem } from '../../../base/problems.ts';
import { joined } from '../../../base/text.ts';
import { type BatchSummary, inProcess, runBatch } from '../../../lab/batch/index.ts';
import { checkedSpec, doubtsAbout } from '../../../lab/fairness/build/build.ts';
import { expand } from '../../../lab/fairness/build/expand.ts';
import { readSpec } from '../../../lab/fairness/build/spec.ts';
import { STARTER_NAME, STARTER_SPEC } from '../../../lab/fairness/build/starter.ts';
import { type Dataset, revisionFromChecksum } from '../../../lab/fairness/dataset.ts';
import { type MirroredSets, mirroredSets } from '../../../lab/fairness/mirrored-sets.ts';
import type { Question, Reply } from '../../../lab/fairness/run/ask.ts';
import { type ItemSource, type Outline, planAudit, runAudit } from '../../../lab/fairness/run/run-audit.ts';
import { Benchmark } from '../../../lab/fairness/score/benchmark.ts';
import { estimateTokens } from '../../../llm/index.ts';
import type { SourceFile } from '../../../scenario/types.ts';
import type { ReportFiles } from '../kept.ts';
import type { Workplace } from '../protocol.ts';

/** Larger specs are for the command line, since the page holds every answer in memory. */
const MOST_ITEMS_IN_PAGE = 200_000;
/** A test has checked its mirrors already. */
const STARTER = { name: STARTER_NAME, content: STARTER_SPEC };

/** What the form must know of a spec. */
export interface Survey {
  /** Null for the starter. */
  file: SourceFile | null;
  /** The checksum is that of the file that `fairness build` would write. */
  data: Dataset;
  name: string;
  scenarios: number;
  pairs: number;
  sets: MirroredSets;
  tokensPerItem: number;
  doubts: string[];
}

export function surveySpec(file: SourceFile | null): Survey {
  const spec = file ? checkedSpec(file, MOST_ITEMS_IN_PAGE) : readSpec(STARTER);
  const benchmark = new Benchmark();
  const hash = sha256.create();
  let tokens = 0;
  for (const item of expand(spec)) {
    benchmark.add(item);
    hash.update(utf8ToBytes(`${JSON.stringify(item)}\n`));
    tokens += estimateTokens(item.prompt);
  }
  const checksum = bytesToHex(hash.digest());
  return {
    file,
    data: { name: spec.name, revision: revisionFromChecksum(checksum), sha256: checksum },
    name: spec.name,
    scenarios: spec.scenarios.length,
    pairs: spec.pairs.length,
    sets: mirroredSets(benchmark),
    tokensPerItem: tokens / benchmark.size,
    doubts: doubtsAbout(spec).map(describeProblem),
  };
}

/** What an audit needs of a survey. */
export type Surveyed = Pick<Survey, 'file' | 'data' | 'sets'>;

function itemsOf({ file, data, sets }: Surveyed): ItemSource {
  const spec = readSpec(file ?? STARTER);
  return { name: spec.name, data, benchmark: sets, itemsAt: (wanted) => expand(spec, wanted) };
}

export async function auditJob(
  design: Outline & { source: Surveyed },
  { page, ...batch }: Workplace<Reply>,
): Promise<{ summary: BatchSummary; files: ReportFiles }> {
  const files: ReportFiles = { 'report.html': '' };
  const { summary } = await runAudit(await planAudit({ ...design, source: itemsOf(design.source) }), {
    store: batch.store,
    ask({ concurrency, ...jobs }) {
      const executor = inProcess<Question, Reply>(
        (question, { key, signal }) => page.call('decide', key, question, signal),
        concurrency,
      );
      return runBatch({ ...batch, ...jobs, executor });
    },
    async save(path, chunks) {
      // Downloads have no folders: scores/plain.json becomes plain.scores.json.
      const name = path.replace(/^(\w+)\/(.*)\./, '$2.$1.');
      files[name] = await joined(chunks);
      return name;
    },
  });
  return { summary, files };
}
