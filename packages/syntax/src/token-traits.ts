import { type BySentence, bySentence, defineAnnotator, need } from '@sumwright/core/runtime';
import { classifierOf, type Fitted } from './perceptron/classifier.js';
import type { Lexicon } from './words/lexicon.js';
import { retag, RETAGGING } from './words/retag.js';
import { describer, TRAIT_COUNT } from './words/traits.js';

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
    const traits = new Int32Array(analysis.tokens.count * TRAIT_COUNT);
    const describe = describer(analysis, needs.lexicon, traits);
    return bySentence(analysis.sentences.firstToken, traits, (sentence, tokens) => {
      describe(sentence);
      retag(loaded, traits, tokens);
    });
  },
});

export const needTraits = () => need.annotator<BySentence<Int32Array>>('token-traits');
