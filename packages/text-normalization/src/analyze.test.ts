import fc from 'fast-check';
import { formsOf, open } from './normalize.fixture.js';

// prettier-ignore
const FRAGMENTS = [
  ' ', ' ', ' ', '\n', '\n\n', '\r\n', '\t', '\u00a0', '\u3000', '\ufeff', '\u2028', '\u200b', '\u00ad',
  '\u0301', '\u200d', '\ud83d', '\0', '.', '. ', '...', '?', '!', ',', ':', '-', '--', '—', '_', '/', '(', ')',
  '"', "'", "''", '``', '“', '’', "'s", "n't", '#', '$', '@', '&', '1', '3.5', '1st', '90s', '5pm', 'The', 'it',
  'cannot', 'wont', 'Mr.', 'U.S.', 'no.', 'Ann: ', 'BERLIN (AP) _ ', 'http://a.org', '__proto__', 'Łódź', 'İ',
  '😀', "l'eau", 'мост', 'جسر', 'पुल।', '大桥', '。', 'です',
];
const text = fc
  .array(
    fc.oneof(
      { arbitrary: fc.constantFrom(...FRAGMENTS), weight: 9 },
      fc.string({ unit: 'binary', maxLength: 3 }),
    ),
    { maxLength: 40, size: 'max' },
  )
  .map((parts) => parts.join(''));
const settings = { seed: 7, numRuns: 100 };

describe.each([
  ['wink', 'en'],
  ...'en es fr de pt it nl ru ar hi zh ja xx'.split(' ').map((language) => ['segmenter', language]),
])('%s in %s', (name, language) => {
  test('tokens are in order, and are exactly the text at their offsets', async () => {
    const read = await open(name, language);
    fc.assert(
      fc.property(text, (text) => {
        const analysis = read(text);
        const { start, end } = analysis.tokens;
        const forms = formsOf(analysis);
        expect(forms.map((_, at) => text.slice(start[at], end[at]))).toEqual(forms);
        expect(
          forms.every((form, at) => /^\S+$/.test(form) && start[at] >= (end[at - 1] ?? 0)),
        ).toBe(true);
      }),
      settings,
    );
  });

  test('tokens cover all of a paragraph but its white space', async () => {
    const read = await open(name, language);
    fc.assert(
      fc.property(text, (rest) => {
        const text = `so ${rest}`;
        const blocks = [{ kind: 'paragraph', start: 0, end: text.length }] as const;
        expect(formsOf(read({ text, blocks })).join('')).toBe(text.replace(/\s/g, ''));
      }),
      settings,
    );
  });
});

describe.each(['wink', 'segmenter'])('%s', (name) => {
  test('reads a document alike in any company, and whichever layers are asked for', async () => {
    const read = await open(name);
    fc.assert(
      fc.property(text, text, (other, text) => {
        const alone = read(text, ['tags', 'entities']);
        const second = read([other, text], ['tags']);
        const from = second.tokens.count - alone.tokens.count;
        expect(second.sentences.firstToken[second.firstSentence[1]]).toBe(from);
        expect(second.tokens.start.slice(from)).toEqual(alone.tokens.start);
        expect(second.tokens.tag.slice(from)).toEqual(alone.tokens.tag);
        const plain = read(text);
        expect([plain.sentences, plain.forms]).toEqual([alone.sentences, alone.forms]);
      }),
      settings,
    );
  });
});
