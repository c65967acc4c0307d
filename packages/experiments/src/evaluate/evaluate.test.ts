import { defineMetric, defineWeighter } from '@sumwright/core';
import { createSummarizer } from '@sumwright/summarizer';
import { CLUSTERS } from '../clusters.fixture.js';
import { evaluate } from './evaluate.js';
import { scoreSummary } from './summary-scoring.js';

const cluster = (id: string, ...references: (string | { text: string; words: number })[]) => ({
  id,
  documents: [],
  references: references.map((entry) => (typeof entry === 'string' ? { text: entry } : entry)),
});
const by = (system: string, text: string, clusters = ['1']) =>
  clusters.map((id) => ({ system, cluster: id, text }));
const recallOf = ({ systems }, at = 0) => systems[at].scores['ROUGE-1 recall'].mean;
const codesOf = ({ notices }) => notices.map(({ code }) => code);

test('stems, and cuts both sides at the budget', async () => {
  const options = { summaries: by('a', 'dams opening late today'), request: { words: 3 } };
  expect(recallOf(await evaluate([cluster('1', 'dam opened today late')], options))).toBe(0.66667);
});

test('uses the references that were written closest to the budget, which is 100 words', async () => {
  const clusters = [cluster('1', { text: 'fox', words: 50 }, { text: 'wolf', words: 120 })];
  const summaries = by('a', 'wolf');
  expect(recallOf(await evaluate(clusters, { summaries }))).toBe(1);
  expect(recallOf(await evaluate(clusters, { summaries, request: { words: 60 } }))).toBe(0);
});

test('scores other scripts, and says so', async () => {
  const result = await evaluate([cluster('1', 'το πλοίο έφυγε')], {
    summaries: by('a', 'το πλοίο έφυγε'),
  });
  expect([recallOf(result), codesOf(result)]).toEqual([1, ['unicode-rouge']]);
});

test('accents count the same, composed or not', async () => {
  const { scores } = await scoreSummary('cafe\u0301 open', ['caf\u00e9 open']);
  expect(scores['ROUGE-2 recall']).toBe(1);
});

test('compares systems on the clusters that both have', async () => {
  const ids = ['1', '2', '3', '4', '5', '6'];
  const result = await evaluate([...ids.map((id) => cluster(id, 'red fox')), cluster('bare')], {
    summaries: [...by('half', 'red hen', ids), ...by('all', 'red fox', ids.slice(1))],
    scores: ['ROUGE-1 recall'],
  });
  // Five differences of one sign: 2 of 32 ways to sign them are so extreme.
  expect(result.comparisons).toMatchObject([
    { system: 'all', baseline: 'half', difference: { mean: 0.5 }, p: 0.0625 },
  ]);
  expect(result.systems[1].perCluster['ROUGE-1 recall']).toEqual([null, 1, 1, 1, 1, 1]);
  expect(codesOf(result)).toEqual(['no-references', 'missing-summary']);
});

test('runs recipes, and scores 0 where no sentence fits', async () => {
  const summarizers = [await createSummarizer({ recipe: 'first-sentences' })];
  expect(recallOf(await evaluate(CLUSTERS, { summarizers, request: { words: 13 } }))).toBe(1);
  const starved = await evaluate(CLUSTERS, { summarizers, request: { words: 2 } });
  expect(recallOf(starved)).toBe(0);
  expect(codesOf(starved)).toContain('budget-too-small');
});

test("gives a recipe each cluster's query and what it follows", async () => {
  const asked: unknown[] = [];
  const spy = defineWeighter({
    name: 'spy',
    description: 'Notes its request.',
    unit: 'word',
    uses: ['query', 'seen'],
    weigh({ query, seen, units }) {
      asked.push([query?.documents[0].text, seen.length]);
      return new Float64Array(units.count).fill(1);
    },
  });
  const summarizer = await createSummarizer({
    recipe: 'prob',
    set: ['weighter=spy'],
    plugins: [spy],
  });
  const [first, second, third] = CLUSTERS;
  const clusters = [
    { ...first, references: [] },
    { ...second, follows: first.id },
    { ...third, follows: second.id, query: 'storm' },
  ];
  await evaluate(clusters, { summarizers: [summarizer] });
  expect(asked).toEqual([
    [undefined, 1],
    ['storm', 2],
  ]);
});

test("takes a plugin's metric", async () => {
  const lines = defineMetric({
    name: 'lines',
    description: 'Counts lines.',
    score: ({ summary }) => ({ lines: summary.split('\n').length }),
  });
  const { runtime } = await createSummarizer({ recipe: 'prob', plugins: [lines] });
  const { scores } = await scoreSummary('a\nb', ['a'], { runtime, metrics: ['rouge', 'lines'] });
  expect(scores).toMatchObject({ lines: 2, 'ROUGE-1 precision': 0.5 });
});

test('scores keywords against the content words of input and references', async () => {
  const prob = await createSummarizer({ recipe: 'prob' });
  const clusters = [
    {
      ...cluster('1', 'The dam holds a river.', 'Ducks like the dam.'),
      documents: ['The dam is a dam, and the Dam has rain. The rain is on the river.'],
    },
  ];
  const result = await evaluate(clusters, { summarizers: [prob, prob], task: 'keywords', top: 2 });
  // The keywords are dam and rain. G1 is dam and river, and G2 is dam.
  expect(result.goldSizes).toEqual([2, 1, 0, 0]);
  expect(result.systems[0].perCluster).toMatchObject({
    'G1@2 F': [0.5],
    'G2@2 F': [2 / 3],
    'pyramid@2': [2 / 3],
  });
  expect(result.correlations).toEqual([
    { first: 'prob', second: 'prob (2)', median: 1, max: 1, min: 1 },
  ]);
});

test.each([
  [[cluster('1')], {}, /No cluster .* has "references"/],
  [[cluster('1', 'a'), cluster('1', 'b')], {}, /have the id "1"/],
  [[cluster('2', 'a')], {}, /names "1", where the clusters have ids like "2"/],
  [[cluster('1', 'a')], { summaries: by('a', 'b', ['1', '1']) }, /two summaries/],
  [[cluster('1', 'a')], { task: 'keywords' }, /no keywords/],
  [[cluster('1', 'a')], { scores: ['recal'] }, /Unknown score "recal"/],
])('refuses with the cause (%#)', (clusters, options, cause) =>
  expect(evaluate(clusters, { summaries: by('a', 'b'), ...options })).rejects.toThrow(cause),
);
