import { SumwrightError } from '@sumwright/core';
import { type Matcher, share, toFiveDecimals } from './overlap.js';

const MOST_PAIRS = 8_000_000;

/** Gives the id of a gram extended by a term, or 0 if no reference holds it. */
type Extend = (gram: number, term: number) => number;
type GramWalk = (terms: Int32Array, extend: Extend, visit: (gram: number) => void) => void;

/** Counts the grams that two texts share, each as often as the text with fewer has it. */
function gramMatcher(walk: GramWalk): Matcher {
  return (references, termCount) => {
    const ids = new Map<number, number>();
    const find: Extend = (gram, term) => (gram && term && ids.get(gram * termCount + term)) || 0;
    const add: Extend = (gram, term) => {
      const known = find(gram, term);
      if (known) return known;
      const id = termCount + ids.size;
      ids.set(gram * termCount + term, id);
      return id;
    };
    const gramsOfReferences = references.map(({ terms }) => {
      const grams: number[] = [];
      walk(terms, add, (gram) => grams.push(gram));
      return grams;
    });
    const seen = new Int32Array(termCount + ids.size);
    const tallies = gramsOfReferences.map((grams) => {
      const counts = new Int32Array(seen.length);
      for (const gram of grams) counts[gram]++;
      return { counts, size: grams.length };
    });

    return ({ terms }) => {
      const shared: number[] = [];
      let summary = 0;
      walk(terms, find, (gram) => {
        summary++;
        if (gram && seen[gram]++ === 0) shared.push(gram);
      });
      const matches = tallies.map(({ counts, size }) => {
        let hits = 0;
        for (const gram of shared) hits += Math.min(seen[gram], counts[gram]);
        return { hits, reference: size, summary, merit: toFiveDecimals(share(hits, size)) };
      });
      for (const gram of shared) seen[gram] = 0;
      return matches;
    };
  };
}

/** ROUGE-N (Lin 2004, section 2). N-grams run across sentence ends. */
export const ngramMatcher = (size: number) =>
  gramMatcher((terms, extend, visit) => {
    for (let start = 0; start + size <= terms.length; start++) {
      let gram = terms[start];
      for (let at = start + 1; at < start + size && gram; at++) gram = extend(gram, terms[at]);
      visit(gram);
    }
  });

/** ROUGE-S and ROUGE-SU (Lin 2004, section 5). The script never counts the last unigram. */
export const skipBigramMatcher = (gap: number, withUnigrams: boolean) =>
  gramMatcher((terms, extend, visit) => {
    if (terms.length * Math.min(gap + 1, terms.length / 2) > MOST_PAIRS) {
      throw new SumwrightError(
        'limit-exceeded',
        `A text of ${terms.length} words has over ${MOST_PAIRS} pairs for ROUGE-S. ` +
          'Set a smaller gap, such as 4, or a limit in words.',
      );
    }
    for (let first = 0; first < terms.length - 1; first++) {
      if (withUnigrams) visit(terms[first]);
      const last = Math.min(terms.length - 1, first + gap + 1);
      for (let second = first + 1; second <= last; second++) {
        visit(extend(terms[first], terms[second]));
      }
    }
  });
