import { createSummarizer } from '@sumwright/summarizer';
import { CLUSTERS } from '../clusters.fixture.js';
import { train } from './train.js';

const summarizer = await createSummarizer({ recipe: 'ogi-query' });
const fit = (clusters) => train(summarizer, [{ name: 'towns', read: () => clusters }]);
const mixed = CLUSTERS.map((cluster, at) =>
  at < 2 ? { ...cluster, query: 'Any bread?' } : cluster,
);

test('on mixed data, the first ranker learns from all clusters, and never from a query', async () => {
  const [{ stages }, { stages: plain }] = [await fit(mixed), await fit(CLUSTERS)];
  expect(stages['sentences'].parameters).toEqual(plain['sentences'].parameters);
  expect(stages['sentences'].data[0].clusters).toBe(6);
  expect(stages['query'].data[0].clusters).toBe(2);
});

test("the first score keeps the paper's fixed weight", async () => {
  const { columns, parameters } = (await fit(mixed)).stages['query'];
  expect(parameters.weights[columns.indexOf('softmax/score')]).toBe(1000);
});

test('without any query in the data, the shipped re-ranker stays', async () => {
  expect((await fit(CLUSTERS)).stages['query'].data[0].name).toBe('duc2006');
});
