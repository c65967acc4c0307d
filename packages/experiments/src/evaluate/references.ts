import type { Reference } from '@sumwright/core';

/**
 * The references that were written to the length closest to `words`. Those that do not say what
 * length was asked for always count: one writer's few words more make no other length.
 */
export function closestReferences(references: readonly Reference[], words: number): Reference[] {
  const [closest] = references
    .flatMap((reference) => reference.words ?? [])
    .sort((a, b) => Math.abs(a - words) - Math.abs(b - words) || a - b);
  return references.filter((reference) => (reference.words ?? closest) === closest);
}
