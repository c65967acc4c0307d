import { stemmer } from 'stemmer';
import smart from 'stopwords-json/dist/en.json' with { type: 'json' };
import { wordRules } from './word-rules.js';

/** What is left when a contraction is split: `wo` and `n't`. */
const CLITICS = ["'s", "n't", "'d", "'ll", "'m", "'re", "'ve", 'nt', 'll', 've', 'ca', 'wo', 'sha'];

export const englishRules = wordRules(new Set([...smart, ...CLITICS]), stemmer);
