import fc from 'fast-check';
import { foldsOf } from './shared-documents.js';

test('folds hold every cluster once, and no document twice', () => {
  const documents = fc.array(fc.nat(30).map(String), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(fc.array(documents, { maxLength: 15 }), fc.nat(), (lists, seed) => {
      const clusters = [['a'], ['b'], ['c'], ...lists].map((list, id) => ({
        id: String(id),
        documents: list,
      }));
      const folds = foldsOf(clusters, 3, seed);
      expect(
        folds
          .flat()
          .map(({ id }) => id)
          .sort(),
      ).toEqual(clusters.map(({ id }) => id).sort());
      const texts = folds.flatMap((fold) => [
        ...new Set(fold.flatMap((cluster) => cluster.documents)),
      ]);
      expect(new Set(texts).size).toBe(texts.length);
      expect(folds.every((fold) => fold.length > 0)).toBe(true);
    }),
    { seed: 1 },
  );
});

test('a cluster stays with the one that it follows', () => {
  const first = { id: 'a', documents: ['one'] };
  const clusters = [
    first,
    { id: 'b', documents: ['two'], earlier: [first] },
    { id: 'c', documents: ['three'] },
  ];
  expect(foldsOf(clusters, 2, 1).map((fold) => fold.map(({ id }) => id))).toEqual([
    ['a', 'b'],
    ['c'],
  ]);
});
