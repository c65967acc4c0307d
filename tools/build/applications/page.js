/* global Worker */
import * as jobs from './jobs.js';

function inWorker(job) {
  const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.error ? reject(data.error) : resolve(data.result));
    worker.onerror = ({ message }) => reject(new Error(message));
    worker.postMessage(job);
  });
}

globalThis.run = { page: (job) => jobs[job](), worker: inWorker };
