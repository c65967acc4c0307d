import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { startServer } from './index.js';
import { FLOOD, formOf, ordering, serverForTests, TRIAL, until } from './server.fixture.js';

const documents = FLOOD;

describe('on loopback', () => {
  const { send, folder, url } = serverForTests({ setup: TRIAL, maxBody: 100_000, maxWaiting: 1 });
  const statusWith = async (headers: Record<string, string>) =>
    (await send('/v1/recipes', undefined, { headers })).status;

  test('only its own Host and Origin are served', async () => {
    const { host, port } = new URL(url());
    const own = [{}, { origin: url() }, { host: `localhost:${port}` }, { host: `[::1]:${port}` }];
    const foreign = [
      { host: 'site.example' },
      { host: `localhost.site.example:${port}` },
      { host: '127.0.0.1.site.example' },
      { origin: 'https://site.example' },
      { origin: `http://${host}.site.example` },
      { origin: 'http://127.0.0.1:1' },
      { origin: 'null' },
    ];
    expect(await Promise.all(own.map(statusWith))).toEqual(own.map(() => 200));
    expect(await Promise.all(foreign.map(statusWith))).toEqual(foreign.map(() => 403));
  });

  test('no request reaches a file or a module', async () => {
    const [recipe, plugin, trace] = ['recipe.json', 'plugin.mjs', 'trace'].map((name) =>
      join(folder, name),
    );
    writeFileSync(recipe, JSON.stringify({ extends: 'prob', plugins: [plugin] }));
    writeFileSync(plugin, `(await import('node:fs')).writeFileSync(${JSON.stringify(trace)}, '');`);
    const clusters = [{ id: 'a', documents, references: documents }];
    const attempts = [
      { recipe },
      { recipe: { extends: recipe } },
      { recipe: '__proto__' },
      { plugins: [plugin] },
      { model: recipe },
      { set: [`model.path=${recipe}`] },
      { seen: [{ path: recipe }] },
      { language: plugin },
    ];
    const replies = [];
    for (const attempt of attempts) {
      replies.push(await send('/v1/summaries', { documents, ...attempt }));
      replies.push(await send('/v1/jobs', { clusters, ...attempt }));
    }
    replies.push(
      await send('/v1/summaries', formOf(['documents', documents[0]], ['recipe', recipe])),
      await send('/v1/evaluations', { clusters, recipes: [recipe] }),
      await send('/v1/evaluations', { clusters, metrics: [{ use: 'rouge', path: recipe }] }),
    );
    expect(replies.map(({ status }) => status)).toEqual(replies.map(() => 400));
    expect(existsSync(trace)).toBe(false);
  });

  test('a body over the limit gets 413, whether or not it declares its length', async () => {
    const text = 'word '.repeat(12_000);
    const chunked = { headers: { 'transfer-encoding': 'chunked' } };
    const form = formOf(['documents', text, 'a.txt'], ['documents', text, 'b.txt']);
    for (const body of [{ documents: [text.repeat(50)] }, form]) {
      for (const how of [{}, chunked]) {
        const reply = await send('/v1/summaries', body, how);
        expect([reply.status, reply.body.error.code]).toEqual([413, 'limit-exceeded']);
      }
    }
  });

  test('a full queue gets 429, while /healthz answers', async () => {
    const gate = join(folder, 'gate');
    const running = send('/v1/summaries', ordering(`wait-for ${gate}`));
    await until(() => existsSync(`${gate}.waiting`));
    const waiting = send('/v1/summaries', { documents });
    await until(async () => (await send('/metrics')).body.includes('sumwright_pool_waiting 1'));

    const refused = await send('/v1/summaries', { documents });
    expect([refused.status, refused.headers['retry-after']]).toEqual([429, '1']);
    expect((await send('/healthz')).body).toEqual({ status: 'ok', queue: 'none' });
    writeFileSync(gate, '');
    expect([(await running).status, (await waiting).status]).toEqual([200, 200]);
  });

  test('a thread that dies costs only its own request', async () => {
    const { status, body } = await send('/v1/summaries', ordering('die'));
    expect([status, body.error.code]).toEqual([500, 'worker-died']);
    expect((await send('/v1/summaries', { documents })).status).toBe(200);
  });

  test('a port that is taken is a clear error', async () => {
    const options = { setup: TRIAL, threads: 1, port: Number(new URL(url()).port) };
    await expect(startServer(options)).rejects.toThrow('the port is in use');
  });
});

