import { type Analysis, type Embedding, WordClass } from '@sumwright/core';
import { cosine, topIndices } from '@sumwright/numerics';
import { addWeighted, toUnitLength } from '../vectors/arithmetic.js';

/** What a document, or a story, is about. */
export interface Profile {
  /** The weight of each telling stem. Their squares add up to 1. */
  readonly terms: ReadonlyMap<number, number>;
  /** The sum of those stems' word vectors, of length 1; empty without vectors. */
  readonly meaning: Float32Array;
}

const MOST_TERMS = 60;
/** The stems that make up a profile's meaning. */
const MOST_VECTORS = 20;
/** How much more a stem counts in a name, and each use of it in the title or the first sentences. */
const BOOST = { name: 1.15, lead: 2 };
const LEAD_SENTENCES = 2;
/** Each further use of a stem tells a little less. */
const COUNT_POWER = 0.7;

/** The heaviest of some stems, heaviest first. */
function termsOf(stems: readonly number[], weights: readonly number[]): Profile['terms'] {
  const top = topIndices(weights, MOST_TERMS);
  const length = Math.sqrt(top.reduce((sum, at) => sum + weights[at] * weights[at], 0)) || 1;
  const terms = new Map<number, number>();
  for (const at of top) terms.set(stems[at], weights[at] / length);
  return terms;
}

/** 1 for each stem that is always written with a capital. */
export function namesOf({ forms, words, stems }: Analysis): Uint8Array {
  const isName = new Uint8Array(stems.text.length).fill(1);
  forms.word.forEach((word, form) => (isName[words.stem[word]] &= forms.capitalized[form]));
  return isName;
}

/** `rarity` is an inverse document frequency for each stem. */
export function documentProfiles(
  analysis: Analysis,
  rarity: Float32Array,
  vectors?: { embedding: Embedding; dimensions: number },
): Profile[] {
  const { sentences, tokens, words, stems, firstSentence } = analysis;
  const isName = namesOf(analysis);
  const wordOf = new Int32Array(stems.text.length);
  words.stem.forEach((stem, word) => (wordOf[stem] = word));
  const counts = new Float32Array(stems.text.length);
  return analysis.titles.map((title, document) => {
    const found: number[] = [];
    const count = (word: number | undefined, weight: number) => {
      if (word === undefined || words.class[word] !== WordClass.CONTENT) return;
      if (counts[words.stem[word]] === 0) found.push(words.stem[word]);
      counts[words.stem[word]] += weight;
    };
    for (const word of title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [])
      count(words.ids.get(word), BOOST.lead);
    const [first, next] = [firstSentence[document], firstSentence[document + 1]];
    const leadEnd = sentences.firstToken[Math.min(first + LEAD_SENTENCES, next)];
    for (let token = sentences.firstToken[first]; token < sentences.firstToken[next]; token++) {
      count(tokens.word[token], token < leadEnd ? BOOST.lead : 1);
    }
    const weights = found.map((stem) => {
      const uses = counts[stem] === 1 ? 1 : Math.pow(counts[stem], COUNT_POWER);
      counts[stem] = 0;
      return uses * rarity[stem] * (isName[stem] ? BOOST.name : 1);
    });
    const terms = termsOf(found, weights);
    const meaning = new Float32Array(vectors?.dimensions ?? 0);
    let taken = 0;
    for (const [stem, weight] of terms) {
      if (taken++ === MOST_VECTORS) break;
      const vector = vectors?.embedding.word(wordOf[stem]);
      if (vector) addWeighted(meaning, weight, vector);
    }
    return { terms, meaning: toUnitLength(meaning) };
  });
}

/** The profile of some documents together. */
export function centroidOf(profiles: readonly Profile[]): Profile {
  if (profiles.length === 1) return profiles[0];
  const sums = new Map<number, number>();
  const meaning = new Float32Array(profiles[0].meaning.length);
  for (const profile of profiles) {
    for (const [stem, weight] of profile.terms) sums.set(stem, (sums.get(stem) ?? 0) + weight);
    addWeighted(meaning, 1, profile.meaning);
  }
  return { terms: termsOf([...sums.keys()], [...sums.values()]), meaning: toUnitLength(meaning) };
}

/** What the meaning counts beside the shared stems. */
const MEANING = 0.3;

export const meaningCosine = (one: Profile, other: Profile) => cosine(one.meaning, other.meaning);

export function similarity(one: Profile, other: Profile): number {
  let shared = 0;
  for (const [stem, weight] of one.terms) shared += weight * (other.terms.get(stem) ?? 0);
  if (one.meaning.length === 0) return shared;
  // Squared, because any two news stories are a little alike in meaning.
  return (1 - MEANING) * shared + MEANING * Math.max(meaningCosine(one, other), 0) ** 2;
}
