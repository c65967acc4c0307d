import { defineFeature } from '@sumwright/core';
import { needCensus } from './evidence/census.js';
import { needPostings } from './evidence/postings.js';
import { needNgramPriors, STEM_PRIORS } from './evidence/priors-table.js';
import { neighbourhood } from './surroundings.js';

export const ngramPriors = defineFeature({
  name: 'ngram-priors',
  description: 'What English news says of an n-gram: how common it is, and if abstracts keep it.',
  unit: 'ngram',
  needs: { priors: needNgramPriors(), census: needCensus(), postings: needPostings() },
  extract({ analysis, units, needs: { priors, census, postings } }) {
    const place = Int32Array.from(analysis.stems.text, priors.findStem);
    const { rows } = postings;
    const [left, right] = [postings.left, postings.right].map((stems) =>
      stems.map((stem) => place[stem]),
    );
    const pair = rows.map((id, row) =>
      id < place.length ? 0 : priors.findPair(left[row], right[row]),
    );
    const own = (name: 'common' | 'kept') =>
      new Float32Array(rows).map((id, row) =>
        id < place.length ? priors.stems[name][left[row]] : priors.pairs[name][pair[row]],
      );
    const kept = new Float32Array(units.count);
    kept.set(postings.pick(priors.stems.kept, place).map((byte) => byte - priors.stems.kept[0]));
    const common = own('common');
    const sides = STEM_PRIORS.flatMap((name) => [
      [`left-${name}`, postings.pick(priors.stems[name], left)],
      [`right-${name}`, postings.pick(priors.stems[name], right)],
    ]);
    return postings.columns({
      ...Object.fromEntries(sides),
      common,
      kept: own('kept'),
      'kept-around': postings.over(neighbourhood(analysis, kept), postings.occurrence).mean,
      // Inverse document frequency, since `common` is a logarithm.
      'tf-idf': common.map((byte, row) => ((256 - byte) * census.counts[rows[row]]) / census.words),
      'df-idf': common.map(
        (byte, row) => ((256 - byte) * census.holders[rows[row]]) / census.documents,
      ),
    });
  },
});
