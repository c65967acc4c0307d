import { defineAnnotator, definePlugin, needVectors } from '@sumwright/core';
import { createSummarizer } from '../index.js';

const cosine = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);

async function embed(text, plugins = []) {
  let found;
  const witness = {
    kind: 'weighter',
    name: 'witness',
    description: 'Notes the vectors.',
    unit: 'word',
    needs: { vectors: needVectors() },
    weigh({ analysis, units, needs: { vectors } }) {
      const { word, sentence } = vectors.of(analysis);
      found = { sentence, word: (text) => word(analysis.words.ids.get(text)) };
      return new Float64Array(units.count).fill(1);
    },
  };
  const summarizer = await createSummarizer({
    recipe: { normalizer: 'wink', weighter: 'witness', selector: 'greedy' },
    plugins: [witness, ...plugins],
  });
  await summarizer.keywords([text]);
  return found;
}

test.each([
  ['a synonym', 'doctor', 'physician'],
  ['a word of contracts', 'refund', 'reimburse'],
  ['a word of manuals', 'settings', 'config'],
  ['a rare form, by its stem', 'deleted', 'deletes'],
  ['words run together', 'password', 'userpassword'],
  ['a word with accents', 'coffee', 'café'],
])('%s is near', async (_, first, second) => {
  const { word } = await embed(`We wrote ${first} and ${second} beside harbour.`);
  expect(cosine(word(first), word(first))).toBeCloseTo(1);
  expect(cosine(word(first), word(second))).toBeGreaterThan(0.45);
  expect(cosine(word(first), word('harbour'))).toBeLessThan(0.25);
});

test('an unknown name has no vector, but brings together the sentences that share it', async () => {
  const { word, sentence } = await embed('We met Xqzuv there. They saw Xqzuv. They saw Vuzqx.');
  expect(word('xqzuv')).toBeUndefined();
  expect(cosine(sentence(0), sentence(1))).toBeGreaterThan(cosine(sentence(0), sentence(2)) + 0.2);
});

test('a paraphrase is nearer than a sentence that shares a word', async () => {
  const { sentence } = await embed(
    'The doctor bought a car. The physician purchased an automobile. The storm wrecked a car.',
  );
  expect(cosine(sentence(0), sentence(1))).toBeGreaterThan(cosine(sentence(0), sentence(2)));
});

test("a plugin's encoder takes their place through `prepare`", async () => {
  const encoded = Float32Array.of(0, 1);
  const encoder = defineAnnotator({
    name: 'vectors',
    description: 'Stands for a neural encoder.',
    prepare: async () => [encoded],
    annotate: ({ prepared }) => ({
      dimensions: 2,
      of: () => ({ word: () => undefined, sentence: (at) => prepared[at] }),
    }),
  });
  const plugin = definePlugin({ name: 'encoder', replaces: [encoder] });
  expect((await embed('The ferry sails.', [plugin])).sentence(0)).toBe(encoded);
});
