import type { Measurement } from '../bench.js';
import { interfaceTimes, type Texts } from '../interface-times.js';
import { send, Services } from '../services.js';
import { queryFor } from '../subjects/call.js';

export const http: Measurement = ({ corpus }) =>
  Services.during(async (services) => {
    const { url } = await services.serve('--workers', '1');
    async function post(path: string, documents: Texts, fields = {}) {
      const { status, body } = await send(url + path, JSON.stringify({ documents, ...fields }));
      if (status !== 200) throw new Error(`${path} answered ${status}: ${body}`);
    }
    // The later summaries find the analysis kept, as the page does.
    return interfaceTimes('HTTP, one request at a time', corpus, {
      'a summary': (texts) => post('/v1/summaries', texts),
      'again with another budget': (texts) => post('/v1/summaries', texts, { words: 150 }),
      'again with a query': (texts) => post('/v1/summaries', texts, { query: queryFor(texts) }),
      'then keywords': (texts) => post('/v1/keywords', texts),
      'a compression': (texts) =>
        post('/v1/compressions', texts, { query: queryFor(texts), words: 200 }),
    });
  });
