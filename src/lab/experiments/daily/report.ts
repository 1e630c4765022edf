// A study's report, and the tables of its main figures.
import { groupBy, uniq } from 'es-toolkit';
import {
  type Content,
  columns,
  type Format,
  figureText,
  folded,
  html,
  intervalPlot,
  linePlot,
  list,
  note,
  numberFormat,
  paragraph,
  reportPage,
  section,
  type TextTable,
  table,
} from '../../report/index.ts';
import type { Grid } from '../grid.ts';
import { fewRunsNote, labeller, type Overview, overviewSection } from '../study.ts';
import { answerMeasures, type Effect, type Subjects, WHOLE_RUN } from './effects.ts';

const METHOD = [
  "Each arm is played on the same seeds. Chance is keyed by seed, moment, person and purpose, so two arms differ only through what they change. A change is the mean over seeds of an arm's figure less the control's, so that of a share is in percentage points.",
  'Intervals are 95% percentile intervals from 2,000 resamples of the seeds. They are not corrected for the number of measures: of twenty that an arm does not move, about one will miss 0.',
  "A run's figure is its last day's for reach, attendance of what is followed, ties and their density. For the rest it is the mean of its days. The town's figure is the mean of its people's, newcomers included.",
  'A run that failed is in no figure, and takes its partner out of the changes. Nor is a question that someone could not answer.',
];

export interface Findings {
  title: string;
  grid: Grid;
  overview: Overview;
  subjects: Subjects;
  effects: readonly Effect[];
  /** For each name that is followed, what was taken for it in any run. */
  matched: ReadonlyMap<string, readonly string[]>;
  cautions: readonly string[];
}

interface Shown {
  measure: string;
  about: string;
  level: Format;
  change: Format;
  isShare: boolean;
}

const shown = (measure: string, about: string, percent = false): Shown => ({
  measure,
  about,
  isShare: percent,
  level: numberFormat({ percent, digits: percent ? 1 : 2 }),
  change: numberFormat({ percent, digits: percent ? 1 : 2, signed: true }),
});

const everyMeasure = ({ all }: Subjects): Shown[] => all.map(({ name, about, isShare }) => shown(name, about, isShare));

const leadingMeasures = (subjects: Subjects): Shown[] => [
  ...subjects.measures.flatMap((name) => everyMeasure(subjects).filter(({ measure }) => measure === name)),
  ...[...subjects.questions.values()].flatMap((item) => {
    const about = `“${item.text}” ${item.scale ? `The mean, from ${item.scale.join(' to ')}` : `The share who ${item.yes_no ? 'say yes' : 'choose this'}`}`;
    return answerMeasures(item).map(([measure]) => shown(measure, about, !item.scale));
  }),
];

const groupLabeller = (effects: readonly Effect[]): ((effect: Effect) => string) =>
  labeller(effects, ['world', 'mind', 'rules', 'condition', 'arm'], 'arm');

/** A measure's effects: the town's, and then each person's. */
const byScope = (effects: readonly Effect[], { measure }: Shown): Effect[][] =>
  Object.values(
    groupBy(
      effects.filter((effect) => effect.measure === measure && effect.mean.n > 0),
      ({ person }) => `of ${person}`,
    ),
  );

/** Of the whole run, or of the last time that a question was asked. */
function final(effects: readonly Effect[]): Effect[] {
  const last = effects.some(({ when }) => when === WHOLE_RUN)
    ? WHOLE_RUN
    : effects
        .map(({ when }) => when)
        .sort()
        .at(-1);
  return effects.filter(({ when }) => when === last);
}

/** That a host has heard of their own party, in every run of every arm, is not worth a chart. */
function tellingScopes(effects: readonly Effect[], measure: Shown): Effect[][] {
  const isFixed = (scope: readonly Effect[]): boolean =>
    [0, 1].some((share) => final(scope).every(({ mean }) => mean.value === share));
  const scopes = byScope(effects, measure);
  return scopes.filter((scope, index) => index === 0 || !measure.isShare || !isFixed(scope));
}

