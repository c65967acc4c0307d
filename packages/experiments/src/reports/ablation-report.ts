import { counted } from '@sumwright/formats';
import type { Ablation } from '../ablate/ablate.js';
import { intervalChart } from './charts.js';
import { ABSENT, mainScore, notationOf, noticeSections, pValue, subjectOf } from './figures.js';
import { renderReport, type ReportFormat, type Section } from './report.js';

function scoreSection(ablation: Ablation, score: string): Section {
  const { settings, clusters, systems, comparisons, folds } = ablation;
  const { label, figure, difference, scaled } = notationOf(score, systems);
  const own = comparisons.filter((comparison) => comparison.score === score);
  const rows = systems.map(({ name, scores }) => {
    const found = own.find(({ system }) => system === name);
    const test = found
      ? [difference(found.difference), pValue(found.p), pValue(found.correctedP)]
      : ['', '', ''];
    return [name, scores[score] ? figure(scores[score].mean) : ABSENT, ...test];
  });
  const differences = own.map(({ system, difference }) => ({
    name: system,
    ...scaled(difference),
  }));
  return {
    heading: `${subjectOf(settings, clusters.length)}${folds ? `, in ${folds.length} folds` : ''}: ${score}`,
    table: { head: ['variant', label, 'difference', 'p', 'corrected p'], rows },
    chart: intervalChart(`Difference from ${systems[0].name} in ${label}`, differences, 0),
  };
}

function recordSection(
  { settings, data, versions, variants }: Ablation,
  command?: string,
): Section {
  const releases = Object.entries(versions).map(
    ([name, version]) => `${name.replace('@sumwright/', '')} ${version}`,
  );
  return {
    heading: 'Method',
    notes: [
      "A difference is the variant minus the base, with its 95% bootstrap interval. p is of Wilcoxon's " +
        `signed-rank test, corrected by Holm's method for ${counted(variants.length, 'comparison')}.`,
      ...(command ? [`Command: ${command}`] : []),
      ...data.map(
        ({ name, role, clusters, sha256 }) =>
          `Data for ${role}: ${name}, ${counted(clusters, 'cluster')}, content hash ${sha256.slice(0, 16)}.`,
      ),
      `Seed: ${settings.seed}. Versions: ${releases.join(', ')}.`,
    ],
  };
}

/** A page shows every headline score. Text shows the main one, unless the caller chose the scores. */
export function renderAblation(
  ablation: Ablation & { readonly command?: string },
  format: ReportFormat,
): string {
  const { headlines, settings, recipe, notices, command } = ablation;
  const main = mainScore(headlines, settings);
  const others = format === 'html' || settings.scores ? headlines : [];
  const scores = [...new Set([main ?? [], others].flat())];
  const sections = [
    ...scores.map((score) => scoreSection(ablation, score)),
    recordSection(ablation, command),
  ];
  if (format === 'html') {
    sections.push(
      { heading: 'Base recipe', notes: [JSON.stringify(recipe)] },
      ...noticeSections(notices),
    );
  }
  return renderReport({ title: `Ablation of ${recipe.name}`, sections }, format);
}
