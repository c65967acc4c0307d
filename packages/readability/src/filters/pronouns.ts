import { defineFilter, unitsOf, z } from '@sumwright/core';

// prettier-ignore
const PRONOUNS = [
  'i', 'me', 'my', 'mine', 'we', 'us', 'our', 'ours', 'you', 'your', 'yours', 'he', 'him', 'his',
  'she', 'her', 'hers', 'it', 'its', 'they', 'them', 'their', 'theirs',
];

/** Fisher and Roark 2008, section 2.3. A list of words spares the recipe the tagger. */
export const pronouns = defineFilter({
  name: 'pronouns',
  description: 'Drops sentences that begin with a personal or possessive pronoun.',
  english: true,
  options: { words: z.array(z.string().toLowerCase()).default(PRONOUNS) },
  keep({ analysis, options }) {
    const { tokens, forms, words } = analysis;
    const { offsets, ids, firstToken } = unitsOf(analysis, 'word');
    const listed = new Set(options.words.map((word) => words.ids.get(word)));
    const inCapitals = (at: number) =>
      /^\p{Lu}{2,}$/u.test(forms.text[tokens.form[firstToken[at]]]);
    return ({ sentence }) => {
      const [first, end] = [offsets[sentence], offsets[sentence + 1]];
      if (first === end || !listed.has(ids[first])) return true;
      // "US" and "IT" are names, unless the whole text shouts.
      return inCapitals(first) && first + 1 < end && !inCapitals(first + 1);
    };
  },
});
