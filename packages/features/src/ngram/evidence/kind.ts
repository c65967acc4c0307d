import { type Analysis, type Quotations, unitsOf } from '@sumwright/core';
import { coarse } from '../coarse.js';
import type { Census } from './census.js';

/** Figures that tell news from papers, meetings, threads, reviews and fiction. */
export function kindOf(analysis: Analysis, census: Census, { quoted }: Quotations) {
  const { counts } = unitsOf(analysis, 'word');
  const perThousand = (...words: string[]) =>
    (1000 *
      words.reduce((sum, word) => sum + (counts[analysis.words.ids.get(word) ?? -1] ?? 0), 0)) /
    (census.words + 1);
  let quotedTokens = 0;
  for (let token = 0; token < quoted.length; token++) quotedTokens += quoted[token];
  return {
    documents: coarse(Math.log2(census.documents || 1), 1.5),
    words: coarse(Math.log2(census.words + 1), 2),
    spoken: +(analysis.speakers.length > 0),
    dialogue: +(quotedTokens > analysis.tokens.count / 4),
    personal: +(perThousand('i', 'my', 'me', 'you') > 12),
    reported: +(perThousand('said', 'says', 'told') > 1.5),
  };
}
