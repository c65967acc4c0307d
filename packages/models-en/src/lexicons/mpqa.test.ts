import { lexiconFrom, openLexicon } from './lexicons.fixture.js';

const CLUES = `type=strongsubj len=1 word1=deplore pos1=verb stemmed1=y priorpolarity=negative
type=weaksubj len=1 word1=remedy pos1=noun stemmed1=y priorpolarity=positive
type=weaksubj len=1 word1=calm pos1=adj stemmed1=n m priorpolarity=neutral
type=strongsubj len=1 word1=Boast pos1=anypos stemmed1=n polarity=negative priorpolarity=both
type=strongsubj len=2 word1=lame word2=duck priorpolarity=negative
`;

test('reads strength and polarity, and inflects the clues marked as stemmed', async () => {
  const { of } = await lexiconFrom('mpqa', CLUES);
  expect(['deplore', 'deploring', 'remedies', 'calm', 'calms', 'boast', 'lame'].map(of)).toEqual([
    ['strong-negative'],
    ['strong-negative'],
    ['weak-positive'],
    ['weak-neutral'],
    [],
    ['strong-negative', 'strong-positive'],
    [],
  ]);
});

test.each([
  ['%\n1 death\n%', 'line 1 has no word1='],
  [`${CLUES}\ntype=mild word1=odd priorpolarity=neutral`, 'line 7 needs type='],
  ['type=weaksubj word1=odd', 'line 1 needs priorpolarity='],
  ['# Nothing yet.\n', 'it lists no words'],
])('names the file and the fault in %j', async (content, cause) => {
  await expect(lexiconFrom('mpqa', content)).rejects.toThrow(
    `my-mpqa as an MPQA lexicon (.tff): ${cause}`,
  );
});

test('without a file, AFINN stands in', async () => {
  // AFINN-165 rates these -3, -2 and 5.
  const { of } = await openLexicon('mpqa');
  expect(['killed', 'abandon', 'superb', 'table'].map(of)).toEqual([
    ['strong-negative'],
    ['weak-negative'],
    ['strong-positive'],
    [],
  ]);
});
