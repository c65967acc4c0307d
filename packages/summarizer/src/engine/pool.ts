import {
  type Analysis,
  type Answers,
  Candidate,
  candidatesOf,
  type Filter,
  type Node,
  type Readability,
  type Relations,
  type Run,
} from '@sumwright/core/runtime';
import type { Pipeline } from '../setup/pipeline.js';

/** The sentences that one summary may be made of, and what the recipe's annotators know of them. */
export class Pool {
  /** Every sentence, behind its heading where it would mislead without. */
  readonly all: readonly Candidate[];
  /** Those that pass the filters that never relax. */
  readonly allowed: readonly Candidate[];
  readonly answers: Answers | undefined;
  readonly judge: Readability | undefined;
  readonly relations: Relations | undefined;
  private readonly isAllowed: Uint8Array;

  constructor(
    readonly pipeline: Pipeline,
    readonly run: Run,
  ) {
    const { analysis } = run;
    this.answers = pipeline.answers && run.valueOf<Answers>(pipeline.answers);
    this.judge = pipeline.judge && run.valueOf<Readability>(pipeline.judge);
    this.relations = pipeline.relations && run.valueOf<Relations>(pipeline.relations);
    this.all = candidatesOf(analysis).map((candidate, sentence) =>
      this.judge?.framed[sentence]
        ? new Candidate(analysis, sentence, undefined, headingOf(analysis, sentence))
        : candidate,
    );
    this.allowed = this.passing(
      pipeline.filters.filter(({ component }) => component.strict),
      this.all,
    );
    this.isAllowed = new Uint8Array(this.all.length);
    for (const { sentence } of this.allowed) this.isAllowed[sentence] = 1;
  }

  passing(filters: readonly Node[], candidates: readonly Candidate[]): readonly Candidate[] {
    return filters.reduce((kept, node) => kept.filter(this.run.valueOf<Filter>(node)), candidates);
  }

  allows(sentence: number): boolean {
    return this.isAllowed[sentence] === 1;
  }

  /** A sentence behind the earlier ones that it needs. What the reader has seen is not told again. */
  withContext(sentence: number): Candidate[] {
    const context = (this.judge?.requiredBy(sentence) ?? []).filter((other) => this.allows(other));
    return [...context, sentence].map((at) => this.all[at]);
  }

  /** The sentences that overtake one, latest first. */
  laterOf(sentence: number): readonly number[] {
    return this.relations?.laterOf(sentence) ?? [];
  }
}

/** The heading that reverses a sentence may be any above it, but for the one that is the document's title. */
function headingOf({ sections, sentences, titles }: Analysis, sentence: number): string {
  const headings = sections[sentences.section[sentence]];
  const hasTitle = titles[sentences.document[sentence]] !== '';
  return (hasTitle || headings.length === 1 ? headings : headings.slice(1)).join(' › ');
}
