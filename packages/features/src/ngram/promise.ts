import { defineFeature } from '@sumwright/core';
import { needPromise } from '../sentence/promise.js';
import { columnOptions, columnsOf } from './columns.js';
import { needCensus } from './evidence/census.js';
import { needPostings } from './evidence/postings.js';

export const ngramPromise = defineFeature({
  name: 'ngram-promise',
  description: 'How promising the first model finds the sentences that hold an n-gram.',
  unit: 'ngram',
  options: columnOptions,
  needs: { census: needCensus(), postings: needPostings(), promise: needPromise() },
  extract({ options, needs: { census, postings, promise } }) {
    return columnsOf(postings, options, {
      mean: () => postings.mean(promise),
      max: () => postings.max(promise),
      // Its share of all the promise, with the best sentences counting most.
      share() {
        const cubes = promise.map((value) => value * value * value);
        const total = census.sentences.reduce((sum, sentence) => sum + cubes[sentence], 0);
        return postings.sum(cubes, 1 / (total || 1));
      },
    });
  },
});
