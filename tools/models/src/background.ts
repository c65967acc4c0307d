import {
  type Analysis,
  buildStringIndex,
  documentCounts,
  encodePack,
  unitsOf,
} from '@sumwright/core/runtime';
import type { PackedBackground, PackedCounts } from '@sumwright/models-en';
import { backgroundArticles, englishReader } from './corpora.js';
import type { Fitter } from './fitter.js';

const ARTICLES_AT_ONCE = 200;
/** A term of one article only is as good as unseen. */
const LEAST_DOCUMENTS = 2;

class Tally {
  tokens = 0;
  private readonly terms = new Map<string, { count: number; documents: number }>();

  constructor(private readonly unit: 'word' | 'stem') {}

  add(analysis: Analysis): void {
    const units = unitsOf(analysis, this.unit);
    this.tokens += units.ids.length;
    documentCounts(analysis, units).forEach((documents, id) => {
      const term = this.terms.get(units.label(id)) ?? { count: 0, documents: 0 };
      term.count += units.counts[id];
      term.documents += documents;
      this.terms.set(units.label(id), term);
    });
  }

  packed(): PackedCounts {
    const kept = [...this.terms].filter(([, { documents }]) => documents >= LEAST_DOCUMENTS);
    return {
      index: buildStringIndex(kept.map(([term]) => term)),
      counts: Int32Array.from(kept, ([, { count }]) => count),
      documentCounts: Int32Array.from(kept, ([, { documents }]) => documents),
    };
  }
}

export const background: Fitter = {
  file: 'background.pack',
  async fit(data) {
    const articles = await backgroundArticles(data);
    const read = await englishReader();
    const [word, stem] = [new Tally('word'), new Tally('stem')];
    for (let at = 0; at < articles.length; at += ARTICLES_AT_ONCE) {
      const analysis = read(articles.slice(at, at + ARTICLES_AT_ONCE));
      word.add(analysis);
      stem.add(analysis);
    }
    const counts = { documents: articles.length, tokens: word.tokens };
    return encodePack({
      ...counts,
      word: word.packed(),
      stem: stem.packed(),
    } satisfies PackedBackground);
  },
};
