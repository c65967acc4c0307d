import { defineFilter } from '@sumwright/core';

/** Words have straight quotes in place of curly and TeX ones. */
const QUOTATION_MARK = /^["'«»‹›「」『』]+$/;

/** Fisher and Roark 2008, section 2.3. */
export const quotations = defineFilter({
  name: 'quotations',
  description: 'Drops sentences that begin or end with a quotation mark.',
  keep({ analysis: { sentences, tokens, words } }) {
    const textOf = (token: number) => words.text[tokens.word[token]];
    return ({ sentence }) => {
      const first = sentences.firstToken[sentence];
      const last = sentences.firstToken[sentence + 1] - 1;
      return !QUOTATION_MARK.test(textOf(first)) && !QUOTATION_MARK.test(textOf(last));
    };
  },
});
