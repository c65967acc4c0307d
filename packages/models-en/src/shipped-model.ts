import { defineResource, readModel, z } from '@sumwright/core';
import { dataPath } from './data-files.js';

export const shippedModel = defineResource({
  name: 'shipped-model',
  description: 'The model that comes with a built-in recipe or component.',
  options: { recipe: z.string().regex(/^[a-z-]+$/, "expected a built-in recipe's name") },
  load: ({ options }) => readModel(dataPath(`${options.recipe}.model`)),
});
