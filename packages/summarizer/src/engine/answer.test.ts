import { summarize } from '../index.js';

const codesOf = ({ notices }) => notices.map(({ code }) => code);
const HARBOUR = [
  'A storm broke the sea wall at Port Averly on Sunday and flooded 400 homes. Lifeboat crews worked until dawn. About 900 residents spent the night at the school. The fishing fleet lost fourteen boats.',
  'The government will pay for a new sea wall at Port Averly. Families without insurance will get grants to repair their homes. A retired judge will lead the inquiry. The island ferry will sail again on Friday.',
];
const FERRY = 'When will the ferry sail again?';

test.each([8, 15, 30, 50, 70, 200])(
  'the answer comes first, and is marked, in %i words',
  async (words) => {
    const { sentences, notices } = await summarize(HARBOUR, { query: FERRY, words });
    expect(sentences[0]).toMatchObject({
      text: 'The island ferry will sail again on Friday.',
      answer: true,
    });
    expect(sentences.filter(({ answer }) => answer)).toHaveLength(1);
    expect(notices).toEqual([]);
  },
);

test.each([
  ['(The Lantern Tower is modelled on a lighthouse in Brest.)'],
  ['For example, the Lantern Tower is modelled on a lighthouse in Brest.'],
])('no rule of readability removes the answer %s', async (answer) => {
  const text = `The college opened in 1904. Former students paid for most of its halls and gardens over the years. ${answer} A pool was added after the war. The number of students has doubled.`;
  const { sentences } = await summarize(text, {
    query: 'What is the Lantern Tower modelled on?',
    words: 20,
  });
  expect(sentences[0]).toMatchObject({ text: answer, answer: true });
});

describe('under a heading that reverses it', () => {
  const RECORD =
    '# Queue decision\n\n## Decision\n\nWe will keep invoices in Postgres.\n\n## Rejected options\n\nKeep invoices in MongoDB and shard the invoices by customer.';

  test('a sentence is not the answer', async () => {
    const { sentences } = await summarize(RECORD, {
      query: 'Where do we keep invoices?',
      sentences: 1,
    });
    expect(sentences).toMatchObject([
      { text: 'We will keep invoices in Postgres.', section: ['Queue decision', 'Decision'] },
    ]);
  });

  test('and it is told only behind that heading, which counts against the budget', async () => {
    const { text, words } = await summarize(RECORD, { words: 18 });
    expect([text.split('\n')[1], words]).toEqual([
      'Rejected options: Keep invoices in MongoDB and shard the invoices by customer.',
      18,
    ]);
    expect((await summarize(RECORD, { words: 17 })).words).toBeLessThan(17);
  });
});

test('a question that the documents do not answer gets a notice, whatever words it shares', async () => {
  const summary = await summarize(HARBOUR, {
    query: 'Which Sunday did the Beatles release their first record?',
    words: 30,
  });
  expect(codesOf(summary)).toEqual(['query-not-found']);
  expect(summary.sentences.some(({ answer }) => answer)).toBe(false);
});

test.each([
  ['only there', [HARBOUR[0]]],
  ['in the documents too', HARBOUR],
])('an answer in the seen text is said to be there (%s)', async (_, documents) => {
  const summary = await summarize(documents, { query: FERRY, seen: HARBOUR[1], words: 30 });
  expect(codesOf(summary)).toEqual(['answer-seen']);
  expect(summary.text).not.toContain('Friday');
});

test('an answer that does not fit is reported', async () => {
  expect(codesOf(await summarize(HARBOUR, { query: FERRY, words: 6 }))).toContain(
    'answer-too-long',
  );
});

test('input that fits comes back without its furniture', async () => {
  const text = `${HARBOUR[0]}\n\n© 2026 The Averly Post. All rights reserved.`;
  expect((await summarize(text)).text.replaceAll('\n', ' ')).toBe(HARBOUR[0]);
});
