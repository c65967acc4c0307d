import { hashString } from '@sumwright/core/runtime';
import { scramble } from '@sumwright/numerics';

const SHINGLE_WORDS = 5;
const SKETCH_SIZE = 32;

/** The least hashes of a text's runs of words: a sample that its copies draw too (Broder 1997). */
function sketchOf(text: string): number[] {
  const words = (text.toLowerCase().match(/\S+/g) ?? []).map(hashString);
  const size = Math.min(SHINGLE_WORDS, words.length);
  const hashes = new Uint32Array(words.length - size + 1).map((_, start) => {
    let hash = 0;
    for (let at = start; at < start + size; at++) hash = scramble(hash ^ words[at]);
    return hash;
  });
  return [...new Set(hashes.sort())].slice(0, SKETCH_SIZE);
}

/**
 * Gives a function that numbers documents, with one number for all copies of one. Ids cannot tell:
 * they differ between files and repeat within them. Nor can equal text: DUC 2004 holds articles of
 * DUC 2003 without their datelines. A copy is a text that has most of its sketch from an earlier one.
 */
export function numberCopies(): (text: string) => number {
  const numbers = new Map<string, number>();
  const owners = new Map<number, number>();
  function numberNew(text: string): number {
    const sketch = sketchOf(text);
    const votes = sketch.flatMap((hash) => owners.get(hash) ?? []);
    const hasMost = (owner: number) =>
      2 * votes.filter((vote) => vote === owner).length > sketch.length;
    const number = votes.find(hasMost) ?? numbers.size;
    for (const hash of sketch) if (!owners.has(hash)) owners.set(hash, number);
    numbers.set(text, number);
    return number;
  }
  return (text) => numbers.get(text) ?? numberNew(text);
}
