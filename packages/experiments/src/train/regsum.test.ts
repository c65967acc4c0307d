import { mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createSummarizer } from '@sumwright/summarizer';
import { CLUSTERS } from '../clusters.fixture.js';
import { train } from './train.js';

const data = [{ name: 'harbours', read: () => CLUSTERS }];
const regsum = await createSummarizer({ recipe: 'regsum' });
const folder = mkdtempSync(join(tmpdir(), 'regsum-'));
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  ['locations', 'locations/'],
  ['mrw', '/mrw'],
  ['capitals', 'capitalized'],
])('without %s, its context goes too', async (name, part) => {
  const columnsOf = async (without: string[]) => {
    const { stages } = await train(await regsum.with({ without }), data);
    return stages['words'].columns.filter((column) => column.includes(part));
  };
  expect((await columnsOf([])).join()).toContain('context/before/');
  expect(await columnsOf([name])).toEqual([]);
});

test("a model knows a user's lexicon by its entries, wherever the file lies", async () => {
  const [first, moved] = [join(folder, 'first.dic'), join(folder, 'moved.dic')];
  const using = (file: string) => [`weighter.features.dictionaries.lexicons.liwc.file=${file}`];
  writeFileSync(first, '%\n1\tweather\n%\nstorm*\t1\n');
  const model = await train(await regsum.with({ set: using(first) }), data);
  expect(model.stages['words'].columns).toContain('dictionaries/liwc-weather');

  const summarizeWith = async (set: string[]) =>
    (await createSummarizer({ recipe: 'regsum', model, set })).summarizeCluster(CLUSTERS[0]);
  renameSync(first, moved);
  expect((await summarizeWith(using(moved))).text).toContain('storm');
  writeFileSync(moved, '%\n1\tweather\n%\nrain*\t1\n');
  for (const set of [using(moved), []]) {
    await expect(summarizeWith(set)).rejects.toThrow('other content in lexicon "liwc"');
  }
});
