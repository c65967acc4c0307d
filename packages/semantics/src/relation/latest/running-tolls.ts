import { stemIndexOf } from '@sumwright/core';
import { memoized } from '../memoized.js';
import type { Term } from '../reading/statement.js';
import type { Story } from './story.js';
import { mainTollSentences, type Toll, tollOf } from './tolls.js';

/** Tolls that lie further apart than this, in days, are not taken for one event's. */
const LONGEST_STORY = 45;
/** A toll is compared with this many of the highest, and gives way to at most a few. */
const MOST = { compared: 40, successors: 3 };
/** A lighter word is too common to tell one event from another. */
const TELLING = 0.35;

/**
 * A death toll is told in other words each day, and a country's gives way to the region's, so two
 * sentences alone do not show that one overtakes the other. Their documents do: gives, for a sentence
 * with a toll, the sentences of later days with the highest toll of the same event.
 */
export function runningTolls({ analysis, days, model }: Story) {
  const { sentences, firstSentence } = analysis;
  const documentOf = ({ statement }: Toll) => sentences.document[statement.sentence];
  const tollAt = (sentence: number) =>
    tollOf(analysis, model.statementOf(sentence), days[sentences.document[sentence]]);
  let highest: Toll[] | undefined;

  const stemsIn = memoized((document) => {
    const { offsets, items } = stemIndexOf(analysis).stemsOf;
    const [first, end] = [firstSentence[document], firstSentence[document + 1]];
    return new Set(items.subarray(offsets[first], offsets[end]));
  });
  const leadOf = (toll: Toll) => model.statementOf(firstSentence[documentOf(toll)]).terms;
  const isName = ({ isName, word }: Term) => isName && word.weight >= TELLING;
  const isTopic = ({ isName, word }: Term) => !isName && word.weight >= TELLING && !word.fate;

  /** The share of a toll's names, or else its document's first ones, that another's document has. */
  function namesKnown(toll: Toll, other: Toll): number {
    const own = toll.statement.terms.filter(isName);
    const names = own.length > 0 ? own : leadOf(toll).filter(isName);
    const known = names.filter(({ word }) => stemsIn(documentOf(other)).has(word.stem));
    return names.length > 0 ? known.length / names.length : 1;
  }

  function isOneEvent(toll: Toll, later: Toll): boolean {
    const gap = days[documentOf(later)] - days[documentOf(toll)];
    if (gap <= 0 || gap > LONGEST_STORY || later.isFirstReport) return false;
    const sharedWith = (terms: readonly Term[]) =>
      [...toll.statement.terms, ...leadOf(toll)].filter(({ word }) =>
        terms.some((term) => term.word.stem === word.stem),
      );
    const shared = sharedWith([...later.statement.terms, ...leadOf(later)]);
    // A storm that goes by its name needs no other word in common, wherever it has moved on to.
    const isNamed = sharedWith(later.statement.terms.slice(0, 2)).some(isName);
    const isLinked = later.isRunning
      ? shared.some((term) => isName(term) || isTopic(term))
      : shared.some(isName) && shared.some(isTopic);
    const isNear = isNamed || (isLinked && namesKnown(later, toll) >= 0.5);
    return isNear && namesKnown(toll, later) >= 0.5;
  }

  return (sentence: number): number[] => {
    const toll = analysis.language === 'en' ? tollAt(sentence) : undefined;
    if (!toll) return [];
    highest ??= mainTollSentences(analysis, model)
      .flatMap((other) => tollAt(other) ?? [])
      .filter(({ isGuess }) => !isGuess)
      .sort((a, b) => b.value - a.value)
      .slice(0, MOST.compared);
    const higher = highest.filter((later) => later.value > toll.value && isOneEvent(toll, later));
    return higher
      .filter(({ value }) => value === higher[0].value)
      .slice(0, MOST.successors)
      .map(({ statement }) => statement.sentence);
  };
}
