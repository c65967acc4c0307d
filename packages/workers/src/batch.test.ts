import fc from 'fast-check';
import { runBatch } from './batch.js';
import { story, TRIAL_PLUGIN } from './clusters.fixture.js';
import { openRunner } from './pool/open-runner.js';

const setup = { recipe: 'history', plugins: [TRIAL_PLUGIN] };
const request = { task: 'keywords', options: { top: 1 } } as const;

/** Takes threads in turn, and counts the links that are sent to them. */
async function countingRunner(threads: number) {
  const all = await Promise.all(Array.from({ length: threads }, () => openRunner(setup)));
  let calls = 0;
  const runner = {
    threads,
    links: 0,
    close: () => Promise.resolve(),
    run(call) {
      if (call.name === 'chained') runner.links += call.args[2].length;
      return all[calls++ % threads].run(structuredClone(call));
    },
  };
  return runner;
}

async function collect(rows) {
  const all = [];
  for await (const row of rows) all.push(row);
  return all;
}

test.each([1, 3])('a chain is sent to %i threads a few links at a time', async (threads) => {
  const runner = await countingRunner(threads);
  const days = Array.from({ length: 100 }, (_, day) => story(day));
  const entries = days.map((day, at) => ({ ...day, earlier: days.slice(0, at) }));
  const rows = await collect(runBatch(runner, request, entries));
  expect(rows.filter(({ error }) => error)).toEqual([]);
  expect(runner.links).toBeLessThanOrEqual(100 * threads);
});

test('each row gets just its own earlier clusters, however the lists overlap', async () => {
  const runner = await countingRunner(2);
  const { documents } = story(0);
  const sized = [1, 2, 3, 4].map((size) => ({
    id: 'same',
    documents: Array(size).fill(documents[0]),
  }));
  const lists = fc.array(fc.array(fc.constantFrom(...sized), { minLength: 1, maxLength: 5 }));
  await fc.assert(
    fc.asyncProperty(lists, async (histories) => {
      const entries = histories.map((earlier) => ({ id: 'row', documents, earlier }));
      const rows = await collect(runBatch(runner, request, entries));
      expect(rows.map(({ keywords }) => String(keywords[0].weight))).toEqual(
        histories.map((earlier) => earlier.map((row) => row.documents.length).join('')),
      );
    }),
    { seed: 1, numRuns: 20 },
  );
});
