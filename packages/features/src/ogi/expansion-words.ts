import { defineFeature, need, needAssociations, unitsOf, z } from '@sumwright/core';
import { matchCounts, queryStems, thresholdOption } from './match-counts.js';

/** Query expansion (Fisher and Roark 2008, section 2.2.2). */
export const expansionWords = defineFeature({
  name: 'expansion-words',
  description: 'How many words a sentence holds that news puts near those of the query.',
  unit: 'sentence',
  options: {
    threshold: thresholdOption,
    terms: z.int().min(0).max(100).default(100).describe('Taken for each word of the query.'),
  },
  adjustable: ['terms'],
  uses: ['query'],
  needs: {
    llr: need.weighter('llr', { unit: 'stem' }),
    associations: need.when('query', needAssociations()),
  },
  extract({ analysis, query, options, needs: { associations, llr } }) {
    const wanted = new Uint8Array(analysis.stems.text.length);
    if (query && associations) {
      const { content } = unitsOf(query, 'stem');
      const asked = queryStems(analysis, query);
      for (const stem of query.stems.text.filter((_, id) => content[id])) {
        for (const associate of associations.of(stem, options.terms)) {
          const id = analysis.stems.ids.get(associate);
          if (id !== undefined && !asked[id]) wanted[id] = 1;
        }
      }
    }
    return matchCounts(analysis, wanted, llr.values, options.threshold);
  },
});
