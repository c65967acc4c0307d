import {
  type Analysis,
  type Candidate,
  defineTrimmer,
  needParse,
  type Span,
} from '@sumwright/core';
import { ParsedSentence } from './parsed-sentence.js';

/** Beyond this many tokens a parse is seldom right. */
const LONGEST_SENTENCE = 80;
const FEWEST_WORDS = 6;

interface Cutter {
  readonly name: string;
  readonly description: string;
  /** The cuts drop facts, so a selector is also offered the sentence without them. */
  readonly optional: boolean;
  /** Gives the shorter versions of a sentence, each as the ranges of tokens that it lacks. */
  readonly versions: (analysis: Analysis) => (sentence: ParsedSentence) => Span[][];
}

/**
 * A trimmer that works on the parse. Whatever it proposes, quoted words stay as they were spoken, and
 * what is left starts with a capital and is long enough to say something.
 */
export const defineCutter = ({ name, description, optional, versions }: Cutter) =>
  defineTrimmer({
    name,
    description,
    english: true,
    needs: { parse: needParse({ labels: true }) },
    trim({ analysis, needs: { parse } }) {
      const versionsOf = versions(analysis);
      let quoted: Uint8Array | undefined;
      const isUnquoted = ([from, to]: Span) =>
        !(quoted ??= quotedTokens(analysis)).subarray(from, to).includes(1);
      return (candidate) => {
        const sentence = new ParsedSentence(analysis, parse, candidate.sentence);
        if (sentence.last - sentence.first >= LONGEST_SENTENCE) return [candidate];
        const proposed = versionsOf(sentence).filter((cuts) => cuts.length > 0);
        if (proposed.length === 0) return [candidate];
        const shorter = proposed
          .map((cuts) => candidate.without(cuts.filter(isUnquoted)))
          .filter((version) => version !== candidate && isPresentable(version, sentence))
          .filter((version) => version.words < candidate.words);
        return optional || shorter.length === 0 ? [...shorter, candidate] : shorter;
      };
    },
  });

function isPresentable(version: Candidate, sentence: ParsedSentence): boolean {
  if (version.ranges.length === 0) return false;
  const [[opening]] = version.ranges;
  const opensWell = opening === sentence.first || sentence.isCapitalized(opening);
  return opensWell && version.words >= FEWEST_WORDS;
}

/** 1 for quotation marks and what they enclose, which may run over several sentences. */
function quotedTokens({ tokens, words, sentences }: Analysis): Uint8Array {
  const quoted = new Uint8Array(tokens.count);
  const [double, single] = ['"', "'"].map((mark) => words.ids.get(mark));
  let open: number | undefined;
  for (let sentence = 0; sentence < sentences.count; sentence++) {
    if (sentences.paragraph[sentence] !== sentences.paragraph[sentence - 1]) open = undefined;
    const first = sentences.firstToken[sentence];
    const end = sentences.firstToken[sentence + 1];
    for (let token = first; token < end; token++) {
      const word = tokens.word[token];
      quoted[token] = Number(open !== undefined || word === double);
      if (word !== double && word !== single) continue;
      const isApart = token === first || tokens.end[token - 1] < tokens.start[token];
      const opens = token < end - 1 && tokens.end[token] === tokens.start[token + 1];
      if (open === word && !(isApart && opens)) open = undefined;
      else if (open === undefined && (word === double ? token < end - 1 : isApart && opens))
        open = word;
      if (open !== undefined) quoted[token] = 1;
    }
  }
  return quoted;
}
