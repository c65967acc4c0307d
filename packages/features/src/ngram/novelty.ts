import { defineFeature, needNovelty } from '@sumwright/core';
import { columnOptions, columnsOf } from './columns.js';
import { needFreshness } from './evidence/freshness.js';
import { needPostings } from './evidence/postings.js';

export const ngramNovelty = defineFeature({
  name: 'ngram-novelty',
  description: 'Whether an n-gram is rising against the seen text, and its sentences are news.',
  unit: 'ngram',
  options: columnOptions,
  needs: { postings: needPostings(), freshness: needFreshness(), novelty: needNovelty() },
  extract({ options, needs: { postings, freshness, novelty } }) {
    if (!freshness) return {};
    const { scale, before, fresh, rising } = freshness;
    return columnsOf(postings, options, {
      scale: () => scale,
      before: () => postings.pick(before),
      fresh: () => postings.pick(fresh),
      'stem-fresh-low': () => postings.low(fresh),
      'stem-fresh-high': () => postings.high(fresh),
      rising: () => postings.pick(rising),
      'overlap-mean': () => postings.mean(novelty.overlap),
      'overlap-min': () => postings.min(novelty.overlap),
      'known-mean': () => postings.mean(novelty.known),
      'same-mean': () => postings.mean(novelty.same),
      'changed-max': () => postings.max(novelty.changed),
    });
  },
});
