import { buildStringIndex } from '@sumwright/core';
import type { Lexicon } from '@sumwright/syntax/fit';
import { nounKinds } from './noun-kinds.js';
import { induceWordClasses } from './word-classes.js';

/** Shares of capitalized uses at which a word's habit moves to the next step. */
const HABIT_STEPS = [0.02, 0.15, 0.5, 0.85, 0.98];

export function fitLexicon(texts: Iterable<string>): Lexicon {
  const { forms, counts, classes, families } = induceWordClasses(texts);
  const kinds = nounKinds();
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
  const known = [...uses.keys()].filter((form) => habitOf(form) > 0);
  const listed = [...new Set([...classed.keys(), ...known, ...kinds.keys()])].sort();
  return {
    forms: buildStringIndex(listed),
    classes: Uint8Array.from(listed, (form) => classes[classed.get(form) ?? -1] ?? 0),
    families: Uint8Array.from(listed, (form) => families[classed.get(form) ?? -1] ?? 0),
    habits: Uint8Array.from(listed, habitOf),
    kinds: Uint8Array.from(listed, (form) => kinds.get(form) ?? 0),
  };
}
