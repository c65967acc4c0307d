/** A summary as the page shows it: its citations tied to the documents on the shelf. */
import type { Citation, Span, Summary, SummarySentence } from '@sumwright/core';
import { byId, dayOf, partsOf } from '@sumwright/formats/citation';
import type { Question } from '../api.js';
import { locate, type Source, type Sources } from './entries.js';

/** A place to look at. Without spans, it is the start of the document. */
export interface Passage extends Source {
  readonly spans: readonly Span[];
}

export interface Line extends Passage {
  readonly sentence: SummarySentence;
  /** Where other documents say the same. */
  readonly support: readonly Passage[];
  /** Where an earlier day had another figure or state. */
  readonly outdated: readonly Passage[];
  /** The other conflicts, which time does not settle in this sentence's favour. */
  readonly disputes: readonly Passage[];
}

export interface Part {
  readonly label?: string;
  readonly lines: readonly Line[];
}

export const isSamePassage = (one: Passage, other: Passage | undefined) =>
  one.document === other?.document && one.spans[0]?.[0] === other.spans[0]?.[0];

function isEarlier(one: Source, other: Source): boolean {
  const days = [one, other].map(({ document }) => dayOf(document) ?? '');
  return days.every((day) => /^\d{4}-\d\d-\d\d$/.test(day)) && days[0] < days[1];
}

/**
 * Offsets hold only in the very documents that were asked about. What cites one that has since left
 * the shelf is dropped, until the new summary comes.
 */
export function partsIn(summary: Summary, asked: Question, sources: Sources): Part[] {
  const documents = byId([...(asked.seen ?? []), ...asked.documents]);
  const passagesOf = (citations: readonly Citation[] = []): Passage[] =>
    citations
      .flatMap(({ document, spans }) => {
        const source = locate(sources, documents.get(document));
        return source ? { ...source, spans } : [];
      })
      .sort((a, b) => a.place - b.place || a.part - b.part);

  const linesOf = (sentence: SummarySentence) =>
    passagesOf([sentence]).map((passage): Line => {
      const conflicts = passagesOf(sentence.explanation?.conflicts);
      return {
        ...passage,
        sentence,
        support: passagesOf(sentence.explanation?.support),
        outdated: conflicts.filter((other) => isEarlier(other, passage)),
        disputes: conflicts.filter((other) => !isEarlier(other, passage)),
      };
    });

  return partsOf(summary)
    .map(({ label, sentences }) => ({
      label,
      lines: sentences.flatMap((at) => linesOf(summary.sentences[at])),
    }))
    .filter(({ lines }) => lines.length > 0);
}
