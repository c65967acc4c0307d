import { defineAnnotator, positionOf } from '@sumwright/core';

export const sample = defineAnnotator({
  name: 'sample',
  description: 'The place of each sentence in its document.',
  annotate: ({ analysis }) =>
    Int32Array.from({ length: analysis.sentences.count }, (_, id) => positionOf(analysis, id)),
});
