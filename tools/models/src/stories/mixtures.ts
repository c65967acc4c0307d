import { createRandom, randomInteger, shuffle } from '@sumwright/numerics';
import type { Document } from '@sumwright/core';

export interface Mixture {
  readonly documents: readonly Document[];
  /** For each document, the cluster that it came from. */
  readonly storyOf: readonly number[];
}

interface Mixing {
  readonly seed: number;
  readonly count: number;
  readonly least?: number;
  readonly most?: number;
}

/** The share of the clusters that give a single article. */
const SINGLES = 0.2;
const MOST_ARTICLES = 10;

/** Shuffled folders of the articles of several clusters. */
export function* mixturesOf(
  clusters: readonly (readonly Document[])[],
  { seed, count, least = 2, most = 20 }: Mixing,
): Generator<Mixture> {
  const random = createRandom(seed);
  for (let made = 0; made < count; made++) {
    const chosen = shuffle([...clusters], random).slice(
      0,
      least + randomInteger(random, most - least + 1),
    );
    const articles = chosen.flatMap((documents, story) => {
      const size = random() < SINGLES ? 1 : 2 + randomInteger(random, MOST_ARTICLES - 1);
      return shuffle([...documents], random)
        .slice(0, size)
        .map((document) => ({ document, story }));
    });
    const mixed = shuffle(articles, random);
    yield {
      documents: mixed.map(({ document }, at) => ({ ...document, id: String(at) })),
      storyOf: mixed.map(({ story }) => story),
    };
  }
}

/** The F of the pairs of documents that a grouping puts together, against those that belong together. */
export function pairwiseF(found: ArrayLike<number>, truth: ArrayLike<number>): number {
  let [both, either] = [0, 0];
  for (let one = 0; one < found.length; one++) {
    for (let other = 0; other < one; other++) {
      const votes = Number(found[one] === found[other]) + Number(truth[one] === truth[other]);
      either += votes;
      if (votes === 2) both += 2;
    }
  }
  return either === 0 ? 1 : both / either;
}
