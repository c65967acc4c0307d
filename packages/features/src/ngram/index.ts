import { census } from './evidence/census.js';
import { centrality } from './evidence/centrality.js';
import { postings } from './evidence/postings.js';
import { relevance } from './evidence/relevance.js';
import { shortlist } from './evidence/shortlist.js';
import { ngramFrequency } from './frequency.js';
import { inputKind } from './input-kind.js';
import { ngramNovelty } from './novelty.js';
import { ngramPosition } from './position.js';
import { ngramPriors } from './priors.js';
import { ngramQuery } from './query.js';
import { ngramShape } from './shape.js';
import { ngramSurroundings } from './surroundings.js';

/** The features of the default recipe, and the annotators that they share. */
export const ngramComponents = [
  census,
  centrality,
  relevance,
  shortlist,
  postings,
  ngramFrequency,
  ngramPosition,
  ngramSurroundings,
  ngramShape,
  ngramPriors,
  ngramQuery,
  ngramNovelty,
  inputKind,
];
