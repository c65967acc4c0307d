import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';

const require = createRequire(import.meta.url);
const fileOf = (language: string) => `stopwords-json/dist/${language}.json`;

let listed: string[] | undefined;

/** The languages that `stopwords-json` has a list for. */
export const listedLanguages = (): readonly string[] =>
  (listed ??= readdirSync(dirname(require.resolve(fileOf('en'))))
    .map((file) => file.replace('.json', ''))
    .sort());

/** Empty for a language that has no list. The English one is SMART's. */
export const stopWordList = (language: string): readonly string[] =>
  listedLanguages().includes(language) ? (require(fileOf(language)) as string[]) : [];
