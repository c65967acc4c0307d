import { defineFilter, unitsOf } from '@sumwright/core';

/** These are no words, but $5, €5 and 5% are different facts. */
const UNIT_SIGN = /[\p{Sc}%]/u;

export const duplicates = defineFilter({
  name: 'duplicates',
  description: 'Drops a sentence that has the same words and speaker as an earlier one.',
  strict: true,
  keep({ analysis }) {
    const { count, speaker, firstToken } = analysis.sentences;
    const { word } = analysis.tokens;
    const { counts } = unitsOf(analysis, 'word');
    const matters = analysis.words.text.map((text, id) => counts[id] > 0 || UNIT_SIGN.test(text));
    const wordsOf = (sentence: number) =>
      word.subarray(firstToken[sentence], firstToken[sentence + 1]).filter((id) => matters[id]);
    const isRepeat = new Uint8Array(count);
    const byHash = new Map<number, number>();
    for (let sentence = 0; sentence < count; sentence++) {
      let hash = speaker[sentence];
      for (let at = firstToken[sentence]; at < firstToken[sentence + 1]; at++) {
        if (matters[word[at]]) hash = Math.imul((hash ^ (hash >>> 15)) + word[at], 0x9e3779b1);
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
