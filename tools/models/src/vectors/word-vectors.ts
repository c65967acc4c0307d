/** Distils as Model2Vec does: encode each word alone, keep the main axes, weigh by rarity. */
import { buildStringIndex, encodePack } from '@sumwright/core/runtime';
import { MIDDLE_LEVEL, type PackedWordVectors } from '@sumwright/models-en';
import { mean } from '@sumwright/numerics';
import type { Fitter } from '../fitter.js';
import { openEncoder } from './encoder.js';
import { principalComponents } from './principal-components.js';
import { chooseWords, type Entry } from './vocabulary.js';

const DIMENSIONS = 128;
/** In deviations: the step with which sixteen even levels best fit a normal distribution. */
const STEP = 0.335;
/** The `a` of smooth inverse frequency: a word with this share of all words counts half. */
const HALF_WEIGHT_SHARE = 5e-4;

function quantized(vectors: readonly (readonly number[])[]) {
  const steps = new Float32Array(DIMENSIONS).map(
    (_, axis) => STEP * Math.sqrt(mean(vectors.map((vector) => vector[axis] ** 2))),
  );
  const levels = new Uint8Array((vectors.length * DIMENSIONS) / 2);
  vectors.forEach((vector, row) =>
    vector.forEach((value, axis) => {
      const level = Math.min(Math.max(Math.round(value / steps[axis] + MIDDLE_LEVEL), 0), 15);
      levels[(row * DIMENSIONS + axis) >> 1] |= level << (4 * (axis & 1));
    }),
  );
  return { steps, levels };
}

/** A stem that is no word leads to the commonest of its words. */
function indexed(entries: readonly Entry[]) {
  const rows = new Map(entries.map(({ word }, row) => [word, row]));
  for (const [row, { stem }] of [...entries.entries()].sort((a, b) => b[1].share - a[1].share)) {
    if (!rows.has(stem)) rows.set(stem, row);
  }
  const sorted = [...rows].sort(([a], [b]) => (a < b ? -1 : 1));
  return {
    index: buildStringIndex(sorted.map(([key]) => key)),
    rows: Uint16Array.from(sorted, ([, row]) => row),
  };
}

export const wordVectors: Fitter = {
  file: 'word-vectors.pack',
  async fit(data) {
    const encoder = await openEncoder();
    const entries = await chooseWords(data, encoder.vocabulary);
    const encoded = await encoder.encode(entries.map(({ word }) => word));
    return encodePack({
      ...indexed(entries),
      ...quantized(principalComponents(encoded, DIMENSIONS)),
      weights: Uint8Array.from(entries, ({ share }) =>
        Math.ceil((255 * HALF_WEIGHT_SHARE) / (HALF_WEIGHT_SHARE + share)),
      ),
    } satisfies PackedWordVectors);
  },
};
