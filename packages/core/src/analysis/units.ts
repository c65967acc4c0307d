import { type Analysis, WordClass } from './analysis.js';
import { PairIndex } from './pair-index.js';

export const UNITS = ['word', 'stem', 'ngram', 'sentence'] as const;
export type Unit = (typeof UNITS)[number];

/**
 * The things of one kind that a cluster holds, and where each occurs. A word's id is its id in
 * `analysis.words`, and a stem's is its id in `analysis.stems`. N-grams are the stems, under the
 * same ids, followed by the pairs of adjacent stems. Punctuation has ids but never occurs, and a
 * pair reaches across it.
 */
export interface Units {
  readonly unit: Unit;
  readonly count: number;
  /** How often each unit occurs. */
  readonly counts: Int32Array;
  /** 1 where the unit holds a word that is neither a stop word nor punctuation. */
  readonly content: Uint8Array;
  /** Sentence `s` holds the occurrences from `offsets[s]` up to `offsets[s + 1]`. */
  readonly offsets: Int32Array;
  /** For each occurrence, in text order: its unit, and its first and last token. */
  readonly ids: Int32Array;
  readonly firstToken: Int32Array;
  readonly lastToken: Int32Array;
  /** N-grams only. Pair `p` is the unit `analysis.stems.text.length + p`. */
  readonly pairs?: PairIndex;
  label(id: number): string;
}

type Occurrences = Pick<Units, 'offsets' | 'ids' | 'firstToken' | 'lastToken'>;

function assemble(
  unit: Unit,
  content: Uint8Array,
  occurrences: Occurrences,
  label: Units['label'],
  pairs?: PairIndex,
): Units {
  const counts = new Int32Array(content.length);
  const { ids } = occurrences;
  for (let at = 0; at < ids.length; at++) counts[ids[at]]++;
  return { unit, count: content.length, counts, content, ...occurrences, pairs, label };
}

function wordUnits({ sentences, tokens, words }: Analysis): Units {
  const offsets = new Int32Array(sentences.count + 1);
  const ids = new Int32Array(tokens.count);
  const places = new Int32Array(tokens.count);
  let size = 0;
  for (let sentence = 0, token = 0; sentence < sentences.count; sentence++) {
    for (const end = sentences.firstToken[sentence + 1]; token < end; token++) {
      if (words.class[tokens.word[token]] === WordClass.PUNCTUATION) continue;
      ids[size] = tokens.word[token];
      places[size++] = token;
    }
    offsets[sentence + 1] = size;
  }
  const firstToken = places.subarray(0, size);
  return assemble(
    'word',
    words.class.map((kind) => (kind === WordClass.CONTENT ? 1 : 0)),
    { offsets, ids: ids.subarray(0, size), firstToken, lastToken: firstToken },
    (id) => words.text[id],
  );
}

function stemUnits(analysis: Analysis): Units {
  const { words, stems } = analysis;
  const { offsets, ids: wordIds, firstToken, lastToken, ...byWord } = unitsOf(analysis, 'word');
  const content = new Uint8Array(stems.text.length);
  for (let word = 0; word < byWord.count; word++) content[words.stem[word]] |= byWord.content[word];
  const ids = new Int32Array(wordIds.length);
  for (let at = 0; at < ids.length; at++) ids[at] = words.stem[wordIds[at]];
  return assemble('stem', content, { offsets, ids, firstToken, lastToken }, (id) => stems.text[id]);
}

function ngramUnits(analysis: Analysis): Units {
  const stems = unitsOf(analysis, 'stem');
  const pairs = new PairIndex(stems.ids.length);
  const offsets = new Int32Array(stems.offsets.length);
  const ids = new Int32Array(2 * stems.ids.length);
  const first = new Int32Array(ids.length);
  const last = new Int32Array(ids.length);
  let size = 0;
  for (let sentence = 0; sentence < analysis.sentences.count; sentence++) {
    const start = stems.offsets[sentence];
    for (let at = start; at < stems.offsets[sentence + 1]; at++) {
      if (at > start) {
        ids[size] = stems.count + pairs.add(stems.ids[at - 1], stems.ids[at]);
        first[size] = stems.firstToken[at - 1];
        last[size++] = stems.firstToken[at];
      }
      ids[size] = stems.ids[at];
      first[size] = stems.firstToken[at];
      last[size++] = stems.firstToken[at];
    }
    offsets[sentence + 1] = size;
  }
  const content = new Uint8Array(stems.count + pairs.size);
  content.set(stems.content);
  for (let pair = 0; pair < pairs.size; pair++) {
    content[stems.count + pair] = content[pairs.left[pair]] | content[pairs.right[pair]];
  }
  const label = (id: number) =>
    id < stems.count
      ? stems.label(id)
      : `${stems.label(pairs.left[id - stems.count])} ${stems.label(pairs.right[id - stems.count])}`;
  const occurrences = {
    offsets,
    ids: ids.subarray(0, size),
    firstToken: first.subarray(0, size),
    lastToken: last.subarray(0, size),
  };
  return assemble('ngram', content, occurrences, label, pairs);
}

function sentenceUnits(analysis: Analysis): Units {
  const { count, firstToken, document } = analysis.sentences;
  const offsets = new Int32Array(count + 1).map((_, sentence) => sentence);
  const lastToken = firstToken.subarray(1).map((next) => next - 1);
  const { start, end } = analysis.tokens;
  return assemble(
    'sentence',
    new Uint8Array(count).fill(1),
    {
      offsets,
      ids: offsets.subarray(0, count),
      firstToken: firstToken.subarray(0, count),
      lastToken,
    },
    (id) => analysis.documents[document[id]].text.slice(start[firstToken[id]], end[lastToken[id]]),
  );
}

const BUILDERS = { word: wordUnits, stem: stemUnits, ngram: ngramUnits, sentence: sentenceUnits };
const built = new WeakMap<Analysis, Partial<Record<Unit, Units>>>();

/** Built on first request, and kept for as long as the analysis lives. */
export function unitsOf(analysis: Analysis, unit: Unit): Units {
  let tables = built.get(analysis);
  if (!tables) built.set(analysis, (tables = {}));
  return (tables[unit] ??= BUILDERS[unit](analysis));
}

/** In how many documents each unit occurs. */
export function documentCounts(analysis: Analysis, { count, offsets, ids }: Units): Int32Array {
  const counts = new Int32Array(count);
  const lastSeen = new Int32Array(count).fill(-1);
  for (let document = 0; document < analysis.documents.length; document++) {
    const end = offsets[analysis.firstSentence[document + 1]];
    for (let at = offsets[analysis.firstSentence[document]]; at < end; at++) {
      if (lastSeen[ids[at]] === document) continue;
      lastSeen[ids[at]] = document;
      counts[ids[at]]++;
    }
  }
  return counts;
}
