import type { Recipe, RecipeLayer } from '@sumwright/core';

const STANDARD: RecipeLayer = {
  when: 'trim',
  patch: { trimmers: { add: ['asides', 'attributions', 'clauses', 'side-clauses'] } },
};

/** Gives the standard trimmers to a recipe without a `when.trim`, ahead of the caller's changes. */
export function withTrimming({ name, layers }: Recipe): Recipe {
  if (layers.some((layer) => 'patch' in layer && layer.when === 'trim')) return { name, layers };
  const end = layers.findLastIndex((layer) => 'patch' in layer) + 1;
  return { name, layers: layers.toSpliced(end, 0, STANDARD) };
}
