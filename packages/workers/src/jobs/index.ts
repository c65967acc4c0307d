export type { Job, JobPage, Jobs } from './jobs.js';
export { type Plan, planJob } from './plan.js';
export { PoolJobs } from './pool-jobs.js';
