import { Aligner } from './alignment.js';
import { exactPower } from './exact-power.js';
import { type Matcher, type Passage, share } from './overlap.js';

function tally(terms: Int32Array, termCount: number): Int32Array {
  const counts = new Int32Array(termCount);
  for (const term of terms) counts[term]++;
  return counts;
}

/**
 * ROUGE-L, or ROUGE-W when given a weight (Lin 2004, sections 3.2 and 4): each reference sentence
 * is matched by the union of its common subsequences with all the summary's sentences.
 */
export function subsequenceMatcher(weight?: number): Matcher {
  const power = (length: number) => (weight === undefined ? length : exactPower(length, weight));
  let worth = new Float64Array(0);

  /** Also extends `worth` to this length. */
  function weigh(length: number): number {
    if (weight === undefined) return length;
    if (worth.length <= length) {
      worth = Float64Array.from({ length: length + 64 }, (_, run) => worth[run] ?? power(run));
    }
    return worth[length];
  }

  /** `allowance` says how often each term may still count. */
  function countHits(sentences: Passage['sentences'], marks: Uint8Array[], allowance: Int32Array) {
    let hits = 0;
    sentences.forEach((sentence, index) => {
      const marked = marks[index];
      let run = 0;
      for (let at = 0; at < sentence.length; at++) {
        if (!marked[at] || allowance[sentence[at]]-- <= 0) continue;
        if (weight === undefined) {
          hits++;
        } else if (at + 1 < sentence.length && marked[at + 1]) {
          run++;
        } else {
          hits += worth[run + 1];
          run = 0;
        }
      }
      marked.fill(0);
    });
    return hits;
  }

  return (references, termCount) => {
    const aligner = new Aligner(termCount);
    const prepared = references.map(({ terms, sentences }) => {
      const size = sentences.reduce((sum, { length }) => sum + weigh(length), 0);
      return {
        sentences,
        counts: tally(terms, termCount),
        marks: sentences.map(({ length }) => new Uint8Array(length)),
        size,
        // The script weighs the reference's size a second time, so ROUGE-W recall stays below 1.
        reference: power(size),
      };
    });
    const allSentences = prepared.flatMap(({ sentences }) => sentences);
    const allMarks = prepared.flatMap(({ marks }) => marks);
    const allowance = new Int32Array(termCount);

    return (summary) => {
      for (const sentence of summary.sentences) {
        aligner.mark(sentence, allSentences, allMarks, weight === undefined ? undefined : worth);
      }
      const inSummary = tally(summary.terms, termCount);
      return prepared.map(({ sentences, counts, marks, size, reference }) => {
        for (let term = 0; term < termCount; term++) {
          allowance[term] = Math.min(counts[term], inSummary[term]);
        }
        const hits = countHits(sentences, marks, allowance);
        return { hits, reference, summary: weigh(summary.terms.length), merit: share(hits, size) };
      });
    };
  };
}
