import { type Analysis, countsIn, encodePack, Tag, unitsOf } from '@sumwright/core/runtime';
import type { NgramPriors } from '@sumwright/features';
import type { PackedNgramIndex } from '@sumwright/models-en';
import { backgroundArticles, englishReader, newsPairs } from '../corpora.js';
import type { Fitter } from '../fitter.js';
import { isTrainingArticle } from './held-out.js';
import { MOST_STEMS, MOST_TERMS, Terms } from './terms.js';

const LEAST_ARTICLES = { stem: 4, pair: 6 };
/** Events added to both what was seen and what was expected, which pulls rare terms to the mean. */
const SMOOTHING = 3;

/** How often something befalls each term, against how often it befalls terms in like places. */
class Lift {
  private readonly observed = new Float32Array(MOST_TERMS);
  private readonly expected = new Float32Array(MOST_TERMS);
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

const level = (count: number) => Math.min(Math.floor(Math.log2(count)), 7);

class Tally {
  readonly terms = new Terms();
  readonly articles = new Int32Array(MOST_TERMS);
  readonly kept = new Lift();
  readonly leads = new Lift();
  readonly tagged = new Map(
    [Tag.X, Tag.NOUN, Tag.PROPN, Tag.VERB].map((tag) => [tag, new Int32Array(MOST_STEMS)]),
  );
  total = 0;

  /** `source` keeps apart the publishers, whose abstracts differ in length. */
  add(article: Analysis, abstract?: { analysis: Analysis; source: number }): void {
    const ids = this.terms.of(article);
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

  packed(): PackedNgramIndex & Pick<NgramPriors, 'stems' | 'pairs'> {
    const { articles, terms, tagged } = this;
    const {
      index,
      stems: stemIds,
      pairs: pairIds,
    } = terms.packed(
      (term) => articles[term] >= (term < MOST_STEMS ? LEAST_ARTICLES.stem : LEAST_ARTICLES.pair),
    );
    const bytes = (ids: number[], valueOf: (term: number) => number) =>
      new Uint8Array(Uint8ClampedArray.from(ids, valueOf));
    const common = (term: number) => (255 * Math.log1p(articles[term])) / Math.log1p(this.total);
    const kept = (term: number) => this.kept.byteOf(term);
    const share = (tag: number) => (stem: number) =>
      16 * Math.round((15 * (tagged.get(tag)?.[stem] ?? 0)) / (tagged.get(Tag.X)?.[stem] || 1));
    return {
      ...index,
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
