import { mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { checkComponent, clusterOf } from '@sumwright/core/testing';
import { walkThrough } from './walkthrough.js';

const inRepository = (path: string) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'sumwright-walkthrough-'));
afterAll(() => rmSync(folder, { recursive: true }));
symlinkSync(inRepository('node_modules'), join(folder, 'node_modules'));

test('the steps of docs/plugins.md lead to a gain and to a server', async () => {
  const printed = await walkThrough(folder);
  expect(printed['train']).toContain('titles');
  expect(printed['ablate']).toMatch(/without titles +[\d.]+ +[-−]\d/);
  expect(JSON.parse(printed['curl']).text).toMatch(/^The harbour/);
  const example = readFileSync(inRepository('examples/titles.mjs'), 'utf8');
  expect(readFileSync(join(folder, 'titles.mjs'), 'utf8')).toBe(example);
}, 300_000);

test.each(['writing-a-selector.md', 'training-a-component.md'])(
  'the steps of docs/%s print what it shows',
  async (page) => {
    const [, shown] = /```text\n([^]*?)```/.exec(
      readFileSync(inRepository(`docs/${page}`), 'utf8'),
    );
    expect((await walkThrough(folder, page))['summarize']).toBe(shown);
  },
);

test('the TypeScript example keeps its contract, and favours figures', async () => {
  const { default: plugin, figures } = await import(
    inRepository('examples/typescript-plugin/src/index.ts')
  );
  const even = {
    kind: 'weighter',
    name: 'prob',
    description: 'Ones.',
    unit: 'word',
    weigh: ({ units }) => units.counts.map(() => 1),
  };
  await checkComponent(figures, { plugins: [{ name: 'stand-in', components: [even] }] });
  expect(await clusterOf(plugin, ['Rain hit 300 homes'], [even]).weights('figures')).toEqual({
    rain: 1,
    hit: 1,
    300: 3,
    homes: 1,
  });
});
