import { SumwrightError } from '@sumwright/core';

const UP = 0;
const LEFT = 1;
const DIAGONAL = 2;
/** One byte each. */
const MOST_CELLS = 250_000_000;

/**
 * Aligns one summary sentence with reference sentences by their weighted longest common
 * subsequence (Lin 2004, section 4). Its buffers are reused from one pair to the next.
 */
export class Aligner {
  private readonly inSentence: Uint8Array;
  private moves = new Uint8Array(0);
  private rows = new Int32Array(0);
  private scores = new Float64Array(0);
  private runs = new Int32Array(0);

  constructor(termCount: number) {
    this.inSentence = new Uint8Array(termCount);
  }

  /**
   * Sets `marks[i][j]` where term j of reference sentence i lies on its subsequence with `sentence`.
   * `worth[k]` is the worth of k matches in a row; without it, each match is worth 1.
   */
  mark(
    sentence: Int32Array,
    references: readonly Int32Array[],
    marks: readonly Uint8Array[],
    worth?: Float64Array,
  ): void {
    for (const term of sentence) this.inSentence[term] = 1;
    for (let index = 0; index < references.length; index++) {
      const height = this.chooseRows(references[index], worth !== undefined);
      this.fill(sentence, references[index], height, worth);
      this.trace(sentence.length, height, marks[index]);
    }
    for (const term of sentence) this.inSentence[term] = 0;
  }

  /**
   * A row for a term that the sentence lacks repeats the row above, so it is left out. With
   * weights, the first such row after a match stays: it ends the run.
   */
  private chooseRows(reference: Int32Array, weighted: boolean): number {
    if (this.rows.length < reference.length) this.rows = new Int32Array(2 * reference.length);
    let height = 0;
    let afterMatch = false;
    for (let at = 0; at < reference.length; at++) {
      const matches = this.inSentence[reference[at]] === 1;
      if (matches || (weighted && afterMatch)) this.rows[height++] = at;
      afterMatch = matches;
    }
    return height;
  }

  private fill(sentence: Int32Array, reference: Int32Array, height: number, worth?: Float64Array) {
    const width = sentence.length;
    if (height * width > MOST_CELLS) {
      throw new SumwrightError(
        'limit-exceeded',
        `Sentences of ${width} and ${reference.length} words are too long for ROUGE-L and ROUGE-W. ` +
          'Put each sentence on a line of its own, or set a limit in words.',
      );
    }
    if (this.moves.length < height * width) this.moves = new Uint8Array(height * width);
    if (this.scores.length < width) {
      this.scores = new Float64Array(2 * width);
      this.runs = new Int32Array(2 * width);
    }
    const { moves, rows, scores, runs } = this;
    for (let column = 0; column < width; column++) scores[column] = runs[column] = 0;
    for (let row = 0, cell = 0; row < height; row++) {
      const term = reference[rows[row]];
      let left = 0;
      let diagonal = 0;
      let run = 0;
      for (let column = 0; column < width; column++, cell++) {
        const up = scores[column];
        const runAbove = runs[column];
        if (sentence[column] === term) {
          left = worth ? diagonal + worth[run + 1] - worth[run] : diagonal + 1;
          runs[column] = run + 1;
          moves[cell] = DIAGONAL;
        } else {
          moves[cell] = up >= left ? UP : LEFT;
          if (up > left) left = up;
          runs[column] = 0;
        }
        scores[column] = left;
        diagonal = up;
        run = runAbove;
      }
    }
  }

  private trace(width: number, height: number, marks: Uint8Array): void {
    for (let row = height - 1, column = width - 1; row >= 0 && column >= 0;) {
      const move = this.moves[row * width + column];
      if (move === DIAGONAL) marks[this.rows[row]] = 1;
      if (move !== LEFT) row--;
      if (move !== UP) column--;
    }
  }
}
