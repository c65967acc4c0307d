import { createSummarizer, summarize } from './index.js';

const STRIKE = 'Ferry crews began a strike on Monday. All sailings were cancelled.';
const BOAT = 'A cargo boat delivered food to the islands.';
const base = await createSummarizer();

test.each([
  [{ words: 3 }, 'Set "words" to 4 or more'],
  [{ chars: 3 }, 'Set "chars" to 28 or more'],
  [{ ratio: 0.1 }, 'Set "ratio" to 0.37 or more'],
  [{ language: 'de', recipe: 'regsum' }, 'set "language" to "en"'],
])('the advice on %j names an option of the library', (options, advice) =>
  expect(summarize(STRIKE, options)).rejects.toThrow(advice),
);
