import { defineFeature, unitsOf } from '@sumwright/core';
import { needPostings } from './evidence/postings.js';

export const ngramShape = defineFeature({
  name: 'ngram-shape',
  description: 'What an n-gram is made of: stop words, capitals, digits, punctuation inside it.',
  unit: 'ngram',
  needs: { postings: needPostings() },
  extract({ analysis, needs: { postings } }) {
    const { forms, tokens, sentences, stems } = analysis;
    const { content } = unitsOf(analysis, 'stem');
    const { rows, left, right, first, last } = postings;
    const capitals = new Float32Array(tokens.count);
    for (let token = 0; token < tokens.count; token++)
      capitals[token] = forms.capitalized[tokens.form[token]];
    // Any word has a capital at the start of a sentence.
    for (let at = 0; at < sentences.count; at++) capitals[sentences.firstToken[at]] /= 2;
    const hyphen = analysis.words.ids.get('-');
    const gaps = new Float32Array(first.length).map((_, entry) =>
      last[entry] - first[entry] < 2 ? 0 : tokens.word[first[entry] + 1] === hyphen ? -1 : 1,
    );
    const digits = Float32Array.from(stems.text, (stem) =>
      (stem.charCodeAt(0) - 48) >>> 0 < 10 ? stem.length : 0,
    );
    return postings.columns({
      pair: new Float32Array(rows).map((id) => +(id >= stems.text.length)),
      'left-content': postings.pick(content, left),
      'right-content': postings.pick(content, right),
      'left-capital': postings.over(capitals, first).mean,
      'right-capital': postings.over(capitals, last).mean,
      digits: postings.range(digits).high,
      gap: postings.over(
        gaps,
        first.map((_, entry) => entry),
      ).mean,
    });
  },
});
