import { summarize } from '../index.js';
import { MONDAY, TUESDAY } from './flood.fixture.js';

const lines = async (documents, options) => (await summarize(documents, options)).text.split('\n');

test('it opens with the main event, and tells it once', async () => {
  const summary = await lines(MONDAY, { words: 50 });
  expect(summary[0]).toMatch(/Arle river/);
  expect(summary.filter((line) => /town of Marden/.test(line))).toHaveLength(1);
});

test.each([
  ['Who will pay for the repairs?', /repairs/i],
  ['What happened to the sheep on the farms?', /sheep/],
  ['When will the schools open again?', /schools/],
])('it answers "%s"', async (query, answer) => {
  expect((await summarize(MONDAY, { query, words: 35 })).text).toMatch(answer);
});

describe('a pointed question', () => {
  const REPORT = [
    'The Marlow water utility lost a quarter of its treated water to leaks last year.',
    'Most water mains in Marlow were laid before 1960 and have corroded badly.',
    'Director Helena Ruiz presented a plan to mend the mains.',
    'She said the first contracts would be signed in September.',
    'Nobody was dismissed.',
  ];
  const CONTRACTS = 'When will the contracts be signed?';
  test.each([
    [CONTRACTS, 1, [3]],
    [CONTRACTS, 2, [2, 3]],
    ['Was anyone dismissed?', 1, [4]],
  ])('"%s" is answered in %i, with context if there is room', async (query, sentences, places) => {
    expect(await lines(REPORT.join(' '), { query, sentences })).toEqual(
      places.map((at) => REPORT[at]),
    );
  });

  test('is answered in another language', async () => {
    const answer = 'Der Schaden liegt bei vierzig Millionen Euro.';
    const text = `Ein Brand hat am Dienstag die Fabrik in Halden zerstört. Die Polizei sucht nach der Ursache. ${answer}`;
    expect(await lines(text, { query: 'Wie hoch ist der Schaden?', sentences: 1 })).toEqual([
      answer,
    ]);
  });
});

test('copies of an article count once', async () => {
  const copies = [MONDAY[1], MONDAY[1].replace('Wednesday', 'midweek'), MONDAY[1]];
  expect(await lines([...MONDAY, ...copies], { words: 45 })).toEqual(
    await lines(MONDAY, { words: 45 }),
  );
});

test('input that fits comes back whole', async () => {
  const text = 'The dam opened. However, he said, it leaks.\n\nFarmers cheered.';
  expect(await lines(text, { tokens: 40 })).toEqual([
    'The dam opened.',
    'However, he said, it leaks.',
    'Farmers cheered.',
  ]);
});

test('sentences that differ only in a currency are no duplicates', async () => {
  expect(await lines('It costs $5. It costs €5. It costs $5!')).toEqual([
    'It costs $5.',
    'It costs €5.',
  ]);
});

test('a large budget is used, though most sentences say little', async () => {
  const name = (at) => `${'bcdfg'[at % 5]}a${'klmnprst'[at % 8]}o${'vzk'[at % 3]}`;
  const minor = Array.from(
    { length: 100 },
    (_, at) => `We saw some ${name(at)}ta with ${name(at)}mi near ${name(at)}lu.`,
  );
  const text = [...MONDAY.map((document) => document.text ?? document), ...minor].join('\n\n');
  expect(await lines(text, { sentences: 80 })).toHaveLength(80);
});

test('trimming in another language names the option to drop', async () => {
  await expect(summarize('Der Hafen ist zu.', { language: 'de', trim: true })).rejects.toThrow(
    /without trimming/,
  );
});

describe('an update', () => {
  test.each([
    ['The price of bread rose to 5 euros.', 'The price of bread fell to 5 euros.', true],
    ['The council rejected the harbour plan.', 'The council approved the harbour plan.', true],
    ['The price of bread rose to 5 euros.', 'The price of bread climbed to 5 euros.', false],
  ])('"%s" after "%s" is news: %s', async (text, seen, isNew) => {
    expect((await summarize(text, { seen })).text).toBe(isNew ? text : '');
  });

  test('tells only what is new', async () => {
    expect(await lines(TUESDAY, { seen: MONDAY })).toEqual([
      'Engineers found on Tuesday that a broken sluice gate made the flood worse.',
      'Prosecutors opened an inquiry into the broken sluice gate on Tuesday.',
    ]);
  });

  const seen = 'The flood forced about 2,000 residents to leave their homes on Monday.';
  test.each([
    ['On Monday about 2,000 residents were forced out of their homes by the flood.', false],
    ['The flood made some 2,000 residents leave their houses on Monday.', false],
    ['The flood forced about 3,500 residents to leave their homes on Monday.', true],
    ['The flood has not forced residents to leave their homes.', true],
  ])('"%s" is news: %s', async (text, isNew) => {
    expect(await summarize(text, { seen })).toMatchObject(
      isNew ? { text, notices: [] } : { text: '', notices: [{ code: 'nothing-new' }] },
    );
  });
});

test('a line from a meeting keeps its speaker, within the budget', async () => {
  const meeting = [
    'Chair: Good morning, and let us start with the budget for the new library.',
    'Treasurer: The new library will cost two million pounds, which is over the budget.',
    'Chair: Yes.',
    'Architect: We can bring the library within the budget by dropping the roof garden.',
    'Treasurer: Okay.',
    'Chair: We agree to drop the roof garden from the new library.',
  ];
  const { text, words, sentences } = await summarize(meeting.join('\n'), { words: 30 });
  expect(words).toBeLessThanOrEqual(30);
  expect(meeting).toEqual(expect.arrayContaining(text.split('\n')));
  expect(sentences.map(({ speaker, text }) => `${speaker}: ${text}`).join('\n')).toBe(text);
});
