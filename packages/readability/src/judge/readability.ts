import {
  defineAnnotator,
  IntList,
  listAt,
  needQuotations,
  positionOf,
  type Readability,
  Standing,
  stemIndexOf,
} from '@sumwright/core/runtime';
import { fragmentTest, lastOf } from './fragments.js';
import { Mentions, type Presumptions } from './mentions.js';
import { continues, dependsOnPrevious } from './references.js';
import { SentenceView } from './sentence-view.js';

/** With fewer words, a sentence seldom states anything by itself. */
const LEAST_WORDS = 5;
/** The same for content stems. */
const LEAST_STEMS = { written: 3, spoken: 4 };

/** A sentence of fewer tokens, and under this share of its document's mean, is a passing remark. */
const REMARK = { tokens: 11, share: 0.45 };
const NOTHING: Presumptions = { stems: [], isAnchored: false };

export const readability = defineAnnotator({
  name: 'readability',
  description: 'Whether each sentence can open a summary, and what must come before it in one.',
  needs: { quotations: needQuotations() },
  annotate({ analysis, needs: { quotations } }): Readability {
    const { sentences, language } = analysis;
    const { stemsOf } = stemIndexOf(analysis);
    const view = new SentenceView(analysis, quotations.quoted);
    const isFragment = fragmentTest(view);
    const mentions = new Mentions(view);
    const isEnglish = language === 'en';

    function judge(sentence: number, presumes: boolean): number {
      if (quotations.broken[sentence] || isFragment()) return Standing.UNFIT;
      const isSlight =
        sentences.words[sentence] < LEAST_WORDS ||
        listAt(stemsOf, sentence).length <
          (view.isSpoken ? LEAST_STEMS.spoken : LEAST_STEMS.written) ||
        view.word(lastOf(view)) === '?';
      const depends = isEnglish ? dependsOnPrevious(view) : view.quoted[view.start] === 1;
      if (positionOf(analysis, sentence) === 0) {
        // No sentence holds what it points at, and behind another document's it would mislead.
        if (depends && analysis.documents.length > 1) return Standing.UNFIT;
        return depends || isSlight ? Standing.CONTINUES : Standing.OPENS;
      }
      if (depends || isSlight) return Standing.DEPENDS;
      if (view.isSpoken) return Standing.OPENS;
      if (isRemark(view)) return Standing.DEPENDS;
      const follows = !isEnglish || presumes || continues(view);
      return follows ? Standing.CONTINUES : Standing.OPENS;
    }

    const standing = new Uint8Array(sentences.count);
    const anchored = new Uint8Array(sentences.count);
    const offsets = new Int32Array(sentences.count + 1);
    const presumed = new IntList();
    for (let sentence = 0; sentence < sentences.count; sentence++) {
      view.moveTo(sentence);
      const { stems, isAnchored } = isEnglish && !view.isSpoken ? mentions.next() : NOTHING;
      anchored[sentence] = Number(isAnchored);
      for (const stem of stems) presumed.push(stem);
      offsets[sentence + 1] = presumed.length;
      standing[sentence] = judge(sentence, isAnchored || stems.length > 0);
    }
    return { standing, anchored, presumed: { offsets, items: presumed.toArray() } };
  },
});

function isRemark({ analysis: { sentences, firstSentence }, sentence, start, end }: SentenceView) {
  if (end - start >= REMARK.tokens) return false;
  const [first, next] = firstSentence.subarray(sentences.document[sentence]);
  const mean = (sentences.firstToken[next] - sentences.firstToken[first]) / (next - first);
  return end - start < REMARK.share * mean;
}
