/** A text as term ids. Id 0 stands for every term that no reference holds. */
export interface Passage {
  readonly terms: Int32Array;
  /** For ROUGE-L and ROUGE-W. Under a byte limit they may hold more than `terms`. */
  readonly sentences: readonly Int32Array[];
}

/** The sizes of a summary, a reference and what they share, in a measure's own units. */
export interface Overlap {
  readonly hits: number;
  readonly reference: number;
  readonly summary: number;
}

/** An overlap with one reference, and the figure by which the best reference is chosen. */
export interface Match extends Overlap {
  readonly merit: number;
}

/** Indexes references, whose ids lie below `termCount`, to match many summaries against each. */
export type Matcher = (
  references: readonly Passage[],
  termCount: number,
) => (summary: Passage) => Match[];

export interface RougeScore {
  readonly recall: number;
  readonly precision: number;
  readonly f: number;
}

/** Rounds as C's `%.5f` does. `toFixed` sends an exact tie up, where C sends it to the even digit. */
export function toFiveDecimals(value: number): number {
  const scaled = value * 1e5;
  const below = Math.floor(scaled);
  if (Math.abs(scaled - below - 0.5) > 1e-4) return Math.round(scaled) / 1e5;
  // The only doubles that lie exactly halfway are the odd multiples of 1/64.
  if (Number.isInteger(value * 64)) return (below + (below % 2)) / 1e5;
  return Number(value.toFixed(5));
}

export const share = (part: number, whole: number) => (whole > 0 ? part / whole : 0);

/** Van Rijsbergen's F: precision alone at an `alpha` of 1, recall alone at 0. */
export const fScore = (recall: number, precision: number, alpha: number) =>
  share(precision * recall, (1 - alpha) * precision + alpha * recall);
