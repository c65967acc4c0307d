import type { FeatureSignificance } from '../train/significance.js';
import { pValue } from './figures.js';
import { renderReport, type ReportFormat, type Section } from './report.js';

const LEVEL = 0.05;

const signed = (z: number) => (z > 0 ? '+' : '') + z.toFixed(1);

function groupSection(stage: string, features: readonly FeatureSignificance[]): Section {
  const groups = new Map<string, FeatureSignificance[]>();
  for (const feature of features) {
    const [group] = feature.name.split('/');
    if (!groups.has(group)) groups.set(group, []);
    groups.get(group)?.push(feature);
  }
  const significant = (among: readonly FeatureSignificance[]) =>
    among.filter(({ p }) => p < LEVEL).length;
  return {
    heading: `Stage "${stage}": ${significant(features)} of ${features.length} features are significant`,
    table: {
      head: ['group', 'features', `p < ${LEVEL}`, 'best rank', 'best feature', 'z'],
      rows: Array.from(groups, ([group, members]) => [
        group,
        String(members.length),
        String(significant(members)),
        String(features.indexOf(members[0]) + 1),
        members[0].name.slice(group.length + 1),
        signed(members[0].z),
      ]),
    },
    notes: [
      'Rank-sum test of the examples with a high target against the rest. z > 0: higher in the former.',
    ],
  };
}

const featureSection = (stage: string, features: readonly FeatureSignificance[]): Section => ({
  heading: `Stage "${stage}": every feature`,
  table: {
    head: ['feature', 'rank', 'z', 'p'],
    rows: features.map(({ name, z, p }, at) => [name, String(at + 1), signed(z), pValue(p)]),
  },
});

/** A row for each feature group of each stage and, with `everyFeature`, for each feature. */
export function renderSignificance(
  stages: ReadonlyMap<string, readonly FeatureSignificance[]>,
  format: ReportFormat,
  { everyFeature = false } = {},
): string {
  const sections = [...stages].flatMap(([stage, features]) => [
    groupSection(stage, features),
    ...(everyFeature ? [featureSection(stage, features)] : []),
  ]);
  return renderReport({ title: 'Feature significance', sections }, format);
}
