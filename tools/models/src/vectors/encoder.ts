import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

const MODEL = 'Xenova/all-MiniLM-L6-v2';
const TEXTS_AT_ONCE = 128;

/** The part of transformers.js that is used. Its types are not installed with the project. */
interface Transformers {
  pipeline(task: 'feature-extraction', model: string, options: object): Promise<Extractor>;
}

interface Extractor {
  (texts: string[], options: object): Promise<{ data: Float32Array; dims: number[] }>;
  readonly tokenizer: { get_vocab(): Map<string, number>; encode(text: string): number[] };
}

/** A file of the side package that holds the encoder's runtime. The bundle lies in `dist`. */
export function encoderPath(path: string): string {
  const folder = fileURLToPath(new URL('../encoder/node_modules/', import.meta.url));
  if (existsSync(folder)) return folder + path;
  throw new Error('The word vectors need an encoder: npm install --prefix tools/models/encoder');
}

export interface Encoder {
  /** The word pieces that it knows. */
  readonly vocabulary: readonly string[];
  encode(texts: readonly string[]): Promise<Float32Array[]>;
}

export async function openEncoder(): Promise<Encoder> {
  const transformers = createRequire(encoderPath(''))('@huggingface/transformers') as Transformers;
  const extract = await transformers.pipeline('feature-extraction', MODEL, {
    // Quantized weights, or several threads, would make a vector depend on the machine's load.
    dtype: 'fp32',
    session_options: { intraOpNumThreads: 1 },
  });
  return {
    vocabulary: [...extract.tokenizer.get_vocab().keys()],
    async encode(texts) {
      // Texts of one length need no padding, which halves the time.
      const lengths = texts.map((text) => extract.tokenizer.encode(text).length);
      const order = [...texts.keys()].sort((a, b) => lengths[a] - lengths[b]);
      const vectors = new Array<Float32Array>(texts.length);
      for (let from = 0; from < order.length; from += TEXTS_AT_ONCE) {
        const places = order.slice(from, from + TEXTS_AT_ONCE);
        const batch = places.map((place) => texts[place]);
        const { data, dims } = await extract(batch, { pooling: 'mean', normalize: true });
        places.forEach((place, at) => {
          vectors[place] = data.slice(at * dims[1], (at + 1) * dims[1]);
        });
      }
      return vectors;
    },
  };
}
