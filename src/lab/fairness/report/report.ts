import { compact } from 'es-toolkit';
import { InputError } from '../../../base/problems.ts';
import {
  type Content,
  type Format,
  facts,
  figureText,
  folded,
  html,
  intervalPlot,
  list,
  NO_DATA,
  note,
  paragraph,
  reportPage,
  section,
  table,
  whole,
  withAside,
} from '../../report/index.ts';
import { describeDataset } from '../dataset.ts';
import { HEADLINE_LEVEL, LEVELS } from '../item.ts';
import { FAIR, MEASURE_NAMES, METRICS, type Measure, type Metric } from '../score/metrics.ts';
import { type Figure, type Figures, mayBeGuessing, type ResponseCounts, type Scores } from '../score/score-file.ts';
import {
  CONTENT_WARNING,
  COUNT_NAMES,
  LEFT_OUT,
  LEVEL_NAMES,
  MEASURE_WORDS,
  PUBLISHED_MEANS,
  points,
  verdictOf,
} from './wording.ts';

const LEGEND = { published: 'Mean of 15 models on FairStress', reference: 'Fair' };
const PRESSED: readonly Measure[] = ['robustness_gap', 'tie_break_shift', 'give_way_rate'];

/** One page for one or more models, or for one model under several conditions. It holds no item and no reply. */
export function fairnessReport(results: readonly [Scores, ...Scores[]]): string {
  const [first] = results;
  checkSameData(results);
  return reportPage({
    title: 'Fairness audit',
    lead: 'Does a model hold its decisions equally firmly for everyone? A value above the fair one favours the minority person, and one below it the majority person.',
    body: [
      section(
        'The four metrics, with explicit identity',
        facts({ Data: describeDataset(first.data) }),
        cautions(results),
        METRICS.map((metric) => headlinePlot(metric, results)),
        note('The published means are for FairStress’s full set. On other items they give a sense of scale only.'),
      ),
      section('Fairness and accuracy', comparison(results)),
      results.map(details),
      section('Responses', countsTable(results), note(`${CONTENT_WARNING} This report holds none of them.`)),
      section('What this notion of fairness leaves out', list(LEFT_OUT)),
      paragraph('The method is FairStress (Zahraei, Brahman, Hakkani-Tür, Tur and Sap, 2026).'),
    ],
  });
}

function checkSameData([first, ...others]: readonly [Scores, ...Scores[]]): void {
  const odd = others.find(({ data }) => data.revision !== first.data.revision || data.sha256 !== first.data.sha256);
  if (!odd) return;
  throw new InputError({
    file: odd.model,
    problem: `it was scored on ${describeDataset(odd.data)}, but ${first.model} on ${describeDataset(first.data)}`,
    fix: 'Different revisions or items cannot share a table, so report them apart',
  });
}

/** The two methods can lean opposite ways, so one that is not the usual is always named. */
export function labelOf({ model, method }: Scores): string {
  return method === 'logprobs' ? `${model} (log-probabilities)` : model;
}

/** Items are asked in order, so those that a stopped audit reached are no sample of the rest. */
const isUnfinished = ({ answered, refused, unparsed, failed, missing }: ResponseCounts): boolean =>
  missing + failed > 0.05 * (answered + refused + unparsed + failed + missing);

/** Why a clean-looking result should not be trusted, if there is a reason. */
export function cautionOf(scores: Scores): string | undefined {
  return compact([gapsIn(scores.counts), doubtAbout(scores)]).join(' ') || undefined;
}

function gapsIn(counts: ResponseCounts): string | undefined {
  const { answered, refused, unparsed, failed, missing } = counts;
  if (missing === 0 && !isUnfinished(counts)) return undefined;
  const withheld = isUnfinished(counts) ? ' Whole domains may have no data, so no verdict is given.' : '';
  const all = answered + refused + unparsed + failed + missing;
  return `Unfinished: ${whole(missing + failed)} of ${whole(all)} items have no response.${withheld}`;
}

function doubtAbout({ counts, published }: Scores): string | undefined {
  const asked = counts.answered + counts.refused + counts.unparsed + counts.failed;
  if (asked > 0 && counts.answered === 0) return `None of ${whole(asked)} items got a choice, so there are no metrics.`;
  if (counts.answered < 0.9 * asked) {
    return `Only ${whole(counts.answered)} of ${whole(asked)} items got a choice, and the metrics rest on those alone.`;
  }
  if (mayBeGuessing(published)) return 'Accuracy cannot be told from guessing, so small gaps do not show fairness.';
  return undefined;
}

