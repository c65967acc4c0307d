import type { Analysis } from '../analysis/analysis.js';
import type { Units } from '../analysis/units.js';
import { countWords } from '../analysis/word-count.js';
import type { Span } from '../input/document.js';

const CLINGS_LEFT = /^[.,;:!?)\]”’]/;

export const prefixOf = ({ heading, speaker }: { heading?: string; speaker?: string }): string =>
  (heading === undefined ? '' : `${heading.replace(/:$/, '')}: `) +
  (speaker === undefined ? '' : `${speaker}: `);

/** A sentence, or what a trimmer left of one, that a selector may choose. */
export class Candidate {
  private cachedText: string | undefined;

  /** `kept` lists ranges of token indices, in order and apart; without it the sentence is whole. */
  constructor(
    private readonly analysis: Analysis,
    readonly sentence: number,
    private readonly kept?: readonly Span[],
    /** Shown before it, because it would mislead without. */
    readonly heading?: string,
  ) {}

  get whole(): boolean {
    return this.kept === undefined;
  }

  get document(): number {
    return this.analysis.sentences.document[this.sentence];
  }

  /** Ranges of token indices. */
  get ranges(): readonly Span[] {
    const { firstToken } = this.analysis.sentences;
    return this.kept ?? [[firstToken[this.sentence], firstToken[this.sentence + 1]]];
  }

  /** Offsets into the document's text. */
  get spans(): Span[] {
    const { start, end } = this.analysis.tokens;
    return this.ranges.map(([from, to]) => [start[from], end[to - 1]]);
  }

  /** What the spans hold, with each run of white space as one space. */
  get text(): string {
    const { text } = this.analysis.documents[this.document];
    return (this.cachedText ??= this.spans
      .map(([start, end]) => text.slice(start, end).replace(/\s+/g, ' '))
      .reduce((joined, piece) => joined + (CLINGS_LEFT.test(piece) ? '' : ' ') + piece));
  }

  get words(): number {
    return this.kept ? countWords(this.text) : this.analysis.sentences.words[this.sentence];
  }

  get speaker(): string | undefined {
    const speaker = this.analysis.sentences.speaker[this.sentence];
    return speaker < 0 ? undefined : this.analysis.speakers[speaker];
  }

  /** What stands before its text in a summary. */
  get prefix(): string {
    return prefixOf(this);
  }

  /** The candidate as it stands in a summary's text. */
  get line(): string {
    return this.prefix + this.text;
  }

  /** The id of each occurrence of a unit, in text order and with repeats. Do not change it. */
  idsOf({ unit, ids, offsets, firstToken, lastToken }: Units): Int32Array {
    const start = offsets[this.sentence];
    const all = ids.subarray(start, offsets[this.sentence + 1]);
    const { kept } = this;
    if (!kept || unit === 'sentence') return all;
    return all.filter((_, at) =>
      kept.some(([from, to]) => firstToken[start + at] >= from && lastToken[start + at] < to),
    );
  }

  /** This candidate less some ranges of token indices, which must leave at least one token. */
  without(cuts: readonly Span[]): Candidate {
    if (cuts.length === 0) return this;
    const ordered = cuts.toSorted((a, b) => a[0] - b[0]);
    const kept: Span[] = [];
    for (const [start, end] of this.ranges) {
      let from = start;
      for (const [cutStart, cutEnd] of ordered) {
        if (cutEnd <= from || cutStart >= end) continue;
        if (cutStart > from) kept.push([from, cutStart]);
        from = cutEnd;
      }
      if (from < end) kept.push([from, end]);
    }
    return new Candidate(this.analysis, this.sentence, kept, this.heading);
  }
}

/** Every sentence of the cluster, whole. */
export const candidatesOf = (analysis: Analysis): Candidate[] =>
  Array.from({ length: analysis.sentences.count }, (_, id) => new Candidate(analysis, id));

export interface Choice {
  readonly candidate: Candidate;
  readonly score: number;
}

export const textOf = (choices: readonly Choice[]): string =>
  choices.map(({ candidate }) => candidate.line).join('\n');
