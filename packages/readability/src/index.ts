import { definePlugin } from '@sumwright/core';
import { duplicates } from './filters/duplicates.js';
import { length } from './filters/length.js';
import { pronouns } from './filters/pronouns.js';
import { quotations as unquoted } from './filters/quotations.js';
import { readable } from './filters/readable.js';
import { readability } from './judge/readability.js';
import { quotations } from './quotations.js';

export default definePlugin({
  name: '@sumwright/readability',
  components: [quotations, readability, length, duplicates, readable, unquoted, pronouns],
});
