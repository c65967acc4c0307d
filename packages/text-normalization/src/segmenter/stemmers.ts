import { createRequire } from 'node:module';

type Stemmer = (word: string) => string;

/** The name of each language's Snowball stemmer in `@orama/stemmers`. */
// prettier-ignore
const STEMMERS = new Map(Object.entries({
  ar: 'arabic', bg: 'bulgarian', da: 'danish', de: 'german', el: 'greek', es: 'spanish',
  fi: 'finnish', fr: 'french', ga: 'irish', hi: 'indian', hu: 'hungarian', hy: 'armenian',
  id: 'indonesian', it: 'italian', lt: 'lithuanian', ne: 'nepali', nl: 'dutch', no: 'norwegian',
  pt: 'portuguese', ro: 'romanian', ru: 'russian', sr: 'serbian', sv: 'swedish', ta: 'tamil',
  tr: 'turkish', uk: 'ukrainian',
}));

export function stemmerOf(language: string): Stemmer | undefined {
  const name = STEMMERS.get(language);
  if (!name) return undefined;
  return (createRequire(import.meta.url)(`@orama/stemmers/${name}`) as { stemmer: Stemmer })
    .stemmer;
}
