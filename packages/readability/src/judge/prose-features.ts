import { type Analysis, defineAnnotator, stemIndexOf } from '@sumwright/core';
import { Cue, CUES } from './cues.js';
import { hashOf, magnitude, mix, type Rows, rowsOf } from './rows.js';
import { needTraits, PAST, Shape, type Traits } from './traits.js';

const ALONE = { count: 0 };
const STOP = hashOf('.');
const BRACKETS = new Map([...'([)]'].map((mark, at) => [hashOf(mark), at < 2 ? 1 : -1]));
const MARKERS = Cue.media | Cue.site;
const VERB = Cue.auxiliary | Cue.saying | PAST;
/** How many closing marks may follow a full stop. */
const CLOSERS = 2;
/** In tokens. Agencies end a caption with the whole date: ", Monday, March 3, 2014." */
const ENDING = 7;
/** In sentences. */
const LONGEST_ENTRY = 5;

export const proseFeatures = defineAnnotator({
  name: 'prose-features',
  description: 'For each sentence, the features that tell prose from furniture and fragments.',
  options: { english: true },
  needs: { traits: needTraits() },
  annotate({ analysis, options: { english }, needs: { traits } }): Rows {
    const { sentences, firstSentence } = analysis;
    const { word, shape, outline, cues, first } = traits;
    // German capitalizes its nouns and Chinese nothing, so in other languages all words look alike.
    const look = english
      ? outline
      : word.map((hash, at) =>
          cues[at] & Cue.terminal
            ? STOP
            : !shape[at]
              ? hash
              : shape[at] % Shape.CASELESS < Shape.NUMBER
                ? 1
                : shape[at],
        );
    const { stopped, voiced, copies } = surveyOf(analysis, traits);
    const isAppendix = analysis.sections.map((headings) =>
      isAppendixHeading(headings.at(-1) ?? ''),
    );
    const topical = topicalShares(analysis);
    const run = (start: number, end: number) => {
      let hash = 0;
      for (let token = start; token < end; token++) hash = mix(hash, look[token]);
      return hash;
    };
    const isLower = (sentence: number) => shape[first[sentence]] === Shape.LOWER;
    return rowsOf((rows) => {
      /** The first and last sentence of the paragraph at hand. */
      let [opener, last] = [0, -1];
      analysis.documents.forEach((_, document) => {
        const [from, to] = [firstSentence[document], firstSentence[document + 1]];
        /** In quarters: a sentence is judged against the habits of its document. */
        const habit = (has: (sentence: number) => number | boolean) => {
          let count = 0;
          for (let sentence = from; sentence < to; sentence++) count += +has(sentence);
          return Math.round((4 * count) / (to - from));
        };
        const [stops, lowers, voices] = [
          habit((at) => stopped[at]),
          habit(isLower),
          habit((at) => voiced[at]),
        ];
        const copied = habit((at) => copies[at] > 0);
        for (let sentence = from; sentence < to; sentence++) {
          const [start, end] = [sentences.firstToken[sentence], sentences.firstToken[sentence + 1]];
          let [all, shapes, depth, lower, odd] = [0, 0, 0, 0, 0];
          for (let token = start; token < end; token++) {
            all |= cues[token];
            shapes |= 1 << shape[token];
            if (!shape[token]) depth += BRACKETS.get(word[token]) ?? 0;
            if (shape[token] === Shape.LOWER || shape[token] === Shape.CASELESS) lower++;
            else if (!shape[token] || shape[token] >= Shape.NUMBER) odd++;
            if (english) rows.add(1, word[token]);
            if (english && token > start) rows.add(2, word[token - 1], word[token]);
            if (english && token > start + 1 && !shape[token] && !shape[token - 2])
              rows.add(25, look[token - 2], look[token - 1], look[token]);
            if (cues[token] & MARKERS && english)
              rows.add(26, cues[token] & MARKERS, token > start && look[token - 1], depth > 0);
            if (token > start) rows.add(3, look[token - 1], look[token]);
          }
          const size = magnitude(end - start);
          const stop = stopped[sentence];
          const hasVerb = english && (all & VERB) !== 0;
          if (sentence > last) {
            opener = last = sentence;
            while (sentences.paragraph[last + 1] === sentences.paragraph[sentence]) last++;
          }
          const [opens, closes] = [sentence === opener, sentence === last];
          // A reference entry or a caption is often cut in pieces, of which only the ends give it away.
          if (last > opener && last - opener < LONGEST_ENTRY) {
            const [head, tail] = [sentences.firstToken[opener], sentences.firstToken[last + 1]];
            rows.add(29, run(head, Math.min(head + 3, tail)));
            rows.add(30, run(Math.max(tail - 4, head), tail));
          }
          rows.add(4, look[start], look[Math.min(start + 1, end - 1)]);
          rows.add(5, look[end - 1], look[Math.max(end - 2, start)]);
          rows.add(27, run(Math.max(start, end - ENDING), end));
          rows.add(6, look[end - 1]);
          rows.add(7, size, stop, hasVerb);
          rows.add(8, stop, stops);
          rows.add(
            9,
            stop,
            sentence > from && stopped[sentence - 1],
            sentence + 1 < to && stopped[sentence + 1],
          );
          rows.add(10, isLower(sentence), lowers, opens);
          rows.add(11, Math.sign(depth));
          rows.add(12, Math.floor(((english ? 6 : 2.5) * lower) / (end - start)), lower > 0, stop);
          rows.add(13, Math.floor((6 * odd) / (end - start)), size > 3);
          rows.add(14, (shapes >> Shape.NUMBER) & 7, stop);
          rows.add(15, opens, closes, stop);
          rows.add(
            16,
            Math.min(sentence - from, 3),
            Math.min(magnitude(to - 1 - sentence), 4),
            to - from > 5,
          );
          rows.add(17, Math.min(copies[sentence], 2), copied, topical[sentence] > 1);
          rows.add(18, topical[sentence], magnitude(to - from) >> 1);
          rows.add(19, isAppendix[sentences.section[sentence]]);
          rows.add(20, sentences.speaker[sentence] >= 0, stop, size > 3);
          if (english) {
            rows.add(28, all & (MARKERS | VERB), size > 4);
            rows.add(31, voices > 2, all & Cue.site, topical[sentence] > 0);
            rows.add(21, word[first[sentence]]);
            rows.add(22, all & (Cue.author | Cue.reader), voices);
            rows.add(23, all & (VERB | Cue.time), stop);
            rows.add(24, word[Math.max(end - 2, start)], word[end - 1]);
          }
          rows.end((start + end - 1) >> 1);
        }
      });
    });
  },
});

