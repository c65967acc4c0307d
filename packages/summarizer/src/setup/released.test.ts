/** The files in `fixtures/released` were written by, or for, version 0.1.0. They must never be made anew. */
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { readModel } from '@sumwright/core';
import { summarize } from '../index.js';

const released = (name) =>
  fileURLToPath(new URL(`../../fixtures/released/${name}`, import.meta.url));
const folder = new URL('../../../../examples/ferry-strike/', import.meta.url);
const STRIKE = readdirSync(folder).map((file) => readFileSync(new URL(file, folder), 'utf8'));

test.each([
  [{ model: 'regbasic.model' }, 'regbasic'],
  [{ model: 'default.model' }, 'default'],
  [{ recipe: 'titled.json', model: 'titled.model' }, 'titled'],
  [{ recipe: 'recipe.json' }, 'recipe'],
  [{ recipe: 'recipe.json', model: 'default.model' }, 'recipe'],
])('%j summarizes', async (files, recipe) => {
  const options = Object.fromEntries(
    Object.entries(files).map(([name, file]) => [name, released(file)]),
  );
  const summary = await summarize(STRIKE, { ...options, words: 60 });
  expect(summary).toMatchObject({ recipe, notices: [], text: expect.stringMatching(/strike/) });
});

test("a model of default runs under today's recipe, with the features that it was fitted on", async () => {
  const model = await readModel(released('default.model'));
  for (const request of [{}, { query: 'Why do the ferry crews strike?' }, { seen: STRIKE[0] }]) {
    const own = await summarize(STRIKE, { ...request, model });
    expect(own.sentences.length).toBeGreaterThan(1);
    // The model file holds its own options of the selector.
    const set = { 'selector.repeats': 0.8, 'selector.toll': 1 };
    expect(await summarize(STRIKE, { ...request, model, recipe: 'default', set })).toEqual(own);
  }
  const scoresOf = async (options) =>
    (await summarize(STRIKE, options)).sentences.map(({ score }) => score);
  expect(await scoresOf({ model })).not.toEqual(await scoresOf({}));
});

test('a summary serves as seen text', async () => {
  const seen = JSON.parse(readFileSync(released('summary.json'), 'utf8'));
  const { text } = await summarize(STRIKE, { seen, words: 150 });
  expect(text).not.toBe('');
  for (const sentence of seen.sentences) expect(text).not.toContain(sentence.text);
});
