import { analysisOf } from '@sumwright/core/testing';
import { repeatFinder } from './repeats.js';

// Three of nine stems are shared: a cosine of a third.
const LEADS = [
  'Astronauts released Kessel space telescope yesterday despite repeated delays.',
  'Robot arms sent costly Kessel space telescope drifting upward.',
];

test.each([
  ['2024-03-04T18:30Z', true, [0, 1]],
  ['2024-04-11', true, [0]],
  ['2024-03-04T18:30Z', false, [0]],
])(
  'a lead of 4 March, one of %s, and ample input %s: the repeats are %j',
  (date, isAmple, repeats) => {
    const analysis = analysisOf([
      { text: LEADS[0], date: '2024-03-04T08:00Z' },
      { text: LEADS[1], date },
    ]);
    expect([...new Set(repeatFinder(analysis, 0.44, isAmple)(0))]).toEqual(repeats);
  },
);
