import { encodePack, type Weights, type WritingHabits } from '@sumwright/core';
import { stagesOf } from '@sumwright/experiments';
import type { PackedNgramTable } from '@sumwright/models-en';
import { createSummarizer } from '@sumwright/summarizer';
import { genericDuc, queryDuc } from '../corpora.js';
import type { Fitter } from '../fitter.js';
import { MOST_STEMS, MOST_TERMS, Terms } from './terms.js';

const LEAST_CLUSTERS = 3;
/** L2 penalties, chosen by the log loss on DUC training clusters left out one at a time. */
const PENALTY = { own: 2, side: 10 };

/** One Newton step of a logistic regression with a weight for each term. */
class Shift {
  private readonly gradient = new Float32Array(MOST_TERMS);
  private readonly curvature = new Float32Array(MOST_TERMS);

  constructor(private readonly penalty: number) {}

  add(term: number, target: number, prediction: number): void {
    this.gradient[term] += target - prediction;
    this.curvature[term] += prediction * (1 - prediction);
  }

  of(terms: readonly number[]): Float32Array {
    return Float32Array.from(
      terms,
      (term) => this.gradient[term] / (this.curvature[term] + this.penalty),
    );
  }
}

/** The trees never see which word an n-gram is, so what they miss word by word is fitted after them. */
export const writingHabits: Fitter = {
  file: 'writing-habits.pack',
  async fit(data) {
    const summarizer = await createSummarizer({ set: { 'weighter.shift': null } });
    const [{ node, pipeline }] = stagesOf(summarizer);
    const terms = new Terms();
    const clusters = new Int32Array(MOST_TERMS);
    const [own, left, right] = [PENALTY.own, PENALTY.side, PENALTY.side].map(
      (penalty) => new Shift(penalty),
    );
    for (const dataset of [...genericDuc(data), queryDuc(data)]) {
      for await (const cluster of dataset.read()) {
        const budget = { name: 'words', amount: 100, overrun: false } as const;
        const { run } = await summarizer.engine.start(
          { ...summarizer.jobOf(cluster), query: undefined, budget },
          { node, pipeline },
        );
        await pipeline.load([node]);
        const predictions = run.valueOf<Weights>(node).values;
        const { targets } = run.examplesOf(node);
        let row = 0;
        terms.of(run.analysis).forEach((term, id) => {
          // Exactly the n-grams of the shortlist have a prediction.
          if (predictions[id] === 0) return;
          const target = targets[row++];
          clusters[term]++;
          own.add(term, target, predictions[id]);
          if (term < MOST_STEMS) return;
          terms
            .stemsOf(term)
            .forEach((stem, side) => [left, right][side].add(stem, target, predictions[id]));
        });
      }
    }
    const { index, stems, pairs } = terms.packed((term) => clusters[term] >= LEAST_CLUSTERS);
    return encodePack({
      ...index,
      stems: { alone: own.of(stems), left: left.of(stems), right: right.of(stems) },
      pairs: own.of(pairs),
    } satisfies PackedNgramTable<WritingHabits>);
  },
};
