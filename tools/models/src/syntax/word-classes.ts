import { descendingOrder, sparseRowsFromColumns, type SparseRows } from '@sumwright/numerics';
import { shapeOf } from '@sumwright/syntax/fit';
import { contextVectors } from './company.js';
import { centresOf, kMeans } from './k-means.js';
import type { Corpus } from './news-corpus.js';

const LEAST_COUNT = 3;
/** Neighbours are known by their form if among this many commonest, and otherwise by their class. */
const CONTEXT_FORMS = 600;
const CLASSES = { lower: 170, capitalized: 84 };
const FAMILIES = { lower: 36, capitalized: 14 };

export interface WordClasses {
  /** For each form, the number by which it is known as a neighbour. */
  readonly contexts: Int32Array;
  readonly classes: Uint8Array;
  readonly families: Uint8Array;
}

/** Groups forms that keep the same company (Schütze 1995): verbs of saying, surnames, countries. */
export function induceWordClasses({ forms, counts, tokens, places }: Corpus): WordClasses {
  const byCount = descendingOrder(counts).filter((form) => counts[form] >= LEAST_COUNT);
  const isLower = (form: number) => forms[form] === forms[form].toLowerCase();
  const members = {
    lower: byCount.filter(isLower),
    capitalized: byCount.filter((form) => !isLower(form)),
  };
  const roughShapes = Int32Array.from(forms, (form) => 'xX0'.indexOf(shapeOf(form)[0]) + 1);
  const classes = new Uint8Array(forms.length);
  const families = new Uint8Array(forms.length);
  const contextsOf = () => {
    const contexts = roughShapes.map(
      (shape, form) => CONTEXT_FORMS + (families[form] ? 4 + families[form] : shape),
    );
    byCount.subarray(0, CONTEXT_FORMS).forEach((form, rank) => (contexts[form] = rank));
    return contexts;
  };

  // The first pass knows rare neighbours only by their shape; the second by the first one's classes.
  for (let pass = 0; pass < 2; pass++) {
    const contexts = contextsOf();
    for (const kind of ['lower', 'capitalized'] as const) {
      const occurrences = Array.from(members[kind], (form) => ({
        starts: places[form],
        length: 1,
      }));
      const vectors = contextVectors(tokens, occurrences, contexts);
      const count = pass === 0 ? FAMILIES[kind] : CLASSES[kind];
      const groups = kMeans(vectors, count);
      const familyOf = kMeans(toRows(centresOf(vectors, groups, count)), FAMILIES[kind]);
      members[kind].forEach((form, row) => {
        classes[form] = 1 + groups[row] + (kind === 'lower' ? 0 : CLASSES.lower);
        families[form] = 1 + familyOf[groups[row]] + (kind === 'lower' ? 0 : FAMILIES.lower);
      });
    }
  }
  return { contexts: contextsOf(), classes, families };
}

function toRows(vectors: readonly Float64Array[]): SparseRows {
  const columns = Array.from(vectors[0], (_, at) => ({
    values: vectors.map((vector) => vector[at]),
  }));
  return sparseRowsFromColumns(vectors.length, columns);
}
