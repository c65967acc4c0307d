import type { UndirectedGraph } from 'graphology';

/** Its nodes are named 0, 1, 2... because graphology throws on a name such as `constructor`. */
export type WeightedGraph = UndirectedGraph<Record<string, never>, { weight: number }>;

export interface Walk {
  /** The chance of a jump to any node. */
  readonly jump: number;
  /** The walk stops when no node's rank changes by this much. */
  readonly tolerance: number;
}

/**
 * PageRank (Page et al. 1998). graphology-metrics has one too, but it stops on the sum of the
 * changes, and throws on an empty graph or a slow walk.
 */
export function pageRank(graph: WeightedGraph, { jump, tolerance }: Walk): Float64Array {
  const { order, size } = graph;
  const sources = new Int32Array(size);
  const targets = new Int32Array(size);
  const weights = new Float64Array(size);
  const degrees = new Float64Array(order);
  let edge = 0;
  graph.forEachEdge((_, { weight }, source, target) => {
    degrees[(sources[edge] = Number(source))] += weight;
    degrees[(targets[edge] = Number(target))] += weight;
    weights[edge++] = weight;
  });

  let rank = new Float64Array(order).fill(1 / order);
  let next = new Float64Array(order);
  const outflow = new Float64Array(order);
  // The changes add up to at most 2 and shrink by 1 - jump a step, so only rounding can outlast this.
  const enoughSteps = 1 + Math.log(tolerance / 2) / Math.log(1 - jump);
  for (let step = 0, change = Infinity; change >= tolerance && step <= enoughSteps; step++) {
    let stranded = 0;
    for (let node = 0; node < order; node++) {
      if (degrees[node] === 0) stranded += rank[node];
      else outflow[node] = ((1 - jump) * rank[node]) / degrees[node];
    }
    next.fill((jump + (1 - jump) * stranded) / order);
    for (let at = 0; at < size; at++) {
      next[targets[at]] += weights[at] * outflow[sources[at]];
      next[sources[at]] += weights[at] * outflow[targets[at]];
    }
    change = 0;
    for (let node = 0; node < order; node++) {
      change = Math.max(change, Math.abs(next[node] - rank[node]));
    }
    [rank, next] = [next, rank];
  }
  return rank;
}
