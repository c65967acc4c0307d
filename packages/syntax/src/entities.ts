import { defineAnnotator, need } from '@sumwright/core';
import { agreeOnTypes } from './entities/agreement.js';
import { mentionsOf, NAMING, tagNames } from './entities/names.js';
import { classifierOf, type Fitted } from './perceptron/classifier.js';
import { needTraits } from './token-traits.js';
import { sentenceRanges } from './words/traits.js';

export const entities = defineAnnotator({
  name: 'entities',
  description: "People, organizations and places, with the normalizer's dates, times and amounts.",
  english: true,
  layers: ['entities'],
  needs: { traits: needTraits(), tagger: need.resource<Fitted>(NAMING.resource) },
  load: ({ needs }) => classifierOf(NAMING, needs.tagger),
  annotate({ analysis, needs: { traits }, loaded }): Uint8Array {
    const tags = new Uint8Array(analysis.tokens.count);
    for (const sentence of sentenceRanges(analysis)) tagNames(loaded, traits, sentence, tags);
    const types = analysis.tokens.entity.slice();
    // A name outranks a date inside it: Theresa May, USA Today.
    for (const { start, end, type } of agreeOnTypes(analysis, mentionsOf(tags))) {
      if (types.subarray(start, end).includes(0)) types.fill(type, start, end);
    }
    return types;
  },
});
