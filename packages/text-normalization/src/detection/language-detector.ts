import { defineResource, type LanguageDetector } from '@sumwright/core';
import { sampleOf } from './sample.js';

/** Frequent in English, and rare in the other languages of its alphabet. */
const ENGLISH_WORD =
  /\s(?:the|and|that|with|this|from|have|has|were|said|which|would|they|you|it|his|she|not|but|are)(?=\s)/gi;
/** English has such a word in about 35 characters. */
const EVIDENT = 70;
const OTHER_SCRIPT = /[\u0370-\u1dff\u3040-\ud7ff]/;

const detector: LanguageDetector = {
  detect(documents) {
    const sample = sampleOf(documents);
    const englishWords = ` ${sample} `.match(ENGLISH_WORD)?.length ?? 0;
    const evident = englishWords > 2 && englishWords * EVIDENT >= sample.length;
    if (evident && !OTHER_SCRIPT.test(sample)) return 'en';
    return import('./identify.js').then(({ identify }) => identify(sample, evident));
  },
};

export const languageDetector = defineResource({
  name: 'language-detector',
  description: 'Tells the language by script, stop words and trigrams; English when in doubt.',
  load: () => detector,
});
