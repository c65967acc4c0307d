import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { summarize } from '@sumwright/summarizer';
import { rowOf } from '../rows.js';
import { ordering, story, TRIAL_PLUGIN } from '../clusters.fixture.js';
import { Pool } from './pool.js';

const pool = new Pool({ recipe: 'prob', plugins: [TRIAL_PLUGIN] }, { threads: 1, timeLimit: 60 });
const folder = mkdtempSync(join(tmpdir(), 'sumwright-test-'));
afterAll(async () => {
  await pool.close();
  rmSync(folder, { recursive: true });
});

const summary = (recipe?: string) => ({ task: 'summary', recipe, options: { words: 30 } }) as const;
const ask = (documents, recipe?: string, on = pool, options = {}) =>
  on.run({ name: 'documents', args: [summary(recipe), documents] }, options);

test('a thread gives what the library gives', async () => {
  const { documents } = story(1);
  expect(await ask(documents)).toEqual(await summarize(documents, { recipe: 'prob', words: 30 }));
});

test('an error keeps its code', async () => {
  await expect(ask([' '])).rejects.toMatchObject({ code: 'empty-input' });
});

test('a name is never taken for a path', async () => {
  await expect(ask(story(1).documents, './package.json')).rejects.toMatchObject({
    code: 'unknown-name',
  });
});

test('the same documents are analyzed once, also for another recipe', async () => {
  const serial = async (number: number, recipe: string, top: number) => {
    const request = { task: 'keywords', recipe, options: { top } } as const;
    const result = await pool.run({ name: 'documents', args: [request, story(number).documents] });
    return 'keywords' in result && result.keywords[0].weight;
  };
  const serials = [
    await serial(10, 'readings', 1),
    await serial(11, 'readings', 1),
    await serial(10, 'readings', 2),
    await serial(10, 'readings-too', 3),
  ];
  expect(serials).toEqual([1, 2, 1, 1]);
});

test('a thread that dies is replaced, and the call behind it is served', async () => {
  const [dead, next] = [ask(ordering('die'), 'obedient'), ask(story(2).documents)];
  await expect(dead).rejects.toMatchObject({ code: 'worker-died' });
  expect(await next).toMatchObject({ recipe: 'prob' });
  expect(pool.load.replaced).toBe(1);
});

test('a cluster whose thread dies gets a second try, and then a failure row', async () => {
  const row = (order: string) =>
    rowOf(pool, summary('obedient'), { id: 'x', documents: ordering(order) });
  expect(await row(`die-once ${folder}/died`)).toMatchObject({ id: 'x', recipe: 'obedient' });
  expect(await row('die')).toMatchObject({ id: 'x', error: { code: 'worker-died' } });
});

test('a call whose caller has left does not start', async () => {
  const call = ask(ordering('spin'), 'obedient', pool, { signal: AbortSignal.abort() });
  await expect(call).rejects.toMatchObject({ name: 'AbortError' });
});

test('an endless call is stopped at the time limit', async () => {
  const setup = { recipe: 'prob', plugins: [TRIAL_PLUGIN] };
  const hasty = new Pool(setup, { threads: 1, timeLimit: 3 });
  try {
    const endless = ask(ordering('spin'), 'obedient', hasty);
    const next = hasty.run({ name: 'check', args: [summary()] });
    await expect(endless).rejects.toMatchObject({ code: 'timed-out' });
    await expect(next).resolves.toBeUndefined();
  } finally {
    await hasty.close();
  }
});