function figuresTable({ effects }: Findings, measures: readonly Shown[], scopesOf = tellingScopes): TextTable {
  const labelOf = groupLabeller(effects);
  const rows = measures.flatMap((each) =>
    scopesOf(effects, each).flatMap((scope) =>
      final(scope).map((effect, index) => [
        index > 0 ? '' : each.measure,
        index > 0 ? '' : (effect.person ?? 'the town'),
        labelOf(effect),
        figureText(effect.mean, each.level),
        effect.change?.n ? figureText(effect.change, each.change) : '',
        String(effect.change?.n || effect.mean.n),
      ]),
    ),
  );
  return {
    columns: ['Measure', 'Of', 'Arm', ...['Mean', 'Change from the control', 'Seeds'].map((number) => ({ number }))],
    rows,
  };
}

export const headlineTable = (findings: Findings): TextTable =>
  figuresTable(findings, leadingMeasures(findings.subjects));

function measureSection({ effects }: Findings, subject: Shown): Content {
  const { measure, about, level, change } = subject;
  const labelOf = groupLabeller(effects);
  const labels = uniq(effects.map(labelOf));
  const parts = tellingScopes(effects, subject).map((scope) => {
    const overTime = scope.filter(({ when }) => when !== WHOLE_RUN);
    const times = uniq(overTime.map(({ when }) => when)).sort();
    const lines = labels.map((label) => ({
      label,
      figures: times.map((time) => overTime.find((effect) => effect.when === time && labelOf(effect) === label)?.mean),
    }));
    const rowOf = (effect: Effect): { label: string; series: number } => ({
      label: labelOf(effect),
      series: labels.indexOf(labelOf(effect)),
    });
    const means = final(scope).map((effect) => ({ ...rowOf(effect), ...effect.mean }));
    const changes = final(scope).flatMap((effect) => (effect.change?.n ? { ...rowOf(effect), ...effect.change } : []));
    const legend = { ours: 'Change from the control, with its 95% paired interval', reference: 'No change' };
    return [
      html`<h3>${scope[0]?.person ?? 'The town'}</h3>`,
      columns([
        times.length > 1
          ? linePlot({ times: times.map((time) => time.slice('2023-'.length)), lines, format: level })
          : intervalPlot({ rows: means, format: level, span: [0], legend: { ours: 'Mean, with its 95% interval' } }),
        changes.length > 0 && intervalPlot({ rows: changes, format: change, reference: 0, legend }),
      ]),
    ];
  });
  return parts.length > 0 && section(measure, paragraph(`${about}.`), parts);
}

function armsSection({ grid, subjects, matched }: Findings): Content {
  const arms = grid.worlds.flatMap(({ name: world, design }) =>
    (design?.arms ?? []).map(({ name, steps }) => [
      html`<h3>${grid.worlds.length > 1 && `${world} · `}${name}${name === subjects.control && ' (the control)'}</h3>`,
      steps.length > 0 ? list(steps) : paragraph('Nothing is changed.'),
    ]),
  );
  const followed = [...matched].map(
    ([name, texts]) => `${name}: ${texts.map((text) => `“${text}”`).join(', ') || 'nothing'}`,
  );
  return section('What each arm does', arms, followed.length > 0 && [html`<h3>What was followed</h3>`, list(followed)]);
}

export function studyReport(findings: Findings): string {
  const { title, overview, subjects, effects, cautions } = findings;
  const { all } = subjects;
  return reportPage({
    title,
    body: [
      overviewSection(overview),
      cautions.map((caution) => note(caution, 'caution')),
      fewRunsNote(effects.map(({ mean }) => mean)),
      section('At a glance', table(headlineTable(findings))),
      leadingMeasures(subjects).map((measure) => measureSection(findings, measure)),
      armsSection(findings),
      section(
        'Every measure',
        folded('Their figures', table(figuresTable(findings, everyMeasure(subjects), byScope))),
        folded(
          'Their meanings',
          table({ columns: ['Measure', 'Meaning'], rows: all.map(({ name, about }) => [name, about]) }),
        ),
      ),
      section('Method', list(METHOD)),
    ],
  });
}
