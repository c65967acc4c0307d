import { createSummarizer } from '@sumwright/summarizer';
import { ablate } from '../ablate/ablate.js';
import { CLUSTERS } from '../clusters.fixture.js';
import { train } from '../train/train.js';
import { evaluate } from './evaluate.js';

const [learned, others] = [CLUSTERS.slice(0, 3), CLUSTERS.slice(3)];
const untrained = await createSummarizer({
  recipe: { name: 'mine', extends: 'prob', weighter: { use: 'learned', features: ['locations'] } },
});
const mine = await untrained.with({
  model: await train(untrained, [{ name: 'towns', read: () => learned }]),
});
const flattered = ({ notices }) =>
  notices
    .filter(({ code }) => code === 'trained-on-test')
    .map(({ message }) => message.split('"')[1]);

test('evaluate names a system that is scored on its training data, and no other', async () => {
  const summarizers = [mine, await mine.with({ recipe: 'prob' })];
  expect(flattered(await evaluate(learned, { summarizers }))).toEqual(['mine']);
  expect(flattered(await evaluate(others, { summarizers }))).toEqual([]);
});

test('ablate does too, unless it trains the base anew', async () => {
  const [data, swap] = [{ name: 'towns', clusters: learned }, ['selector=kl']];
  expect(flattered(await ablate(mine, data, { swap }))).toEqual(['mine']);
  expect(flattered(await ablate(mine, data, { swap, folds: 3 }))).toEqual([]);
});
