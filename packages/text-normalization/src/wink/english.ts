import type { Language } from '../analyze.js';
import { ENGLISH } from '../prose/conventions.js';
import { englishRules } from '../words/english.js';
import { grammar } from './grammar.js';
import { entitiesOf, tagsOf } from './internals.js';
import { type Piece, splitRun } from './pieces.js';

export const english: Language<Piece> = {
  conventions: { ...ENGLISH, grammar },
  rules: englishRules,
  split: splitRun,
  tagsOf,
  entitiesOf,
};
