import { SumwrightError } from '@sumwright/core';
import {
  goldSize,
  type KeywordPyramid,
  keywordPyramid,
  keywordScore,
  pyramidScore,
} from '@sumwright/evaluation';
import { mean, median, spearman } from '@sumwright/numerics';
import {
  type ClusterEntry,
  DEFAULT_WORDS,
  type Summarizer,
  type SummaryOptions,
} from '@sumwright/summarizer';
import { closestReferences } from './references.js';
import { allPairs, type Scores, type Scoresheet } from './scoresheet.js';
import type { RecipeSystem, System } from './systems.js';
import { attempt, type Task } from './task.js';

/** How many keywords Hong and Nenkova (2014) score against G1 to G4, in their Table 7. */
const PAPER_TOPS = [
  [80, 100, 120],
  [30, 35, 40],
  [10, 15, 20],
  [5, 6, 7],
];
/** The lengths along their Figure 2. */
const PYRAMID_TOPS = [10, 20, 30, 40, 50, 60, 70, 80, 90, 100];

/** Spearman's correlation between two recipes' word weights, over the clusters. */
export interface Correlation {
  readonly first: string;
  readonly second: string;
  readonly median: number;
  readonly max: number;
  readonly min: number;
}

export interface KeywordFindings {
  /** The mean size of each gold set, from G1 on. */
  readonly goldSizes: readonly number[];
  readonly correlations: readonly Correlation[];
}

/** Every content word of a cluster in lower case, heaviest first. */
type Ranking = ReadonlyMap<string, number>;

/** Splits the references into words as the recipe splits its documents. */
async function wordsOf(summarizer: Summarizer, texts: readonly string[], language: string) {
  const { parts } = summarizer.engine.pipeline(language === 'en' ? [] : ['foreign']);
  const normalize = await summarizer.runtime.open('normalizer', parts.normalizer);
  return texts.map((text) => {
    const { forms } = normalize({ documents: [{ id: '1', text }], language, layers: new Set() });
    return forms.text.map((form) => form.toLowerCase());
  });
}

function correlationOf(first: Ranking, second: Ranking): number {
  const shared = [...first.keys()].filter((word) => second.has(word));
  const weightsIn = (ranking: Ranking) => shared.map((word) => ranking.get(word) ?? 0);
  return spearman(weightsIn(first), weightsIn(second));
}

/** Scores each recipe's heaviest words against the words of the references. */
export class KeywordTask implements Task {
  /** For each gold set, the numbers of keywords to score. The middle one is its headline. */
  private readonly tops: readonly (readonly number[])[];
  private readonly headlines: ReadonlySet<string>;
  private readonly goldSizes: number[][] = PAPER_TOPS.map(() => []);
  private readonly correlations = new Map<
    string,
    { first: string; second: string; values: number[] }
  >();

  constructor(
    private readonly request: SummaryOptions,
    private readonly top?: number,
  ) {
    this.tops = PAPER_TOPS.map((tops) => (top === undefined ? tops : [top]));
    const gold = this.tops.map((tops, index) => `G${index + 1}@${median(tops)} F`);
    this.headlines = new Set([...gold, `pyramid@${top ?? 100}`]);
  }

  isHeadline(score: string): boolean {
    return this.headlines.has(score);
  }

  async score(cluster: ClusterEntry, systems: readonly System[], sheet: Scoresheet) {
    const recipes = systems.filter((system) => 'summarizer' in system);
    if (recipes.length < systems.length) {
      throw new SumwrightError('invalid-option', 'Outside summaries have no keywords to score.');
    }
    const ranked = [];
    for (const system of recipes) {
      ranked.push({ name: system.name, ranking: await this.rank(system, cluster, sheet) });
    }
    const pyramid = await this.pyramidOf(recipes[0].summarizer, cluster, ranked[0].ranking);
    this.goldSizes.forEach((sizes, index) => sizes.push(goldSize(pyramid, index + 1)));
    for (const { name, ranking } of ranked) {
      sheet.record(name, cluster.id, this.scoresOf([...ranking.keys()], pyramid));
    }
    for (const [a, b] of allPairs(ranked)) {
      const value = correlationOf(a.ranking, b.ranking);
      if (Number.isNaN(value)) continue;
      const key = JSON.stringify([a.name, b.name]);
      const pair = this.correlations.get(key) ?? { first: a.name, second: b.name, values: [] };
      pair.values.push(value);
      this.correlations.set(key, pair);
    }
  }

  findings(): KeywordFindings {
    return {
      goldSizes: this.goldSizes.map((sizes) => mean(sizes)),
      correlations: Array.from(this.correlations.values(), ({ values, ...names }) => ({
        ...names,
        median: median(values),
        max: values.reduce((a, b) => Math.max(a, b)),
        min: values.reduce((a, b) => Math.min(a, b)),
      })),
    };
  }

  private async rank({ name, summarizer }: RecipeSystem, cluster: ClusterEntry, sheet: Scoresheet) {
    const { query, seen, language, signal } = this.request;
    const options = { query, seen, language, signal, top: Number.MAX_SAFE_INTEGER };
    const result = await attempt(sheet, { system: name, cluster: cluster.id }, () =>
      summarizer.keywordsOfCluster(cluster, options),
    );
    return new Map(result?.keywords.map(({ word, weight }) => [word.toLowerCase(), weight]));
  }

  private async pyramidOf(summarizer: Summarizer, cluster: ClusterEntry, words: Ranking) {
    const { source } = summarizer.jobOf(cluster);
    const language = await summarizer.engine.languageOf({
      source,
      language: this.request.language,
    });
    const references = closestReferences(
      cluster.references ?? [],
      this.request.words ?? DEFAULT_WORDS,
    );
    const texts = references.map(({ text }) => text);
    return keywordPyramid(new Set(words.keys()), await wordsOf(summarizer, texts, language));
  }

  /** An empty gold set gives no score, since there is nothing to find. */
  private scoresOf(keywords: readonly string[], pyramid: KeywordPyramid): Scores {
    const scores: Record<string, number> = {};
    this.tops.forEach((tops, index) => {
      const level = index + 1;
      for (const top of goldSize(pyramid, level) > 0 ? tops : []) {
        const { precision, recall, f } = keywordScore(keywords.slice(0, top), pyramid, level);
        scores[`G${level}@${top} precision`] = precision;
        scores[`G${level}@${top} recall`] = recall;
        scores[`G${level}@${top} F`] = f;
      }
    });
    const lengths = [...new Set([...PYRAMID_TOPS, this.top ?? []].flat())].sort((a, b) => a - b);
    for (const top of pyramid.size > 0 ? lengths : []) {
      scores[`pyramid@${top}`] = pyramidScore(keywords, pyramid, top);
    }
    return scores;
  }
}
