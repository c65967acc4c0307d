import fc from 'fast-check';
import { trimmedBy } from '../../text-normalization/src/candidates.fixture.js';
import { parentheticals } from './parentheticals.js';

const trim = async (text: string) =>
  (await trimmedBy(parentheticals, text)).map((candidate) => candidate.text).join(' ');

test.each([
  ['The dam (built in 1931) leaks.', 'The dam leaks.'],
  ['The dam leaks (again).', 'The dam leaks.'],
  ['The dam (old (very old) now) leaks (a bit), he said.', 'The dam leaks, he said.'],
  ['The dam -- built in 1931 -- leaks.', 'The dam leaks.'],
  ['The dam—built (badly) by hand—leaks.', 'The dam leaks.'],
  ['The dam - an old one - leaks.', 'The dam leaks.'],
  ['The dam _ an old one _ leaks.', 'The dam leaks.'],
  ['The dam, (an old one), leaks.', 'The dam, leaks.'],
  ['It is sold in the U.S. (and abroad).', 'It is sold in the U.S.'],
])('removes the parenthetical of %s', async (text, expected) => {
  expect(await trim(text)).toBe(expected);
});

test.each([
  'A well-known, far-off dam leaks.',
  'The dam leaks -- again.',
  'The 401(k) plan left them (un)happy.',
  'They won 3 - 1 and lost 0 - 2 that week.',
  'One side won -- easily; the other lost -- badly.',
  'He said -- "we will win -- we must" and left.',
  'Rye -- oats -- wheat -- barley all failed.',
  'The dam (built in 1931 leaks.',
  '(The dam leaks.)',
])('leaves %s whole', async (text) => {
  expect(await trim(text)).toBe(text);
});

test('the spans point at what is left', async () => {
  const [candidate] = await trimmedBy(parentheticals, 'The dam (old) leaks.');
  expect(candidate.spans).toEqual([
    [0, 7],
    [14, 20],
  ]);
  expect(candidate.words).toBe(3);
});

test('any mix of marks leaves ordered spans that hold the text', async () => {
  const piece = fc.constantFrom(
    'dam',
    'Leaks',
    '7',
    ' ',
    ' ',
    '(',
    ')',
    '--',
    ' - ',
    '"',
    ',',
    '.',
  );
  const property = fc.asyncProperty(fc.array(piece, { maxLength: 20 }), async (pieces) => {
    const text = `Rain ${pieces.join('')}`;
    for (const { spans, text: trimmed } of await trimmedBy(parentheticals, text)) {
      expect(spans.flat()).toEqual(spans.flat().toSorted((a, b) => a - b));
      const held = spans.map(([start, end]) => text.slice(start, end)).join('');
      expect(trimmed.replaceAll(' ', '')).toBe(held.replaceAll(' ', ''));
    }
  });
  await fc.assert(property, { seed: 1 });
});
