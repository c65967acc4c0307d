import { definePlugin } from '@sumwright/core';
import { duplicates } from './filters/duplicates.js';
import { length } from './filters/length.js';
import { pronouns } from './filters/pronouns.js';
import { quotations } from './filters/quotations.js';
import { asides } from './trimmers/asides.js';
import { attributions } from './trimmers/attributions.js';
import { clauses } from './trimmers/clauses.js';
import { sideClauses } from './trimmers/side-clauses.js';
import { readable } from './filters/readable.js';
import { unseen } from './filters/unseen.js';
import { readabilityAnnotators } from './readability/index.js';
import { parentheticals } from './trimmers/parentheticals.js';
import { languageDetector } from './detection/language-detector.js';
import { segmenter } from './segmenter/segmenter.js';
import { tokens } from './tokens.js';
import { wink } from './wink/wink.js';

export default definePlugin({
  name: '@sumwright/text-normalization',
  components: [
    // Normalizers.
    wink,
    segmenter,
    languageDetector,
    tokens,
    ...readabilityAnnotators,
    // Filters.
    length,
    duplicates,
    unseen,
    readable,
    quotations,
    pronouns,
    // Trimmers.
    parentheticals,
    asides,
    attributions,
    clauses,
    sideClauses,
  ],
});
