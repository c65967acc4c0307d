import type { Analysis } from '@sumwright/core';
import { mean, median } from '@sumwright/numerics';
import type { Communities } from './communities.js';
import type { Pair } from './neighbours.js';
import { centroidOf, meaningCosine, type Profile, similarity } from './profiles.js';

export interface Group {
  readonly members: readonly number[];
  readonly centroid: Profile;
  /** The mean similarity of its documents to its centroid. */
  readonly cohesion: number;
  /** The mean length of its documents. */
  readonly tokens: number;
}

/** So many of a profile's heaviest stems say what it is about. */
const KEY_TERMS = 5;
const PERSONAL = ['i', 'my', 'me', 'you', 'your'];

/** Describes groups of a cluster's documents, and pairs of them, for the model that joins them. */
export class PairFeatures {
  /** Reviews and letters differ more within one matter than reports do. */
  private readonly personal: number;
  private readonly spoken: number;

  constructor(
    private readonly analysis: Analysis,
    private readonly communities: Communities,
  ) {
    const { tokens, words, sentences } = analysis;
    const isPersonal = new Uint8Array(words.text.length);
    for (const word of PERSONAL) isPersonal[words.ids.get(word) ?? -1] = 1;
    this.personal =
      tokens.word.reduce((sum, word) => sum + isPersonal[word], 0) / (tokens.count || 1);
    this.spoken =
      sentences.speaker.reduce((sum, speaker) => sum + Number(speaker >= 0), 0) /
      (sentences.count || 1);
  }

  groupOf(members: readonly number[]): Group {
    const { sentences, firstSentence } = this.analysis;
    const profiles = members.map((at) => this.communities.profiles[at]);
    const centroid = centroidOf(profiles);
    const lengthOf = (at: number) =>
      sentences.firstToken[firstSentence[at + 1]] - sentences.firstToken[firstSentence[at]];
    const cohesion = mean(profiles.map((profile) => similarity(profile, centroid)));
    return { members, centroid, cohesion, tokens: mean(members.map(lengthOf)) };
  }

  tableOf(groups: readonly Group[], pairs: readonly Pair[]): Record<string, number[]> {
    const best = new Float32Array(groups.length);
    for (const pair of pairs)
      for (const end of [pair.one, pair.other]) best[end] = Math.max(best[end], pair.similarity);
    const all = this.analysis.documents.length;
    const cluster = {
      groups: groups.length,
      personal: this.personal,
      spoken: this.spoken,
      typical: median(pairs.map((pair) => pair.similarity)),
      largest: groups.reduce((most, { members }) => Math.max(most, members.length), 0) / all,
    };
    const rows = pairs.map(({ one, other, similarity }): Record<string, number> => {
      const [few, many] =
        groups[one].members.length <= groups[other].members.length ? [one, other] : [other, one];
      const [small, large] = [groups[few], groups[many]];
      return {
        ...cluster,
        ...this.overlapOf(small.centroid, large.centroid),
        similarity,
        meaning: meaningCosine(small.centroid, large.centroid),
        'behind-best': best[few] - similarity,
        'small-size': small.members.length,
        'small-cohesion': small.cohesion,
        'large-cohesion': large.cohesion,
        'against-cohesion': similarity / (small.cohesion * large.cohesion || 1),
        'small-tokens': small.tokens,
        'large-tokens': large.tokens,
      };
    });
    return Object.fromEntries(
      Object.keys(rows[0]).map((name) => [name, rows.map((row) => row[name])]),
    );
  }

  private overlapOf(small: Profile, large: Profile) {
    const { rarity, isName } = this.communities;
    const overlap = { names: 0, words: 0, rare: 0, strongest: 0, stems: 0 };
    for (const [stem, weight] of small.terms) {
      const product = weight * (large.terms.get(stem) ?? 0);
      overlap[isName[stem] ? 'names' : 'words'] += product;
      overlap.rare += product * rarity[stem] ** 2;
      overlap.strongest = Math.max(overlap.strongest, product);
      overlap.stems += Number(product > 0) / small.terms.size;
    }
    const keyTermsIn = (own: Profile, other: Profile) =>
      [...own.terms.keys()]
        .slice(0, KEY_TERMS)
        .reduce((sum, stem) => sum + (other.terms.get(stem) ?? 0), 0);
    const keys = [keyTermsIn(small, large), keyTermsIn(large, small)];
    return { ...overlap, 'keys-low': Math.min(...keys), 'keys-high': Math.max(...keys) };
  }
}
