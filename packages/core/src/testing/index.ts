export { analysisOf, type Texts } from './analysis-of.js';
export { checkComponent, type ContractOptions } from './check-component.js';
export { clusterOf } from './cluster-of.js';
