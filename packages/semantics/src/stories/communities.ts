import { type Analysis, defineAnnotator, need, needVectors, unitsOf, z } from '@sumwright/core';
import { nearestPairs, type Pair } from './neighbours.js';
import { documentProfiles, namesOf, type Profile } from './profiles.js';

/** A first grouping of the documents, which rather cuts a story than joins two. */
export interface Communities {
  readonly groups: readonly (readonly number[])[];
  readonly profiles: readonly Profile[];
  readonly rarity: Float32Array;
  readonly isName: Uint8Array;
}

/** The part of the resource `ngram-priors` that tells how common a stem is in news, as a byte. */
interface Commonness {
  findStem(stem: string): number;
  readonly stems: { readonly common: Uint8Array };
}

/** Without counts for the language, long stems pass for rare ones. */
function rarityOf(analysis: Analysis, news: Commonness | undefined): Float32Array {
  const { content, label } = unitsOf(analysis, 'stem');
  const rarity = new Float32Array(content.length);
  for (let stem = 0; stem < content.length; stem++) {
    if (!content[stem]) continue;
    rarity[stem] = news
      ? 1 - news.stems.common[news.findStem(label(stem))] / 256
      : Math.min(0.4 + label(stem).length / 12, 1);
  }
  return rarity;
}

/** Whether one document is linked to all the others, as in most clusters. */
function hasHub(count: number, edges: readonly Pair[]): boolean {
  const degrees = new Int32Array(count);
  for (const { one, other } of edges) for (const end of [one, other]) degrees[end]++;
  return degrees.includes(count - 1);
}

export const communities = defineAnnotator({
  name: 'communities',
  description: 'Communities in a graph of the documents, linked by their names, words and meaning.',
  options: {
    link: z.number().min(0).max(1).default(0.35).describe('The least similarity that is an edge.'),
  },
  needs: {
    vectors: needVectors(),
    news: need.when('english', need.resource<Commonness>('ngram-priors')),
  },
  // Asynchronous, so that the graph libraries load only when there is a graph to split.
  async prepare({ analysis, options, needs: { vectors, news } }): Promise<Communities> {
    const all = [...analysis.documents.keys()];
    if (all.length < 2)
      return { groups: [all], profiles: [], rarity: new Float32Array(), isName: new Uint8Array() };
    const [rarity, isName] = [rarityOf(analysis, news), namesOf(analysis)];
    const meanings = vectors && { embedding: vectors.of(analysis), dimensions: vectors.dimensions };
    const profiles = documentProfiles(analysis, rarity, meanings);
    const edges = nearestPairs(profiles).filter((pair) => pair.similarity >= options.link);
    const groups = hasHub(all.length, edges)
      ? [all]
      : (await import('./louvain.js')).communitiesOf(all.length, edges);
    return { groups, profiles, rarity, isName };
  },
  annotate: ({ prepared }) => prepared,
});

export const needCommunities = () => need.annotator<Communities>(communities.name);
