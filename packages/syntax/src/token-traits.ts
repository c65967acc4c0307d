import { defineAnnotator, need } from '@sumwright/core';
import { classifierOf, type Fitted } from './perceptron/classifier.js';
import type { Lexicon } from './words/lexicon.js';
import { retag, RETAGGING } from './words/retag.js';
import { describeTokens, sentenceRanges } from './words/traits.js';

export const needLexicon = () => need.resource<Lexicon>('word-classes');

export const tokenTraits = defineAnnotator({
  name: 'token-traits',
  description: 'Word classes, shapes and finer tags, which the parser and the entity tagger share.',
  english: true,
  layers: ['tags'],
  needs: {
    lexicon: needLexicon(),
    retagger: need.resource<Fitted>(RETAGGING.resource),
  },
  load: ({ needs }) => classifierOf(RETAGGING, needs.retagger),
  annotate({ analysis, needs, loaded }) {
    const traits = describeTokens(analysis, needs.lexicon);
    for (const sentence of sentenceRanges(analysis)) retag(loaded, traits, sentence);
    return traits;
  },
});

export const needTraits = () => need.annotator<Int32Array>('token-traits');
