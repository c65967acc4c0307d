import { type Analysis, buildStringIndex, PairIndex, unitsOf } from '@sumwright/core/runtime';
import type { PackedNgramIndex } from '@sumwright/models-en';

/** Room for every distinct stem and pair of the data. */
export const MOST_STEMS = 2 ** 19;
const MOST_PAIRS = 2 ** 23;
export const MOST_TERMS = MOST_STEMS + MOST_PAIRS;

/** The n-grams of a whole corpus: a stem's id, or `MOST_STEMS` plus a pair's. Term 0 never occurs. */
export class Terms {
  private readonly stems = new Map([['', 0]]);
  private readonly pairs = new PairIndex(MOST_PAIRS);

  /** The term of each n-gram of a cluster. */
  of(analysis: Analysis): Int32Array {
    const { count, pairs } = unitsOf(analysis, 'ngram');
    const ids = new Int32Array(count);
    const stems = analysis.stems.text;
    stems.forEach((stem, id) => {
      if (!this.stems.has(stem)) this.stems.set(stem, this.stems.size);
      ids[id] = this.stems.get(stem) ?? 0;
    });
    for (let pair = 0; pairs && pair < pairs.size; pair++) {
      ids[stems.length + pair] =
        MOST_STEMS + this.pairs.add(ids[pairs.left[pair]], ids[pairs.right[pair]]);
    }
    return ids;
  }

  stemsOf(pair: number): [left: number, right: number] {
    return [this.pairs.left[pair - MOST_STEMS], this.pairs.right[pair - MOST_STEMS]];
  }

  /** An index of the terms that pass, with the term at each of its places. Term 0 is at place 0. */
  packed(passes: (term: number) => boolean) {
    const stems = [...this.stems].filter(([, term]) => term === 0 || passes(term));
    if (stems.length > 2 ** 16) throw new Error('A table of n-grams has room for 65,536 stems.');
    const placeOf = new Int32Array(MOST_STEMS);
    stems.forEach(([, term], place) => (placeOf[term] = place));
    const pairs = [{ term: 0, left: 0, right: 0 }];
    for (let term = MOST_STEMS; term < MOST_STEMS + this.pairs.size; term++) {
      if (!passes(term)) continue;
      const [left, right] = this.stemsOf(term).map((stem) => placeOf[stem]);
      if (left > 0 && right > 0) pairs.push({ term, left, right });
    }
    pairs.sort((a, b) => a.left - b.left || a.right - b.right);
    const offsets = new Int32Array(stems.length + 1);
    for (const { left } of pairs) offsets[left + 1]++;
    for (let stem = 0; stem < stems.length; stem++) offsets[stem + 1] += offsets[stem];
    const index: PackedNgramIndex = {
      index: buildStringIndex(stems.map(([stem]) => stem)),
      offsets,
      seconds: Uint16Array.from(pairs, ({ right }) => right),
    };
    return { index, stems: stems.map(([, term]) => term), pairs: pairs.map(({ term }) => term) };
  }
}
