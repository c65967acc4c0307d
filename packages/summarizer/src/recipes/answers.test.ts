import { needAnswers } from '@sumwright/core';
import fc from 'fast-check';
import { createSummarizer } from '../index.js';

let seen;
const witness = {
  kind: 'weighter',
  name: 'witness',
  description: 'Notes what the answer model gives.',
  unit: 'sentence',
  needs: { answers: needAnswers() },
  weigh({ units, needs: { answers } }) {
    const scored = Array.from(answers.chances, (chance, at) => [units.label(at), chance]);
    seen = { ...answers, scored, best: scored.toSorted((a, b) => b[1] - a[1])[0][0] };
    return answers.chances;
  },
};
const summarizer = await createSummarizer({
  recipe: { extends: 'prob', weighter: 'witness' },
  plugins: [witness],
});

async function ask(query, documents, language = 'en') {
  await summarizer.summarize(documents, { query, language });
  return seen;
}

const STRIKE = [
  'Ferry crews began a strike on Monday over pay. The strike cut off 9,000 islanders. The union wants a rise of 8 percent.',
  'Shops ran out of bread as the ferry strike went on. A physician flies to the island every Tuesday. Hotels lost half of their bookings.',
  'The council hired a cargo boat during the ferry strike. The boat costs 12,000 pounds a day. Ferry crews will end the strike if talks succeed.',
];

test.each([
  ['How much does the boat cost?', 'The boat costs 12,000 pounds a day.'],
  ['When did the strike begin?', 'Ferry crews began a strike on Monday over pay.'],
  ['When does the doctor come?', 'A physician flies to the island every Tuesday.'],
])('finds the answer to "%s"', async (query, answer) => {
  const { best, pointed } = await ask(query, STRIKE);
  expect(best).toBe(answer);
  expect(pointed).toBeGreaterThan(0.5);
});

test.each([
  'ferry strike',
  'Describe the causes of the ferry strike and its effects on the islands.',
])('"%s" is broad, and is found', async (query) => {
  const { pointed, found } = await ask(query, STRIKE);
  expect(pointed).toBeLessThan(0.5);
  expect(found).toBeGreaterThan(0.5);
});

test.each([
  ['What does the union want?', true],
  ['Who painted the ceiling of the Sistine Chapel?', false],
  ['Which team won the cup on Monday?', false],
  ['volcanic eruptions', false],
])('in three sentences, "%s" is found: %s', async (query, isFound) => {
  expect((await ask(query, STRIKE.slice(0, 1))).found >= 0.5).toBe(isFound);
});

test('a heading tells apart sentences that say the same, also when it is a name from code', async () => {
  const text =
    '## maxRetries\n\nThe default is 3.\n\n## idleTimeout\n\nThe default is 30.\n\n## logLevel\n\nThe default is 2.';
  expect((await ask('What is the default idle timeout?', [text])).best).toBe('The default is 30.');
});

test('a passage gains from being named by the best sentence', async () => {
  const born = 'She was born in Leeds in 1961.';
  const chanceUnder = async (title) => {
    const { scored } = await ask('Where was the director of Harbour Lights born?', [
      { title: 'Harbour Lights', text: 'Harbour Lights is a 1994 film directed by Ann Marlow.' },
      { title, text: born },
      { title: 'Tom Reed', text: 'He was born in York in 1950.' },
    ]);
    return new Map(scored).get(born);
  };
  expect(await chanceUnder('Ann Marlow')).toBeGreaterThan(1.5 * (await chanceUnder('Eve Stone')));
});

test('the order of the documents does not matter', async () => {
  const chances = async (documents) => new Map((await ask('Who is on strike?', documents)).scored);
  const [forward, backward] = [await chances(STRIKE), await chances(STRIKE.toReversed())];
  for (const [sentence, chance] of forward) expect(backward.get(sentence)).toBeCloseTo(chance, 4);
});

test("the retriever's score raises a document's chance, alike on any scale", async () => {
  const texts = ['The fare is 4 euros.', 'The fare is 6 euros.'];
  const chanceWith = async (...scores) => {
    const documents = texts.map((text, at) => ({ text, score: scores[at] }));
    return (await ask('What is the fare?', documents)).chances[0];
  };
  expect(await chanceWith(0.81, 0.79)).toBeGreaterThan(await chanceWith());
  expect(await chanceWith(0.81, 0.79)).toBeCloseTo(await chanceWith(-20, -900));
  expect(await chanceWith(5, 5)).toBe(await chanceWith());
});

test('other languages have a stage of their own, which sees into compounds', async () => {
  const text =
    'Die Fähre fährt seit Montag nicht mehr. Der Fahrkartenpreis steigt auf neun Euro. Die Hotels stehen leer.';
  expect((await ask('Wie hoch ist der Preis?', [text], 'de')).best).toMatch(/neun Euro/);
});

test('any query gives chances between 0 and 1', () =>
  fc.assert(
    fc.asyncProperty(fc.string({ unit: 'grapheme' }), async (noise) => {
      const { chances, found, pointed } = await ask(`${noise}?`, STRIKE);
      expect([...chances, found, pointed].every((value) => value >= 0 && value <= 1)).toBe(true);
    }),
    { seed: 1, numRuns: 30 },
  ));
