import {
  type Analysis,
  defineAnnotator,
  need,
  needNovelty,
  needQuotations,
  stemIndexOf,
} from '@sumwright/core';
import { tabulate } from '../ngram/columns.js';
import { type Census, needCensus } from '../ngram/evidence/census.js';
import { LENGTH_PRIOR, needCentrality } from '../ngram/evidence/centrality.js';
import { needFreshness } from '../ngram/evidence/freshness.js';
import { kindOf } from '../ngram/evidence/kind.js';
import { needLayout } from '../ngram/evidence/layout.js';
import { needOutline } from '../ngram/evidence/outline.js';
import { scaled } from '../ngram/evidence/stem-space.js';
import { cuesOf } from './cues.js';

/** Named columns, with a row for each sentence. */
export type SentenceColumns = Readonly<Record<string, Float32Array>>;

export const needSentenceEvidence = () => need.annotator<SentenceColumns>('sentence-evidence');

export const sentenceEvidence = defineAnnotator({
  name: 'sentence-evidence',
  description: 'What is cheap to know of each sentence: its place, section, cues and centrality.',
  needs: {
    census: needCensus(),
    centrality: needCentrality(),
    layout: needLayout(),
    outline: needOutline(),
    quotations: needQuotations(),
    freshness: needFreshness(),
    novelty: need.when('seen', needNovelty()),
  },
  annotate({ analysis, needs }): SentenceColumns {
    const { census, layout, outline, quotations, freshness, novelty } = needs;
    const { space, central, leadLike, echoed } = needs.centrality;
    const { count, words, paragraph, firstToken } = analysis.sentences;
    const perWord = (sums: Float32Array) =>
      scaled(sums.map((sum, at) => sum / (words[at] + LENGTH_PRIOR)));
    const density = (ofStems: Float32Array) => perWord(space.sums(ofStems));
    const stems = analysis.stems.text.length;
    const frequency = tabulate(stems, (stem) => Math.log1p(census.counts[stem]));
    return {
      ...layout,
      ...cuesOf(analysis),
      ...filled(count, kindOf(analysis, census, quotations)),
      central,
      'central-before': tabulate(count, (at) => central[at - 1] ?? 0),
      'central-after': tabulate(count, (at) => central[at + 1] ?? 0),
      'lead-like': leadLike,
      echoed,
      topical: density(frequency),
      shared: density(tabulate(stems, (stem) => census.holders[stem] - 1)),
      introducing: perWord(firstMentions(analysis, census, frequency)),
      length: new Float32Array(words),
      content: space.sums(new Float32Array(stems).fill(1)).map((sum, at) => sum / (words[at] || 1)),
      'opens-paragraph': tabulate(count, (at) => +(paragraph[at] !== paragraph[at - 1])),
      quoted: tabulate(
        count,
        (at) => quotations.quoted[(firstToken[at] + firstToken[at + 1]) >> 1],
      ),
      role: outline.role,
      'in-section': outline.inSection,
      titled: density(outline.titled),
      ...(freshness &&
        novelty && {
          rising: density(tabulate(stems, (stem) => Math.max(freshness.rising[stem], 0))),
          overlap: novelty.overlap,
          same: novelty.same,
          changed: novelty.changed,
        }),
    };
  },
});

/** Figures of the whole cluster, as columns. */
export const filled = (count: number, figures: Record<string, number>): SentenceColumns =>
  Object.fromEntries(
    Object.entries(figures).map(([name, value]) => [name, new Float32Array(count).fill(value)]),
  );

/** For each sentence, the worth of the recurring stems that it is the first of its document to use. */
function firstMentions(analysis: Analysis, { counts }: Census, worth: Float32Array): Float32Array {
  const { offsets, items } = stemIndexOf(analysis).stemsOf;
  const { count, document } = analysis.sentences;
  const lastHolder = new Int32Array(worth.length).fill(-1);
  const sums = new Float32Array(count);
  for (let sentence = 0; sentence < count; sentence++) {
    for (let at = offsets[sentence]; at < offsets[sentence + 1]; at++) {
      const stem = items[at];
      if (counts[stem] > 1 && lastHolder[stem] !== document[sentence])
        sums[sentence] += worth[stem];
      lastHolder[stem] = document[sentence];
    }
  }
  return sums;
}
