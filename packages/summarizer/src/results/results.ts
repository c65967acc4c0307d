import {
  type Budget,
  countWords,
  type Keywords,
  locationAt,
  type Summary,
  type SummarySentence,
  SumwrightError,
  textOf,
  type Weights,
} from '@sumwright/core/runtime';
import { choose } from '../engine/choose.js';
import type { Started } from '../engine/engine.js';
import { explain } from './explanation.js';
import { topPhrases } from './key-phrases.js';
import { topWords, wordWeights } from './keywords.js';
import { DEFAULT_TOP, type KeywordOptions, type SummaryOptions } from '../api/requests.js';

export function checkNotEmpty({ run: { analysis } }: Started): void {
  if (analysis.sentences.count > 0) return;
  const isBlank = analysis.documents.every(({ text }) => text.trim() === '');
  const cause = isBlank ? 'The input is empty' : 'The input holds no sentences of prose';
  throw new SumwrightError('empty-input', `${cause}. Give at least one document with text.`);
}

export function summaryOf({ pipeline, run, notices }: Started, options: SummaryOptions): Summary {
  const { analysis } = run;
  const chosen = choose(pipeline, run, run.request.budget as Budget);
  const explanations = options.explain
    ? explain(analysis, chosen.ranked, run.valueOf<Weights>(pipeline.weighter))
    : undefined;
  const sentences = chosen.choices.map(({ candidate, score }): SummarySentence => {
    const { text, spans, speaker } = candidate;
    const document = analysis.documents[candidate.document];
    const location = locationAt(document, spans[0][0]);
    const section = analysis.sections[analysis.sentences.section[candidate.sentence]];
    const explanation = explanations?.get(candidate);
    return {
      text,
      document: document.id,
      spans,
      score,
      ...(location && { location }),
      ...(speaker && { speaker }),
      ...(section.length > 0 && { section }),
      ...(explanation && { explanation }),
    };
  });
  const text = textOf(chosen.choices);
  return {
    recipe: pipeline.setup.recipe.name,
    text,
    words: countWords(text),
    sentences,
    notices: [...notices, ...chosen.notices],
    ...(options.withDocuments && { documents: structuredClone(analysis.documents) }),
  };
}

export function keywordsOf({ pipeline, run, notices }: Started, options: KeywordOptions): Keywords {
  const weights = wordWeights(run.analysis, run.valueOf<Weights>(pipeline.weighter));
  const rank = options.phrases ? topPhrases : topWords;
  return {
    recipe: pipeline.setup.recipe.name,
    keywords: rank(run.analysis, weights, options.top ?? DEFAULT_TOP),
    ...(notices.length > 0 && { notices }),
  };
}
