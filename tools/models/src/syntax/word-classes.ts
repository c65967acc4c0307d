import { IntList } from '@sumwright/core';
import { descendingOrder, sparseRowsFromColumns, type SparseRows } from '@sumwright/numerics';
import { plainForm, shapeOf } from '@sumwright/syntax/fit';
import { centresOf, kMeans } from './k-means.js';

const TOKEN =
  /\p{L}+(?=n['’]t\b)|n['’]t\b|['’](?:s|d|m|re|ve|ll)\b|(?:\p{Lu}\.){2,}|(?:Mrs?|Ms|Dr|Sen|Rep|Gov|Gen|Lt|Col|St|Inc|Corp|Co|Jr|\p{Lu})\.|\d+(?:[.,:]\d+)*\p{L}*|\p{L}+|``|''|--|\S/gu;
const SENTENCE_BORDER = /^[.!?":]$/;

const LEAST_COUNT = 3;
/** Occurrences that describe one form. More would only cost time. */
const MOST_OCCURRENCES = 600;
/** Neighbours are known by their form if among this many commonest, and otherwise by their class. */
const CONTEXT_FORMS = 600;
const CLASSES = { lower: 170, capitalized: 84 };
const FAMILIES = { lower: 36, capitalized: 14 };
/** Offsets of the neighbours, each with its weight. */
const NEIGHBOURS = [
  [-1, 1],
  [1, 1],
  [-2, 0.4],
  [2, 0.4],
] as const;

export interface WordClasses {
  readonly forms: readonly string[];
  /** Capitals at the start of a sentence are not counted: they say nothing. */
  readonly counts: Int32Array;
  readonly classes: Uint8Array;
  readonly families: Uint8Array;
}

interface Corpus {
  readonly forms: readonly string[];
  readonly tokens: Int32Array;
  readonly counts: Int32Array;
  /** Where each form occurs. */
  readonly places: readonly number[][];
}

/** Groups forms that keep the same company (Schütze 1995): verbs of saying, surnames, countries. */
export function induceWordClasses(texts: Iterable<string>): WordClasses {
  const corpus = readCorpus(texts);
  const { forms, counts } = corpus;
  const byCount = descendingOrder(counts).filter((form) => counts[form] >= LEAST_COUNT);
  const isLower = (form: number) => forms[form] === forms[form].toLowerCase();
  const members = {
    lower: byCount.filter(isLower),
    capitalized: byCount.filter((form) => !isLower(form)),
  };
  const roughShapes = Int32Array.from(forms, (form) => 'xX0'.indexOf(shapeOf(form)[0]) + 1);
  const classes = new Uint8Array(forms.length);
  const families = new Uint8Array(forms.length);

  // The first pass knows rare neighbours only by their shape; the second by the first one's classes.
  for (let pass = 0; pass < 2; pass++) {
    const contexts = roughShapes.map(
      (shape, form) => CONTEXT_FORMS + (families[form] ? 4 + families[form] : shape),
    );
    byCount.subarray(0, CONTEXT_FORMS).forEach((form, rank) => (contexts[form] = rank));
    for (const kind of ['lower', 'capitalized'] as const) {
      const vectors = contextVectors(corpus, members[kind], contexts);
      const count = pass === 0 ? FAMILIES[kind] : CLASSES[kind];
      const groups = kMeans(vectors, count);
      const familyOf = kMeans(toRows(centresOf(vectors, groups, count)), FAMILIES[kind]);
      members[kind].forEach((form, row) => {
        classes[form] = 1 + groups[row] + (kind === 'lower' ? 0 : CLASSES.lower);
        families[form] = 1 + familyOf[groups[row]] + (kind === 'lower' ? 0 : FAMILIES.lower);
      });
    }
  }
  return { forms, counts, classes, families };
}

function readCorpus(texts: Iterable<string>): Corpus {
  const forms: string[] = [];
  const ids = new Map<string, number>();
  const idOf = (written: string): number => {
    let id = ids.get(written);
    if (id !== undefined) return id;
    const plain = plainForm(written);
    id = ids.get(plain) ?? forms.push(plain) - 1;
    ids.set(plain, id).set(written, id);
    return id;
  };
  const list = new IntList();
  for (const text of texts) {
    for (const paragraph of text.split('\n\n')) {
      for (const written of paragraph.match(TOKEN) ?? []) list.push(idOf(written));
      list.push(idOf('.'));
    }
  }
  const tokens = list.toArray();
  const isBorder = forms.map((form) => SENTENCE_BORDER.test(form));
  const isLower = forms.map((form) => form === form.toLowerCase());
  const places = forms.map((): number[] => []);
  for (let at = 2; at < tokens.length - 2; at++) {
    if (isLower[tokens[at]] || !isBorder[tokens[at - 1]]) places[tokens[at]].push(at);
  }
  return { forms, tokens, places, counts: Int32Array.from(places, ({ length }) => length) };
}

/** For each form, the square roots of its neighbours' counts, scaled to length 1. */
function contextVectors(
  { tokens, places }: Corpus,
  members: Int32Array,
  contexts: Int32Array,
): SparseRows {
  const width = contexts.reduce((most, context) => Math.max(most, context)) + 1;
  const offsets = new Int32Array(members.length + 1);
  const columns: number[] = [];
  const values: number[] = [];
  members.forEach((form, row) => {
    const counts = new Map<number, number>();
    const stride = Math.ceil(places[form].length / MOST_OCCURRENCES);
    let total = 0;
    for (let index = 0; index < places[form].length; index += stride) {
      NEIGHBOURS.forEach(([offset, weight], side) => {
        const column = side * width + contexts[tokens[places[form][index] + offset]];
        counts.set(column, (counts.get(column) ?? 0) + weight);
        total += weight;
      });
    }
    for (const [column, count] of counts) {
      columns.push(column);
      values.push(Math.sqrt(count / total));
    }
    offsets[row + 1] = columns.length;
  });
  return {
    rowCount: members.length,
    columnCount: NEIGHBOURS.length * width,
    offsets,
    columns: Int32Array.from(columns),
    values: Float32Array.from(values),
  };
}

function toRows(vectors: readonly Float64Array[]): SparseRows {
  const columns = Array.from(vectors[0], (_, at) => ({
    values: vectors.map((vector) => vector[at]),
  }));
  return sparseRowsFromColumns(vectors.length, columns);
}
