import { createSummarizer } from '../index.js';

const TRADES = [
  'baker',
  'pilot',
  'judge',
  'miner',
  'nurse',
  'tailor',
  'farmer',
  'priest',
  'diver',
  'actor',
  'welder',
  'poet',
];
const OLD = 'The Alder dam collapsed on Monday and flooded three villages in the valley.';
const NEW = 'Parliament has voted to build a railway to the coast.';
const rowsAfter = (first) =>
  [first, ...TRADES.map((trade) => `Every ${trade} stayed home.`)].map((text, at) => ({
    id: `${at}`,
    documents: [text],
  }));

test('what was seen long ago is still seen, also in slightly other words, and only on its own chain', async () => {
  const summarizer = await createSummarizer();
  const after = async (earlier, text) =>
    (
      await summarizer.summarizeCluster({
        id: 'now',
        follows: earlier.at(-1).id,
        earlier,
        documents: [`${text} ${NEW}`],
      })
    ).text;
  const chain = rowsAfter(OLD);
  expect(await after(chain, OLD)).toBe(NEW);
  expect(
    await after(chain, 'On Monday the Alder dam collapsed, flooding three villages in the valley.'),
  ).toBe(NEW);

  const trunk = rowsAfter('Snow fell.');
  expect(await after(trunk.with(1, chain[0]), OLD)).toBe(NEW);
  expect(await after(trunk, OLD)).toContain('Alder dam');
  chain[0].documents[0] = 'Snow fell.';
  expect(await after(chain, OLD)).toContain('Alder dam');
});
