import { defineWeighter, needParse, PairIndex, z } from '@sumwright/core/runtime';
import { pageRank, type WeightedGraph } from './page-rank.js';

/** The Markov random walk of Hong and Nenkova 2014, section 4.3. */
export const mrw = defineWeighter({
  name: 'mrw',
  description: 'PageRank of a word in the graph of syntactic dependencies.',
  unit: 'word',
  options: {
    jump: z.number().min(0.01).max(1).default(0.15).describe('Chance of a jump to any word.'),
    tolerance: z
      .number()
      .positive()
      .default(1e-4)
      .describe("The walk stops when no word's weight changes by this much."),
    stopWords: z.boolean().default(false).describe('Whether stop words are in the graph.'),
  },
  needs: { parse: needParse() },
  load: async () => (await import('graphology')).UndirectedGraph,
  weigh({ analysis: { tokens }, units, options, needs, loaded: UndirectedGraph }) {
    const graph: WeightedGraph = new UndirectedGraph();
    const nodeOf = new Int32Array(units.count).fill(-1);
    (options.stopWords ? units.counts : units.content).forEach((isNode, word) => {
      if (isNode) graph.addNode((nodeOf[word] = graph.order));
    });

    // Counting on integers first spares the graph a look-up for each token.
    const { head } = needs.parse;
    const pairs = new PairIndex(tokens.count);
    const dependencies = new Int32Array(tokens.count);
    for (let token = 0; token < tokens.count; token++) {
      if (head[token] < 0) continue;
      const dependent = nodeOf[tokens.word[token]];
      const governor = nodeOf[tokens.word[head[token]]];
      if (dependent < 0 || governor < 0 || dependent === governor) continue;
      dependencies[pairs.add(Math.min(dependent, governor), Math.max(dependent, governor))]++;
    }
    for (let pair = 0; pair < pairs.size; pair++) {
      const weight = dependencies[pair];
      graph.addEdgeWithKey(pair, pairs.left[pair], pairs.right[pair], { weight });
    }

    const rank = pageRank(graph, options);
    return new Float64Array(nodeOf).map((node) => (node < 0 ? 0 : rank[node]));
  },
});
