import { createSummarizer } from '../index.js';
import { MONDAY, TUESDAY } from './flood.fixture.js';

const update = await createSummarizer({ recipe: 'ogi-update' });
const focused = await update.with({ recipe: 'ogi-query' });
const neutral = await update.with({ recipe: 'ogi' });
const textsOf = ({ sentences }) => sentences.map(({ text }) => text);

test('without a query, the summary tells what all the papers tell', async () => {
  const { text } = await neutral.summarize(MONDAY, { sentences: 1 });
  expect(text).toMatch(/Arle river.*Marden|Marden.*Arle river/);
  expect((await focused.summarize(MONDAY, { sentences: 1 })).text).toBe(text);
});

describe.each(['ogi-query', 'ogi-update', 'bm25'])('%s', (recipe) => {
  test.each([
    ['Who will pay for the repairs?', 'The regional government will pay'],
    ['What happened to the schools?', 'schools'],
    ['What became of the sheep?', 'sheep'],
  ])('answers "%s"', async (query, answer) => {
    const summarizer = await update.with({ recipe });
    expect((await summarizer.summarize(MONDAY, { query, sentences: 1 })).text).toContain(answer);
  });
});

test('a query that the documents lack gets a notice', async () => {
  const { notices } = await focused.summarize(MONDAY, { query: 'Is the opera good?' });
  expect(notices.map(({ code }) => code)).toEqual(['query-not-found']);
});

test('a recipe refuses what it cannot use', async () => {
  await expect(neutral.summarize(MONDAY, { query: 'Who pays?' })).rejects.toThrow('ogi-query');
  await expect(focused.summarize(TUESDAY, { seen: MONDAY })).rejects.toThrow('ogi-update');
  await expect(update.keywords(TUESDAY, { seen: MONDAY })).rejects.toThrow('not for keywords');
});

test.each([
  'weighter.first.features.salience.skew=0',
  'weighter.second=null',
  'weighter.second.features.expansion-words.terms=0',
])('--set %s runs on the shipped model and changes the scores', async (setting) => {
  const request = { query: 'What did the flood do to the schools?', words: 60 };
  const scoresOf = async (summarizer) =>
    (await summarizer.summarize(MONDAY, request)).sentences.map(({ score }) => score);
  expect(await scoresOf(await focused.with({ set: [setting] }))).not.toEqual(
    await scoresOf(focused),
  );
});

describe('an update', () => {
  test('repeats nothing already told, whether given the summary, its text or the documents', async () => {
    const told = await update.summarize(MONDAY, { sentences: 3 });
    expect(told.text).toContain('Marden');
    const fresh = await update.summarize(TUESDAY, { sentences: 3, seen: told });
    expect(fresh.text).toContain('sluice gate');
    expect(textsOf(fresh).filter((text) => told.text.includes(text))).toEqual([]);
    expect(fresh.text).not.toContain('Marden');
    for (const seen of [told.text, MONDAY]) {
      expect((await update.summarize(TUESDAY, { sentences: 3, seen })).text).toBe(fresh.text);
    }
    expect((await focused.summarize(TUESDAY, { sentences: 3 })).text).toContain('Marden');
  });

  test('in a chain, an earlier cluster has told what its own query asked for', async () => {
    const documents = MONDAY.map((text, at) => ({ id: String(at), text }));
    const first = { id: 'a', query: 'Who will pay for the repairs?', documents };
    const second = { id: 'b', query: 'Who will pay?', documents: [...documents], earlier: [first] };
    const other = { ...second, earlier: [{ ...first, query: 'What became of the sheep?' }] };
    const textOf = async (row) => (await update.summarizeCluster(row, { sentences: 1 })).text;
    expect(await textOf(first)).toContain('will pay');
    expect(await textOf(second)).not.toContain('will pay');
    expect(await textOf(other)).toContain('will pay');
  });

  test('is empty, with a notice, when all has been told', async () => {
    const text = 'The dam opened on Monday after years of work.';
    const { sentences, notices } = await update.summarize(text, { seen: text });
    expect([sentences, notices.map(({ code }) => code)]).toEqual([[], ['nothing-new']]);
  });

  test('relaxes the filters when they hide the only news', async () => {
    const seen = 'The dam opened on Monday after years of work.';
    const { text, notices } = await update.summarize(`${seen} It has already sprung a leak.`, {
      seen,
    });
    expect(text).toBe('It has already sprung a leak.');
    expect(notices.map(({ code }) => code)).toEqual(['filters-relaxed']);
  });
});
