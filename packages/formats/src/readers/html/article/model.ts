import type { About } from '../about.js';
import { contextFeatures } from './context.js';
import { cuesOf, type CueWeights, scoreCues } from './cues.js';
import { ownFeatures } from './features.js';
import type { Outline } from './outline.js';

/** A leaf's value; or a feature, a threshold, and the trees for values up to it and above it. */
export type Tree = number | readonly [feature: number, threshold: number, low: Tree, high: Tree];

export interface ArticleModel {
  readonly cues: CueWeights;
  /** Boosted trees. Each forest sees the chances that the stage before it gave to the whole page. */
  readonly forests: readonly (readonly Tree[])[];
}

const chanceOf = (logOdds: number) => 1 / (1 + Math.exp(-logOdds));

function scoreOf(forest: readonly Tree[], row: readonly number[]): number {
  let score = 0;
  for (let tree of forest) {
    while (typeof tree !== 'number') tree = row[tree[0]] > tree[1] ? tree[3] : tree[2];
    score += tree;
  }
  return score;
}

/** The chance that each block is in the article, and the features that one more forest would get. */
export function applyModel(outline: Outline, about: About, { cues, forests }: ArticleModel) {
  const scores = scoreCues(outline, cuesOf(outline), cues);
  const own = ownFeatures(outline, about, scores);
  let chances = scores.ofLine.map(chanceOf);
  const features = () => contextFeatures(outline, chances).map((row, at) => row.concat(own[at]));
  for (const forest of forests) chances = features().map((row) => chanceOf(scoreOf(forest, row)));
  return { chances, features };
}
