/** What each thread of the pool runs. */
import { workerData } from 'piscina';
import { answer } from './tasks/answer.js';
import type { WorkerSetup } from './tasks/setup.js';
import type { Call } from './tasks/tasks.js';

export default (call: Call) => answer(workerData as WorkerSetup, call);
