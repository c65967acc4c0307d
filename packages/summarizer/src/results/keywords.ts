import { type Analysis, type Keyword, unitsOf, type Weights, weightsAs } from '@sumwright/core';

/** Chosen by keyword F on DUC 2001 and 2002. */
const SHARE_POWER = 0.75;

/** A stem's weight goes to its words by their share of its uses, so that a rare form is no keyword. */
export function wordWeights(analysis: Analysis, weights: Weights): Float64Array {
  const values = weightsAs(analysis, weights, 'word');
  if (weights.unit === 'word' || weights.unit === 'sentence') return values;
  const [words, stems] = [unitsOf(analysis, 'word'), unitsOf(analysis, 'stem')];
  const shareOf = (word: number) =>
    words.counts[word] / (stems.counts[analysis.words.stem[word]] || 1);
  return values.map((value, word) => value * Math.pow(shareOf(word), SHARE_POWER));
}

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
