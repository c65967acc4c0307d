import all from 'stopwords-json/stopwords-all.json' with { type: 'json' };

const LISTS = new Map<string, readonly string[]>(Object.entries(all));

/** The languages that `stopwords-json` has a list for. */
export const listedLanguages = (): readonly string[] => [...LISTS.keys()].sort();

/** Empty for a language that has no list. The English one is SMART's. */
export const stopWordList = (language: string): readonly string[] => LISTS.get(language) ?? [];