function isAppendixHeading(heading: string): boolean {
  const words = heading.toLowerCase().match(/\p{L}+/gu) ?? [''];
  return words.every((word) => (CUES.get(word) ?? 0) & Cue.appendix);
}

/** Whether each sentence ends in a full stop or has "we" or "you", and how many other documents have it. */
function surveyOf(
  { documents, sentences, tokens, words }: Analysis,
  { word, shape, cues }: Traits,
) {
  const [stopped, voiced] = [0, 1].map(() => new Uint8Array(sentences.count));
  const holders = new Map<number, { count: number; latest: number }>();
  const texts = Array.from(sentences.document, (document, sentence) => {
    const [start, end] = [sentences.firstToken[sentence], sentences.firstToken[sentence + 1]];
    let hash = 0;
    for (let token = start; token < end; token++) {
      hash = mix(hash, word[token]);
      if (cues[token] & (Cue.author | Cue.reader)) voiced[sentence] = 1;
    }
    for (let token = end - 1; token >= Math.max(start, end - 1 - CLOSERS); token--) {
      // An abbreviation's own full stop ends a sentence too.
      if (cues[token] & Cue.terminal || words.text[tokens.word[token]].endsWith('.'))
        stopped[sentence] = 1;
      if (shape[token]) break;
    }
    if (documents.length === 1) return ALONE;
    const text = holders.get(hash) ?? { count: -1, latest: -1 };
    if (text.latest !== document) text.count++;
    text.latest = document;
    holders.set(hash, text);
    return text;
  });
  return { stopped, voiced, copies: Int32Array.from(texts, ({ count }) => count) };
}

/** In quarters, the share of each sentence's content stems that another sentence of its document has. */
function topicalShares(analysis: Analysis): Uint8Array {
  const { offsets, items } = stemIndexOf(analysis).stemsOf;
  const counts = new Int32Array(analysis.stems.text.length);
  const shares = new Uint8Array(analysis.sentences.count);
  analysis.documents.forEach((_, document) => {
    const [from, to] = analysis.firstSentence.subarray(document);
    for (let at = offsets[from]; at < offsets[to]; at++) counts[items[at]]++;
    for (let sentence = from; sentence < to; sentence++) {
      let shared = 0;
      for (let at = offsets[sentence]; at < offsets[sentence + 1]; at++)
        shared += +(counts[items[at]] > 1);
      shares[sentence] = Math.ceil((4 * shared) / (offsets[sentence + 1] - offsets[sentence] || 1));
    }
    for (let at = offsets[from]; at < offsets[to]; at++) counts[items[at]] = 0;
  });
  return shares;
}
