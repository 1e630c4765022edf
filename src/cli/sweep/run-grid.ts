import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { groupBy, sumBy } from 'es-toolkit';
import { InputError } from '../../base/problems.ts';
import { slug } from '../../base/text.ts';
import { counted } from '../../base/wording.ts';
import { finalOutcomes, type Outcome } from '../../lab/batch/index.ts';
import { estimateRuns } from '../../lab/experiments/estimate.ts';
import {
  countRuns,
  type Grid,
  inRunningOrder,
  jobsOf,
  MAX_RUNS,
  studyOf,
  withEarlierRuns,
} from '../../lab/experiments/grid.ts';
import { runCells } from '../../lab/experiments/runs-table.ts';
import { journalOf } from '../../lab/experiments/simulate.ts';
import { serviceOf } from '../../lab/experiments/simulation-job.ts';
import { earlierRulesText, overviewOf, type Results, type Study, spendText } from '../../lab/experiments/study.ts';
import { type Cell, isOfEarlierRules, type RunResult } from '../../lab/experiments/trials.ts';
import { markdownTable } from '../../lab/report/index.ts';
import { DEFAULT_CONCURRENCY } from '../../llm/index.ts';
import { type BatchFolder, digest, readOutcomes } from '../batch/batch-folder.ts';
import { type BatchOptions, openBatchFor, runJobs } from '../batch/run-jobs.ts';
import { writeWhole } from '../output/write.ts';
import { interruptSignal, startProgress } from '../progress.ts';
import { journalLine } from '../run-files.ts';

const FAILURES_SHOWN = 5;

export interface GridRun {
  grid: Grid;
  /** What must stay the same for as long as the folder is used. */
  fixed: Record<string, unknown>;
  /** The names of the files that `resultsOf` gives. */
  files: readonly string[];
  resultsOf(study: Study): Results;
  /** Whether the built-in mind's runs are kept as journals too. */
  journals?: boolean | undefined;
}

const modelsOf = (grid: Grid): Grid['minds'] => grid.minds.filter(({ info }) => info.kind === 'model');

async function dryRun(grid: Grid, folder: string | undefined): Promise<void> {
  const log = (): ReturnType<BatchFolder<RunResult>['log']> => (folder === undefined ? [] : readOutcomes(folder));
  const { trials } = await studyOf(grid, withEarlierRuns(grid, { log }));
  const left = trials.filter(({ status }) => status !== 'done');
  const rows = Object.entries(groupBy(left, ({ mind }) => mind)).map(([mind, cells]) => [
    mind,
    String(cells.length),
    spendText(estimateRuns(grid, cells)),
  ]);
  for (const { name, design } of grid.worlds) {
    for (const { name: arm, steps } of design?.arms ?? [])
      console.log([`${name}, ${arm}:`, ...(steps.length > 0 ? steps : ['Nothing is changed.'])].join('\n  '));
  }
  const kept = trials.length - left.length;
  console.log(`${trials.length} jobs${kept > 0 ? `, of which ${kept} are done` : ''}.`);
  if (rows.length > 0)
    console.log(`\n${markdownTable({ columns: ['Mind', { number: 'Jobs to run' }, 'Estimate'], rows })}\n`);
  console.log(`Estimated cost: ${spendText(estimateRuns(grid, left))}. Nothing was run or written.`);
}

function journalPath(folder: string, key: string, cell: Cell): string {
  const parts = runCells(cell).with(-1, `seed ${cell.seed}`);
  const name = [...parts.map((part) => slug(String(part), '-').slice(0, 30)), digest(key).slice(0, 6)].join('_');
  return join(folder, 'journals', `${name}.jsonl`);
}

/** A finished run on a model becomes a journal like any other, which the page can open. */
function journalKeeper(grid: Grid, folder: BatchFolder<RunResult>): (outcome: Outcome<RunResult>) => Promise<void> {
  const cells = new Map(jobsOf({ ...grid, minds: modelsOf(grid) }).map(({ key, input }) => [key, input]));
  return async ({ key, ok }) => {
    const cell = ok && cells.get(key);
    const notes = cell ? await folder.notes(key).read() : [];
    const records = cell && notes.length > 0 && (await journalOf(grid, cell, notes));
    if (!records) return;
    writeWhole(journalPath(folder.path, key, cell), records.map(journalLine).join(''));
    folder.dropNotes(key);
  };
}

