import { defineFeature, type Lexicon, nameOf, need, refSchema, z } from '@sumwright/core/runtime';
import { contentIds, indicator } from './indicators.js';

/** Hong and Nenkova 2014, section 7.5. */
export const dictionaries = defineFeature({
  name: 'dictionaries',
  description: 'Whether a word is in each category of some lexicons, such as MPQA and LIWC.',
  unit: 'word',
  options: { lexicons: z.array(refSchema).default(['mpqa', 'liwc']).describe('Resources.') },
  needs: ({ lexicons }) => ({ lexicons: lexicons.map((ref) => need.resource<Lexicon>(ref)) }),
  extract({ units, options, needs }) {
    const words = contentIds(units);
    return new Map(
      needs.lexicons.flatMap((lexicon, at) => {
        const members = lexicon.categories.map((): number[] => []);
        for (const word of words) {
          for (const category of lexicon.categoriesOf(units.label(word)))
            members[category].push(word);
        }
        const name = nameOf(options.lexicons[at]);
        return members.map((rows, id) => [`${name}-${lexicon.categories[id]}`, indicator(rows)]);
      }),
    );
  },
});
