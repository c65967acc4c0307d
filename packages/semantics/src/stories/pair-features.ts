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
    const table: Record<string, number[]> = {};
    const add = (row: Readonly<Record<string, number>>) => {
      for (const name in row) (table[name] ??= []).push(row[name]);
    };
    for (const { one, other, similarity } of pairs) {
      const [few, many] =
        groups[one].members.length <= groups[other].members.length ? [one, other] : [other, one];
      const [small, large] = [groups[few], groups[many]];
      add(cluster);
      add(this.overlapOf(small.centroid, large.centroid));
      add({
        similarity,
        meaning: meaningCosine(small.centroid, large.centroid),
        'behind-best': best[few] - similarity,
        'small-size': small.members.length,
        'small-cohesion': small.cohesion,
        'large-cohesion': large.cohesion,
        'against-cohesion': similarity / (small.cohesion * large.cohesion || 1),
        'small-tokens': small.tokens,
        'large-tokens': large.tokens,
      });
    }
    return table;
  }

  private overlapOf(small: Profile, large: Profile) {
    const { rarity, isName } = this.communities;
    let [names, words, rare, strongest, stems] = [0, 0, 0, 0, 0];
    small.terms.forEach((weight, stem) => {
      const product = weight * (large.terms.get(stem) ?? 0);
      if (product === 0) return;
      if (isName[stem]) names += product;
      else words += product;
      rare += product * rarity[stem] ** 2;
      strongest = Math.max(strongest, product);
      stems += 1 / small.terms.size;
    });
    const keys = [keyTermsIn(small, large), keyTermsIn(large, small)];
    const [low, high] = [Math.min(...keys), Math.max(...keys)];
    return { names, words, rare, strongest, stems, 'keys-low': low, 'keys-high': high };
  }
}

/** The weight that one profile gives to the key terms of another. */
function keyTermsIn(own: Profile, other: Profile): number {
  let [sum, taken] = [0, 0];
  for (const stem of own.terms.keys()) {
    if (taken++ === KEY_TERMS) break;
    sum += other.terms.get(stem) ?? 0;
  }
  return sum;
}
