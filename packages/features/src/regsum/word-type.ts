import {
  type ColumnValues,
  defineFeature,
  ENTITY_TYPES,
  needEntities,
  TAGS,
  z,
} from '@sumwright/core/runtime';

const TRAITS = ['part-of-speech', 'entity', 'capitals'] as const;

/** Hong and Nenkova 2014, section 7.2. */
export const wordType = defineFeature({
  name: 'word-type',
  description: "The share of a word's tokens with each part of speech, entity type, and a capital.",
  unit: 'word',
  english: true,
  options: { traits: z.array(z.enum(TRAITS)).default([...TRAITS]) },
  layers: ['tags'],
  needs: ({ traits }) => ({ entities: traits.includes('entity') ? [needEntities()] : [] }),
  extract({ analysis: { tokens, forms }, units: { count, counts, ids, firstToken }, ...setting }) {
    const sharesOf = (classes: number, classOf: (token: number) => number) => {
      const shares = Array.from({ length: classes }, () => new Float32Array(count));
      for (let at = 0; at < ids.length; at++) {
        shares[classOf(firstToken[at])][ids[at]] += 1 / counts[ids[at]];
      }
      return shares;
    };
    const columns = new Map<string, ColumnValues>();
    const addClasses = (trait: string, names: readonly string[], classes: Uint8Array) =>
      sharesOf(names.length, (token) => classes[token]).forEach((shares, at) =>
        columns.set(`${trait}-${names[at]}`, shares),
      );

    const { traits } = setting.options;
    if (traits.includes('part-of-speech')) addClasses('tag', TAGS, tokens.tag);
    for (const types of setting.needs.entities) addClasses('entity', ENTITY_TYPES, types);
    if (traits.includes('capitals')) {
      const [, capitalized] = sharesOf(2, (token) => forms.capitalized[tokens.form[token]]);
      columns.set('ever-capitalized', capitalized.map(Math.sign));
      columns.set('capitalized', capitalized);
    }
    return columns;
  },
});
