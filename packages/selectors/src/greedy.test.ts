import { Budget } from '@sumwright/core';
import { clusterOf, fixedWeights } from '../../core/src/cluster.fixture.js';
import selectors from './index.js';

const given = fixedWeights('given', { the: 99, dam: 6, burst: 3, rain: 4, town: 1 });
const chosen = (text: string, budget?: Budget, options = {}) =>
  clusterOf(selectors, [text], [given]).select({ use: 'greedy', ...options }, budget, 'given');

// Their mean weights are 1, 3 and 4: "the" adds to the length only.
const TEXT = 'Town. The dam burst. Rain.';

test('takes sentences by the mean weight of their words', async () => {
  expect(await chosen(TEXT)).toEqual(['Rain.', 'The dam burst.', 'Town.']);
});

test('passes over a sentence that does not fit, unless it may overrun', async () => {
  expect(await chosen(TEXT, new Budget(2))).toEqual(['Rain.', 'Town.']);
  expect(await chosen(TEXT, new Budget(2, true))).toEqual(['Rain.', 'The dam burst.']);
});

test('a repeat has a cosine of content words above the cut-off', async () => {
  // With the first, the second has 2 / √6 and the third exactly 1 / 2.
  const text = 'Dam rain. The dam rain burst. Dam town.';
  expect(await chosen(text)).toEqual(['Dam rain.', 'Dam town.']);
  expect(await chosen(text, undefined, { similarity: 0.4 })).toEqual(['Dam rain.']);
  expect(await chosen(text, undefined, { similarity: 0.9 })).toHaveLength(3);
});

test('copies of a sentence of stop words are repeats too', async () => {
  expect(await chosen('It is. It is.')).toEqual(['It is.']);
});

test('can count only the heaviest words', async () => {
  expect(await chosen(TEXT, undefined, { keywords: 1 })).toEqual([
    'The dam burst.',
    'Town.',
    'Rain.',
  ]);
});

test('ties go by position, or on request by nothing but the text', async () => {
  const sentences = ['One.', 'Two.', 'Three.', 'Four.'];
  expect(await chosen(sentences.join(' '))).toEqual(sentences);
  expect(await chosen(sentences.join(' '), undefined, { ties: 'hash' })).toEqual(
    await chosen(sentences.toReversed().join(' '), undefined, { ties: 'hash' }),
  );
});
