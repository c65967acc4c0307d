import type { TrainingSet } from '../models/table.js';
import type { Texts } from './analysis-of.js';

export const STORY = [
  'The river broke its banks on Monday. Two bridges (both old) closed. Crews worked through the night.',
  'The river flooded 300 homes in the valley. The mayor opened a school as a shelter.',
];
export const QUERY = 'Which bridges closed.';
export const SEEN = 'The river is rising.';
export const REFERENCE = 'The river flooded homes and closed two bridges.';
export const TRUTH = { answers: ['Two bridges'], evidence: [], labels: undefined };

/** An ordinary cluster, then those on which a division by zero or a look-up in `{}` goes wrong. */
export const CLUSTERS: Readonly<Record<string, Texts>> = {
  'two short reports': STORY,
  'one word': ['Flood'],
  'only stop words': ['It is the.'],
  'an empty document among others': ['', ...STORY],
  'the same document twice': [STORY[0], STORY[0]],
  'a sentence without words': ['Rain fell. - . Roads closed.'],
  'words that every object has as keys': ['The constructor met __proto__ and toString.'],
};

const ROWS = 60;

/** One dense column that tells the target, one constant, and one sparse. */
export const trainingSet = (): TrainingSet => ({
  table: {
    rowCount: ROWS,
    columns: [
      { name: 'sample/signal', values: Float32Array.from({ length: ROWS }, (_, row) => row % 3) },
      { name: 'sample/constant', values: new Float32Array(ROWS).fill(1) },
      { name: 'sample/sparse', values: Float32Array.of(2, 5), rows: Int32Array.of(4, 11) },
    ],
  },
  targets: Float64Array.from({ length: ROWS }, (_, row) => (row % 3 === 2 ? 1 : 0)),
  groups: Int32Array.from({ length: ROWS }, (_, row) => Math.floor(row / 20)),
});
