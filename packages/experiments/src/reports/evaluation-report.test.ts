import { createSummarizer } from '@sumwright/summarizer';
import { CLUSTERS } from '../clusters.fixture.js';
import { evaluate } from '../evaluate/evaluate.js';
import { renderEvaluations } from './evaluation-report.js';

const name = '<script>a|b\u001b[2J';
const summarizers = [{ name, summarizer: await createSummarizer({ recipe: 'first-sentences' }) }];
const summary = await evaluate(CLUSTERS, {
  summarizers,
  request: { words: 13 },
  scores: ['ROUGE-2 F'],
});
const keywords = await evaluate(CLUSTERS, { summarizers, task: 'keywords' });

test('a table gives percentages with their intervals', () => {
  expect(renderEvaluations([summary], 'text').split('\n').slice(0, 3)).toEqual([
    'Summaries of 13 words on 6 clusters',
    'system                   ROUGE-2 F %  words',
    '<script>a|b  100.00 [100.00, 100.00]     13',
  ]);
  expect(renderEvaluations([summary], 'markdown')).toContain('| \\<script>a\\|b |');
});

test('a page holds its charts, fetches nothing, and keeps names as text', () => {
  const page = renderEvaluations([summary, keywords], 'html');
  expect(page.match(/(?<=<svg [^>]*aria-label=")[^"]+/g)).toEqual([
    'ROUGE-2 F %',
    'G1@100 F %',
    'Precision, recall and F of 100 keywords against G1, %',
    'Keyword pyramid score, %',
  ]);
  expect(page).not.toMatch(/<script|src=|href=|NaN|undefined/);
});
