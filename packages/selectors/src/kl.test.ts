import { Budget } from '@sumwright/core';
import fc from 'fast-check';
import { clusterOf, fixedWeights } from '../../core/src/cluster.fixture.js';
import selectors from './index.js';

function distribution(words: string[]): Record<string, number> {
  const shares: Record<string, number> = {};
  for (const word of words) shares[word] = (shares[word] ?? 0) + 1 / words.length;
  return shares;
}

const divergence = (summary: string[], input: Record<string, number>) =>
  Object.entries(distribution(summary)).reduce(
    (sum, [word, p]) => sum + p * Math.log(p / input[word]),
    0,
  );

function chosen(sentences: string[][], options: object, budget?: Budget) {
  const prob = fixedWeights('prob', distribution(sentences.flat()));
  const text = sentences.map((words) => `${words.join(' ')}.`).join(' ');
  return clusterOf(selectors, [text], [prob]).select({ use: 'kl', ...options }, budget);
}

test.each([false, true])(
  'each step minimizes the plain formula (stop words: %s)',
  async (stopWords) => {
    const word = fc.constantFrom('the', 'dam', 'rain', 'bank', 'town', 'flood');
    const sentence = fc
      .array(word, { minLength: 1, maxLength: 6 })
      .filter((words) => words.some((w) => w !== 'the'));
    const counted = (words: string[]) => words.filter((word) => stopWords || word !== 'the');
    const property = fc.asyncProperty(
      fc.array(sentence, { minLength: 1, maxLength: 7 }),
      async (sentences) => {
        const input = distribution(counted(sentences.flat()));
        const left = sentences.map((words) => words.join(' '));
        const summary: string[] = [];
        const withOne = (text: string) =>
          divergence([...summary, ...counted(text.split(' '))], input);
        for (const line of await chosen(sentences, { stopWords, similarity: 1 })) {
          const text = line.slice(0, -1);
          expect(withOne(text)).toBeCloseTo(Math.min(...left.map(withOne)), 9);
          summary.push(...counted(text.split(' ')));
          left.splice(left.indexOf(text), 1);
        }
        expect(left).toEqual([]);
      },
    );
    await fc.assert(property, { seed: 2, numRuns: 40 });
  },
);

test('skips repeats, and sentences that do not fit', async () => {
  const sentences = [['dam', 'burst'], ['burst', 'dam'], ['rain']];
  expect(await chosen(sentences, {})).toEqual(['dam burst.', 'rain.']);
  expect(await chosen(sentences, {}, new Budget(1))).toEqual(['rain.']);
});
