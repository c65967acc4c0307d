import { type Keywords, SumwrightError, type Weights } from '@sumwright/core/runtime';
import type { Started } from '../engine/engine.js';
import { queryNotices } from '../engine/query-notices.js';
import { topPhrases } from './key-phrases.js';
import { topWords, wordWeights } from './keywords.js';
import { DEFAULT_TOP, type KeywordOptions } from '../api/requests.js';

export function checkNotEmpty({ run: { analysis } }: Started): void {
  if (analysis.sentences.count > 0) return;
  const isBlank = analysis.documents.every(({ text }) => text.trim() === '');
  const cause = isBlank ? 'The input is empty' : 'The input holds no sentences of prose';
  throw new SumwrightError('empty-input', `${cause}. Give at least one document with text.`);
}

export function keywordsOf(started: Started, options: KeywordOptions): Keywords {
  const { pipeline, run } = started;
  const notices = [...started.notices, ...queryNotices(started)];
  const weights = wordWeights(run.analysis, run.valueOf<Weights>(pipeline.weighter));
  const rank = options.phrases ? topPhrases : topWords;
  return {
    recipe: pipeline.setup.recipe.name,
    keywords: rank(run.analysis, weights, options.top ?? DEFAULT_TOP),
    ...(notices.length > 0 && { notices }),
  };
}
