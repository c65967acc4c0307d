import { type Analysis, buildStringIndex, encodePack, unitsOf } from '@sumwright/core/runtime';
import type { PackedGlobalScores, PackedTermModels } from '@sumwright/models-en';
import { absoluteDiscounting } from './absolute-discounting.js';
import { englishReader, newsPairs } from './corpora.js';
import type { Fitter } from './fitter.js';

/** A term of one story only says nothing about the next. */
const LEAST_PAIRS = 2;
/** How many articles' worth of the mean rate of survival each term starts with. */
const PRIOR_ARTICLES = 10;

const UNSEEN = { inAbstracts: 0, inArticles: 0, pairs: 0, articles: 0, survived: 0 };

class Tally {
  private readonly terms = new Map<string, typeof UNSEEN>();

  constructor(private readonly unit: 'word' | 'stem') {}

  /** The analysis holds an abstract, then its article. */
  add(pair: Analysis): void {
    const units = unitsOf(pair, this.unit);
    const inAbstract = new Int32Array(units.count);
    for (const id of units.ids.subarray(0, units.offsets[pair.firstSentence[1]])) inAbstract[id]++;
    units.counts.forEach((count, id) => {
      if (count === 0) return;
      const term = this.terms.get(units.label(id)) ?? { ...UNSEEN };
      this.terms.set(units.label(id), term);
      term.pairs++;
      term.inAbstracts += inAbstract[id];
      term.inArticles += count - inAbstract[id];
      if (count === inAbstract[id]) return;
      term.articles++;
      if (inAbstract[id] > 0) term.survived++;
    });
  }

  packed(): PackedTermModels {
    const all = [...this.terms.values()];
    const abstract = absoluteDiscounting(all.map(({ inAbstracts }) => inAbstracts));
    const article = absoluteDiscounting(all.map(({ inArticles }) => inArticles));
    const total = (field: keyof typeof UNSEEN) => all.reduce((sum, term) => sum + term[field], 0);
    const prior = (PRIOR_ARTICLES * total('survived')) / total('articles');
    const listed = [...this.terms].filter(([, { pairs }]) => pairs >= LEAST_PAIRS);
    const places = [UNSEEN, ...listed.map(([, term]) => term)];
    return {
      index: buildStringIndex(listed.map(([text]) => text)),
      abstract: Float32Array.from(places, ({ inAbstracts }) => abstract(inAbstracts)),
      article: Float32Array.from(places, ({ inArticles }) => article(inArticles)),
      survival: Float32Array.from(
        places,
        ({ survived, articles }) => (survived + prior) / (articles + PRIOR_ARTICLES),
      ),
    };
  }
}

export const globalScores: Fitter = {
  file: 'global-scores.pack',
  async fit(data) {
    const read = await englishReader();
    const [word, stem] = [new Tally('word'), new Tally('stem')];
    for await (const { abstract, article } of newsPairs(data)) {
      const pair = read([abstract, article]);
      word.add(pair);
      stem.add(pair);
    }
    return encodePack({ word: word.packed(), stem: stem.packed() } satisfies PackedGlobalScores);
  },
};
