import { defineFeature, needQuotations } from '@sumwright/core';
import { columnOptions, columnsOf } from './columns.js';
import { needCensus } from './evidence/census.js';
import { kindOf } from './evidence/kind.js';
import { needPostings } from './evidence/postings.js';

export const inputKind = defineFeature({
  name: 'input-kind',
  description: 'What kind of input it is: how many documents, how long, spoken or written.',
  unit: 'ngram',
  options: columnOptions,
  needs: { census: needCensus(), postings: needPostings(), quotations: needQuotations() },
  extract({ analysis, options, needs: { census, postings, quotations } }) {
    const kind = Object.entries(kindOf(analysis, census, quotations));
    const formulas = kind.map(([name, value]) => [name, () => value]);
    return columnsOf(postings, options, Object.fromEntries(formulas));
  },
});
