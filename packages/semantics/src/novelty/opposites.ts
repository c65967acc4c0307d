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
const NEGATIONS = ['not', "n't", 'no', 'never', 'cannot'];
/** The last bit of the low byte, which no pair has. */
const NEGATED = 1 << (SIDE_BITS - 1);

/** For each sentence, the outcomes that it names, and whether it has a negation. */
export function outcomesOf({ sentences, tokens, words }: Analysis): Uint16Array {
  const ofWord = new Uint16Array(words.text.length);
  OPPOSITES.forEach((sides, pair) =>
    sides.forEach((side, at) => {
      for (const word of side) ofWord[words.ids.get(word) ?? -1] = 1 << (pair + at * SIDE_BITS);
    }),
  );
  for (const word of NEGATIONS) ofWord[words.ids.get(word) ?? -1] = NEGATED;
  return new Uint16Array(sentences.count).map((_, sentence) =>
    tokens.word
      .subarray(sentences.firstToken[sentence], sentences.firstToken[sentence + 1])
      .reduce((outcomes, word) => outcomes | ofWord[word], 0),
  );
}

/** Whether only one of two sentences is negated, or one has "fell" where the other has "rose". */
export function contradicts(outcomes: number, earlier: number): boolean {
  if ((outcomes ^ earlier) & NEGATED) return true;
  const [gained, gone] = [outcomes & ~earlier, earlier & ~outcomes];
  return ((gained & (gone >> SIDE_BITS)) | (gone & (gained >> SIDE_BITS))) !== 0;
}
