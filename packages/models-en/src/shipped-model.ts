import { decodeModel, defineResource, z } from '@sumwright/core/runtime';
import { readShipped } from './data-files.js';

export const shippedModel = defineResource({
  name: 'shipped-model',
  description: 'The model that comes with a built-in recipe or component.',
  options: { recipe: z.string().regex(/^[a-z-]+$/, "expected a built-in recipe's name") },
  async load({ options }) {
    const name = `${options.recipe}.model`;
    return decodeModel(await readShipped(name), name);
  },
});
