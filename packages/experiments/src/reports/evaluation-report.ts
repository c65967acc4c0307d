import type { Evaluation } from '../evaluate/evaluate.js';
import { LENGTH } from '../evaluate/summary-task.js';
import { barChart, intervalChart, lineChart } from './charts.js';
import { ABSENT, mainScore, notationOf, noticeSections, pValue, subjectOf } from './figures.js';
import { renderReport, type ReportFormat, type Section } from './report.js';

/** Beyond this, a table of all pairs is too long to read. The JSON always has them. */
const MOST_SYSTEMS_FOR_ALL_PAIRS = 6;

function scoreSection({ settings, clusters, headlines, systems }: Evaluation): Section {
  const notations = headlines.map((score) => ({ score, ...notationOf(score, systems) }));
  const main = notations.find(({ score }) => score === mainScore(headlines, settings));
  const withLength = settings.task !== 'keywords';
  const withCount = systems.some((system) => system.clusters < clusters.length);
  return {
    heading: subjectOf(settings, clusters.length),
    table: {
      head: [
        'system',
        ...notations.map(({ label }) => label),
        ...(withLength ? [LENGTH] : []),
        ...(withCount ? ['clusters'] : []),
      ],
      rows: systems.map(({ name, scores, clusters }) => [
        name,
        ...notations.map(({ score, estimate }) =>
          scores[score] ? estimate(scores[score]) : ABSENT,
        ),
        ...(withLength ? [scores[LENGTH].mean.toFixed(0)] : []),
        ...(withCount ? [String(clusters)] : []),
      ]),
    },
    notes: ['Means, with 95% bootstrap intervals.'],
    chart:
      main &&
      intervalChart(
        main.label,
        systems.flatMap(({ name, scores }) =>
          scores[main.score] ? { name, ...main.scaled(scores[main.score]) } : [],
        ),
      ),
  };
}

function comparisonSections({ headlines, systems, comparisons }: Evaluation): Section[] {
  const few = systems.length <= MOST_SYSTEMS_FOR_ALL_PAIRS;
  const notations = headlines.map((score) => notationOf(score, systems));
  const rows = new Map<string, string[]>();
  for (const { system, baseline, score, difference, p } of comparisons) {
    if (!few && baseline !== systems[0].name) continue;
    const name = `${system} vs ${baseline}`;
    const column = headlines.indexOf(score);
    const cells = rows.get(name) ?? headlines.map(() => ABSENT);
    cells[column] = `${notations[column].signed(difference.mean)} (${pValue(p)})`;
    rows.set(name, cells);
  }
  if (rows.size === 0) return [];
  const more = few ? '' : ' JSON output has every pair.';
  return [
    {
      heading: 'Differences',
      table: {
        head: ['systems', ...notations.map(({ label }) => label)],
        rows: Array.from(rows, ([name, cells]) => [name, ...cells]),
      },
      notes: [
        `In brackets: p of Wilcoxon's signed-rank test, not corrected for the number of pairs.${more}`,
      ],
    },
  ];
}

/** Tables 1, 2 and 7 and Figures 1 and 2 of Hong and Nenkova (2014). */
function keywordSections({
  settings,
  systems,
  goldSizes = [],
  correlations = [],
}: Evaluation): Section[] {
  const names = Object.keys(systems[0].scores);
  if (names.length === 0) return [];
  const seriesOf = (scores: readonly string[]) =>
    systems.map(({ name, scores: own }) => ({
      name,
      values: scores.map((score) => 100 * own[score].mean),
    }));
  const tableOf = (corner: string, scores: readonly string[]) => ({
    head: [corner, ...systems.map(({ name }) => name)],
    rows: scores.map((score) => [
      score,
      ...seriesOf([score]).map(({ values }) => values[0].toFixed(1)),
    ]),
  });
  const top = settings.top ?? 100;
  const parts = ['precision', 'recall', 'F'];
  const figure1 = `Precision, recall and F of ${top} keywords against G1, %`;
  const figure2 = 'Keyword pyramid score, %';
  const pyramid = names.filter((score) => score.startsWith('pyramid@'));
  const steps = pyramid.map((score) => Number(score.split('@')[1]));
  const sizes = goldSizes.map((size, index) => `G${index + 1} ${size.toFixed(1)}`).join(', ');
  const ofG1 = parts.map((part) => `G1@${top} ${part}`);
  const spearman: Section = {
    heading: "Spearman's correlation between word weights",
    table: {
      head: ['systems', 'median', 'max', 'min'],
      rows: correlations.map(({ first, second, median, max, min }) => [
        `${first} vs ${second}`,
        ...[median, max, min].map((value) => value.toFixed(4)),
      ]),
    },
  };
  return [
    {
      heading: figure1,
      chart: barChart(figure1, parts, seriesOf(ofG1)),
      table: tableOf('score', ofG1),
    },
    {
      heading: 'Keyword F against each gold set, %',
      table: tableOf(
        'set@keywords',
        names.filter((score) => score.endsWith(' F')),
      ),
      notes: [
        `Gi holds the input's content words that at least i references use. Mean sizes: ${sizes}.`,
      ],
    },
    {
      heading: figure2,
      chart: lineChart(figure2, 'keywords', steps, seriesOf(pyramid)),
      table: tableOf('score', pyramid),
    },
    ...(correlations.length > 0 ? [spearman] : []),
  ];
}

/** One report of one or more evaluations, such as of summaries and of keywords. */
export function renderEvaluations(
  evaluations: readonly Evaluation[],
  format: ReportFormat,
): string {
  const sections = evaluations.flatMap((evaluation) => [
    scoreSection(evaluation),
    ...comparisonSections(evaluation),
    ...(evaluation.settings.task === 'keywords' ? keywordSections(evaluation) : []),
  ]);
  if (format === 'html')
    sections.push(...noticeSections(evaluations.flatMap(({ notices }) => notices)));
  return renderReport({ title: 'Sumwright evaluation', sections }, format);
}
