import { defineAnnotator, need, type Vectors, type WordVectors } from '@sumwright/core';
import { type Matches, matchesOf } from '../matching/matches.js';
import { languageOption } from '../stages/stage.js';
import type { Columns } from './columns.js';
import { type Shortlist, shortlistOf } from './shortlist.js';
import { tableOf } from './table.js';

export interface Cues {
  readonly matches: Matches;
  readonly shortlist: Shortlist;
  /** A row for each sentence of the shortlist. */
  readonly table: Columns;
}

export const answerCues = defineAnnotator({
  name: 'answer-cues',
  description: 'How the sentences that come nearest to the query match it, for the answer model.',
  options: languageOption,
  uses: ['query'],
  needs: ({ english }) => ({
    words: english ? [need.resource<WordVectors>('word-vectors')] : [],
    vectors: english ? [need.annotator<Vectors>('vectors')] : [],
  }),
  annotate({ analysis, query, needs: { words, vectors } }): Cues | undefined {
    if (!query || analysis.sentences.count === 0) return undefined;
    const matches = matchesOf(analysis, query, words[0]);
    const shortlist = shortlistOf(matches);
    return { matches, shortlist, table: tableOf(matches, shortlist, vectors[0]) };
  },
});
