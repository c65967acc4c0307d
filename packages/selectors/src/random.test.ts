import { Budget } from '@sumwright/core';
import { clusterOf } from '../../core/src/cluster.fixture.js';
import selectors from './index.js';

const { select } = clusterOf(selectors, ['One. Two. Three. Four.']);

test('the same seed gives the same sentences', async () => {
  expect(await select({ use: 'random', seed: 7 })).toEqual(
    await select({ use: 'random', seed: 7 }),
  );
});

test('over many seeds, each sentence is as likely as any other', async () => {
  const times = new Map<string, number>();
  for (let seed = 0; seed < 400; seed++) {
    const [text] = await select({ use: 'random', seed }, new Budget(1));
    times.set(text, (times.get(text) ?? 0) + 1);
  }
  expect(times.size).toBe(4);
  // Three and a half standard deviations of a binomial with n = 400 and p = 1/4.
  for (const count of times.values()) expect(Math.abs(count - 100)).toBeLessThan(30);
});
