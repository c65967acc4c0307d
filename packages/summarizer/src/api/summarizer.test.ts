import { countWords, defineWeighter } from '@sumwright/core';
import fc from 'fast-check';
import { countTokens } from 'gpt-tokenizer';
import { createSummarizer, keywords, summarize } from '../index.js';
import { MONDAY, TUESDAY } from '../recipes/flood.fixture.js';

const base = await createSummarizer();
const RECIPES = [...base.runtime.registry.recipes.keys()].filter((name) => name !== 'oracle');
const squeezed = (text) => text.replace(/\s/g, '');

// prettier-ignore
const word = fc.constantFrom(
  'The', 'river', 'rose', 'mayor', 'He', 'said', 'Marden', "town's", 'Dr.', '40', '3.5%', 'constructor', '__proto__',
  'Łódź', '😀', '“Why?”', '"', '(so)', '-', 'flood,', 'running', 'U.S.', '<|endoftext|>', 'of', 'and', 'However,',
);
const gap = fc.constantFrom(' ', ' ', ' ', ' ', ' ', '. ', '. ', '\n', '\r\n\r\n', '\u00a0', '\t');
const text = fc
  .array(fc.tuple(word, gap), { maxLength: 90, size: 'max' })
  .map((pairs) => `The flood came to Marden. ${pairs.flat().join('')}`);
const documents = fc.array(text, { minLength: 1, maxLength: 4 });

const LENGTHS = {
  words: ({ text }) => text.split(/\s+/).length,
  sentences: ({ sentences }) => sentences.length,
  chars: ({ text }) => text.length,
  tokens: ({ text }) => countTokens(text, { disallowedSpecial: new Set() }),
};
const budget = fc.oneof(
  fc.record({ words: fc.integer({ min: 5, max: 60 }) }),
  fc.record({ sentences: fc.integer({ min: 1, max: 5 }) }),
  fc.record({ chars: fc.integer({ min: 30, max: 300 }) }),
  fc.record({ tokens: fc.integer({ min: 8, max: 80 }) }),
);

test.each(RECIPES)('%s keeps the budget, cites exactly, and repeats itself', async (recipe) => {
  const summarizer = await base.with({ recipe });
  await fc.assert(
    fc.asyncProperty(
      documents,
      budget,
      documents,
      fc.boolean(),
      async (texts, limit, others, trim) => {
        const options = { ...limit, trim, language: 'en' };
        const summary = await summarizer.summarize(texts, options);
        const [[name, most]] = Object.entries(limit);
        expect(summary.sentences.length).toBeGreaterThan(0);
        expect(LENGTHS[name](summary)).toBeLessThanOrEqual(most);
        expect(summary.words).toBe(LENGTHS.words(summary));
        for (const { text, document, spans, score } of summary.sentences) {
          expect(squeezed(spans.map((span) => texts[document - 1].slice(...span)).join(''))).toBe(
            squeezed(text),
          );
          expect(score).toEqual(expect.any(Number));
        }
        await summarizer.summarize(others, { language: 'en' });
        expect(await summarizer.summarize(texts, options)).toEqual(summary);
      },
    ),
    { seed: 7, numRuns: recipe === 'default' ? 120 : 15 },
  );
});

test.each(RECIPES)(
  '%s gives a lone short sentence back, and refuses empty input',
  async (recipe) => {
    expect((await summarize('Bridge reopened.', { recipe })).text).toBe('Bridge reopened.');
    for (const empty of [[], '', [' \n', '']]) {
      await expect(summarize(empty, { recipe })).rejects.toMatchObject({ code: 'empty-input' });
    }
  },
);

test('a ratio is a share of the words, and overrun lets one sentence cross', async () => {
  const words = countWords(MONDAY.join(' '));
  expect((await summarize(MONDAY, { ratio: 0.25 })).words).toBeLessThanOrEqual(words / 4);
  const { sentences, words: length } = await summarize(MONDAY, {
    recipe: 'prob',
    words: 30,
    overrun: true,
  });
  expect(length).toBeGreaterThanOrEqual(30);
  expect(length - countWords(sentences.at(-1).text)).toBeLessThan(30);
});

test.each([
  [{ words: 0 }, 'invalid-option'],
  [{ words: 10, chars: 10 }, 'invalid-option'],
  [{ wrods: 10 }, 'invalid-option'],
  [{ words: 2 }, 'budget-too-small'],
  [{ recipe: 'defualt' }, 'unknown-name'],
  [{ recipe: 'prob', query: 'Who pays?' }, 'unsupported-request'],
  [{ recipe: 'prob', seen: 'Rain fell.' }, 'unsupported-request'],
  [{ recipe: 'oracle' }, 'unsupported-request'],
  [{ set: ['weighter.features-=input-kind'] }, 'model-mismatch'],
  [{ limits: { documents: 2 } }, 'limit-exceeded'],
])('%j is refused with %s', (options, code) =>
  expect(summarize(MONDAY, options)).rejects.toMatchObject({ code }),
);

test("a cluster's query that the recipe cannot use gives a notice", async () => {
  const prob = await base.with({ recipe: 'prob' });
  const summary = await prob.summarizeCluster({ id: 'a', query: 'Who pays?', documents: MONDAY });
  expect(summary).toMatchObject({ id: 'a', notices: [{ code: 'query-ignored' }] });
});

