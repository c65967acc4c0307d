import { type Analysis, defineAnnotator, need, unitsOf } from '@sumwright/core';
import { type Census, needCensus } from './census.js';
import { needShortlist } from './shortlist.js';

export const needPostings = () => need.annotator<Postings>('postings');

/** Where each shortlisted n-gram occurs. Every method gives one value for each of them. */
export class Postings {
  /** Row `r` has the entries from `offsets[r]` up to `offsets[r + 1]`, in text order; never none. */
  readonly offsets: Int32Array;
  /** For each entry: its sentence, its occurrence among the n-grams, and its first and last token. */
  readonly sentence: Int32Array;
  readonly occurrence: Int32Array;
  readonly first: Int32Array;
  readonly last: Int32Array;
  /** Each row's stems. A single stem is both. */
  readonly left: Int32Array;
  readonly right: Int32Array;

  constructor(
    analysis: Analysis,
    census: Census,
    readonly rows: Int32Array,
  ) {
    const units = unitsOf(analysis, 'ngram');
    const next = new Int32Array(units.count).fill(-1);
    const offsets = (this.offsets = new Int32Array(rows.length + 1));
    rows.forEach((id, row) => (offsets[row + 1] = (next[id] = offsets[row]) + census.counts[id]));
    const entries = () => new Int32Array(offsets[rows.length]);
    const [sentences, occurrence, first, last] = [entries(), entries(), entries(), entries()];
    for (const sentence of census.sentences) {
      for (let at = units.offsets[sentence]; at < units.offsets[sentence + 1]; at++) {
        if (next[units.ids[at]] < 0) continue;
        const entry = next[units.ids[at]]++;
        sentences[entry] = sentence;
        occurrence[entry] = at;
        first[entry] = units.firstToken[at];
        last[entry] = units.lastToken[at];
      }
    }
    [this.sentence, this.occurrence, this.first, this.last] = [sentences, occurrence, first, last];
    const { word } = analysis.tokens;
    const stemsAt = (tokens: Int32Array) =>
      rows.map((_, row) => analysis.words.stem[word[tokens[offsets[row]]]]);
    [this.left, this.right] = [stemsAt(first), stemsAt(last)];
  }

  /** The values at some places, such as `rows` or `left`, times a factor. */
  pick(values: ArrayLike<number>, places = this.rows, factor = 1): Float32Array {
    const picked = new Float32Array(places.length);
    for (let at = 0; at < picked.length; at++) picked[at] = values[places[at]] * factor;
    return picked;
  }

  /** Of a value of the row's two stems, the lower. */
  low(values: ArrayLike<number>): Float32Array {
    const { left, right } = this;
    const low = new Float32Array(left.length);
    for (let row = 0; row < low.length; row++)
      low[row] = Math.min(values[left[row]], values[right[row]]);
    return low;
  }

  high(values: ArrayLike<number>): Float32Array {
    const { left, right } = this;
    const high = new Float32Array(left.length);
    for (let row = 0; row < high.length; row++)
      high[row] = Math.max(values[left[row]], values[right[row]]);
    return high;
  }

  /** Over each row's entries, of a value of their sentences or of other places, times a factor. */
  sum(values: Float32Array, factor = 1, places = this.sentence): Float32Array {
    const { offsets } = this;
    const sums = new Float32Array(offsets.length - 1);
    for (let row = 0, entry = 0; row < sums.length; row++) {
      let sum = 0;
      for (const end = offsets[row + 1]; entry < end; entry++) sum += values[places[entry]];
      sums[row] = sum * factor;
    }
    return sums;
  }

  mean(values: Float32Array, places = this.sentence): Float32Array {
    const { offsets } = this;
    const means = this.sum(values, 1, places);
    for (let row = 0; row < means.length; row++) means[row] /= offsets[row + 1] - offsets[row];
    return means;
  }

  max(values: Float32Array, places = this.sentence): Float32Array {
    return this.extreme(values, places, 1);
  }

  min(values: Float32Array): Float32Array {
    return this.extreme(values, this.sentence, -1);
  }

  private extreme(values: Float32Array, places: Int32Array, sign: 1 | -1): Float32Array {
    const { offsets } = this;
    const extremes = new Float32Array(offsets.length - 1);
    for (let row = 0, entry = 0; row < extremes.length; row++) {
      let most = sign * values[places[entry++]];
      for (const end = offsets[row + 1]; entry < end; entry++) {
        if (sign * values[places[entry]] > most) most = sign * values[places[entry]];
      }
      extremes[row] = sign * most;
    }
    return extremes;
  }

  /** In how many groups of adjacent sentences each row occurs. */
  distinct(groupOf: Int32Array, factor = 1): Float32Array {
    const { offsets, sentence } = this;
    const counts = new Float32Array(offsets.length - 1).fill(factor);
    for (let row = 0; row < counts.length; row++) {
      for (let entry = offsets[row] + 1; entry < offsets[row + 1]; entry++) {
        if (groupOf[sentence[entry]] !== groupOf[sentence[entry - 1]]) counts[row] += factor;
      }
    }
    return counts;
  }
}

export const postings = defineAnnotator({
  name: 'postings',
  description: 'Where each n-gram of the shortlist occurs.',
  needs: { census: needCensus(), rows: needShortlist() },
  annotate: ({ analysis, needs }) => new Postings(analysis, needs.census, needs.rows),
});
