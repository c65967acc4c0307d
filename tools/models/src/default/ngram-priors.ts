import {
  type Analysis,
  buildStringIndex,
  countsIn,
  encodePack,
  PairIndex,
  Tag,
  unitsOf,
} from '@sumwright/core';
import type { PackedNgramPriors } from '@sumwright/models-en';
import { backgroundArticles, englishReader, newsPairs } from '../corpora.js';
import type { Fitter } from '../fitter.js';
import { isTrainingArticle } from './datasets.js';

/** Room for every distinct stem and pair of the data. */
const MOST_STEMS = 2 ** 19;
const MOST_PAIRS = 2 ** 23;
const LEAST_ARTICLES = { stem: 4, pair: 6 };
/** Events added to both what was seen and what was expected, which pulls rare terms to the mean. */
const SMOOTHING = 3;

/** How often something befalls each term, against how often it befalls terms in like places. */
class Lift {
  private readonly observed = new Float32Array(MOST_STEMS + MOST_PAIRS);
  private readonly expected = new Float32Array(MOST_STEMS + MOST_PAIRS);
  private readonly strata = new Map<number, { trials: number; events: number }>();

  /** The stratum's rate so far stands in for its final one, which saves a pass over the data. */
  add(term: number, stratum: number, happened: boolean): void {
    const tally = this.strata.get(stratum) ?? { trials: 0, events: 0 };
    this.strata.set(stratum, tally);
    tally.trials++;
    tally.events += +happened;
    this.observed[term] += +happened;
    this.expected[term] += tally.events / tally.trials;
  }

  byteOf(term: number): number {
    const ratio = (this.observed[term] + SMOOTHING) / (this.expected[term] + SMOOTHING);
    return 128 + 32 * Math.log(ratio);
  }
}

/** Terms of all articles: a stem's id, or `MOST_STEMS` plus a pair's. Stem 0 is never used. */
class Terms {
  readonly stems = new Map([['', 0]]);
  readonly pairs = new PairIndex(MOST_PAIRS);

  idsOf(analysis: Analysis): Int32Array {
    const { count, pairs } = unitsOf(analysis, 'ngram');
    const ids = new Int32Array(count);
    const stems = analysis.stems.text;
    stems.forEach((stem, id) => {
      if (!this.stems.has(stem)) this.stems.set(stem, this.stems.size);
      ids[id] = this.stems.get(stem) ?? 0;
    });
    for (let pair = 0; pairs && pair < pairs.size; pair++) {
      ids[stems.length + pair] =
        MOST_STEMS + this.pairs.add(ids[pairs.left[pair]], ids[pairs.right[pair]]);
    }
    return ids;
  }
}

const level = (count: number) => Math.min(Math.floor(Math.log2(count)), 7);

class Tally {
  readonly terms = new Terms();
  readonly articles = new Int32Array(MOST_STEMS + MOST_PAIRS);
  readonly kept = new Lift();
  readonly leads = new Lift();
  readonly tagged = new Map(
    [Tag.X, Tag.NOUN, Tag.PROPN, Tag.VERB].map((tag) => [tag, new Int32Array(MOST_STEMS)]),
  );
  total = 0;

  /** `source` keeps apart the publishers, whose abstracts differ in length. */
  add(article: Analysis, abstract?: { analysis: Analysis; source: number }): void {
    const ids = this.terms.idsOf(article);
    const { ids: occurrences, offsets, counts, content } = unitsOf(article, 'ngram');
    const inAbstract = abstract && countsIn(abstract.analysis, article, 'ngram');
    const isMet = new Uint8Array(ids.length);
    this.total++;
    occurrences.forEach((id, at) => {
      if (isMet[id]) return;
      isMet[id] = 1;
      this.articles[ids[id]]++;
      const kind = (level(counts[id]) * 2 + +(ids[id] >= MOST_STEMS)) * 2 + content[id];
      if (!inAbstract) this.leads.add(ids[id], kind, at < offsets[1]);
      else
        this.kept.add(
          ids[id],
          (kind * 8 + level(1 + at / 50)) * 4 + abstract.source,
          inAbstract[id] > 0,
        );
    });
    article.tokens.tag.forEach((tag, token) => {
      if (tag === Tag.X) return;
      const stem = ids[article.words.stem[article.tokens.word[token]]];
      // The count under `X` is that of all tagged uses.
      for (const counts of [this.tagged.get(Tag.X), this.tagged.get(tag)])
        if (counts) counts[stem]++;
    });
  }

  packed(): PackedNgramPriors {
    const { articles, terms, tagged } = this;
    const stems = [...terms.stems].filter(
      ([, id]) => id === 0 || articles[id] >= LEAST_ARTICLES.stem,
    );
    if (stems.length > 2 ** 16) throw new Error('The pack has room for 65,536 stems.');
    const placeOf = new Int32Array(MOST_STEMS);
    stems.forEach(([, id], place) => (placeOf[id] = place));
    const pairs = [{ term: 0, left: 0, right: 0 }];
    for (let pair = 0; pair < terms.pairs.size; pair++) {
      const term = MOST_STEMS + pair;
      if (articles[term] < LEAST_ARTICLES.pair) continue;
      pairs.push({
        term,
        left: placeOf[terms.pairs.left[pair]],
        right: placeOf[terms.pairs.right[pair]],
      });
    }
    pairs.sort((a, b) => a.left - b.left || a.right - b.right);
    const offsets = new Int32Array(stems.length + 1);
    for (const { left } of pairs) offsets[left + 1]++;
    for (let stem = 0; stem < stems.length; stem++) offsets[stem + 1] += offsets[stem];

    const bytes = (ids: number[], valueOf: (term: number) => number) =>
      new Uint8Array(Uint8ClampedArray.from(ids, valueOf));
    const common = (term: number) => (255 * Math.log1p(articles[term])) / Math.log1p(this.total);
    const kept = (term: number) => this.kept.byteOf(term);
    const share = (tag: number) => (stem: number) =>
      16 * Math.round((15 * (tagged.get(tag)?.[stem] ?? 0)) / (tagged.get(Tag.X)?.[stem] || 1));
    const [stemIds, pairIds] = [stems.map(([, id]) => id), pairs.map(({ term }) => term)];
    return {
      index: buildStringIndex(stems.map(([stem]) => stem)),
      offsets,
      seconds: Uint16Array.from(pairs, ({ right }) => right),
      stems: {
        common: bytes(stemIds, common),
        kept: bytes(stemIds, kept),
        leads: bytes(stemIds, (stem) => this.leads.byteOf(stem)),
        noun: bytes(stemIds, share(Tag.NOUN)),
        name: bytes(stemIds, share(Tag.PROPN)),
        verb: bytes(stemIds, share(Tag.VERB)),
      },
      pairs: { common: bytes(pairIds, common), kept: bytes(pairIds, kept) },
    };
  }
}

const SOURCES = ['bbc', 'cnn', 'xsum'];

export const ngramPriors: Fitter = {
  file: 'ngram-priors.pack',
  async fit(data) {
    const [read, readTagged] = [await englishReader(), await englishReader(['tags'])];
    const tally = new Tally();
    for (const article of await backgroundArticles(data)) tally.add(read([article]));
    for await (const { id, article, abstract } of newsPairs(data)) {
      // The trees would trust these priors too much on an article that went into them.
      if (isTrainingArticle(id)) continue;
      const source = SOURCES.findIndex((name) => id.startsWith(name)) + 1;
      tally.add(readTagged([article]), { analysis: read([abstract]), source });
    }
    return encodePack(tally.packed());
  },
};
