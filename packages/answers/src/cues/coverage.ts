import { Grid } from '../matching/grid.js';
import type { Matches } from '../matching/matches.js';
import { type Columns, columnOf } from './columns.js';

/** BM25's constants, and a usual length of a passage and of a sentence in words. */
const [K1, B] = [1.2, 0.6];
const [PASSAGE_WORDS, SENTENCE_WORDS] = [100, 22];
/** A likeness from which a word is as good as a synonym. */
const CLOSE = 0.55;
/** How much a term counts in the sentences around. */
const NEIGHBOURS = [
  { step: -3, share: 0.35 },
  { step: -2, share: 0.5 },
  { step: -1, share: 0.7 },
  { step: 1, share: 0.55 },
  { step: 2, share: 0.3 },
];

/** For each row, its sentence with its headings, and with more and more of what stands around it. */
function surroundings({ inSentence, headings, passages }: Matches, rows: Int32Array) {
  const [headed, backed, window] = [0, 1, 2].map(() => new Grid(rows.length, inSentence.terms));
  rows.forEach((sentence, row) => {
    const passage = passages.of[sentence];
    headed.absorb(row, inSentence, sentence);
    headed.absorb(row, headings.all, passage);
    backed.absorb(row, headed, row);
    if (passages.of[sentence - 1] === passage) backed.absorb(row, inSentence, sentence - 1);
    window.absorb(row, headed, row);
    for (const { step, share } of NEIGHBOURS) {
      if (passages.of[sentence + step] !== passage) continue;
      window.absorb(row, inSentence, sentence + step, share);
    }
  });
  return { headed, backed, window };
}

/** How much of the query a sentence has: alone, with its headings and with its neighbours. */
export function sentenceCoverage(matches: Matches, rows: Int32Array): Columns {
  const { inSentence, headings, passages, frequency, general, specific, terms, analysis } = matches;
  const { headed, backed, window } = surroundings(matches, rows);
  const ones = new Float64Array(terms.length).fill(1);
  const rarities = Float64Array.from(terms, ({ rarity }) => rarity);
  const { stretched } = matches;
  const rarest = specific.indexOf(Math.max(...specific));
  const overTerms = (valueOf: (at: number, term: number, row: number) => number) =>
    columnOf(rows, (at, row) => {
      let sum = 0;
      for (let term = 0; term < terms.length; term++)
        sum += specific[term] * valueOf(at, term, row);
      return sum;
    });
  const neighbour = (step: number) =>
    columnOf(rows, (at) =>
      passages.of[at + step] === passages.of[at] ? inSentence.cover(at + step, specific) : -1,
    );
  const ofTerm = (term: number) =>
    columnOf(rows, (at) => (terms.length > 0 ? inSentence.at(at, term) : 0));
  const cover = columnOf(rows, (at) => inSentence.cover(at, specific));
  return {
    cover,
    'cover-general': columnOf(rows, (at) => inSentence.cover(at, general)),
    'cover-exact': columnOf(rows, (at) => inSentence.coverFrom(1, at, specific)),
    'cover-close': columnOf(rows, (at) => inSentence.coverFrom(CLOSE, at, specific)),
    'cover-rarity': columnOf(rows, (at) => inSentence.cover(at, rarities)),
    'cover-count': columnOf(rows, (at) => inSentence.coverFrom(CLOSE, at, ones)),
    'cover-dense': columnOf(
      rows,
      (at, row) => cover[row] / (0.7 + (0.3 * analysis.sentences.words[at]) / SENTENCE_WORDS),
    ),
    'cover-unheaded': overTerms(
      (at, term) => inSentence.at(at, term) * (1 - headings.all.at(passages.of[at], term)),
    ),
    // What sets the sentence apart from the rest of its passage.
    'cover-own': overTerms(
      (at, term) => inSentence.at(at, term) ** 2 / Math.max(frequency.at(passages.of[at], term), 1),
    ),
    headed: columnOf(rows, (_, row) => headed.cover(row, specific)),
    'headed-general': columnOf(rows, (_, row) => headed.cover(row, general)),
    'headed-exact': columnOf(rows, (_, row) => headed.coverFrom(1, row, general)),
    // A sentence that lacks one term altogether is worse than one that has all of them loosely.
    'headed-all': overTerms((_, term, row) => Math.log(0.1 + window.at(row, term))),
    backed: columnOf(rows, (_, row) => backed.cover(row, specific)),
    window: columnOf(rows, (_, row) => window.cover(row, specific)),
    stretched: columnOf(rows, (at) => inSentence.cover(at, stretched)),
    'stretched-window': columnOf(rows, (_, row) => window.cover(row, stretched)),
    previous: neighbour(-1),
    next: neighbour(1),
    'rarest-term': ofTerm(rarest),
    'first-term': ofTerm(0),
    'last-term': ofTerm(terms.length - 1),
  };
}

/** The same for the sentence's passage and its headings. */
export function passageCoverage(matches: Matches, rows: Int32Array): Columns {
  const { inPassage, headings, passages, frequency, general, specific, terms } = matches;
  const column = (valueOf: (passage: number) => number) =>
    columnOf(rows, (at) => valueOf(passages.of[at]));
  const bm25 = (passage: number) => {
    const damping = K1 * (1 - B + (B * passages.words[passage]) / PASSAGE_WORDS);
    let score = 0;
    for (let term = 0; term < terms.length; term++) {
      const count = frequency.at(passage, term) + 2 * headings.all.at(passage, term) ** 2;
      score += (specific[term] * count) / (count + damping);
    }
    return score;
  };
  const missing = (passage: number) => {
    let most = 0;
    for (let term = 0; term < terms.length; term++) {
      most = Math.max(most, terms[term].rarity * (1 - inPassage.at(passage, term)));
    }
    return most;
  };
  return {
    bm25: column(bm25),
    'passage-words': column((passage) => passages.words[passage]),
    passage: column((passage) => inPassage.cover(passage, specific)),
    'passage-general': column((passage) => inPassage.cover(passage, general)),
    'passage-exact': column((passage) => inPassage.coverFrom(1, passage, general)),
    'passage-missing': column(missing),
    heading: column((passage) => headings.nearest.cover(passage, specific)),
    headings: column((passage) => headings.all.cover(passage, general)),
    'heading-asked': column((passage) => headings.asked[passage]),
  };
}