test('an aborted request stops', () =>
  expect(summarize(MONDAY, { signal: AbortSignal.abort() })).rejects.toMatchObject({
    name: 'AbortError',
  }));

test('an analyzed cluster is read once, and answers as fresh documents do', async () => {
  let readings = 0;
  const wink = base.runtime.registry.get('normalizer', 'wink');
  const counting = {
    ...wink,
    normalize: (job) => (
      (readings += +(job.documents.length === MONDAY.length)),
      wink.normalize(job)
    ),
  };
  const summarizer = await createSummarizer({ plugins: [{ name: 'count', replaces: [counting] }] });
  const cluster = await summarizer.analyze(MONDAY);
  for (const options of [
    { words: 30 },
    { words: 50, query: 'Who pays?' },
    { words: 30, seen: TUESDAY },
    { words: 30 },
  ]) {
    const { sentences } = await summarize(MONDAY, options);
    expect((await cluster.summarize(options)).sentences).toEqual(sentences);
  }
  expect((await cluster.keywords()).keywords).toEqual((await keywords(MONDAY)).keywords);
  expect(readings).toBe(1);
});

test.each(['prob', 'klsum', 'regbasic'])(
  'rebinding prob in the container changes %s',
  async (recipe) => {
    const sheep = defineWeighter({
      name: 'prob',
      description: 'Only farming counts.',
      unit: 'word',
      weigh: ({ analysis }) =>
        analysis.words.text.map((word) =>
          /^(farmers|lost|hundreds|sheep|barley|harvest)$/.test(word) ? 1 : 0,
        ),
    });
    const plugin = {
      name: 'sheep',
      bind: (container) => container.rebind('weighter:prob').toConstantValue(sheep),
    };
    expect((await summarize(MONDAY, { recipe, sentences: 1, plugins: [plugin] })).text).toMatch(
      /sheep/,
    );
    expect((await summarize(MONDAY, { recipe, sentences: 1 })).text).not.toMatch(/sheep/);
  },
);

test('key phrases are written as in the text, and share no word', async () => {
  const phrases = (await keywords(MONDAY, { phrases: true, top: 8 })).keywords.map(
    ({ word }) => word,
  );
  expect(phrases).toEqual(expect.arrayContaining(['Arle river', 'heavy rain']));
  const words = phrases.flatMap((phrase) => phrase.toLowerCase().split(' '));
  expect(new Set(words).size).toBe(words.length);
});

test('an explanation has phrases of the sentence, and the other documents that say it', async () => {
  const [{ text, document, explanation }] = (
    await summarize(MONDAY, { sentences: 1, explain: true })
  ).sentences;
  expect(explanation.phrases.length).toBeGreaterThan(2);
  for (const { phrase } of explanation.phrases) expect(text).toContain(phrase);
  expect([document, ...explanation.support.map((other) => other.document)].sort()).toEqual([
    '1',
    '2',
    '3',
  ]);
  for (const other of explanation.support)
    expect(MONDAY[other.document - 1].slice(...other.spans[0])).toMatch(/Marden/);
});

test.each([
  [[MONDAY, null], 'invalid-option', /expected object/],
  [[MONDAY, 50], 'invalid-option', /expected object/],
  [[MONDAY, { signal: 5 }], 'invalid-option', /signal: expected an AbortSignal/],
  [[MONDAY, { set: 'selector.toll=0' }], 'invalid-option', /set: expected a list/],
  [[[null]], 'invalid-input', /\[0\]: expected a string, or an object with "text"/],
])('a wrong argument gives an error that names it (%#)', async (args, code, message) => {
  await expect(summarize(...args)).rejects.toMatchObject({
    code,
    message: expect.stringMatching(message),
  });
});

test('analyze refuses an option that belongs to a summary', async () => {
  await expect(base.analyze(MONDAY, { query: 'Who pays?' })).rejects.toThrow(/unknown option/);
});

test('a ratio of 1 holds a whole transcript, with its speakers', async () => {
  const talk = 'Ann: The pier is shut.\nBo: Boats moor upriver.\nAnn: Repairs start in May.';
  expect((await summarize(talk, { ratio: 1 })).text).toBe(talk);
});

test('a ratio is of the words that a transcript has, with one name for a long turn', async () => {
  const talk =
    'Ann Marie Vale: The pier is shut. Boats moor upriver. Repairs start in May.\nBo: Fares stay low.\nAnn Marie Vale: Tickets stay valid.';
  const { words } = await summarize(talk, { ratio: 0.8 });
  expect(words).toBeLessThanOrEqual(0.8 * talk.split(/\s/).length);
});

test('input that comes back whole is in order of time', async () => {
  const { text } = await summarize([
    { text: 'The pier reopened. Crews cheered.', date: '2026-05-04' },
    { text: 'A storm came.', date: '2026-01-12' },
  ]);
  expect(text).toBe('A storm came.\nThe pier reopened.\nCrews cheered.');
});

test('a recipe that lacks a part is told what belongs there', () =>
  expect(summarize('It shut.', { recipe: { selector: 'greedy' } })).rejects.toThrow(
    /normalizer: expected the name of a component/,
  ));
