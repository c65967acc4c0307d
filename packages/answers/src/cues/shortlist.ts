import { topIndices } from '@sumwright/numerics';
import type { Matches } from '../matching/matches.js';
import { type Hops, hopsOf } from './hops.js';

/** The sentences that get the dear cues, and what was found out in choosing them. */
export interface Shortlist {
  /** Best first. */
  readonly sentences: Int32Array;
  /** For every sentence of the cluster, a cheap score. */
  readonly rough: Float32Array;
  readonly hops: Hops;
}

export type Columns = Record<string, Float32Array>;

const SIZE = 64;

/** A column with a value for each of some sentences. */
export function columnOf(
  sentences: Int32Array,
  valueOf: (sentence: number, row: number) => number,
) {
  const values = new Float32Array(sentences.length);
  for (let row = 0; row < values.length; row++) values[row] = valueOf(sentences[row], row);
  return values;
}

function roughScores(matches: Matches): Float32Array {
  const { inSentence, inPassage, headings, passages, specific, topical } = matches;
  const scores = new Float32Array(inSentence.count);
  for (let passage = 0; passage < passages.count; passage++) {
    const around =
      inPassage.cover(passage, specific) + 0.4 * headings.nearest.cover(passage, specific);
    let before = 0;
    for (let at = passages.first[passage]; at < passages.first[passage + 1]; at++) {
      const own = inSentence.cover(at, specific);
      scores[at] = own + 0.15 * before + 0.7 * around + 0.4 * topical[at];
      before = own;
    }
  }
  return scores;
}

export function shortlistOf(matches: Matches): Shortlist {
  const rough = roughScores(matches);
  const hops = hopsOf(matches, rough);
  const withHops = rough.map((score, at) => score + 0.3 * hops.named[matches.passages.of[at]]);
  return { sentences: topIndices(withHops, SIZE), rough, hops };
}
