import { sentenceEvidence } from '../sentence/evidence.js';
import {
  anyLanguagePromise,
  englishPromise,
  promise,
  queryPromise,
  sentencePromise,
} from '../sentence/promise.js';
import { census } from './evidence/census.js';
import { centrality } from './evidence/centrality.js';
import { freshness } from './evidence/freshness.js';
import { layout } from './evidence/layout.js';
import { outline } from './evidence/outline.js';
import { postings } from './evidence/postings.js';
import { relevance } from './evidence/relevance.js';
import { prospects, runnersUp, shortlist } from './evidence/shortlist.js';
import { ngramFrequency } from './frequency.js';
import { inputKind } from './input-kind.js';
import { ngramNovelty } from './novelty.js';
import { ngramPosition } from './position.js';
import { ngramPriors } from './priors.js';
import { ngramPromise } from './promise.js';
import { ngramQuery } from './query.js';
import { ngramShape } from './shape.js';
import { ngramStructure } from './structure.js';
import { ngramSurroundings } from './surroundings.js';

/** The features of the default recipe, and the annotators that they share. */
export const ngramComponents = [
  census,
  centrality,
  relevance,
  layout,
  outline,
  freshness,
  sentenceEvidence,
  promise,
  queryPromise,
  englishPromise,
  anyLanguagePromise,
  sentencePromise,
  prospects,
  shortlist,
  runnersUp,
  postings,
  ngramFrequency,
  ngramPosition,
  ngramSurroundings,
  ngramPromise,
  ngramStructure,
  ngramShape,
  ngramPriors,
  ngramQuery,
  ngramNovelty,
  inputKind,
];
