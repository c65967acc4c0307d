import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { summarize } from '@sumwright/summarizer';
import { FLOOD, ordering, serverForTests, TRIAL, until } from '../server.fixture.js';
import * as replies from './replies.js';

const cluster = (id: string) => ({ id, documents: FLOOD });

describe('jobs in the pool', () => {
  const { send, folder } = serverForTests({ setup: TRIAL });
  const read = async (path: string) => (await send(path)).body;

  test('a job gives one row for each cluster, in order and in pages', async () => {
    const clusters = [cluster('a'), { id: 'b' }, { ...cluster('c'), follows: 'z' }, cluster('d')];
    const { status, headers, body } = await send('/v1/jobs', { clusters, words: 20 });
    expect(status).toBe(202);
    expect(body).toMatchObject({ total: 4, durable: false, notices: [{ code: 'not-durable' }] });
    await until(async () => (await read(headers.location)).status === 'completed');

    const first = await read(`${headers.location}?limit=3`);
    const second = await read(`${headers.location}?limit=3&offset=${first.next}`);
    const summary = await summarize(FLOOD, { recipe: 'prob', words: 20 });
    expect([...first.results, ...second.results]).toEqual([
      { id: 'a', ...summary },
      {
        id: 'b',
        error: { code: 'invalid-input', message: expect.stringMatching(/^clusters\[1\]/) },
      },
      {
        id: 'c',
        error: { code: 'invalid-input', message: expect.stringContaining('follows "z"') },
      },
      { id: 'd', ...summary },
    ]);
    expect(second).toMatchObject({ done: 4, failed: 2, expiresAt: expect.any(String) });
    expect(second.next).toBeUndefined();
    expect(replies.jobPage.parse(first)).toEqual(first);
  });

  test('a cluster gets those that it follows, oldest first', async () => {
    const clusters = [
      { ...cluster('c'), follows: 'b' },
      cluster('a'),
      { id: 'b', follows: 'a', documents: [FLOOD[0]] },
    ];
    const { location } = (await send('/v1/jobs', { clusters, recipe: 'history', task: 'keywords' }))
      .headers;
    await until(async () => (await read(location)).status === 'completed');
    const { results } = await read(location);
    expect(results.map(({ keywords }) => keywords[0].weight)).toEqual([21, 0, 2]);
  });

  test('a cancelled job keeps its rows, and does no more', async () => {
    const gate = join(folder, 'gate');
    const { recipe, documents } = ordering(`wait-for ${gate}`);
    const clusters = [cluster('a'), { id: 'b', documents }, cluster('c')];
    const { location } = (await send('/v1/jobs', { clusters, recipe })).headers;
    await until(() => existsSync(`${gate}.waiting`));
    expect(await read(location)).toMatchObject({ status: 'running', done: 1, next: 1 });

    await send(location, undefined, { method: 'DELETE' });
    writeFileSync(gate, '');
    await send('/v1/summaries', { documents: FLOOD });
    const { status, done, results } = await read(location);
    expect([status, done]).toEqual(['cancelled', 1]);
    expect(results.map(({ id, error }) => [id, error?.code])).toEqual([
      ['a', undefined],
      ['b', 'cancelled'],
      ['c', 'cancelled'],
    ]);
  });

  test.each([{ recipe: 'porb' }, { top: 3 }, { query: 'Who?' }, { clusters: [] }])(
    'a job with %j is refused whole',
    async (fault) => {
      expect((await send('/v1/jobs', { clusters: [cluster('a')], ...fault })).status).toBe(400);
    },
  );
});

describe('retention', () => {
  const { send } = serverForTests({ setup: TRIAL, retention: 0.05 });

  test('a finished job expires', async () => {
    const { status, headers } = await send('/v1/jobs', { clusters: [cluster('a')] });
    expect(status).toBe(202);
    await until(async () => (await send(headers.location)).status === 404);
    expect((await send(headers.location)).body.error.message).toContain('0.05 s');
  });
});
