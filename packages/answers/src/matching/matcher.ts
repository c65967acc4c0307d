import type { WordVectors } from '@sumwright/core';
import { cosine } from '@sumwright/numerics';
import { rowOf, type Term } from './terms.js';

/** How one word of the text bears on the query. */
export interface WordMatch {
  /** For each term, from 0 to 1, which is the same stem. Absent when all are 0. */
  readonly likeness: readonly number[] | undefined;
  readonly isTerm: boolean;
  /** Its cosine with the query as a whole. */
  readonly topical: number;
  /** How much it counts in a sentence. */
  readonly weight: number;
}

/** Unrelated words seldom have a greater cosine than the first; synonyms reach the second. */
const [UNRELATED, ALIKE] = [0.16, 0.72];
/** The most that another word is worth, and one that the spelling relates. */
const SYNONYM = 0.9;
const RELATIVE = 0.75;
/** A word this far from the query as a whole is near none of its terms, which saves most cosines. */
const LEAST_TOPICAL = 0.08;
/** "The" is near no term in any useful way. */
const LEAST_WEIGHT = 0.35;
const SHORTEST_ROOT = 4;
const IS_ASCII = /^[ -~]*$/;

const withoutAccents = (word: string) =>
  IS_ASCII.test(word) ? word : word.normalize('NFD').replace(/\p{M}/gu, '');

/** Finds misspellings, forms that the stemmer missed and, if asked, the parts of compounds. */
function likenessOfSpelling(one: string, other: string, compounds: boolean): number {
  const shorter = Math.min(one.length, other.length);
  if (shorter < SHORTEST_ROOT) return 0;
  let shared = 0;
  while (shared < shorter && one.charCodeAt(shared) === other.charCodeAt(shared)) shared++;
  if (compounds && (one.length > other.length ? one.includes(other) : other.includes(one))) {
    shared = shorter;
  }
  if (shared < SHORTEST_ROOT) return 0;
  return RELATIVE * Math.sqrt(shared / Math.max(one.length, other.length)) * (shared / shorter);
}

/** Compares words with the terms of a query. */
export class Matcher {
  private readonly byStem: ReadonlyMap<string, number>;
  private readonly spellings: readonly string[];
  private readonly centre: Float32Array;
  private readonly zeros: readonly number[];

  constructor(
    readonly terms: readonly Term[],
    private readonly table: WordVectors | undefined,
  ) {
    this.byStem = new Map(terms.map(({ stem }, term) => [stem, term]));
    this.zeros = [...new Float64Array(terms.length)];
    this.spellings = terms.map(({ stem }) => withoutAccents(stem));
    const sum = new Float32Array(table?.dimensions ?? 0);
    for (const { vector, rarity } of terms) {
      for (let at = 0; vector && at < sum.length; at++) sum[at] += rarity * vector[at];
    }
    const length = Math.sqrt(cosine(sum, sum)) || 1;
    this.centre = sum.map((value) => value / length);
  }

  match(word: string, stem: string): WordMatch {
    const { table, terms } = this;
    const row = table ? rowOf(table, word, stem) : -1;
    const weight = table && row >= 0 ? table.weight(row) : 1;
    const vector = row >= 0 && weight >= LEAST_WEIGHT ? table?.vector(row) : undefined;
    const topical = vector ? cosine(vector, this.centre) : 0;
    const same = this.byStem.get(stem);
    const spelling = row < 0 ? withoutAccents(stem) : stem;
    let likeness: number[] | undefined;
    for (let term = 0; term < terms.length; term++) {
      const other = terms[term].vector;
      let value = 0;
      if (term === same) value = 1;
      else if (row < 0 || !other)
        value = likenessOfSpelling(spelling, this.spellings[term], !table);
      else if (vector && topical >= LEAST_TOPICAL) {
        value = Math.min((cosine(vector, other) - UNRELATED) / (ALIKE - UNRELATED), SYNONYM);
      }
      if (value > 0) (likeness ??= this.zeros.slice())[term] = value;
    }
    return { likeness, isTerm: same !== undefined, topical, weight };
  }

  /** For a word that the normalizer has not seen: a term's stem, if it has no more than an ending. */
  guessStem(word: string): string {
    const isForm = ({ word: asked, stem }: Term) =>
      word === asked ||
      (word.startsWith(stem) && /^(?:e?[sd]?|ing)$/.test(word.slice(stem.length)));
    return this.terms.find(isForm)?.stem ?? word;
  }
}
