export { type Row, runBatch } from './batch.js';
export { DEFAULT_TIME_LIMIT, openRunner, type Runner } from './pool/runner.js';
export type { RecipeInfo } from './tasks/catalog.js';
export type { Request, Upload } from './tasks/requests.js';
export type { WorkerSetup } from './tasks/setup.js';
