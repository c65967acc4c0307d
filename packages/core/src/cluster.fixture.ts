/** Stand-ins for other packages' components, in the tests of packages that cannot import them. */
import type { Analysis, Component } from './runtime.js';

export { analysisOf, clusterOf } from './testing/index.js';

/** A resource, annotator or filter from another package, with a fixed value. */
export const stub = (kind: 'resource' | 'annotator' | 'filter', name: string, value: unknown) =>
  ({
    kind,
    name,
    description: 'A fixed value.',
    [{ resource: 'load', annotator: 'annotate', filter: 'keep' }[kind]]: () => value,
  }) as Component;

/** A weighter of words with listed weights. Other words weigh 0. */
export const fixedWeights = (name: string, weights: Record<string, number>) =>
  ({
    kind: 'weighter',
    name,
    description: 'Listed weights.',
    unit: 'word',
    weigh: ({ analysis }: { analysis: Analysis }) =>
      analysis.words.text.map((word) => (Object.hasOwn(weights, word) ? weights[word] : 0)),
  }) as Component;
