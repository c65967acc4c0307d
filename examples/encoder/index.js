import process from 'node:process';

/** A model on the Hugging Face hub, or a folder that holds one in ONNX form. */
const MODEL = process.env.SUMWRIGHT_ENCODER ?? 'Xenova/all-MiniLM-L6-v2';

export default ({ Candidate, defineAnnotator, definePlugin, need }) => {
  /** One at a time: in a batch, a quantized model's vector would depend on the other sentences. */
  async function sentenceVectors(encode, text, signal) {
    const vectors = [];
    for (let sentence = 0; sentence < text.sentences.count; sentence++) {
      signal?.throwIfAborted();
      vectors.push(await encode(new Candidate(text, sentence).text));
    }
    return vectors;
  }

  const vectors = defineAnnotator({
    name: 'vectors',
    description: "A transformer's vector for each sentence.",
    // A stage that was fitted with another encoder is refused.
    version: MODEL.split(/[\\/]/).findLast(Boolean),
    english: true,
    uses: ['query', 'seen'],
    needs: { table: need.resource('word-vectors') },

    async load() {
      const { pipeline } = await import('@huggingface/transformers');
      const extract = await pipeline('feature-extraction', MODEL, { dtype: 'q8' });
      const encode = async (text) =>
        (await extract(text, { pooling: 'mean', normalize: true })).data;
      return { encode, dimensions: (await encode('')).length, encoded: new WeakMap() };
    },

    // The encoder is asynchronous and a run is not, so every text is encoded beforehand.
    async prepare({ analysis, query, seen, signal, loaded: { encode, encoded } }) {
      for (const text of [analysis, query ?? [], seen].flat()) {
        if (!encoded.has(text)) encoded.set(text, await sentenceVectors(encode, text, signal));
      }
    },

    annotate({ loaded: { dimensions, encoded }, needs: { table } }) {
      /** Single words keep their shipped vectors, filled up with zeros. */
      function vectorOf(word) {
        const row = table.find(word);
        if (row < 0) return undefined;
        const vector = new Float32Array(dimensions);
        vector.set(table.vector(row));
        return vector;
      }
      return {
        dimensions,
        of(text) {
          const words = [];
          return {
            word: (word) => (words[word] ??= vectorOf(text.words.text[word])),
            sentence: (sentence) => encoded.get(text)[sentence],
          };
        },
      };
    },
  });

  return definePlugin({ name: 'encoder', replaces: [vectors] });
};
