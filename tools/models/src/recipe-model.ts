import { encodeModel, type Model, MODEL_FORMAT, type Options } from '@sumwright/core/runtime';
import { type Dataset, fitStage, stagesOf } from '@sumwright/experiments';
import { createSummarizer, type SummarizerOptions } from '@sumwright/summarizer';
import type { Fitter } from './fitter.js';

interface Place {
  /** The file's name, less `.model`; the recipe's when absent. */
  readonly name?: string;
  /** Changes that bring the stages into the recipe. */
  readonly set?: SummarizerOptions['set'];
}

/**
 * Fits the stages of a built-in recipe that one file ships, each on its own data: those whose
 * component names the file as `shipped` and, in the recipe's own file, those that name none.
 */
export function recipeModel(
  recipe: string,
  datasetsOf: (data: string, stage: string) => readonly Dataset[],
  { name = recipe, set }: Place = {},
): Fitter {
  return {
    file: `${name}.model`,
    async fit(data) {
      const summarizer = await createSummarizer({ recipe, set });
      const own = summarizer.engine.pipeline([]).parts.model;
      let model: Model = { format: MODEL_FORMAT, recipe: { name: recipe, layers: [] }, stages: {} };
      for (const { name: stage, training } of stagesOf(summarizer)) {
        const options: Options = training.shipped?.options ?? (typeof own === 'object' ? own : {});
        if (options['recipe'] !== name) continue;
        const fitted = await fitStage(
          await summarizer.with({ model }),
          stage,
          datasetsOf(data, stage),
        );
        if (!fitted) throw new Error(`Stage "${stage}" has nothing to learn from in ${data}.`);
        model = { ...model, stages: { ...model.stages, [stage]: fitted } };
      }
      return encodeModel(model);
    },
  };
}
