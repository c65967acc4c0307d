import { createSummarizer } from '@sumwright/summarizer';
import { ablate, evaluate, scoreSummary, train } from '../index.js';

const TEXT = 'The dam opened on Monday.';
const clusters = [{ id: 'a', documents: [TEXT], references: [TEXT] }];
const prob = await createSummarizer({ recipe: 'prob' });

test('references may be plain texts, as in a cluster file', async () => {
  const { systems } = await evaluate(clusters, { summarizers: [prob] });
  expect(systems[0].scores['ROUGE-2 recall'].mean).toBe(1);
});

test.each([
  ['unknown option "words"', () => evaluate(clusters, { summarizers: [prob], words: 5 })],
  [
    '"trim" is for the task "summary"',
    () => evaluate(clusters, { summarizers: [prob], task: 'keywords', request: { trim: true } }),
  ],
  ['The data sets: [0].name', () => train(prob, clusters)],
  ['expected a summarizer', () => evaluate(clusters, { summarizers: [Promise.resolve(prob)] })],
  ['Did you mean "folds"?', () => ablate(prob, { name: 'a', clusters }, { fold: 2 })],
  ['unknown option "stem"', () => scoreSummary(TEXT, [TEXT], { stem: false })],
  ['references: expected array', () => scoreSummary(TEXT, TEXT)],
])('a wrong call gets: %s', (cause, call) => expect(call()).rejects.toThrow(cause));
