import { mkdtempSync, rmSync } from 'node:fs';
import { type IncomingHttpHeaders, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { type Server, type ServerOptions, startServer } from './index.js';

export const FLOOD = [
  'The river flooded Ashby on Monday and closed nine roads in the valley. Rescue crews carried families from the old mill to the school hall.',
  'Engineers said that the flood in Ashby had weakened the railway bridge badly. The council will pay three million pounds to repair the bridge this spring.',
];

const plugin = '../../../packages/workers/src/trial-plugin.fixture.js';
export const TRIAL = { recipe: 'prob', plugins: [fileURLToPath(new URL(plugin, import.meta.url))] };

/** A request that the trial plugin obeys. */
export const ordering = (order: string) => ({
  recipe: 'obedient',
  documents: [{ id: order, text: FLOOD[0] }],
});

export async function until(condition: () => unknown): Promise<void> {
  while (!(await condition())) await setTimeout(20);
}

interface Sending {
  method?: string;
  headers?: Record<string, string>;
}

/** A server on a free port, and a scratch folder, for the tests of the enclosing block. */
export function serverForTests(options: ServerOptions | ((folder: string) => ServerOptions) = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'sumwright-test-'));
  const logs: string[] = [];
  let server: Server;
  beforeAll(async () => {
    const log = { write: (line: string) => logs.push(line) > 0 };
    const chosen = typeof options === 'function' ? options(folder) : options;
    server = await startServer({ port: 0, threads: 1, log, ...chosen });
  });
  afterAll(async () => {
    await server.close();
    rmSync(folder, { recursive: true });
  });

  /** Unlike `fetch`, this can set any header. A body that is not yet bytes or a form goes as JSON. */
  async function send(path: string, body?: unknown, { method, headers }: Sending = {}) {
    const form = body instanceof FormData ? new Response(body) : undefined;
    const bytes = form ? Buffer.from(await form.arrayBuffer()) : body;
    const type = form?.headers.get('content-type') ?? 'application/json';
    const outgoing = request(server.url + path, {
      method: method ?? (body === undefined ? 'GET' : 'POST'),
      headers: { 'content-type': type, ...headers },
    });
    const incoming = await new Promise<import('node:http').IncomingMessage>((resolve, reject) => {
      outgoing.on('response', resolve).on('error', reject);
      outgoing.end(Buffer.isBuffer(bytes) ? bytes : JSON.stringify(bytes));
    });
    const content = await text(incoming);
    const got: IncomingHttpHeaders = incoming.headers;
    const isJson = got['content-type']?.startsWith('application/json');
    return {
      status: incoming.statusCode,
      headers: got,
      body: isJson ? JSON.parse(content) : content,
    };
  }

  return { send, folder, logs, url: () => server.url, close: () => server.close() };
}

export function formOf(...parts: [field: string, content: string | Buffer, name?: string][]) {
  const form = new FormData();
  for (const [field, content, name] of parts) {
    if (name === undefined) form.append(field, String(content));
    else form.append(field, new Blob([content]), name);
  }
  return form;
}
