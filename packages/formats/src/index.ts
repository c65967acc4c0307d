import { definePlugin } from '@sumwright/core';
import { readers } from './readers/index.js';
import { renderers } from './renderers/index.js';

export default definePlugin({
  name: '@sumwright/formats',
  components: [...readers, ...renderers],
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
export { parseJson } from './clusters/parse-json.js';
export { type Collected, readFiles } from './input/collection.js';
export { type NamedBytes, readBytes, type ReadOptions } from './input/read-bytes.js';
export * from './input/read-inputs.js';
export * from './renderers/counted.js';
export * from './renderers/escape.js';
