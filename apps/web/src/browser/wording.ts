import type { RecipeInfo } from '@sumwright/workers';

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** The built-in recipes for a reader who has not met the papers that they are named after. */
const RECIPES = new Map<string, readonly [title: string, about: string]>(
  Object.entries({
    default: ['Recommended', 'Keeps the answer and the latest facts, and avoids repeats.'],
    blind: ['Newsworthy words', 'Prefers words that news summaries often use, whatever the story.'],
    bm25: ['Keyword search', 'Takes the sentences that share the most words with the question.'],
    'first-sentences': ['Opening sentences', 'Takes the first sentence of each document in turn.'],
    klsum: ['Same mix of words', 'Uses words in about the same proportions as the documents.'],
    'latest-lead': ['Latest opening', 'Takes the start of the latest document.'],
    lexrank: ['Typical sentences', 'Takes the sentences that resemble the most others.'],
    llr: ['Topic words', 'Prefers words that are far more common here than in other text.'],
    mrw: ['Best-connected words', 'Prefers words that grammar links to many other key words.'],
    ogi: ['Learned ranking', 'Ranks sentences by a model that was trained on news summaries.'],
    'ogi-query': ['Learned, for a question', 'Ranks sentences by how they bear on the question.'],
    'ogi-update': ['Learned, for what is new', 'Ranks sentences, and avoids what you have read.'],
    prob: ['Frequent words', 'Takes the sentences with the most frequent words.'],
    random: ['Random sentences', 'Picks by chance: any other recipe should do better.'],
    regbasic: ['Learned words, simple', 'Weighs words by how often and how early they occur.'],
    regsum: ['Learned words, full', 'Weighs words by many signs, learned from news summaries.'],
  } as const),
);

/** A plugin's recipe goes by its own name and description. */
export function wordsFor({ name, description }: RecipeInfo) {
  const [title, about] = RECIPES.get(name) ?? [name, description];
  return { title, about };
}
