import { createSummarizer, keywords, summarize } from '../index.js';

// prettier-ignore
const RECIPES = [
  'regsum', 'regbasic', 'prob', 'llr', 'mrw', 'klsum', 'blind',
  'random', 'latest-lead', 'first-sentences', 'lexrank',
];

const STORY = [
  'An earthquake destroyed the Alder dam on Monday and flooded three villages below it. ' +
    'A baker said that her cat had slept in the warm kitchen all night.',
  'The Alder dam collapsed after an earthquake, and rescuers searched the flooded villages. ' +
    'Visitors usually like to photograph the painted doors of the old market.',
  'Rescuers pulled forty people from the villages that the Alder dam flooded after the earthquake. ' +
    'The local choir has moved its weekly practice to a later hour.',
];

describe.each(RECIPES)('%s', (recipe) => {
  test.each([
    'Bridge reopened.',
    'It is what it is.',
    'The constructor sets the prototype. Call toString on __proto__.',
    'Runners were running. She runs daily. Others looked on, looking tired.',
  ])('summarizes %j with its own sentences', async (text) => {
    const { sentences } = await summarize(text, { recipe });
    expect(sentences.length).toBeGreaterThan(0);
    for (const sentence of sentences) expect(text).toContain(sentence.text);
  });

  test('gives the same within its budget, whatever was read between', async () => {
    const first = await summarize(STORY, { recipe, words: 30 });
    await summarize("The dam was Alder's.", { recipe });
    expect(await summarize(STORY, { recipe, words: 30 })).toEqual(first);
    expect(first.words).toBeLessThanOrEqual(30);
  });
});

test.each(['regsum', 'regbasic', 'prob', 'llr', 'mrw', 'klsum', 'lexrank'])(
  '%s tells the story that the documents share',
  async (recipe) => {
    expect((await summarize(STORY, { recipe, words: 16 })).text).toContain('Alder dam');
  },
);

test.each(['llr', 'blind'])('%s ranks keywords by graded weights', async (recipe) => {
  const found = await keywords(STORY, { recipe, top: 10 });
  expect(new Set(found.keywords.map(({ weight }) => weight)).size).toBeGreaterThan(5);
});

test("regsum's word weights do not depend on the budget", async () => {
  const summarizer = await createSummarizer({ recipe: 'regsum' });
  const bestScore = async (words: number) =>
    (await summarizer.summarize(STORY, { words })).sentences[0].score;
  expect(await bestScore(16)).toBe(await bestScore(200));
});

test('latest-lead opens with the latest lead, even when an earlier article has it too', async () => {
  const texts = [
    'The dam opened on Monday. Farmers cheered.',
    'The dam opened on Monday. Anglers objected.',
  ];
  const { text } = await summarize(texts, { recipe: 'latest-lead' });
  expect(text).toBe('The dam opened on Monday.\nAnglers objected.\nFarmers cheered.');
});

test.each(['prob', 'klsum', 'regbasic', 'regsum'])(
  '%s takes a text without a word',
  async (recipe) => {
    expect((await summarize('😀😀 🎉', { recipe })).text).toBe('😀😀 🎉');
  },
);
