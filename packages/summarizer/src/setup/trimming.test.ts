import fc from 'fast-check';
import { createSummarizer } from '../index.js';

/** Every version of a text's sentences that a selector is offered under `trim`, but the whole ones. */
let offered;
const witness = {
  kind: 'selector',
  name: 'witness',
  description: 'Notes the candidates.',
  select({ candidates }) {
    offered = candidates.filter(({ whole }) => !whole).map(({ text }) => text);
    return [];
  },
};
const recipe = { normalizer: 'wink', weighter: 'prob', selector: 'witness' };
const summarizer = await createSummarizer({ recipe, plugins: [witness] });

async function versionsOf(text, by = summarizer) {
  await by.summarize([text], { trim: true });
  return offered;
}

const TRIMMED = [
  [
    'The storm passed 40 miles (64 kilometers) north of the island.',
    'The storm passed 40 miles north of the island.',
  ],
  [
    'The old bridge, which opened in 1931, was closed for repairs on Monday.',
    'The old bridge was closed for repairs on Monday.',
  ],
  [
    'Maria Vale, 52, won the election for mayor on Sunday.',
    'Maria Vale won the election for mayor on Sunday.',
  ],
  [
    'Maria Vale, a retired teacher, won the election on Sunday.',
    'Maria Vale won the election on Sunday.',
  ],
  [
    'The river flooded the lower town on Friday, forcing many families from their homes.',
    'The river flooded the lower town on Friday.',
  ],
  [
    'The airport reopened early on Tuesday morning, officials said.',
    'The airport reopened early on Tuesday morning.',
  ],
  [
    'The storm has caused heavy damage in the U.S., authorities said.',
    'The storm has caused heavy damage in the U.S.',
  ],
  [
    'France signed the new treaty on Monday, and Spain signed the treaty two days later.',
    'France signed the new treaty on Monday.',
    'Spain signed the treaty two days later.',
  ],
];

test.each(TRIMMED)('trims: %s', async (text, ...versions) => {
  expect(await versionsOf(text)).toEqual(versions);
});

test.each([
  ['a negation', 'The minister signed the contract (not the treaty) in Rome on Monday.'],
  ['a condition', 'The port will reopen to all ships on Monday, assuming the wind drops.'],
  ['a hedge', 'The driver, who may have been asleep, hit the barrier at high speed.'],
  ['a proviso', 'The bridge cost the city 9 million dollars (in 1990 prices) to build.'],
  ['the source of an allegation', 'The mayor took money from several builders, police said.'],
  ['the source of a claim', 'Israel destroyed 70 houses in the village, officials said.'],
  ['who a source is', 'Maria Vale, a lawyer for the family, said the firm hid the results.'],
  ['a citation', 'The drug halved the number of deaths in the trial (Vale 2004).'],
  ['a quotation', '“The old bridge, which opened in 1931, was closed on Monday,” she said.'],
  [
    'a longer quotation',
    '“We are sad. The old bridge, which opened in 1931, was closed on Monday. It hurts.”',
  ],
  ['a restriction', 'The workers who joined the strike in May will lose their jobs.'],
  ['a telephone number', 'Readers can call the office at (408) 555-0100 for more details.'],
  ['an exception', 'The only link between the runners -- other than the race -- was their school.'],
  [
    'a comma with two jobs',
    'The plan, said Maria Vale, the head of the board, is meant to save money.',
  ],
  [
    'the point of a cleft',
    'In the end it was Maria Vale, the mayor of the town, who came to the rescue.',
  ],
  ["an editor's words", 'The new rule would stop (the banks) from lending to small farms.'],
  [
    'a list',
    'They are believed to cause much of the wheezing, coughing and pain felt by the crews.',
  ],
  ['a second subject', 'The mayor of the town — and Maria Vale — have backed the new plan.'],
  [
    'a belief that explains an act',
    'She entered the flat late on Friday, thinking it was her own home.',
  ],
  ['a needed pause', 'Given the long drought - the worst on record - farmers sold their herds.'],
])('keeps %s', async (_, text) => {
  expect(await versionsOf(text)).toEqual([]);
});

test("a recipe's own `when.trim` takes the place of the standard trimmers", async () => {
  const own = await summarizer.with({
    recipe: { ...recipe, when: { trim: { trimmers: ['asides'] } } },
  });
  const text = TRIMMED.map(([sentence]) => sentence).join(' ');
  expect(await versionsOf(text, own)).toEqual([TRIMMED[0][1]]);
});

test('spans spell the text, and no sentence comes twice, whatever the words', async () => {
  const baseline = await summarizer.with({ recipe: 'first-sentences' });
  const pieces = TRIMMED.flatMap(([text]) => text.split(/(?=[,(.])/)).concat(
    ' “',
    '” ',
    ' -- ',
    '; ',
    ' ',
  );
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...pieces), { maxLength: 20 }), async (parts) => {
      const text = `${TRIMMED[1][0]} ${parts.join('')}`;
      const { sentences } = await baseline.summarize([text], { trim: true, words: 200 });
      const spans = sentences.flatMap((sentence) => sentence.spans).sort(([a], [b]) => a - b);
      expect(spans.filter(([start], index) => start < spans[index - 1]?.[1])).toEqual([]);
      for (const sentence of sentences) {
        const spelled = sentence.spans.map((span) => text.slice(...span)).join('');
        expect(spelled.replace(/\s/g, '')).toBe(sentence.text.replace(/\s/g, ''));
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});
