import fc from 'fast-check';
import { compress, createSummarizer } from '../index.js';

const CODE = '```js\nconst client = connect({\n  retries: 5,\n});\n```';
const MANUAL = `# Courier

Courier is a small library that sends requests to web services and reads their replies.

## Request timeout

**Type:** \`string\`
**Default:** \`30s\`

How long a request may take before Courier gives up.

## Retries

To retry a failed request, set the number of retries like this:

${CODE}

## Ports

| service | port |
| ------- | ---- |
| website | 8080 |
| metrics | 9090 |
| mail    | 2525 |

## Licence

Courier may be copied and changed by anyone. Its authors give no warranty of any kind.
`;
const CHUNKS = [
  {
    id: 'weather',
    text: 'Rain fell all week in the north. Farmers hope for a dry August.',
    metadata: { page: 1 },
  },
  {
    id: 'ferry',
    text: 'The crews are on strike. The regional council pays for the cargo boat. Shops have run out of milk.',
    metadata: { page: 2 },
  },
];
const WHO = 'Who pays for the cargo boat?';

test('it keeps the answer, with its span and the metadata of its chunk', async () => {
  const sentence = 'The regional council pays for the cargo boat.';
  expect(await compress(CHUNKS, { query: WHO, words: 8 })).toEqual({
    recipe: 'default',
    text: sentence,
    words: 8,
    passages: [
      {
        document: 'ferry',
        text: sentence,
        spans: [[25, 70]],
        score: expect.any(Number),
        metadata: { page: 2 },
      },
    ],
    notices: [],
  });
});

test('chunks that fit come back untouched, best first, also with repeated ids', async () => {
  const chunks = CHUNKS.map(({ text }) => ({ id: 'same', text: ` ${text}\n` }));
  const { passages } = await compress(chunks, { query: WHO, tokens: 200 });
  expect(passages.map(({ document, text }) => ({ id: document, text }))).toEqual(
    chunks.toReversed(),
  );
});

test('without a budget it drops what is surely not needed', async () => {
  const { text } = await compress([...CHUNKS, MANUAL], { query: WHO });
  expect(text).toContain('The regional council pays');
  expect(text).not.toContain('warranty');
});

test.each([[[]], [['', ' \n']]])('no text gives an empty result (%j)', async (chunks) => {
  expect(await compress(chunks, { query: WHO, tokens: 10 })).toMatchObject({
    text: '',
    words: 0,
    passages: [],
  });
});

test.each([
  ['What is the default request timeout?', 22, ['## Request timeout', '**Default:** `30s`']],
  ['How do I set the number of retries?', 26, ['## Retries', CODE]],
  [
    'Which port does the metrics service use?',
    17,
    ['## Ports\n\n| service | port |\n| ------- | ---- |\n| metrics | 9090 |'],
  ],
])('in Markdown, "%s" keeps whole blocks under their heading', async (query, words, parts) => {
  const { text } = await compress(MANUAL, { query, words });
  for (const part of parts) expect(text).toContain(part);
});

test.each([
  [
    'the headings above its heading',
    '## Free plan\n\n### Limits\n\nUploads may have 10 MB. Help comes by mail.\n\n## Pro plan\n\n### Limits\n\nUploads may have 5 GB. Help comes by phone.',
    'How large may uploads be on the Pro plan?',
    11,
    /^## \w+ plan\n\n### Limits\n\nUploads/,
  ],
  [
    "its list's lead-in",
    'Backups run nightly at the main site. Never do this in production:\n\n- Restart the cache by hand.\n- Drop the users table to clear all accounts.',
    'How do I clear all accounts?',
    15,
    /^Never do this in production:\s+- Drop the users/,
  ],
  [
    'its speaker',
    'Anna: The old machines are far too slow. I will pay for the new servers.\n\nBen: The office needs more light. We should paint it.\n\nAnna: Green would be nice. Ask them.\n\nBen: Fine. I will.',
    'Who will pay for the new servers?',
    8,
    /^Anna: I will pay for the new servers.$/,
  ],
  [
    'itself, if it is a heading with nothing below',
    `${CHUNKS[0].text}\n\n## Support hotline 555-0199`,
    'What is the number of the support hotline?',
    5,
    /555-0199/,
  ],
])('a piece brings %s', async (_, text, query, words, expected) => {
  expect((await compress(text, { query, words })).text).toMatch(expected);
});

test('a ratio of 1 keeps everything', async () => {
  expect((await compress(MANUAL, { query: WHO, ratio: 1 })).text).toBe(MANUAL);
});

test('whatever its line ends, a budget that holds some piece is no error', async () => {
  const text = MANUAL.replaceAll('\n', '\r\n');
  for (let chars = 55; chars < 110; chars++) {
    const kept = await compress(text, {
      query: 'connect client retries: 5',
      chars,
      recipe: 'bm25',
    });
    expect(kept.text.length).toBeLessThanOrEqual(chars);
  }
});

test('an answer that is too long for the budget is reported', async () => {
  const { notices } = await compress(CHUNKS, { query: WHO, words: 6 });
  expect(notices).toEqual([
    { code: 'answer-too-long', message: expect.stringContaining('takes 8 words') },
  ]);
});

test.each([
  [{}, /give the question in "query"/],
  [{ query: WHO, words: 5, tokens: 5 }, /one budget/],
  [{ query: WHO, words: 2 }, /the shortest takes 5/],
  [{ query: WHO, countTokens: () => 1 }, /"tokens", which is not set/],
  [{ query: WHO, tokens: 9, countTokens: (text) => text.split(' ') }, /not a list or a promise/],
  [{ query: WHO, seen: 'Rain fell.' }, /"seen" is an option of summaries/],
  [{ query: WHO, recipe: 'prob' }, /cannot use a query/],
])('%j is refused', (options, message) =>
  expect(compress(CHUNKS, options)).rejects.toThrow(message),
);

test('any text stays verbatim and within any budget', async () => {
  const summarizer = await createSummarizer();
  const lines = fc.constantFrom(
    ...MANUAL.split('\n'),
    '> - Quoted. Twice.',
    '    indented',
    '===',
    '- ',
    '\r',
    'Ünïcode 😀 text.',
    '<div>',
    '[a]: /b',
  );
  const chunks = fc.array(
    fc.array(lines, { maxLength: 25 }).map((own) => own.join('\n')),
    { minLength: 1, maxLength: 3 },
  );
  // Counts that do not add up across pieces.
  const countTokens = (text) => Math.ceil(text.length ** 1.1 / 5);
  const budgets = fc.constantFrom(
    [{ tokens: 60, countTokens }, countTokens],
    [{ chars: 150 }, (text) => text.length],
    [{ words: 25 }, (text) => text.match(/\S+/g)?.length ?? 0],
  );
  const squeezed = (text) => text.replace(/\s/g, '');
  await fc.assert(
    fc.asyncProperty(chunks, budgets, async (texts, [budget, lengthOf]) => {
      const result = await summarizer
        .compress(texts, { query: 'request timeout', language: 'en', ...budget })
        .catch((error) => {
          if (error.code !== 'budget-too-small') throw error;
          return { text: '', passages: [] };
        });
      expect(lengthOf(result.text)).toBeLessThanOrEqual(Object.values(budget)[0]);
      for (const { document, spans, text } of result.passages) {
        expect(squeezed(spans.map((span) => texts[document - 1].slice(...span)).join(''))).toBe(
          squeezed(text),
        );
        expect(spans.flat()).toEqual(spans.flat().sort((a, b) => a - b));
      }
    }),
    { seed: 1, numRuns: 150 },
  );
});
