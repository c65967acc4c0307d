import { defineFeature } from '@sumwright/core';
import { contentIds } from './indicators.js';

/** Hong and Nenkova 2014, section 7.4. Training drops the words of one cluster only. */
export const unigrams = defineFeature({
  name: 'unigrams',
  description: 'A column for each word, so that a model can learn which words summaries favour.',
  unit: 'word',
  extract({ units }) {
    const values = Float32Array.of(1);
    return new Map(
      contentIds(units).map((word) => [units.label(word), { rows: Int32Array.of(word), values }]),
    );
  },
});
