import { join } from 'node:path';
import { orThrow, readJsonLines } from '@sumwright/formats';
import type { Judgement, Pair } from './pairs.js';

/** A row of `pairs/stsb-LANGUAGE-train.jsonl`. */
interface Rated {
  readonly first: string;
  readonly second: string;
  /** From 0, for unrelated sentences, to 5. */
  readonly rating: number;
  readonly source: string;
}

/** Their terms forbid commercial use. */
const FOR_MEASURING = new Set(['MSRpar', 'MSRvid']);

/** STS's scale: at 4 only unimportant details differ, at 3 important ones do, at 2 the news does. */
function judgementOf(rating: number): Judgement {
  const chance = Math.min(Math.max((rating - 3) / 1.2, 0), 1);
  const told: Judgement['told'] = [chance, chance];
  if (rating >= 3.8) return { relation: 'same', told };
  if (rating > 2.5) return { told };
  return { relation: rating > 1.2 ? ['different', 'changed', 'opposite'] : 'different', told };
}

/** The training part of the STS benchmark, in one language. */
export async function ratedPairs(data: string, language: string): Promise<Pair[]> {
  const pairs: Pair[] = [];
  for await (const line of readJsonLines(join(data, 'pairs', `stsb-${language}-train.jsonl`))) {
    const { first, second, rating, source } = orThrow(line).value as Rated;
    if (!FOR_MEASURING.has(source)) pairs.push({ texts: [first, second], ...judgementOf(rating) });
  }
  return pairs;
}
