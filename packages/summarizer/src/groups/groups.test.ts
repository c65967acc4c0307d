import fc from 'fast-check';
import { createSummarizer, summarize } from '../index.js';

const STORIES = {
  dam: [
    'The Alder dam collapsed on Monday and flooded three villages in the Brenn valley. Rescuers pulled forty villagers from their roofs. Engineers had warned of cracks in the Alder dam.',
    'Floodwater from the collapsed Alder dam still covers the Brenn valley, rescuers said on Tuesday. The army brought boats and drinking water to the flooded villages.',
    'An inquiry into the collapse of the Alder dam opened in the Brenn valley on Wednesday. The owner of the dam refused to answer questions about the cracks.',
  ],
  chess: [
    'Mira Oduya won the national chess championship in Tarvik after a final of six hours. Oduya is the youngest chess champion since 1950.',
    'The new chess champion Mira Oduya will play at the world tournament in spring. Her coach praised the endgame that decided the championship.',
  ],
  bank: [
    'The central bank raised interest rates by half a point to slow inflation. Mortgage lenders are expected to follow the bank within days.',
  ],
};
const DOCUMENTS = Object.entries(STORIES)
  .flatMap(([story, texts]) =>
    texts.map((text, at) => ({ id: `${story}-${at}`, date: `2026-05-0${at + 4}`, text })),
  )
  .sort((a, b) => a.date.localeCompare(b.date));
const storiesIn = ({ sentences }) => sentences.map(({ document }) => document.split('-')[0]);

describe('without a question', () => {
  test('each story is told, in one piece, the largest first', async () => {
    const summary = await summarize(DOCUMENTS, { words: 75 });
    const told = storiesIn(summary);
    expect(told.filter((story, at) => story !== told[at - 1])).toEqual(['dam', 'chess', 'bank']);
    expect(summary).not.toHaveProperty('groups');
    expect(summary.notices).toEqual([]);
  });

  test('no story gets a second sentence while one has none, and a notice counts those', async () => {
    const summary = await summarize(DOCUMENTS, { sentences: 2 });
    expect(storiesIn(summary)).toEqual(['dam', 'chess']);
    expect(summary.notices).toEqual([
      { code: 'groups-left-out', message: expect.stringContaining('1 of the 3 stories') },
    ]);
  });

  test('a story that has been seen takes no room', async () => {
    const summary = await summarize(DOCUMENTS, { sentences: 2, seen: STORIES.dam });
    expect([storiesIn(summary), summary.notices]).toEqual([['chess', 'bank'], []]);
  });

  test.each(['Accept all cookies', '404 Not Found\n\nnginx'])('%j is no story', async (junk) => {
    const summary = await summarize([...DOCUMENTS, { id: 'junk-0', text: junk }], { words: 90 });
    expect([storiesIn(summary).includes('junk'), summary.notices]).toEqual([false, []]);
  });

  test('a story that cannot fit does not leave the budget unused', async () => {
    const long = `The recipe calls for ${'flour, butter, sugar, cinnamon, '.repeat(25)}and salt.`;
    const { words, notices } = await summarize([...STORIES.dam, long], { words: 60 });
    expect(words).toBeGreaterThan(35);
    expect(notices.map(({ code }) => code)).toEqual(['groups-left-out']);
  });

  test('no story is told by a sentence that leans on one left out', async () => {
    const floods =
      'Floods drove 3,000 people from their homes in Marden on Monday. Most have now gone back.';
    for (let words = 15; words < 30; words++) {
      const { text } = await summarize([STORIES.chess[0], floods], { words });
      expect(text).not.toMatch(/(?<!Monday\.\n)Most have/);
    }
  });

  test('overrun and a ratio of 1 keep their meaning', async () => {
    expect((await summarize(DOCUMENTS, { words: 3, overrun: true })).sentences).toHaveLength(1);
    const undated = DOCUMENTS.map(({ text }) => text);
    expect((await summarize(undated, { ratio: 1 })).sentences).toHaveLength(13);
  });

  test('one story stays one', async () => {
    expect((await summarize(STORIES.dam, { by: 'story' })).groups).toHaveLength(1);
  });
});

