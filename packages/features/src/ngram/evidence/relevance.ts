import { type Analysis, countsIn, defineAnnotator, need, unitsOf } from '@sumwright/core';
import { sum } from '@sumwright/numerics';
import { coarse } from '../coarse.js';
import { type Census, needCensus } from './census.js';
import { needCentrality } from './centrality.js';
import { scaled } from './stem-space.js';

/** How the cluster bears on the query. Scores of sentences run from 0 to 1. */
export interface Relevance {
  /** For each n-gram, how often the query has it. */
  readonly asked: Int32Array;
  /** For each stem, its rarity if it is one of the query's subjects. */
  readonly weight: Float32Array;
  /** The share of the query's subjects that the cluster has. */
  readonly found: number;
  /** The largest share of their weight in one sentence: high for a pointed question. */
  readonly focus: number;
  readonly direct: Float32Array;
  /** The matches of the sentences around, near and far: an answer goes on without its subject. */
  readonly near: Float32Array;
  readonly far: Float32Array;
  /** How like the best matches a sentence is. */
  readonly related: Float32Array;
  /** 1 where the query names the speaker. */
  readonly byNamedSpeaker: Float32Array;
}

export const needRelevance = () => need.when('query', need.annotator<Relevance>('relevance'));

/** Words that say how to answer, not what about. */
const INSTRUCTIONS = `describe discuss discussed discussing discussion summarize summarise summary
  explain include including identify information provide list note give tell talk talking talked
  mention mentioned happen happens happened story plot meeting significance specific details
  opinion thought`.split(/\s+/);

/** In words: how far the pull of a match reaches before it falls to 1/e. */
const REACH = { near: 40, far: 250 };

export const relevance = defineAnnotator({
  name: 'relevance',
  description: 'How far each sentence, and the passage around it, matches the query.',
  uses: ['query'],
  needs: { census: needCensus(), centrality: needCentrality() },
  annotate({
    analysis,
    query = analysis,
    needs: {
      census,
      centrality: { space },
    },
  }): Relevance {
    const asked = countsIn(query, analysis, 'ngram');
    const isSubject = unitsOf(query, 'stem').content.slice();
    for (const word of INSTRUCTIONS) {
      const id = query.words.ids.get(word);
      if (id !== undefined) isSubject[query.words.stem[id]] = 0;
    }
    const subjects = query.stems.text.filter((_, stem) => isSubject[stem]);
    const weight = new Float32Array(analysis.stems.text.length);
    let found = 0;
    for (const stem of subjects) {
      const id = analysis.stems.ids.get(stem);
      if (id === undefined) continue;
      weight[id] = space.rarity[id] * Math.sqrt(asked[id]);
      found += 1 / subjects.length;
    }
    const matches = space.sums(weight).map((match, sentence) => match * census.counted[sentence]);
    const focus = matches.reduce((most, match) => Math.max(most, match), 0) / (sum(weight) || 1);
    const direct = scaled(matches);
    const pull = direct.map((match) => match * match);
    return {
      asked,
      weight,
      found,
      focus,
      direct,
      near: smoothed(analysis, pull, REACH.near),
      far: smoothed(analysis, pull, REACH.far),
      related: space.closenessTo(pull),
      byNamedSpeaker: namedSpeakers(analysis, query),
    };
  },
});

/** Figures of the query as a whole. */
export const queryKindOf = ({ found, focus, weight, direct }: Relevance, census: Census) => ({
  found: coarse(found, 0.25),
  focus: coarse(focus, 0.2),
  subjects: coarse(Math.log2(weight.reduce((count, own) => count + +(own > 0), 0) || 1), 1),
  // How much of the cluster is about the query at all.
  breadth: coarse(Math.log2((sum(direct) || 1) / (census.sentences.length || 1)), 1),
});

/** Spreads each sentence's value over its document, fading with the distance in words. */
function smoothed({ sentences }: Analysis, values: Float32Array, reach: number): Float32Array {
  const { count, document, words } = sentences;
  const result = values.slice();
  for (const step of [1, -1]) {
    let carried = 0;
    for (let at = step > 0 ? 0 : count - 1; at >= 0 && at < count; at += step) {
      carried = document[at] === document[at - step] ? carried * Math.exp(-words[at] / reach) : 0;
      result[at] += carried;
      carried += values[at];
    }
  }
  return scaled(result);
}

/** A speaker is named in full, or by the last part of the name: "C" for "Professor C". */
function namedSpeakers({ speakers, sentences }: Analysis, query: Analysis): Float32Array {
  const isNamed = speakers.map((speaker) => {
    const parts = speaker.split(' ');
    const last = parts[parts.length - 1];
    return (
      query.forms.ids.has(last) || (last.length > 1 && query.words.ids.has(last.toLowerCase()))
    );
  });
  return new Float32Array(sentences.speaker).map((speaker) => +(speaker >= 0 && isNamed[speaker]));
}
