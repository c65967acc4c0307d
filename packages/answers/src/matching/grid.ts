/** For each of some pieces of text and each term of the query, how well the piece has the term. */
export class Grid {
  readonly values: Float32Array;

  constructor(
    readonly count: number,
    readonly terms: number,
  ) {
    this.values = new Float32Array(count * terms);
  }

  at(piece: number, term: number): number {
    return this.values[piece * this.terms + term];
  }

  /** Keeps the better of what the piece has and what a word brings. */
  raise(piece: number, likeness: readonly number[]): void {
    const { values, terms } = this;
    for (let term = 0, at = piece * terms; term < terms; term++, at++) {
      if (likeness[term] > values[at]) values[at] = likeness[term];
    }
  }

  /** The same, with a share of what a piece of another grid has. */
  absorb(piece: number, other: Grid, from: number, share = 1): void {
    const { values, terms } = this;
    for (let term = 0, at = piece * terms; term < terms; term++, at++) {
      const value = share * other.values[from * terms + term];
      if (value > values[at]) values[at] = value;
    }
  }

  /** The weighted sum over the terms. */
  cover(piece: number, weights: Float64Array): number {
    const { values, terms } = this;
    let sum = 0;
    for (let term = 0; term < terms; term++) sum += weights[term] * values[piece * terms + term];
    return sum;
  }

  /** The weights of the terms that the piece has at least this well. */
  coverFrom(least: number, piece: number, weights: Float64Array): number {
    const { values, terms } = this;
    let sum = 0;
    for (let term = 0; term < terms; term++) {
      if (values[piece * terms + term] >= least) sum += weights[term];
    }
    return sum;
  }
}
