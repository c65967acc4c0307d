import { defineFeature, need, unitsOf } from '@sumwright/core';
import { createSummarizer } from '@sumwright/summarizer';
import { CLUSTERS } from '../clusters.fixture.js';
import { ablate } from './ablate.js';

let extractions = 0;
const lead = defineFeature({
  name: 'lead',
  description: 'Whether a word is in the first sentence.',
  unit: 'word',
  uses: ['query'],
  extract({ analysis, units }) {
    extractions++;
    const { offsets, ids } = unitsOf(analysis, 'word');
    const values = new Float32Array(units.count);
    for (const word of ids.subarray(0, offsets[1])) values[word] = 1;
    return { lead: values };
  },
});
const echo = defineFeature({
  name: 'echo',
  description: 'Built on lead.',
  unit: 'word',
  needs: { lead: need.feature('lead') },
  extract: ({ needs }) => ({ echo: needs.lead.columns[0].values }),
});
const flat = defineFeature({
  name: 'flat',
  description: 'Says nothing.',
  unit: 'word',
  extract: ({ units }) => ({ flat: new Float32Array(units.count).fill(1) }),
});

const base = await createSummarizer({
  recipe: {
    name: 'mine',
    extends: 'prob',
    weighter: { use: 'learned', features: ['lead', 'echo', 'flat'] },
  },
  plugins: [lead, echo, flat],
});
const fresh = (name = 'towns') => ({
  name,
  clusters: structuredClone(CLUSTERS).map((cluster) => ({ ...cluster, query: 'storm' })),
});

test('removes each feature group with what is built on it, and computes a feature once', async () => {
  extractions = 0;
  const result = await ablate(base, fresh(), {
    folds: 3,
    task: 'keywords',
    top: 7,
    scores: ['G1@7 F'],
  });
  expect(result.variants.map(({ change }) => change.without)).toEqual([
    ['lead', 'echo'],
    ['echo'],
    ['flat'],
  ]);
  expect(extractions).toBe(CLUSTERS.length);
  const [withoutLead, withoutEcho] = result.comparisons;
  expect(result.systems[0].scores['G1@7 F'].mean).toBe(1);
  expect(withoutEcho).toMatchObject({ difference: { mean: 0 }, p: 1 });
  expect(withoutLead.correctedP).toBe(Math.min(1, 3 * withoutLead.p));
});

test('retrains only where a stage changes, and reports shared documents', async () => {
  const training = [{ name: 'some', clusters: CLUSTERS.slice(0, 2) }];
  const result = await ablate(base, fresh(), {
    training,
    swap: ['selector=first-sentences'],
    without: ['flat'],
  });
  expect(result.variants.map(({ name, retrained }) => [name, retrained])).toEqual([
    ['without flat', true],
    ['selector=first-sentences', false],
  ]);
  expect(result.overlap).toEqual({
    documents: 4,
    training: ['Leith', 'Derry'],
    test: ['Leith', 'Derry'],
  });
  expect(result.data.map(({ role, clusters }) => [role, clusters])).toEqual([
    ['test', 6],
    ['training', 2],
  ]);
});

test('a recipe that learns nothing needs no training data', async () => {
  const swap = ['selector=first-sentences'];
  const result = await ablate(await base.with({ recipe: 'random' }), fresh(), {
    swap,
    request: { words: 13 },
  });
  expect(result.systems[1].scores['ROUGE-2 recall'].mean).toBe(1);
});

test.each([
  [{}, /must be trained\. Give "training".*--train/],
  [{ folds: 7 }, /7 folds need 7 groups/],
  [{ without: ['flatt'] }, /Did you mean "flat"/],
  [{ without: ['greedy'] }, /same as recipe "mine".*--swap/],
])('refuses %j', (options, cause) => expect(ablate(base, fresh(), options)).rejects.toThrow(cause));
