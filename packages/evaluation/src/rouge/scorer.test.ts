import fc from 'fast-check';
import { createRouge, rouge } from './scorer.js';

const recall = (measure: string, summary: string, references: string | string[], options = {}) =>
  rouge(summary, references, { measures: [measure], ...options })[measure].recall;

test('irregular forms are looked up, and their bases are not stemmed again', () => {
  expect(recall('ROUGE-1', 'children flew', 'child flew', { stem: true })).toBe(1);
  expect(recall('ROUGE-1', 'geese flew', 'goose flew', { stem: true })).toBe(0.5);
});

test('ROUGE-L matches each reference sentence against all sentences', () => {
  expect(recall('ROUGE-L', 'dogs bark\ncats purr', 'cats purr\ndogs bark')).toBe(1);
  // Lin 2004, section 3.2.
  expect(recall('ROUGE-L', 'w1 w2 w6 w7 w8\nw1 w3 w8 w9 w5', 'w1 w2 w3 w4 w5')).toBe(0.8);
});

test('ROUGE-S gives the figures of Lin 2004, section 5', () => {
  const reference = 'police killed the gunman';
  expect(recall('ROUGE-S*', 'police kill the gunman', reference)).toBe(0.5);
  expect(recall('ROUGE-S*', 'the gunman kill police', reference)).toBe(0.16667);
  expect(recall('ROUGE-S*', 'the gunman police killed', reference)).toBe(0.33333);
});

test('references are pooled, or the best is taken', () => {
  const references = ['red fox', 'big grey old wolf'];
  expect(recall('ROUGE-1', 'red fox', references)).toBe(0.33333);
  expect(recall('ROUGE-1', 'red fox', references, { bestReference: true })).toBe(1);
});

test('limits cut the summary and the references', () => {
  expect(recall('ROUGE-1', 'a b\nc d', 'a d c b', { words: 3 })).toBe(0.66667);
  expect(recall('ROUGE-1', 'é ab', 'a', { bytes: 4 })).toBe(1);
});

test('a tie in the sixth decimal goes to the even digit', () => {
  const reference = Array.from({ length: 64 }, (_, index) => `w${index}`).join(' ');
  expect(recall('ROUGE-1', 'w0', reference)).toBe(0.01562);
  expect(recall('ROUGE-1', 'w0 w1 w2', reference)).toBe(0.04688);
});

test('other scripts are scored, unless ASCII is asked for', () => {
  expect(recall('ROUGE-2', 'Το πλοίο έφυγε', 'το πλοίο έφυγε')).toBe(1);
  expect(recall('ROUGE-1', '北京', '北京。上海。')).toBe(0.5);
  expect(recall('ROUGE-1', 'το πλοίο', 'το πλοίο', { alphabet: 'ascii' })).toBe(0);
});

test.each([{ measures: ['ROUGE-X'] }, { words: 0 }, { words: 5, bytes: 5 }, { alpha: 2 }])(
  'refuses %j',
  (options) => expect(() => createRouge(options)).toThrow(),
);

test('scores lie from 0 to 1, and do not depend on what was scored before', () => {
  const measures = ['ROUGE-1', 'ROUGE-3', 'ROUGE-L', 'ROUGE-W-1.2', 'ROUGE-SU4'];
  const text = fc
    .array(fc.constantFrom('a', 'b', 'constructor', 'runs', '\n', '-'), { maxLength: 20 })
    .map((words) => words.join(' '));
  fc.assert(
    fc.property(text, text, fc.array(text, { minLength: 1 }), (earlier, summary, references) => {
      const prepared = createRouge({ measures }).prepare(references);
      prepared.score(earlier);
      const scores = prepared.score(summary);
      expect(scores).toEqual(rouge(summary, references, { measures }));
      const figures = Object.values(scores).flatMap(Object.values);
      expect(figures.every((figure) => figure >= 0 && figure <= 1)).toBe(true);
    }),
    { seed: 1 },
  );
});

test.each([
  [{ stemming: true }, /unknown option "stemming"/],
  [{ measures: 'ROUGE-2' }, /measures: expected array/],
  [{ alphabet: 'latin' }, /alphabet/],
])('the options %j are refused, not ignored', (options, cause) => {
  expect(() => rouge('It rained.', 'It rains.', options)).toThrow(cause);
});
