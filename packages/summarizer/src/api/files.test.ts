import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { encodeModel, MODEL_FORMAT } from '@sumwright/core/runtime';
import { createSummarizer } from './create-summarizer.js';
import { filesOf } from './files.js';

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'sumwright-files-')));
afterAll(() => rmSync(folder, { recursive: true }));

function write(name: string, content: string | Uint8Array): string {
  const path = join(folder, name);
  mkdirSync(join(path, '..'), { recursive: true });
  writeFileSync(path, content);
  return path;
}

test('built-in recipes name no file', async () => {
  expect(await filesOf()).toEqual([]);
  expect(await filesOf({ recipe: 'regsum' })).toEqual([]);
});

test('lists each recipe of a chain, and the entry file of each plugin', async () => {
  const listed = write('team/listed.mjs', 'export default { name: "listed", components: [] };');
  const entry = write('given/main.mjs', 'export default { name: "given", components: [] };');
  write('given/package.json', '{ "name": "given", "main": "main.mjs" }');
  const base = write('team/base.json', '{ "extends": "prob", "plugins": ["./listed.mjs"] }');
  const mine = write('mine.json', '{ "extends": "team/base.json" }');
  const options = { recipe: relative('.', mine), plugins: [join(folder, 'given')] };
  expect(await filesOf(options)).toEqual([mine, base, listed, entry]);
});

test('lists a lexicon that a setting names, or the recipe in a model', async () => {
  const lexicon = join(folder, 'words.dic');
  const set = [`weighter.features.dictionaries.lexicons.liwc.file=${lexicon}`];
  expect(await filesOf({ recipe: 'regsum', set })).toEqual([lexicon]);

  const { recipe } = await createSummarizer({ recipe: 'regsum', set });
  const model = write('my.model', encodeModel({ format: MODEL_FORMAT, recipe, stages: {} }));
  expect(await filesOf({ model })).toEqual([model, lexicon]);
});
