import { defineFeature, unitsOf, z } from '@sumwright/core';

/** Words that tell how a sentence is put, not what it is about: reports, quotes, dates and sums. */
// prettier-ignore
const CUES = [
  'said', 'he said', 'she said', 'say', 'told', 'accord to', 'offici', 'report', 'i', 'we', 'you',
  "n't", "'s", 'mr.', 'todai', 'yesterdai', 'mondai', 'tuesdai', 'wednesdai', 'thursdai', 'fridai',
  'percent', 'million', 'more than', 'at least', 'the first', 'such a', 'includ', 'ha been',
  'have been', 'of the', 'in the', 'to the', 'is a', 'ar', 'wa', 'will', 'would', 'can', 'had',
];

/** From the future work of Fisher and Roark 2008, section 5. They found that all n-grams overfit. */
export const cueNgrams = defineFeature({
  name: 'cue-ngrams',
  description: 'Whether a sentence holds each of a few stems or pairs of stems.',
  unit: 'sentence',
  english: true,
  options: {
    ngrams: z.array(z.string().regex(/^\S+(?: \S+)?$/, 'expected one or two stems')).default(CUES),
  },
  extract({ analysis, units: { count }, options }) {
    const { offsets, ids, pairs, counts } = unitsOf(analysis, 'ngram');
    const { stems } = analysis;
    const columns = options.ngrams.map(() => new Float32Array(count));
    const columnOf = new Int32Array(counts.length).fill(-1);
    options.ngrams.forEach((ngram, column) => {
      const [left, right] = ngram.split(' ').map((stem) => stems.ids.get(stem) ?? -1);
      if (left < 0 || right < 0) return;
      const pair = right === undefined ? -1 : (pairs?.find(left, right) ?? -1);
      if (right === undefined) columnOf[left] = column;
      else if (pair >= 0) columnOf[stems.text.length + pair] = column;
    });
    for (let sentence = 0; sentence < count; sentence++) {
      for (let at = offsets[sentence]; at < offsets[sentence + 1]; at++) {
        if (columnOf[ids[at]] >= 0) columns[columnOf[ids[at]]][sentence] = 1;
      }
    }
    return new Map(options.ngrams.map((ngram, column) => [ngram, columns[column]]));
  },
});
