import type { Analysis } from '@sumwright/core';
import { Grid } from './grid.js';
import type { Passages } from './passages.js';
import { partsOf, type Vocabulary } from './vocabulary.js';

/** How the title and the headings above each passage match the query. */
export interface Headings {
  /** The innermost heading, or else the title. */
  readonly nearest: Grid;
  /** All of them. */
  readonly all: Grid;
  /** The words of the nearest, less any in brackets: what other passages would call this one. */
  readonly names: readonly (readonly string[])[];
  /** The share of that name that the query has, and the mean cosine of its words with the query. */
  readonly asked: Float32Array;
  readonly topical: Float32Array;
}

const LONGEST_TITLE = 300;
const ASIDE = /(?<=.)\([^()]*\)/g;

function read(text: string, vocabulary: Vocabulary) {
  const kept = text.slice(0, LONGEST_TITLE);
  const name = partsOf(kept.replace(ASIDE, ''));
  let [asked, topical, weight] = [0, 0, 1e-6];
  for (const word of name) {
    const match = vocabulary.of(word);
    asked += match.weight * Math.max(0, ...(match.likeness ?? []));
    topical += match.weight * match.topical;
    weight += match.weight;
  }
  const wholes = kept.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const likenesses = [...new Set([...partsOf(kept), ...wholes])]
    .map((word) => vocabulary.of(word).likeness)
    .filter((likeness) => likeness !== undefined);
  return { name, likenesses, asked: asked / weight, topical: topical / Math.sqrt(weight) };
}

export function headingsOf(
  { sentences, sections, titles }: Analysis,
  { count, first }: Passages,
  vocabulary: Vocabulary,
  terms: number,
): Headings {
  const known = new Map<string, ReturnType<typeof read>>();
  const readOnce = (text: string) => {
    const heading = known.get(text) ?? read(text, vocabulary);
    known.set(text, heading);
    return heading;
  };
  const [nearest, all] = [new Grid(count, terms), new Grid(count, terms)];
  const [asked, topical] = [new Float32Array(count), new Float32Array(count)];
  const names = first.slice(0, count).map((sentence, passage) => {
    const path = [titles[sentences.document[sentence]], ...sections[sentences.section[sentence]]];
    const headings = path.map(readOnce);
    for (const { likenesses } of headings) for (const one of likenesses) all.raise(passage, one);
    const last = headings[headings.length - 1];
    for (const one of last.likenesses) nearest.raise(passage, one);
    asked[passage] = last.asked;
    topical[passage] = last.topical;
    return last.name;
  });
  return { nearest, all, names, asked, topical };
}
