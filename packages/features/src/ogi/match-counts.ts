import { type Analysis, countsIn, unitsOf, z } from '@sumwright/core';

/** The paper counts "at least 1" up to "at least 4". */
const MOST_MATCHES = 4;

export const thresholdOption = z
  .number()
  .min(0)
  .default(10)
  .describe('The log-likelihood that parts topical words from the others.');

/** 1 for each stem of the cluster that is a content word of the query. */
export function queryStems(analysis: Analysis, query: Analysis | undefined): Uint8Array {
  const { content } = unitsOf(analysis, 'stem');
  const asked = query && countsIn(query, analysis, 'stem');
  return content.map((isContent, stem) => (asked?.[stem] ? isContent : 0));
}

/**
 * The re-ranker's indicators (Fisher and Roark 2008, section 2.2.2): whether a sentence has none
 * of the wanted stems, or at least 1, 2, 3 or 4, apart for those above and below the threshold.
 */
export function matchCounts(
  analysis: Analysis,
  wanted: Uint8Array,
  llr: Float64Array,
  threshold: number,
): Map<string, Float32Array> {
  const { offsets, ids } = unitsOf(analysis, 'stem');
  const { count } = analysis.sentences;
  const [high, low] = [new Float32Array(count), new Float32Array(count)];
  const lastHolder = new Int32Array(wanted.length).fill(-1);
  for (let sentence = 0; sentence < count; sentence++) {
    for (let at = offsets[sentence]; at < offsets[sentence + 1]; at++) {
      const stem = ids[at];
      if (!wanted[stem] || lastHolder[stem] === sentence) continue;
      lastHolder[stem] = sentence;
      (llr[stem] > threshold ? high : low)[sentence]++;
    }
  }
  const columns = new Map<string, Float32Array>();
  for (const [name, matches] of Object.entries({ high, low })) {
    columns.set(
      `${name}-none`,
      matches.map((found) => +(found === 0)),
    );
    for (let least = 1; least <= MOST_MATCHES; least++) {
      columns.set(
        `${name}-${least}`,
        matches.map((found) => +(found >= least)),
      );
    }
  }
  return columns;
}
