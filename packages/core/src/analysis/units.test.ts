import { analysisOf } from '../cluster.fixture.js';
import { candidatesOf } from '../selection/candidate.js';
import { convert } from './conversion.js';
import { countsIn } from './projection.js';
import { overlapFinder } from './stem-index.js';
import { documentCounts, unitsOf } from './units.js';
import { countWords } from './word-count.js';

const analysis = analysisOf(['Red boats sank, the boat sank.', 'Boats float.']);
const byLabel = (unit, values) =>
  Object.fromEntries(
    [...values].flatMap((value, id) => (value ? [[unitsOf(analysis, unit).label(id), value]] : [])),
  );

test('n-grams are stems and their pairs, across punctuation but not across sentences', () => {
  // prettier-ignore
  expect(byLabel('ngram', unitsOf(analysis, 'ngram').counts)).toEqual({
    red: 1, boat: 3, sank: 2, the: 1, float: 1,
    'red boat': 1, 'boat sank': 2, 'sank the': 1, 'the boat': 1, 'boat float': 1,
  });
});

test('documents are counted once for a unit', () => {
  expect(byLabel('stem', documentCounts(analysis, unitsOf(analysis, 'stem')))).toMatchObject({
    boat: 2,
    sank: 1,
  });
});

test("another text is counted under the cluster's ids", () => {
  const counts = countsIn(analysisOf(['Blue boats sank. Boats.']), analysis, 'ngram');
  expect(byLabel('ngram', counts)).toEqual({ boat: 2, sank: 1, 'boat sank': 1 });
});

test('a converted value is the mean over the tokens of the unit', () => {
  const values = convert(analysis, [1, 4], 'sentence', 'stem');
  expect(byLabel('stem', values)).toEqual({ red: 1, boat: 2, sank: 1, the: 1, float: 4 });
});

test('a trimmed candidate has the text, spans and units of what is left', () => {
  const trimmed = candidatesOf(analysis)[0].without([[1, 3]]);
  const ngrams = unitsOf(analysis, 'ngram');
  expect(trimmed.text).toBe('Red, the boat sank.');
  expect(trimmed.spans).toEqual([
    [0, 3],
    [14, 30],
  ]);
  expect([...trimmed.idsOf(ngrams)].map(ngrams.label)).toEqual([
    'red',
    'the',
    'the boat',
    'boat',
    'boat sank',
    'sank',
  ]);
});

test('overlaps count common stems too, though the search goes by the rare ones', () => {
  const many = analysisOf([`${'Ship leaves. '.repeat(300)}Ship hits reef.`]);
  const stems = Int32Array.from(['ship', 'reef'], (stem) => many.stems.ids.get(stem));
  const found = [];
  overlapFinder(many)(stems, (sentence, shared) => found.push([sentence, shared]));
  expect(found).toEqual([[300, 2]]);
});

test.each([
  [' a  b\tc\n', 3],
  ['9\u00a0euros — “so”', 4],
  ['我们 学习中文。', 3],
])('%j has %d words', (text, words) => expect(countWords(text)).toBe(words));
