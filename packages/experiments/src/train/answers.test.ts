import { createSummarizer } from '@sumwright/summarizer';
import { train } from './train.js';

const TOWNS = 'Leeds York Hull Bath Derby Dover Luton Perth Truro Wells Ely Ripon'.split(' ');

/** The retriever knows which fare holds; the words favour the other. */
const rowFor = (town, at) => ({
  id: town,
  query: `What is the bus fare in ${town}?`,
  documents: [
    { id: 'old', text: `The bus fare in ${town} is ${at + 20} pence. Buses are red.`, score: 0.2 },
    {
      id: 'new',
      text: `Buses are green. A bus in ${town} now costs ${at + 70} pence.`,
      score: 0.9,
    },
  ],
  answers: [`${at + 70} pence`],
});

test("a user's questions teach the answer model to trust their retriever", async () => {
  const shipped = await createSummarizer();
  const rows = [0, 1, 2, 3].flatMap((round) => TOWNS.map((town, at) => rowFor(town, at + round)));
  const model = await train(shipped, [{ name: 'fares', read: () => rows }], { stage: 'answers' });
  const { query, documents } = rowFor('Crewe', 29);
  const kept = async (summarizer) =>
    (await summarizer.compress(documents, { query, sentences: 1 })).text;

  expect(await kept(shipped)).toContain('49 pence');
  expect(await kept(await shipped.with({ model }))).toContain('99 pence');
  expect(model.stages).not.toHaveProperty('answer-ranker');
});
