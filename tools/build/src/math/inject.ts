/** esbuild puts these in place of the engine's own, in the library's bundles only. */
export {
  exp as 'Math.exp',
  log as 'Math.log',
  log1p as 'Math.log1p',
  log2 as 'Math.log2',
  pow as 'Math.pow',
} from './functions.js';
