import { defineRenderer } from '@sumwright/core';
import { toJson } from './escape.js';

export const json = defineRenderer({
  name: 'json',
  description: 'The result as the library gives it.',
  options: { indent: 2 },
  render: ({ result, options }) => `${toJson(result, options.indent)}\n`,
});
