import { countWords, documentCounts, unitsOf, type Weights } from '@sumwright/core';
import type { Started } from '../engine/engine.js';
import { topPhrases } from '../results/key-phrases.js';
import { wordWeights } from '../results/keywords.js';

const LONGEST_TITLE = 12;

/**
 * The title whose words most of the story's documents use, or else its key phrases. Where the
 * story has run for days a title may be out of date, so only the latest day's titles are tried.
 */
export function storyLabel(
  { pipeline, run }: Started,
  mostWords: number,
  latest: readonly number[],
): string {
  const { analysis } = run;
  const words = unitsOf(analysis, 'word');
  const spread = documentCounts(analysis, words);
  const worthOf = (title: string) =>
    (title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).reduce((sum, word) => {
      const id = analysis.words.ids.get(word);
      return sum + (id !== undefined && words.content[id] ? spread[id] : 0);
    }, 0) / Math.sqrt(countWords(title) + 1);
  const [title] = latest
    .map((document) => analysis.titles[document].replace(/\s+/g, ' ').trim())
    .filter((title) => countWords(title) <= Math.min(mostWords, LONGEST_TITLE))
    .map((title) => ({ title, worth: worthOf(title) }))
    .sort((a, b) => b.worth - a.worth);
  if (title?.worth > 0) return title.title;

  // A figure may have changed since.
  const weights = wordWeights(analysis, run.valueOf<Weights>(pipeline.weighter));
  const [first = analysis.documents[0].id, ...others] = topPhrases(analysis, weights, 6)
    .map(({ word }) => word)
    .filter((phrase) => !/\d/.test(phrase))
    .slice(0, 3);
  return others.reduce(
    (label, phrase) =>
      countWords(`${label} ${phrase}`) <= mostWords ? `${label}, ${phrase}` : label,
    first,
  );
}
