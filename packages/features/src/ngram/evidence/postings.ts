import { type Analysis, type Columns, defineAnnotator, need, unitsOf } from '@sumwright/core';
import { type Census, needCensus } from './census.js';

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

  /** Of a value of the row's two stems, the lower and the higher. */
  range(values: ArrayLike<number>): { low: Float32Array; high: Float32Array } {
    const [low, high] = [this.pick(values, this.left), this.pick(values, this.right)];
    for (let row = 0; row < low.length; row++) {
      const left = low[row];
      low[row] = Math.min(left, high[row]);
      high[row] = Math.max(left, high[row]);
    }
    return { low, high };
  }

  /** Over each row's entries, of a value of their sentences or of other places. */
  over(values: Float32Array, places = this.sentence) {
    const { offsets } = this;
    const column = () => new Float32Array(offsets.length - 1);
    const [sum, mean, min, max] = [column(), column(), column(), column()];
    for (let row = 0; row < sum.length; row++) {
      let total = 0;
      let least = Infinity;
      let most = -Infinity;
      for (let entry = offsets[row]; entry < offsets[row + 1]; entry++) {
        const value = values[places[entry]];
        total += value;
        if (value < least) least = value;
        if (value > most) most = value;
      }
      sum[row] = total;
      mean[row] = total / (offsets[row + 1] - offsets[row]);
      min[row] = least;
      max[row] = most;
    }
    return { sum, mean, min, max };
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

  /** A number stands for the same value in every row. */
  columns(byName: Readonly<Record<string, Float32Array | number>>): Columns {
    const { rows } = this;
    const filled = (values: Float32Array | number) =>
      typeof values === 'number' ? new Float32Array(rows.length).fill(values) : values;
    return new Map(
      Object.entries(byName).map(([name, values]) => [name, { rows, values: filled(values) }]),
    );
  }
}

export const postings = defineAnnotator({
  name: 'postings',
  description: 'Where each n-gram of the shortlist occurs.',
  needs: { census: needCensus(), rows: need.annotator<Int32Array>('shortlist') },
  annotate: ({ analysis, needs }) => new Postings(analysis, needs.census, needs.rows),
});