/** Each journal is written as its run ends, and first any that a crash left unwritten. */
async function keepingJournals(grid: Grid, folder: BatchFolder<RunResult>): Promise<BatchFolder<RunResult>> {
  const keep = journalKeeper(grid, folder);
  for await (const outcome of finalOutcomes(folder)) await keep(outcome);
  return {
    ...folder,
    async append(outcome) {
      await folder.append(outcome);
      await keep(outcome);
    },
  };
}

/** The built-in mind's runs follow from their seeds, so they are played again here and no journal need travel. */
async function writeFreeJournals(grid: Grid, folder: BatchFolder<RunResult>): Promise<void> {
  const minds = grid.minds.filter(({ info }) => info.kind === 'builtin');
  const cells = new Map(jobsOf({ ...grid, minds }).map(({ key, input }) => [key, input]));
  const progress = startProgress();
  let count = 0;
  for await (const outcome of finalOutcomes(folder)) {
    const cell = outcome.ok && !isOfEarlierRules(outcome.result) && cells.get(outcome.key);
    if (!cell || interruptSignal().aborted) continue;
    progress.update(() => `${count} of ${cells.size} journals written`);
    const path = journalPath(folder.path, outcome.key, cell);
    if (!existsSync(path)) writeWhole(path, ((await journalOf(grid, cell, [])) ?? []).map(journalLine).join(''));
    count++;
  }
  progress.finish(`Kept ${counted(count, 'journal')} of the built-in mind in ${join(folder.path, 'journals')}.`);
}

export function writeResults(folder: string, { files, tables }: Results): void {
  for (const [name, text] of Object.entries(files)) writeWhole(join(folder, name), text);
  console.log(tables);
  console.error(`Wrote ${Object.keys(files).join(', ')} to ${folder}.`);
}

function reportTrouble(study: Study): void {
  const overview = overviewOf(study);
  const { note, failures, runs } = overview;
  for (const caution of [note, earlierRulesText(overview)]) if (caution) console.log(`\n${caution}`);
  if (runs.notRun > 0) console.log(`\nUnfinished: ${runs.notRun} of ${runs.planned} runs have not been played yet.`);
  if (failures.length === 0) return;
  console.error(
    `${failures.length} of ${runs.planned} runs failed and are in no figure. The same command tries them again.`,
  );
  for (const [error, alike] of Object.entries(groupBy(failures, (failure) => failure.error)).slice(0, FAILURES_SHOWN)) {
    console.error(`  ${alike.length} of ${[...new Set(alike.map(({ mind }) => mind))].join(', ')}: ${error}`);
  }
  process.exitCode = 1;
}

/** Plays whatever runs of the grid the folder lacks, and writes the results of all that it then holds. */
export async function runGrid(
  { grid, fixed, files, resultsOf, journals }: GridRun,
  options: BatchOptions,
): Promise<void> {
  if (countRuns(grid) > MAX_RUNS) {
    const problem = `the grid has ${countRuns(grid)} runs, and the limit is ${MAX_RUNS}`;
    throw new InputError({ file: 'seeds', problem, fix: 'Use fewer, or split the grid' });
  }
  const path = options.output_folder_name;
  if (options.dryRun) return dryRun(grid, path);
  if (path === undefined)
    throw new InputError({ file: '-o', problem: 'no folder is named for the results', fix: 'Add -o FOLDER' });

  const models = modelsOf(grid).map(({ info }) => serviceOf(info));
  const embedders = grid.minds.flatMap(({ embedding }) => embedding?.settings ?? []);
  const settings = { ...fixed, ...grid.settings };
  const results = files.map((name) => join(path, name));
  const folder = openBatchFor<RunResult>([...models, ...embedders], { path, settings, results }, options);
  try {
    const store = withEarlierRuns(grid, await keepingJournals(grid, folder));
    const jobs = inRunningOrder(jobsOf(grid));
    const atOnce = sumBy(models, (service) => service.concurrency ?? DEFAULT_CONCURRENCY);
    if (models.length > 0) {
      const estimate = estimateRuns(
        grid,
        jobs.map(({ input }) => input),
      );
      console.error(`${jobs.length} runs. Estimate for them all: ${spendText(estimate)}.`);
    }
    await runJobs(
      { kind: 'simulation', setup: grid, jobs, store, noun: 'runs', concurrency: atOnce || undefined },
      options,
    );
    const study = { ...(await studyOf(grid, store)), spent: folder.meter.read().total };
    writeResults(path, resultsOf(study));
    reportTrouble(study);
    if (journals) await writeFreeJournals(grid, folder);
  } finally {
    folder.close();
  }
}
