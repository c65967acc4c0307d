import { definePlugin } from '@sumwright/core';
import { text as textReader } from './readers/text.js';
import { json as jsonRenderer } from './renderers/json.js';
import { text as textRenderer } from './renderers/text.js';

export const formats = definePlugin({
  name: '@sumwright/formats',
  components: [textReader, textRenderer, jsonRenderer],
});

export { decode } from './bytes/decode.js';
export * from './clusters/chains.js';
export * from './clusters/cluster-file.js';
export {
  isFailure,
  type JsonLine,
  type LineOptions,
  readJsonLines,
} from './clusters/json-lines.js';
export * from './renderers/escape.js';
