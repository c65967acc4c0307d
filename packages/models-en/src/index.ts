import { definePlugin } from '@sumwright/core';
import { associations } from './associations.js';
import { background } from './background.js';
import { globalScores } from './global-scores.js';
import { contrasts } from './lexicons/contrasts.js';
import { liwc } from './lexicons/liwc.js';
import { mpqa } from './lexicons/mpqa.js';
import { ngramPriors } from './ngram-priors.js';
import { shippedModel } from './shipped-model.js';
import { syntaxResources } from './syntax.js';
import { wordVectors } from './word-vectors.js';

export type { PackedAssociations } from './associations.js';
export type { PackedBackground, PackedCounts } from './background.js';
export type { PackedNgramIndex } from './ngram-priors.js';
export { dataPath, readShipped } from './data-files.js';
export type { PackedGlobalScores, PackedTermModels } from './global-scores.js';
export { conjugations, withS } from './lexicons/inflections.js';
export { type Entry, packLexicon } from './lexicons/lexicon.js';
export { MIDDLE_LEVEL, type PackedWordVectors } from './word-vectors.js';

export default definePlugin({
  name: '@sumwright/models-en',
  components: [
    // One a line.
    shippedModel,
    background,
    associations,
    ngramPriors,
    ...syntaxResources,
    globalScores,
    contrasts,
    mpqa,
    liwc,
    wordVectors,
  ],
});
