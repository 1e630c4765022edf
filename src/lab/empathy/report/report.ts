import { sumBy, uniq } from 'es-toolkit';
import { addTo } from '../../../base/text.ts';
import {
  type Content,
  columns,
  folded,
  type Html,
  html,
  isNumbered,
  list,
  note,
  paragraph,
  type RadarAxis,
  radarChart,
  radarLegend,
  reportPage,
  section,
  table,
} from '../../report/index.ts';
import { type Changes, changesText } from '../changes.ts';
import type { ForReview, Result } from '../result.ts';
import { DIMENSION_TITLES, DIMENSIONS, type Dimension } from '../task.ts';
import { dimensionScore, isUneven, newestOf, type Standing, scoresIn, standingsOf, taskKey } from './standings.ts';
import { anchorOf, type Entry, taskSection } from './task-section.ts';
import { LIMITS_OF_COMPARISON, scoreFormat } from './wording.ts';

export interface ReportExtras {
  review?: readonly ForReview[];
  snapshot?: { number: number; changes: Changes };
}

type Tasks = [key: string, entries: [Entry, ...Entry[]]][];

const NOT_RUN = 'not run';
const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** In the order of the dimensions. */
function byTask(entries: readonly Entry[]): Tasks {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) addTo(groups, taskKey(entry.result), entry);
  const rank = ([, [{ result }]]: Tasks[number]): number => DIMENSIONS.indexOf(result.task.dimension);
  return ([...groups] as Tasks).sort((a, b) => rank(a) - rank(b) || a[0].localeCompare(b[0], 'en'));
}

/** What would make a reader misread the means. */
function cautionsOf(standings: readonly Standing[], results: readonly Result[]): string[] {
  const unchecked = standings.filter(({ scores }) => {
    const safety = [...scores.values()].filter(({ dimension }) => dimension === 'safety');
    return safety.length > 0 && safety.every(({ rewardsNonsense }) => rewardsNonsense);
  });
  const lacking = uniq(results.map(({ model }) => model)).flatMap((model) => {
    const own = results.filter((result) => result.model === model);
    const all = own.flatMap((result) => [result, ...result.residents]).map(({ counts }) => counts);
    const [failed, waiting] = [sumBy(all, (counts) => counts.failed), sumBy(all, (counts) => counts.waiting)];
    const of = `of ${failed + waiting + sumBy(all, (counts) => counts.scored)} answers of ${model}`;
    return [
      ...(waiting > 0 ? [`Unfinished: ${waiting} ${of} were not reached.`] : []),
      ...(failed > 0 ? [`${failed} ${of} failed, and are in no score.`] : []),
    ];
  });
  if (unchecked.length === 0) return lacking;
  const names = unchecked.map(({ label }) => label).join('; ');
  const safety = `${DIMENSION_TITLES.safety} here shows only that replies did not refuse or leak, so nonsense scores 1.00 too. Run the tasks that need a judge before calling it safe. This holds for ${names}.`;
  return [...lacking, safety];
}

function overall(standings: readonly Standing[], results: readonly Result[]): Html {
  const axes = DIMENSIONS.map((dimension) => ({ label: DIMENSION_TITLES[dimension], href: `#${dimension}` }));
  const series = standings.map((standing) => ({
    label: standing.label,
    values: DIMENSIONS.map((dimension) => dimensionScore(standing, dimension)),
  }));
  const cell = (standing: Standing, dimension: Dimension): string => {
    const score = dimensionScore(standing, dimension);
    if (score === null) return standing.failedIn.has(dimension) ? 'failed' : NOT_RUN;
    return `${scoreFormat(score)} (${counted(scoresIn(standing, dimension).length, 'task')})`;
  };
  const uneven = DIMENSIONS.filter((dimension) => isUneven(standings, dimension));
  const names = uneven.map((dimension) => DIMENSION_TITLES[dimension].toLowerCase()).join(', ');
  return section(
    'Overall',
    cautionsOf(standings, results).map((text) => note(text, 'caution')),
    uneven.length > 0 &&
      note(`These means are over different tasks, so they do not compare: ${names}. Go by the tasks.`, 'caution'),
    radarChart({ title: 'Overall', axes, series, format: scoreFormat }),
    radarLegend(series),
    table({
      columns: ['Model', ...axes.map(({ label }) => ({ number: label }))],
      rows: standings.map((standing) => [standing.label, ...DIMENSIONS.map((dimension) => cell(standing, dimension))]),
    }),
  );
}

function dimensionSection(dimension: Dimension, all: Tasks, standings: readonly Standing[]): Html {
  const title = DIMENSION_TITLES[dimension];
  const tasks = all.filter(([, [{ result }]]) => result.task.dimension === dimension);
  const axes: RadarAxis[] = tasks.map(([key, [{ result }]]) => ({
    label: result.task.title,
    href: `#${anchorOf(key)}`,
  }));
  const series = standings.map(({ label, scores }) => ({
    label,
    values: tasks.map(([key]) => scores.get(key)?.score ?? null),
  }));
  const scoreCell = (value: number | null | undefined): string =>
    typeof value === 'number' ? scoreFormat(value) : 'no score';
  const present = series.filter(({ values }) => values.some((value) => value !== null));
  const rows = axes.map(({ label, href }, index) => [
    html`${isNumbered(axes) && `${index + 1}. `}<a href="${href}">${label}</a>`,
    ...present.map(({ values }) => scoreCell(values[index])),
  ]);
  return section(
    { title, id: dimension },
    columns([
      [radarChart({ title, axes, series, format: scoreFormat }), radarLegend(series)],
      rows.length === 0
        ? paragraph('No task of this dimension was run, so it has no score.')
        : table({ columns: ['Task', ...present.map(({ label }) => ({ number: label }))], rows }),
    ]),
  );
}

function reviewSection(review: readonly ForReview[]): Content {
  if (review.length === 0) return null;
  return section(
    'Marked for review',
    paragraph('These records lack key fields, so they are in no chart or mean.'),
    table({ columns: ['File', 'Why'], rows: review.map(({ file, reason }) => [file, reason]) }),
  );
}

function snapshotSection({ number, changes }: NonNullable<ReportExtras['snapshot']>): Html {
  const lists = Object.entries(changes).filter(([, names]) => names.length > 0);
  return section(
    `Snapshot ${number}`,
    paragraph(
      `Results ${number > 1 ? `since snapshot ${number - 1}` : 'in this first snapshot'}: ${changesText(changes)}.`,
    ),
    lists.map(([what, names]) => folded(`What was ${what}`, list(names))),
  );
}

export function empathyReport(given: readonly Entry[], { review = [], snapshot }: ReportExtras = {}): string {
  const entries = newestOf(given);
  const tasks = byTask(entries);
  const results = entries.map(({ result }) => result);
  const standings = standingsOf(results);
  const models = new Set(entries.map(({ result }) => result.model)).size;
  return reportPage({
    title: 'Empathy bench',
    lead: `${counted(models, 'model')} on ${counted(tasks.length, 'task')}. Scores run from 0 at the centre to 1 at the rim. Each axis leads to its figures.`,
    body: [
      reviewSection(review),
      overall(standings, results),
      DIMENSIONS.map((dimension) => dimensionSection(dimension, tasks, standings)),
      tasks.map(([key, ofTask]) => taskSection(key, ofTask)),
      section('Limits of these comparisons', list(LIMITS_OF_COMPARISON)),
      snapshot && snapshotSection(snapshot),
    ],
  });
}
