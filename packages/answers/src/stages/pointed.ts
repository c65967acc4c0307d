import { defineAnnotator, type Table, WordClass } from '@sumwright/core';
import type { Cues } from '../cues/cues.js';
import { wantedSign, wordsOf } from '../cues/question-kinds.js';
import { spreadOf } from './spread.js';
import { type Language, languageOption, needPart, stageOf } from './stage.js';

/** In tokens. A query this short with no question mark may be a topic or something to look up. */
const MOST_KEYWORDS = 6;
const MOST_WORDS = 60;
/** Rarer words say what a query is about, and not how it asks. */
const COMMON = 0.62;
const FIRST_ROW = Int32Array.of(0);

/** The words with which an English query asks, and their pairs. Any other word stands as `_`. */
function wordingOf({ matches: { query, terms } }: Cues): string[] {
  const rare = new Set(terms.filter(({ rarity }) => rarity > COMMON).map(({ word }) => word));
  const own = wordsOf(query)
    .slice(0, MOST_WORDS)
    .filter((word) => word !== '?');
  const stems = own.map(
    (word) => query.stems.text[query.words.stem[query.words.ids.get(word) ?? 0]],
  );
  const frame = ['^', ...own.map((word) => (rare.has(word) ? '_' : word))];
  return [
    `kind:${wantedSign(query) ?? 'none'}`,
    `start:${frame.slice(1, 3).join(' ')}`,
    `first:${own[0]}`,
    ...stems.map((stem) => `stem:${stem}`),
    ...frame.slice(1).map((word, at) => `pair:${frame[at]} ${word}`),
  ];
}

function tableOf(cues: Cues, { english }: Language): Table {
  const { query } = cues.matches;
  const words = wordsOf(query);
  const asks = words.some((word) => /^[?？؟]$/.test(word));
  const opensWithStop = query.words.class[query.tokens.word[0]] === WordClass.STOP;
  const isKeywords = Number(!asks && !opensWithStop && words.length <= MOST_KEYWORDS);
  const { spread, holders, full } = spreadOf(cues.matches);
  const values = new Map([
    ['asks', Number(asks)],
    ['states', Number(/^[.。]$/.test(words.at(-1) ?? ''))],
    ['sentences', Math.min(Math.max(query.sentences.count - 1, 0), 2)],
    ['opens-with-stop', Number(opensWithStop)],
    ['keywords', isKeywords],
    // Keywords that run through the documents name their topic; those in one place look it up.
    ['keywords-spread', isKeywords * spread],
    ['keywords-holders', isKeywords * holders],
    ['keywords-full', isKeywords * full],
    ['keywords-length', isKeywords * words.length],
    ...(english ? wordingOf(cues).map((name) => [name, 1] as const) : []),
  ]);
  const columns = Array.from(values, ([name, value]) => ({
    name,
    values: Float32Array.of(value),
    rows: FIRST_ROW,
  }));
  return { rowCount: 1, columns };
}

/** Its label is `true` or `false`. */
export const queryPointed = defineAnnotator({
  name: 'query-pointed',
  description: 'The chance that the query asks for one fact, and not for an account of a topic.',
  options: languageOption,
  trainable: stageOf('query-pointed', 'labels', { use: 'logistic', l2: 1 }),
  needs: (language) => ({ cues: needPart<Cues | undefined>('answer-cues', language) }),
  examples: ({ needs: { cues }, options, labels }) =>
    cues && { table: tableOf(cues, options), targets: [Number(labels === true)] },
  annotate: ({ needs: { cues }, options, fitted }): number =>
    cues ? fitted.predict(tableOf(cues, options))[0] : 0,
});
