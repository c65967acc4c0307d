import { ENTITY_TYPES, needEntities, needParse } from '@sumwright/core/runtime';
import { createSummarizer } from '../index.js';

let found;
const witness = {
  kind: 'weighter',
  name: 'witness',
  description: 'Notes what the shipped parser and tagger give.',
  unit: 'word',
  needs: { arcs: needParse(), labelled: needParse({ labels: true }), entities: needEntities() },
  weigh({ analysis: { tokens, forms }, units, needs: { arcs, labelled, entities } }) {
    found = {
      arcs,
      labelled,
      entities,
      words: Array.from(tokens.form, (form) => forms.text[form]),
    };
    return new Float64Array(units.count).fill(1);
  },
};
const summarizer = await createSummarizer({
  recipe: { normalizer: 'wink', weighter: 'witness', selector: 'greedy' },
  plugins: [witness],
});

async function annotate(text) {
  await summarizer.keywords([text]);
  return found;
}

test('parses each sentence, and labels arcs only on request', async () => {
  const { arcs, labelled } = await annotate(
    'Rain fell. The mayor opened a new bridge in the city.',
  );
  expect([...arcs.head.subarray(0, 9)]).toEqual([1, -1, 1, 4, 5, -1, 8, 8, 5]);
  expect(arcs.label).toHaveLength(0);
  expect(labelled.head).toEqual(arcs.head);
  expect(Array.from(labelled.label.subarray(3, 10), (label) => labelled.labels[label])).toEqual(
    'det nsubj root det amod obj case'.split(' '),
  );
});

test('merges names with dates and amounts, and knows a surname by the full name', async () => {
  const { entities, words } = await annotate(
    'Helen Jordan said the World Bank would lend $5 million to Kenya on Monday. Farmers praised Jordan.',
  );
  const wordsOf = (type) =>
    words.filter((_, token) => ENTITY_TYPES[entities[token]] === type).join(' ');
  expect(['PERSON', 'ORGANIZATION', 'LOCATION', 'DATE', 'MONEY'].map(wordsOf)).toEqual([
    'Helen Jordan Jordan',
    'World Bank',
    'Kenya',
    'Monday',
    '$ 5 million',
  ]);
});
