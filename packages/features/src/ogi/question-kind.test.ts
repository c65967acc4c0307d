import { analysisOf, clusterOf } from '../../../core/src/cluster.fixture.js';
import features from '../index.js';

const columnsFor = (question: string) =>
  clusterOf(features, ['Work began in 1931. Then came Vale. Walls fell because of rain.'], [], {
    query: analysisOf([question]),
  }).columns('question-kind');

test('marks the sentences with the sort of word that the question asks for', async () => {
  expect(await columnsFor('When, and why?')).toEqual({
    time: { 'Work began in 1931.': 1 },
    cause: { 'Walls fell because of rain.': 1 },
  });
  expect(await columnsFor('Who came?')).toEqual({ name: { 'Then came Vale.': 1 } });
});
