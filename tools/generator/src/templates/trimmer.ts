import { defineTrimmer } from '@sumwright/core';

export const sample = defineTrimmer({
  name: 'sample',
  description: 'Also offers a sentence without its first word, where that word is a given one.',
  options: { word: 'and' },
  trim:
    ({ analysis: { tokens, words }, options }) =>
    (candidate) => {
      const [[first, end]] = candidate.ranges;
      const applies = end - first > 1 && words.text[tokens.word[first]] === options.word;
      return applies ? [candidate, candidate.without([[first, first + 1]])] : [candidate];
    },
});
