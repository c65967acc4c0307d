import { type Analysis, defineAnnotator, need, PairIndex, unitsOf } from '@sumwright/core/runtime';

/** A cluster's counts, with the copies of an article counted once. */
export interface Census {
  /** 1 for each sentence that is not a copy's repeat of an earlier document. */
  readonly counted: Uint8Array;
  /** The counted sentences, ascending. */
  readonly sentences: Int32Array;
  readonly documents: number;
  readonly words: number;
  /** For each n-gram: its occurrences, and the documents that hold it. */
  readonly counts: Float32Array;
  readonly holders: Float32Array;
  /** For each n-gram, the sum over documents of 1 / (1 + the place of its first sentence). */
  readonly lead: Float32Array;
}

export const needCensus = () => need.annotator<Census>('census');

export const census = defineAnnotator({
  name: 'census',
  description: 'Counts of n-grams, in which copies of one article count once.',
  annotate({ analysis }): Census {
    const { count, offsets, ids } = unitsOf(analysis, 'ngram');
    const { counted, documents } = findCopies(analysis);
    const counts = new Float32Array(count);
    const holders = new Float32Array(count);
    const lead = new Float32Array(count);
    const lastHolder = new Int32Array(count).fill(-1);
    const sentences = new Int32Array(counted.length).map((_, at) => at).filter((at) => counted[at]);
    let words = 0;
    for (const sentence of sentences) {
      const document = analysis.sentences.document[sentence];
      const earliness = 1 / (1 + sentence - analysis.firstSentence[document]);
      words += analysis.sentences.words[sentence];
      for (let at = offsets[sentence]; at < offsets[sentence + 1]; at++) {
        const id = ids[at];
        counts[id]++;
        if (lastHolder[id] === document) continue;
        lastHolder[id] = document;
        holders[id]++;
        lead[id] += earliness;
      }
    }
    return { counted, sentences, documents, words, counts, holders, lead };
  },
});

/** A document is a copy when earlier ones hold this share of its runs of three stems. */
const COPY = 0.8;
/** What a copy adds is still counted: its sentences with less than this share in earlier ones. */
const REPEAT = 0.5;

function findCopies(analysis: Analysis): { counted: Uint8Array; documents: number } {
  const { firstSentence } = analysis;
  const counted = new Uint8Array(analysis.sentences.count).fill(1);
  if (analysis.documents.length === 1) return { counted, documents: 1 };
  const { offsets, ids } = unitsOf(analysis, 'ngram');
  const triples = new PairIndex(ids.length >> 1);
  const shares = new Float32Array(counted.length);
  let documents = 0;
  for (let document = 0; document < analysis.documents.length; document++) {
    const [from, to] = [firstSentence[document], firstSentence[document + 1]];
    const earlier = triples.size;
    let [all, old] = [0, 0];
    for (let sentence = from; sentence < to; sentence++) {
      const [allBefore, oldBefore] = [all, old];
      // Stems and pairs alternate, so the pair at `at` and the stem three on make a triple.
      for (let at = offsets[sentence] + 1; at + 3 < offsets[sentence + 1]; at += 2, all++) {
        if (triples.add(ids[at], ids[at + 3]) < earlier) old++;
      }
      shares[sentence] = all > allBefore ? (old - oldBefore) / (all - allBefore) : 1;
    }
    if (all > 0 && old >= COPY * all) {
      for (let sentence = from; sentence < to; sentence++)
        counted[sentence] = +(shares[sentence] < REPEAT);
    } else if (to > from) documents++;
  }
  return { counted, documents };
}
