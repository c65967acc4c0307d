import { defineAnnotator, need, type Parse } from '@sumwright/core';
import { ArcHybrid } from './parser/arc-hybrid.js';
import { attach, ATTACHING } from './parser/attach.js';
import { label, LABELLING, RELATIONS } from './parser/label.js';
import { classifierOf, type Fitted } from './perceptron/classifier.js';
import { needTraits } from './token-traits.js';
import { FINE_TAGS } from './words/retag.js';
import { sentenceRanges, TRAIT, TRAIT_COUNT } from './words/traits.js';

export const parse = defineAnnotator({
  name: 'parse',
  description: 'A dependency tree for each sentence, with labelled arcs on request.',
  english: true,
  options: { labels: false },
  needs: ({ labels }) => ({
    traits: needTraits(),
    parser: need.resource<Fitted>(ATTACHING.resource),
    labellers: labels ? [need.resource<Fitted>(LABELLING.resource)] : [],
  }),
  load: ({ needs }) => ({
    parser: classifierOf(ATTACHING, needs.parser),
    labeller: needs.labellers.map((fitted) => classifierOf(LABELLING, fitted)).at(0),
  }),
  annotate({ analysis, needs: { traits }, loaded: { parser, labeller } }): Parse {
    const state = new ArcHybrid(analysis.tokens.count);
    const relations = new Uint8Array(labeller ? analysis.tokens.count : 0);
    for (const sentence of sentenceRanges(analysis)) {
      attach(parser, traits, state, sentence);
      if (labeller) label(labeller, traits, state, sentence, relations);
    }
    return {
      head: state.heads,
      label: relations,
      labels: labeller ? RELATIONS : [],
      tag: relations.map((_, token) => traits[token * TRAIT_COUNT + TRAIT.tag]),
      tags: labeller ? FINE_TAGS : [],
    };
  },
});
