export { runBatch } from './batch.js';
export { openRunner } from './pool/open-runner.js';
export { DEFAULT_TIME_LIMIT, type Runner } from './pool/runner.js';
export type { Row } from './rows.js';
export { checkJsonSize } from './tasks/json-size.js';
export type { FileReport, ReadUpload } from './tasks/upload.js';
export type { RecipeInfo } from './tasks/catalog.js';
export type { Request, Result, Upload } from './tasks/requests.js';
export type { WorkerSetup } from './tasks/setup.js';
