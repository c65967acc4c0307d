import { hashString, type Learner } from '@sumwright/core/runtime';
import type { Lexicon } from '@sumwright/syntax/fit';
import { fitLeanings } from './leanings.js';
import { listedKinds } from './name-lists.js';
import { readCorpus } from './news-corpus.js';
import { induceWordClasses } from './word-classes.js';

/** Shares of capitalized uses at which a word's habit moves to the next step. */
const HABIT_STEPS = [0.02, 0.15, 0.5, 0.85, 0.98];

export async function fitLexicon(texts: Iterable<string>, logistic: Learner): Promise<Lexicon> {
  const corpus = readCorpus(texts);
  const { forms, counts } = corpus;
  const { classes, families, contexts } = induceWordClasses(corpus);
  const kinds = listedKinds();
  const uses = new Map<string, { all: number; capitalized: number }>();
  const classed = new Map<string, number>();
  forms.forEach((form, id) => {
    const lower = form.toLowerCase();
    const { all, capitalized } = uses.get(lower) ?? { all: 0, capitalized: 0 };
    uses.set(lower, {
      all: all + counts[id],
      capitalized: capitalized + (form === lower ? 0 : counts[id]),
    });
    if (classes[id] > 0) classed.set(form, id);
  });
  const habitOf = (form: string) => {
    const { all = 0, capitalized = 0 } = uses.get(form) ?? {};
    return all < 2 ? 0 : 1 + HABIT_STEPS.filter((step) => capitalized / all > step).length;
  };
  const kindsOf = (phrase: string) => kinds.get(phrase) ?? 0;
  const isCommon = (word: string) =>
    habitOf(word) > 0 && habitOf(word) <= 1 + HABIT_STEPS.indexOf(0.5);
  const leanings = await fitLeanings(corpus, contexts, { kindsOf, isCommon }, logistic);
  const known = [...uses.keys()].filter((form) => habitOf(form) > 0);
  const listed = [
    ...new Set([...classed.keys(), ...known, ...kinds.keys(), ...leanings.keys()]),
  ].sort((left, right) => hashString(left) - hashString(right));
  return {
    hashes: Int32Array.from(listed, hashString),
    classes: Uint8Array.from(listed, (form) => classes[classed.get(form) ?? -1] ?? 0),
    families: Uint8Array.from(listed, (form) => families[classed.get(form) ?? -1] ?? 0),
    habits: Uint8Array.from(listed, habitOf),
    kinds: Uint16Array.from(listed, kindsOf),
    leanings: Uint8Array.from(listed, (form) => leanings.get(form) ?? 0),
  };
}
