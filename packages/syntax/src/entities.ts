import { defineAnnotator, need } from '@sumwright/core';
import { chooseNames } from './entities/choose-names.js';
import { NameCandidates, NAMING } from './entities/names.js';
import { classifierOf, type Fitted } from './perceptron/classifier.js';
import { needLexicon, needTraits } from './token-traits.js';

export const entities = defineAnnotator({
  name: 'entities',
  description: "People, organizations and places, with the normalizer's dates, times and amounts.",
  english: true,
  layers: ['entities'],
  needs: {
    traits: needTraits(),
    lexicon: needLexicon(),
    tagger: need.resource<Fitted>(NAMING.resource),
  },
  load: ({ needs }) => classifierOf(NAMING, needs.tagger),
  annotate({ analysis, needs: { traits, lexicon }, loaded }): Uint8Array {
    const ranges = new NameCandidates(analysis, traits.all(), lexicon).scored(loaded);
    const types = analysis.tokens.entity.slice();
    // A name outranks a date inside it: Theresa May, USA Today.
    for (const { start, end, type } of chooseNames(analysis, ranges)) {
      if (types.subarray(start, end).includes(0)) types.fill(type, start, end);
    }
    return types;
  },
});
