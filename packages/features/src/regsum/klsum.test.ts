import { type Candidate, defineSelector } from '@sumwright/core';
import { clusterOf, fixedWeights, stub } from '../../../core/src/cluster.fixture.js';
import features from '../index.js';

const inOrder = defineSelector({
  name: 'kl',
  description: 'Takes sentences in the order of the text.',
  select({ candidates, budget }) {
    const selection = budget.open();
    for (const candidate of candidates) if (selection.fits(candidate)) selection.add(candidate, 1);
    return selection.choices;
  },
});

test('counts words in a summary of valid sentences that overruns 100 words', async () => {
  const long = stub('filter', 'long', ({ words }: Candidate) => words >= 9);
  const text =
    `Short. ${'dam '.repeat(99)}. ${'rain '.repeat(9)}. ${'late '.repeat(9)}.`.replaceAll(
      ' .',
      '.',
    );
  const { columns } = clusterOf(features, [text], [inOrder, long, fixedWeights('prob', {})]);
  expect(await columns({ use: 'klsum', filter: 'long' })).toEqual({
    present: { dam: 1, rain: 1 },
    count: { dam: 99, rain: 9 },
  });
});
