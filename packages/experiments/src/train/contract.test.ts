import { decodeModel, encodeModel } from '@sumwright/core/runtime';
import { createSummarizer, stagesOf } from '@sumwright/summarizer';
import { train } from './train.js';

const TEXTS = [
  'The harbour will stay closed for ten weeks after the storm. The council met on Monday to talk about new parking rules.',
  'Engineers found that the storm had cracked the harbour wall. A baker on the quay gave away all her bread that morning.',
];
const cluster = (id, more = {}) => ({
  id,
  documents: TEXTS,
  references: ['The storm cracked the harbour wall, and the harbour is closed.'],
  ...more,
});
const data = (more?) => [
  { name: 'sample', read: () => ['a', 'b', 'c'].map((id) => cluster(id, more)) },
];

const feature = (column, more = {}) => ({
  kind: 'feature',
  name: 'letters',
  description: 'Length.',
  unit: 'word',
  extract: ({ analysis }) => ({ [column]: analysis.words.text.map((word) => word.length) }),
  ...more,
});
const withLetters = (plugin, more = {}) =>
  createSummarizer({
    recipe: 'regbasic',
    set: ['weighter.features+=letters'],
    plugins: [plugin],
    ...more,
  });
const stored = (model) => decodeModel(encodeModel(model), 'model');

describe("a plugin's feature under a fitted stage", () => {
  const run = async (plugin) => {
    const model = stored(await train(await withLetters(feature('count')), data()));
    return (await withLetters(plugin, { model })).summarize(TEXTS, { words: 15 });
  };

  test('is served while it stays the same', async () => {
    expect((await run(feature('count'))).notices).toEqual([]);
  });

  test('is refused once it renames its column', () =>
    expect(run(feature('length'))).rejects.toMatchObject({
      code: 'model-mismatch',
      message: expect.stringMatching(/feature "letters".*"letters\/length".*"letters\/count"/),
    }));

  test('is refused at another version', () =>
    expect(run(feature('count', { version: '2' }))).rejects.toThrow(
      'version 1 of feature "letters"',
    ));
});

test('a part that is replaced deep under a stage runs with a notice, until it is trained on', async () => {
  const prob = {
    kind: 'weighter',
    name: 'prob',
    description: 'Counts.',
    unit: 'word',
    weigh: ({ units }) => units.counts,
  };
  const summarizer = await createSummarizer({
    recipe: 'regsum',
    plugins: [{ name: 'acme', replaces: [prob] }],
  });
  expect((await summarizer.summarize(TEXTS, { words: 15 })).notices).toEqual([
    {
      code: 'part-replaced',
      message: expect.stringMatching(
        /weighter "prob" of plugin "acme".*sumwright train CLUSTERS --recipe regsum/,
      ),
    },
  ]);
  const refitted = await summarizer.with({ model: await train(summarizer, data()) });
  expect((await refitted.summarize(TEXTS, { words: 15 })).notices).toEqual([]);
});

test('a newer version of a built-in part refuses no model', async () => {
  const summarizer = await createSummarizer({ recipe: 'regbasic' });
  const model = await train(summarizer, data());
  model.stages.words.normalizer.version = '0';
  for (const part of model.stages.words.graph) part.version = '0';
  expect((await (await summarizer.with({ model })).summarize(TEXTS, { words: 15 })).text).not.toBe(
    '',
  );
});

test('habits are fitted to the trees that were just fitted, also when only those are asked for', async () => {
  const model = await train(await createSummarizer(), data(), { stage: 'plain' });
  expect(model.stages.habits.data).toEqual([
    expect.objectContaining({ name: 'sample', clusters: 3 }),
  ]);
});

test('a shipped stage that does not fit is not copied, and the error says what data it lacks', async () => {
  const options = { set: ['weighter.features+=letters'], plugins: [feature('count')] };
  const model = await train(await createSummarizer(options), data());
  expect(Object.keys(model.stages)).not.toContain('query');
  const summarizer = await createSummarizer({ ...options, recipe: 'default', model });
  await expect(summarizer.summarize(TEXTS, { query: 'the storm' })).rejects.toThrow(
    /no stage "query".*clusters with references and a query/,
  );
});

test('with only another number of trees, a stage that the model lacks comes from the shipped one', async () => {
  const model = await train(await createSummarizer({ set: ['weighter.learner.trees=3'] }), data());
  const summarizer = await createSummarizer({ model });
  const request = { query: 'Describe the storm and all that followed from it', words: 15 };
  expect((await summarizer.summarize(TEXTS, request)).text).not.toBe('');
  const changed = await summarizer.with({ set: ['weighter.learner.trees=4'] });
  await expect(changed.summarize(TEXTS, { words: 15 })).rejects.toThrow('other options of learner');
});

test('an annotator with a fit of its own learns from labels, and the other stages stay', async () => {
  const longest = {
    kind: 'annotator',
    name: 'longest',
    description: 'The most words that the labels allow.',
    trainable: { stage: 'longest', from: 'labels' },
    examples: ({ labels }) => labels,
    fit: ({ examples }) => ({ words: Math.max(...examples) }),
    annotate: ({ fitted }) => fitted.parameters.words,
  };
  const short = {
    kind: 'filter',
    name: 'short',
    description: 'Short sentences.',
    needs: { longest: 'annotator:longest' },
    keep:
      ({ needs }) =>
      ({ words }) =>
        words <= needs.longest,
  };
  const summarizer = await createSummarizer({
    recipe: 'regbasic',
    set: ['filters+=short'],
    plugins: [[longest, short]],
  });
  expect(stagesOf(summarizer).map(({ name }) => name)).toEqual(['words', 'longest']);
  const model = stored(
    await train(summarizer, data({ references: undefined, labels: { longest: 10 } })),
  );
  expect((await (await summarizer.with({ model })).summarize(TEXTS)).text).toBe(
    'Engineers found that the storm had cracked the harbour wall.',
  );
});

test.each([
  ['prob', 'invalid-option'],
  ['ogi', 'model-mismatch'],
])('a model that recipe %s has no use for is refused', async (recipe, code) => {
  const model = await train(await createSummarizer({ recipe: 'regbasic' }), data());
  await expect(createSummarizer({ recipe, model })).rejects.toMatchObject({ code });
});
