import { renderSignificance } from '../reports/significance-report.js';
import { featureSignificance } from './significance.js';

const columns = [
  { name: 'flat/one', values: new Float32Array(10).fill(1) },
  { name: 'rare/word', rows: Int32Array.of(7, 8), values: Float32Array.of(1, 1) },
  { name: 'rare/size', values: Float32Array.of(9, 8, 7, 6, 5, 4, 3, 2, 1, 0) },
];
const table = { rowCount: 10, columns };
const features = featureSignificance({
  table,
  targets: Float64Array.of(1, 1, 1, 1, 1, 0, 0, 0, 0, 0),
});

test('ranks features by the rank-sum test, with its sign', () => {
  expect(features.map(({ name }) => name)).toEqual(['rare/size', 'rare/word', 'flat/one']);
  // U = 25 of 25, with a variance of 5 · 5 · 11 / 12.
  expect(features[0].z).toBeCloseTo(12.5 / Math.sqrt(275 / 12), 10);
  // For a binary feature z² is (n - 1) / n times the χ² of its table, which is 2.5.
  expect(features[1].z).toBeCloseTo(-1.5, 10);
  expect(features[2]).toMatchObject({ z: 0, p: 1 });
});

test('splits a graded target at its mean', () => {
  const targets = Float64Array.of(0.9, 0.8, 0.9, 0.7, 0.8, 0.1, 0.2, 0.1, 0.3, 0.1);
  expect(featureSignificance({ table, targets })).toEqual(features);
});

test('the report counts by group, and lists single features on request', () => {
  const stages = new Map([['words', features]]);
  const brief = renderSignificance(stages, 'text');
  expect(brief).toContain('1 of 3 features are significant');
  expect(brief).toMatch(/^rare +2 +1 +1 +size +\+2\.6$/m);
  expect(brief).not.toContain('rare/word');
  expect(renderSignificance(stages, 'text', { everyFeature: true })).toMatch(
    /^rare\/word +2 +-1\.5 +0\.134$/m,
  );
});
