import fc from 'fast-check';
import { lexiconFrom, openLexicon } from './lexicons.fixture.js';

const HEAD = '%\n1\tdeath (Death)\n\t02\tanger\n3 work\n%\n';

test('a word takes its own entry, or else that of its longest prefix', async () => {
  const { of } = await lexiconFrom('liwc', `${HEAD}kil*\t3\nKill*\t1\t2\nkiller 2\n911\t1\n`);
  expect(['kill', 'killed', 'killer', 'kiln', 'ki', '911'].map(of)).toEqual([
    ['anger', 'death'],
    ['anger', 'death'],
    ['anger'],
    ['work'],
    [],
    ['death'],
  ]);
});

test('keeps what holds in every context, and leaves phrases out', async () => {
  const entries = 'kind\t<of>1/2\nlike\t(02 3)1/3\t(02 3)1\t2\npass away\t1\n(3) job\t3\n';
  const { of } = await lexiconFrom('liwc', HEAD + entries);
  expect(['kind', 'like', 'pass', 'job'].map(of)).toEqual([['anger'], ['anger', 'work'], [], []]);
});

test('reads back any dictionary that is written in the format', async () => {
  const names = ['death', 'anger', 'work'];
  const words = fc.dictionary(
    fc.stringMatching(/^[a-zé']{1,8}$/),
    fc.subarray([1, 2, 3], { minLength: 1 }),
    { minKeys: 1 },
  );
  const property = fc.asyncProperty(
    words,
    fc.constantFrom('\t', ' ', ' \t'),
    async (entries, gap) => {
      const lines = Object.entries(entries).map(([word, ids]) => [word, ...ids].join(gap));
      const { of } = await lexiconFrom('liwc', HEAD + lines.join('\n'));
      for (const [word, ids] of Object.entries(entries)) {
        expect(of(word)).toEqual(ids.map((id) => names[id - 1]).sort());
      }
    },
  );
  await fc.assert(property, { seed: 3, numRuns: 25 });
});

test.each([
  ['kill*\t1', 'it must open with its categories'],
  ['%\n1\tdeath\nkill*\t1', 'it must open with its categories'],
  ['%\ndeath\n%', "line 2 is not a category's number and name"],
  ['%\n1 death\n1 work\n%', 'line 3 gives category 1 a second time'],
  [`${HEAD}kill*\t9`, 'line 6 uses category 9'],
  [`${HEAD}kill*`, "line 6 does not end in a category's number"],
])('names the file and the fault in %j', async (content, cause) => {
  await expect(lexiconFrom('liwc', content)).rejects.toThrow(
    `my-liwc as a LIWC dictionary (.dic): ${cause}`,
  );
});

test("without a file, WordNet's categories stand in, for inflected forms too", async () => {
  const { of } = await openLexicon('liwc');
  expect(['senators', 'children', 'wednesday', 'told', 'raining'].map(of)).toEqual([
    ['noun.person'],
    ['noun.person'],
    ['noun.time'],
    ['verb.communication'],
    ['verb.weather'],
  ]);
});
