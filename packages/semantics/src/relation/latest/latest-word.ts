import { Relation, type Relations } from '@sumwright/core';
import { memoized } from '../memoized.js';
import { overtakes } from './overtaking.js';
import { runningTolls } from './running-tolls.js';
import { denialsIn, mayDisagree } from './signs.js';
import { CONFLICT, dayOf, differ, isDated, type Story } from './story.js';

/** A chain of changes is followed through this many sentences. */
const LONGEST_CHAIN = 256;
/** Below this cosine, a clear conflict is too rare to be worth looking for. */
const DISPUTED = 0.3;

/** Reads the conflicts between sentences in the light of their documents' dates. */
export function latestWord(story: Story): Omit<Relations, 'linksOf' | 'linkBetween'> {
  const { analysis, model, neighboursOf, linkBetween } = story;
  const { document } = analysis.sentences;
  const higherTolls = runningTolls(story);

  const successorsOf = memoized((sentence): readonly number[] => [
    ...higherTolls(sentence),
    ...neighboursOf(sentence).filter((other) => overtakes(story, other, sentence)),
  ]);

  const laterOf = memoized((sentence): readonly number[] => {
    const reached = new Set(successorsOf(sentence));
    const last: number[] = [];
    let steps = 0;
    for (const other of reached) {
      const next = steps++ < LONGEST_CHAIN ? successorsOf(other) : [];
      if (next.length === 0) last.push(other);
      for (const further of next) reached.add(further);
    }
    return last.sort((a, b) => dayOf(story, b) - dayOf(story, a));
  });

  /** Whether two sentences clearly conflict, and nothing shows which is the later. */
  const disagree = (one: number, other: number) =>
    (dayOf(story, one) === dayOf(story, other) || !isDated(story, one) || !isDated(story, other)) &&
    mayDisagree(model.statementOf(one), model.statementOf(other)) &&
    linkBetween(one, other).conflict >= CONFLICT.disputes &&
    !overtakes(story, one, other) &&
    !overtakes(story, other, one);

  const denies = (sentence: number) => denialsIn(model.statementOf(sentence));

  const elsewhere = (sentence: number, leastCosine?: number) =>
    neighboursOf(sentence, leastCosine).filter((other) => document[other] !== document[sentence]);

  return {
    laterOf,
    disputesOf: (sentence) =>
      elsewhere(sentence, DISPUTED).filter((other) => disagree(sentence, other)),
    denialsOf: (sentence) =>
      neighboursOf(sentence, DISPUTED).filter(
        (other) =>
          (document[other] !== document[sentence] || other > sentence) &&
          denies(other) > denies(sentence) &&
          disagree(sentence, other) &&
          linkBetween(sentence, other).relation === Relation.OPPOSITE,
      ),
    conflictsOf: (sentence) => [
      ...new Set([
        ...elsewhere(sentence).filter((other) => differ(story, sentence, other)),
        ...laterOf(sentence),
      ]),
    ],
  };
}
