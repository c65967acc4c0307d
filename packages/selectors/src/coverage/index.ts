import { type Candidate, defineSelector, needReadability, needRelations, z } from '@sumwright/core';
import { mean } from '@sumwright/numerics';
import { similarityOption } from '../redundancy.js';
import { beamSearch } from './beam-search.js';
import { Coverage } from './coverage.js';
import { greedyStart } from './greedy-start.js';
import { topUp } from './top-up.js';

const share = () => z.number().min(0).max(1);

/** After this many, the room that repeats leave stays unused. */
const MOST_FILLS = 8;

function fill(
  summary: Coverage,
  candidates: readonly Candidate[],
  options: Readonly<Record<'depth' | 'width' | 'breadth' | 'toll', number>>,
): void {
  greedyStart(summary, candidates, options.depth * mean(summary.costs));
  // A second pass finds the short sentences that fit only the last of the room.
  for (let size = -1; size < summary.chosen.length;) {
    size = summary.chosen.length;
    beamSearch(summary, options.width, options.breadth);
  }
  if (options.toll > 0) topUp(summary, candidates);
}

/** Budgeted maximum coverage (Gillick and Favre 2009), by search in place of an integer program. */
export const coverage = defineSelector({
  name: 'coverage',
  description: 'Searches for the sentences that cover the most weight within the budget.',
  options: {
    unigrams: z.number().min(0).default(0.15).describe('What a single stem counts beside a pair.'),
    repeats: share().default(0).describe('How far a unit that is already covered counts again.'),
    similarity: similarityOption,
    context: z.boolean().default(true).describe('Take a sentence only with the context it needs.'),
    toll: z
      .number()
      .min(0)
      .default(2)
      .describe('A sentence must add more than this many words of the best sentences do.'),
    width: z.int().positive().default(8).describe('Partial summaries that the beam keeps.'),
    breadth: z.int().positive().default(40).describe('Candidates that the beam tries.'),
    depth: z
      .int()
      .positive()
      .default(6)
      .describe('Sentences left to the beam; greedy before that.'),
  },
  needs: ({ similarity }) => ({
    readability: needReadability(),
    relations: similarity < 1 ? [needRelations()] : [],
  }),
  select(job) {
    const { options, needs, given = [] } = job;
    const candidates = [...job.candidates, ...given.map(({ candidate }) => candidate)];
    const summary = new Coverage(
      { ...job, candidates },
      needs.readability,
      needs.relations[0],
      options,
    );
    for (let at = job.candidates.length; at < candidates.length; at++) summary.add(at);
    // The relation is too costly to ask within the search, so it checks what the search found.
    for (let fills = 1; ; fills++) {
      fill(summary, candidates, options);
      if (!summary.dropRetold(given.length) || fills === MOST_FILLS) break;
    }
    if (summary.chosen.length === 0) {
      // No candidate has any weight, but any sentence is a better answer than none.
      const first = candidates.findIndex((_, at) => summary.isOpen(at) && summary.hasContext(at));
      if (first >= 0) summary.add(first);
    }

    const chosen = [...summary.chosen];
    summary.clear();
    return chosen.map((candidate) => {
      const score = Math.max(summary.gain(candidate), 0);
      summary.add(candidate);
      return { candidate: candidates[candidate], score };
    });
  },
});
