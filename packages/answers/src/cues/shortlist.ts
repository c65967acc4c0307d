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

/** In words. A shorter passage that has as much of the query is more to the point. */
const LONG_PASSAGE = 300;

/** For each character, so that a tie goes to the shorter sentence and not to the earlier. */
const TIE = 1e-6;

/** A long text has more sentences that come near, and its reading dwarfs their cost. */
const sizeFor = (sentences: number) => Math.min(Math.max(Math.round(sentences / 4), 40), 96);

/** The weights are rounded from a linear fit to questions on manuals and contracts. */
function roughScores(matches: Matches): Float32Array {
  const { inSentence, inPassage, headings, passages, specific, stretched, topical } = matches;
  const own = topical.map((_, at) => inSentence.cover(at, stretched));
  const { sentences, tokens } = matches.analysis;
  const lengthOf = (at: number) =>
    tokens.end[sentences.firstToken[at + 1] - 1] - tokens.start[sentences.firstToken[at]];
  const scores = new Float32Array(own.length);
  for (let passage = 0; passage < passages.count; passage++) {
    const [first, end] = [passages.first[passage], passages.first[passage + 1]];
    const around =
      0.7 * inPassage.cover(passage, specific) +
      0.2 * headings.nearest.cover(passage, specific) +
      0.3 * headings.asked[passage] +
      0.06 * Math.log(LONG_PASSAGE / Math.min(passages.words[passage] + 5, LONG_PASSAGE));
    for (let at = first; at < end; at++) {
      const beside = (at > first ? own[at - 1] : 0) + (at + 1 < end ? own[at + 1] : 0);
      scores[at] = own[at] + 0.15 * beside + 0.3 * topical[at] + around - TIE * lengthOf(at);
    }
  }
  return scores;
}

export function shortlistOf(matches: Matches): Shortlist {
  const rough = roughScores(matches);
  const hops = hopsOf(matches, rough);
  const withHops = rough.map((score, at) => score + 0.3 * hops.named[matches.passages.of[at]]);
  return { sentences: topIndices(withHops, sizeFor(rough.length)), rough, hops };
}
