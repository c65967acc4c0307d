import {
  type Analysis,
  buildStringIndex,
  encodePack,
  IntList,
  WordClass,
} from '@sumwright/core/runtime';
import type { PackedAssociations } from '@sumwright/models-en';
import { logLikelihoodRatio, sparseRowsFromColumns, topIndices } from '@sumwright/numerics';
import { backgroundArticles, englishReader } from './corpora.js';
import type { Fitter } from './fitter.js';

const ARTICLES_AT_ONCE = 200;
/** Fisher and Roark 2008, section 2.2.2. */
const ASSOCIATES = 100;
/** What one or two articles put together is their story, not a habit of the language. */
const LEAST_ARTICLES = 3;
/** Ids are stored in 16 bits. */
const MOST_STEMS = 2 ** 16;

/** The distinct content stems of each sentence of a corpus. */
export class SentenceStems {
  readonly ids = new Map<string, number>();
  readonly sentences: Int32Array[] = [];
  readonly articleOf: number[] = [];
  private articles = 0;

  add({ documents, sentences, tokens, words, stems }: Analysis): void {
    const idOfWord = words.stem.map((stem, word) => {
      const text = stems.text[stem];
      if (words.class[word] !== WordClass.CONTENT || !/^\p{L}{2}/u.test(text)) return -1;
      return this.ids.get(text) ?? this.ids.set(text, this.ids.size).size - 1;
    });
    for (let sentence = 0; sentence < sentences.count; sentence++) {
      const own = tokens.word.subarray(
        sentences.firstToken[sentence],
        sentences.firstToken[sentence + 1],
      );
      const distinct = new Set(own.map((word) => idOfWord[word]));
      distinct.delete(-1);
      this.sentences.push(Int32Array.from(distinct));
      this.articleOf.push(this.articles + sentences.document[sentence]);
    }
    this.articles += documents.length;
  }
}

/**
 * Each stem's associates, strongest first. An event is a sentence with one of its two neighbours,
 * and the strength is the log-likelihood ratio of one stem in the first and the other in the second.
 */
export function associatesOf({ ids, sentences, articleOf }: SentenceStems): number[][] {
  const neighboursOf = (sentence: number) =>
    [sentence - 1, sentence + 1].filter((other) => articleOf[other] === articleOf[sentence]);
  const events = new Int32Array(ids.size);
  let eventCount = 0;
  sentences.forEach((stems, sentence) => {
    const { length } = neighboursOf(sentence);
    eventCount += length;
    for (const stem of stems) events[stem] += length;
  });
  const ones = new Float32Array(ids.size).fill(1);
  const holders = sparseRowsFromColumns(
    ids.size,
    sentences.map((rows) => ({ rows, values: ones.subarray(0, rows.length) })),
  );

  const together = new Int32Array(ids.size);
  const articles = new Int32Array(ids.size);
  const lastArticle = new Int32Array(ids.size);
  return Array.from(events, (own, stem) => {
    const met: number[] = [];
    for (const sentence of holders.columns.subarray(
      holders.offsets[stem],
      holders.offsets[stem + 1],
    )) {
      for (const neighbour of neighboursOf(sentence)) {
        for (const other of sentences[neighbour]) {
          const isNew = together[other]++ === 0;
          if (isNew) met.push(other);
          if (isNew || lastArticle[other] !== articleOf[sentence]) articles[other]++;
          lastArticle[other] = articleOf[sentence];
        }
      }
    }
    const drawn = met.filter(
      (other) =>
        other !== stem &&
        articles[other] >= LEAST_ARTICLES &&
        together[other] * eventCount > own * events[other],
    );
    const strengths = drawn.map((other) => {
      const [both, alone] = [together[other], events[other] - together[other]];
      return logLikelihoodRatio(both, own - both, alone, eventCount - own - alone);
    });
    for (const other of met) together[other] = articles[other] = 0;
    return Array.from(topIndices(strengths, ASSOCIATES), (at) => drawn[at]);
  });
}

/** Stems that are often listed get the small ids, which compress well. */
function packed(texts: readonly string[], lists: readonly number[][]): PackedAssociations {
  const mentions = Int32Array.from(lists, ({ length }) => Math.sign(length));
  for (const list of lists) for (const stem of list) mentions[stem]++;
  const kept = [...topIndices(mentions, MOST_STEMS)].filter((stem) => mentions[stem] > 0);
  const placeOf = new Map(kept.map((stem, place) => [stem, place]));
  const offsets = new Int32Array(kept.length + 1);
  const associates = new IntList();
  kept.forEach((stem, place) => {
    for (const other of lists[stem].flatMap((id) => placeOf.get(id) ?? [])) associates.push(other);
    offsets[place + 1] = associates.length;
  });
  const stems = buildStringIndex(kept.map((stem) => texts[stem]));
  return { stems, offsets, associates: new Uint16Array(associates.toArray()) };
}

export const associations: Fitter = {
  file: 'associations.pack',
  async fit(data) {
    const articles = await backgroundArticles(data);
    const read = await englishReader();
    const corpus = new SentenceStems();
    for (let at = 0; at < articles.length; at += ARTICLES_AT_ONCE) {
      corpus.add(read(articles.slice(at, at + ARTICLES_AT_ONCE)));
    }
    return encodePack(packed([...corpus.ids.keys()], associatesOf(corpus)));
  },
};
