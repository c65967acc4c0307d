import {
  type Analysis,
  defineAnnotator,
  type Embedding,
  need,
  type Vectors,
  WordClass,
  type WordVectors,
} from '@sumwright/core';
import { addWeighted, toUnitLength } from './arithmetic.js';
import { type Meaning, meaningOf } from './meaning.js';

/** "The" and "of" would change a sentence's vector by next to nothing, and are a third of the work. */
const LEAST_WEIGHT = 0.06;

function embeddingOf(table: WordVectors, { words, stems, tokens, sentences }: Analysis): Embedding {
  const meanings = new Array<Meaning | undefined>(words.text.length);
  const vectors = new Array<Float32Array | undefined>(sentences.count);
  const meaning = (word: number) =>
    words.class[word] === WordClass.PUNCTUATION
      ? undefined
      : (meanings[word] ??= meaningOf(table, words.text[word], stems.text[words.stem[word]]));

  function meanOf(sentence: number, leastWeight: number): Float32Array {
    const sum = new Float32Array(table.dimensions);
    let isEmpty = true;
    for (let at = sentences.firstToken[sentence]; at < sentences.firstToken[sentence + 1]; at++) {
      const own = meaning(tokens.word[at]);
      if (!own || own.weight < leastWeight) continue;
      addWeighted(sum, own.weight, own.vector);
      isEmpty = false;
    }
    return isEmpty && leastWeight > 0 ? meanOf(sentence, 0) : toUnitLength(sum);
  }

  return {
    word(word) {
      const own = meaning(word);
      return own?.known ? own.vector : undefined;
    },
    sentence: (sentence) => (vectors[sentence] ??= meanOf(sentence, LEAST_WEIGHT)),
  };
}

export const vectors = defineAnnotator({
  name: 'vectors',
  description: "A vector for each word, and for each sentence the weighted mean of its words'.",
  english: true,
  needs: { table: need.resource<WordVectors>('word-vectors') },
  annotate({ needs: { table } }): Vectors {
    const embeddings = new WeakMap<Analysis, Embedding>();
    return {
      dimensions: table.dimensions,
      of(analysis) {
        const embedding = embeddings.get(analysis) ?? embeddingOf(table, analysis);
        embeddings.set(analysis, embedding);
        return embedding;
      },
    };
  },
});
