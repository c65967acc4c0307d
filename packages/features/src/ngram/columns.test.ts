import { columnsOf } from './columns.js';

const postings = { rows: Int32Array.of(2, 5) };
const formulas = {
  flat: () => 3,
  costly() {
    throw new Error('worked out');
  },
};

test('only the listed columns are worked out, and all when none is listed', () => {
  expect([...columnsOf(postings, { columns: ['flat'] }, formulas)]).toEqual([
    ['flat', { rows: postings.rows, values: Float32Array.of(3, 3) }],
  ]);
  expect(() => columnsOf(postings, {}, formulas)).toThrow('worked out');
});

test('a misspelt column is refused', () => {
  expect(() => columnsOf(postings, { columns: ['flatt'] }, formulas)).toThrow(/"flatt".*"flat"/s);
});
