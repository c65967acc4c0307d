import { DEFAULT_LIMITS } from './limits.js';
import { toDocuments } from './to-documents.js';

const read = (fields) => toDocuments({ text: 'It rained.', ...fields }, DEFAULT_LIMITS);

test('a Date becomes ISO 8601, and an invalid one is refused', () => {
  expect(read({ date: new Date(Date.UTC(2020, 0, 2, 3)) })[0].date).toBe(
    '2020-01-02T03:00:00.000Z',
  );
  expect(() => read({ date: new Date('soon') })).toThrow(/\[0\]\.date/);
});

test('a null is a missing value', () => {
  expect(read({ id: null, date: null, title: null })).toEqual([{ id: '1', text: 'It rained.' }]);
});

test('locations out of order are refused, since they would cite the wrong page', () => {
  const locations = [
    { offset: 3, page: 2 },
    { offset: 0, page: 1 },
  ];
  expect(() => read({ locations })).toThrow(/locations must be in order/);
});

test('a numeric id that has lost digits is refused, since it would cite another record', () => {
  expect(read({ id: 2 ** 53 - 1 })[0].id).toBe('9007199254740991');
  expect(() => read({ id: 2 ** 60 })).toThrow(/id.*as a string/);
});
