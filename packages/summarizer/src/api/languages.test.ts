import fc from 'fast-check';
import { createSummarizer } from '../index.js';
import { STORIES } from '../stories.fixture.js';

const summarizer = await createSummarizer({});

describe.each(Object.entries(STORIES))('a story in %s', (language, { event, articles }) => {
  const documents = articles.map((text, at) => ({ id: `${at}`, text }));

  test('its summary tells the main event', async () => {
    const { text } = await summarizer.summarize(documents, { words: 35 });
    for (const word of event) expect(text).toMatch(word);
  });

  test('its language is detected', async () => {
    const detected = await summarizer.keywords(documents, { top: 50 });
    expect(detected).toEqual(await summarizer.keywords(documents, { top: 50, language }));
  });

  test('its summaries keep to the budget and point to their sources', async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.shuffledSubarray(documents, { minLength: 1 }),
        fc.integer({ min: 25, max: 120 }),
        async (some, words) => {
          const summary = await summarizer.summarize(some, { words });
          expect(summary.words).toBeGreaterThan(0);
          expect(summary.words).toBeLessThanOrEqual(words);
          for (const { text, document, spans } of summary.sentences) {
            expect(spans.map((span) => articles[+document].slice(...span))).toEqual([text]);
          }
        },
      ),
      { seed: 3, numRuns: 10 },
    );
  });
});