describe('bodies in chunks', () => {
  const { send, folder, url } = serverForTests({ setup: TRIAL, maxBody: 10_000 });
  const chunked = { 'content-type': 'application/json', 'transfer-encoding': 'chunked' };

  test('stalled ones keep nobody out, whatever length they declare', async () => {
    const declared = { 'content-type': 'application/json', 'content-length': 10_000 };
    const uploads = Array.from({ length: 40 }, (_, at) => {
      const headers = { ...(at % 2 ? chunked : declared), expect: '100-continue' };
      return request(`${url()}/v1/summaries`, { method: 'POST', headers }).on('error', () => 0);
    });
    await Promise.all(uploads.map((upload) => once(upload, 'continue')));
    for (const upload of uploads) upload.write('{');
    expect((await send('/v1/summaries', { documents })).status).toBe(200);
    for (const upload of uploads) upload.destroy();
  });

  test('count by the bytes that they have sent', async () => {
    const gate = join(folder, 'gate');
    const uploads = Array.from({ length: 8 }, () =>
      request(`${url()}/v1/summaries`, { method: 'POST', headers: chunked }),
    );
    const replies = uploads.map(async (upload) => {
      upload.end(JSON.stringify(ordering(`wait-for ${gate}`)).padEnd(9000));
      const [reply] = await once(upload, 'response');
      return reply.resume().statusCode;
    });
    await until(async () => (await send('/metrics')).body.includes('sumwright_pool_waiting 7'));
    // 72,000 of the 80,000 bytes are in hand. A body of spaces that is let in gets 400.
    const statusOf = async (size: number) =>
      (await send('/v1/summaries', Buffer.alloc(size, ' '))).status;
    expect([await statusOf(8001), await statusOf(8000)]).toEqual([429, 400]);
    const headers = { 'transfer-encoding': 'chunked' };
    for (const body of [
      Buffer.alloc(8001, ' '),
      formOf(['documents', 'x'.repeat(8001), 'a.txt']),
    ]) {
      expect((await send('/v1/summaries', body, { headers })).status).toBe(429);
    }
    writeFileSync(gate, '');
    expect(await Promise.all(replies)).toEqual(uploads.map(() => 200));
  });

  test('may be forms', async () => {
    const headers = { 'transfer-encoding': 'chunked' };
    const form = formOf(['documents', FLOOD[0], 'a.txt']);
    const { body } = await send('/v1/documents', form, { headers });
    expect(body.documents).toMatchObject([{ id: 'a.txt', text: FLOOD[0] }]);
  });
});

describe('with a key', () => {
  const { send } = serverForTests({
    setup: TRIAL,
    apiKey: 'open-sesame',
    allowedHosts: ['digest.example'],
    timeLimit: 5,
  });
  const headers = { authorization: 'Bearer open-sesame' };

  test.each([
    ['/v1/recipes', 401],
    ['/%761/recipes', 401],
    ['/v1/jobs/1', 401],
    ['/metrics', 401],
    ['/healthz', 200],
    ['/', 200],
  ])('%s without it gets %i', async (path, status) => {
    expect((await send(path)).status).toBe(status);
  });

  test('only the right key opens it, also through the named proxy', async () => {
    const proxied = { ...headers, host: 'digest.example', origin: 'https://digest.example' };
    const wrong = { authorization: 'Bearer open-sesam' };
    expect((await send('/v1/recipes', undefined, { headers: proxied })).status).toBe(200);
    expect((await send('/v1/recipes', undefined, { headers: wrong })).status).toBe(401);
  });

  test('a request past the time limit is stopped', async () => {
    const { status, body } = await send('/v1/summaries', ordering('spin'), { headers });
    expect([status, body.error.code]).toEqual([504, 'timed-out']);
    expect((await send('/v1/summaries', { documents }, { headers })).status).toBe(200);
  });
});

test.each([
  { host: '0.0.0.0' },
  { host: '::', apiKey: ' ' },
  { host: '' },
  { allowedHosts: ['digest.example'] },
])('without a key it does not start with %j', async (options) => {
  await expect(startServer({ port: 0, ...options })).rejects.toThrow('SUMWRIGHT_API_KEY');
});

describe('shutdown', () => {
  const { send, folder, close } = serverForTests({ setup: TRIAL });

  test('it finishes the request in flight, and takes no more', async () => {
    const gate = join(folder, 'gate');
    const running = send('/v1/summaries', ordering(`wait-for ${gate}`));
    await until(() => existsSync(`${gate}.waiting`));
    const closed = close();
    const late = await send('/healthz').then(
      ({ status }) => status,
      () => 'refused',
    );
    writeFileSync(gate, '');
    expect([503, 'refused']).toContain(late);
    expect((await running).status).toBe(200);
    await closed;
  });
});
