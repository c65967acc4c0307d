import { defineFeature } from '@sumwright/core';
import { columnOptions, columnsOf, lazy, tabulate } from './columns.js';
import { needCensus } from './evidence/census.js';
import { needPostings } from './evidence/postings.js';
import { needNgramPriors, STEM_PRIORS } from './evidence/priors-table.js';
import { neighbourhood } from './surroundings.js';

export const ngramPriors = defineFeature({
  name: 'ngram-priors',
  description: 'What English news says of an n-gram: how common it is, and if abstracts keep it.',
  unit: 'ngram',
  options: columnOptions,
  needs: { priors: needNgramPriors(), census: needCensus(), postings: needPostings() },
  extract({ analysis, units, options, needs: { priors, census, postings } }) {
    const { rows } = postings;
    const stems = analysis.stems.text;
    const places = new Int32Array(stems.length).fill(-1);
    const placeOf = (stem: number) =>
      places[stem] < 0 ? (places[stem] = priors.findStem(stems[stem])) : places[stem];
    const [left, right] = [postings.left.map(placeOf), postings.right.map(placeOf)];
    const pair = rows.map((id, row) =>
      id < stems.length ? 0 : priors.findPair(left[row], right[row]),
    );
    const own = (name: 'common' | 'kept') => {
      const [ofStem, ofPair] = [priors.stems[name], priors.pairs[name]];
      return tabulate(rows.length, (row) =>
        rows[row] < stems.length ? ofStem[left[row]] : ofPair[pair[row]],
      );
    };
    const common = lazy(() => own('common'));
    // Inverse document frequency, since `common` is a logarithm.
    const byRarity = (counts: Float32Array, total: number) =>
      common().map((byte, row) => ((256 - byte) * counts[rows[row]]) / total);
    const sides = STEM_PRIORS.flatMap((name) => [
      [`left-${name}`, () => postings.pick(priors.stems[name], left)],
      [`right-${name}`, () => postings.pick(priors.stems[name], right)],
    ]);
    return columnsOf(postings, options, {
      ...Object.fromEntries(sides),
      common,
      kept: () => own('kept'),
      'kept-around'() {
        const { kept } = priors.stems;
        const above = new Float32Array(units.count);
        above.set(tabulate(stems.length, (stem) => kept[placeOf(stem)] - kept[0]));
        return postings.mean(neighbourhood(analysis, above), postings.occurrence);
      },
      'tf-idf': () => byRarity(census.counts, census.words),
      'df-idf': () => byRarity(census.holders, census.documents),
    });
  },
});
