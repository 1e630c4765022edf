// A survey in its worker: it has each person answer each question, and makes the report.
import { jsonText } from '../../../base/text.ts';
import { answersTo, surveyCsv, surveyJobs, surveyWork } from '../../../lab/ask/batch.ts';
import { surveyReport } from '../../../lab/ask/report.ts';
import type { SurveyAnswer } from '../../../lab/ask/survey.ts';
import { type BatchSummary, inProcess, runBatch } from '../../../lab/batch/index.ts';
import type { SurveyItem } from '../../../reading/survey/item.ts';
import type { PersonId } from '../../../scenario/types.ts';
import type { TownState } from '../../../sim/types.ts';
import type { ModelFacts } from '../../threads/far-mind.ts';
import type { ReportFiles } from '../kept.ts';
import { mindInWorker } from '../mind-in-worker.ts';
import type { Workplace } from '../protocol.ts';

interface Given {
  town: TownState;
  moment: string;
  people: PersonId[];
  items: SurveyItem[];
  model: ModelFacts | null;
}

export async function surveyJob(
  { town, moment, people, items, model }: Given,
  { page, ...batch }: Workplace<SurveyAnswer>,
): Promise<{ summary: BatchSummary; files: ReportFiles | null }> {
  const mind = mindInWorker(model, page);
  const jobs = surveyJobs(town, people, items);
  const summary = await runBatch({ ...batch, jobs, executor: inProcess(surveyWork(town, mind), model?.slots) });
  const { answers } = await answersTo(jobs, batch.store);
  const report = surveyReport({ moment, mind: mind.info, items, answers });
  const files = { 'report.html': report, 'answers.csv': surveyCsv(answers), 'answers.json': jsonText(answers) };
  return { summary, files: answers.length > 0 ? files : null };
}
