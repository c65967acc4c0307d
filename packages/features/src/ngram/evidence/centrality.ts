import { defineAnnotator, need, positionOf, unitsOf } from '@sumwright/core';
import { needCensus } from './census.js';
import { scaled, StemSpace } from './stem-space.js';

/** Scores of each sentence, from 0 to 1. */
export interface Centrality {
  readonly space: StemSpace;
  /** How like the other sentences it is. */
  readonly central: Float32Array;
  /** How like the openings of the documents it is. */
  readonly leadLike: Float32Array;
  /** How many of its pairs of stems recur elsewhere, for its length. */
  readonly echoed: Float32Array;
}

export const needCentrality = () => need.annotator<Centrality>('centrality');

/** Added to a length before dividing by it, so that a very short sentence gains nothing. */
export const LENGTH_PRIOR = 6;

export const centrality = defineAnnotator({
  name: 'centrality',
  description: 'How far each sentence agrees with the rest of the cluster.',
  needs: { census: needCensus() },
  annotate({ analysis, needs: { census } }): Centrality {
    const { offsets, ids, content } = unitsOf(analysis, 'ngram');
    const space = new StemSpace(analysis, census);
    const spread = census.documents > 2 ? census.holders : census.counts;
    const echoed = new Float32Array(analysis.sentences.count);
    const earliness = new Float32Array(analysis.sentences.count);
    for (const sentence of census.sentences) {
      let sum = 0;
      for (let at = offsets[sentence] + 1; at < offsets[sentence + 1]; at += 2) {
        if (content[ids[at]]) sum += Math.sqrt(spread[ids[at]] - 1);
      }
      echoed[sentence] = sum / (analysis.sentences.words[sentence] + LENGTH_PRIOR);
      earliness[sentence] = 1 / (1 + positionOf(analysis, sentence)) ** 2;
    }
    return {
      space,
      central: space.closenessTo(census.counted),
      leadLike: space.closenessTo(earliness),
      echoed: scaled(echoed),
    };
  },
});
