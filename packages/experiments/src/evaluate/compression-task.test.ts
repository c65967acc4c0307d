import { createSummarizer } from '@sumwright/summarizer';
import { renderEvaluations } from '../reports/evaluation-report.js';
import { evaluate } from './evaluate.js';

const ROWS = [
  {
    id: 'boat',
    query: 'Who pays for the cargo boat?',
    documents: [
      { id: 'a', text: 'The regional council pays for the cargo boat.' },
      { id: 'b', text: 'Rain fell all week in the far north.' },
    ],
    answers: ['The Regional Council!'],
    evidence: [{ document: 'a' }, { document: 'b', text: 'Rain fell' }],
  },
  { id: 'unasked', documents: ['Snow fell.'] },
];

test('it scores answers kept, evidence recall and the share removed', async () => {
  const evaluation = await evaluate(ROWS, {
    task: 'compress',
    request: { words: 8 },
    summarizers: [await createSummarizer()],
    summaries: [{ system: 'other', cluster: 'boat', text: 'Rain fell all week' }],
  });
  expect(evaluation.systems.map(({ perCluster }) => perCluster)).toEqual([
    { 'answers kept': [1], 'evidence recall': [0.5], 'share removed': [0.5], words: [8] },
    { 'answers kept': [0], 'evidence recall': [1], 'share removed': [0.75], words: [4] },
  ]);
  expect(evaluation.notices.map(({ code }) => code)).toEqual(['no-answers']);
  expect(renderEvaluations([evaluation], 'text')).toContain('Compression to 8 words on 1 question');
});

test('it needs answers', async () => {
  await expect(
    evaluate([ROWS[1]], { task: 'compress', summarizers: [await createSummarizer()] }),
  ).rejects.toThrow('has "answers"');
});
