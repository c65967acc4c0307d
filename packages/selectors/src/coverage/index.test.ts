import { createRequire } from 'node:module';
import { Budget, countWords } from '@sumwright/core';
import { clusterOf } from '@sumwright/core/testing';
import { createRandom, randomInteger, sum } from '@sumwright/numerics';
import selectors from '../index.js';

const highs = await createRequire(import.meta.url)('highs')();
const PLAIN = { use: 'coverage', context: false, toll: 0, similarity: 1 };

/** Sentences over words of falling frequency and weight, as in real text. */
function problem(seed, count) {
  const random = createRandom(seed);
  const weights = Array.from({ length: 300 }, (_, word) => random() / Math.sqrt(word + 1));
  const sentences = Array.from({ length: count }, () =>
    Array.from({ length: 6 + randomInteger(random, 25) }, () => Math.floor(300 * random() ** 2)),
  );
  const components = [
    {
      kind: 'weighter',
      name: 'given',
      description: 'The weights of the problem.',
      unit: 'word',
      weigh: ({ analysis }) => analysis.words.text.map((word) => weights[word.slice(1)] ?? 0),
    },
    {
      kind: 'annotator',
      name: 'readability',
      description: 'Every sentence stands alone.',
      annotate: () => ({ standing: new Uint8Array(count) }),
    },
  ];
  const text = sentences.map((words) => `${words.map((word) => `w${word}`).join(' ')}.`).join(' ');
  return { weights, sentences, cluster: clusterOf(selectors, [text], components) };
}

/** The integer program of Gillick and Favre 2009. */
function optimum({ weights, sentences }, limit) {
  const holders = (word) =>
    sentences.flatMap((words, at) => (words.includes(word) ? [` - s${at}`] : []));
  const program = [
    `Maximize\n ${weights.map((weight, word) => `${weight.toFixed(9)} w${word}`).join(' + ')}`,
    `Subject To\n ${sentences.map((words, at) => `${words.length} s${at}`).join(' + ')} <= ${limit}`,
    ...weights.map((_, word) => ` w${word}${holders(word).join('')} <= 0`),
    'Bounds',
    ...weights.map((_, word) => ` w${word} <= 1`),
    `Binary\n ${sentences.map((_, at) => `s${at}`).join(' ')}\nEnd`,
  ];
  const solution = highs.solve(program.join('\n'), { mip_rel_gap: 0 });
  expect(solution.Status).toBe('Optimal');
  return solution.ObjectiveValue;
}

async function found({ weights, cluster }, limit, options) {
  const text = (await cluster.select({ ...PLAIN, ...options }, new Budget(limit), 'given')).join(
    ' ',
  );
  expect(countWords(text)).toBeLessThanOrEqual(limit);
  return sum([...new Set(text.match(/\d+/g))].map((word) => weights[word]));
}

test.each([1, 2, 3, 4, 5])(
  'the search comes close to an exact solver, on problem %d',
  async (seed) => {
    const made = problem(seed, 50);
    const best = optimum(made, 100);
    expect(await found(made, 100)).toBeGreaterThan(0.95 * best);
    expect(await found(made, 100, { width: 1000, breadth: 50, depth: 20 })).toBeGreaterThan(
      0.99 * best,
    );
  },
);

test('a beam that drops nothing finds the optimum', async () => {
  const made = problem(7, 14);
  expect(await found(made, 60, { width: 5000, depth: 20 })).toBeCloseTo(optimum(made, 60), 5);
});

test('the greedy start of a large budget comes close too', async () => {
  const made = problem(6, 60);
  expect(await found(made, 400)).toBeGreaterThan(0.95 * optimum(made, 400));
});
