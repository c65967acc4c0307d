import { createRequire } from 'node:module';

/** The list that `stopwords-json` has for a language. Its English one is SMART's. */
export const stopWordList = (language: string): string[] =>
  createRequire(import.meta.url)(`stopwords-json/dist/${language}.json`) as string[];
