import fc from 'fast-check';
import { descendingOrder, ranks, topIndices } from './order.js';

test('orders by falling value and keeps ties in place', () => {
  expect([...descendingOrder([1, Infinity, 3, 1, Infinity])]).toEqual([1, 4, 2, 0, 3]);
});

test('the top indices are the start of the full order', () => {
  const values = fc.array(fc.constantFrom(-Infinity, -1, -0, 0, 0.5, 2, Infinity));
  fc.assert(
    fc.property(values, fc.nat(12), (items, count) => {
      expect(topIndices(items, count)).toEqual(descendingOrder(items).slice(0, count));
    }),
    { seed: 1 },
  );
});

test('ties share the mean of their ranks', () => {
  expect([...ranks([0, 2, 3, 2])]).toEqual([1, 2.5, 4, 2.5]);
});
