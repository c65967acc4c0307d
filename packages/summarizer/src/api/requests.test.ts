import { createSummarizer, summarize } from '../index.js';

const STRIKE = 'Ferry crews began a strike on Monday. All sailings were cancelled.';
const BOAT = 'A cargo boat delivered food to the islands.';
const base = await createSummarizer();

test.each([
  [{ words: 3 }, 'Set "words" to 4 or more'],
  [{ chars: 3 }, 'Set "chars" to 28 or more'],
  [{ ratio: 0.1 }, 'Set "ratio" to 0.37 or more'],
  [{ language: 'de', recipe: 'regsum' }, 'set "language" to "en"'],
])('the advice on %j names an option of the library', (options, advice) =>
  expect(summarize(STRIKE, options)).rejects.toThrow(advice),
);

test.each([
  [{ language: 'und' }, 'invalid-option'],
  [{ model: {} }, 'invalid-model'],
  [{ model: Buffer.from('bytes'), recipe: 'regbasic' }, 'invalid-model'],
  [{ without: ['duplicate'] }, 'unknown-name'],
  [{ seen: { recipe: 'default', sentences: [STRIKE] } }, 'invalid-input'],
])('%j is refused as %s', (options, code) =>
  expect(summarize(STRIKE, options)).rejects.toMatchObject({ code }),
);

test.each(['prob', { recipes: 'prob' }, { plugins: [] }])('`with` refuses %j', (options) =>
  expect(base.with(options)).rejects.toMatchObject({ code: 'invalid-option' }),
);

describe('a row', () => {
  test.each([
    [null, /not a cluster/],
    [{ id: 'b', documents: STRIKE }, /documents: expected a list/],
    [{ id: 'b', documents: [STRIKE], follows: 'a' }, /follows "a", which was not given/],
  ])('such as %j is refused', (row, cause) =>
    expect(base.summarizeCluster(row)).rejects.toThrow(cause),
  );

  test('may follow the seen text', async () => {
    const row = { id: 'b', documents: [STRIKE, BOAT], follows: 'a' };
    expect((await base.summarizeCluster(row, { seen: STRIKE })).text).toBe(BOAT);
  });

  test('may give its references as plain texts', async () => {
    const oracle = await base.with({ recipe: 'oracle' });
    const row = { id: 'a', documents: [STRIKE, BOAT], references: [BOAT] };
    expect((await oracle.summarizeCluster(row, { sentences: 1 })).text).toBe(BOAT);
  });

  test('is read once, and again when its documents have changed', async () => {
    const row = { id: 'a', documents: [{ text: STRIKE }] };
    expect(base.jobOf(row).source).toBe(base.jobOf(row).source);
    row.documents[0].text = BOAT;
    expect((await base.summarizeCluster(row)).text).toBe(BOAT);
    row.documents.push('It rained.');
    expect((await base.summarizeCluster(row)).text).toBe(`${BOAT}\nIt rained.`);
  });
});

test('an analyzed cluster stays as it is, whatever is done with it or its results', async () => {
  const cluster = await base.analyze([STRIKE, BOAT]);
  const before = await cluster.summarize({ words: 12 });
  (await cluster.summarize({ withDocuments: true })).documents.reverse();
  await base.analyze(cluster, { language: 'de' });
  expect(await cluster.summarize({ words: 12 })).toEqual(before);
});
