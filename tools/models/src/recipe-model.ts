import { encodeModel, type Model, MODEL_FORMAT } from '@sumwright/core';
import { type Dataset, stagesOf, train } from '@sumwright/experiments';
import { createSummarizer } from '@sumwright/summarizer';
import type { Fitter } from './fitter.js';

/** Fits a built-in recipe, each stage on its own data. */
export function recipeModel(
  recipe: string,
  datasetsOf: (data: string, stage: string) => readonly Dataset[],
  file = `${recipe}.model`,
): Fitter {
  return {
    file,
    async fit(data) {
      const summarizer = await createSummarizer({ recipe });
      let model: Model = { format: MODEL_FORMAT, recipe: { name: recipe, layers: [] }, stages: {} };
      for (const { name: stage } of stagesOf(summarizer)) {
        model = await train(await summarizer.with({ model }), datasetsOf(data, stage), { stage });
      }
      return encodeModel(model);
    },
  };
}
