import type { Column, Learner, Table } from '@sumwright/core';
import { range, sparseRowsFromColumns, type SparseRows } from '@sumwright/numerics';
import { contextVectors } from './company.js';
import { KIND } from './name-lists.js';
import type { Corpus } from './news-corpus.js';

const SORTS = ['person', 'organization', 'place', 'other'] as const;
type Sort = (typeof SORTS)[number];

const LEAST_COUNT = 2;
const LONGEST_RUN = 5;
const CONFIDENCE_STEPS = [0.5, 0.8];
const TITLE = /^(?:mrs?|ms|dr|sen|rep|gov|gen|lt|col|sir|prime|vice)\.?$/;
const FIRM = / (?:inc|corp|co|ltd|airlines|group)\.?$/;
const BODY = / (?:party|university|council|association|committee|commission|department|institute)$/;

export interface WordKnowledge {
  readonly kindsOf: (phrase: string) => number;
  /** Whether news seldom capitalizes this word inside a sentence. */
  readonly isCommon: (word: string) => boolean;
}

/**
 * Guesses from its company what each capitalized phrase of the corpus names. Phrases that the lists
 * leave in no doubt are the examples, so no labelled text is involved. A leaning is a number from 1
 * that joins the likeliest sort to a step of confidence.
 */
export async function fitLeanings(
  corpus: Corpus,
  contexts: Int32Array,
  knowledge: WordKnowledge,
  logistic: Learner,
): Promise<Map<string, number>> {
  const runs = capitalizedRuns(corpus, knowledge);
  const firms = new Set(
    [...runs.keys()].filter((run) => FIRM.test(run)).map((run) => run.replace(FIRM, '')),
  );
  const phrases = [...runs]
    .filter(([, starts]) => starts.length >= LEAST_COUNT)
    .map(([text, starts]) => {
      return {
        text,
        starts,
        length: text.split(' ').length,
        sort: evidentSort(text, knowledge, firms),
      };
    });
  const examples = phrases.filter(({ sort }) => sort);
  const [table, all] = [examples, phrases].map((rows) =>
    toTable(contextVectors(corpus.tokens, rows, contexts)),
  );
  const chances: Float64Array[] = [];
  for (const sort of SORTS) {
    const targets = Float64Array.from(examples, (example) => Number(example.sort === sort));
    const parameters = await logistic.fit({
      table,
      targets,
      groups: new Int32Array(table.rowCount),
    });
    chances.push(logistic.predict({ table: all, parameters }));
  }
  return new Map(
    phrases.map(({ text }, row) => {
      const own = chances.map((column) => column[row]);
      const best = Math.max(...own);
      const confidence = CONFIDENCE_STEPS.filter((step) => best > step).length;
      return [text, 1 + own.indexOf(best) + SORTS.length * confidence];
    }),
  );
}

/** Where each whole run of capitalized words starts, less any title before it. */
function capitalizedRuns({ forms, tokens }: Corpus, { kindsOf, isCommon }: WordKnowledge) {
  const words = forms.map((form) => form.toLowerCase());
  const isCapital = (at: number) => words[tokens[at]] !== forms[tokens[at]];
  const isTitle = words.map((word) => {
    const kinds = kindsOf(word) & (KIND.personNoun | KIND.givenName | KIND.surname | KIND.people);
    return TITLE.test(word) || kinds === KIND.personNoun;
  });
  const runs = new Map<string, number[]>();
  for (let start = 2, end = 2; end < tokens.length - 2; start = ++end) {
    while (end < tokens.length - 2 && isCapital(end)) end++;
    if (end > start && /^[.!?":]$/.test(words[tokens[start - 1]]) && isCommon(words[tokens[start]]))
      start++;
    for (let at = start; at < end - 1; at++) {
      if (isTitle[tokens[at]] && !isCommon(words[tokens[end - 1]])) start = at + 1;
    }
    if (end === start || end - start > LONGEST_RUN) continue;
    const text = Array.from(tokens.subarray(start, end), (form) => words[form]).join(' ');
    const starts = runs.get(text) ?? [];
    runs.set(text, starts);
    starts.push(start);
  }
  return runs;
}

function evidentSort(
  text: string,
  { kindsOf, isCommon }: WordKnowledge,
  firms: ReadonlySet<string>,
): Sort | undefined {
  const words = text.split(' ');
  const kinds = kindsOf(text);
  if (words.length === 1 && isCommon(text)) return 'other';
  if (kinds & KIND.people) return 'other';
  const isPerson =
    words.length === 1
      ? kinds & (KIND.surname | KIND.givenName)
      : words.length === 2 && kindsOf(words[0]) & KIND.givenName && !words.some(isCommon);
  const isPlace = kinds & (KIND.place | KIND.town);
  const isOrganization =
    kinds & (KIND.organization | KIND.company) ||
    firms.has(text) ||
    FIRM.test(text) ||
    BODY.test(text);
  const claims = [isPerson, isOrganization, isPlace];
  const sorts = SORTS.filter((_, index) => claims[index]);
  return sorts.length === 1 ? sorts[0] : undefined;
}

function toTable(matrix: SparseRows): Table {
  const turned = sparseRowsFromColumns(matrix.columnCount, rowsAsColumns(matrix));
  return { rowCount: matrix.rowCount, columns: rowsAsColumns(turned) };
}

function rowsAsColumns({ rowCount, offsets, columns, values }: SparseRows): Column[] {
  return Array.from(range(rowCount), (row) => ({
    name: String(row),
    rows: columns.subarray(offsets[row], offsets[row + 1]),
    values: values.subarray(offsets[row], offsets[row + 1]),
  }));
}
