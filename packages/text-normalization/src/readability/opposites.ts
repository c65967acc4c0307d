import type { Analysis } from '@sumwright/core';

/** The words of two opposite outcomes. */
const OPPOSITES = [
  ['rose risen rises increased increases climbed', 'fell fallen falls decreased decreases dropped'],
  ['approved approves accepted accepts', 'rejected rejects vetoed'],
  ['won wins', 'lost loses'],
  ['opened reopened opens reopens', 'closed closes shut'],
  ['convicted', 'acquitted'],
  ['passed succeeded', 'failed'],
].map((pair) => pair.map((side) => side.split(' ')));

/** Outcomes hold the first side of each pair in the low byte, and the second side in the next. */
const SIDE_BITS = 8;

/** For each sentence, the outcomes that it names. */
export function outcomesOf({ sentences, tokens, words }: Analysis): Uint16Array {
  const ofWord = new Uint16Array(words.text.length);
  OPPOSITES.forEach((sides, pair) =>
    sides.forEach((side, at) => {
      for (const word of side) ofWord[words.ids.get(word) ?? -1] = 1 << (pair + at * SIDE_BITS);
    }),
  );
  return new Uint16Array(sentences.count).map((_, sentence) =>
    tokens.word
      .subarray(sentences.firstToken[sentence], sentences.firstToken[sentence + 1])
      .reduce((outcomes, word) => outcomes | ofWord[word], 0),
  );
}

/** Whether one sentence has an outcome in place of the other's opposite one: "fell" for "rose". */
export function reverses(outcomes: number, earlier: number): boolean {
  const [gained, gone] = [outcomes & ~earlier, earlier & ~outcomes];
  return ((gained & (gone >> SIDE_BITS)) | (gone & (gained >> SIDE_BITS))) !== 0;
}
