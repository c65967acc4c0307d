import {
  type Analysis,
  invert,
  listAt,
  type Lists,
  type Readability,
  Standing,
  stemIndexOf,
} from '@sumwright/core/runtime';

const NEVER = 2 ** 31 - 1;

/**
 * What some sentences give a reader, and whether another sentence needs more. The things given and
 * needed have one range of numbers: each stem, an opening, and each sentence's antecedent.
 */
export class Context {
  /** For each thing, the first sentence in the text that gives it. */
  private readonly givenAt: Int32Array;
  /** For each sentence added, the things that it changed, each with its earlier value. */
  private readonly changes: number[][] = [];
  private readonly stemsOf: Lists;
  /** For each sentence, those that it can be the antecedent of. */
  private readonly dependants?: Lists;
  private readonly opening: number;
  /** One document is summarized in its own order, so there a thing has to be given earlier. */
  private readonly isInOrder: boolean;

  /** Sentences that stand as well as `enough` need nothing. */
  constructor(
    analysis: Analysis,
    private readonly readability: Readability,
    private readonly enough: number,
  ) {
    this.stemsOf = stemIndexOf(analysis).stemsOf;
    this.opening = analysis.stems.text.length;
    const { count } = analysis.sentences;
    if (enough < Standing.UNFIT) this.dependants = invert(readability.antecedents, count);
    this.givenAt = new Int32Array(this.opening + 1 + count).fill(NEVER);
    this.isInOrder = analysis.documents.length === 1;
  }

  /** A thing that the sentence needs and has not been given, or -1. */
  lackOf(sentence: number): number {
    const { givenAt, opening } = this;
    const { standing, presumed, anchored } = this.readability;
    // For want of better, one dependent sentence may open. A second would seem to speak of the first.
    const followsAnother = this.enough === Standing.DEPENDS && this.changes.length > 0;
    if (standing[sentence] <= this.enough - Number(followsAnother)) return -1;
    const limit = this.isInOrder ? sentence : NEVER;
    if (givenAt[opening] >= limit) return opening;
    const leans = standing[sentence] > Standing.CONTINUES || anchored[sentence] === 1;
    if (leans && givenAt[opening + 1 + sentence] === NEVER) return opening + 1 + sentence;
    for (let at = presumed.offsets[sentence]; at < presumed.offsets[sentence + 1]; at++) {
      if (givenAt[presumed.items[at]] >= limit) return presumed.items[at];
    }
    return -1;
  }

  add(sentence: number): void {
    const changes: number[] = [];
    const give = (thing: number) => {
      if (this.givenAt[thing] <= sentence) return;
      changes.push(thing, this.givenAt[thing]);
      this.givenAt[thing] = sentence;
    };
    const { offsets, items } = this.stemsOf;
    for (let at = offsets[sentence]; at < offsets[sentence + 1]; at++) give(items[at]);
    if (this.readability.standing[sentence] <= this.enough) give(this.opening);
    for (const other of this.dependants ? listAt(this.dependants, sentence) : [])
      give(this.opening + 1 + other);
    this.changes.push(changes);
  }

  /** What the last sentence added gave for the first time, or earlier than before. */
  get latest(): number[] {
    return (this.changes.at(-1) ?? []).filter((_, at) => at % 2 === 0);
  }

  takeBack(): void {
    const changes = this.changes.pop() ?? [];
    for (let at = 0; at < changes.length; at += 2) this.givenAt[changes[at]] = changes[at + 1];
  }
}
