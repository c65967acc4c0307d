import { Standing } from '@sumwright/core';
import { createSummarizer, summarize } from '../index.js';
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

describe('readability', () => {
  const LEAD = 'Mayor Ada Vale and the harbour board closed the old pier on Monday.';
  async function standingOf(text) {
    const summarizer = await createSummarizer();
    const job = summarizer.jobOf({
      id: 'a',
      documents: [`${LEAD} Work starts in May. Boats will moor upriver.\n\n${text}`],
    });
    const { run } = await summarizer.engine.start(job);
    return run.valueOf(summarizer.runtime.graph.resolve('annotator', 'readability')).standing[3];
  }

  test.each([
    ['OPENS', 'Engineers found cracks in twelve of the iron piles.'],
    ['OPENS', 'Engineers said that they had found cracks this week.'],
    ['OPENS', 'The decision to close the pier angered local traders.'],
    ['CONTINUES', 'The board will meet again in June to set a budget.'],
    ['CONTINUES', 'Vale promised to reopen the pier by the summer.'],
    ['CONTINUES', 'Traders also fear losing the summer crowds.'],
    ['OPENS', 'The former harbour master Tom Reed wants the pier pulled down.'],
    ['OPENS', 'In his first report, engineer Tom Reed found rust in the piles.'],
    ['CONTINUES', '“We will get to the bottom of this,” engineer Tom Reed said.'],
    ['OPENS', 'Engineer Tom Reed said traders had asked him to test the piles.'],
    ['DEPENDS', 'Councillor Tom J. Reed allowed him to test the piles.'],
    ['DEPENDS', 'The catch: repairs will cost two million pounds.'],
    ['DEPENDS', 'Tom Reed, for example, wants the pier pulled down.'],
    ['DEPENDS', 'Engineer Tom Reed of Alden was one of them.'],
    ['DEPENDS', 'For local traders, that’s far too long to wait.'],
    ['UNFIT', '‘Most of the iron piles have rusted right through.'],
    ['UNFIT', '"Unless you stop the "creep" of rust, no pier lasts long.'],
    ['OPENS', '‘Most of the iron piles have rusted,’ engineer Tom Reed said.'],
    ['DEPENDS', 'He said that the pier was no longer safe.'],
    ['DEPENDS', 'Repairs will take a year, she said.'],
    ['DEPENDS', 'However, traders want the pier to stay open.'],
    ['DEPENDS', 'Traders, however, want the pier to stay open.'],
    ['UNFIT', 'Photos of the old pier on page 2.'],
    ['DEPENDS', 'The size of his budget surprised local traders.'],
    ['DEPENDS', 'Two other piers on the north coast fell into that category.'],
    ['DEPENDS', '“The pier is safe for walkers,” it said in a leaflet.'],
    ['OPENS', 'A local councillor said he would inspect the iron piles.'],
    ['UNFIT', 'Workers fence off the old pier in Alden, Monday, March 3, 2014.'],
    ['UNFIT', 'Ada Vale, right, talks with engineers on the old pier.'],
    ['UNFIT', 'Get the best stories of the coast in your inbox every morning.'],
    ['DEPENDS', 'In addition, the lighthouse needs new paint.'],
    ['DEPENDS', 'The move angered traders along the seafront.'],
    ['DEPENDS', 'Last week his office received forty complaints.'],
    ['DEPENDS', '“The pier is the heart of our town.”'],
    ['UNFIT', '“The pier is the heart of our town. We will mend it,” Vale said.'],
    ['UNFIT', "``The pier is the heart of our town. We will mend it,'' Vale said."],
    ['UNFIT', 'Read more: the ten finest piers of the north coast.'],
    ['UNFIT', 'Staff of the coastal desk contributed to this report.'],
    ['UNFIT', 'Waves break over the old pier on Monday (Photo: Coastal Wire).'],
  ])('%s: %s', async (standing, text) => expect(await standingOf(text)).toBe(Standing[standing]));

  test('"the fire" never comes behind the fire of another document', async () => {
    const documents = [
      'A forest fire closed the road to Alden on Monday.',
      'A forest fire closed the railway at Marden on Tuesday.',
      'Crews put out a forest fire near Halden on Friday.',
      'Campers left Norden after a fire in their tent. The fire destroyed forty homes.',
    ];
    const query =
      'How many homes were destroyed, where, when, by which forest fire near which road?';
    const summaries = await Promise.all(
      [16, 20, 26, 40].map((words) => lines(documents, { words, query })),
    );
    const before = summaries.flatMap((summary) =>
      summary.filter((_, at) => summary[at + 1]?.startsWith('The fire')),
    );
    expect(new Set(before)).toEqual(new Set(['Campers left Norden after a fire in their tent.']));
  });

  test('of undated documents, the one that tells the event opens', async () => {
    const aside =
      'Gulls have nested on the lifeboat station in Alden since the old pier was built.';
    const summary = await lines(
      [aside, LEAD, LEAD.replace('Mayor Ada Vale and the', 'After a survey found rust, the')],
      { words: 35 },
    );
    expect(summary).toEqual([expect.stringContaining('closed the old pier'), aside]);
  });

  test('a passing remark among long sentences needs the one before it', async () => {
    const long = `Engineers from the county spent ${'many, '.repeat(30)}many days on the iron piles.`;
    expect(await standingOf(`Mending old iron is easy work. ${long}`)).toBe(Standing.DEPENDS);
    expect(await standingOf('Mending old iron is easy work.')).toBe(Standing.OPENS);
  });

  test('a sentence comes only behind what it leans on', async () => {
    const article = `${LEAD} A survey by engineer Tom Reed found rust in the old pier. He said the old pier could collapse in a storm.
      However, the old pier survived the winter. Gulls nest on the roof of the lifeboat station. Reed wants the old pier pulled down.`;
    for (let words = 13; words < 55; words++) {
      const summary = await lines(article, { words });
      const before = (start) => summary[summary.findIndex((line) => line.startsWith(start)) - 1];
      expect(summary[0]).not.toMatch(/^(He|However|Reed)/);
      expect(before('He said') ?? 'A survey').toMatch(/^A survey/);
      expect(before('However') ?? 'He said').toMatch(/^He said/);
      if (before('Reed')) expect(summary.join()).toContain('Tom Reed');
    }
  });
});
