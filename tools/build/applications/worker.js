import * as jobs from './jobs.js';

globalThis.onmessage = ({ data: job }) =>
  jobs[job]().then(
    (result) => globalThis.postMessage({ result }),
    (error) => globalThis.postMessage({ error }),
  );
