import type { Span } from '@sumwright/core';
import { NO_TOKEN } from '../words/traits.js';

/** Push the next token; attach the top of the stack to the next token; or to the one beneath it. */
export const SHIFT = 0;
export const LEFT = 1;
export const RIGHT = 2;

/**
 * The state of the arc-hybrid transition system (Kuhlmann et al. 2011). Every run ends in one
 * projective tree, after two moves for each token. The arrays cover all tokens of an analysis.
 */
export class ArcHybrid {
  /** Each token's head, or `NO_TOKEN` for a root. */
  readonly heads: Int32Array;
  /** Each token's outermost dependent on either side. */
  readonly leftmost: Int32Array;
  readonly rightmost: Int32Array;
  /** The dependent of the same head that lies next further in. */
  readonly inner: Int32Array;
  readonly stack: Int32Array;
  depth = 0;
  next = 0;
  end = 0;

  constructor(tokenCount: number) {
    this.heads = new Int32Array(tokenCount);
    this.leftmost = new Int32Array(tokenCount);
    this.rightmost = new Int32Array(tokenCount);
    this.inner = new Int32Array(tokenCount);
    this.stack = new Int32Array(tokenCount);
  }

  begin([start, end]: Span): void {
    for (const links of [this.heads, this.leftmost, this.rightmost])
      links.fill(NO_TOKEN, start, end);
    this.depth = 0;
    this.next = start;
    this.end = end;
  }

  /** The possible moves as a bit set; empty once the tree is whole. */
  allowed(): number {
    const hasNext = this.next < this.end;
    return (
      (Number(hasNext) << SHIFT) |
      (Number(hasNext && this.depth > 0) << LEFT) |
      (Number(this.depth > 1) << RIGHT)
    );
  }

  move(move: number): void {
    if (move === SHIFT) {
      this.stack[this.depth++] = this.next++;
      return;
    }
    const dependent = this.stack[--this.depth];
    const head = move === LEFT ? this.next : this.stack[this.depth - 1];
    const outermost = move === LEFT ? this.leftmost : this.rightmost;
    this.heads[dependent] = head;
    this.inner[dependent] = outermost[head];
    outermost[head] = dependent;
  }

  /** The allowed moves that lose the fewest arcs of `gold` (Goldberg and Nivre 2013), as a bit set. */
  cheapestMoves(gold: Int32Array): number {
    const { stack, depth, next, end } = this;
    if (depth === 0) return 1 << SHIFT;
    const top = stack[depth - 1];
    const costs = [0, 0, 0];
    for (let level = 0; level < depth; level++) {
      if (gold[stack[level]] === next) costs[SHIFT]++;
      if (level < depth - 1 && gold[next] === stack[level]) costs[SHIFT]++;
    }
    const headIsAhead = gold[top] >= next || gold[top] === NO_TOKEN;
    const headIsBeneath = depth > 1 && gold[top] === stack[depth - 2];
    costs[LEFT] = Number((headIsAhead && gold[top] !== next) || headIsBeneath);
    costs[RIGHT] = Number(headIsAhead);
    for (let token = next; token < end; token++) {
      if (gold[token] !== top) continue;
      costs[LEFT]++;
      costs[RIGHT]++;
    }
    const allowed = this.allowed();
    const open = costs.map((cost, move) => ((allowed >> move) & 1 ? cost : Infinity));
    const least = Math.min(...open);
    return open.reduce((moves, cost, move) => moves | (Number(cost === least) << move), 0);
  }
}
