import { type Analysis, defineFeature, unitsOf } from '@sumwright/core';
import { range } from '@sumwright/numerics';
import { columnOptions, columnsOf, lazy, tabulate } from './columns.js';
import { needPostings } from './evidence/postings.js';

export const ngramShape = defineFeature({
  name: 'ngram-shape',
  description: 'What an n-gram is made of: stop words, capitals, digits, punctuation inside it.',
  unit: 'ngram',
  options: columnOptions,
  needs: { postings: needPostings() },
  extract({ analysis, options, needs: { postings } }) {
    const { tokens, stems } = analysis;
    const { content } = unitsOf(analysis, 'stem');
    const { rows, left, right, first, last } = postings;
    const capitals = lazy(() => capitalsOf(analysis));
    const digitsOf = (stem: string) => ((stem.charCodeAt(0) - 48) >>> 0 < 10 ? stem.length : 0);
    return columnsOf(postings, options, {
      pair: () => tabulate(rows.length, (row) => +(rows[row] >= stems.text.length)),
      'left-content': () => postings.pick(content, left),
      'right-content': () => postings.pick(content, right),
      'left-capital': () => postings.mean(capitals(), first),
      'right-capital': () => postings.mean(capitals(), last),
      digits: () => postings.high(tabulate(content.length, (stem) => digitsOf(stems.text[stem]))),
      gap() {
        const hyphen = analysis.words.ids.get('-');
        const gaps = new Float32Array(first.length);
        for (let entry = 0; entry < gaps.length; entry++) {
          if (last[entry] - first[entry] < 2) continue;
          gaps[entry] = tokens.word[first[entry] + 1] === hyphen ? -1 : 1;
        }
        return postings.mean(gaps, range(gaps.length));
      },
    });
  },
});

function capitalsOf({ forms, tokens, sentences }: Analysis): Float32Array {
  const capitals = new Float32Array(tokens.count);
  for (let token = 0; token < tokens.count; token++)
    capitals[token] = forms.capitalized[tokens.form[token]];
  // Any word has a capital at the start of a sentence.
  for (let at = 0; at < sentences.count; at++) capitals[sentences.firstToken[at]] /= 2;
  return capitals;
}
