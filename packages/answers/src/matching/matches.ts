import type { Analysis, WordVectors } from '@sumwright/core';
import { sum } from '@sumwright/numerics';
import { Grid } from './grid.js';
import { type Headings, headingsOf } from './headings.js';
import { Matcher, type WordMatch } from './matcher.js';
import { type Passages, passagesOf } from './passages.js';
import { type Term, termsOf } from './terms.js';
import { Vocabulary } from './vocabulary.js';

/** Where the terms of a query, and words like them, stand in a cluster. */
export interface Matches {
  readonly analysis: Analysis;
  readonly query: Analysis;
  readonly terms: readonly Term[];
  /** By the id of a form. */
  readonly forms: readonly WordMatch[];
  readonly passages: Passages;
  readonly headings: Headings;
  readonly inSentence: Grid;
  /** With the passage's headings. */
  readonly inPassage: Grid;
  /** In how many sentences of the passage the term stands. Another word counts as a fraction. */
  readonly frequency: Grid;
  /** For each term, its best likeness anywhere. */
  readonly best: Float64Array;
  /** For each sentence, about its cosine with the query. */
  readonly topical: Float32Array;
  /** Weights of the terms that add up to 1: by rarity in the language, and also in the cluster. */
  readonly general: Float64Array;
  readonly specific: Float64Array;
  /** The latter, raised where the text never says "vacation" and "holiday" is the most it has. */
  readonly stretched: Float64Array;
}

export function shares(weights: ArrayLike<number>): Float64Array {
  const total = sum(weights) || 1;
  return Float64Array.from(weights, (weight) => weight / total);
}

function matchSentences(
  { sentences, tokens }: Analysis,
  forms: readonly WordMatch[],
  terms: number,
) {
  const inSentence = new Grid(sentences.count, terms);
  const topical = new Float32Array(sentences.count);
  for (let sentence = 0, token = 0; sentence < sentences.count; sentence++) {
    let along = 0;
    let squares = 1;
    for (const end = sentences.firstToken[sentence + 1]; token < end; token++) {
      const match = forms[tokens.form[token]];
      if (match.likeness) inSentence.raise(sentence, match.likeness);
      along += match.weight * match.topical;
      squares += match.weight * match.weight;
    }
    // The length that the sentence's vector would have if its words were unrelated.
    topical[sentence] = along / Math.sqrt(squares);
  }
  return { inSentence, topical };
}

export function matchesOf(analysis: Analysis, query: Analysis, table?: WordVectors): Matches {
  const terms = termsOf(query, table);
  const vocabulary = new Vocabulary(analysis, new Matcher(terms, table));
  const { forms } = vocabulary;
  const passages = passagesOf(analysis);
  const headings = headingsOf(analysis, passages, vocabulary, terms.length);
  const { inSentence, topical } = matchSentences(analysis, forms, terms.length);
  const inPassage = new Grid(passages.count, terms.length);
  const frequency = new Grid(passages.count, terms.length);
  const best = new Float64Array(terms.length);
  const holders = new Float64Array(terms.length);
  inPassage.values.set(headings.all.values);
  for (let sentence = 0; sentence < inSentence.count; sentence++) {
    const passage = passages.of[sentence];
    inPassage.absorb(passage, inSentence, sentence);
    for (let term = 0; term < terms.length; term++) {
      const own = inSentence.at(sentence, term) ** 2;
      frequency.values[passage * terms.length + term] += own;
      best[term] = Math.max(best[term], inPassage.at(passage, term));
      holders[term] += Math.max(own, 0.5 * headings.all.at(passage, term) ** 2);
    }
  }
  const general = shares(terms.map(({ rarity }) => rarity));
  const specific = shares(
    general.map(
      (weight, term) =>
        Math.pow(weight, 0.7) * Math.log((inSentence.count + 3) / (holders[term] + 1)),
    ),
  );
  const stretched = specific.map((weight, term) => weight / Math.max(best[term], 0.5));
  const grids = { inSentence, inPassage, frequency, best, stretched };
  return {
    analysis,
    query,
    terms,
    forms,
    passages,
    headings,
    ...grids,
    topical,
    general,
    specific,
  };
}
