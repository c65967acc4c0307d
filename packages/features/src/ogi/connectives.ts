import { defineFeature, unitsOf } from '@sumwright/core';

/** Words that tie a clause to another, under the four classes of the Penn Discourse Treebank. */
const CLASSES = {
  comparison: 'although but conversely however nevertheless nonetheless though whereas yet',
  contingency: 'accordingly because consequently hence if so therefore thus unless',
  expansion: 'additionally also and besides furthermore indeed instead likewise moreover similarly',
  temporal: 'after afterward before earlier later meanwhile previously since then until when while',
};

/** From the future work of Fisher and Roark 2008, section 5. */
export const connectives = defineFeature({
  name: 'connectives',
  description: 'Whether a discourse connective of each class opens a sentence, or is inside it.',
  unit: 'sentence',
  english: true,
  extract({ analysis, units: { count } }) {
    const { offsets, ids } = unitsOf(analysis, 'word');
    const columns = new Map<string, Float32Array>();
    for (const [name, list] of Object.entries(CLASSES)) {
      const isListed = new Uint8Array(analysis.words.text.length);
      for (const word of list.split(' ')) {
        const id = analysis.words.ids.get(word);
        if (id !== undefined) isListed[id] = 1;
      }
      const [opens, inside] = [new Float32Array(count), new Float32Array(count)];
      for (let sentence = 0; sentence < count; sentence++) {
        for (let at = offsets[sentence]; at < offsets[sentence + 1]; at++) {
          if (isListed[ids[at]]) (at === offsets[sentence] ? opens : inside)[sentence] = 1;
        }
      }
      columns.set(`${name}-opens`, opens).set(`${name}-inside`, inside);
    }
    return columns;
  },
});
