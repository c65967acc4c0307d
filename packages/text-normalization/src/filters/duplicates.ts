import { defineFilter, unitsOf } from '@sumwright/core';

export const duplicates = defineFilter({
  name: 'duplicates',
  description: 'Drops a sentence that has the same words and speaker as an earlier one.',
  strict: true,
  keep({ analysis }) {
    const { offsets, ids } = unitsOf(analysis, 'word');
    const { count, speaker } = analysis.sentences;
    const wordsOf = (sentence: number) => ids.subarray(offsets[sentence], offsets[sentence + 1]);
    const isRepeat = new Uint8Array(count);
    const byHash = new Map<number, number>();
    for (let sentence = 0; sentence < count; sentence++) {
      let hash = speaker[sentence];
      for (let at = offsets[sentence]; at < offsets[sentence + 1]; at++) {
        hash = Math.imul((hash ^ (hash >>> 15)) + ids[at], 0x9e3779b1);
      }
      // A different sentence with the same hash sends the search on to the next number.
      for (let earlier; !isRepeat[sentence] && (earlier = byHash.get(hash)) !== undefined; hash++) {
        const isSame =
          speaker[earlier] === speaker[sentence] &&
          wordsOf(earlier).join() === wordsOf(sentence).join();
        if (isSame) isRepeat[sentence] = 1;
      }
      if (!isRepeat[sentence]) byHash.set(hash, sentence);
    }
    return ({ sentence }) => !isRepeat[sentence];
  },
});
