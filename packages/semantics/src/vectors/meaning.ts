import type { WordVectors } from '@sumwright/core';
import { createRandom, scramble } from '@sumwright/numerics';
import { addWeighted, toUnitLength } from './arithmetic.js';

/** A word's part in the vector of a sentence. */
export interface Meaning {
  readonly vector: Float32Array;
  readonly weight: number;
  /** If not, the vector says only which word it is. */
  readonly known: boolean;
}

/** Shorter parts would find words in every name. */
const SHORTEST_PART = 3;
const LONGEST_COMPOUND = 40;
const PREFIX = /^(?:re|un|de|co)/;

/** The rows of the two words in "maxage", the first as long as it can be, or of "try" in "retry". */
function compoundRows(table: WordVectors, word: string): number[] {
  if (word.length > LONGEST_COMPOUND) return [];
  for (let cut = word.length - SHORTEST_PART - 1; cut >= SHORTEST_PART; cut--) {
    const first = table.find(word.slice(0, cut));
    const second = first < 0 ? -1 : table.find(word.slice(cut));
    if (second >= 0) return [first, second];
  }
  const row = word.length > SHORTEST_PART + 1 ? table.find(word.replace(PREFIX, '')) : -1;
  return row < 0 ? [] : [row];
}

/** Without accents, and cut at whatever is not a letter: "café", "max_retries", "e-mail". */
function rowsOfParts(table: WordVectors, word: string): number[] {
  const parts =
    word
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .match(/[a-z]{2,}/g) ?? [];
  return parts.flatMap((part) => {
    const row = table.find(part);
    return row < 0 ? compoundRows(table, part) : [row];
  });
}

/** Random for each stem and nearly at right angles to all else, so that only the same stem matches. */
function signatureOf(stem: string, dimensions: number): Float32Array {
  let seed = 0;
  for (let at = 0; at < stem.length; at++) seed = scramble(seed + stem.charCodeAt(at));
  const random = createRandom(seed);
  const vector = new Float32Array(dimensions);
  for (let at = 0; at < dimensions; at++) vector[at] = random() - 0.5;
  return toUnitLength(vector);
}

/** By the word itself, or else its stem, or else its parts. */
export function meaningOf(table: WordVectors, word: string, stem: string): Meaning {
  let row = table.find(word);
  if (row < 0) row = table.find(stem);
  if (row >= 0) return { vector: table.vector(row), weight: table.weight(row), known: true };
  const rows = rowsOfParts(table, word);
  if (rows.length === 0) {
    return { vector: signatureOf(stem, table.dimensions), weight: 1, known: false };
  }
  const sum = new Float32Array(table.dimensions);
  let weight = 0;
  for (const part of rows) {
    addWeighted(sum, table.weight(part), table.vector(part));
    weight = Math.max(weight, table.weight(part));
  }
  return { vector: toUnitLength(sum), weight, known: true };
}
