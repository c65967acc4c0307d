import fc from 'fast-check';
import { summarize } from '../index.js';

const isNews = async (seen, text, language = 'en') =>
  (await summarize(text, { seen, language })).text !== '';

test.each(
  [
    ['Twelve people were hurt.', '12 people were injured.'],
    [
      'The bridge is closed, and engineers fear that its north pier may collapse.',
      'The bridge is closed.',
    ],
    [
      'The dam burst on Monday. Two towns were flooded.',
      'The dam burst on Monday and two towns were flooded.',
    ],
    ['Yes.', 'Yes.'],
    [
      'Die Fabrik in Halden wird im Mai geschlossen.',
      'Im Mai wird die Fabrik in Halden geschlossen.',
      'de',
    ],
  ].map(([seen, text, language]) => ({ seen, text, language })),
)('after "$seen", "$text" is seen', async ({ seen, text, language }) =>
  expect(await isNews(seen, text, language)).toBe(false),
);

test.each(
  [
    [
      'The bridge is closed.',
      'The bridge is closed, and engineers fear that its north pier may collapse.',
    ],
    ['The repair will take three days.', 'The repair will take three weeks.'],
    ['The fine is $5 million.', 'The fine is €5 million.'],
    ['The vote will be held on Monday.', 'The vote will be held on Friday.'],
    ['Two people were killed in the fire.', 'One person was killed in the fire.'],
    ['Sales rose from 5 to 10.', 'Sales rose from 10 to 5.'],
    ['Acme sued Brill over the patent.', 'Brill sued Acme over the patent.'],
    ['The flood hit Arden on Sunday.', 'The flood hit Brill on Sunday.'],
    ['Die Fabrik wird im Mai geschlossen.', 'Die Fabrik wird im Mai nicht geschlossen.', 'de'],
  ].map(([seen, text, language]) => ({ seen, text, language })),
)('after "$seen", "$text" is news', async ({ seen, text, language }) =>
  expect(await isNews(seen, text, language)).toBe(true),
);

test('a figure is news exactly if it changed, however it is written', async () => {
  const told = (figure) =>
    `The council said that the storm had damaged ${figure} homes in the north.`;
  const figure = fc.integer({ min: 2, max: 5_000_000 });
  await fc.assert(
    fc.asyncProperty(figure, fc.integer({ min: 0, max: 2 }), async (before, rise) => {
      const now = (before + rise).toLocaleString('en');
      expect(await isNews(told(before), told(now))).toBe(rise > 0);
    }),
    { seed: 1, numRuns: 30 },
  );
});
