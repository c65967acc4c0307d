import { type Analysis, WordClass, type WordVectors } from '@sumwright/core';

/** A word of the query that an answer may repeat. */
export interface Term {
  readonly word: string;
  readonly stem: string;
  /** From 0 for "the" to 1 for a word that says much. It does not depend on the documents. */
  readonly rarity: number;
  readonly vector: Float32Array | undefined;
  /** Where it first stands among the query's tokens. */
  readonly token: number;
}

/** A longer query keeps its rarest terms, so that the time does not grow with it. */
const MOST_TERMS = 24;
const LEAST_RARITY = 0.08;
const STOP_WORD_SHARE = 0.45;
const ASKING =
  /^(?:wh(?:at|o|om|ose|en|ere|ich|y)|how|many|much|do|does|did|i|me|my|am|can|could|should|n't|'[a-z]+)$/;
const HAS_DIGIT = /\d/;

/** The row of a word, or else of its stem; -1 when neither has one. */
export function rowOf(table: WordVectors, word: string, stem: string): number {
  const row = table.find(word);
  return row < 0 && stem !== word ? table.find(stem) : row;
}

/** The logarithm of a word's share of English text, which its weight is made from, rescaled. */
export function rarityOf(table: WordVectors, row: number): number {
  const weight = row < 0 ? 1 : table.weight(row);
  return Math.min(Math.max((Math.log(weight / (1.003 - weight)) + 2.4) / 8, 0), 1);
}

/** Without statistics of the language, long words are taken to be rare. */
const rarityByLength = (word: string) => Math.min(0.35 + 0.06 * word.length, 1);

/** The query's distinct terms, in its order. `table` is absent in other languages than English. */
export function termsOf({ tokens, words, stems }: Analysis, table?: WordVectors): Term[] {
  const terms = new Map<string, Term>();
  tokens.word.forEach((id, token) => {
    const [word, stem] = [words.text[id], stems.text[words.stem[id]]];
    if (words.class[id] === WordClass.PUNCTUATION || terms.has(stem)) return;
    const isStop = words.class[id] === WordClass.STOP;
    if (table ? ASKING.test(word) : isStop && word.length < 5) return;
    const row = table ? rowOf(table, word, stem) : -1;
    const rarity =
      (table ? rarityOf(table, row) : rarityByLength(word)) * (isStop ? STOP_WORD_SHARE : 1);
    // The vectors of 1998 and 1999 are nearly the same, but one does not stand for the other.
    const vector = row < 0 || HAS_DIGIT.test(word) ? undefined : table?.vector(row);
    if (rarity >= LEAST_RARITY) terms.set(stem, { word, stem, rarity, vector, token });
  });
  return [...terms.values()]
    .sort((a, b) => b.rarity - a.rarity)
    .slice(0, MOST_TERMS)
    .sort((a, b) => a.token - b.token);
}
