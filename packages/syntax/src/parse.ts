import { bySentence, defineAnnotator, need, type Parse } from '@sumwright/core/runtime';
import { ArcHybrid } from './parser/arc-hybrid.js';
import { attach, ATTACHING } from './parser/attach.js';
import { label, LABELLING, RELATIONS } from './parser/label.js';
import { classifierOf, type Fitted } from './perceptron/classifier.js';
import { needTraits } from './token-traits.js';
import { FINE_TAGS } from './words/retag.js';
import { TRAIT, TRAIT_COUNT } from './words/traits.js';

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
    const trees = {
      head: state.heads,
      label: relations,
      labels: labeller ? RELATIONS : [],
      tag: new Uint8Array(relations.length),
      tags: labeller ? FINE_TAGS : [],
    };
    const { ofSentence, all } = bySentence(
      analysis.sentences.firstToken,
      trees,
      (sentence, tokens) => {
        const known = traits.ofSentence(sentence);
        attach(parser, known, state, tokens);
        if (!labeller) return;
        label(labeller, known, state, tokens, relations);
        for (let token = tokens[0]; token < tokens[1]; token++) {
          trees.tag[token] = known[token * TRAIT_COUNT + TRAIT.tag];
        }
      },
    );
    return {
      labels: trees.labels,
      tags: trees.tags,
      ofSentence,
      get head() {
        return all().head;
      },
      get label() {
        return all().label;
      },
      get tag() {
        return all().tag;
      },
    };
  },
});
