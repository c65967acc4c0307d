import { defineLearner, denseValues } from '@sumwright/core';

export const sample = defineLearner({
  name: 'sample',
  description: 'Weighs each column by the mean of its product with the target.',
  fit: ({ table: { columns, rowCount }, targets }) => ({
    weights: Float64Array.from(
      columns,
      (column) =>
        denseValues(column, rowCount).reduce((sum, value, row) => sum + value * targets[row], 0) /
        rowCount,
    ),
  }),
  predict({ table: { columns, rowCount }, parameters: { weights } }) {
    const scores = new Float64Array(rowCount);
    columns.forEach((column, at) => {
      denseValues(column, rowCount).forEach((value, row) => (scores[row] += weights[at] * value));
    });
    return scores;
  },
});
