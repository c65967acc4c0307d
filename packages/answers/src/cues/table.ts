import type { Vectors } from '@sumwright/core';
import type { Matches } from '../matching/matches.js';
import { passageCoverage, sentenceCoverage } from './coverage.js';
import { kindCues, meaningCues } from './english.js';
import { linkCues } from './links.js';
import { phraseCues } from './phrases.js';
import { relativeCues } from './relative.js';
import { shapeCues } from './shape.js';
import { type Columns, columnOf } from './columns.js';
import type { Shortlist } from './shortlist.js';

/** A row for each sentence of the shortlist. `vectors` is absent in other languages than English. */
export function tableOf(matches: Matches, shortlist: Shortlist, vectors?: Vectors): Columns {
  const { sentences: rows, rough } = shortlist;
  const columns: Columns = {
    rough: columnOf(rows, (at) => rough[at]),
    rank: columnOf(rows, (_, row) => row),
    terms: columnOf(rows, () => matches.terms.length),
  };
  Object.assign(
    columns,
    sentenceCoverage(matches, rows),
    passageCoverage(matches, rows),
    phraseCues(matches, rows),
    shapeCues(matches, rows),
    linkCues(matches, shortlist),
    vectors && kindCues(matches, rows),
    vectors && meaningCues(matches, rows, vectors),
  );
  return Object.assign(columns, relativeCues(columns, rows, matches.passages));
}
