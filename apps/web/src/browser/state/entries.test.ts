import fc from 'fast-check';
import { EXAMPLE_ENTRIES, sourcesOf, withEntry } from './entries.js';

const entryOf = (name: string, rows: number, rank: number) => ({
  name,
  documents: Array.from({ length: rows }, (_, row) => ({
    id: rows > 1 ? `${name}#${row + 1}` : name,
    text: `${rank} ${row}`,
  })),
  notices: [],
  read: false,
  batch: 1,
  rank,
});

test('whatever their names and order of arrival, all documents keep their order and get their own id', () => {
  const file = fc.tuple(
    fc.constantFrom('a', 'a (2)', 'a#1', 'a (2)#2', 'b'),
    fc.integer({ min: 1, max: 3 }),
  );
  const arrivals = fc
    .array(file, { minLength: 1 })
    .map((files) => files.map(([name, rows], rank) => entryOf(name, rows, rank)))
    .chain((all) =>
      fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })),
    );
  fc.assert(
    fc.property(arrivals, ([dropped, arrived]) => {
      const sources = sourcesOf(arrived.reduce(withEntry, EXAMPLE_ENTRIES));
      expect([...sources.values()].map(({ document }) => document.text)).toEqual(
        dropped.flatMap(({ documents }) => documents.map(({ text }) => text)),
      );
    }),
    { seed: 1 },
  );
});
