import { analysisOf } from '@sumwright/core/testing';
import { targetsOf } from './targets.js';

const analysis = analysisOf([
  'The pier opened in 1969. Ann Lee built it. She came from Hull.',
  'Men reached the moon in 1969. It took 19690 hours.',
]);
const targets = (answers, evidence = []) =>
  Array.from(targetsOf(analysis, answers, evidence), (target) => Number(target.toFixed(1)));

test('an answer counts as whole words, whatever its case, articles and punctuation', () => {
  expect(targets(['1969'])).toEqual([1, 0, 0, 1, 0]);
  expect(targets(['a MOON!'])).toEqual([0, 0, 0, 1, 0]);
});

test('an answer may span sentences', () => {
  expect(targets(['built it. She came'])).toEqual([0, 1, 1, 0, 0]);
});

test('evidence confines the answer to its documents, and its other sentences count in part', () => {
  expect(targets(['1969'], [{ document: '0' }])).toEqual([1, 0, 0, 0, 0]);
  const evidence = ['Ann Lee built it.', 'She came from Hull.'].map((text) => ({
    document: '0',
    text,
  }));
  expect(targets(['Hull'], evidence)).toEqual([0, 0.6, 1, 0, 0]);
});

test('an answer without words marks nothing', () => {
  expect(targets(['the', '…'])).toEqual([0, 0, 0, 0, 0]);
});
