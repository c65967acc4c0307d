import { type Alphabet, tokensOf } from './alphabets.js';
import { rougeStem } from './stem.js';
import { STOP_WORDS } from './word-lists.generated.js';

export interface TermOptions {
  /** Stem words, as `-m` does. Default: false. */
  readonly stem?: boolean;
  /** Leave out stop words, as `-s` does. Default: false. */
  readonly removeStopWords?: boolean;
}

/** Gives the terms that ROUGE counts in a sentence. */
export type TermReader = (sentence: string, alphabet?: Alphabet) => string[];

let stopWords: ReadonlySet<string> | undefined;

export function isRougeStopWord(token: string): boolean {
  stopWords ??= new Set(STOP_WORDS.split('\n'));
  return stopWords.has(token);
}

/** The reader remembers each distinct token, so keep one for a whole corpus. */
export function createTermReader({ stem, removeStopWords }: TermOptions = {}): TermReader {
  const known = new Map<string, string>();
  const learn = (token: string) => {
    const word = token.toLowerCase();
    const term = removeStopWords && isRougeStopWord(word) ? '' : stem ? rougeStem(word) : word;
    known.set(token, term);
    return term;
  };
  return (sentence, alphabet = 'ascii') => {
    const terms: string[] = [];
    for (const token of tokensOf(sentence, alphabet)) {
      const term = known.get(token) ?? learn(token);
      if (term !== '') terms.push(term);
    }
    return terms;
  };
}
