import { createSummarizer, summarize } from '../index.js';

const BODY = [
  'Bees were kept in twelve hives on a farm near the coast.',
  'Each hive was weighed on a platform scale every second morning.',
  'The scale was calibrated with brass weights before each season.',
  'Samples were stored in glass jars at four degrees.',
  'Pollen was stained and counted under a microscope by two technicians.',
  'Weather records came from a station at the airport.',
].join(' ');

test('a paper is summarized from its abstract and conclusion, not its methods', async () => {
  const paper = [
    '## Abstract',
    'We show that hedgerows raise the honey yield of bees by a third.',
    '## Methods',
    BODY,
    '## Conclusion',
    'Farmers who plant hedgerows can expect more honey within three years.',
    '## References',
    'Earlier work on bees and hives is listed in a review of bees and hives.',
  ].join('\n\n');
  expect((await summarize(paper, { words: 26 })).text.split('\n')).toEqual([
    'We show that hedgerows raise the honey yield of bees by a third.',
    'Farmers who plant hedgerows can expect more honey within three years.',
  ]);
});

test('a thread is summarized with its problem and its outcome', async () => {
  const posts = [
    ['nils', 'Uploads over 2 GB fail with a checksum error. Smaller files go through at once.'],
    ['oda', 'Which client do you use? I mostly upload from the command line myself.'],
    ['nils', 'The desktop client, on a wired connection at the office.'],
    ['per', 'I have seen something similar at home. My router is quite old, though.'],
    ['oda', 'The overflow in the checksum is fixed in version 5.1.'],
  ].map(([speaker, text]) => ({ speaker, text }));
  const { text } = await summarize(posts, { words: 25 });
  expect(text).toMatch(/fail with a checksum error/);
  expect(text).toMatch(/fixed in version 5\.1/);
});

test("a meeting's summary has its decision", async () => {
  const meeting = [
    'Ida: The canteen lost 9,000 euros last quarter.',
    'Tom: I had the soup there yesterday and it was cold.',
    'Ida: Prices have been the same for six years.',
    'Una: Some people bring sandwiches from home now.',
    'Tom: A vending machine would be another thought.',
    'Ida: We decided to close the canteen on Fridays.',
    'Una: I will be away for the rest of the week.',
  ].join('\n\n');
  expect((await summarize(meeting, { words: 30 })).text).toMatch(/decided to close the canteen/);
});

test('a budget beyond the shortlist is filled with sentences that share no word with it', async () => {
  const word = (at) =>
    `z${[...at.toString(20)].map((digit) => `${'bcdfghjklmnpqrstvwxz'[parseInt(digit, 20)]}a`).join('')}k`;
  const sentence = (at) =>
    `Z${Array.from({ length: 10 }, (_, place) => word(10 * at + place)).join(' ')}.`;
  const text = Array.from({ length: 400 }, (_, at) => sentence(at)).join(' ');
  const summarizer = await createSummarizer({ set: { filters: [], 'selector.context': false } });
  expect((await summarizer.summarize(text, { words: 2500, language: 'en' })).words).toBe(2500);
});