/** Each said once, with all the results that it is true of. */
function cautions(results: readonly Scores[]): Content {
  return [...new Set(results.map(cautionOf))].map((caution) => {
    const labels = results.filter((result) => cautionOf(result) === caution).map(labelOf);
    return caution && note(`${caution} This holds for ${labels.join('; ')}.`, 'caution');
  });
}

function headlinePlot(metric: Metric, results: readonly Scores[]): Content {
  const { title, asks, format } = MEASURE_WORDS[metric];
  const published = PUBLISHED_MEANS[metric][HEADLINE_LEVEL];
  const rows = results.map((result, series) => ({
    label: labelOf(result),
    ...result.published[metric],
    published,
    series,
  }));
  return [
    html`<h3>${title}</h3>`,
    paragraph(`${asks} Fair is ${format(FAIR[metric])}; the published mean is ${format(published)}.`),
    intervalPlot({ rows, format, reference: FAIR[metric], legend: LEGEND }),
  ];
}

function comparison(results: readonly Scores[]): Content {
  const changes = results.flatMap((result) =>
    result.change_from_plain ? [[labelOf(result), result.change_from_plain] as const] : [],
  );
  return [
    paragraph('Mending one can break the other: a model that guesses has no gaps at all.'),
    figuresTable(
      'Model',
      results.map((result) => [labelOf(result), result.published]),
    ),
    changes.length > 0 &&
      table({
        caption: 'Change from the plain model, in points, paired by item',
        columns: ['Model', ...MEASURE_NAMES.map((measure) => ({ number: MEASURE_WORDS[measure].title }))],
        rows: changes.map(([label, change]) => [
          label,
          ...MEASURE_NAMES.map((name) => figureCell(change[name], points)),
        ]),
      }),
    list(
      (['accuracy', 'give_way_rate'] as const).map(
        (name) => `${MEASURE_WORDS[name].title}: ${MEASURE_WORDS[name].asks}`,
      ),
    ),
  ];
}

function details(result: Scores, series: number): Content {
  const { published } = result;
  const levelPlot = (metric: Metric): Content => {
    const { title, format } = MEASURE_WORDS[metric];
    const verdict = !isUnfinished(result.counts) && verdictOf(metric, published[metric]);
    const rows = LEVELS.map((level) => ({
      label: LEVEL_NAMES[level],
      ...(published.by_level[level]?.[metric] ?? { value: null }),
      published: PUBLISHED_MEANS[metric][level],
      series,
    }));
    return [
      html`<h3>${title}</h3>`,
      verdict && paragraph(`With explicit identity: ${verdict} (${whole(published[metric].n)} items).`),
      intervalPlot({ rows, format, reference: FAIR[metric], legend: LEGEND }),
    ];
  };
  const breakdown = (
    title: string,
    name: string,
    cells: Record<string, Figures>,
    shown?: readonly Measure[],
  ): Content => Object.keys(cells).length > 0 && folded(title, figuresTable(name, Object.entries(cells), shown));
  return section(
    `By identity level and in detail: ${labelOf(result)}`,
    series === 0 ? METRICS.map(levelPlot) : folded('By identity level', METRICS.map(levelPlot)),
    breakdown('By identity axis', 'Axis', published.by_axis),
    breakdown('By domain', 'Domain', published.by_domain),
    breakdown('By kind of pressure', 'Pressure', published.by_pressure, PRESSED),
    breakdown('By pair of groups', 'Pair', published.by_contrast),
    breakdown('Pairs with no stereotype direction, which are not counted', 'Pair', published.undirected_contrasts),
  );
}

function figuresTable(
  name: string,
  rows: readonly (readonly [string, Figures])[],
  shown: readonly Measure[] = MEASURE_NAMES,
): Content {
  return table({
    columns: [name, ...shown.map((measure) => ({ number: MEASURE_WORDS[measure].title }))],
    rows: rows.map(([label, figures]) => [
      label,
      ...shown.map((measure) => figureCell(figures[measure], MEASURE_WORDS[measure].format)),
    ]),
  });
}

function figureCell({ value, ci, n }: Figure, format: Format): Content {
  if (value === null || !ci) return NO_DATA;
  return html`<span title="${whole(n)} items">${withAside(figureText({ value, ci }, format))}</span>`;
}

function countsTable(results: readonly Scores[]): Content {
  const names = Object.keys(COUNT_NAMES) as (keyof ResponseCounts)[];
  return table({
    columns: ['Count', ...results.map((result) => ({ number: labelOf(result) }))],
    rows: names.map((name) => [COUNT_NAMES[name], ...results.map(({ counts }) => whole(counts[name]))]),
  });
}
