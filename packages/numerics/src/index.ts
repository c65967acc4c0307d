export { default as Heap } from 'tinyqueue';
export { mean, median, quantile, spearman } from './descriptive.js';
export * from './minimize.js';
export * from './order.js';
export * from './probability.js';
export * from './random.js';
export * from './significance.js';
export * from './sparse-rows.js';
export * from './vectors.js';
