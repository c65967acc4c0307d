import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { spool } from '../bytes/rereadable.js';
import { collect, scratchFolder } from '../scratch.fixture.js';
import { followChains } from './chains.js';
import { loadClusters, readClusters } from './cluster-file.js';
import { parseJsonLines } from './json-lines.js';

const { save } = scratchFolder();
const cluster = (id: string, follows?: string) => ({ id, follows, documents: [`Café ${id}.`] });
const lines = (...values: unknown[]) => values.map((value) => JSON.stringify(value)).join('\n');
const read = (content, options?) => collect(readClusters(save('c.jsonl', content), options));
const failure = (id, pattern) => ({
  ...(id && { id }),
  error: { code: expect.any(String), message: expect.stringMatching(pattern) },
});

describe('a cluster file', () => {
  const clean = lines(cluster('a'), cluster('b'));

  test.each([
    ['clean', clean],
    ['with a mark, CRLF and blank lines', `\ufeff\r\n${clean.replace('\n', '\r\n \r\n')}\r\n`],
    ['gzipped', gzipSync(clean)],
    ['in UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le')],
  ])('is read %s', async (_, content) => {
    expect(await read(content)).toEqual([
      { id: 'a', documents: [{ id: '1', text: 'Café a.' }], earlier: [] },
      { id: 'b', documents: [{ id: '1', text: 'Café b.' }], earlier: [] },
    ]);
  });

  test('gives a failure in the place of each bad line, and goes on', async () => {
    const content = Buffer.concat([
      Buffer.from('{"id": "cut", "docu\n\n{"id": 7}\nnull\n'),
      Buffer.from(`${lines(cluster('latin'))}\n`, 'latin1'),
      Buffer.from(lines({ id: 'long', documents: ['x'.repeat(200)] }, cluster('good'))),
    ]);
    expect(await read(content, { limits: { file: 100 } })).toEqual([
      failure('cut', /line 1 is not valid JSON/),
      failure('7', /line 3: .*documents/),
      failure(undefined, /line 4: /),
      failure('latin', /line 5 is not valid utf-8 .*--encoding/),
      failure('long', /line 6 is over the limit/),
      expect.objectContaining({ id: 'good', earlier: [] }),
    ]);
  });

  test('carries every field, and the digits of a long id', async () => {
    const document = { id: 'd', text: 'Ann pays.', author: 'Bo', score: 1.5, metadata: { a: [1] } };
    const fields = {
      documents: [document],
      answers: ['Ann'],
      evidence: [{ document: 'd', text: 'Ann pays.' }],
      labels: { judge: [0, 1] },
    };
    const line = `{"id": 1234567890123456789, ${JSON.stringify(fields).slice(1)}`;
    expect(await read(line)).toEqual([{ id: '1234567890123456789', ...fields, earlier: [] }]);
  });

  test('that is missing, empty or cut short is an error', async () => {
    await expect(loadClusters('nowhere.jsonl')).rejects.toThrow(/nowhere.jsonl: there is no such/);
    await expect(read('\n')).rejects.toThrow(/c.jsonl is empty/);
    await expect(read(gzipSync(clean).subarray(0, 30))).rejects.toThrow(/damaged gzip/);
  });

  test('gives the same lines however its bytes arrive, each time that a pipe is read', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.string({ unit: 'grapheme' })),
        fc.integer({ min: 1, max: 9 }),
        fc.constantFrom('utf8', 'utf16le'),
        async (values, size, encoding) => {
          const bytes = Buffer.from(`\ufeff${lines(...values)}`, encoding);
          async function* pieces() {
            for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
          }
          const pipe = await spool(pieces());
          const readers = [1, 2].map(() => collect(parseJsonLines(pipe.read(), 'pipe', {})));
          for (const entries of await Promise.all(readers)) {
            expect(entries.map(({ value }) => value)).toEqual(values);
          }
          await pipe.close();
        },
      ),
      { seed: 1, numRuns: 25 },
    ));
});

describe('a chain', () => {
  test('lists earlier clusters oldest first and shares them, in any order in the file', async () => {
    const [c, a, b] = await read(lines(cluster('c', 'b'), cluster('a'), cluster('b', 'a')));
    expect(c.earlier.map(({ id }) => id)).toEqual(['a', 'b']);
    expect(a.earlier).toEqual([]);
    expect(b.earlier[0]).toBe(c.earlier[0]);
  });

  test('is walked once, however long it is', async () => {
    let steps = 0;
    const list = Array.from({ length: 500 }, (_, at) => ({
      id: String(at),
      documents: [],
      get follows() {
        steps++;
        return at === 0 ? undefined : String(at - 1);
      },
    }));
    const chained = await collect(followChains(() => list));
    expect(chained.map(({ earlier }) => earlier.length)).toEqual([...list.keys()]);
    expect(steps).toBeLessThan(20 * list.length);
  });

  test('that is broken is a failure that names the cluster', async () => {
    const list = [
      [cluster('lost', 'gone'), cluster('after', 'lost'), cluster('self', 'self')],
      [cluster('twin'), cluster('twin'), cluster('torn', 'twin')],
    ].flat();
    expect((await collect(followChains(() => list))).filter(({ error }) => error)).toEqual([
      failure('lost', /"lost" follows "gone", but no cluster has that id/),
      failure('after', /"after" is in a chain that follows "gone"/),
      failure('self', /"self" .* circle/),
      failure('torn', /more than one cluster/),
    ]);
  });
});