test('a story is labelled by a title, or else by phrases of its own', async () => {
  const titled = DOCUMENTS.map((document) =>
    document.id === 'chess-1' ? { ...document, title: 'Oduya is chess champion' } : document,
  );
  const { groups, text } = await summarize(titled, { by: 'story', words: 90 });
  expect(groups.map(({ documents }) => documents)).toEqual([
    ['dam-0', 'dam-1', 'dam-2'],
    ['chess-0', 'chess-1'],
    ['bank-0'],
  ]);
  expect(groups[0].label).toMatch(/Alder|dam|Brenn/);
  expect(text).toContain('\n\nOduya is chess champion\n');
});

test('a label holds no figure, which may be out of date', async () => {
  const texts = [12, 12, 240].map((dead, at) => ({
    date: `2026-03-0${at + 1}`,
    text: `The flood in Arden killed at least ${dead} people, officials said.`,
  }));
  expect((await summarize(texts, { by: 'story' })).groups[0].label).toMatch(/^\D+$/);
});

test('with a question, only the stories that bear on it are told', async () => {
  const summary = await summarize(DOCUMENTS, {
    by: 'story',
    query: 'Who won the chess championship?',
  });
  expect(new Set(storiesIn(summary))).toEqual(new Set(['chess']));
  expect(summary.sentences[0]).toMatchObject({ answer: true, document: 'chess-0' });
});

describe('by day', () => {
  test('the answer is the latest word, and a seen answer is said to be seen', async () => {
    const days = [
      {
        date: '2026-03-01',
        text: 'The fire in Marlow killed 3 people. Smoke covered the harbour.',
      },
      {
        date: '2026-03-03',
        text: 'The fire in Marlow killed 9 people, officials said. Schools will reopen.',
      },
    ];
    const query = 'How many people did the fire kill?';
    const { sentences } = await summarize(days, { by: 'day', query });
    expect(sentences.filter(({ answer }) => answer)).toMatchObject([
      { text: expect.stringContaining('9 people') },
    ]);
    const { notices } = await summarize(days, { by: 'day', query, seen: days });
    expect(notices.map(({ code }) => code)).toContain('answer-seen');
  });

  test('a day tells only what no earlier day did, however long ago', async () => {
    const crops = [
      'wheat',
      'barley',
      'apples',
      'onions',
      'cabbages',
      'plums',
      'beans',
      'hops',
      'flax',
      'walnuts',
      'grapes',
    ];
    const opening = 'The Alder dam collapsed and flooded three villages.';
    const texts = [
      opening,
      ...crops.map((crop) => `Nobody sells ${crop} now.`),
      `${opening} The army has finished a new bridge.`,
    ];
    const days = texts.map((text, at) => ({ text, date: `2026-05-${10 + at}` })).reverse();
    const { groups, sentences } = await summarize(days, { by: 'day', words: 200 });
    expect(groups[0].label).toBe('2026-05-10');
    expect(groups.at(-1).label).toBe('2026-05-22');
    expect(groups.at(-1).sentences.map((at) => sentences[at].text)).toEqual([
      'The army has finished a new bridge.',
    ]);
  });

  test('a document without a date is an error that names it', () =>
    expect(
      summarize([...DOCUMENTS, { id: 'memo', text: 'Rain fell.' }], { by: 'day' }),
    ).rejects.toMatchObject({
      code: 'invalid-input',
      message: expect.stringContaining('"memo"'),
    }));
});

test('an unknown grouping is an error that lists the known ones', () =>
  expect(summarize(DOCUMENTS, { by: 'week' })).rejects.toThrow(/by: .*story.*day.*document/));

test('the budget holds for the whole, labels included, and groups cover the sentences', async () => {
  const cluster = await (await createSummarizer()).analyze(DOCUMENTS);
  const budgets = fc.oneof(
    fc.record({ words: fc.integer({ min: 25, max: 200 }) }),
    fc.record({ chars: fc.integer({ min: 160, max: 1000 }) }),
    fc.record({ sentences: fc.integer({ min: 1, max: 9 }) }),
  );
  await fc.assert(
    fc.asyncProperty(budgets, fc.constantFrom('story', 'day', 'document'), async (budget, by) => {
      const { text, words, sentences, groups } = await cluster.summarize({ ...budget, by });
      const [[name, limit]] = Object.entries(budget);
      expect({ words, chars: text.length, sentences: sentences.length }[name]).toBeLessThanOrEqual(
        limit,
      );
      expect(groups.flatMap((group) => group.sentences)).toEqual([...sentences.keys()]);
      for (const group of groups) {
        expect(text).toContain(`${group.label}\n${sentences[group.sentences[0]].text}`);
        for (const at of group.sentences) expect(group.documents).toContain(sentences[at].document);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});
