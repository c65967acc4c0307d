import { defineMeasure } from '../components/define.js';
import { WORDS } from './budget.js';

export const measures = [
  defineMeasure({
    name: 'words',
    description: 'Words between white space, or segmented words in scripts without spaces.',
    load: () => WORDS,
  }),
  defineMeasure({
    name: 'sentences',
    description: 'Sentences.',
    load: () => ({ cost: () => 1 }),
  }),
  defineMeasure({
    name: 'chars',
    description: 'UTF-16 code units, with one line break between sentences.',
    load: () => ({ cost: ({ line }) => line.length + 1, separator: 1 }),
  }),
];
