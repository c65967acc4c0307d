import {
  type Analysis,
  type Candidate,
  countsIn,
  defineAnnotator,
  listAt,
  stemIndexOf,
  unitsOf,
} from '@sumwright/core';
import { topIndices } from '@sumwright/numerics';
import type { Coverage } from './coverage.js';

/** Content stems. A longer query describes a topic, which no one sentence answers. */
const LONGEST_QUESTION = 6;
/** Sentences. A longer summary has had room for the answer and its context. */
const LONGEST_SUMMARY = 3;
/** A summary answers when it holds this share of what the best sentence holds of the question. */
const ENOUGH = 0.75;

/** The weight of each stem that a question asks about. */
export type Question = ReadonlyMap<number, number>;

export const question = defineAnnotator({
  name: 'question',
  description: 'The content stems of a short query, each weighed by how few sentences hold it.',
  uses: ['query'],
  annotate({ analysis, query }): Question {
    const weights = new Map<number, number>();
    if (!query || stemIndexOf(query).stemsOf.items.length > LONGEST_QUESTION) return weights;
    const { content } = unitsOf(analysis, 'stem');
    const { sentencesOf } = stemIndexOf(analysis);
    countsIn(query, analysis, 'stem').forEach((count, stem) => {
      const holders = count > 0 && content[stem] ? listAt(sentencesOf, stem).length : 0;
      if (holders > 0) weights.set(stem, Math.log(1 + analysis.sentences.count / holders));
    });
    return weights;
  },
});

/**
 * When a short summary misses a pointed question, empties it and puts in the sentence that matches
 * best: behind the sentences that it leans on where they fit, and otherwise alone, since an answer
 * that lacks context serves better than none. Tells whether it did so.
 */
export function restartFromAnswer(
  summary: Coverage,
  { analysis, candidates }: { analysis: Analysis; candidates: readonly Candidate[] },
  asked: Question,
): boolean {
  if (asked.size === 0 || summary.chosen.length > LONGEST_SUMMARY) return false;
  const stems = unitsOf(analysis, 'stem');
  const matchOf = (...places: number[]) => {
    const held = places.map((at) => candidates[at].idsOf(stems));
    let match = 0;
    for (const [stem, weight] of asked) if (held.some((ids) => ids.includes(stem))) match += weight;
    return match;
  };
  const chosen = [...summary.chosen];
  summary.clear();
  const matches = candidates.map((_, at) => (summary.isOpen(at) ? matchOf(at) : 0));
  const best = matches.reduce((most, match) => Math.max(most, match), 0);
  if (matchOf(...chosen) >= ENOUGH * best) {
    for (const at of chosen) summary.add(at);
    return false;
  }
  const gains = matches.map((match, at) => (match === best ? summary.gain(at) : -Infinity));
  const [answer] = topIndices(gains, 1);
  if (!addWithContext(summary, candidates, answer)) summary.add(answer);
  return true;
}

/** Tries ever longer runs of sentences that end in the answer. Without success, adds nothing. */
function addWithContext(summary: Coverage, candidates: readonly Candidate[], answer: number) {
  const run = [answer];
  while (run.length <= LONGEST_SUMMARY) {
    for (const at of run) {
      if (!summary.isOpen(at) || !summary.hasContext(at)) break;
      summary.add(at);
    }
    if (summary.chosen.length === run.length) return true;
    summary.clear();
    const { sentence, document } = candidates[run[0]];
    const before = candidates.findIndex(
      (other) => other.sentence === sentence - 1 && other.document === document,
    );
    if (before < 0) break;
    run.unshift(before);
  }
  return false;
}
