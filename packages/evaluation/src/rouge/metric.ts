import { defineMetric, z } from '@sumwright/core';
import { createRouge, type PreparedReferences } from './scorer.js';

export const rougeMetric = defineMetric({
  name: 'rouge',
  description: 'ROUGE-1.5.5: recall, precision and F of each measure, with stemming.',
  options: {
    measures: z
      .array(z.string())
      .min(1)
      .default(['ROUGE-1', 'ROUGE-2', 'ROUGE-4', 'ROUGE-L', 'ROUGE-SU4']),
    stem: true,
    removeStopWords: false,
    bestReference: false,
    alpha: z.number().min(0).max(1).default(0.5),
  },
  // Every system is scored against the same list of references.
  load: () => new WeakMap<readonly string[], PreparedReferences>(),
  score({ summary, references, options, loaded }) {
    const prepared = loaded.get(references) ?? createRouge(options).prepare(references);
    loaded.set(references, prepared);
    return Object.fromEntries(
      Object.entries(prepared.score(summary)).flatMap(([measure, { recall, precision, f }]) => [
        [`${measure} recall`, recall],
        [`${measure} precision`, precision],
        [`${measure} F`, f],
      ]),
    );
  },
});
