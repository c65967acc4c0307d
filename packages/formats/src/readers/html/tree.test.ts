import fc from 'fast-check';
import { proseIn } from './pages.fixture.js';

test.each(['<div>', '<span hidden>', '<table><tr><td>'])(
  '%s is refused past the limit on depth',
  (tags) =>
    expect(proseIn(`${tags.repeat(200_000)}One.`)).rejects.toThrow(
      /nested over the limit of 5,000 levels/,
    ),
);

test('end tags that close nothing are refused where they would take long', () =>
  expect(proseIn(`${'<div>'.repeat(4000)}One.${'</b>'.repeat(200_000)}`)).rejects.toThrow(
    /limit of 2,000,000 tags/,
  ));

test('a page is refused past the limit on blocks', () =>
  expect(proseIn('<p>A'.repeat(100_001))).rejects.toThrow(/limit of 100,000 blocks/));

test('hidden text stays hidden at any depth, in any markup', () => {
  const opening = fc.constantFrom('<div>', '<span>', '<b>', '<section>', '<ul><li>');
  const hidden = fc.constantFrom(
    '<del>No.</del>',
    '<div hidden><p>No.</p></div>',
    '<i style="display:none">No.</i>',
  );
  return fc.assert(
    fc.asyncProperty(
      fc.array(opening, { maxLength: 200, size: 'max' }),
      hidden,
      async (tags, html) => {
        expect(await proseIn(`${tags.join('')}<p>The inn is shut.</p>${html}`)).toEqual([
          'The inn is shut.',
        ]);
      },
    ),
    { seed: 3, numRuns: 50 },
  );
});
