export { QueueJobs } from './queue-jobs.js';
export { type QueueWorker, startQueueWorker } from './queue-worker.js';
