import type { Weights } from '@sumwright/core';
import fc from 'fast-check';
import { clusterOf } from '../../core/src/cluster.fixture.js';
import weighters from './index.js';

const total = (values: number[]) => values.reduce((sum, value) => sum + value, 0);

/** Erkan and Radev's power method on the whole matrix of cosines. */
function denseLexrank(sentences: string[][]): number[] {
  const count = sentences.length;
  const terms = [...new Set(sentences.flat())].filter((term) => term !== 'the');
  const idf = terms.map((term) =>
    Math.log(1 + count / sentences.filter((s) => s.includes(term)).length),
  );
  const vectors = sentences.map((words) =>
    terms.map((term, at) => words.filter((word) => word === term).length * idf[at]),
  );
  const cosines = vectors.map((a) =>
    vectors.map(
      (b) => total(a.map((x, at) => x * b[at])) / (Math.hypot(...a) * Math.hypot(...b)) || 0,
    ),
  );
  const moves = cosines.map((row) => row.map((cosine) => cosine / total(row) || 0));
  let rank = sentences.map(() => 1 / count);
  for (let step = 0; step < 200; step++) {
    rank = rank.map(
      (_, to) => 0.15 / count + 0.85 * total(rank.map((mass, from) => mass * moves[from][to])),
    );
  }
  return rank;
}

test('equals the computation on all pairs', async () => {
  const word = fc.constantFrom('the', 'dam', 'rain', 'bank', 'town', 'flood', 'mayor');
  const texts = fc.array(fc.array(word, { minLength: 1, maxLength: 6 }), {
    minLength: 1,
    maxLength: 8,
  });
  const property = fc.asyncProperty(texts, async (sentences) => {
    const cluster = clusterOf(weighters, [
      sentences.map((words) => `${words.join(' ')}.`).join(' '),
    ]);
    const { values } = await cluster.valueOf<Weights>('weighter', {
      use: 'lexrank',
      tolerance: 1e-9,
    });
    denseLexrank(sentences).forEach((rank, at) => expect(values[at]).toBeCloseTo(rank, 5));
  });
  await fc.assert(property, { seed: 4, numRuns: 40 });
});
