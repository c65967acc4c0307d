import { SumwrightError } from '@sumwright/core';
import { type Alphabet, alphabetFor, spaceWords } from './alphabets.js';
import { firstBytes, firstWords } from './limits.js';
import { type RougeOptions, settle } from './options.js';
import type { Match, Overlap, Passage, RougeScore } from './overlap.js';
import { fScore, share, toFiveDecimals } from './overlap.js';
import { createTermReader } from './terms.js';

export type RougeScores = Record<string, RougeScore>;

/** References that have been read and indexed once, to score any number of summaries. */
export interface PreparedReferences {
  /** `unicode` where the scores are not the script's, because it cannot read these references. */
  readonly alphabet: Alphabet;
  /** Scores a summary, given with one sentence a line. */
  score(summary: string): RougeScores;
  /** The counts behind the scores. */
  count(summary: string): Record<string, Overlap>;
}

export interface RougeScorer {
  prepare(references: string | readonly string[]): PreparedReferences;
  /** Turns one measure's counts into its score. */
  scoreOf(measure: string, overlap: Overlap): RougeScore;
}

function checkText(text: unknown): void {
  if (typeof text === 'string') return;
  throw new SumwrightError('invalid-input', 'ROUGE takes each summary and reference as a string.');
}

const pool = (matches: readonly Match[]): Overlap => ({
  hits: matches.reduce((sum, { hits }) => sum + hits, 0),
  reference: matches.reduce((sum, { reference }) => sum + reference, 0),
  summary: matches.reduce((sum, { summary }) => sum + summary, 0),
});

const bestOf = (matches: readonly Match[]) =>
  pool([matches.reduce((best, match) => (match.merit > best.merit ? match : best))]);

/** A scorer stems each distinct word once, so keep one for a whole corpus. */
export function createRouge(options: RougeOptions = {}): RougeScorer {
  const { measures, words, bytes, alpha, encoding } = settle(options);
  const termsOf = createTermReader(options);
  const combine = options.bestReference ? bestOf : pool;

  function read(text: string, alphabet: Alphabet, idOf: (term: string) => number): Passage {
    const encode = (sentence: string) => new Int32Array(termsOf(sentence, alphabet).map(idOf));
    let lines = text.split('\n');
    if (bytes) {
      const counted = firstBytes(lines, bytes, { encoding, cumulative: true }).join(' ');
      const aligned = firstBytes(lines, bytes, { encoding, cumulative: false });
      const spaced = (line: string) => encode(alphabet === 'unicode' ? spaceWords(line) : line);
      return { terms: spaced(counted), sentences: aligned.map(spaced) };
    }
    if (alphabet === 'unicode') lines = lines.map(spaceWords);
    const sentences = (words ? firstWords(lines, words) : lines).map(encode);
    const terms = new Int32Array(sentences.reduce((sum, { length }) => sum + length, 0));
    let end = 0;
    for (const sentence of sentences) {
      terms.set(sentence, end);
      end += sentence.length;
    }
    return { terms, sentences };
  }

  function scoreOf(measure: string, { hits, reference, summary }: Overlap): RougeScore {
    const root = 1 / (measures.get(measure)?.power ?? 1);
    const recall = toFiveDecimals(share(hits, reference) ** root);
    const precision = toFiveDecimals(share(hits, summary) ** root);
    // The script takes F from the rounded figures.
    return { recall, precision, f: toFiveDecimals(fScore(recall, precision, alpha)) };
  }

  function prepare(references: string | readonly string[]): PreparedReferences {
    const texts = [references].flat();
    if (texts.length === 0) {
      throw new SumwrightError('empty-input', 'ROUGE needs at least one reference.');
    }
    texts.forEach(checkText);
    const alphabet = options.alphabet ?? alphabetFor(texts);
    const ids = new Map<string, number>();
    const intern = (term: string) => ids.get(term) ?? ids.set(term, ids.size + 1).size;
    const passages = texts.map((text) => read(text, alphabet, intern));
    const matchers = Array.from(measures, ([name, { matcher }]) => ({
      name,
      match: matcher(passages, ids.size + 1),
    }));
    function compare<Result>(summary: string, finish: (name: string, overlap: Overlap) => Result) {
      checkText(summary);
      const passage = read(summary, alphabet, (term) => ids.get(term) ?? 0);
      const results: Record<string, Result> = {};
      for (const { name, match } of matchers) results[name] = finish(name, combine(match(passage)));
      return results;
    }
    return {
      alphabet,
      score: (summary) => compare(summary, scoreOf),
      count: (summary) => compare(summary, (_, overlap) => overlap),
    };
  }

  return { prepare, scoreOf };
}

/** Scores a summary against its references. Each text has one sentence a line. */
export function rouge(
  summary: string,
  references: string | readonly string[],
  options?: RougeOptions,
): RougeScores {
  return createRouge(options).prepare(references).score(summary);
}
