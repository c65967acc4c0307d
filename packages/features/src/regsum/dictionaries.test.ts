import { clusterOf, stub } from '../../../core/src/cluster.fixture.js';
import features from '../index.js';

test('marks the content words of each category of each lexicon', async () => {
  const members = new Map([
    ['killed', [0, 1]],
    ['grave', [0]],
    ['the', [2]],
  ]);
  const topics = stub('resource', 'topics', {
    categories: ['death', 'anger', 'article'],
    categoriesOf: (word: string) => members.get(word) ?? [],
  });
  const { columns } = clusterOf(features, ['Killed in the grave town.'], [topics]);
  expect(await columns({ use: 'dictionaries', lexicons: ['topics'] })).toEqual({
    'topics-death': { killed: 1, grave: 1 },
    'topics-anger': { killed: 1 },
    'topics-article': {},
  });
});
