/** The answer to a question in two steps lies in a passage that the best sentences only name. */
import { WordClass } from '@sumwright/core';
import { topIndices } from '@sumwright/numerics';
import type { Matches } from '../matching/matches.js';
import { partsOf } from '../matching/vocabulary.js';

/** One of the sentences that match the query best. */
export interface Seed {
  readonly sentence: number;
  readonly passage: number;
  /** 1 for the best. */
  readonly strength: number;
}

export interface Hops {
  readonly seeds: readonly Seed[];
  /** For each passage, how surely a seed elsewhere names it, and the rest of a seed's passage does. */
  readonly named: Float32Array;
  readonly namedNearby: Float32Array;
}

const SEEDS = 4;

/** The share of a name's words that are among the given ones, if it is most of them. */
function mention(name: readonly string[], words: ReadonlySet<string>): number {
  let found = 0;
  for (const word of name) if (words.has(word)) found++;
  return found * 2 > name.length ? (found / name.length) ** 2 : 0;
}

/** The words of the sentences from `first` up to `end`, cut as those of a heading are. */
function wordsIn({ analysis }: Matches, first: number, end: number): Set<string> {
  const { sentences, tokens, words } = analysis;
  const found = new Set<string>();
  for (let token = sentences.firstToken[first]; token < sentences.firstToken[end]; token++) {
    const word = tokens.word[token];
    if (words.class[word] === WordClass.PUNCTUATION) continue;
    const text = words.text[word];
    if (text.includes('-') || text.includes('.')) for (const part of partsOf(text)) found.add(part);
    else found.add(text);
  }
  return found;
}

export function hopsOf(matches: Matches, rough: Float32Array): Hops {
  const { passages, headings } = matches;
  const best = topIndices(rough, SEEDS);
  const seeds = Array.from(best, (sentence) => ({
    sentence,
    passage: passages.of[sentence],
    strength: rough[sentence] > 0 ? (rough[sentence] / rough[best[0]]) ** 2 : 0,
  }));
  const named = new Float32Array(passages.count);
  const namedNearby = new Float32Array(passages.count);
  for (const { sentence, passage, strength } of seeds) {
    const own = wordsIn(matches, sentence, sentence + 1);
    const nearby = wordsIn(matches, passages.first[passage], passages.first[passage + 1]);
    const ownName = new Set(headings.names[passage]);
    headings.names.forEach((name, other) => {
      if (name.every((word) => ownName.has(word))) return;
      named[other] = Math.max(named[other], strength * mention(name, own));
      namedNearby[other] = Math.max(namedNearby[other], strength * mention(name, nearby));
    });
  }
  return { seeds, named, namedNearby };
}
