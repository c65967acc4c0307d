import { type Analysis, listAt, positionOf, stemIndexOf } from '@sumwright/core';
import type { PairModel } from '../model/pair-model.js';
import { FATES } from '../reading/casualties.js';
import { Cue, cuesOf } from '../reading/cues.js';
import type { Figure } from '../reading/figures.js';
import { hasCue, type Statement } from '../reading/statement.js';

/** A count of the dead in the story that its document reports. */
export interface Toll {
  readonly statement: Statement;
  readonly value: number;
  /** It is only feared or expected. */
  readonly isGuess: boolean;
  /** It is worded as a count so far. */
  readonly isRunning: boolean;
  /** It is worded as the first report of an event: "A bomb killed 12 on Monday". */
  readonly isFirstReport: boolean;
}

const RUNNING =
  /\b(?:toll|total|overall|altogether|in all|so far|now|confirmed|number of|(?:has|have) (?:\w+ ){0,2}(?:killed|died|claimed|left|risen|recovered))\b/;
const FIRST_REPORT =
  /^(?:an?|another|meanwhile|separately|elsewhere)\b|\b(?:second|separate|new)\b/;
/** "Could" or "feared" makes a guess of a figure that stands this many tokens after it, or before. */
const GUESS_REACH = { after: 5, before: 3 };
const DAY = 24 * 60 * 60 * 1000;

/** A toll this early in a document is its story's. */
const OPENING = 3;

export const highestToll = ({ figures }: Statement): Figure | undefined =>
  figures
    .filter(({ unit, isFormer }) => unit === 'dead' && !isFormer)
    .sort((a, b) => b.value - a.value)[0];

/** The day of its event, from 0 for Monday. */
export const weekdayOf = ({ figures }: Statement): number | undefined =>
  figures.find(({ unit, isVague }) => unit === 'weekday' && !isVague)?.value;

/** Where documents give their own story's toll: first, or in the opening. Later ones are often of old events. */
export function mainTollSentences(analysis: Analysis, model: PairModel): number[] {
  const { words } = analysis;
  const { sentencesOf } = stemIndexOf(analysis);
  const found = new Set<number>();
  for (const [word, fate] of [...FATES, ['toll', 'dead']]) {
    const id = fate === 'dead' ? words.ids.get(word) : undefined;
    if (id !== undefined) listAt(sentencesOf, words.stem[id]).forEach((at) => found.add(at));
  }
  const told = new Set<number>();
  return [...found]
    .sort((a, b) => a - b)
    .filter((sentence) => {
      const document = analysis.sentences.document[sentence];
      if (told.has(document) && positionOf(analysis, sentence) >= OPENING) return false;
      const counts = highestToll(model.statementOf(sentence)) !== undefined;
      if (counts) told.add(document);
      return counts;
    });
}

/** A year or month that is neither the document's nor just past. "Worst since 1950" dates nothing. */
function isLongAgo({ unit, value, start }: Figure, words: readonly string[], day: number): boolean {
  if (unit !== 'year' && unit !== 'month') return false;
  if (words[start - 1] === 'since' && words[start + 2] !== 'when') return false;
  return ![day, day - 31].some((recent) => {
    const date = new Date(recent * DAY);
    return value === (unit === 'year' ? date.getUTCFullYear() : date.getUTCMonth());
  });
}

/** The highest toll of a sentence of the given day, unless the sentence looks back to other times. */
export function tollOf(analysis: Analysis, statement: Statement, day: number): Toll | undefined {
  const figure = highestToll(statement);
  if (!figure || hasCue(statement, Cue.HISTORY)) return undefined;
  const { firstToken } = analysis.sentences;
  const words = Array.from(
    analysis.tokens.word.subarray(
      firstToken[statement.sentence],
      firstToken[statement.sentence + 1],
    ),
    (word) => analysis.words.text[word],
  );
  if (statement.figures.some((date) => isLongAgo(date, words, day))) return undefined;
  const near = words.slice(
    Math.max(figure.start - GUESS_REACH.after, 0),
    figure.end + GUESS_REACH.before,
  );
  const cues = near.map((word) => cuesOf('en').get(word));
  const text = words.join(' ');
  const isRunning = RUNNING.test(text);
  const isOfToday = weekdayOf(statement) === (new Date(day * DAY).getUTCDay() + 6) % 7;
  return {
    statement,
    value: figure.value,
    isGuess: figure.isVague || cues.includes(Cue.POSSIBILITY) || cues.includes(Cue.FUTURE),
    isRunning,
    isFirstReport: !isRunning && (isOfToday || FIRST_REPORT.test(text)),
  };
}
