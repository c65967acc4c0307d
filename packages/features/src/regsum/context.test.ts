import { defineAnnotator, defineFeature, unitsOf } from '@sumwright/core';
import { clusterOf, fixedWeights } from '../../../core/src/cluster.fixture.js';
import features from '../index.js';
import { contentIds } from './indicators.js';

const given = fixedWeights('given', { the: 1, old: 4, dam: 8, burst: 2 });
const ofSentences = defineFeature({
  name: 'of-sentences',
  description: 'No columns.',
  unit: 'sentence',
  extract: () => ({}),
});
const contentUnits = defineAnnotator({
  name: 'content-units',
  description: 'The content words.',
  annotate: ({ analysis }) => Int32Array.from(contentIds(unitsOf(analysis, 'word'))),
});
const TEXT = 'Old dam burst. Old dam. Burst the dam. The dam.';
const { columns } = clusterOf(features, [TEXT], [given, ofSentences, contentUnits]);
const frequency = { use: 'frequency', weighters: ['given'], cutoffs: [2] };

test("averages a feature over a word's neighbours, by how often each is one", async () => {
  const found = await columns({ use: 'context', features: [frequency], stopWords: true });
  expect(found['before/frequency/given']).toEqual({ dam: 2.5, burst: 8 });
  expect(found['after/frequency/given']).toEqual({ old: 8, dam: 2, burst: 1 });
  expect(found['before/frequency/given-top-2']).toEqual({ dam: 0.5, burst: 1 });
});

test('can reach over stop words to the nearest content word', async () => {
  const found = await columns({ use: 'context', features: [frequency], stopWords: false });
  expect(found['before/frequency/given']).toEqual({ dam: 3.33333, burst: 8 });
});

test('refuses a feature of another unit', async () => {
  await expect(columns({ use: 'context', features: ['of-sentences'] })).rejects.toThrow(
    'builds on features of words, but was given one of sentences',
  );
});
