import { defineFeature, needQuotations } from '@sumwright/core';
import { sum } from '@sumwright/numerics';
import { needCensus } from './evidence/census.js';
import { needPostings } from './evidence/postings.js';

/** Fine values would let the trees tell single training clusters apart, and learn them by heart. */
const coarse = (value: number, step: number) => Math.round(value / step);

export const inputKind = defineFeature({
  name: 'input-kind',
  description: 'What kind of input it is: how many documents, how long, spoken or written.',
  unit: 'ngram',
  needs: { census: needCensus(), postings: needPostings(), quotations: needQuotations() },
  extract: ({ analysis, needs: { census, postings, quotations } }) =>
    postings.columns({
      documents: coarse(Math.log2(census.documents), 1.5),
      words: coarse(Math.log2(census.words + 1), 2),
      spoken: +(analysis.speakers.length > 0),
      dialogue: +(sum(quotations.quoted) > analysis.tokens.count / 4),
    }),
});
