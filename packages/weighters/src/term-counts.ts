import {
  type Background,
  countsIn,
  defineAnnotator,
  need,
  needBackground,
  type Units,
  unitsOf,
  z,
} from '@sumwright/core';
import { sum } from '@sumwright/numerics';

/** The options of each weighter that sets a cluster's counts against those of news at large. */
export const termOptions = {
  unit: z.enum(['word', 'stem']).default('word'),
  skew: z
    .number()
    .min(0)
    .default(0)
    .describe('What the query adds to the counts, shared among its content words.'),
};

interface TermOptions {
  readonly unit: 'word' | 'stem';
  readonly skew: number;
}

/** Without a skew nothing asks for the query, so a recipe cannot seem to use one. */
export const skewedNeed = ({ unit, skew }: TermOptions) =>
  skew > 0 ? [need.annotator<Float64Array>('skewed-counts', { unit, skew })] : [];

export const termNeeds = (options: TermOptions) => ({
  background: needBackground(),
  skewed: skewedNeed(options),
});

/**
 * Fisher and Roark 2008, section 2.2.2. Their factor is fixed, for queries that all have about the
 * same length. A fixed total lets a question of one word pull as hard as a paragraph.
 */
export const skewedCounts = defineAnnotator({
  name: 'skewed-counts',
  description: "The cluster's counts of words or stems, raised for those of the query.",
  options: termOptions,
  uses: ['query'],
  annotate({ analysis, query, options: { unit, skew } }) {
    const { counts, content } = unitsOf(analysis, unit);
    const skewed = new Float64Array(counts);
    if (!query) return skewed;
    const asked = countsIn(query, analysis, unit).map((count, term) => count * content[term]);
    const factor = skew / (sum(asked) || 1);
    return skewed.map((count, term) => count + factor * asked[term]);
  },
});

interface TermContext {
  readonly units: Units;
  readonly options: TermOptions;
  readonly needs: { readonly background: Background; readonly skewed: readonly Float64Array[] };
}

/** `count` of the cluster's `total` tokens are the term; in the background, `usual` in `holders` articles. */
type TermFormula = (count: number, total: number, usual: number, holders: number) => number;

/** Applies a formula to each word or stem that occurs. */
export function weighTerms({ units, options, needs }: TermContext, formula: TermFormula) {
  const counts = needs.skewed[0] ?? new Float64Array(units.counts);
  const total = sum(counts);
  const listed = needs.background[options.unit];
  return counts.map((count, term) => {
    if (count === 0) return 0;
    const place = listed.find(units.label(term));
    return place < 0
      ? formula(count, total, 0, 0)
      : formula(count, total, listed.counts[place], listed.documentCounts[place]);
  });
}
