import { type Analysis, type Keyword, unitsOf } from '@sumwright/core';

/** The heaviest content words, each as it is most often written. */
export function topWords(analysis: Analysis, weights: Float64Array, top: number): Keyword[] {
  const { content } = unitsOf(analysis, 'word');
  const written = usualForms(analysis);
  return [...content.keys()]
    .filter((word) => content[word])
    .sort((a, b) => weights[b] - weights[a])
    .slice(0, top)
    .map((word) => ({ word: analysis.forms.text[written[word]], weight: weights[word] }));
}

/** A capital at the start of a sentence says little about how a word is written. */
const INITIAL_VOTE = 0.01;

/** For each word, its commonest form. */
function usualForms(analysis: Analysis): Int32Array {
  const { forms, tokens, words } = analysis;
  const { offsets, firstToken } = unitsOf(analysis, 'word');
  const votes = new Float64Array(forms.text.length);
  for (let sentence = 0; sentence < analysis.sentences.count; sentence++) {
    for (let at = offsets[sentence]; at < offsets[sentence + 1]; at++) {
      votes[tokens.form[firstToken[at]]] += at === offsets[sentence] ? INITIAL_VOTE : 1;
    }
  }
  const usual = new Int32Array(words.text.length).fill(-1);
  forms.word.forEach((word, form) => {
    if (usual[word] < 0 || votes[form] > votes[usual[word]]) usual[word] = form;
  });
  return usual;
}
