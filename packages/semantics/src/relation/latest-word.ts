import { type Analysis, type Link, Relation, type Relations } from '@sumwright/core';
import type { PairModel } from './model/pair-model.js';
import { perSentence } from './per-sentence.js';
import { Cue } from './reading/cues.js';
import { hasCue } from './reading/statement.js';

interface Story extends Pick<Relations, 'linksOf' | 'linkBetween'> {
  readonly analysis: Analysis;
  /** Of each document. */
  readonly days: readonly number[];
  readonly model: PairModel;
}

/** The least chances of a conflict. A notice that sources disagree needs the more certain one. */
const CONFLICT = { outdates: 0.6, disputes: 0.75 };
/** A chain of changes is followed through this many sentences. */
const LONGEST_CHAIN = 64;

/** Reads the conflicts between sentences in the light of their documents' dates. */
export function latestWord({ analysis, days, model, linksOf, linkBetween }: Story) {
  const { document } = analysis.sentences;
  const dayOf = (sentence: number) => days[document[sentence]];
  const isDated = (sentence: number) => analysis.documents[document[sentence]].date !== undefined;
  const sentencesOf = (links: readonly Link[]) => links.map(({ sentence }) => sentence);
  const conflicting = (sentence: number, least: number) =>
    sentencesOf(linksOf(sentence).filter(({ conflict }) => conflict >= least));
  const echoesOf = (sentence: number) =>
    sentencesOf(linksOf(sentence).filter(({ relation }) => relation === Relation.SAME));
  const differ = (one: number, other: number) =>
    linkBetween(one, other).conflict >= CONFLICT.outdates;

  /** A later report that goes over how the story began does not turn it back. */
  const retells = (later: number, sentence: number) =>
    !hasCue(model.statementOf(later), Cue.REVISION) &&
    echoesOf(later).some((echo) => dayOf(echo) < dayOf(sentence) && differ(echo, sentence));

  const successorsOf = perSentence((sentence): readonly number[] => {
    if (!isDated(sentence)) return [];
    return conflicting(sentence, CONFLICT.outdates).filter((other) =>
      dayOf(other) === dayOf(sentence)
        ? retells(sentence, other)
        : dayOf(other) > dayOf(sentence) && !retells(other, sentence),
    );
  });

  const laterOf = perSentence((sentence): readonly number[] => {
    const reached = new Set(successorsOf(sentence));
    const last: number[] = [];
    let steps = 0;
    for (const other of reached) {
      const next = steps++ < LONGEST_CHAIN ? successorsOf(other) : [];
      if (next.length === 0 && other !== sentence) last.push(other);
      for (const further of next) reached.add(further);
    }
    return last.sort((a, b) => dayOf(b) - dayOf(a));
  });

  const elsewhere = (sentence: number, others: readonly number[]) =>
    [...new Set(others)].filter((other) => document[other] !== document[sentence]);

  const disputesOf = perSentence((sentence): readonly number[] =>
    elsewhere(sentence, conflicting(sentence, CONFLICT.disputes)).filter(
      (other) =>
        (dayOf(other) === dayOf(sentence) || !isDated(other) || !isDated(sentence)) &&
        !successorsOf(other).includes(sentence),
    ),
  );

  const conflictsOf = (sentence: number): readonly number[] =>
    elsewhere(sentence, [...conflicting(sentence, CONFLICT.outdates), ...laterOf(sentence)]);

  return { laterOf, disputesOf, conflictsOf };
}
