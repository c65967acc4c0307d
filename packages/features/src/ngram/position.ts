import { defineFeature, unitsOf } from '@sumwright/core';
import { columnOptions, columnsOf, lazy, tabulate } from './columns.js';
import { needCensus } from './evidence/census.js';
import { needLayout } from './evidence/layout.js';
import { needPostings } from './evidence/postings.js';

export const ngramPosition = defineFeature({
  name: 'ngram-position',
  description: 'Where an n-gram stands: in its documents, in its sentences, and in time.',
  unit: 'ngram',
  options: columnOptions,
  needs: { census: needCensus(), postings: needPostings(), layout: needLayout() },
  extract({ analysis, options, needs: { census, postings, layout } }) {
    const { position, through, time } = layout;
    const { lead, documents } = census;
    const { content } = unitsOf(analysis, 'stem');
    const stemLead = lazy(() =>
      tabulate(content.length, (stem) => (content[stem] ? lead[stem] / documents : -1)),
    );
    return columnsOf(postings, options, {
      lead: () => postings.pick(lead, postings.rows, 1 / documents),
      'stem-lead-low': () => postings.low(stemLead()),
      'stem-lead-high': () => postings.high(stemLead()),
      earliest: () => postings.min(position),
      opening: () =>
        postings.sum(
          position.map((place) => Math.exp(-place / 3)),
          1 / documents,
        ),
      'through-mean': () => postings.mean(through),
      'through-last': () => postings.max(through),
      'time-first': () => postings.min(time),
      'time-last': () => postings.max(time),
      'along-sentence'() {
        const { count, firstToken } = analysis.sentences;
        const along = new Float32Array(analysis.tokens.count);
        for (let sentence = 0; sentence < count; sentence++) {
          const [start, end] = [firstToken[sentence], firstToken[sentence + 1]];
          for (let token = start; token < end; token++)
            along[token] = (token - start) / (end - start);
        }
        return postings.mean(along, postings.first);
      },
    });
  },
});
