import { multiply, multiplyTransposed, sparseRowsFromColumns } from './sparse-rows.js';

test('multiplies [[1, 0, 0], [0, 0, 0], [2, 3, 0]] from either side', () => {
  const matrix = sparseRowsFromColumns(3, [
    { values: [1, 0, 2] },
    { values: [3], rows: [2] },
    { values: [], rows: [] },
  ]);
  expect([...matrix.offsets]).toEqual([0, 1, 1, 3]);
  expect([...multiply(matrix, Float64Array.of(1, 10, 100))]).toEqual([1, 0, 32]);
  expect([...multiplyTransposed(matrix, Float64Array.of(1, 10, 100))]).toEqual([201, 300, 0]);
});
