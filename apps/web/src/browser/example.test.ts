import { summarize } from '@sumwright/summarizer';
import { EXAMPLE } from './example.js';

test("the ferry's suspension is a conflict of its return, and no support", async () => {
  const { sentences } = await summarize(EXAMPLE, { words: 1000, explain: true });
  const ferry = sentences.filter(({ text }) => /ferry/.test(text));
  expect(ferry.map(({ text }) => text)).toEqual([expect.stringMatching(/will sail again/)]);
  expect(sentences.filter(({ explanation }) => explanation.conflicts.length > 0)).toEqual(ferry);
  expect(ferry[0].explanation).toMatchObject({
    support: [],
    conflicts: [{ document: 'coast-courier' }],
  });
});

test('an update does not tell the evacuation that the other papers told', async () => {
  const { text } = await summarize([EXAMPLE[1]], { seen: EXAMPLE.toSpliced(1, 1), words: 60 });
  expect(text).not.toMatch(/evacuated/);
  expect(text).toMatch(/Engineers warned|fishing fleet/);
});
