import { remembered } from '../words/remembered.js';
import type { Token } from '../words/run-table.js';

/** `Intl.Segmenter` is quadratic, so it is given pieces, cut after punctuation where there is any. */
const PIECE = /[^]{1,200}$|[^]{0,199}\p{P}|[^]{1,200}/gu;
const ONE_WORD = /^[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]+$/u;
/** A longer run is a sentence written without spaces, and unlikely to come again. */
const LONGEST_REMEMBERED = 32;

const segmenter = new Intl.Segmenter('en', { granularity: 'word' });

/** Splits runs into Unicode's words, and those again wherever `boundary` matches. */
export function splitter(boundary?: RegExp): (run: string) => readonly Token[] {
  function split(run: string): Token[] {
    if (ONE_WORD.test(run)) return [{ form: run }];
    const tokens: Token[] = [];
    for (const [piece] of run.matchAll(PIECE)) {
      for (const { segment } of segmenter.segment(piece)) {
        for (const form of boundary ? segment.split(boundary) : [segment]) tokens.push({ form });
      }
    }
    return tokens;
  }
  const splitShort = remembered(split);
  return (run) => (run.length > LONGEST_REMEMBERED ? split(run) : splitShort(run));
}
