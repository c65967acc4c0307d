import { defineFeature, needQuotations } from '@sumwright/core';
import { sum } from '@sumwright/numerics';
import { coarse } from './coarse.js';
import { needCensus } from './evidence/census.js';
import { needPostings } from './evidence/postings.js';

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
