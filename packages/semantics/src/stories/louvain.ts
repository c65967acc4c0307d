import Graph from 'graphology';
import louvain from 'graphology-communities-louvain';
import type { Pair } from './neighbours.js';

// Both packages are CommonJS, with types that describe them as if they were not.
const { UndirectedGraph } = Graph as unknown as typeof import('graphology');
const detect = louvain as unknown as typeof louvain.default;

/** The Louvain communities of a graph (Blondel et al. 2008), each as a list of its nodes. */
export function communitiesOf(count: number, edges: readonly Pair[]): number[][] {
  const graph = new UndirectedGraph();
  for (let node = 0; node < count; node++) graph.addNode(node);
  for (const { one, other, similarity } of edges)
    graph.addEdge(one, other, { weight: similarity ** 2 });
  const labels = detect(graph, { randomWalk: false });
  const members = new Map<number, number[]>();
  for (let node = 0; node < count; node++) {
    (members.get(labels[node]) ?? members.set(labels[node], []).get(labels[node]))?.push(node);
  }
  return [...members.values()];
}
