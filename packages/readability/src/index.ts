import { definePlugin } from '@sumwright/core';
import { duplicates } from './filters/duplicates.js';
import { length } from './filters/length.js';
import { pronouns } from './filters/pronouns.js';
import { quotations as unquoted } from './filters/quotations.js';
import { readable } from './filters/readable.js';
import { headingFeatures } from './judge/headings.js';
import { linkFeatures } from './judge/link-features.js';
import { mentionFeatures } from './judge/mentions.js';
import { proseFeatures } from './judge/prose-features.js';
import { traits } from './judge/traits.js';
import { verdict } from './judge/verdict.js';
import { readability } from './judge/readability.js';
import { quotations } from './quotations.js';

export default definePlugin({
  name: '@sumwright/readability',
  components: [
    quotations,
    traits,
    proseFeatures,
    linkFeatures,
    mentionFeatures,
    headingFeatures,
    verdict,
    readability,
    length,
    duplicates,
    readable,
    unquoted,
    pronouns,
  ],
});
